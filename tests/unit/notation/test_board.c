/* Single boards as they are pasted, and the rules that settle what they mean. */
#include "outcome.h"
#include "printer.h"

#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GRID "grid"
#define COLUMNS "columns, 0-based"
#define COLUMNS_1 "columns, 1-based"
#define CELLS "cells, 0-based"
#define CELLS_1 "cells, 1-based"

/* Each of these is the board 1 3 0 2. */
static const struct {
    const char *text;
    const char *read_as;
} printouts[] = {
    {"1,3,0,2", COLUMNS},
    {" 1, 3,0 ,2,\n", COLUMNS},
    {".  Q1 .  .\n.  .  .  Q2\nQ3 .  .  .\n.  .  Q4 .\n", GRID},
    {"-\tq1\t-\t-\n-\t-\t-\tq2\nq3\t-\t-\t-\n-\t-\tq4\t-", GRID},
    {"1302", COLUMNS},
    {"\"2413\"", COLUMNS_1},
    {"Solution: 2413", COLUMNS_1},
    {"1/3/0/2", COLUMNS},
    {"01 03 00 02", COLUMNS},
    {"+1 3.0 0E+00 2", COLUMNS},
    {"<1, 3, 0, 2>", COLUMNS},
    {"[[1,3,0,2]]", COLUMNS},
    {"1\n3\n0\n2\n", COLUMNS},
    {"column\r\n2\r\n4\r\n1\r\n3\r\n", COLUMNS_1},
    {"4\n2 4 1 3\n", COLUMNS_1},
    {"n = 4\n1 3 0 2\nTime: 0.003 s", COLUMNS},
    {"Run of 2024-01-15 12:30:01\n1 3 0 2", COLUMNS},
    {"Row: 0 1 2 3\nCol: 1 3 0 2", COLUMNS},
    {"Q1,Q2,Q3,Q4\n2,4,1,3", COLUMNS_1},
    {"*** 4 x 4 ***\nBoard: 4 x 4, Q marks a queen\n1 3 0 2", COLUMNS},
    {"1 3 0 2 is a solution", COLUMNS},
    {">>> solve(4)\n[1, 3, 0, 2]", COLUMNS},
    {"Out[3]: array([1, 3, 0, 2], dtype=int32)", COLUMNS},
    {"(4) [1, 3, 0, 2]", COLUMNS},
    {"Int32Array(4) [ 1, 3, 0, 2 ]", COLUMNS},
    {"int q[4] = {1, 3, 0, 2};", COLUMNS},
    {"Some([1, 3, 0, 2])", COLUMNS},
    {"4-element Vector{Int64}:\n 2\n 4\n 1\n 3", COLUMNS_1},
    {"?- queens(4, Qs).\nQs = [2, 4, 1, 3] ;\nfalse.", COLUMNS_1},
    {"Q = [2,4,1,3].", COLUMNS_1},
    {"q = [2, 4, 1, 3];\n----------\n==========\n", COLUMNS_1},

    {"[[0,1],[1,3],[2,0],[3,2]]", CELLS},
    {"{(2, 0), (0, 1), (3, 2), (1, 3)}", CELLS},
    {"[[1,2],[2,4],[3,1],[4,3]]", CELLS_1},
    {"0,1 1,3 2,0 3,2", CELLS},
    {"0 1\n\n1 3\n2 0\n3 2", CELLS},
    {"0    1\n1    3\n2    0\n3    2\ndtype: int64", CELLS},
    {"col;row\n1;0\n3;1\n0;2\n2;3", CELLS},
    {"Column 0: 2\nColumn 1: 0\nColumn 2: 3\nColumn 3: 1", CELLS},
    {"Queen 1: col 1, row 0\nQueen 2: col 3, row 1\nQueen 3: col 0, row 2\nQueen 4: col 2, row 3",
     CELLS},
    {"Answer: 1\nqueen(3,1) queen(1,2) queen(4,3) queen(2,4)\nSATISFIABLE", CELLS_1},
    {"{\"0\":1,\"1\":3,\"2\":0,\"3\":2}", CELLS},
    {"(0,1) (1,3) (2,0) (3,2)\nshape (8, 8)", CELLS},
    {"b4 d3 a2 c1", "squares"},
    {"['A2', 'B4', 'C1', 'D3']", "squares"},
    {"1. b4\n2. d3\n3. a2\n4. c1", "squares"},

    {"1Q2/3Q/Q3/2Q1", "fen"},
    {"1q2/3q/q3/2q1 w - - 0 1", "fen"},

    {"4\n.Q..\n...Q\nQ...\n..Q.\n", GRID},
    {"4 x 4 board\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\nTrue", GRID},
    {"######\n#.Q..#\n#...Q#\n#Q...#\n#..Q.#\n######", GRID},
    {".Q..\n...Q\nQ...\n..Q.\nQueens: (0,1) (1,3) (2,0) (3,2)", GRID},
    {"(0, 1), (1, 3), (2, 0), (3, 2)\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", GRID},
    {"Solving...\nQ = queen, . = empty\n. Q . .\n. . . Q\nQ . . .\n. . Q .", GRID},
    {"[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.", GRID},
    {".Q..\n...Q\nQ...\n..Q.\n----", GRID},
    {"-Q--\n---Q\nQ---\n--Q-\n----", GRID},
    {".Q..\r...Q\rQ...\r..Q.", GRID},
    {"0 0100\n1 0001\n2 1000\n3 0010", GRID},
    {"  1 2 3 4\na . Q . .\nb . . . Q\nc Q . . .\nd . . Q .", GRID},
    {"   0  1  2  3\n0  0  1  0  0\n1  0  0  0  1\n2  1  0  0  0\n3  0  0  1  0\n\n"
     "[4 rows x 4 columns]",
     GRID},
    {"4×4 Matrix{Int64}:\n 0  1  0  0\n 0  0  0  1\n 1  0  0  0\n 0  0  1  0", GRID},
    {"[1] \".Q..\" \"...Q\" \"Q...\" \"..Q.\"", GRID},
    {"[0 1 0 0\n 0 0 0 1\n 1 0 0 0\n 0 0 1 0]", GRID},
    {"[0,1,0,0,0,0,0,1,1,0,0,0,0,0,1,0]", GRID},
    {"- .Q..\n- ...Q\n- Q...\n- ..Q.", GRID},
    {"⬜♛⬜⬛\n⬛⬜⬛♛\n♛⬛⬜⬛\n⬛⬜♛⬜", GRID},
    {"| |Q| |#|\n|#| |#|Q|\n|Q|#| |#|\n|#| |Q| |", GRID},
    {"|   |   |   |   |\n|---|---|---|---|\n|   | Q |   |   |\n|   |   |   | Q |\n"
     "| Q |   |   |   |\n|   |   | Q |   |",
     GRID},
    {"|Q||\n|||Q\nQ|||\n||Q|", GRID},
    {"\tQ\n\t\t\tQ\nQ\n\t\tQ", GRID},
    {"My board,,,\n,,,\n,Q,,\n,,,Q\nQ,,,\n,,Q,\n,,,\n", GRID},
    {",,Q,,,\n,,,,Q,\n,Q,,,,\n,,,Q,,", GRID},
    {".K..\n...K\nK...\n..K.", GRID},
    {"E Q E E\nE E E Q\nQ E E E\nE E Q E", GRID},
    {"EQEE\nEEEQ\nQEEE\nEEQE", GRID},
    {".o..\n...o\no...\n..o.", GRID},
    {"X O X X\nX X X O\nO X X X\nX X O X", GRID},
    {" Q  \n   Q\nQ   \n  Q ", GRID},
    {"  Q\n      Q\nQ\n    Q", GRID},
    {"|   Q     |\n|       Q |\n| Q       |\n|     Q   |", GRID},
    {"| |Q| |/|\n|/| |/|Q|\n|Q|/| |/|\n|/| |Q| |", GRID},
    {"|   |/Q/|   |///|\n|///|   |///| Q |\n| Q |///|   |///|\n|///|   |/Q/|   |", GRID},
    {". Q .\n  .   Q\nQ   .\n  . Q .", GRID},
    {"░░♛ ░░▓▓\n▓▓░░▓▓♛ \n♛ ▓▓░░▓▓\n▓▓░░♛ ░░", GRID},
    {"░░░▓Q▓░░░▓▓▓\n▓▓▓░░░▓▓▓░Q░\n░Q░▓▓▓░░░▓▓▓\n▓▓▓░░░▓Q▓░░░", GRID},
    {"   #Q#   ###\n###   ### Q \n Q ###   ###\n###   #Q#   ", GRID},
    {"| |1| | |\n| | | |2|\n|3| | | |\n| | |4| |", GRID},
    {"0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0", GRID},
    {"|   | Q |   |###|\n|###|   |###| Q |\n| Q |###|   |###|\n|###|   | Q |   |", GRID},
    {"|   |(@)|   |   |\n|   |   |   |(@)|\n|(@)|   |   |   |\n|   |   |(@)|   |", GRID},
    {"1-\n 0  1  0  0 \n 0  0  0  1 \n 1  0  0  0 \n 0  0  1  0 ", GRID},
    {".Q..\n...Q\nQ...\n..Q.\n...", GRID},
    {"R1 C2\nR2 C4\nR3 C1\nR4 C3", CELLS_1},
    {"r0c1, r1c3, r2c0, r3c2", CELLS},
    {"---Solution 1---\n[1, 3, 0, 2]", COLUMNS},
    {"Row no 1\tColumn no 2\nRow no 2\tColumn no 4\nRow no 3\tColumn no 1\nRow no 4\tColumn no 3",
     CELLS_1},
    {"x[0,1] = 1\nx[1,3] = 1\nx[2,0] = 1\nx[3,2] = 1", CELLS},
    {",A,B,C,D\n1,,Q,,\n2,,,,Q\n3,Q,,,\n4,,,Q,", GRID},
};

