/* The values given for an operation's parameters, wherever they came from. */
#pragma once

#include "api/grading/submission.h"
#include "api/operation.h"
#include "notation/read/cell_list.h"
#include "notation/read/reader.h"
#include "notation/read/regions.h"

struct argument_text {
    struct argument_text *next;
    size_t length;
    char text[];
};

static inline struct slice argument_slice(const struct argument_text *given)
{
    return (struct slice){given->text, given->length};
}

struct argument {
    bool given;
    uint64_t number;             /* of a number, a boolean or a keyword */
    struct argument_text *texts; /* of any other type; only cells have several */
    struct cells cells;          /* what position_step() makes of those */
};

/* What position_step() has read, and how far it is. */
struct position {
    struct board board;            /* of a list, only its n and `read_as` */
    struct submission *submission; /* the boards of a list */

    struct board_reader *reader;
    unsigned next; /* the parameter whose cells are being read */
    struct cell_list cell_list;
    unsigned sorted_bytes;
};

/* Set the first two fields and zero the rest. */
struct arguments {
    const struct operation *operation;
    uint64_t accepted; /* the set of parameters */
    struct argument of[PARAMETER_COUNT];
    struct region_grid *regions; /* read at once, since they give n; NULL if not given */
    struct slice body;           /* borrowed: a board or a list of boards, without a name */
    bool is_posted;              /* that was the whole body of a POST */
    struct position position;
    bool on_terminal;
    bool ended_well; /* the body is the output of a program that did */
    bool brief;
    struct reservation reservation; /* for reading; the request keeps as much of it as it holds */
};

/* Checks one name and value, and copies what it keeps. `value.at` is NULL for a bare name. */
bool arguments_add(struct arguments *arguments, struct slice name, struct slice value,
                   struct problem *problem);

/* The same for a JSON member. A string gives its content, and any other value its text. */
bool arguments_add_member(struct arguments *arguments, struct slice name, struct slice value,
                          struct problem *problem);

/* As it is given, or else as the regions give it, or else 0. */
static inline uint64_t arguments_n(const struct arguments *arguments)
{
    const struct argument *n = &arguments->of[PARAMETER_N];
    return n->given || !arguments->regions ? n->number : arguments->regions->n;
}

void argument_drop_text(struct argument *argument);

void arguments_finish(struct arguments *arguments);
