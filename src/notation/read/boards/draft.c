#include "notation/read/boards/draft.h"

#define QUEENS_LIMIT (1U << 20)
#define SQUARES_LAST_FILE 26

uint32_t drafter_limit(uint32_t max_n)
{
    return max_n > QUEENS_LIMIT ? max_n : QUEENS_LIMIT;
}

bool drafter_is_apart(const struct drafter *drafter, enum grammar grammar, const struct row *row)
{
    const struct draft *draft = &drafter->drafts[grammar];
    uint32_t distance = row->place - draft->place + 1;
    uint32_t spacing = drafter->style.spacing[grammar];
    return draft->rows == 0 || row->container != draft->container ||
           distance > (spacing ? spacing : PLACE_TITLE) ||
           (row->label && row->label != draft->label);
}

struct draft *drafter_extend(struct drafter *drafter, enum grammar grammar, const struct row *row)
{
    struct draft *draft = &drafter->drafts[grammar];
    struct slice text = row_text(row);
    uint32_t *spacing = &drafter->style.spacing[grammar];
    uint32_t distance = row->place - draft->place + 1;
    if (draft->rows == 0) {
        *draft = (struct draft){grammar,
                                draft->queens,
                                .text = text,
                                .line = row->tokens->line,
                                .container = row->container,
                                .depth = row->depth,
                                .is_worded = row_is_worded(row),
                                .least.value = NUMBER_NONE};
        draft->is_listed = drafter->options->goal != READ_BOARD;
        drafter->begun[grammar]++;
    } else if (distance <= PLACE_TITLE && (*spacing == 0 || distance < *spacing)) {
        *spacing = distance;
    }
    draft->rows++;
    draft->text.length = (size_t)(text.at - draft->text.at) + text.length;
    draft->last_line = row->tokens[row->count - (row->count > 0)].line;
    draft->label = row->label;
    draft->place = row->place;
    draft->goes_on = row->goes_on;
    return draft;
}

void drafter_add_queen(struct drafter *drafter, struct draft *draft, struct cell queen)
{
    uint32_t limit = drafter_limit(drafter->options->max_n);
    if (drafter->queens == limit) {
        draft->flaw = (struct flaw){FLAW_TOO_MANY, draft->line, .has = limit};
    } else if (cells_add(&draft->queens, queen)) {
        drafter->queens++;
    } else {
        drafter->is_out_of_memory = true;
    }
}

void drafter_submit(struct drafter *drafter, enum grammar grammar)
{
    struct draft *draft = &drafter->drafts[grammar];
    if (draft->rows > 0) {
        drafter->queens -= draft->queens.count;
        drafter->submit(draft, drafter->context);
        draft->rows = draft->queens.count = 0;
    }
}

void drafter_finish(struct drafter *drafter)
{
    for (enum grammar grammar = 0; grammar < GRAMMARS; grammar++) {
        cells_finish(&drafter->drafts[grammar].queens);
    }
}

uint32_t draft_size(const struct draft *draft, uint32_t n)
{
    uint32_t size = draft->size;
    if (draft->grammar < GRAMMAR_CELLS) {
        /* Without its last column, a listed board is only a queen short. */
        bool is_short =
            draft->is_listed && draft->grammar == GRAMMAR_COLUMNS && size + 1 == n && size > 1;
        return is_short || size == 0 ? n : size;
    }
    bool is_whole = draft->least.value <= 1 && draft->most.value + 1 == size + draft->least.value;
    return is_whole && size > n ? size : n;
}

bool draft_counts_from_1(const struct draft *draft, uint32_t n)
{
    return draft->most.value == n && draft->least.value > 0;
}

static struct flaw find_off_board(const struct draft *draft, uint32_t n, uint32_t base)
{
    const struct token *off = draft->least.value < base       ? &draft->least
                              : draft->most.value >= n + base ? &draft->most
                                                              : NULL;
    if (draft->grammar == GRAMMAR_SQUARES && n > SQUARES_LAST_FILE) {
        return (struct flaw){FLAW_SQUARES_END, draft->line, .has = SQUARES_LAST_FILE, .wanted = n};
    }
    if (!off) {
        return (struct flaw){0};
    }
    struct flaw flaw = {FLAW_OFF_BOARD, off->line, token_span(off, off), base, n};
    if (draft->grammar == GRAMMAR_SQUARES) {
        flaw.kind = FLAW_OFF_SQUARES;
        flaw.has = 'a' + n - 1;
    } else if (base == 0 && draft_counts_from_1(draft, n)) {
        flaw.kind = FLAW_OTHER_BASE;
    }
    return flaw;
}

struct printed_board draft_settle(struct draft *draft, uint32_t n, uint32_t base)
{
    static const char *const names[GRAMMARS][2] = {{"grid"},
                                                   {"fen"},
                                                   {"columns, 0-based", "columns, 1-based"},
                                                   {"cells, 0-based", "cells, 1-based"},
                                                   {"squares"}};
    bool is_squares = draft->grammar == GRAMMAR_SQUARES;
    base = base && names[draft->grammar][1];
    uint32_t size = draft_size(draft, n);
    struct cells *queens = &draft->queens;
    if (n == 0 || size != n) {
        draft_flaw(draft, (struct flaw){n ? FLAW_SIZE : FLAW_SIZE_UNKNOWN, draft->line, draft->text,
                                        draft->size, n});
        queens->count = 0;
    }
    draft_flaw(draft, find_off_board(draft, n, base || is_squares));
    size_t kept = 0;
    for (size_t i = 0; i < queens->count; i++) {
        struct cell queen = queens->at[i];
        queen.row =
            is_squares ? n - queen.row : queen.row - (base && draft->grammar == GRAMMAR_CELLS);
        queen.col -= base || is_squares;
        queens->at[kept] = queen;
        kept += queen.row < n && queen.col < n;
    }
    queens->count = kept;
    return (struct printed_board){
        n, *queens, names[draft->grammar][base], draft->line, draft->last_line, draft->flaw, base};
}