START_TEST(a_printout_is_read)
{
    const char *text = printouts[_i].text;
    for (uint32_t n = 0; n <= 4; n += 4) {
        struct outcome outcome = outcome_of(text, n, READ_BOARD);
        ck_assert_msg(strcmp(outcome.text, "1 3 0 2") == 0, "%s\ngave %s", text, outcome.text);
        ck_assert_str_eq(outcome.read_as, printouts[_i].read_as);
    }
}

static const struct {
    const char *text;
    uint32_t n;
    int base;
    const char *board;
    const char *read_as;
} rules[] = {
    {"Q", 0, -1, "0", GRID},
    {"[\"Q\"]", 0, -1, "0", GRID},
    {".", 0, -1, "-", GRID},
    {"0", 0, -1, "0", COLUMNS},
    {"[0]", 0, -1, "0", COLUMNS},
    {"[1]", 0, -1, "0", COLUMNS_1},
    {"[-1]", 0, -1, "-", COLUMNS},
    {"[[0,0]]", 0, -1, "0", CELLS},
    {"a1", 0, -1, "0", "squares"},
    {"0,1", 0, -1, "0 1", COLUMNS},
    {"[2, 1]", 0, -1, "1 0", COLUMNS_1},
    {"Q..Q", 0, -1, "0 1", GRID},
    {"[\"Q.\",\".Q\"]", 0, -1, "0 1", GRID},
    {"[[1,0],[0,1]]", 0, -1, "0 1", GRID},
    {"[[1,0],[0,1]]", 4, -1, "1 0 - -", CELLS},
    {"[[0,0],[1,1]]", 0, -1, "0 1", CELLS},
    {"0 2 1", 0, -1, "0 2 1", COLUMNS},
    {"100\n001\n010", 0, -1, "0 2 1", GRID},
    {"Q.. ..Q .Q.", 0, -1, "0 2 1", GRID},
    {"0,1,0,0", 0, -1, "0 1 0 0", COLUMNS},
    {"0,1,0,0", 2, -1, "1 -", GRID},
    {"0,0,0,0,0,0,0,0,0", 0, -1, "0 0 0 0 0 0 0 0 0", COLUMNS},
    {"1,0,0,0,0,1,0,1,0", 0, -1, "0 2 1", GRID},
    {"1,0,0,0,0,1,0,1,0", 9, -1, "1 0 0 0 0 1 0 1 0", COLUMNS},
    {"1,1,1,1", 0, -1, "1 1 1 1", COLUMNS},
    {"1,1,1,1", 0, 1, "0 0 0 0", COLUMNS_1},
    {"0,1,2,3", 0, -1, "0 1 2 3", COLUMNS},
    {"1,2,3,4", 0, -1, "0 1 2 3", COLUMNS_1},
    {"0000", 0, -1, "0 0 0 0", COLUMNS},
    {"04752613", 0, -1, "0 4 7 5 2 6 1 3", COLUMNS},
    {"[1, -1, null, None]", 0, -1, "1 - - -", COLUMNS},
    {"-1 -1 -1 -1", 0, -1, "- - - -", COLUMNS},
    {"[2, 4, -1, -1]", 0, 1, "1 3 - -", COLUMNS_1},
    {"0, 4, 7, 5,\n2, 6, 1, 3", 0, -1, "0 4 7 5 2 6 1 3", COLUMNS},
    {"[0 4 7 5\n 2 6 1 3]", 0, -1, "0 4 7 5 2 6 1 3", COLUMNS},
    {"[[0,1]]", 4, -1, "1 - - -", CELLS},
    {"(0, 1)", 4, -1, "1 - - -", CELLS},
    {"0:1", 4, -1, "1 - - -", CELLS},
    {"[[1,2],[2,4]]", 4, 1, "1 3 - -", CELLS_1},
    {"[(0,10),(10,0)]", 11, -1, "10 - - - - - - - - - 0", CELLS},
    {"[]", 4, -1, "- - - -", CELLS},
    {"c5", 8, -1, "- - - 2 - - - -", "squares"},
    {"4/4/4/4", 0, -1, "- - - -", "fen"},
    {"QQ2/4/4/3Q", 0, -1, "0+1 - - 3", "fen"},
    {"Q9/10/10/10/10/10/10/10/10/9Q", 0, -1, "0 - - - - - - - - 9", "fen"},
    {"....\n....\n....\n....", 0, -1, "- - - -", GRID},
    {"0 0 0\n0 0 0\n0 0 0", 0, -1, "- - -", GRID},
    {"................", 0, -1, "- - - -", GRID},
    {"xxxx/xxxx/xxQx/xxxx", 0, -1, "- - 2 -", GRID},
    {"-----\n-----\n-----\n-----\n#----", 0, -1, "- - - - 0", GRID},
    {"| 1 |\n| 3 |\n| 0 |\n| 2 |", 0, -1, "1 3 0 2", COLUMNS},
    {"QQQ\nQQQ\nQQQ", 0, -1, "0+1+2 0+1+2 0+1+2", GRID},
    {"Q,Q,,\n,,,\n,,,\n,,,", 0, -1, "0+1 - - -", GRID},
    {",,,,\n,,Q,,\n,,,,Q\n,Q,,,\n,,,Q,", 5, -1, "- 2 4 1 3", GRID},
    {",,,,\n,,Q,,\n,,,,Q\n,Q,,,\n,,,Q,", 4, -1, "1 3 0 2", GRID},
    {",,,,\n,,Q,,\n,,,,Q\n,Q,,,\n,,,Q,", 0, -1, "- 2 4 1 3", GRID},

    {"0 0 1 1\n.Q..\n...Q\nQ...\n..Q.", 0, -1, "1 3 0 2; stray 1", GRID},
    {"1 3 0 2\nSegmentation fault", 0, -1, "1 3 0 2; crash 2", COLUMNS},
    {"Not a solution: 1 3 0 2", 0, -1, "1 3 0 2; stray 1", COLUMNS},
    {"{'columns':[1,3,0,2],'blocked':[[0,1]]}", 0, -1, "1 3 0 2; stray 1", COLUMNS},
};

