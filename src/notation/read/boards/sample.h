/* The first rows of a text, from which its style is found. */
#pragma once

#include "notation/read/boards/rows.h"

#define SAMPLE_MAX_ROWS 1024

struct sample {
    struct row *rows;
    uint32_t count;
    bool is_cut; /* the text may have more */
    struct token *tokens;
    uint32_t token_count;
};

/* For a text of `length` bytes. False when memory runs out. */
bool sample_init(struct sample *sample, size_t length);
size_t sample_memory(size_t length);
void sample_finish(struct sample *sample);

/* Keeps a copy of the row, if it may be part of a board of size n. False once there is no room. */
bool sample_add(struct sample *sample, const struct row *row, uint32_t n);

/* The value that has most of the weight, if any has (Boyer and Moore's vote). Zeros at first. */
struct vote {
    uint32_t value;
    uint64_t lead;
};

static inline void vote_for(struct vote *vote, uint32_t value, uint64_t weight)
{
    if (value == vote->value) {
        vote->lead += weight;
    } else {
        *vote = weight > vote->lead ? (struct vote){value, weight - vote->lead}
                                    : (struct vote){vote->value, vote->lead - weight};
    }
}
