#include "api/grading/submission.h"

#include "solver/list/symmetry.h"

#include <stdlib.h>
#include <string.h>

#define HASH_NONFATAL_OOM 1
#define HASH_FUNCTION(pointer, size, hash) ((hash) = (unsigned)((const struct key *)(pointer))->low)
#include <uthash.h>

struct right_board {
    struct key key;   /* of its queens; with EXPECT_UNIQUE, those of the first of its class */
    uint8_t symmetry; /* that turned the board into that one */
    uint32_t line;
    size_t position;
    UT_hash_handle hh;
};

struct submission *submission_create(const struct read_options *options, enum expectation expect,
                                     uint64_t offset)
{
    struct submission *submission = calloc(1, sizeof(*submission));
    if (submission) {
        submission->expect = expect;
        submission->n_is_given = options->n > 0;
        submission->offset = offset;
        submission->may_have_cause = expect == EXPECT_ALL;
    }
    return submission;
}

static struct key key_of_columns(const uint8_t *columns, int n)
{
    struct cell queens[MASKS_MAX_N];
    for (int row = 0; row < n; row++) {
        queens[row] = (struct cell){(uint32_t)row, columns[row]};
    }
    return key_of(queens, (size_t)n * sizeof(*queens));
}

static const struct right_board *find(const struct submission *submission, struct key key)
{
    const struct right_board *found = NULL;
    HASH_FIND(hh, submission->right, &key, sizeof(key), found);
    return found;
}

bool submission_has(const struct submission *submission, const uint8_t *board, int n)
{
    return find(submission, key_of_columns(board, n)) != NULL;
}

static bool keep(struct submission *submission, const struct right_board *board)
{
    struct right_board *copy = malloc(sizeof(*copy));
    if (!copy) {
        return false;
    }
    *copy = *board;
    HASH_ADD(hh, submission->right, key, sizeof(copy->key), copy);
    if (!copy->hh.tbl) {
        free(copy);
        return false;
    }
    submission->right_count++;
    return true;
}

static void turn_to_first_of_class(struct right_board *right, const struct cell *queens, int n)
{
    uint8_t board[MASKS_MAX_N] = {0};
    uint8_t transposed[MASKS_MAX_N];
    uint8_t first[MASKS_MAX_N];
    for (int row = 0; row < n; row++) {
        first[row] = board[row] = (uint8_t)queens[row].col;
    }
    symmetry_transpose(board, n, transposed);
    for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
        uint8_t image[MASKS_MAX_N];
        for (int row = 0; row < n; row++) {
            image[row] = (uint8_t)symmetry_column(board, transposed, n, symmetry, row);
        }
        if (memcmp(image, first, n) < 0) {
            memcpy(first, image, n);
            right->symmetry = (uint8_t)symmetry;
        }
    }
    right->key = key_of_columns(first, n);
}

static bool add_fault(struct submission *submission, const struct finding *finding)
{
    size_t position = submission->boards - 1;
    size_t faults_before = submission->wrong.count + submission->repeated.count;
    bool repeats = finding->kind == FAULT_REPEAT;
    if (faults_before == 0 || (submission->wrong.count == 0 && !repeats)) {
        cells_finish(&submission->worst.queens);
        if (!fault_init(&submission->worst, finding, position)) {
            return false;
        }
    }
    struct positions *positions = repeats ? &submission->repeated : &submission->wrong;
    if (positions->count < SUBMISSION_MAX_LISTED) {
        positions->at[positions->count] = position;
    }
    positions->count++;
    if (faults_before < submission->offset || submission->fault_count == SUBMISSION_MAX_LISTED) {
        return true;
    }
    struct board_fault *fault = malloc(sizeof(*fault));
    submission->faults[submission->fault_count] = fault;
    submission->fault_count += fault != NULL;
    return fault && fault_init(fault, finding, position);
}

static void add_to_fingerprints(struct submission *submission, const struct finding *finding)
{
    const struct printed_board *board = finding->board;
    submission->may_have_cause &= board->n <= FAULTY_MAX_N && (board->flaw.kind == FLAW_NONE ||
                                                               board->flaw.kind == FLAW_EMPTY_ITEM);
    if (submission->may_have_cause) {
        struct sketch as_shown = sketch_of(&board->queens, false);
        struct sketch transposed = sketch_of(&board->queens, true);
        fingerprint_add(&submission->by_rows, &as_shown);
        fingerprint_add(&submission->by_columns, &transposed);
        submission->right_sum += finding->kind == FAULT_NONE ? sketch_hash(&as_shown) : 0;
    }
}

