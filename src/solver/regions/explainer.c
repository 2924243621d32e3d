#include "solver/regions/explainer.h"

#include "solver/regions/decider.h"
#include "solver/regions/rating.h"
#include "solver/regions/trial.h"

#include <stdlib.h>
#include <string.h>

/* Each stage does a little work, and may name the next stage. */
typedef enum explainer_status explainer_stage(struct explainer *explainer);
static explainer_stage rate, decide, find_step, find_trial, end;

/* These take the decider's answer to a question. */
typedef enum explainer_status explainer_reply(struct explainer *explainer, bool has_solution);
static explainer_reply note_solution, note_second_solution, note_all_choices, note_choice;

struct explainer {
    explainer_stage *stage;
    uint64_t effort;
    struct explanation explanation;
    struct rules rules;

    struct rating rating;
    struct decider decider;
    explainer_reply *reply;
    uint8_t solution[RULES_MAX_N];
    struct candidates assumed; /* what the next question starts from */
    int question;              /* the row or the choice that is asked about */

    struct player_choice choices[2 * RULES_MAX_CELLS];
    int choice_count;

    bool hides_steps;
    struct player_board start; /* without the player's choices */
    struct player_board board;
    struct step step;
    struct trial_search trials;
};

size_t explainer_memory(void)
{
    return sizeof(struct explainer) + decider_memory();
}

static void add_choices(struct explainer *explainer, const struct cells *cells, bool are_moves)
{
    struct cell_set seen = {0};
    for (size_t i = 0; i < cells->count; i++) {
        int cell = rules_cell(&explainer->rules, cells->at[i]);
        if (!cell_set_has(&seen, cell)) {
            cell_set_add(&seen, cell);
            explainer->choices[explainer->choice_count++] =
                (struct player_choice){(uint16_t)cell, are_moves};
        }
    }
}

static void make_choice(struct candidates *candidates, const struct rules *rules,
                        struct player_choice choice)
{
    (choice.is_move ? candidates_place : candidates_close)(candidates, rules, choice.cell);
}

struct explainer *explainer_create(const struct puzzle *puzzle, const struct cells *moves,
                                   const struct cells *marks)
{
    struct explainer *explainer = calloc(1, sizeof(*explainer));
    if (!explainer) {
        return NULL;
    }
    const struct rules *rules = &explainer->rules;
    rules_init(&explainer->rules, puzzle);
    decider_init(&explainer->decider, rules, !puzzle_is_variant(puzzle));
    add_choices(explainer, moves, true);
    add_choices(explainer, marks, false);

    struct player_board *board = &explainer->start;
    candidates_from_puzzle(&board->candidates, rules, puzzle);
    rating_start(&explainer->rating, rules, &board->candidates, DIFFICULTY_HARD);
    for (size_t i = 0; i < puzzle->queens.count; i++) {
        cell_set_add(&board->queens, rules_cell(rules, puzzle->queens.at[i]));
    }
    explainer->stage = rate;
    return explainer;
}

static enum explainer_status go_to(struct explainer *explainer, explainer_stage *stage)
{
    explainer->stage = stage;
    return EXPLAINER_PAUSED;
}

static enum explainer_status conclude(struct explainer *explainer, explainer_stage *next)
{
    explainer->stage = next;
    return EXPLAINER_JUDGED;
}

/* Asks whether these candidates hold a solution. */
static enum explainer_status ask(struct explainer *explainer, const struct candidates *candidates,
                                 explainer_reply *reply)
{
    decider_start(&explainer->decider, candidates);
    explainer->reply = reply;
    return go_to(explainer, decide);
}

static enum explainer_status decide(struct explainer *explainer)
{
    enum find_status status = decider_step(&explainer->decider, &explainer->effort);
    if (status == FIND_FOUND || status == FIND_NONE) {
        return explainer->reply(explainer, status == FIND_FOUND);
    }
    return status == FIND_PAUSED ? EXPLAINER_PAUSED : EXPLAINER_NO_MEMORY;
}

/* Sets up the player's board, and asks whether it can be finished. */
static enum explainer_status ask_about_all_choices(struct explainer *explainer)
{
    struct candidates chosen = explainer->rating.candidates;
    explainer->board = explainer->start;
    for (int i = 0; i < explainer->choice_count; i++) {
        struct player_choice choice = explainer->choices[i];
        make_choice(&chosen, &explainer->rules, choice);
        make_choice(&explainer->board.candidates, &explainer->rules, choice);
        if (choice.is_move) {
            cell_set_add(&explainer->board.queens, choice.cell);
        }
    }
    return ask(explainer, &chosen, note_all_choices);
}

static enum explainer_status rate(struct explainer *explainer)
{
    struct rating *rating = &explainer->rating;
    if (!rating_is_over(rating, &explainer->rules)) {
        rating_step(rating, &explainer->rules);
        return EXPLAINER_PAUSED;
    }
    explainer->explanation.rated = rating_is_solved(rating, &explainer->rules);
    explainer->explanation.difficulty = rating->level;
    if (!explainer->explanation.rated) {
        return ask(explainer, &rating->candidates, note_solution);
    }
    explainer->explanation.solutions = SOLUTIONS_ONE;
    return ask_about_all_choices(explainer);
}

