/* What is unclear is refused, with its line and its cause. */
#include "outcome.h"

#include "support/test.h"

#include <stdlib.h>
#include <string.h>

struct refusal {
    const char *text;
    uint32_t n;
    const char *cause;
};

static const struct refusal boards[] = {
    {"", 0, "empty"},
    {" \r\n", 4, "empty"},
    {"[]", 0, "empty list"},
    {"hello, world", 0, "Line 1 starts 'hello, world', and no board"},
    {"<script>alert(1)</script>", 0, "no board"},
    {"1,3,\a0,2", 0, "control character 0x07"},
    {"\n[1,3,0,2", 0, "Line 2 opens a bracket"},
    {"1,3,0,2]", 0, "closes no bracket"},
    {"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", 0, "more than 32 deep"},

    {".Q..\n...Q\nQ..\n..Q.", 0, "Line 3 has a row of 3 cells"},
    {".Q...\n..Q\nQ...\n..Q.", 0, "Line 1 has a row of 5 cells"},
    {"[\".Q...\",\"..Q\",\"Q...\",\"..Q.\"]", 0, "a row of 5 cells"},
    {"[\".Q.....\",\"Q\",\"Q...\",\"..Q.\"]", 0, "a row of 7 cells"},
    {".Q... ..Q Q... ..Q.", 0, "Line 1"},
    {"| |Q| | |\n| | |Q|\n|Q| | | |\n| | |Q| |", 0, "Line 2 has a row of 3 cells"},
    {"|.|Q|.|.|\n|.|.|.|Q|\n|Q|.|.|.|.|\n|.|.|Q|.|", 0, "Line 3 has a row of 5 cells"},
    {"[[0,1,0,0],[0,0,1],[1,0,0,0],[0,0,1,0]]", 0, "a row of 3 cells"},
    {"[0 1 0 0; 0 0 1; 1 0 0 0 0; 0 0 1 0]", 0, "a row of 3 cells"},
    {",Q,,\n,,Q\nQ,,,\n,,Q,", 0, "Line 2 has a row of 3 cells"},
    {".Q..\n...Q\nQ...", 0, "3 rows of 4 cells"},
    {".Q..\n...Q\nQ...\n..Q.\n....", 0, "5 rows of 4 cells"},
    {".Q.....QQ.....Q", 0, "15 cells"},
    {".Q.....QQ.....Q.--------------------", 0, "36 cells in one row"},
    {".Q..\n..ZQ\nQ...\n..Q.", 0, "3 rows of 4 cells"},
    {". Q . .\n. . ? Q\nQ . . .\n. . Q .", 0, "Line 2 has '. . ? Q'"},
    {"0 1 0 0\n0 0 0 1\n1 0 0 0\n0 2 1 0", 0, "Line 4 has '0 2 1 0'"},
    {"Q Q Q Q", 0, "a dot for each empty"},
    {",Q,,,,,QQ,,,,,Q,", 0, "Line 1"},
    {".X..\n...*\nX...\n..*.", 0, "Write Q for a queen"},
    {".o..\n....\n....\n..o.", 0, "no board"},
    {".Q..\n...1\nQ...\n..Q.", 0, "Write Q for a queen"},
    {".Q..\n...Q\nQ...\n..Q.", 5, "size 4, but n is 5"},
    {".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..", 0, "Line 6 starts a second board"},

    {"1,3,0,4", 0, "has 4, which is off the board"},
    {"2,4,-1,-1", 0, "has 4"},
    {"1,3,0,-2", 0, "has -2"},
    {"1,3,0.5,2", 0, "has 0.5"},
    {"1,3,0,99999999999999999999", 0, "has 99999999999999999999"},
    {"1,3,0,2", 8, "size 4, but n is 8"},
    {"0,2,1,abc", 0, "'abc'"},
    {"1 3 z 2", 4, "Line 1"},
    {"[\"abc\",1,0,2]", 0, "'abc'"},
    {",4,7,5,2,6,1,3", 0, "starts with a blank"},
    {"n/a,4,7,5,2,6,1,3", 0, "not a column"},
    {"1,,0,2", 0, "blank"},
    {"1,3,x,2", 0, "Line 1"},
    {"[0 4 7 ... 6 1 3]", 0, "not a column"},
    {"1 3 0 2; 2 0 3", 0, "second board"},
    {"1392", 4, "has 9"},
    {"02579481360", 0, "no board"},
    {"1 3 0 2\n2 0 3 1", 0, "Line 2 starts a second board"},

    {"[[0,1],[1,3]]", 0, "does not show its size"},
    {"c5", 0, "does not show its size"},
    {"[[0,1],[1,4]]", 4, "has 4, which is off the board"},
    {"[[0,1],[1],[2,0]]", 4, "the item '[1]'"},
    {"[[0,1],[1,3,2],[2,0]]", 4, "Line 1"},
    {"b4 e3", 4, "has e3, which is off the board"},
    {"b4 a0", 4, "has a0, which is off the board"},
    {"b4 d3 zz c1", 4, "no board"},
    {"c5", 27, "up to n=26"},
    {"[[[0,1],[1,3]],[[0,2],[1,0]]]", 4, "second board"},
    {"(0,1)\nBoard: (0,0) (1,3) (2,0) (3,2)", 4, "second board"},
    {"(0,1)\nBoard: (0,0) (1,3) (2,0) (3,2)", 0, "does not show its size"},
    {"1Q2/3Q/Q4/2Q1", 0, "rank 3 from the top has 5 cells"},
    {"1Q2/3K/Q3/2Q1", 0, "piece 'K'"},
    {"((1 . 2) (2 . 4) (3 . 1) (4 . 3))", 0, "not a column"},
    {"[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]", 0, "no board"},
    {"q[0] = 1\nq[1] = 3\nq[2] = 0\nq[3] = 2", 0, "no board"},
    {"1-3-0-2", 0, "has '-', which is not a column"},
    {"[1/2, 2/4, 3/1, 4/3]", 0, "which is no board"},
    {"b4 d3 7 c1", 4, "not a chess square"},
    {"[1,3,0,2)", 0, "has a ) that closes no bracket"},
    {"[[0,1],[1,3],[1,3]]", 4, "two queens on one cell"},
    {"1 .Q..\n2 ...Q\n3 Q...\n7 ..Q.", 0, "Line 4 has '7 ..Q.', whose label"},
    {"See pages 1, 3, 0, 2 of the notes", 0, "no board"},
};

