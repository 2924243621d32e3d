/* The values given for an operation's parameters, wherever they came from. */
#pragma once

#include "api/operation.h"

struct argument {
    bool given;
    uint64_t number; /* of a number, a boolean or a keyword */
    char *text;      /* of any other type, with a NUL; several lists of cells are joined */
    size_t length;
    size_t capacity;
};

/* Set the first two fields and zero the rest. With only scalars in it, it may be copied. */
struct arguments {
    const struct operation *operation;
    uint64_t accepted; /* the set of parameters */
    struct argument of[PARAMETER_COUNT];
    struct slice body; /* borrowed: what was posted, or the file that a command was given */
    bool on_terminal;
    bool brief;
    bool ended_well; /* the program that printed the body did */
};

static inline struct slice argument_text(const struct arguments *arguments, enum parameter_id id)
{
    return (struct slice){arguments->of[id].text, arguments->of[id].length};
}

/* Caches and trackers add such names to a URL. */
bool argument_is_ignored(struct slice name);

/* Both check a value, and copy what they keep. `value.at` is NULL for a bare name. */
bool arguments_set(struct arguments *arguments, enum parameter_id id, struct slice value,
                   struct problem *problem);
bool arguments_add(struct arguments *arguments, struct slice name, struct slice value,
                   struct problem *problem);

void arguments_finish(struct arguments *arguments);
