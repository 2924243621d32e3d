/*
 * Finds the style of a text. Its first rows are read in each style that they may have, and the one
 * that makes the best boards of them wins.
 */
#pragma once

#include "notation/read/boards/grammars.h"

struct survey {
    struct sample sample;
    struct token *tokens;
    uint32_t token_count;
};

/* For a text of `length` bytes. False when memory runs out; it is finished even then. */
bool survey_init(struct survey *survey, size_t length);
size_t survey_memory(size_t length);
void survey_finish(struct survey *survey);

/* Keeps a copy of the row, if it may be part of a board. False once the sample is full. */
bool survey_add(struct survey *survey, const struct row *row, uint32_t n);

/* Takes a few milliseconds at most. False when memory runs out. */
bool survey_choose(const struct survey *survey, const struct read_options *options,
                   struct text_style *style);
