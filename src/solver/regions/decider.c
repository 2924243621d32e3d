#include "solver/regions/decider.h"

#include "solver/find/find.h"

#define WITNESS_VISITS 256

size_t decider_memory(void)
{
    return finder_memory(&(struct puzzle){.n = RULES_MAX_N, .blocked.count = RULES_MAX_CELLS});
}

void decider_init(struct decider *decider, const struct rules *rules, bool is_chess)
{
    witness_init(&decider->witness, rules, 0);
    decider->is_chess = is_chess;
    decider->finder = NULL;
}

void decider_start(struct decider *decider, const struct candidates *root)
{
    decider_finish(decider);
    witness_start(&decider->witness, root);
    decider->visits = 0;
}

static struct finder *create_finder(struct decider *decider)
{
    uint32_t n = (uint32_t)decider->witness.search.rules->n;
    decider->puzzle = (struct puzzle){.n = n, .blocked.at = decider->closed};
    for (uint32_t cell = 0; cell < n * n; cell++) {
        if (!cell_set_has(&decider->witness.root.open, (int)cell)) {
            decider->closed[decider->puzzle.blocked.count++] = (struct cell){cell / n, cell % n};
        }
    }
    return finder_create(&decider->puzzle, NULL);
}

enum find_status decider_step(struct decider *decider, uint64_t *effort)
{
    if (!decider->is_chess || decider->visits++ < WITNESS_VISITS) {
        return witness_step(&decider->witness);
    }
    decider->finder = decider->finder ? decider->finder : create_finder(decider);
    enum find_status status = decider->finder ? finder_step(decider->finder) : FIND_NO_MEMORY;
    *effort += EFFORT_PER_STEP;
    if (status == FIND_FOUND) {
        witness_keep(&decider->witness, finder_columns(decider->finder));
    }
    return status;
}

void decider_finish(struct decider *decider)
{
    finder_destroy(decider->finder);
    decider->finder = NULL;
}
