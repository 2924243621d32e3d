/* The known mistakes that give exactly a list's boards, and a board that shows it. */
#pragma once

#include "api/grading/fault.h"
#include "api/grading/faulty_solver.h"

#include <cJSON.h>
#include <stdio.h>

#define FIT_BY_COLUMNS 32

/* It holds no memory. */
struct cause {
    /* Bit m: mistake m gives the boards when it fills by rows. Bit FIT_BY_COLUMNS + m: by columns.
     */
    uint64_t fits;

    /* A wrong, repeated or missing board. A list that is right or empty has none. */
    struct proof {
        uint32_t n; /* 0: none */
        uint32_t base;
        uint32_t line; /* 0: the board is missing */
        struct sketch board;
        char text[FAULT_TEXT_SIZE + 64];
    } proof;
};

/* What is known before any list has been seen. */
#define CAUSE_UNKNOWN ((struct cause){.fits = UINT64_MAX})

/* Keeps the mistakes that also fit another list of the same program. */
void cause_narrow(struct cause *cause, const struct cause *other);

/* The code of the likeliest mistake, or NULL if there is no cause to name. */
const char *cause_code(const struct cause *cause);

struct cause_text {
    char text[2048];
};

/* Only for a cause with a code. It names all the mistakes that fit, and the proof. */
struct cause_text cause_text(const struct cause *cause);

/* JSON's null if it has no code, and NULL when memory runs out. */
cJSON *cause_json(const struct cause *cause);

/* A paragraph and a drawing, after an empty line; or nothing, if it has no code. */
void cause_print(FILE *out, const struct cause *cause);
