/*
 * Backtracking that branches on the row or column with the lowest ratio of open cells to failures.
 * A failure is a time that the line was left with no open cell. The search restarts, keeping the
 * failure counts, to escape bad first choices. The gaps between restarts grow, so it still ends.
 *
 *      CHOOSE a line --> TRY its next cell --> PLACE a queen --> CHOOSE ...
 *         | no cells        | no more   ^
 *         +-----------------+--> REMOVE the last queen
 *
 * Each phase is one pass over the lines still to fill, and can pause anywhere in it.
 */
#include "solver/find/large_search.h"

#include "solver/arena.h"
#include "solver/random.h"

#include <stdlib.h>

enum phase {
    LIST,
    CHOOSE,
    TRY,
    PLACE,
    REMOVE
};

enum {
    FIRST_RESTART = 32, /* failures */
    MANY_CELLS = 64,    /* open cells in a line */
};

struct large_level {
    uint32_t position[2]; /* in the lists, of the queen's row and column */
    uint32_t untried;     /* cells of the chosen line */
    enum family axis;     /* of the chosen line */
};

struct large_search {
    const struct subboard *subboard;
    uint32_t *open;     /* by line number */
    uint32_t *failures; /* by line number */
    uint64_t *taken;
    uint32_t *list[2]; /* rows and columns: those of the queens so far, then those to fill */
    struct large_level *levels;
    uint32_t depth;
    bool has_many_cells; /* the line last chosen had MANY_CELLS or more */

    enum phase phase;
    uint32_t at;              /* how far its pass has come */
    uint64_t recent_failures; /* since the last restart */
    uint64_t restart_at;
    struct random random;
};

static void lay_out(struct large_search *search, const struct puzzle *puzzle, struct arena *arena)
{
    uint32_t size = puzzle_free_rows(puzzle);
    arena_take(arena, 1, sizeof(*search));
    search->failures = arena_take(arena, 2 * (size_t)puzzle->n, sizeof(uint32_t));
    search->taken = arena_take(arena, 1, lines_bytes(puzzle->n));
    search->list[ROWS] = arena_take(arena, size, sizeof(uint32_t));
    search->list[COLUMNS] = arena_take(arena, size, sizeof(uint32_t));
    search->levels = arena_take(arena, size, sizeof(struct large_level));
}

size_t large_search_memory(const struct puzzle *puzzle)
{
    struct arena arena = {0};
    lay_out(&(struct large_search){0}, puzzle, &arena);
    return arena.used;
}

struct large_search *large_search_create(struct open_counts *counts, uint64_t seed)
{
    struct large_search *search = calloc(1, large_search_memory(counts->subboard->puzzle));
    if (search) {
        lay_out(search, counts->subboard->puzzle, &(struct arena){.memory = (char *)search});
        search->subboard = counts->subboard;
        search->open = counts->of_line;
        search->restart_at = FIRST_RESTART;
        search->random = (struct random){seed};
    }
    return search;
}

void large_search_destroy(struct large_search *search)
{
    free(search);
}

struct cell large_search_queen(const struct large_search *search, uint32_t index)
{
    return lines_crossing(search->subboard->n, search->list[ROWS][index],
                          search->list[COLUMNS][index]);
}

struct partial_solution large_search_partial(const struct large_search *search)
{
    return (struct partial_solution){search->list[ROWS], search->list[COLUMNS],
                                     search->has_many_cells ? search->depth : 0};
}

static void begin(struct large_search *search, enum phase phase)
{
    search->phase = phase;
    search->at = search->depth;
}

static bool is_open(const struct large_search *search, struct cell cell)
{
    return diagonals_are_free(search->taken, search->subboard->n, cell) &&
           subboard_is_open(search->subboard, cell);
}

/* Brings the level's row and column to the head of the lists, or puts them back. */
static void swap_heads(struct large_search *search)
{
    for (enum family axis = ROWS; axis <= COLUMNS; axis++) {
        uint32_t *list = search->list[axis];
        uint32_t position = search->levels[search->depth].position[axis];
        uint32_t head = list[search->depth];
        list[search->depth] = list[position];
        list[position] = head;
    }
}

static void list_lines(struct large_search *search, int64_t *work)
{
    const struct subboard *subboard = search->subboard;
    for (; *work > 0 && search->at < subboard->size; search->at++, *work -= 4) {
        for (enum family axis = ROWS; axis <= COLUMNS; axis++) {
            uint32_t line = subboard_line(subboard, axis * subboard->size + search->at);
            search->list[axis][search->at] = line;
            search->failures[line] = 1;
        }
    }
    if (search->at == subboard->size) {
        begin(search, CHOOSE);
    }
}

static enum find_status backtrack(struct large_search *search)
{
    if (search->depth == 0) {
        return FIND_NONE;
    }
    search->depth--;
    lines_flip(search->taken, search->subboard->n, large_search_queen(search, search->depth));
    begin(search, REMOVE);
    return FIND_PAUSED;
}