/* Asks for a solution that first differs from the known one in row `question`. */
static enum explainer_status ask_about_row(struct explainer *explainer)
{
    const struct rules *rules = &explainer->rules;
    int queen = explainer->question * rules->n + explainer->solution[explainer->question];
    struct candidates other = explainer->assumed;
    candidates_close(&other, rules, queen);
    candidates_place(&explainer->assumed, rules, queen);
    return ask(explainer, &other, note_second_solution);
}

static enum explainer_status note_solution(struct explainer *explainer, bool has_solution)
{
    if (!has_solution) {
        return conclude(explainer, end);
    }
    witness_columns(&explainer->decider.witness, explainer->solution);
    explainer->assumed = explainer->rating.candidates;
    explainer->question = 0;
    return ask_about_row(explainer);
}

static enum explainer_status note_second_solution(struct explainer *explainer, bool has_solution)
{
    if (!has_solution && ++explainer->question < explainer->rules.n) {
        return ask_about_row(explainer);
    }
    explainer->explanation.solutions = has_solution ? SOLUTIONS_SEVERAL : SOLUTIONS_ONE;
    return ask_about_all_choices(explainer);
}

/* Asks whether choice `question` fits with the earlier ones that were kept. */
static enum explainer_status ask_about_choice(struct explainer *explainer)
{
    struct candidates chosen = explainer->assumed;
    make_choice(&chosen, &explainer->rules, explainer->choices[explainer->question]);
    return ask(explainer, &chosen, note_choice);
}

static bool board_is_full(const struct explainer *explainer)
{
    uint16_t queens[RULES_MAX_CELLS];
    const struct rules *rules = &explainer->rules;
    return cell_set_list(&explainer->board.queens, rules->words, queens) == rules->n;
}

static enum explainer_status note_all_choices(struct explainer *explainer, bool has_solution)
{
    if (has_solution) {
        explainer->explanation.solved = board_is_full(explainer);
        return conclude(explainer, find_step);
    }
    explainer->assumed = explainer->rating.candidates;
    explainer->question = 0;
    return ask_about_choice(explainer);
}

/* A choice is a mistake only if it clashes with kept ones, so none is taken back needlessly. */
static enum explainer_status note_choice(struct explainer *explainer, bool has_solution)
{
    struct player_choice choice = explainer->choices[explainer->question++];
    struct explanation *explanation = &explainer->explanation;
    if (has_solution) {
        make_choice(&explainer->assumed, &explainer->rules, choice);
    } else {
        explanation->mistakes[explanation->mistake_count++] = choice;
    }
    return explainer->question < explainer->choice_count ? ask_about_choice(explainer)
                                                         : conclude(explainer, end);
}

static enum explainer_status take_step(struct explainer *explainer)
{
    step_apply(&explainer->step, &explainer->board, &explainer->rules);
    explainer->stage = find_step;
    explainer->explanation.uses[explainer->step.rule]++;
    if (explainer->hides_steps) {
        return EXPLAINER_PAUSED;
    }
    explainer->explanation.solved = board_is_full(explainer);
    return EXPLAINER_STEP;
}

static enum explainer_status find_step(struct explainer *explainer)
{
    if (board_is_full(explainer)) {
        return go_to(explainer, end);
    }
    if (step_find_easy(&explainer->board, &explainer->rules, &explainer->step) ||
        step_find_confine(&explainer->board, &explainer->rules, &explainer->step)) {
        return take_step(explainer);
    }
    trial_search_start(&explainer->trials);
    return go_to(explainer, find_trial);
}

static enum explainer_status find_trial(struct explainer *explainer)
{
    struct trial_search *trials = &explainer->trials;
    if (trial_search_step(trials, &explainer->board, &explainer->rules, &explainer->effort)) {
        return EXPLAINER_PAUSED;
    }
    if (!trials->found) {
        return go_to(explainer, end);
    }
    explainer->step = trials->best;
    return take_step(explainer);
}

static enum explainer_status end(struct explainer *explainer)
{
    (void)explainer;
    return EXPLAINER_END;
}

enum explainer_status explainer_next(struct explainer *explainer, const struct step **step)
{
    uint64_t pause_at = explainer->effort + EFFORT_PER_STEP;
    enum explainer_status status = EXPLAINER_PAUSED;
    while (status == EXPLAINER_PAUSED && explainer->effort < pause_at) {
        explainer->effort += rules_effort(&explainer->rules);
        status = explainer->stage(explainer);
    }
    *step = &explainer->step;
    return status;
}

/* The steps so far count, unless they started from the player's choices. */
void explainer_count_uses(struct explainer *explainer)
{
    if (explainer->choice_count > 0) {
        explainer->board = explainer->start;
        memset(explainer->explanation.uses, 0, sizeof(explainer->explanation.uses));
    }
    explainer->hides_steps = true;
    explainer->stage = explainer->explanation.rated ? find_step : end;
}

const struct explanation *explainer_explanation(const struct explainer *explainer)
{
    return &explainer->explanation;
}

uint64_t explainer_effort(const struct explainer *explainer)
{
    return explainer->effort;
}

void explainer_destroy(struct explainer *explainer)
{
    if (explainer) {
        decider_finish(&explainer->decider);
    }
    free(explainer);
}
