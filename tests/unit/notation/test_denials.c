/* A text without a board passes for n=3 only if it has a denial or a prompt, and no objection. */
#include "outcome.h"

#include "support/test.h"

#include <string.h>

static const char *const denials[] = {
    "Solution doesn't exist",
    "Enter N (4-12): No solution exists",
    "Enter the number of queens:\n3\nThere are no solutions for n = 3.",
    "There is no solution for a 3x3 board",
    "NO SOLUTION!!!",
    "Sorry, no valid arrangement exists.\n\nProcess finished with exit code 0",
    "Could not find a solution",
    "Not possible",
    "Found 0 solutions in 0 ms",
    "Total number of solutions = 0\nTime: 0.001 s",
    "Solutions for n=3: 0",
    "3-queens has 0 solutions",
    "Output: []",
    "None",
    "-1",
    "=====UNSATISFIABLE=====",
    "Status: Infeasible",
    "?- queens(3, Qs).\nfalse.",
    "Keine Lösung",
    "Size? ",
    "Enter the number of queens (at least 4 for solutions):",
    "Enter N: Solution does not exist",
    "Enter board size: 0\n0",
    "Total no of boards: 0",
    "No state possible!",
    "Solving for 3-Queens:",
};

static const char *const others[] = {
    "bash: ./a.out: No such file or directory",
    "Traceback (most recent call last):\n  File \"q.py\", line 3\n    [1, 3, 0, 2],\nNameError",
    "q.c:4:9: warning: unused variable\n    4 | int q[4] = {1, 3, 0, 2};",
    "FAIL: test_four\nwant [1 3 0 2], got []",
    "==1302== Invalid read of size 4",
    "Wrong Answer\n0 / 9 testcases passed",
    "Found 5 solutions in 0 ms",
    "no solution for 1302",
    "Not a solution: 1 3 0 2",
    "See pages 1, 3, 0, 2 of the notes",
    "Student ID: 2413",
    "solutions.txt not found",
    "Solution file not found",
    "sh: 1: solution: not found",
    "No solution found after 1000 iterations",
    "Timeout: no solution",
    "-1 solutions",
    "No solution for n=2",
    "No solution\nSegmentation fault",
    "No solution\nTotal solutions: 2",
    "count = 0\ncount = 1",
    "[]\nError: out of range",
    "Board size: 0",
    "Total time: 0",
    "undefined",
    "NaN",
    "Enter N: 5",
    "Size? QQQ",
};

static bool is_empty_list(const char *text, bool ended_well)
{
    struct outcome outcome = outcome_with(
        slice_of(text), (struct read_options){3, -1, .goal = READ_LIST, .ended_well = ended_well});
    return outcome.read && !outcome.text[0];
}

START_TEST(a_denial_is_an_empty_list)
{
    ck_assert_msg(is_empty_list(denials[_i], false), "%s", denials[_i]);
}

START_TEST(anything_else_is_not)
{
    ck_assert_msg(!is_empty_list(others[_i], false), "%s", others[_i]);
}

START_TEST(a_program_that_ended_well_needs_no_denial)
{
    ck_assert(!is_empty_list("N-Queens solver", false));
    ck_assert(is_empty_list("N-Queens solver", true));
    ck_assert(!is_empty_list("N-Queens solver\nKilled", true));
    ck_assert(!is_empty_list("N-Queens solver\nTotal: 2", true));
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_denial_is_an_empty_list, 0, LENGTH(denials));
    tcase_add_loop_test(tests, anything_else_is_not, 0, LENGTH(others));
    tcase_add_test(tests, a_program_that_ended_well_needs_no_denial);
}
