/*
 * Seeded boards in the styles of many programs. They read back, whatever titles stand among them,
 * and never without an objection or a flaw once anything else is added.
 */
#include "outcome.h"
#include "printer.h"

#include "solver/random.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define LARGEST 30
#define MOST_BOARDS 12
#define ROUNDS 40

enum fault {
    FAULT_NONE,
    FAULT_SHARED_COLUMN,
    FAULT_EMPTY_ROWS
};

struct listing {
    const struct print_style *style;
    uint32_t n;
    uint32_t boards;
    int columns[MOST_BOARDS][LARGEST];
    char expected[4096];
    bool is_json; /* the boards are the items of one more list */
};

/* A text to put before a board, or after the last; and a board to spoil, or a spoiled one to add.
 */
struct change {
    uint32_t board;
    const char *text;
    enum spoil spoil;
    uint32_t row;
};

static void make_columns(struct random *random, uint32_t n, enum fault fault, int *columns)
{
    for (uint32_t row = 0; row < n; row++) {
        uint32_t other = random_below(random, row + 1);
        columns[row] = columns[other];
        columns[other] = (int)row;
    }
    uint32_t row = 1 + random_below(random, n - 3);
    if (fault == FAULT_EMPTY_ROWS) {
        columns[row] = columns[n - 1] = -1;
    } else if (fault == FAULT_SHARED_COLUMN) {
        /* The last column stays in use, since it is what shows that numbers count from 1. */
        int *lower = columns[row] < columns[row + 1] ? &columns[row] : &columns[row + 1];
        *lower = columns[row] + columns[row + 1] - *lower;
    }
}

static struct listing make_listing(const struct print_style *style, struct random *random,
                                   uint32_t n, uint32_t boards, enum fault fault)
{
    struct listing listing = {style, n, .boards = boards};
    char *out = listing.expected;
    for (uint32_t board = 0; board < boards; board++) {
        int *columns = listing.columns[board];
        make_columns(random, n, board % 2 == 0 ? fault : FAULT_NONE, columns);
        for (uint32_t row = 0; row < n; row++) {
            out += sprintf(out, "%s", row > 0 ? " " : board > 0 ? ", " : "");
            out += sprintf(out, columns[row] < 0 ? "-" : "%d", columns[row]);
        }
    }
    return listing;
}

/* The caller frees it. */
static char *print_listing(const struct listing *listing, struct change change)
{
    char *text;
    size_t length;
    struct printer printer = {open_memstream(&text, &length), listing->style, listing->n,
                              .spoiled_row = change.row};
    ck_assert_ptr_nonnull(printer.file);
    const char *between = listing->is_json ? "," : "\n\n";
    fputs(listing->is_json ? "[" : "", printer.file);
    for (; printer.board <= listing->boards; printer.board++) {
        bool is_changed = printer.board == change.board;
        bool is_end = printer.board == listing->boards;
        if (is_changed && (change.text || change.spoil == SPOIL_CUT_SHORT)) {
            fputs(printer.board > 0 ? between : "", printer.file);
            fputs(change.text ? change.text : "", printer.file);
            printer.spoil = change.spoil;
            if (!change.text) {
                print_board(&printer, listing->columns[0]);
            }
            fputs(printer.board > 0 ? "" : between, printer.file);
        }
        printer.spoil =
            is_changed && change.spoil != SPOIL_CUT_SHORT ? change.spoil : SPOIL_NOTHING;
        if (!is_end) {
            fputs(printer.board > 0 ? between : "", printer.file);
            print_board(&printer, listing->columns[printer.board]);
        }
    }
    fputs(listing->is_json ? "]" : "\n", printer.file);
    fclose(printer.file);
    return text;
}

/* Frees the text. */
static void expect(const struct listing *listing, char *text, uint32_t n, enum read_goal goal,
                   bool is_right)
{
    struct outcome outcome = outcome_of(text, n, goal);
    ck_assert_msg((strcmp(outcome.text, listing->expected) == 0) == is_right,
                  "%.600s\nis %.100s\nand with n=%u gave %.250s", text, listing->expected, n,
                  outcome.text);
    free(text);
}

static void expect_round_trip(const struct print_style *style, struct random *random, uint32_t n,
                              uint32_t boards, enum fault fault)
{
    struct listing listing = make_listing(style, random, n, boards ? boards : 1, fault);
    expect(&listing, print_listing(&listing, (struct change){0}), 0,
           boards ? READ_LIST : READ_BOARD, true);
}

