/* Whole outputs of programs. */
#include "outcome.h"

#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BOTH "1 3 0 2, 2 0 3 1"

struct example {
    const char *text;
    uint32_t n;
    const char *outcome;
};

static const struct example lists[] = {
    /* What the service itself prints */
    {"[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]\n[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]\n", 0, BOTH},
    {"[1,3,0,2]\n[2,0,3,1]\n", 0, BOTH},
    {"1 3 0 2\n2 0 3 1\n", 0, BOTH},
    {"[\"Q\"]\n", 0, "0"},
    {"[0]\n", 0, "0"},
    {"Q\n", 0, "0"},
    {"0\n", 0, "0"},
    {"", 3, ""},
    {"[]\n", 2, ""},

    {"No solution exists.", 3, ""},
    {"Total: 0", 3, ""},
    {"0\n", 2, ""},
    {"[[0],[0]]", 0, "0, 0"},
    {"Q\n\nQ\n", 0, "0, 0"},
    {"[[\"Q.\",\".Q\"]]", 0, "0 1"},
    {"[[0,2,1],[1,0,2],[2,1,0]]", 0, "0 2 1, 1 0 2, 2 1 0"},
    {"0 2 1\n1 0 2\n2 1 0", 0, "0 2 1, 1 0 2, 2 1 0"},

    /* Wrong boards, and as many boards as rows */
    {"[[1,3,0,2],[1,3,0,2],[0,1,2,3]]", 0, "1 3 0 2, 1 3 0 2, 0 1 2 3"},
    {"0 1 2 3\n1 3 0 2", 0, "0 1 2 3, 1 3 0 2"},
    {"[[0,0,0,0]]", 0, "0 0 0 0"},
    {"[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]", 0, "1 3 0 2"},
    {"[[2,4,1,3],[1,1,2,3]]", 0, "1 3 0 2, 0 0 1 2"},
    {"[[1,3,0,2],[1,3,-1,-1]]", 0, "1 3 0 2, 1 3 - -"},
    {".Q..\n....\nQ..Q\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..", 0, "1 - 0+3 2, 2 0 3 1"},
    {"1 3 5 0 2 4\n2 5 1 4 0 3\n3 0 4 1 5 2\n4 2 0 5 3 1", 0,
     "1 3 5 0 2 4, 2 5 1 4 0 3, 3 0 4 1 5 2, 4 2 0 5 3 1"},

    /* Other programs */
    {"queen at 1\nqueen at 3\nqueen at 0\nqueen at 2\n\nqueen at 2\nqueen at 0\nqueen at 3\nqueen "
     "at 1",
     0, BOTH},
    {".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..\n2\n", 0, BOTH},
    {"[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]", 0, BOTH},
    {"[[1 3 0 2]\n [2 0 3 1]]", 0, BOTH},
    {"[2 4 1 3; 3 1 4 2]", 0, BOTH},
    {"[2 4 1 3 ] [3 1 4 2 ] ", 0, BOTH},
    {"[\"1,3,0,2\",\"2,0,3,1\"]", 0, BOTH},
    {"2413\n3142\n2\n", 0, BOTH},
    {"['1302', '2031']", 0, BOTH},
    {"Solution 1: 2413\nSolution 2: 3142", 0, BOTH},
    {"2\n1 3 0 2\n2 0 3 1\n2\n", 0, BOTH},
    {"q = [2, 4, 1, 3];\n----------\nq = [3, 1, 4, 2];\n----------\n==========\n", 0, BOTH},
    {"$ ./queens 4\nn=4, 2 solutions\n1 3 0 2\n2 0 3 1\nChecked 1,234,567 nodes in 0.01s\n", 0,
     BOTH},
    {"[[(0,1),(1,3),(2,0),(3,2)],[(0,2),(1,0),(2,3),(3,1)]]", 0, BOTH},
    {"1\nb4 d3 a2 c1\n2\nc4 a3 d2 b1", 0, BOTH},
    {"[(0, 0)]", 0, "0"},
    {"b4 d3 a2 c1\nc4 a3 d2 b1", 0, BOTH},
    {"[[\"b4\",\"d3\",\"a2\",\"c1\"],[\"c4\",\"a3\",\"d2\",\"b1\"]]", 0, BOTH},
    {"1Q2/3Q/Q3/2Q1 w - - 0 1\n2Q1/Q3/3Q/1Q2 w - - 0 1", 0, BOTH},
    {"[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\n[2, 0, 3, 1]\n..Q.\nQ...\n...Q\n.Q..\n", 0, BOTH},
    {",Q,,\n,,,Q\nQ,,,\n,,Q,\n,,,\n,,Q,\nQ,,,\n,,,Q\n,Q,,\n", 0, BOTH},

    {"| c1 | c2 | c3 | c4 |\n|  2 |  4 |  1 |  3 |\n|  3 |  1 |  4 |  2 |", 0, BOTH},
    {"1 3 0 2\n2 0 3 1\nThe first:\n.Q..\n...Q\nQ...\n..Q.", 0, BOTH},
    {"The 1st solution: 2 4 1 3\nThe 2nd solution: 1 2 3 4", 0, "1 3 0 2, 0 1 2 3"},
    {".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n...", 0, BOTH},
    {"Solution 1: 0", 1, "0"},
    {"Solution95: 1 3 0 2\nSolution96: 2 0 3 1", 0, BOTH},

    /* Line breaks lost to curl -d */
    {".Q.....QQ.....Q...Q.Q......Q.Q..", 0, BOTH},
    {".Q.....QQ.....Q...Q.Q......Q.Q..", 4, BOTH},
    {"0 1 0 00 0 0 11 0 0 00 0 1 00 0 1 01 0 0 00 0 0 10 1 0 0", 0, BOTH},
    {"[1,3,0,2][2,0,3,1]", 0, BOTH},
    {"Solution 1: 1 3 0 2Solution 2: 2 0 3 1Total: 2", 0, BOTH},
    {"Solution 1:. Q . .. . . QQ . . .. . Q .Solution 2:. . Q .Q . . .. . . Q. Q . .", 0, BOTH},

    /* At n=1, a board looks like a number */
    {"Solution 1: [0]", 1, "0"},
    {"Enter N: [0]", 1, "0"},
    {"Enter N: Q", 1, "0"},
    {"Enter N: 1", 1, "0"},
    {"[ [ 0 ] ]\n1", 1, "0"},
    {"1\n[0]", 1, "0"},
    {"(0,)", 1, "0"},
    {"1 way:\n1 \n\nTotal: 1", 1, "0"},
    {"Solution 1:\n\t1\n\n1\tQ", 1, "0"},
    {"Queens: [0]\n+---+\n| Q |\n+---+", 1, "0"},
    {"[0]\n[0]", 1, "0, 0"},
    {"[\"Q\"]\n[\"Q\"]", 1, "0, 0"},
    {"[0]\nTotal: 2", 1, "0; says 2"},

    /* Another size than the given one */
    {"0 4 7 5 2 6 1 3", 4, "Line 1 has a board of size 8, but n is 4."},
    {".Q..\n...Q\nQ...\n..Q.", 8, "Line 1 has a board of size 4, but n is 8."},
    {"(0,0) (1,2) (2,4) (3,1) (4,3)", 4, "Line 1 has a board of size 5, but n is 4."},
    {"1 3 5 0 2\n2 5 1 4 0", 6, "1 3 5 0 2 -, 2 5 1 4 0 -"},
    {"[[0, 2], [2, 0]]", 3, "0 2 -, 2 0 -"},
    {"Solution 1: 1 3\nSolution 2: 3 1", 3, "0 2 -, 2 0 -"},
    {"[(0, 0), (1, 2)]", 3, "0 2 -"},
    {"[2, 4, 6, 1, 3]", 6, "1 3 5 0 2 -"},
    {".Q..\n...Q\nQ...", 4, "1 3 0 -"},
    {"[[], []]", 4, "Line 1 has an empty item in a list., Line 1 has an empty item in a list."},

    /* What stands beside the boards */
    {"[[1,3,0,2],5,[2,0,3,1]]", 0, "1 3 0 2, Line 1 has the item '5', which is no board., 2 0 3 1"},
    {"[[1,3,0,2,true],[2,0,3,1]]", 4, "Line 1 has 'true', which is not a column., 2 0 3 1"},
    {"[[1,3,0,2],[[2,0,3,1]]]", 4, "1 3 0 2, Line 1 has the item '2,0,3,1', which is no board."},
    {"1 3 0 2\n2 0 3 1\nSegmentation fault", 0, BOTH "; crash 3"},
    {"1 3 0 2\n2 0 3 1\nTotal: 3", 0, BOTH "; says 3"},
    {"Solution 1\n1 3 0 2\nSolution 2\n2 0 3 1\nSolution 3\n", 0, BOTH "; says 3"},
    {"1 3 0 2\n2 0 3 1\nalso 0 1 2", 0, BOTH "; stray 3"},
    {"1 3 0 2\n2 0 3 1\nNo solution exists", 0, BOTH "; says 0"},
    {"1 3 0 2\n2 0 3 1\nQQQQ", 0, BOTH "; stray 3"},
    {"1 3 0 2\n2 0 3 1\n3", 0, BOTH "; says 3"},
    {"1 3 0 2\n2 0 3 1\n4", 0, BOTH "; says 4"},
    {"1 3 0 2\n2 0 3 1\ninvalid 0 1 2 3", 0, BOTH "; stray 3"},
    {"1 3 0 2\n1\n2 0 3 1", 0, BOTH "; stray 2"},
    {"1\n1 3 0 2\n2\n2 0 3 1\n3", 0, BOTH "; stray 5"},
    {"1: 1 3 0 2\n7: 2 0 3 1", 0, BOTH "; stray 2"},
    {"0\n1 3 0 2\n1\n2 0 3 1\n2", 0, BOTH},
    {"1 3 0 2\nfoo 2 0 3 1", 0, "1 3 0 2; stray 2"},
    {"1 3 0 2\ncount = 1\n2 0 3 1\ncount = 2", 0, BOTH},
    {"1 3 0 2\n2 0 3 1\n2 solutions, 1 unique solution", 0, BOTH "; says 1"},
    {"[(0,1),(1,3),(2,0),(3,2)]\n[(0,2),(1,0),(2,3),(3,1)]\n[]", 0, BOTH "; stray 3"},
    {".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n0 1 2 3", 0, BOTH "; stray 10"},
    {"1 3 0 2\n.Q..\n...Q\nQ...\n..Q.\n1 3 0 2\n..Q.\nQ...\n...Q\n.Q..", 0, BOTH "; stray 1"},
    {"2 0 3 1\n.Q..\n...Q\nQ...\n..Q.", 0, "1 3 0 2; stray 1"},
    {"('No solution exists for a queen in column:', 4)\n[2, 4, 1, 3]\n[3, 1, 4, 2]", 4, BOTH},
};

