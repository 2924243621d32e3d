#include "notation/read/boards/sample.h"

#include <stdlib.h>
#include <string.h>

#define ENOUGH_TOKENS 8192

static size_t at_most(size_t length, size_t limit)
{
    return length < limit ? length + 1 : limit;
}

/* A byte makes at most one row, and is at most one token of a row and one of a named cell. */
size_t sample_memory(size_t length)
{
    return at_most(length, SAMPLE_MAX_ROWS) * sizeof(struct row) +
           at_most(2 * length, ENOUGH_TOKENS + ROW_MAX_TOKENS) * sizeof(struct token);
}

bool sample_init(struct sample *sample, size_t length)
{
    struct row *rows = malloc(sample_memory(length));
    *sample = (struct sample){
        rows, .tokens = rows ? (void *)(rows + at_most(length, SAMPLE_MAX_ROWS)) : NULL};
    return rows != NULL;
}

void sample_finish(struct sample *sample)
{
    free(sample->rows);
    *sample = (struct sample){0};
}

bool sample_add(struct sample *sample, const struct row *row, uint32_t n)
{
    bool is_prose = row_is_worded(row) && row->count == 1 && row->numbers == 1 && !row->bracket &&
                    row->tokens->length < LEAST_SOLVABLE && n != 1 && !row_places_queen(row);
    if (is_prose || row->is_label) {
        return true;
    }
    struct row *copy = &sample->rows[sample->count++];
    uint32_t count = row->count ? row->count : 1;
    *copy = *row;
    copy->tokens =
        memcpy(sample->tokens + sample->token_count, row->tokens, count * sizeof(struct token));
    sample->token_count += count;
    sample->is_cut = sample->count == SAMPLE_MAX_ROWS || sample->token_count >= ENOUGH_TOKENS;
    return !sample->is_cut;
}
