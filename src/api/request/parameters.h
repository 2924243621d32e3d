/*
 * The table of parameters. A row says how a parameter is spelled and which field of the request
 * holds it. Parsing, errors, --help, the cache key and links all follow from the rows.
 */
#pragma once

#include "api/request/request.h"
#include "api/request/scalar.h"

enum parameter_id {
    PARAMETER_N,
    PARAMETER_QUEENS,
    PARAMETER_BLOCKED,
    PARAMETER_BOARD,
    PARAMETER_BASE,
    PARAMETER_REGIONS,
    PARAMETER_DIAGONALS,
    PARAMETER_MOVES,
    PARAMETER_MARKS,
    PARAMETER_LEVELS,
    PARAMETER_LIMIT,
    PARAMETER_OFFSET,
    PARAMETER_UNIQUE,
    PARAMETER_NOTATION,
    PARAMETER_FORMAT,
    PARAMETER_PUZZLE_FORMAT,
    PARAMETER_TRACE_FORMAT,
    PARAMETER_SOLVER,
    PARAMETER_AFTER,
    PARAMETER_SEED,
    PARAMETER_ALGORITHM,
    PARAMETER_FIRST,
    PARAMETER_MAX_MOVES,
    PARAMETER_EXPECT,
    PARAMETER_STRICT,
    PARAMETER_KIND,
    PARAMETER_DIFFICULTY,
    PARAMETER_PUZZLE_SEED,
    PARAMETER_PUZZLE_COUNT,
    PARAMETER_ANSWERS,
    PARAMETER_METHOD,
    PARAMETER_SHARD,
    PARAMETER_CHECKPOINT,
    PARAMETER_COUNT,
};

/* A set of parameters is a sum of these. Rows that share a name are never in one set. */
#define TAKES(name) (UINT64_C(1) << PARAMETER_##name)
#define TAKES_PUZZLE                                                                           \
    (TAKES(N) | TAKES(QUEENS) | TAKES(BLOCKED) | TAKES(BOARD) | TAKES(BASE) | TAKES(REGIONS) | \
     TAKES(DIAGONALS))
#define TAKES_ANY (TAKES(COUNT) - 1)

/* Each type, and the type of its field. */
enum parameter_type {
    TYPE_NUMBER,  /* uint32_t or uint64_t */
    TYPE_BOOLEAN, /* bool */
    TYPE_KEYWORD, /* an enum, in the order of the words in `form` */
    TYPE_TEXT,    /* char *, NULL if not given: UTF-8 of at most `most` bytes */
    TYPE_PATH,    /* the same, in any encoding */
    TYPE_CELLS,   /* struct cells, sorted; several values add up */
    TYPE_PREFIX,  /* struct prefix */
    TYPE_SHARD,   /* struct shard_choice */
    TYPE_REGIONS, /* struct puzzle */
    TYPE_BOARD,   /* none: it gives n and the queens */
};

struct parameter {
    const char *name;
    enum parameter_type type;
    struct {
        size_t offset;
        size_t size; /* 0: no field, since it only says how to read another parameter */
    } field;
    const char *form; /* the keywords, or what stands for the value in --help */
    const char *help;
    uint64_t least;
    uint64_t most;
    uint64_t fallback; /* a scalar's value when it is not given */
};

extern const struct parameter parameters[PARAMETER_COUNT];

static inline bool parameter_is_scalar(const struct parameter *parameter)
{
    return parameter->type <= TYPE_KEYWORD;
}

/* PARAMETER_COUNT if the set has none of that name. */
enum parameter_id parameter_find(struct slice name, uint64_t set);

/* A name in a set of parameters that is one slip of the fingers away, or NULL. */
const char *parameter_nearest(struct slice name, uint64_t set);
