/*
 * Brackets that hold a board may hold nothing but boards, their wrappers, and the members of a
 * record. Anything else in them is a foreign item. Other brackets are part of a title.
 */
#pragma once

#include "notation/read/boards/rows.h"

/* All zeros at first. */
struct nesting {
    struct frame {
        struct token open;
        uint32_t container;
        bool is_record; /* it may have named members: {"id": 1} or array(..., dtype=int8) */
        bool is_member; /* of a record */
        bool has_board;
        size_t items;        /* the brackets in it so far */
        uint32_t wrapper;    /* a hash of the word before each of those, or 0 */
        struct flaw foreign; /* the first item, while it is not known whether that matters */
    } frames[LEXER_MAX_DEPTH + 1];
    uint32_t depth;

    /* An item that does matter, and the brackets around it. The caller clears it. */
    struct flaw foreign;
    uint32_t container;
};

/* Follows the walker's last token. */
void nesting_pass(struct nesting *nesting, const struct row_walker *walker);

/* The row is part of a board. */
void nesting_use(struct nesting *nesting);

/* The row is not. True if that is known to make it a foreign item, or part of one. */
bool nesting_refuse(struct nesting *nesting, const struct row *row);
