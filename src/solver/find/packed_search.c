/*
 * Backtracking over rows and columns alike, with every forced queen placed at once.
 *
 * It begins with a few short attempts in random order, which decide an easy board cheaply.
 * The next attempt has no limit, and spends more on a node the larger its subtree is. It updates
 * the branch scores at depths where subtrees have been large. Where one subtree has grown very
 * large, it looks for a proof by matching or by prices.
 */
#include "solver/find/packed_search.h"

#include "solver/find/branch_scores.h"
#include "solver/find/packed_matching.h"
#include "solver/find/prices.h"

#include <stdlib.h>

enum {
    SHORT_ATTEMPTS = 3,
    SHORT_ATTEMPT_NODES = 64, /* its limit is this plus the number of rows */
    NODES_FOR_SCORING = 48,   /* the mean subtree size from which scores are updated */
    NODES_FOR_PROOF = 4096,   /* the subtree size from which a proof is tried */
};

/* One choice between the cells of a line. */
struct packed_level {
    uint32_t line;
    uint32_t queens; /* placed before it */
    uint64_t untried;
    uint64_t first_node; /* the count of nodes when it began */
    uint64_t mean_nodes; /* a running mean of the size of this depth's subtrees */
    bool proof_tried;
};

struct packed_search {
    struct packed_board board;
    struct branch_scores scores;
    struct packed_matching matching;
    struct prices prices;
    struct packed_level *levels;
    uint64_t *states; /* one a level */
    uint16_t *queens;

    enum find_status status;
    uint32_t depth;          /* levels in use */
    uint32_t short_attempts; /* left, including the present one */
    uint64_t nodes;          /* since the last start */
    struct random random;
};

static void lay_out(struct packed_search *search, struct packed_limits limits, struct arena *arena)
{
    arena_take(arena, 1, sizeof(*search));
    packed_init(&search->board, limits, arena);
    branch_scores_init(&search->scores, &search->board, arena);
    packed_matching_init(&search->matching, &search->board, arena);
    prices_init(&search->prices, &search->board, arena);
    search->levels = arena_take(arena, limits.size + 1, sizeof(struct packed_level));
    search->states =
        arena_take(arena, limits.size + 1, packed_max_words(limits) * sizeof(uint64_t));
    search->queens = arena_take(arena, limits.size, sizeof(uint16_t));
}

size_t packed_search_memory(struct packed_limits limits)
{
    struct arena arena = {0};
    lay_out(&(struct packed_search){0}, limits, &arena);
    return arena.used;
}

struct packed_search *packed_search_create(struct packed_limits limits)
{
    struct packed_search *search = calloc(1, packed_search_memory(limits));
    if (search) {
        lay_out(search, limits, &(struct arena){.memory = (char *)search});
    }
    return search;
}

void packed_search_destroy(struct packed_search *search)
{
    free(search);
}

void packed_search_begin(struct packed_search *search, uint32_t size)
{
    packed_begin(&search->board, size);
}

void packed_search_add(struct packed_search *search, struct cell cell)
{
    packed_add(&search->board, cell);
}

struct cell packed_search_queen(const struct packed_search *search, uint32_t index)
{
    return search->board.cells[search->queens[index]].at;
}

static uint64_t *state_at(const struct packed_search *search, uint32_t depth)
{
    return search->states + (size_t)depth * search->board.words;
}

/* Places the forced queens in the newest state, and adds a level if it is still undecided. */
static void enter(struct packed_search *search, uint32_t queens, int64_t *work)
{
    struct packed_board *board = &search->board;
    uint64_t *state = state_at(search, search->depth);
    uint32_t before = queens;
    bool consistent = packed_place_forced(board, state, search->queens, &queens);
    *work -= (queens - before + 2) * (board->words / 2 + 4);
    if (!consistent) {
        return;
    }
    if (queens == board->size) {
        search->status = FIND_FOUND;
        return;
    }

    struct packed_level *level = &search->levels[search->depth++];
    if (search->short_attempts == 0 && level->mean_nodes >= NODES_FOR_SCORING) {
        level->line = branch_scores_update(&search->scores, state, &search->random);
        *work -= 3 * board->cell_count;
    } else {
        level->line = branch_scores_quick_line(&search->scores, state);
    }
    level->queens = queens;
    level->untried = packed_open(board, state, level->line);
    level->first_node = search->nodes++;
    level->proof_tried = false;
}

static void restart(struct packed_search *search, uint32_t queens, int64_t *work)
{
    search->depth = 0;
    search->nodes = 0;
    for (uint32_t depth = 0; depth <= search->board.size; depth++) {
        search->levels[depth].mean_nodes = 2 * NODES_FOR_SCORING;
    }
    branch_scores_randomize(&search->scores, &search->random);
    enter(search, queens, work);
}

void packed_search_start(struct packed_search *search, uint64_t seed)
{
    packed_end(&search->board, search->states);
    search->status = FIND_PAUSED;
    search->short_attempts = SHORT_ATTEMPTS;
    search->random = (struct random){seed};
    restart(search, 0, &(int64_t){0});
}

static void leave(struct packed_search *search)
{
    struct packed_level *level = &search->levels[--search->depth];
    level->mean_nodes = (3 * level->mean_nodes + search->nodes - level->first_node) / 4;
}

static void advance(struct packed_search *search, int64_t *work)
{
    struct packed_level *level = &search->levels[search->depth - 1];
    uint64_t *state = state_at(search, search->depth - 1);
    if (level->untried && !level->proof_tried &&
        search->nodes - level->first_node >= NODES_FOR_PROOF) {
        level->proof_tried = true;
        if (!packed_matching_exists(&search->matching, state, work) ||
            prices_refute(&search->prices, state, work)) {
            level->untried = 0;
        }
    }
    if (!level->untried) {
        leave(search);
        return;
    }
    uint64_t bit = branch_scores_best_cell(&search->scores, level->line, level->untried);
    uint32_t cell = packed_lowest(&search->board, level->line, bit);
    level->untried ^= bit;
    search->queens[level->queens] = cell;
    packed_place(&search->board, state, cell, state_at(search, search->depth));
    enter(search, level->queens + 1, work);
}

/* If the first attempt decides nothing, the board may be hard, so the matching is tried then. */
static void end_short_attempt(struct packed_search *search, int64_t *work)
{
    if (search->short_attempts-- == SHORT_ATTEMPTS &&
        !packed_matching_exists(&search->matching, search->states, work)) {
        search->status = FIND_NONE;
    } else {
        restart(search, search->levels[0].queens, work);
    }
}

enum find_status packed_search_run(struct packed_search *search, int64_t *work)
{
    while (search->status == FIND_PAUSED && *work > 0) {
        if (search->depth == 0) {
            search->status = FIND_NONE;
        } else if (search->short_attempts > 0 &&
                   search->nodes > search->board.size + SHORT_ATTEMPT_NODES) {
            end_short_attempt(search, work);
        } else {
            advance(search, work);
        }
    }
    return search->status;
}
