/* What a route and its command have in common, so that they cannot drift apart. */
#pragma once

#include "api/problem.h"
#include "api/request/limits.h"
#include "api/request/parameters.h"
#include "runtime/pipe.h"

struct computation;

/* What is reserved before an answer is computed. */
struct cost {
    enum pipe_mode mode;
    size_t memory; /* while it runs, besides the answer */
    size_t answer; /* the most that the pipe holds, unless it streams */
    size_t text;   /* the most that a reader gets, unless it streams */
};

/* How an answer is computed. Any of the functions may be NULL. */
struct computation_type {
    size_t state_size; /* of computation->state, which starts zeroed */

    /* Starts a job. It is called on the HTTP thread, so it must be quick. False: no memory. */
    bool (*start)(struct computation *computation);

    /* Writes the rest of the answer, on a worker, once the job is done. False: no memory. */
    bool (*conclude)(struct computation *computation);

    /* Frees what the state holds, however the computation ended. */
    void (*clear)(void *state);
};

/* What may be posted. The last two are also what a command reads from a file. */
enum body {
    BODY_NONE,
    BODY_PARAMETERS, /* a form or a JSON object */
    BODY_BOARD,      /* those, or a bare board; its queens may attack each other */
    BODY_BOARDS,     /* a list of boards */
};

/* What bounds the size of its board. */
enum size_limit {
    MAX_N_OF_MASKS,
    MAX_N_OF_LIMITS,
    MAX_N_OF_CLASSIC,
    MAX_N_OF_DRAWING,
    MAX_N_OF_RULES,
    MAX_N_OF_GENERATOR,
    MAX_N_OF_ALGORITHM, /* its `clamp` decides */
};

struct operation {
    const char *name; /* of its command, and of its route after the slash */
    uint64_t parameters;
    uint64_t command_parameters; /* those that only its command takes; `format` is implied */
    enum body body;
    enum size_limit size_limit;
    uint32_t default_n;       /* 0: n is required */
    bool shows_labels;        /* its answer names regions as the request did */
    const char *content_type; /* NULL: `format` says */

    /* Gives the problem if `request` is past a limit other than its size, and cuts it down. */
    void (*clamp)(struct request *request, const struct limits *limits, struct problem *problem);

    /* May the answer be kept for identical requests? NULL: always. */
    bool (*is_cacheable)(const struct request *request);

    /* Is it done in a moment, however many free rows it has? NULL: only if it checks one board. */
    bool (*is_quick)(const struct request *request);

    /* `threads` is how many workers it may use at once. */
    struct cost (*cost)(const struct request *request, int threads);
    struct computation_type computation;
};

extern const struct operation operation_solve;
extern const struct operation operation_count;
extern const struct operation operation_hint;
extern const struct operation operation_find;
extern const struct operation operation_validate;
extern const struct operation operation_grade;
extern const struct operation operation_trace;
extern const struct operation operation_tree;
extern const struct operation operation_picture;
extern const struct operation operation_explain;
extern const struct operation operation_puzzle;

/* Those that are routes. */
#define OPERATION_COUNT 11
extern const struct operation *const operations[OPERATION_COUNT];

const char *request_content_type(const struct request *request);

/* Gives the problem if n is past the operation's size limit. */
bool operation_check_size(const struct operation *operation, uint64_t n,
                          const struct limits *limits, struct problem *problem);

/* As `clamp`, for all limits. It may change the operation, to NULL if no request would work. */
void operation_clamp(struct request *request, const struct limits *limits, struct problem *problem);

/* For `clamp`: a request with more than `most` free rows becomes a smaller board, or a find. A
 * variant is limited by its effort instead. */
void operation_clamp_free_rows(struct request *request, uint32_t most, struct problem *problem);

/* The cost of an answer of at most `size` bytes that is sent whole. */
struct cost cost_of_document(size_t memory, size_t size);
