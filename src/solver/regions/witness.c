#include "solver/regions/witness.h"

/*
 * An early wrong choice can take ages to refute, so the search restarts now and then. Each run is
 * longer than the last by half, so one of them is long enough for a proof.
 */
#define FIRST_RESTART 128

void witness_init(struct witness *witness, const struct rules *rules, uint64_t seed)
{
    backtrack_init(&witness->search, rules, BRANCH_FEWEST_CELLS, seed);
    witness->found = false;
}

void witness_start(struct witness *witness, const struct candidates *root)
{
    witness->root = *root;
    witness->visits = 0;
    witness->restart_after = FIRST_RESTART;
    backtrack_start(&witness->search, root);
}

static bool last_solution_fits(const struct witness *witness)
{
    bool fits = witness->found;
    for (int w = 0; fits && w < witness->search.rules->words; w++) {
        fits = !(witness->queens.word[w] & ~witness->root.open.word[w]);
    }
    return fits;
}

enum find_status witness_step(struct witness *witness)
{
    struct backtrack *search = &witness->search;
    if (witness->visits++ == 0 && last_solution_fits(witness)) {
        return FIND_FOUND;
    }
    if (witness->visits == witness->restart_after) {
        witness->visits = 1;
        witness->restart_after += witness->restart_after / 2;
        backtrack_start(search, &witness->root);
    }
    const struct candidates *node = backtrack_visit(search);
    if (!node) {
        return backtrack_is_over(search) ? FIND_NONE : FIND_PAUSED;
    }
    if (node->count > search->rules->n) {
        backtrack_branch(search);
        return FIND_PAUSED;
    }
    witness->found = true;
    witness->queens = node->open;
    return FIND_FOUND;
}

void witness_keep(struct witness *witness, const uint32_t *columns)
{
    int n = witness->search.rules->n;
    witness->found = true;
    witness->queens = (struct cell_set){0};
    for (int row = 0; row < n; row++) {
        cell_set_add(&witness->queens, row * n + (int)columns[row]);
    }
}

void witness_columns(const struct witness *witness, uint8_t *columns)
{
    const struct rules *rules = witness->search.rules;
    uint16_t queens[RULES_MAX_N];
    int count = cell_set_list(&witness->queens, rules->words, queens);
    for (int row = 0; row < count; row++) {
        columns[row] = rules->unit_at[queens[row]][UNIT_COLUMN];
    }
}