START_TEST(boards_read_back)
{
    const struct print_style *style = &print_styles[_i];
    struct random random = {_i};
    for (uint32_t n = 4; n <= LARGEST; n += n < MOST_BOARDS ? 1 : 6) {
        expect_round_trip(style, &random, n, 0, FAULT_NONE);
        expect_round_trip(style, &random, n, 0, FAULT_SHARED_COLUMN);
        if (style->queen) {
            expect_round_trip(style, &random, n, 0, FAULT_EMPTY_ROWS);
        }
        if (n <= MOST_BOARDS) {
            expect_round_trip(style, &random, n, 1, FAULT_NONE);
            expect_round_trip(style, &random, n, 2, FAULT_SHARED_COLUMN);
            expect_round_trip(style, &random, n, n, n % 2);
        }
    }
}

/* A # is the number of boards. */
static const char *const titles[] = {
    "8-Queens Problem",
    "Board (10x10):",
    "8 x 8",
    "N = 8",
    "Enter the number of queens (at least 4 for solutions):",
    "Size? ",
    "Solution exists...",
    "No more solutions.",
    "Place the queens so that no two attack each other",
    "Q1. Solve N queens",
    "Q: queen, X: empty",
    "1 = queen, 0 = empty",
    "Решение 1:",
    "✅ Solved :)",
    "Elapsed 00:00:01",
    "Mon Jan 15 10:30:00 UTC 2024",
    "15/01/2024",
    "Total time: 15 ms",
    "Time to find all solutions: 3",
    "Total nodes visited: 2057",
    "Checked 1,234,567 boards in 0.01s",
    "Number of backtracks = 105",
    "0.0012",
    "True",
    "None",
    "$ ./a.out 8",
    "Generation 120, fitness 28, error: 0",
    "Finished with no error",
    "Press any key to continue . . .",
    "[Done] exited with code=0 in 0.05 seconds",
    "=======================================",
    "Untitled,,,",
    "Total queens placed: 16",
    "Found 0 conflicts",
    "Failed attempts: 12",
    "皇后问题共有#种解法",
    "Total: #",
    "Found # distinct solutions in 15 steps.",
    "The number of solutions is #",
};

static const char *const junk[] = {
    "Segmentation fault (core dumped)",
    "Traceback (most recent call last):",
    "IndexError: list index out of range",
    "Exception in thread \"main\"",
    "panic: runtime error",
    "Killed",
    "Process finished with exit code 139",
    "Total: 77",
    "77 solutions found",
    "Number of solutions = 77.",
    "Total no. of ways : 14,200",
    "count=77",
    "77 total",
    "numSolutions: 77",
    "nsol = 77",
    "Found 77",
    "The answer is 77",
    "Total solution 77",
    "77 unique",
    "总共77种解法",
    "FAILED",
    "Wrong answer",
    "double free or corruption (out)",
    "Solutions: -858993460",
    "No solution exists",
    "Solution does not exist",
    "77",
    "-1",
    "[]",
    "[0]",
    "Q",
    "QQQQ",
    "EQEE",
    ".Q",
    "0 0",
    "(0, 1)",
    "1 1 1",
    "0 0 1 1 2 2 3 3",
    "invalid 0 1 2 3 4 5 6 7",
    "b4",
    "QQ2/4/4/4",
};

static const char *const json_junk[] = {
    "5",      "0",          "-1",      "1.5",       "true",         "false",
    "null",   "\"\"",       "\" \"",   "[]",        "{}",           "\"abc\"",
    "\"Q\"",  "\"---\"",    "\"a:\"",  "[0]",       "[[]]",         "[0,1]",
    "[true]", "[\"\"]",     "[[0,1]]", "{\"a\":1}", "\"Total: 2\"", "[\"....\"]",
    "\"b4\"", "{\"a\":[]}",
};

static struct listing any_listing(const struct print_style *style, struct random *random)
{
    uint32_t n = 4 + random_below(random, 5);
    return make_listing(style, random, n, 2 + random_below(random, 3), FAULT_NONE);
}

START_TEST(titles_make_no_difference)
{
    struct random random = {_i};
    for (int i = 0; i < LENGTH(titles); i++) {
        struct listing listing = any_listing(&print_styles[_i], &random);
        char title[80];
        snprintf(title, sizeof(title), "%s", titles[i]);
        char *mark = strchr(title, '#');
        if (mark) {
            *mark = (char)('0' + listing.boards);
        }
        struct change change = {mark ? listing.boards : random_below(&random, listing.boards + 1),
                                .text = title};
        expect(&listing, print_listing(&listing, change), (_i + i) % 2 * listing.n, READ_LIST,
               true);
    }
}

