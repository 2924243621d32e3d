#include "api/grading/fault.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/*
 * The first queen that an earlier one attacks, or their count. `taken` has 2n zeros, and gets a bit
 * for each family of lines. Beside conflicts_find(), it is quick and takes little memory.
 */
static size_t first_attacked(const struct printed_board *board, uint8_t *taken)
{
    for (size_t i = 0; i < board->queens.count; i++) {
        struct cell queen = board->queens.at[i];
        const uint32_t lines[] = {queen.row, queen.col, queen.row + queen.col,
                                  queen.row + board->n - queen.col};
        for (int family = 0; family < 4; family++) {
            if (taken[lines[family]] >> family & 1) {
                return i;
            }
            taken[lines[family]] |= 1U << family;
        }
    }
    return board->queens.count;
}

bool fault_find(const struct printed_board *board, struct finding *finding)
{
    *finding = (struct finding){.board = board};
    if (board->flaw.kind != FLAW_NONE) {
        finding->kind = board->flaw.kind == FLAW_SIZE ? FAULT_SIZE : FAULT_MALFORMED;
        return true;
    }
    finding->kind = board->queens.count < board->n ? FAULT_INCOMPLETE : FAULT_NONE;
    bool is_large = board->n > FAULT_MAX_SHOWN_N;
    if (is_large && finding->kind == FAULT_INCOMPLETE) {
        return true; /* its lines could take far more memory than its text */
    }
    uint8_t few[2 * FAULT_MAX_SHOWN_N] = {0};
    uint8_t *many = is_large ? calloc(board->n, 2) : NULL;
    if (is_large && !many) {
        return false;
    }
    finding->attacked = first_attacked(board, is_large ? many : few);
    finding->kind = finding->attacked < board->queens.count ? FAULT_ATTACK : finding->kind;
    free(many);
    return true;
}

/* Of a board that is too large to be shown, only the first pair. */
static bool find_conflicts(const struct finding *finding, const struct cells *shown,
                           struct conflicts *conflicts)
{
    const struct printed_board *board = finding->board;
    struct puzzle puzzle = {.n = board->n, .queens = *shown};
    if (board->n <= FAULT_MAX_SHOWN_N || finding->kind != FAULT_ATTACK) {
        return conflicts_find(&puzzle, conflicts);
    }
    struct conflict pair = {.b = board->queens.at[finding->attacked], .line = LINE_NONE};
    for (size_t i = 0; pair.line == LINE_NONE; i++) {
        pair.a = board->queens.at[i];
        pair.line = line_between(&puzzle, pair.a, pair.b);
    }
    *conflicts = (struct conflicts){.count = 1, .at = {pair}};
    return true;
}

static void describe_attack(const struct conflicts *conflicts, uint32_t base, char *text)
{
    const struct conflict *first = conflicts->at;
    char others[64] = "";
    if (conflicts->count > 1) {
        snprintf(others, sizeof(others), ", and so do%s %s%d more pair%s",
                 conflicts->count == 2 ? "es" : "", conflicts->truncated ? "over " : "",
                 conflicts->count - 1, conflicts->count == 2 ? "" : "s");
    }
    snprintf(
        text, FAULT_TEXT_SIZE,
        "The queens at row %u, column %u and row %u, column %u attack each other along a %s%s.",
        first->a.row + base, first->a.col + base, first->b.row + base, first->b.col + base,
        conflict_line_name(first), others);
}

static void describe_incomplete(const struct printed_board *board, char *text)
{
    uint32_t row = 0;
    for (size_t i = 0; i < board->queens.count && board->queens.at[i].row <= row; i++) {
        row = board->queens.at[i].row + 1;
    }
    snprintf(text, FAULT_TEXT_SIZE, "The board has only %zu of its %u queens, and none in row %u.",
             board->queens.count, board->n, row + board->base);
}

bool fault_init(struct board_fault *fault, const struct finding *finding, size_t position)
{
    const struct printed_board *board = finding->board;
    *fault = (struct board_fault){finding->kind, position, board->line, board->last_line,
                                  .same_as = finding->same_as};
    struct conflicts conflicts;
    if (!keep_queens(&fault->queens, board) ||
        !find_conflicts(finding, &fault->queens, &conflicts)) {
        return false;
    }
    fault->conflict_count =
        conflicts.count < FAULT_MAX_CONFLICTS ? conflicts.count : FAULT_MAX_CONFLICTS;
    memcpy(fault->conflicts, conflicts.at, (size_t)fault->conflict_count * sizeof(*conflicts.at));
    if (fault->kind == FAULT_ATTACK) {
        describe_attack(&conflicts, board->base, fault->text);
    } else if (fault->kind == FAULT_INCOMPLETE) {
        describe_incomplete(board, fault->text);
    } else if (fault->kind == FAULT_REPEAT) {
        snprintf(fault->text, sizeof(fault->text), "The board %s the one on line %u.",
                 finding->turned ? "is a turn or reflection of" : "repeats", finding->same_as_line);
    } else {
        flaw_describe(&board->flaw, fault->text, sizeof(fault->text));
    }
    return true;
}

bool keep_queens(struct cells *copy, const struct printed_board *board)
{
    size_t most = board->n <= FAULT_MAX_SHOWN_N ? FAULT_MAX_SHOWN_QUEENS : 0;
    bool copied = true;
    for (size_t i = 0; copied && i < board->queens.count && i < most; i++) {
        copied = cells_add(copy, board->queens.at[i]);
    }
    return copied;
}

const char *fault_kind_name(enum fault_kind kind)
{
    static const char *const names[] = {"", "attack", "incomplete", "malformed", "size", "repeat"};
    return names[kind];
}