static const struct example last_boards[] = {
    {"Start: [0, 0, 0, 0]\nConflicts: 6\n7\nQQ\nFinal: [1, 3, 0, 2]", 0, "1 3 0 2"},
    {"Start: 0 0 0 0\nNo solution, so restart\n.Q..\n...Q\nQ...\n..Q.", 4, "1 3 0 2"},
    {".Q..\n...Q\nQ...\n..Q.\n0 0 0 0", 4, "0 0 0 0"},
    {"0 0 0 0\n1 3 0 2\nb4", 4, "1 - - -"},
    {"IndexError\n0 0 0 0\n1 3 0 2", 4, "1 3 0 2; crash 1"},
};

static const struct example counts[] = {
    {"92", 8, "; says 92"},
    {"2680\n", 11, "; says 2680"},
    {"1", 1, "; says 1"},
    {"0", 3, ""},
    {"8", 8, "; says 8"},
    {"8\n92", 8, "; says 92"},
    {"Enter n: 92", 8, "; says 92"},
    {"Enter n: 8\nAnswer: 92\nTime: 3 ms", 8, "; says 92"},
    {"Solutions for n=8: 92", 8, "; says 92"},
    {"Number of solution for 6 is 4", 6, "; says 4"},
    {"There are 14,200 ways to place 12 queens", 12, "; says 14200"},
    {"8 queens: 92", 8, "; says 92"},
    {"Anzahl: 92", 8, "; says 92"},
    {"1 1\n2 0\n3 0\n4 2", 4, "; says 2"},
    {"1 3 0 2\n2 0 3 1\nTotal: 2", 4, BOTH},
    {"92\nSegmentation fault", 8, "; crash 2; says 92"},
};