/* Puts the line before any line of the text, which it frees. */
static char *insert_line(char *text, const char *line, struct random *random)
{
    size_t place = random_below(random, strlen(text) + 1);
    while (place > 0 && text[place - 1] != '\n') {
        place--;
    }
    char *longer;
    ck_assert_int_ge(asprintf(&longer, "%.*s%s\n%s", (int)place, text, line, text + place), 0);
    free(text);
    return longer;
}

START_TEST(a_line_of_junk_is_noticed)
{
    struct random random = {_i};
    for (int i = 0; i < 2 * LENGTH(junk); i++) {
        struct listing listing = any_listing(&print_styles[_i], &random);
        bool is_one = i % 4 == 3;
        listing = is_one ? make_listing(listing.style, &random, listing.n, 1, FAULT_NONE) : listing;
        char *text =
            i % 2 ? insert_line(print_listing(&listing, (struct change){0}), junk[i / 2], &random)
                  : print_listing(&listing, (struct change){listing.boards, .text = junk[i / 2]});
        expect(&listing, text, (_i + i / 2) % 2 * listing.n, is_one ? READ_BOARD : READ_LIST,
               false);
    }
}

START_TEST(a_cell_or_a_fragment_is_noticed)
{
    struct random random = {_i};
    for (int round = 0; round < ROUNDS; round++) {
        struct listing listing = any_listing(&print_styles[_i], &random);
        enum spoil spoil = 1 + round % (SPOILS - 1);
        struct change change = {random_below(&random, listing.boards + (spoil == SPOIL_CUT_SHORT)),
                                .spoil = spoil, .row = 1 + random_below(&random, listing.n - 2)};
        expect(&listing, print_listing(&listing, change), round / 4 % 2 * listing.n, READ_LIST,
               false);
    }
}

static const struct print_style json_styles[] = {
    {"[", "\"", "Q", ".", "", "\"", ",", "]", 0},
    {"[", "[", "1", "0", ",", "]", ",", "]", 0},
    {"[", "[", "\"Q\"", "\".\"", ",", "]", ",", "]", 0},
    {"\"", "", "Q", ".", "", "", "\\n", "\"", 0},
    {"[", "", NULL, NULL, "", "", ",", "]", 0},
    {"\n  [\n", "    ", NULL, NULL, "", "", ",\n", "\n  ]", 1},
    {"\"", "", NULL, NULL, "", "", ",", "\"", 0},
    {"[", "[^,", NULL, NULL, "", "]", ",", "]", 0},
    {"[", "{\"row\":^,\"col\":", NULL, NULL, "", "}", ",", "]", 0},
    {"{\"id\":%,\"columns\":[", "", NULL, NULL, "", "", ",", "]}", 0},
};

/* Puts the item before or after any item of any list in the text, which it frees. */
static char *insert_item(char *text, const char *item, struct random *random)
{
    size_t places[4096] = {0};
    size_t count = 0;
    bool in_string = false;
    for (size_t i = 0; text[i]; i++) {
        in_string ^= text[i] == '"';
        bool is_member = text[i] == ',' && text[i + 1] == '"' && text[i + 2] >= 'a';
        places[count] = i;
        count += !in_string && !is_member && strchr("[,]", text[i]);
    }
    size_t place = places[random_below(random, count)];
    bool opens = text[place] == '[';
    char *longer;
    ck_assert_int_ge(asprintf(&longer, "%.*s%s%s%s%s", (int)place + opens, text, opens ? "" : ",",
                              item, opens ? "," : "", text + place + opens),
                     0);
    free(text);
    return longer;
}

START_TEST(any_item_in_json_is_noticed)
{
    struct random random = {_i};
    for (int round = 0; round < ROUNDS * LENGTH(json_junk); round++) {
        struct listing listing = any_listing(&json_styles[_i], &random);
        listing.is_json = true;
        uint32_t n = round / LENGTH(json_junk) % 2 * listing.n;
        char *text = print_listing(&listing, (struct change){0});
        expect(&listing, strdup(text), n, READ_LIST, true);
        expect(&listing, insert_item(text, json_junk[round % LENGTH(json_junk)], &random), n,
               READ_LIST, false);
    }
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, boards_read_back, 0, print_style_count);
    tcase_add_loop_test(tests, titles_make_no_difference, 0, print_style_count);
    tcase_add_loop_test(tests, a_line_of_junk_is_noticed, 0, print_style_count);
    tcase_add_loop_test(tests, a_cell_or_a_fragment_is_noticed, 0, print_style_count);
    tcase_add_loop_test(tests, any_item_in_json_is_noticed, 0, LENGTH(json_styles));
}
