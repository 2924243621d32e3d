#include "solver/replay.h"

static enum classic_verdict find_the_way_back(struct replay *replay,
                                              const struct classic_step *step)
{
    if (step->op != CLASSIC_PLACE) {
        return CLASSIC_CONTINUE;
    }
    if (step->col != replay->path.columns[step->row]) {
        return CLASSIC_SKIP;
    }
    replay->resume_rows--;
    return CLASSIC_CONTINUE;
}

static enum classic_verdict relay(const struct classic_step *step, void *context)
{
    struct replay *replay = context;
    if (replay->resume_rows > 0) {
        return find_the_way_back(replay, step);
    }
    if (step->op == CLASSIC_PLACE) {
        replay->path.columns[step->row] = (uint8_t)step->col;
        replay->path.rows++;
    } else if (step->op == CLASSIC_REMOVE) {
        replay->path.rows--;
    }
    enum classic_verdict verdict = replay->visit(step, replay->context);
    if (--replay->steps_left <= 0 && step->op == CLASSIC_PLACE && verdict == CLASSIC_CONTINUE) {
        replay->resume_rows = replay->path.rows;
        return CLASSIC_STOP;
    }
    return verdict;
}

bool replay_step(struct replay *replay)
{
    replay->steps_left = REPLAY_STEPS;
    replay->solve(replay->n, relay, replay);
    return replay->resume_rows > 0;
}
