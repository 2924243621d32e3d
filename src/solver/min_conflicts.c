/*
 * Min-conflicts: put a queen in every row, and repair the board.
 *
 *      . Q . .     Take a queen who is under attack, here that of row 2, and count the attackers
 *      . . . Q     of each cell in her row. She moves to a cell with the fewest, which may be her
 *      0 2 2 3     own. Chance picks the queen and breaks ties, which gets the search out of
 *      . . Q .     most ruts, but not all.
 */
#include "solver/min_conflicts.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static bool report(const struct min_conflicts *search, struct classic_step step)
{
    return search->visit(&step, search->context) != CLASSIC_STOP;
}

/* How many queens of the other rows share a column or a diagonal with (row, col)? */
static int attackers(const struct min_conflicts *search, int row, int col)
{
    int count = 0;
    for (int r = 0; r < search->n; r++) {
        int distance = abs(search->columns[r] - col);
        count += r != row && (distance == 0 || distance == abs(r - row));
    }
    return count;
}

static int pick(struct min_conflicts *search, const int *items, int count)
{
    return items[random_below(&search->random, (uint32_t)count)];
}

static bool scatter_queens(struct min_conflicts *search)
{
    for (int row = 0; row < search->n; row++) {
        search->columns[row] = (int)random_below(&search->random, (uint32_t)search->n);
    }
    search->has_started = true;
    return report(search, (struct classic_step){.op = CLASSIC_START, .columns = search->columns});
}

static bool move_queen(struct min_conflicts *search, int row)
{
    int conflicts[CLASSIC_MAX_N];
    int least = search->n;
    for (int col = 0; col < search->n; col++) {
        conflicts[col] = attackers(search, row, col);
        least = conflicts[col] < least ? conflicts[col] : least;
    }
    int best[CLASSIC_MAX_N] = {0};
    int ties = 0;
    for (int col = 0; col < search->n; col++) {
        if (conflicts[col] == least) {
            best[ties++] = col;
        }
    }
    struct classic_step step = {.op = CLASSIC_MOVE, .row = row, .conflicts = conflicts};
    step.from = search->columns[row];
    step.col = search->columns[row] = pick(search, best, ties);
    search->moves_left--;
    return report(search, step);
}

static void report_solution(const struct min_conflicts *search)
{
    struct classic_snapshot snapshot = {0};
    for (int row = 0; row < search->n; row++) {
        memset(snapshot.rows[row], '.', (size_t)search->n);
        snapshot.rows[row][search->columns[row]] = 'Q';
    }
    report(search, (struct classic_step){.op = CLASSIC_SOLUTION, .solution = &snapshot});
}

bool min_conflicts_step(struct min_conflicts *search)
{
    assert(search->n >= 1 && search->n <= CLASSIC_MAX_N);
    if (!search->has_started) {
        return scatter_queens(search);
    }

    int attacked[CLASSIC_MAX_N] = {0};
    int count = 0;
    for (int row = 0; row < search->n; row++) {
        if (attackers(search, row, search->columns[row]) > 0) {
            attacked[count++] = row;
        }
    }
    if (count == 0) {
        report_solution(search);
        return false;
    }
    if (search->moves_left == 0) {
        report(search, (struct classic_step){.op = CLASSIC_GIVE_UP});
        return false;
    }
    return move_queen(search, pick(search, attacked, count));
}