/* A line with one cell or none leaves no choice, so it comes first whatever its failures. */
static bool is_more_constrained(const struct large_search *search, uint32_t a, uint32_t b)
{
    if (search->open[a] <= 1 || search->open[b] <= 1) {
        return search->open[a] < search->open[b];
    }
    return (uint64_t)search->open[a] * search->failures[b] <
           (uint64_t)search->open[b] * search->failures[a];
}

static void choose(struct large_search *search, int64_t *work)
{
    uint32_t size = search->subboard->size;
    struct large_level *level = &search->levels[search->depth];
    if (search->at == search->depth) {
        *level = (struct large_level){.position = {search->depth}, .untried = size - search->depth};
    }
    uint32_t best = search->list[level->axis][level->position[level->axis]];
    for (; *work > 0 && search->at < size; search->at++, *work -= 2) {
        for (enum family axis = ROWS; axis <= COLUMNS; axis++) {
            if (is_more_constrained(search, search->list[axis][search->at], best)) {
                best = search->list[axis][search->at];
                level->axis = axis;
                level->position[axis] = search->at;
            }
        }
    }
    if (search->at == size) {
        level->position[!level->axis] =
            search->depth + random_below(&search->random, level->untried);
        search->has_many_cells = search->open[best] >= MANY_CELLS;
        if (search->open[best] == 0) {
            level->untried = 0;
            search->failures[best] += search->failures[best] < UINT32_MAX;
            search->recent_failures++;
        }
        begin(search, TRY);
    }
}

static enum find_status try_cells(struct large_search *search, int64_t *work)
{
    const struct subboard *subboard = search->subboard;
    struct large_level *level = &search->levels[search->depth];
    uint32_t *across = &level->position[!level->axis];
    while (level->untried > 0 && *work > 0) {
        *work -= subboard->test_cost;
        level->untried--;
        *across = *across + 1 < subboard->size ? *across + 1 : search->depth;
        uint32_t row = search->list[ROWS][level->position[ROWS]];
        uint32_t col = search->list[COLUMNS][level->position[COLUMNS]];
        if (is_open(search, lines_crossing(subboard->n, row, col))) {
            swap_heads(search);
            begin(search, PLACE);
            return FIND_PAUSED;
        }
    }
    return level->untried == 0 ? backtrack(search) : FIND_PAUSED;
}

/* Adds `change` to the counts of the cell's lines if it is open. `col` may be off the board. */
static void recount_cell(struct large_search *search, uint32_t row, uint32_t col, uint32_t change)
{
    const struct subboard *subboard = search->subboard;
    uint32_t column = subboard->n + col;
    if (col < subboard->n && !bits_have(search->taken, column) &&
        !(subboard->taken && bits_have(subboard->taken, column)) &&
        is_open(search, (struct cell){row, col})) {
        search->open[row] += change;
        search->open[column] += change;
    }
}

/*
 * Adds `change`, 1 or -1, to the counts for each open cell that this level's queen attacks. The
 * queen's own lines must not be in `taken`. Returns true when the pass is complete.
 */
static bool recount(struct large_search *search, uint32_t change, int64_t *work)
{
    const struct subboard *subboard = search->subboard;
    struct cell queen = large_search_queen(search, search->depth);
    for (; search->at + 1 < subboard->size && *work > 0; *work -= 4 * subboard->test_cost) {
        struct cell other = large_search_queen(search, ++search->at);
        uint32_t distance = other.row - queen.row;
        recount_cell(search, queen.row, other.col, change);
        recount_cell(search, other.row, queen.col, change);
        recount_cell(search, other.row, queen.col + distance, change);
        recount_cell(search, other.row, queen.col - distance, change);
    }
    return search->at + 1 == subboard->size;
}

static enum find_status place_queen(struct large_search *search, int64_t *work)
{
    if (recount(search, -1U, work)) {
        lines_flip(search->taken, search->subboard->n, large_search_queen(search, search->depth++));
        begin(search, CHOOSE);
    }
    return search->depth == search->subboard->size ? FIND_FOUND : FIND_PAUSED;
}

static enum find_status remove_queen(struct large_search *search, int64_t *work)
{
    if (!recount(search, 1, work)) {
        return FIND_PAUSED;
    }
    swap_heads(search);
    if (search->recent_failures < search->restart_at) {
        begin(search, TRY);
    } else if (search->depth > 0) {
        return backtrack(search);
    } else {
        search->recent_failures = 0;
        search->restart_at += search->restart_at / 2;
        begin(search, CHOOSE);
    }
    return FIND_PAUSED;
}

enum find_status large_search_run(struct large_search *search, int64_t *work)
{
    enum find_status status = FIND_PAUSED;
    while (status == FIND_PAUSED && *work > 0) {
        switch (search->phase) {
        case LIST:
            list_lines(search, work);
            break;
        case CHOOSE:
            choose(search, work);
            break;
        case TRY:
            status = try_cells(search, work);
            break;
        case PLACE:
            status = place_queen(search, work);
            break;
        case REMOVE:
            status = remove_queen(search, work);
            break;
        }
    }
    return status;
}