START_TEST(a_rule_holds)
{
    const char *text = rules[_i].text;
    struct outcome outcome =
        outcome_with(slice_of(text), (struct read_options){rules[_i].n, .base = rules[_i].base});
    ck_assert_msg(strcmp(outcome.text, rules[_i].board) == 0, "%s\ngave %s", text, outcome.text);
    ck_assert_str_eq(outcome.read_as, rules[_i].read_as);
}

/* Frees the text. */
static void expect_multiples(char *text, size_t length, uint32_t n, uint32_t step)
{
    struct printed_board board;
    struct read_error error;
    ck_assert_msg(
        board_read(text, length, &(struct read_options){.base = -1, .max_n = n}, &board, &error),
        "%s", error.detail);
    ck_assert(board.n == n && board.queens.count == n);
    uint32_t right = 0;
    for (uint32_t row = 0; row < n; row++) {
        right += board.queens.at[row].row == row && board.queens.at[row].col == row * step % n;
    }
    ck_assert_uint_eq(right, n);
    cells_finish(&board.queens);
    free(text);
}

/* One column, a line, a line each, and cells. A million is a square, so a million zeros could also
 * be an empty grid. */
START_TEST(a_million_queens_are_read)
{
    const uint32_t n = 1000000;
    const uint32_t step = _i == 0 ? 0 : 7;
    char *text = malloc(16 * n);
    ck_assert_ptr_nonnull(text);
    size_t length = 0;
    for (uint32_t row = 0; row < n; row++) {
        length += _i == 3 ? sprintf(text + length, "%u,", row) : 0;
        length += sprintf(text + length, _i >= 2 ? "%u\n" : "%u,", row * step % n);
    }
    expect_multiples(text, length, n, step);
}

/* Strings, rows, pairs and columns: no part of the reader holds all of such a line. */
START_TEST(a_long_line_is_read_in_parts)
{
    static const struct print_style styles[] = {
        {"[", "\"", "Q", ".", "", "\"", ",", "]", 0},
        {"", "", "1", "0", " ", "", "; ", "", 0},
        {"{", "^: ", NULL, NULL, "", "", ", ", "}", 0},
        {"", "", NULL, NULL, "", "", ",", "", 1},
    };
    static int columns[20011];
    uint32_t n = styles[_i].queen ? 211 : LENGTH(columns);
    for (uint32_t row = 0; row < n; row++) {
        columns[row] = (int)(row * 7 % n);
    }
    char *text;
    size_t length;
    struct printer printer = {open_memstream(&text, &length), &styles[_i], .n = n};
    print_board(&printer, columns);
    fclose(printer.file);
    expect_multiples(text, length, n, 7);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_printout_is_read, 0, LENGTH(printouts));
    tcase_add_loop_test(tests, a_rule_holds, 0, LENGTH(rules));
    tcase_add_loop_test(tests, a_million_queens_are_read, 0, 4);
    tcase_add_loop_test(tests, a_long_line_is_read_in_parts, 0, 4);
}