static void expect(const struct example *example, enum read_goal goal)
{
    struct outcome outcome = outcome_of(example->text, example->n, goal);
    ck_assert_msg(outcome.read && strcmp(outcome.text, example->outcome) == 0, "%s\ngave %s",
                  example->text, outcome.text);
}

START_TEST(a_list_is_read)
{
    expect(&lists[_i], READ_LIST);
}

START_TEST(only_the_last_board_counts)
{
    expect(&last_boards[_i], READ_LAST);
}

START_TEST(a_count_is_read)
{
    expect(&counts[_i], READ_COUNT);
}

/* The steps before it, in another notation, are more than the survey sees. */
START_TEST(a_last_board_has_its_own_style)
{
    char text[20000];
    size_t length = 0;
    while (length < sizeof(text) - 100) {
        length += sprintf(text + length, "0 0 1 2\n");
    }
    sprintf(text + length, "- X - -\n- - - X\nX - - -\n- - X -");
    expect(&(struct example){text, 4, "1 3 0 2"}, READ_LAST);
}

static const struct example strict[] = {
    {" [[\".Q..\", \"...Q\",\n\"Q...\", \"..Q.\"]]\n", 4, "1 3 0 2"},
    {"[]", 3, ""},
    {"", 3, "; stray 1"},
    {"[[\"Q\"]] [[\"Q\"]]", 1, "0, 0; stray 1"},
    {"[[\"Q \"]]", 1, "0; stray 1"},
    {"[[1,3,0,2]]", 4, "1 3 0 2; stray 1"},
    {"[['.Q..','...Q','Q...','..Q.']]", 4, "1 3 0 2; stray 1"},
    {"[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]", 4, "1 3 0 2; stray 1"},
    {"[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],]", 4, "1 3 0 2; stray 1"},
    {"[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]\nDone", 4, "1 3 0 2; stray 2"},
};

