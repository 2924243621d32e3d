/*
 * Reads a grid of region labels as people type or export it. Labels are single characters, or
 * separated numbers or words; rows stand on lines, between slashes or in lists.
 */
#pragma once

#include "notation/read/error.h"
#include "notation/slice.h"
#include "solver/puzzle.h"

#define REGION_LABEL_SIZE 32

/* What the author calls each region: valid UTF-8 with a NUL, and without control characters. */
struct region_labels {
    char of[PUZZLE_MAX_VARIANT_N][REGION_LABEL_SIZE];
};

struct region_grid {
    uint32_t n;
    uint8_t regions[PUZZLE_MAX_VARIANT_N * PUZZLE_MAX_VARIANT_N]; /* as in struct puzzle */
    struct region_labels labels;                                  /* padded with zeros */
};

/*
 * Reads the one grid of a level's file, which may have titles, a size, or other JSON or code around
 * it. It takes any bytes. A grid of more than 32 rows is READ_TOO_LARGE.
 */
bool regions_read(struct slice bytes, struct region_grid *grid, struct read_error *error);

/* The same for UTF-8 text that is nothing but the grid. */
bool regions_read_grid(struct slice text, struct region_grid *grid, struct read_error *error);

enum label_form {
    LABELS_WORDS,
    LABELS_CHARACTERS,
    LABELS_FIELDS, /* as in CSV and JSON: with spaces, and with anything between double quotes */
    LABEL_FORMS
};

size_t regions_count_labels(struct slice line, enum label_form form);
