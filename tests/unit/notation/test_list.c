/* Whole outputs of programs. */
#include "outcome.h"

#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BOTH "1 3 0 2, 2 0 3 1"

static const struct {
    const char *text;
    uint32_t n;
    uint32_t size;
    const char *boards;
} lists[] = {
    /* What the service itself prints */
    {"{\"n\":4,\"solutions\":[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],"
     "[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]],\"count\":2,\"next\":null}",
     0, 4, BOTH},
    {"{\"n\":4,\"solutions\":[[1,3,0,2]],\"count\":1,\"next\":\"/solve?n=4&after=1,3,0,2\"}", 0, 4,
     "1 3 0 2"},
    {"[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]\n[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]\n", 0, 4, BOTH},
    {"[1,3,0,2]\n[2,0,3,1]\n", 0, 4, BOTH},
    {"1 3 0 2\n2 0 3 1\n", 0, 4, BOTH},
    {"{\"n\":1,\"solutions\":[[\"Q\"]],\"count\":1,\"next\":null}", 0, 1, "0"},
    {"{\"n\":1,\"solutions\":[[0]],\"count\":1,\"next\":null}", 0, 1, "0"},
    {"[\"Q\"]\n", 0, 1, "0"},
    {"[0]\n", 0, 1, "0"},
    {"Q\n", 0, 1, "0"},
    {"0\n", 0, 1, "0"},
    {"{\"n\":2,\"solutions\":[],\"count\":0,\"next\":null}", 0, 2, ""},
    {"", 3, 3, ""},
    {"[]\n", 2, 2, ""},

    {"No solution exists.", 3, 3, ""},
    {"Total: 0", 3, 3, ""},
    {"0\n", 2, 2, ""},
    {"[[0],[0]]", 0, 1, "0, 0"},
    {"Q\n\nQ\n", 0, 1, "0, 0"},
    {"[[0,1],[1,0]]", 0, 2, "0 1, 1 0"},
    {"[[\"Q.\",\".Q\"]]", 0, 2, "0 1"},
    {"[[0,2,1],[1,0,2],[2,1,0]]", 0, 3, "0 2 1, 1 0 2, 2 1 0"},
    {"0 2 1\n1 0 2\n2 1 0", 0, 3, "0 2 1, 1 0 2, 2 1 0"},

    /* Wrong boards, and as many boards as rows */
    {"[[1,3,0,2],[1,3,0,2],[0,1,2,3]]", 0, 4, "1 3 0 2, 1 3 0 2, 0 1 2 3"},
    {"0 1 2 3\n1 3 0 2", 0, 4, "0 1 2 3, 1 3 0 2"},
    {"[[0,0,0,0]]", 0, 4, "0 0 0 0"},
    {"[[0,0,0,0],[0,1,0,1],[1,1,1,1],[1,3,0,2]]", 0, 4, "0 0 0 0, 0 1 0 1, 1 1 1 1, 1 3 0 2"},
    {"[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]", 0, 4, "1 3 0 2"},
    {"[[2,4,1,3],[1,1,2,3]]", 0, 4, "1 3 0 2, 0 0 1 2"},
    {"[[1,3,0,2],[1,3,-1,-1]]", 0, 4, "1 3 0 2, 1 3 - -"},
    {".Q..\n....\nQ..Q\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..", 0, 4, "1 - 0+3 2, 2 0 3 1"},
    {"1 3 5 0 2 4\n2 5 1 4 0 3\n3 0 4 1 5 2\n4 2 0 5 3 1", 0, 6,
     "1 3 5 0 2 4, 2 5 1 4 0 3, 3 0 4 1 5 2, 4 2 0 5 3 1"},

    /* Other programs */
    {".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..\n2\n", 0, 4, BOTH},
    {"[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]", 0, 4, BOTH},
    {"[[1 3 0 2]\n [2 0 3 1]]", 0, 4, BOTH},
    {"[2 4 1 3; 3 1 4 2]", 0, 4, BOTH},
    {"[2 4 1 3 ] [3 1 4 2 ] ", 0, 4, BOTH},
    {"[\"1,3,0,2\",\"2,0,3,1\"]", 0, 4, BOTH},
    {"2413\n3142\n2\n", 0, 4, BOTH},
    {"['1302', '2031']", 0, 4, BOTH},
    {"Solution 1: 2413\nSolution 2: 3142", 0, 4, BOTH},
    {"2\n1 3 0 2\n2 0 3 1\n2\n", 0, 4, BOTH},
    {"   0  1  2  3\n0  1  3  0  2\n1  2  0  3  1", 0, 4, BOTH},
    {"id,q1,q2,q3,q4\n1,2,4,1,3\n2,3,1,4,2", 0, 4, BOTH},
    {"Solution 1 - 1 3 0 2\nSolution 2 - 2 0 3 1", 0, 4, BOTH},
    {"[[1]]\n[1] 2 4 1 3\n\n[[2]]\n[1] 3 1 4 2\n", 0, 4, BOTH},
    {"q = [2, 4, 1, 3];\n----------\nq = [3, 1, 4, 2];\n----------\n==========\n", 0, 4, BOTH},
    {"$ ./queens 4\nn=4, 2 solutions\n1 3 0 2\n2 0 3 1\nChecked 1,234,567 nodes in 0.01s\n", 0, 4,
     BOTH},
    {"[[(0,1),(1,3),(2,0),(3,2)],[(0,2),(1,0),(2,3),(3,1)]]", 0, 4, BOTH},
    {"1: 1302\n2: 2031", 0, 4, BOTH},
    {"1\nb4 d3 a2 c1\n2\nc4 a3 d2 b1", 0, 4, BOTH},
    {"[(0, 0)]", 0, 1, "0"},
    {"b4 d3 a2 c1\nc4 a3 d2 b1", 0, 4, BOTH},
    {"[[\"b4\",\"d3\",\"a2\",\"c1\"],[\"c4\",\"a3\",\"d2\",\"b1\"]]", 0, 4, BOTH},
    {"1Q2/3Q/Q3/2Q1 w - - 0 1\n2Q1/Q3/3Q/1Q2 w - - 0 1", 0, 4, BOTH},
    {"[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\n[2, 0, 3, 1]\n..Q.\nQ...\n...Q\n.Q..\n", 0, 4, BOTH},
    {",Q,,\n,,,Q\nQ,,,\n,,Q,\n,,,\n,,Q,\nQ,,,\n,,,Q\n,Q,,\n", 0, 4, BOTH},

    {"| c1 | c2 | c3 | c4 |\n|  2 |  4 |  1 |  3 |\n|  3 |  1 |  4 |  2 |", 0, 4, BOTH},
    {"q1,q2,q3,q4,valid\n2,4,1,3,TRUE\n3,1,4,2,TRUE", 0, 4, BOTH},
    {"SOLN COLUMN\n #   1 2 3 4\n\n 1   2 4 1 3\n 2   3 1 4 2", 0, 4, BOTH},
    {"1 3 0 2\n2 0 3 1\nThe first:\n.Q..\n...Q\nQ...\n..Q.", 0, 4, BOTH},
    {"The 1st solution: 2 4 1 3\nThe 2nd solution: 1 2 3 4", 0, 4, "1 3 0 2, 0 1 2 3"},
    {".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n...", 0, 4, BOTH},
    {"Solution 1: 0", 1, 1, "0"},
    {"Solution95: 1 3 0 2\nSolution96: 2 0 3 1", 0, 4, BOTH},
    {"[1,1023] =\n1 3 0 2\n[1,1024] =\n2 0 3 1", 0, 4, BOTH},
    {"Answer: 1023\n0 2 4 1 3\nAnswer: 1024\n0 3 1 4 2", 0, 5, "0 2 4 1 3, 0 3 1 4 2"},

    /* Side by side */
    {".Q..  ..Q.\n...Q  Q...\nQ...  ...Q\n..Q.  .Q..", 0, 4, BOTH},
    {"| |Q| | |  | | |Q| |\n| | | |Q|  |Q| | | |\n|Q| | | |  | | | |Q|\n| | |Q| |  | |Q| | |", 0, 4,
     BOTH},
    {".Q..  ..Q.\n...Q  Q...\nQ...  ...Q\n..Q.  .Q..\n\nQ...\nQ...\n....\n...Q", 0, 4,
     BOTH ", 0 0 - 3"},
    {".Q.. ..Q. Q...\n...Q Q... ....\nQ... ...Q Q...\n..Q. .Q.. ..QQ", 0, 4, BOTH ", 0 - 0 2+3"},

    /* Line breaks lost to curl -d */
    {".Q.....QQ.....Q...Q.Q......Q.Q..", 0, 4, BOTH},
    {".Q.....QQ.....Q...Q.Q......Q.Q..", 4, 4, BOTH},
    {"0 1 0 00 0 0 11 0 0 00 0 1 00 0 1 01 0 0 00 0 0 10 1 0 0", 0, 4, BOTH},
    {"[1,3,0,2][2,0,3,1]", 0, 4, BOTH},
    {"Solution 1: 1 3 0 2Solution 2: 2 0 3 1Total: 2", 0, 4, BOTH},
    {"Solution 1:. Q . .. . . QQ . . .. . Q .Solution 2:. . Q .Q . . .. . . Q. Q . .", 0, 4, BOTH},
};

START_TEST(a_list_is_read)
{
    const char *text = lists[_i].text;
    struct outcome outcome = outcome_of_list(text, strlen(text), lists[_i].n, -1);
    ck_assert_msg(outcome.read && strcmp(outcome.boards, lists[_i].boards) == 0, "%s\ngave %s",
                  text, outcome.boards);
    ck_assert_uint_eq(outcome.n, lists[_i].size);
}

static bool count_board(const struct board *board, void *boards)
{
    *(uint32_t *)boards += board->queens.count == board->n && board->queens.at[1].col == 2;
    return true;
}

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
    uint32_t count = 0;
    struct read_result result;
    struct read_error error;
    ck_assert_msg(read_all((struct slice){text, length},
                           (struct read_options){.base = -1, .max_n = 12}, count_board, &count,
                           &result, &error),
                  "%s", error.detail);
    ck_assert(count == 1200 && result.board.n == 5);
    free(text);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_list_is_read, 0, LENGTH(lists));
    tcase_add_loop_test(tests, numbering_is_never_taken_for_boards, 0, 8);
}