static const struct refusal lists[] = {
    {"", 0, "empty list"},
    {"Segmentation fault", 4, "Line 1 has 'Segmentation fault', which reports a failure"},
    {"Found 5 solutions", 4, "no board"},
    {"[[1,3,0,2),(2,0,3,1]]", 4, "closes no bracket"},
    {"[[], []]", 0, "empty item"},
    {"a\na\na\na", 0, "4 rows of 1 cell"},
    {"1 3 0 22 0 3 1", 0, "has 22"},
    {".Q..  ..Q.\n...Q  Q...\nQ...  ...Q\n..Q.  .Q..", 0, "4 rows of 8 cells"},
};

/* Among well-formed boards, a malformed one is only a wrong board. */
static const struct {
    const char *text;
    const char *boards;
} malformed[] = {
    {"1 3 0 2\n2 0 3 7", "1 3 0 2, Line 2 has 7, which is off the board"},
    {"1 3 0 2\n0 1 2 4", "1 3 0 2, Line 2 has 4, which is off the board"},
    {"2 4 1 3\n3 1 4 2\n0 1 4 2", "1 3 0 2, 2 0 3 1, Line 3 has 0, which is off the board"},
    {"1 3 0 2\n2 O 3 1", "1 3 0 2, Line 2 has 'O'"},
    {"1 3 0 2\n2 0 z 1", "1 3 0 2, Line 2 has 'z'"},
    {"[1, 3, 0, 2]\n[2, 0,x3, 1]", "1 3 0 2, Line 2 has 'x3'"},
    {"1 3 0 2\n2 0?3 1", "1 3 0 2, Line 2 has '?'"},
    {"12:00:01 1 3 0 2\n12:00:02 2 0 3 7\n12:00:03 2 0 3 1", "Line 2 has 7"},
    {"[[1,3,0,2],\nnull]", "1 3 0 2, Line 2 has the item 'null'"},
    {"[[1,3,0,2],[0],[2,0,3,1]]", "1 3 0 2, Line 1 has the item"},
    {"[array([2]), array([1,3,0,2]), array([2,0,3,1])]", "Line 1 has the item"},
    {"Solution 1: [1,3,0,2]\nSolution 2: [0]", "1 3 0 2, Line 2 has a board of size 1"},
    {"Solution 1: [1,3,0,2]\nSolution 2: []", "1 3 0 2, Line 2 has an empty item"},
    {"List(List(1,3,0,2), List(0), List(2,0,3,1))", "1 3 0 2, Line 1 has a board of size 1"},
    {"[{\"q\":[1,3,0,2]},{\"q\":[2]}]", "1 3 0 2, Line 1 has a board of size 1"},
    {"[[1,3,0,2],[<4 empty items>]]", "1 3 0 2, Line 1 has the item '[<4 empty items>]'"},
    {"[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"abc\"]]", "1 3 0 2, Line 1 has the item"},
    {".Q..\n...Q\nQ...\n..Q.\n\n....\n....\n", "1 3 0 2, Line 6 starts 2 rows"},
    {"[[0],[1,3,0,2],[2,0,3,1]]", "Line 1 has the item"},
    {"[[1,3,0,2],[2,0,3,1],[]]", "1 3 0 2, 2 0 3 1, Line 1 has an empty item"},
    {"Solution 1: 1 3 0 2\nSolution 2: 2 0", "1 3 0 2, Line 2 has a board of size 2"},
    {"[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[0]]", "Line 1 has the item '[0]'"},
    {"[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"Q\"]]", "1 3 0 2, Line 1 has a board of size 1"},
    {"[[(0,1),(1,3),(2,0),(3,2)],[(0,0)]]", "1 3 0 2, 0 - - -"},
    {"[[(0,1),(1,3),(2,0),(3,2)],[0]]", "Line 1 has"},
    {".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ..\n...Q\n.Q..", "1 3 0 2, Line 7 has a row of 3 cells"},
    {".Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q\n.Q..",
     "Line 1 starts 3 rows of 4 cells, but a board has as many rows as columns., 2 0 3 1"},
    {".Q..\n...Q\nQ...\n..Q.\n\n..Q.", "1 3 0 2, Line 6 has 4 cells in one row"},
    {"0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n0 0 1 0\n1 0 0 0", "1 3 0 2, Line 6 starts 2 rows"},
};

