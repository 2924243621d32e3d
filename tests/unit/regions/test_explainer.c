#include "checker.h"
#include "reference.h"
#include "support/test.h"

#include <stdlib.h>

static int hardest_rule(const struct checked_explanation *checked)
{
    return checked->steps[STEP_TRIAL]     ? DIFFICULTY_HARD
           : checked->steps[STEP_CONFINE] ? DIFFICULTY_MEDIUM
                                          : DIFFICULTY_EASY;
}

START_TEST(random_puzzles_are_judged_and_explained_rightly)
{
    struct random random = {1};
    int steps[STEP_TRIAL + 1] = {0};
    for (int i = 0; i < 800; i++) {
        struct puzzle puzzle = reference_random_puzzle(&random, 1 + (uint32_t)i % 8);
        struct solutions right = reference_solve(&puzzle);
        struct checked_explanation checked = checker_explain(&puzzle, NULL, NULL);
        ck_assert_uint_eq(checked.explanation.solutions, right.count < 2 ? right.count : 2);
        ck_assert_int_eq(checked.explanation.rated, checked.explanation.solved);
        if (checked.explanation.solved) {
            ck_assert_uint_eq(right.count, 1);
            ck_assert_mem_eq(checked.columns, right.columns, puzzle.n);
            ck_assert_int_eq(checked.explanation.difficulty, hardest_rule(&checked));
            ck_assert_mem_eq(checked.explanation.uses, checked.steps, sizeof(checked.steps));
        }
        for (int rule = 0; rule <= STEP_TRIAL; rule++) {
            steps[rule] += checked.steps[rule];
        }
        free(right.columns);
        puzzle_finish(&puzzle);
    }
    for (int rule = 0; rule <= STEP_TRIAL; rule++) {
        ck_assert_int_gt(steps[rule], 20);
    }
}

/* Does a solution agree with every move and mark but those taken back? */
static bool can_go_on(struct solutions all, uint32_t n, const struct cells choices[2],
                      const struct cell_set taken_back[2])
{
    for (size_t board = 0; board < all.count; board++) {
        bool agrees = true;
        for (int are_marks = 0; are_marks < 2; are_marks++) {
            for (size_t i = 0; i < choices[are_marks].count; i++) {
                struct cell cell = choices[are_marks].at[i];
                agrees &= cell_set_has(&taken_back[are_marks], (int)(cell.row * n + cell.col)) ||
                          (all.columns[board * n + cell.row] == cell.col) != are_marks;
            }
        }
        if (agrees) {
            return true;
        }
    }
    return false;
}

/* Returns how many mistakes there were. */
static int check_mistakes(const struct puzzle *puzzle, struct solutions all,
                          const struct cells choices[2])
{
    struct checked_explanation checked = checker_explain(puzzle, &choices[0], &choices[1]);
    struct cell_set wrong[2] = {0};
    for (int i = 0; i < checked.explanation.mistake_count; i++) {
        struct player_choice mistake = checked.explanation.mistakes[i];
        cell_set_add(&wrong[!mistake.is_move], mistake.cell);
    }
    ck_assert(can_go_on(all, puzzle->n, choices, wrong));
    int mistakes = 0;
    for (int i = 0; i < 2 * RULES_MAX_CELLS; i++) {
        if (cell_set_has(&wrong[i % 2], i / 2)) {
            cell_set_remove(&wrong[i % 2], i / 2);
            ck_assert(!can_go_on(all, puzzle->n, choices, wrong));
            cell_set_add(&wrong[i % 2], i / 2);
            mistakes++;
        }
    }
    for (int rule = 0; mistakes > 0 && rule <= STEP_TRIAL; rule++) {
        ck_assert_int_eq(checked.steps[rule], 0);
    }
    ck_assert_uint_eq(checked.explanation.solutions, all.count < 2 ? all.count : 2);
    return mistakes;
}

START_TEST(mistakes_mend_the_board_and_none_is_needless)
{
    struct random random = {2};
    int with_mistakes = 0;
    int without = 0;
    for (int i = 0; i < 600; i++) {
        uint32_t n = 5 + (uint32_t)i % 4;
        struct puzzle puzzle = reference_random_puzzle(&random, n);
        struct solutions all = reference_solve(&puzzle);
        struct cells choices[2] = {0};
        for (int are_marks = 0; are_marks < 2; are_marks++) {
            for (uint32_t left = random_below(&random, are_marks ? 3 * n : 4); left > 0; left--) {
                struct cell cell = {random_below(&random, n), random_below(&random, n)};
                ck_assert(cells_add(&choices[are_marks], cell));
            }
            ck_assert(cells_sort(&choices[are_marks]));
        }
        if (all.count > 0) {
            ++*(check_mistakes(&puzzle, all, choices) ? &with_mistakes : &without);
        }
        cells_finish(&choices[0]);
        cells_finish(&choices[1]);
        free(all.columns);
        puzzle_finish(&puzzle);
    }
    ck_assert_int_gt(with_mistakes, 50);
    ck_assert_int_gt(without, 50);
}

