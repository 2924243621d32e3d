/* A draft is a board as its notation gives it, before its size and base are settled. */
#pragma once

#include "notation/read/board.h"
#include "notation/read/boards/drawing.h"

/* Where two show as many boards, the earlier is the text's notation. */
enum grammar {
    GRAMMAR_GRID,
    GRAMMAR_FEN,
    GRAMMAR_COLUMNS,
    GRAMMAR_CELLS,
    GRAMMAR_SQUARES,
    GRAMMARS
};

/* How a text writes its boards. */
struct text_style {
    enum grammar grammar; /* GRAMMARS if it has no board; any other may only repeat its boards */
    uint32_t size;        /* of most boards, or 0 if that is not known */
    int base;             /* or -1 */
    uint32_t label;       /* of most boards of columns */
    uint32_t depth;       /* of the brackets around most boards */
    bool has_words[GRAMMARS];   /* beside the rows of its boards */
    uint32_t spacing[GRAMMARS]; /* the least distance between two rows; 0 is unknown, 1 is none */

    struct drawing drawing;
    /* These are of columns. */
    bool is_wrapped;     /* over several lines */
    uint32_t small_size; /* 1 or 2, where so few numbers are a board */
    bool is_bare;        /* and need no brackets */
};

struct draft {
    enum grammar grammar;
    struct cells queens; /* in its own numbers */
    uint32_t rows;       /* of the text */
    uint32_t size;       /* that it shows; for cells and squares, how many there are */
    struct slice text;
    uint32_t line;
    uint32_t last_line;
    uint32_t container; /* as its rows have them */
    uint32_t depth;
    bool is_worded;     /* its first row */
    uint32_t label;     /* of the last row */
    uint32_t place;     /* of the last row */
    struct token least; /* of its numbers */
    struct token most;
    struct flaw flaw;

    bool is_listed;
    bool goes_on; /* its last row does */

    /* These are of a grid. */
    bool is_uneven;
    uint32_t marks;         /* of one that is run together */
    uint32_t row_labels[2]; /* the last row's */
};

/* Makes drafts of rows. Set the first four members, and zero the rest. */
struct drafter {
    const struct read_options *options;
    struct text_style style;
    /* It may keep the queens, if it leaves an empty list in their place. */
    void (*submit)(struct draft *draft, void *context);
    void *context;

    bool is_survey; /* the style's notation, size and label are not known yet */
    struct draft drafts[GRAMMARS];
    size_t begun[GRAMMARS];
    size_t queens; /* in all drafts */
    bool is_out_of_memory;
    struct marks folded; /* the rest of a row that holds several grids */
};

/* The n that is given, or else the one that the text shows, or 0. */
static inline uint32_t drafter_n(const struct drafter *drafter)
{
    return drafter->options->n ? drafter->options->n : drafter->style.size;
}

/* The most queens that are read, for all drafts together. */
uint32_t drafter_limit(uint32_t max_n);

/* Whether something stands between the row and the notation's draft, so that they are apart. */
bool drafter_is_apart(const struct drafter *drafter, enum grammar grammar, const struct row *row);

/* Makes the row part of the notation's draft, which it begins if there is none. */
struct draft *drafter_extend(struct drafter *drafter, enum grammar grammar, const struct row *row);

void drafter_add_queen(struct drafter *drafter, struct draft *draft, struct cell queen);

/* Submits the notation's draft, if there is one. */
void drafter_submit(struct drafter *drafter, enum grammar grammar);

void drafter_finish(struct drafter *drafter);

/* The first flaw counts. */
static inline void draft_flaw(struct draft *draft, struct flaw flaw)
{
    draft->flaw = draft->flaw.kind == FLAW_NONE ? flaw : draft->flaw;
}

/* The size that the draft shows where boards have size n, which may be 0. 0 if it shows none. */
uint32_t draft_size(const struct draft *draft, uint32_t n);

/* Whether it holds n and no 0. */
bool draft_counts_from_1(const struct draft *draft, uint32_t n);

/* Puts its queens on a board of size n, or gives it a flaw. Returns the board, which shares them.
 */
struct printed_board draft_settle(struct draft *draft, uint32_t n, uint32_t base);
