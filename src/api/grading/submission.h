/* A list of boards that someone's own program printed. Each is judged as it is read. */
#pragma once

#include "api/grading/fault.h"
#include "api/grading/fingerprint.h"
#include "api/request/request.h"
#include "notation/read/reader.h"

#define SUBMISSION_MAX_LISTED 100

/* How many boards of the list have some fault, and where the first of them stand. */
struct positions {
    size_t count;
    uint64_t at[SUBMISSION_MAX_LISTED];
};

struct submission {
    enum expectation expect;
    bool n_is_given;
    uint64_t offset; /* how many faults go before those in `faults` */

    size_t boards;
    size_t skipped_lines;
    uint32_t base;
    struct cells first; /* the queens of the first board that was judged */
    struct objections objections;

    struct right_board *right; /* a hash set */
    size_t right_count;
    struct positions wrong;
    struct positions repeated;
    struct board_fault worst; /* the first wrong board, or else the first repeat */
    size_t fault_count;
    struct board_fault *faults[SUBMISSION_MAX_LISTED];

    /* For finding the cause. No solver prints a malformed board, so one of those rules out all. */
    bool may_have_cause;
    struct fingerprint by_rows, by_columns;
    uint64_t right_sum; /* of the hashes of the boards in `right` */
};

/* NULL when memory runs out. */
struct submission *submission_create(const struct read_options *options, enum expectation expect,
                                     uint64_t offset);

/* False when memory runs out. */
bool submission_add(struct submission *submission, const struct printed_board *board);

/* After the last board. It takes over the result's objections. */
void submission_end(struct submission *submission, struct read_result *result);

/* With EXPECT_UNIQUE, the board is the first of its class. */
bool submission_has(const struct submission *submission, const uint8_t *board, int n);

/* Both accept NULL. */
size_t submission_memory(const struct submission *submission);
void submission_destroy(struct submission *submission);

/* The most that a submission holds, if its text has this length. */
size_t submission_memory_for(size_t length);
