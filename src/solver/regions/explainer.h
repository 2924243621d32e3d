/*
 * Explains a puzzle of up to 32 rows as a person would solve it. It works in steps of about a
 * millisecond, which may move between threads, and gives the same result on every machine.
 */
#pragma once

#include "solver/regions/difficulty.h"
#include "solver/regions/step.h"

enum solution_count {
    SOLUTIONS_NONE,
    SOLUTIONS_ONE,
    SOLUTIONS_SEVERAL,
};

/* A move or a mark. */
struct player_choice {
    uint16_t cell;
    bool is_move;
};

struct explanation {
    /* These four ignore the player's moves and marks. */
    enum solution_count solutions;
    bool rated; /* the rules finish the puzzle */
    enum difficulty difficulty;
    int uses[STEP_RULES]; /* of each rule in finishing it; see explainer_count_uses() */

    /*
     * Taking all of these back, and no fewer, makes the player's board solvable again. Moves come
     * first, as they were played, and each clashes with earlier ones that are kept.
     */
    int mistake_count;
    struct player_choice mistakes[2 * RULES_MAX_CELLS];

    bool solved; /* the steps so far end on a full board */
};

/* The bytes that an explainer holds. */
size_t explainer_memory(void);

/*
 * `moves` are the player's queens in the order played, and `marks` the cells that they crossed out:
 * any cells of the board. All three are copied. NULL when memory runs out.
 */
struct explainer *explainer_create(const struct puzzle *puzzle, const struct cells *moves,
                                   const struct cells *marks);

enum explainer_status {
    EXPLAINER_PAUSED,
    EXPLAINER_JUDGED, /* comes once, before any step: the explanation is filled in */
    EXPLAINER_STEP,   /* `*step` is the next one, valid until the next call */
    EXPLAINER_END,    /* the board is full, has mistakes or no solution, or no rule applies */
    EXPLAINER_NO_MEMORY,
};

enum explainer_status explainer_next(struct explainer *explainer, const struct step **step);

/*
 * Asks for no more steps, at any time after EXPLAINER_JUDGED. By the next EXPLAINER_END, the
 * explanation has its `uses`, if it is rated.
 */
void explainer_count_uses(struct explainer *explainer);

const struct explanation *explainer_explanation(const struct explainer *explainer);

/* The effort so far; see effort.h. */
uint64_t explainer_effort(const struct explainer *explainer);

/* Accepts NULL. */
void explainer_destroy(struct explainer *explainer);
