/* The rules of deduce.h taken one step at a time, each with a reason that a player can check. */
#pragma once

#include "solver/regions/candidates.h"

enum step_rule {
    STEP_LAST_CELL, /* `units` has one open cell */
    STEP_SQUEEZE,   /* a queen on any removed cell would attack every open cell of `units` */
    STEP_CONFINE,   /* the open cells of `units` lie in as many units, `within` */
    STEP_TRIAL,     /* a queen on the removed cell leads by `chain` to no open cell in `units` */
};
#define STEP_RULES 4

struct step {
    enum step_rule rule;
    struct units units;
    struct units within; /* of a squeeze too, if that is its reason; otherwise no members */
    bool wholly_within;  /* the closed cells of `units` lie there as well */
    int cell;            /* where the queen is placed, or tried */
    struct cell_set removed;
    const struct step *chain;
    int chain_length;
};

/* A board as a player has it, where a unit's last cell is not yet a queen. */
struct player_board {
    struct candidates candidates;
    struct cell_set queens;
};

void player_board_place(struct player_board *board, const struct rules *rules, int cell);

/* Both find the step that is easiest to see, and return false if there is none. */
bool step_find_easy(const struct player_board *board, const struct rules *rules, struct step *step);
bool step_find_confine(const struct player_board *board, const struct rules *rules,
                       struct step *step);

/* Restates an easy step of another board for this one. False if its reason does not hold here. */
bool step_restate(const struct player_board *board, const struct rules *rules, struct step *step);

void step_apply(const struct step *step, struct player_board *board, const struct rules *rules);
