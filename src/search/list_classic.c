/* The classic solver knows nothing of placed queens or blocked cells, so its visitor steers it. */
#include "search/list_classic.h"

#include "solver/list/symmetry.h"
#include "solver/replay.h"

#include <stdlib.h>

struct classic_listing {
    struct search search;
    struct replay replay;
    struct masks masks;
    bool unique;
    struct list_output output;
    enum job_result result;
};

static enum classic_verdict visit(const struct classic_step *step, void *context)
{
    struct classic_listing *listing = context;
    if (step->op == CLASSIC_PLACE) {
        return listing->masks.row[step->row] >> step->col & 1 ? CLASSIC_CONTINUE : CLASSIC_SKIP;
    }
    struct boards board = {listing->masks.n, 1, listing->replay.path.columns};
    if (step->op == CLASSIC_SOLUTION &&
        (!listing->unique || symmetry_is_first(board.columns, board.n))) {
        listing->result = list_output_add(&listing->output, board);
    }
    return listing->result == JOB_MORE ? CLASSIC_CONTINUE : CLASSIC_STOP;
}

static enum job_result step(struct search *search)
{
    struct classic_listing *listing = (struct classic_listing *)search;
    bool has_more = replay_step(&listing->replay);
    return has_more || listing->result != JOB_MORE ? listing->result : JOB_DONE;
}

struct search *list_classic(const struct puzzle *puzzle, bool unique, struct list_output output)
{
    struct classic_listing *listing = malloc(sizeof(*listing));
    if (!listing) {
        return NULL;
    }
    *listing = (struct classic_listing){
        .replay = {.solve = classic_solve, .n = (int)puzzle->n, .visit = visit, .context = listing},
        .unique = unique,
        .output = output,
        .result = JOB_MORE,
    };
    masks_from_puzzle(&listing->masks, puzzle);
    search_init_serial(&listing->search, step, NULL);
    return &listing->search;
}
