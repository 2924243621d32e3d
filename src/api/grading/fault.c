#include "api/grading/fault.h"

#include "solver/masks.h"

#include <stdio.h>
#include <string.h>

/* Quicker than conflicts_find(), which only the faults that are listed need. */
static bool has_attack(const struct board *board)
{
    uint64_t taken[4] = {0};
    for (size_t i = 0; i < board->queens.count; i++) {
        struct cell queen = board->queens.at[i];
        const uint32_t lines[] = {queen.row, queen.col, queen.row + queen.col,
                                  queen.row + board->n - queen.col};
        for (int family = 0; family < 4; family++) {
            if (taken[family] >> lines[family] & 1) {
                return true;
            }
            taken[family] |= (uint64_t)1 << lines[family];
        }
    }
    return false;
}

static bool find_conflicts(const struct board *board, struct conflicts *conflicts)
{
    return conflicts_find(&(struct puzzle){.n = board->n, .queens = board->queens}, conflicts);
}

/* A large board that lacks queens is not searched, which could take longer than its text. */
bool fault_find(const struct board *board, enum fault_kind *kind)
{
    *kind = board->queens.count < board->n ? FAULT_INCOMPLETE : FAULT_NONE;
    if (board->flaw.kind != FLAW_NONE) {
        *kind = board->flaw.kind == FLAW_SIZE ? FAULT_SIZE : FAULT_MALFORMED;
    } else if (board->n <= MASKS_MAX_N) {
        *kind = has_attack(board) ? FAULT_ATTACK : *kind;
    } else if (*kind == FAULT_NONE) {
        struct conflicts conflicts;
        if (!find_conflicts(board, &conflicts)) {
            return false;
        }
        *kind = conflicts.count > 0 ? FAULT_ATTACK : FAULT_NONE;
    }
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

static void describe_incomplete(const struct board *board, char *text)
{
    uint32_t row = 0;
    for (size_t i = 0; i < board->queens.count && board->queens.at[i].row <= row; i++) {
        row = board->queens.at[i].row + 1;
    }
    snprintf(text, FAULT_TEXT_SIZE, "The board has only %zu of its %u queens, and none in row %u.",
             board->queens.count, board->n, row + board->base);
}

bool fault_init(struct board_fault *fault, enum fault_kind kind, const struct board *board,
                size_t position)
{
    *fault = (struct board_fault){kind, position, board->line, .last_line = board->last_line};
    struct conflicts conflicts = {0};
    if ((kind == FAULT_ATTACK || board->n <= FAULT_MAX_SHOWN_N) &&
        !find_conflicts(board, &conflicts)) {
        return false;
    }
    fault->conflict_count =
        conflicts.count < FAULT_MAX_CONFLICTS ? conflicts.count : FAULT_MAX_CONFLICTS;
    memcpy(fault->conflicts, conflicts.at, sizeof(fault->conflicts));
    if (kind == FAULT_ATTACK) {
        describe_attack(&conflicts, board->base, fault->text);
    } else if (kind == FAULT_INCOMPLETE) {
        describe_incomplete(board, fault->text);
    } else if (kind != FAULT_REPEAT) {
        flaw_describe(&board->flaw, fault->text, sizeof(fault->text));
    }
    return keep_queens(&fault->queens, board);
}

bool keep_queens(struct cells *copy, const struct board *board)
{
    bool copied = true;
    for (size_t i = 0; copied && board->n <= FAULT_MAX_SHOWN_N && i < board->queens.count; i++) {
        copied = cells_add(copy, board->queens.at[i]);
    }
    return copied;
}

const char *fault_kind_name(enum fault_kind kind)
{
    static const char *const names[] = {"", "attack", "incomplete", "malformed", "size", "repeat"};
    return names[kind];
}