bool submission_add(struct submission *submission, const struct printed_board *board)
{
    if (submission->boards++ == 0) {
        submission->base = board->base;
        if (!keep_queens(&submission->first, board)) {
            return false;
        }
    }
    struct finding finding;
    struct right_board right = {.line = board->line, .position = submission->boards - 1};
    if (!fault_find(board, &finding)) {
        return false;
    }
    if (finding.kind == FAULT_NONE) {
        if (submission->expect == EXPECT_UNIQUE && board->n <= MASKS_MAX_N) {
            turn_to_first_of_class(&right, board->queens.at, (int)board->n);
        } else {
            right.key = key_of(board->queens.at, board->n * sizeof(struct cell));
        }
        const struct right_board *earlier = find(submission, right.key);
        if (earlier) {
            finding = (struct finding){board, FAULT_REPEAT, .same_as = earlier->position,
                                       .same_as_line = earlier->line,
                                       .turned = earlier->symmetry != right.symmetry};
        }
    }
    add_to_fingerprints(submission, &finding);
    return finding.kind == FAULT_NONE ? keep(submission, &right) : add_fault(submission, &finding);
}

void submission_end(struct submission *submission, struct read_result *result)
{
    submission->skipped_lines = result->skipped_lines;
    submission->objections = result->objections;
    result->objections = (struct objections){0};
    if (submission->expect == EXPECT_LAST && submission->boards == 1) {
        /* The boards before it were not handed out. */
        submission->boards = result->boards;
        submission->wrong.at[0] = submission->worst.board = result->boards - 1;
        if (submission->fault_count > 0) {
            submission->faults[0]->board = result->boards - 1;
        }
    }
}

static size_t memory_of(size_t faults, size_t cells, size_t right_boards, bool has_objections)
{
    return sizeof(struct submission) + faults * sizeof(struct board_fault) +
           cells * sizeof(struct cell) + right_boards * sizeof(struct right_board) +
           has_objections * sizeof(struct objection) * OBJECTIONS_MAX_LISTED;
}

size_t submission_memory(const struct submission *submission)
{
    if (!submission) {
        return 0;
    }
    size_t cells = submission->first.capacity + submission->worst.queens.capacity;
    for (size_t i = 0; i < submission->fault_count; i++) {
        cells += submission->faults[i]->queens.capacity;
    }
    return memory_of(submission->fault_count, cells, submission->right_count,
                     submission->objections.count > 0);
}

static size_t at_most(size_t amount, size_t most)
{
    return amount < most ? amount : most;
}

size_t submission_memory_for(size_t length)
{
    /* Up to n=9 there are few right boards, and above it each takes 20 bytes of text or more. */
    size_t right_boards = length / 20 + at_most(length / 8, 352) + 1;
    size_t shown = SUBMISSION_MAX_LISTED + 2;
    size_t cells = shown * 16 + at_most(2 * length + 4 * at_most(length, FAULT_MAX_SHOWN_QUEENS),
                                        shown * FAULT_MAX_SHOWN_QUEENS);
    size_t lines = 2 * at_most(length, 1 << 20); /* while one large board is checked */
    return memory_of(SUBMISSION_MAX_LISTED, cells, right_boards, true) + lines +
           conflicts_memory(FAULT_MAX_SHOWN_N, FAULT_MAX_SHOWN_QUEENS);
}

void submission_destroy(struct submission *submission)
{
    if (!submission) {
        return;
    }
    struct right_board *board = submission->right;
    HASH_CLEAR(hh, submission->right);
    while (board) {
        struct right_board *next = board->hh.next;
        free(board);
        board = next;
    }
    for (size_t i = 0; i < submission->fault_count; i++) {
        cells_finish(&submission->faults[i]->queens);
        free(submission->faults[i]);
    }
    cells_finish(&submission->worst.queens);
    cells_finish(&submission->first);
    objections_finish(&submission->objections);
    free(submission);
}
