/* Why a request gets no answer, in words for the user (RFC 9457). */
#pragma once

#include "notation/read/error.h"
#include "solver/conflicts.h"

enum problem_code {
    PROBLEM_NONE,
    PROBLEM_MISSING_PARAMETER,
    PROBLEM_UNKNOWN_PARAMETER,
    PROBLEM_INVALID_PARAMETER,
    PROBLEM_INVALID_BODY,
    PROBLEM_INVALID_REQUEST,
    PROBLEM_NOT_FOUND,
    PROBLEM_METHOD_NOT_ALLOWED,
    PROBLEM_BODY_TOO_LARGE,
    PROBLEM_URI_TOO_LONG,
    PROBLEM_HEADERS_TOO_LARGE,
    PROBLEM_TOO_LARGE,
    PROBLEM_QUEENS_CONFLICT,
    PROBLEM_INTERNAL,
    PROBLEM_NOT_IMPLEMENTED,
    PROBLEM_BUSY,
    PROBLEM_TIME_LIMIT,
};

/* All zeros is no problem. Whoever passes one to a function that may fail does problem_finish(). */
struct problem {
    enum problem_code code;
    char parameter[32]; /* empty if none is at fault */
    char detail[384];
    enum advice advice; /* what follows the detail, in each front end's own words */
    char *link;         /* a request that works, or NULL */
    struct conflicts *conflicts;
};

/*
 * Records a problem, unless there is one already, and returns false. `parameter` may be NULL.
 * A user's text must go through text_quote() first.
 */
__attribute__((format(printf, 4, 5))) bool problem_set(struct problem *problem,
                                                       enum problem_code code,
                                                       const char *parameter, const char *format,
                                                       ...);
bool problem_no_memory(struct problem *problem);

/* A reader's error in `parameter`, or in the body if that is NULL. */
bool problem_from_reader(struct problem *problem, const char *parameter,
                         const struct read_error *error);

/* Whether a step of reading was the last. If it failed, its error becomes the problem. */
static inline bool problem_is_done(struct problem *problem, enum read_progress progress,
                                   const char *parameter, const struct read_error *error)
{
    return progress == READ_FAILED ? problem_from_reader(problem, parameter, error)
                                   : progress == READ_DONE;
}

/* What a command prints after the detail: nothing, or a space and a sentence. */
const char *problem_advice_for_commands(const struct problem *problem);

unsigned problem_status(enum problem_code code);
const char *problem_name(enum problem_code code);

/* One line of JSON, with its newline. The caller frees it; NULL when memory runs out. */
char *problem_document(const struct problem *problem);

void problem_finish(struct problem *problem);