START_TEST(strict_takes_only_what_solve_writes)
{
    struct outcome outcome =
        outcome_with(slice_of(strict[_i].text),
                     (struct read_options){strict[_i].n, -1, .goal = READ_LIST, .strict = true});
    ck_assert_str_eq(outcome.text, strict[_i].outcome);
}

/* There are more boards than the survey sees, and some of their numbers look like boards. */
START_TEST(numbering_is_never_taken_for_boards)
{
    static const char *const boards[] = {"0 2 4 1 3", "02413", "a5 c4 e3 b2 d1",
                                         "10000/00100/00001/01000/00010"};
    char *text;
    size_t length;
    FILE *file = open_memstream(&text, &length);
    ck_assert_ptr_nonnull(file);
    for (int i = 1; i <= 1200; i++) {
        fprintf(file, "%s%d\n%s\n", _i % 2 ? "Solution " : "", i, boards[_i / 2]);
    }
    fclose(file);
    struct outcome outcome = outcome_of(text, 0, READ_LIST);
    ck_assert_msg(outcome.boards == 1200 && outcome.n == 5 && outcome.objections == 0, "%.200s",
                  outcome.text);
    ck_assert_uint_eq(outcome.skipped_lines, 1200);
    free(text);
}

START_TEST(the_first_objections_are_listed_and_all_counted)
{
    char text[2048] = "1 3 0 2\n";
    for (size_t i = 0, length = strlen(text); i < 250; i++) {
        length += sprintf(text + length, "Killed\n");
    }
    struct outcome outcome =
        outcome_with(slice_of(text), (struct read_options){.goal = READ_LIST, .lines_before = 10});
    ck_assert_uint_eq(outcome.objections, 250);
    ck_assert_str_eq(strrchr(outcome.text, ';'), "; crash 111");
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_list_is_read, 0, LENGTH(lists));
    tcase_add_loop_test(tests, only_the_last_board_counts, 0, LENGTH(last_boards));
    tcase_add_test(tests, a_last_board_has_its_own_style);
    tcase_add_loop_test(tests, a_count_is_read, 0, LENGTH(counts));
    tcase_add_loop_test(tests, strict_takes_only_what_solve_writes, 0, LENGTH(strict));
    tcase_add_loop_test(tests, numbering_is_never_taken_for_boards, 0, 8);
    tcase_add_test(tests, the_first_objections_are_listed_and_all_counted);
}
