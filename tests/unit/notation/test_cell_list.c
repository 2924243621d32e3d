#include "notation/read/cell_list.h"

#include "support/test.h"

#include <stdio.h>
#include <string.h>

static bool read_all(const char *text, uint32_t n, struct cells *cells, struct read_error *error)
{
    struct cell_list list = {slice_of(text), n, cells, 0};
    enum read_progress progress = cell_list_step(&list, error);
    ck_assert_int_ne(progress, READ_MORE);
    return progress == READ_DONE;
}

static const struct {
    const char *text;
    uint32_t n;
    const char *cells;
} lists[] = {
    {"", 8, ""},
    {" \t", 8, ""},
    {"[ ]", 8, ""},
    {"3:2,c5", 8, "3:2 3:2 "},
    {" A1 , h8,", 8, "7:0 0:7 "},
    {"3 : 2 0:01;7:7", 8, "3:2 0:1 7:7 "},
    {"z26", 26, "0:25 "},
    {"999999:0", 1000000, "999999:0 "},
    {"[[3,2], [0, 1.0]]", 8, "3:2 0:1 "},
    {"[\"c5\",\"0:1\",[7,7]]", 8, "3:2 0:1 7:7 "},
    {"[[\"3\",\"2\"]]", 8, "3:2 "},
    {"[(3, 2), (0, 1)]", 8, "3:2 0:1 "},
    {"[[3,2]],b8,[[7,7]]", 8, "3:2 0:1 7:7 "},
};

START_TEST(cells_are_read)
{
    struct cells cells = {0};
    struct read_error error;
    ck_assert(read_all(lists[_i].text, lists[_i].n, &cells, &error));
    char read[64] = "";
    for (size_t i = 0; i < cells.count; i++) {
        sprintf(read + strlen(read), "%u:%u ", cells.at[i].row, cells.at[i].col);
    }
    ck_assert_str_eq(read, lists[_i].cells);
    cells_finish(&cells);
}

static const struct {
    const char *text;
    uint32_t n;
    const char *cause;
} refusals[] = {
    {"8:0", 8, "8:0 is off the board"},
    {"0:-1", 8, "0:-1 is off the board"},
    {"4294967296:0", 8, "off the board"},
    {"18446744073709551616:0", 8, "off the board"},
    {"i1", 8, "a1 to h8"},
    {"a0", 8, "a1 to h8"},
    {"a1", 27, "up to n=26"},
    {"3,2", 8, "'3' is not a cell"},
    {"3:", 8, "'3:' is not a cell"},
    {"3:2x", 8, "'3:2x' is not a cell"},
    {"1:2:3", 8, "'1:2:3' is not a cell"},
    {"1.5:2", 8, "whole numbers from 0 to 7"},
    {"\xff\n", 8, "not a cell"},
    {"[3,2]", 8, "'3' is not a cell"},
    {"[[1,2,3]]", 8, "'[1,2,3]' is not a cell"},
    {"[[1,2.5]]", 8, "whole numbers from 0 to 7"},
    {"[[1,2)]", 8, "not a cell"},
    {"[[1,2]]]", 8, "']' is not a cell"},
    {"a4294967295", 8, "a1 to h8"},
    {"[[1,8]]", 8, "[1,8] is off the board"},
    {"[[1,2]", 8, "ends too soon"},
};

START_TEST(a_bad_cell_is_named)
{
    struct cells cells = {0};
    struct read_error error;
    const char *text = refusals[_i].text;
    ck_assert(!read_all(text, refusals[_i].n, &cells, &error));
    ck_assert_msg(strstr(error.detail, refusals[_i].cause), "%s", error.detail);
    cells_finish(&cells);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, cells_are_read, 0, LENGTH(lists));
    tcase_add_loop_test(tests, a_bad_cell_is_named, 0, LENGTH(refusals));
}
