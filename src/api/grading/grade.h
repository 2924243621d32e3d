/*
 * The grade of a submission. Its boards were judged as they were read; what is left is a search:
 *
 *      count the solutions --> list the first that are missing --> run the known mistakes
 */
#pragma once

#include "api/grading/cause.h"
#include "api/grading/submission.h"
#include "search/search.h"

#define GRADE_MAX_MISSING 10

/* Past this size, solutions are counted only if a list must have them all. */
#define GRADE_MAX_COUNTED_N 16

/* It starts as all zeros. */
struct grade {
    const struct request *request;
    bool correct;
    uint64_t expected; /* how many boards a whole list has, or the total that a count must state */
    uint64_t missing;
    size_t missing_shown;
    uint32_t missing_boards[GRADE_MAX_MISSING][MASKS_MAX_N];
    struct objections objections; /* the submission's, with its totals settled */
    struct cause cause;
};

/* Must the list hold every solution, or every class of them? */
static inline bool expects_whole_list(enum expectation expect)
{
    return expect == EXPECT_ALL || expect == EXPECT_UNIQUE;
}

/*
 * Fills in `grade`, which borrows the request. The cause of a list that is right or empty cannot be
 * named, and is looked for only if it is `one_of_several` from a program. NULL without memory.
 */
struct search *grade_search(struct grade *grade, const struct request *request, enum isa isa,
                            bool one_of_several);

/* The most bytes that the search holds. */
size_t grade_memory(const struct request *request);

void grade_finish(struct grade *grade);