START_TEST(a_malformed_board_is_named)
{
    const char *text = malformed[_i].text;
    struct outcome outcome = outcome_of(text, 0, READ_LIST);
    ck_assert_msg(outcome.read && outcome.n == 4 && strstr(outcome.text, malformed[_i].boards),
                  "%s\ngave %s", text, outcome.text);
}

static void expect_refusal(const struct refusal *refusal, enum read_goal goal)
{
    struct outcome outcome = outcome_of(refusal->text, refusal->n, goal);
    ck_assert_msg(!outcome.read && strstr(outcome.text, refusal->cause), "%s\ngave %s",
                  refusal->text, outcome.text);
    ck_assert_int_eq(outcome.error.fault, READ_INVALID);
    ck_assert_msg(strchr(".?", outcome.text[strlen(outcome.text) - 1]), "cut short: %s",
                  outcome.text);
}

START_TEST(a_board_is_refused)
{
    expect_refusal(&boards[_i], READ_BOARD);
}

START_TEST(a_list_is_refused)
{
    expect_refusal(&lists[_i], READ_LIST);
}

START_TEST(advice_is_data)
{
    ck_assert_int_eq(outcome_of("c5", 0, READ_BOARD).error.advice, ADVICE_GIVE_N);
    ck_assert_int_eq(outcome_of("[]", 0, READ_LIST).error.advice, ADVICE_GIVE_N);
    ck_assert_int_eq(outcome_of("1,3,0,2", 8, READ_BOARD).error.advice, ADVICE_CHECK_N);
    ck_assert_int_eq(outcome_of("2,4,-1,-1", 0, READ_BOARD).error.advice, ADVICE_BASE_1);
    ck_assert_int_eq(outcome_of(".Q.....QQ.....Q", 0, READ_BOARD).error.advice, ADVICE_KEEP_BREAKS);
    ck_assert_int_eq(outcome_of("hello", 0, READ_BOARD).error.advice, ADVICE_NONE);
}

START_TEST(a_given_base_overrides)
{
    ck_assert_ptr_nonnull(
        strstr(outcome_with(slice_of("2,4,1,3"), (struct read_options){.base = 0}).text, "has 4"));
    ck_assert_ptr_nonnull(strstr(
        outcome_with(slice_of("1,3,0,2"), (struct read_options){.base = 1}).text, "from 1 to 4"));
}

START_TEST(a_nul_byte_is_refused)
{
    ck_assert_ptr_nonnull(
        strstr(outcome_with((struct slice){"1,0\0,2", 6}, (struct read_options){0}).text, "0x00"));
}

/* Columns and cells: each repeats one piece. */
START_TEST(a_large_board_is_too_large)
{
    static const char *const pieces[] = {"2,", "0 0\n"};
    size_t piece = strlen(pieces[_i]);
    size_t length = piece * 2 * 750 * 750;
    char *text = malloc(length);
    ck_assert_ptr_nonnull(text);
    for (size_t i = 0; i < length; i++) {
        text[i] = pieces[_i][i % piece];
    }
    struct outcome outcome =
        outcome_with((struct slice){text, length}, (struct read_options){.base = -1});
    ck_assert_msg(!outcome.read && outcome.error.fault == READ_TOO_LARGE, "%s", outcome.text);
    free(text);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_board_is_refused, 0, LENGTH(boards));
    tcase_add_loop_test(tests, a_list_is_refused, 0, LENGTH(lists));
    tcase_add_loop_test(tests, a_malformed_board_is_named, 0, LENGTH(malformed));
    tcase_add_test(tests, advice_is_data);
    tcase_add_test(tests, a_given_base_overrides);
    tcase_add_test(tests, a_nul_byte_is_refused);
    tcase_add_loop_test(tests, a_large_board_is_too_large, 0, 2);
}