static struct explanation judge(const struct puzzle *puzzle, const struct cells *moves)
{
    struct explainer *explainer = explainer_create(puzzle, moves, &(struct cells){0});
    ck_assert_ptr_nonnull(explainer);
    const struct step *step;
    while (explainer_next(explainer, &step) != EXPLAINER_JUDGED) {
        ck_assert_uint_lt(explainer_effort(explainer), EFFORT_PER_SECOND);
    }
    struct explanation explanation = *explainer_explanation(explainer);
    explainer_destroy(explainer);
    return explanation;
}

/* Plays on random safe cells until none is left. Returns the cell that killed the game, or -1. */
static int play_at_random(const struct puzzle *puzzle, struct solutions all, struct random *random,
                          struct cells *moves)
{
    uint32_t n = puzzle->n;
    int killer = -1;
    for (int tries = 0; tries < 300; tries++) {
        struct cell cell = {random_below(random, n), random_below(random, n)};
        bool is_safe = true;
        for (size_t i = 0; i < moves->count; i++) {
            is_safe &= !reference_attacks(puzzle, moves->at[i], cell);
        }
        if (!is_safe) {
            continue;
        }
        ck_assert(cells_add(moves, cell));
        if (killer < 0 && !can_go_on(all, n, (struct cells[2]){*moves}, (struct cell_set[2]){0})) {
            killer = (int)(cell.row * n + cell.col);
        }
    }
    return killer;
}

START_TEST(the_first_mistake_is_the_move_that_killed_the_game)
{
    struct random random = {3};
    struct puzzle puzzle = {.n = 8};
    struct solutions all = oracle_solve(&puzzle);
    int lost = 0;
    for (int game = 0; game < 280; game++) {
        struct cells moves = {0};
        int killer = play_at_random(&puzzle, all, &random, &moves);
        struct explanation explanation = judge(&puzzle, &moves);
        ck_assert_int_eq(explanation.mistake_count ? explanation.mistakes[0].cell : -1, killer);
        lost += killer >= 0;
        cells_finish(&moves);
    }
    ck_assert_int_gt(lost, 200);
    free(all.columns);
}

/* With a 16×16 corner closed, the 32 queens must share 31 diagonals. */
START_TEST(a_board_that_is_short_of_diagonals_is_judged)
{
    uint32_t side = _i ? 16 : 14;
    struct puzzle puzzle = {.n = 32};
    for (uint32_t cell = 0; cell < side * side; cell++) {
        ck_assert(cells_add(&puzzle.blocked, (struct cell){cell / side, cell % side}));
    }
    struct cells none = {0};
    ck_assert_int_eq(judge(&puzzle, &none).solutions, _i ? SOLUTIONS_NONE : SOLUTIONS_SEVERAL);
    puzzle_finish(&puzzle);
}

START_TEST(the_largest_board_is_explained)
{
    struct puzzle puzzle = {.n = 32, .diagonals = DIAGONALS_TOUCHING};
    struct cells moves = {0};
    for (uint32_t row = 0; row < 31; row++) {
        ck_assert(cells_add(&moves, (struct cell){row, row * 3 % 32}));
    }
    struct checked_explanation checked = checker_explain(&puzzle, &moves, NULL);
    ck_assert_int_eq(checked.explanation.solutions, SOLUTIONS_SEVERAL);
    ck_assert(checked.explanation.solved && !checked.explanation.rated);
    ck_assert_int_eq(checked.columns[31], 29);
    cells_finish(&moves);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, random_puzzles_are_judged_and_explained_rightly);
    tcase_add_test(tests, mistakes_mend_the_board_and_none_is_needless);
    tcase_add_test(tests, the_first_mistake_is_the_move_that_killed_the_game);
    tcase_add_loop_test(tests, a_board_that_is_short_of_diagonals_is_judged, 0, 2);
    tcase_add_test(tests, the_largest_board_is_explained);
}
