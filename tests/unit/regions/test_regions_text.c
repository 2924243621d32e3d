#include "notation/read/regions.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define ROWS "AABB\nACBB\nCCDD\nCCCD\n"
#define LISTS "[[0,0,1,1],[0,2,1,1],[2,2,3,3],[2,2,2,3]]"

/* Each is the same grid, with the label of its first region. */
static const char *const spellings[][2] = {
    {"AABB/ACBB/CCDD/CCCD", "A"},
    {"aabb\nacbb\nccdd\ncccd\n", "a"},
    {"\xef\xbb\xbf"
     "A,A,B,B\r\nA,C,B,B\r\nC,C,D,D\r\nC,C,C,D\r\n\r\n",
     "A"},
    {"A;A;B;B\nA;C;B;B\nC;C;D;D\nC;C;C;D", "A"},
    {"  A A B B\n\n  A C B B\n  C C D D\n  C C C D  ", "A"},
    {"| A | A | B | B |\n| A | C | B | B |\n| C | C | D | D |\n| C | C | C | D |", "A"},
    {"10\t10\t1\t1\n10\t0\t1\t1\n0\t0\t11\t11\n0\t0\t0\t11", "10"},
    {"3311/3011/0022/0002", "3"},
    {"AABB ACBB CCDD CCCD", "A"},
    {"AABB,ACBB,CCDD,CCCD", "A"},
    {"AABB|ACBB|CCDD|CCCD", "A"},
    {"AABBACBBCCDDCCCD", "A"},
    {"aaAA/abAA/bbBB/bbbB", "a"},
    {"red red blue blue/red pink blue blue/pink pink teal teal/pink pink pink teal", "red"},
    {"🟥🟥🟦🟦\n🟥⬛️🟦🟦\n⬛⬛️🟩🟩\n⬛⬛⬛🟩", "🟥"},
    {"❤️ ❤️ 💙 💙/❤️ 👍🏽 💙 💙/👍🏽 👍🏽 👍 👍/👍🏽 "
     "👍🏽 "
     "👍🏽 "
     "👍",
     "❤"},
    {"1️⃣1️⃣2️⃣2️⃣/1️⃣3️⃣2️⃣2️⃣/3️⃣3️⃣4️⃣4️⃣/"
     "3️⃣3️⃣3️⃣4️⃣",
     "1⃣"},
    {"[\"AABB\",\"ACBB\",\"CCDD\",\"CCCD\"]", "A"},
    {"[\n  \"AABB\",\n  \"ACBB\",\n  \"CCDD\",\n  \"CCCD\"\n]", "A"},
    {"[\"7 7 10 10\", \"7 2 10 10\", \"2 2 3 3\", \"2 2 2 3\"]", "7"},
    {"[[0,0,1,1],[0,2,1,1],[2,2,3,3],[2,2,2,3]]", "0"},
    {"[[\n0,\n0,\n1,\n1\n],[\n0,\n2,\n1,\n1\n],[\n2,\n2,\n3,\n3\n],[\n2,\n2,\n2,\n3\n]]", "0"},
    {"[0,0,1,1,0,2,1,1,2,2,3,3,2,2,2,3]", "0"},
    {"[1 1 2 2; 1 3 2 2; 3 3 4 4; 3 3 3 4]", "1"},
    {"[['A','A','B','B'], ['A','C','B','B'], ['C','C','D','D'], ['C','C','C','D'],]", "A"},
    {"[[\"sky blue\",\"sky blue\",\"b\",\"b\"],[\"sky blue\",\"c\",\"b\",\"b\"],"
     "[\"c\",\"c\",\"d\",\"d\"],[\"c\",\"c\",\"c\",\"d\"]]",
     "sky blue"},
    {"[\"\\ud83d\\udfe5\\ud83d\\udfe5BB\",\"🟥\\u2b1bBB\",\"⬛⬛DD\",\"⬛⬛⬛D\"]", "🟥"},
    {"sky blue,sky blue , b,b\r\nsky blue,robin's egg,b,b\r\nrobin's egg,robin's egg,d,d\r\n"
     "robin's egg,robin's egg,robin's egg,d\r\n",
     "sky blue"},
    {"Area 1\tArea 1\tArea 2\tArea 2\nArea 1\tArea 3\tArea 2\tArea 2\n"
     "Area 3\tArea 3\tArea 4\tArea 4\nArea 3\tArea 3\tArea 3\tArea 4",
     "Area 1"},
    {"[[\"rgb(9, 0, 0)\",\"rgb(9, 0, 0)\",\"b/c\",\"b/c\"],[\"rgb(9, 0, "
     "0)\",\"c\",\"b/c\",\"b/c\"],"
     "[\"c\",\"c\",\"d\",\"d\"],[\"c\",\"c\",\"c\",\"d\"]]",
     "rgb(9, 0, 0)"},
    {"{\"puzzle\":{\"n\":4,\"regions\":[\"AABB\",\"ACBB\",\"CCDD\",\"CCCD\"]},\"seed\":\"1\"}",
     "A"},
    {"{\"name\":\"One\",\"regions\":\"AABB/ACBB/CCDD/CCCD\"}", "A"},
    {"{'r\\u0065gions': " LISTS ", 'before': " LISTS "}", "0"},
    {"<<&&/<#&&/##../###.", "<"},
    {"🇫🇷🇫🇷🇮🇹🇮🇹/🇫🇷🇩🇪🇮🇹🇮🇹/"
     "🇩🇪🇩🇪👩‍🚀👩‍🚀/"
     "🇩🇪🇩🇪🇩🇪👩‍🚀",
     "🇫🇷"},
    {"\u200fAA\u200eBB/ACBB/CCDD/CCCD", "A"},
    {"4\n" ROWS, "A"},
    {"4 4\r\n4\r\n" ROWS, "A"},
    {"4x4\n" ROWS, "A"},
    {"4,,,\n4,4,1,1\n4,0,1,1\n0,0,2,2\n0,0,0,2", "4"},
    {"n=4\n" ROWS, "A"},
    {"Level 12\n" ROWS "by Ann, 2030\n", "A"},
    {"Easy\n" ROWS, "A"},
    {"# My first own level\n# It is easy too\n\n" ROWS, "A"},
    {"Level 12\nAABB/ACBB/CCDD/CCCD\n", "A"},
    {"sep=;\nA;A;B;B\nA;C;B;B\nC;C;D;D\nC;C;C;D", "A"},
    {"```text\n" ROWS "```\n", "A"},
    {"```json\n" LISTS "\n```\n", "0"},
    {"grid = " LISTS ";", "0"},
    {"int grid[4][4] = {{0,0,1,1},{0,2,1,1},{2,2,3,3},{2,2,2,3}};", "0"},
    {"const level = {\n  size: 4,\n  colorRegions: " LISTS ",\n  colors: {0: red},\n};", "0"},
    {"{\"size\":4,\"colorRegions\":" LISTS ",\"colors\":[\"red\",\"tan\",\"sky\"]}", "0"},
    {"{\"level\":{\"map\":" LISTS "},\"answer\":[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]}", "0"},
    {"{\"title\":\"One\",\"grid\":\"AABB\\/ACBB\\/CCDD\\/CCCD\"}", "A"},
    {"{\"regions\":\"AABB\\nACBB\\nCCDD\\nCCCD\"}", "A"},
    {"[[\"a\\\"\\\\\\/b\",\"a\\\"\\\\\\/b\",1,1],[\"a\\\"\\\\/b\",2,1,1],[2,2,3,3],[2,2,2,3]]",
     "a\"\\/b"},
    {"[\"a\\u202eb ab 1 1\",\"\\u2066ab 2 1 1\",\"2 2 3 3\",\"2 2 2 3\"]", "ab"},
};

START_TEST(every_spelling_gives_the_same_grid)
{
    static const uint8_t regions[] = {0, 0, 1, 1, 0, 2, 1, 1, 2, 2, 3, 3, 2, 2, 2, 3};
    struct region_grid grid;
    struct read_error error;
    ck_assert_msg(regions_read(slice_of(spellings[_i][0]), &grid, &error), "%s", error.detail);
    ck_assert_uint_eq(grid.n, 4);
    ck_assert_mem_eq(grid.regions, regions, sizeof(regions));
    ck_assert_str_eq(grid.labels.of[0], spellings[_i][1]);
}

static const char *const refusals[][2] = {
    {"", "empty"},
    {"[[],[]]", "empty"},
    {"AABB", "only one row"},
    {"AABB/AABB/CCCC/CCCC", "needs 4 regions, but 3 were found"},
    {"AABB/AABB/CCDD/CCDE", "but 5 were found"},
    {"AABB/aabb/CCDD/CCDD", "but 6 were found"},
    {"AABB/AaBB/CCDD/CCDD", "The rarest label is 'a', at row 1, column 1."},
    {"AABB/AABB/CCD/CCDD", "Row 2 of the regions (counting from 0), 'CCD', has 3 labels"},
    {"AABB/AABBB/CCDD/CCDD", "'AABBB', has 5 labels, but another has 4."},
    {"AAB/BAABB/CCDD/CCDD", "'AAB', has 3"},
    {"1 1 2\n2 1 1 2 2\n3 3 4 4\n3 3 4 4", "'1 1 2', has 3"},
    {"[[1,1,2],[2,1,1,2,2],[3,3,4,4],[3,3,4,4]]", "'1,1,2', has 3"},
    {"Level 12\nAABB\nAABB\nCCD\nCCDD", "Row 2 of the regions (counting from 0), 'CCD', has 3"},
    {"Level 12\nAABB\nAaBB\nCCDD\nCCDD", "The rarest label is 'a'"},
    {"grid = [[0,0,1,1],[0,2,1],[2,2,3,3],[2,2,2,3]];", "'0,2,1', has 3"},
    {"Inf\t1\t2\t2\n1\t1\t2\t2\n3\t3\t4\t4\n3\t3\t4\t4", "The rarest label is 'Inf'"},
    {"5\n" ROWS, "gives its size as 5, but its grid has 4 rows"},
    {"4 5\n" ROWS, "gives its size as 5"},
    {"Size: 5\n" ROWS, "gives its size as 5"},
    {"{\"size\":5,\"colorRegions\":" LISTS "}", "gives its size as 5"},
    {"AABB\n" ROWS, "have 5 rows of 4 labels"},
    {"EEEE\n" ROWS, "have 5 rows of 4 labels"},
    {ROWS "CCD", "'CCD' is neither a title nor one of the 4 rows"},
    {ROWS "\n1 3 0 2 4", "'1 3 0 2 4' is neither a title"},
    {"{\"regions\":" LISTS, "The JSON ends too soon"},
    {"{\"size\":4 \"regions\":" LISTS "}", "The JSON is broken on line 1"},
    {"[\"AABB\",\"ACBB\",\"CC", "The JSON ends too soon"},
    {"[[0,0,1,1],[0,2,1,1],[2,2,11,11],[2,2,2,1", "The JSON ends too soon"},
    {ROWS "\n" ROWS, "several levels"},
    {"Level 1\n" ROWS "Level 2\n" ROWS, "several levels"},
    {"AABB/ACBB/CCDD/CCCD\nAABB/ACBB/CCDD/CCCD", "several levels"},
    {"[" LISTS "," LISTS "]", "several levels"},
    {"[{\"map\":" LISTS "},{\"map\":" LISTS "}]", "several levels"},
    {"{\"regions\":" LISTS "}\n{\"regions\":" LISTS "}\n", "several levels"},
    {"AABB/AABB/CCDD", "have 3 rows of 4 labels"},
    {"10,10,11,11\n10,,11,11\n12,12,13,13\n12,12,13,13", "'10,,11,11', has 3"},
    {"A\x01/AA", "U+0001"},
    {"A\xff/AA", "UTF-8"},
    {"a abcdefghijklmnopqrstuvwxyzabcdef/a a", "longer than 31 bytes"},
};

START_TEST(errors_name_the_cause)
{
    struct region_grid grid;
    struct read_error error;
    ck_assert(!regions_read(slice_of(refusals[_i][0]), &grid, &error));
    ck_assert_int_eq(error.fault, READ_INVALID);
    ck_assert_msg(strstr(error.detail, refusals[_i][1]), "%s", error.detail);
}

START_TEST(sizes_run_from_1_to_32)
{
    for (int n = 1; n <= 33; n++) {
        char text[4096];
        int length = 0;
        for (int cell = 0; cell < n * n; cell++) {
            length += sprintf(text + length, "%d%c", cell % n, cell % n == n - 1 ? '\n' : ' ');
        }
        struct region_grid grid;
        struct read_error error;
        ck_assert_int_eq(regions_read(slice_of(text), &grid, &error), n <= 32);
        ck_assert(n <= 32 ? grid.regions[n * n - 1] == n - 1 : error.fault == READ_TOO_LARGE);
    }
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_spelling_gives_the_same_grid, 0, LENGTH(spellings));
    tcase_add_loop_test(tests, errors_name_the_cause, 0, LENGTH(refusals));
    tcase_add_test(tests, sizes_run_from_1_to_32);
}
