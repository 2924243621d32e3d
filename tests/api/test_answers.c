/* Every way to an answer, against the classic solver. */
#include "api/ask.h"
#include "api/request/fields.h"
#include "notation/write/text_buffer.h"
#include "support/oracle.h"
#include "support/test.h"
#include "unit/regions/reference.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#define CACHE ((size_t)64 << 20)

static void assert_same_text(char *text, const char *expected)
{
    ck_assert(strcmp(text, expected) == 0);
    free(text);
}

static cJSON *parse(char *text)
{
    cJSON *json = cJSON_Parse(text);
    ck_assert_msg(json, "not JSON: %.200s", text);
    free(text);
    return json;
}

static uint64_t number(const cJSON *json, const char *name)
{
    return (uint64_t)cJSON_GetNumberValue(cJSON_GetObjectItem(json, name));
}

START_TEST(all_solvers_kernels_and_thread_counts_write_the_same_bytes)
{
    char *expected = NULL;
    for (int variant = 0; variant < 6; variant++) {
        struct service *service =
            ask_service(1 + variant / 2 * 3, variant % 2 ? isa_best() : ISA_PORTABLE, 0);
        expected = expected ? expected : ask(service, &operation_solve, "n=%d&solver=classic", _i);
        assert_same_text(ask(service, &operation_solve, "n=%d&solver=fast", _i), expected);
        assert_same_text(ask(service, &operation_solve, "n=%d", _i), expected);
        service_destroy(service);
    }
    cJSON *json = parse(expected);
    ck_assert_uint_eq(number(json, "count"), published_all[_i]);
    cJSON_Delete(json);
}
END_TEST

/* With a limit it searches row by row; without one it reads the symmetry table. */
START_TEST(both_ways_to_list_a_large_board_write_the_same_bytes)
{
    static const char *const styles[] = {"", "&format=text", "&format=ndjson&notation=columns"};
    struct service *service = ask_service(3, isa_best(), 0);
    char *expected = ask(service, &operation_solve, "n=13&limit=1e6%s", styles[_i]);
    assert_same_text(ask(service, &operation_solve, "n=13%s", styles[_i]), expected);
    free(expected);
    service_destroy(service);
}
END_TEST

static char *query_for(const struct puzzle *puzzle)
{
    struct text_buffer buffer;
    ck_assert(text_buffer_open(&buffer));
    fprintf(buffer.out, "n=%u&queens=", puzzle->n);
    field_print_cells(buffer.out, &puzzle->queens);
    fputs("&blocked=", buffer.out);
    field_print_cells(buffer.out, &puzzle->blocked);
    fprintf(buffer.out, "&diagonals=%s&regions=", puzzle->diagonals ? "touching" : "long");
    for (uint32_t cell = 0; puzzle->regions && cell < puzzle->n * puzzle->n; cell++) {
        fprintf(buffer.out, "%s%c", cell && cell % puzzle->n == 0 ? "/" : "",
                'a' + puzzle->regions[cell]);
    }
    return text_buffer_close(&buffer);
}

/* Checks that the page's boards are the first of `expected`, and returns how many there are. */
static size_t assert_page(const cJSON *page, struct boards expected)
{
    size_t count = 0;
    const cJSON *board = NULL;
    cJSON_ArrayForEach (board, cJSON_GetObjectItem(page, "solutions")) {
        ck_assert_uint_lt(count, expected.count);
        for (int row = 0; row < expected.n; row++) {
            ck_assert_int_eq(cJSON_GetArrayItem(board, row)->valueint,
                             boards_at(expected, count)[row]);
        }
        count++;
    }
    ck_assert_uint_eq(number(page, "count"), count);
    return count;
}

static void assert_paging(struct service *service, const char *query, struct boards all,
                          bool is_variant, struct random *random)
{
    uint32_t offset = random_below(random, 2) * random_below(random, (uint32_t)all.count + 3);
    uint32_t limit = 1 + random_below(random, (uint32_t)all.count / 2 + 1);
    const char *solver = is_variant || random_below(random, 4) ? "fast" : "classic";
    cJSON *page =
        parse(ask(service, &operation_solve, "%s&notation=columns&offset=%u&limit=%u&solver=%s",
                  query, offset, limit, solver));
    struct boards rest = boards_after(all, offset < all.count ? offset : all.count);
    while (page) {
        size_t count = assert_page(page, rest);
        ck_assert_uint_eq(count, rest.count < limit ? rest.count : limit);
        rest = boards_after(rest, count);
        const char *next = cJSON_GetStringValue(cJSON_GetObjectItem(page, "next"));
        ck_assert_int_eq(next != NULL, rest.count > 0);
        cJSON *following =
            next ? parse(ask(service, &operation_solve, "%s", next + strlen("/solve?"))) : NULL;
        cJSON_Delete(page);
        page = following;
    }
}

static void assert_after(struct service *service, const char *query, struct boards all,
                         struct random *random)
{
    uint8_t after[2] = {(uint8_t)random_below(random, (uint32_t)all.n),
                        (uint8_t)random_below(random, (uint32_t)all.n)};
    for (size_t offset = 1;
         all.count > 0 && (memcmp(all.columns, after, 2) <= 0 || offset-- > 0);) {
        all = boards_after(all, 1);
    }
    cJSON *page = parse(ask(service, &operation_solve, "%s&notation=columns&after=%d,%d&offset=1",
                            query, after[0], after[1]));
    size_t count = assert_page(page, all);
    ck_assert_uint_eq(count, all.count);
    cJSON_Delete(page);
}

static void assert_hint(struct service *service, const char *query, struct boards all)
{
    int expected[12][12] = {0};
    for (size_t i = 0; i < all.count * (size_t)all.n; i++) {
        expected[i % (size_t)all.n][all.columns[i]]++;
    }
    cJSON *hint = parse(ask(service, &operation_hint, "%s", query));
    for (int row = 0; row < all.n; row++) {
        const cJSON *cells = cJSON_GetArrayItem(cJSON_GetObjectItem(hint, "cells"), row);
        uint64_t sum = 0;
        for (int col = 0; col < all.n; col++) {
            ck_assert_int_eq(cJSON_GetArrayItem(cells, col)->valueint, expected[row][col]);
            sum += (uint64_t)expected[row][col];
        }
        ck_assert_uint_eq(sum, number(hint, "count"));
    }
    cJSON_Delete(hint);
}

/* Frees the puzzle and its solutions. */
static void assert_every_answer(struct service *service, struct puzzle *puzzle,
                                struct solutions solutions, struct random *random)
{
    struct boards all = {(int)puzzle->n, solutions.count, solutions.columns};
    char *query = query_for(puzzle);
    assert_paging(service, query, all, puzzle_is_variant(puzzle), random);
    assert_paging(service, query, all, puzzle_is_variant(puzzle), random);
    assert_after(service, query, all, random);
    assert_hint(service, query, all);
    cJSON *count = parse(ask(service, &operation_count, "%s", query));
    cJSON *found =
        parse(ask(service, &operation_find, "%s&seed=%u", query, random_below(random, 100)));
    ck_assert_uint_eq(number(count, "count"), all.count);
    ck_assert_int_eq(cJSON_IsTrue(cJSON_GetObjectItem(found, "found")), all.count > 0);
    cJSON_Delete(count);
    cJSON_Delete(found);
    free(query);
    free(solutions.columns);
    puzzle_finish(puzzle);
}

START_TEST(random_puzzles_get_the_classic_solvers_answers)
{
    struct random random = {(uint64_t)_i};
    struct service *service = ask_service(3, _i % 2 ? isa_best() : ISA_PORTABLE, CACHE);
    for (int round = 0; round < 50; round++) {
        struct puzzle puzzle =
            oracle_random_puzzle(&random, round ? 2 + random_below(&random, 9) : 12);
        assert_every_answer(service, &puzzle, oracle_solve(&puzzle), &random);
    }
    service_destroy(service);
}
END_TEST

START_TEST(random_variants_get_the_answers_of_a_look_at_every_board)
{
    struct random random = {3};
    struct service *service = ask_service(2, isa_best(), CACHE);
    for (int round = 0; round < 150; round++) {
        struct puzzle puzzle = reference_random_puzzle(&random, 2 + random_below(&random, 6));
        assert_every_answer(service, &puzzle, reference_solve(&puzzle), &random);
    }
    service_destroy(service);
}
END_TEST

static const struct {
    const struct operation *operation;
    const char *query;
    enum problem_code code;
    const char *detail;
} refusals[] = {
    {&operation_solve, "n=8&diagonals=touching&unique", PROBLEM_INVALID_PARAMETER,
     "rules of chess"},
    {&operation_solve, "regions=AB/AB&solver=classic", PROBLEM_INVALID_PARAMETER, "not regions"},
    {&operation_count, "n=3&regions=AB/AB", PROBLEM_INVALID_PARAMETER, "n is 3"},
    {&operation_find, "n=33&diagonals=touching", PROBLEM_TOO_LARGE, "at most 32"},
    {&operation_hint, "regions=AAA/BBA/CCC&queens=0:0,1:2", PROBLEM_QUEENS_CONFLICT, "a region"},
    {&operation_solve, "n=32&diagonals=touching", PROBLEM_TOO_LARGE, "too many solutions"},
};

START_TEST(what_a_variant_cannot_do_is_refused_with_the_reason)
{
    struct service *service = ask_service(1, isa_best(), 0);
    struct problem problem = {0};
    ck_assert_ptr_null(
        ask_for(service, refusals[_i].operation, refusals[_i].query, NULL, false, &problem));
    ck_assert_msg(problem.code == refusals[_i].code && strstr(problem.detail, refusals[_i].detail),
                  "%s", problem.detail);
    problem_finish(&problem);
    service_destroy(service);
}
END_TEST

/* Each changes one parameter of the first, so a shared key would serve it the wrong answer. */
START_TEST(no_cached_answer_is_given_to_another_question)
{
    static const char *const queries[] = {
        "",
        "&queens=0:1",
        "&blocked=0:1",
        "&diagonals=touching",
        "&regions=AAAAA/BBBBB/CCCCC/DDDDD/EEEEE&diagonals=long&limit=1",
        "&regions=AAAAA/BBBBB/CCCCC/DDDDD/EEEEE&limit=1",
        "&limit=1",
        "&offset=1",
        "&after=1",
        "&unique",
        "&notation=columns",
        "&format=text",
    };
    struct service *cached = ask_service(1, isa_best(), CACHE);
    struct service *uncached = ask_service(1, isa_best(), 0);
    for (int i = 0; i < LENGTH(queries); i++) {
        char *expected = ask(uncached, &operation_solve, "n=5%s", queries[i]);
        assert_same_text(ask(cached, &operation_solve, "n=5%s", queries[i]), expected);
        free(expected);
    }
    service_destroy(cached);
    service_destroy(uncached);
}
END_TEST

START_TEST(offsets_land_on_the_right_board_whatever_was_asked_before)
{
    static const char *const puzzles[] = {"n=13", "n=13&unique", "n=14&queens=1:5&blocked=0:0"};
    struct random random = {(uint64_t)_i};
    struct service *service = ask_service(2, isa_best(), CACHE);
    char *all = ask(service, &operation_solve, "%s&format=text&notation=columns", puzzles[_i]);
    size_t line = (size_t)(strchr(all, '\n') - all) + 1;
    size_t count = strlen(all) / line;
    for (int round = 0; round < 30; round++) {
        size_t offset = round < 2     ? 1000 * (size_t)round + 500
                        : round == 29 ? count
                                      : random_below(&random, (uint32_t)count);
        char *page = ask(service, &operation_solve,
                         "%s&format=text&notation=columns&limit=1&offset=%zu", puzzles[_i], offset);
        ck_assert_uint_eq(strlen(page), offset < count ? line : 0);
        ck_assert(strncmp(page, all + offset * line, line) == 0);
        free(page);
    }
    free(all);
    service_destroy(service);
}
END_TEST

START_TEST(every_written_notation_reads_back)
{
    static const char *const formats[] = {"json", "ndjson", "text"};
    struct service *service = ask_service(2, isa_best(), 0);
    for (int style = 0; style < 6; style++) {
        char *list = ask(service, &operation_solve, "n=%d&format=%s&notation=%s", _i,
                         formats[style / 2], style % 2 ? "columns" : "strings");
        struct problem problem = {0};
        char *verdict = ask_for(service, &operation_grade,
                                _i == 2   ? "n=2"
                                : _i == 3 ? "n=3"
                                          : "",
                                list, false, &problem);
        ck_assert_msg(verdict && strstr(verdict, "\"correct\":true"), "%.200s: %s", list,
                      verdict ? verdict : problem.detail);
        free(verdict);
        free(list);
    }
    service_destroy(service);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, all_solvers_kernels_and_thread_counts_write_the_same_bytes, 1, 13);
    tcase_add_loop_test(tests, both_ways_to_list_a_large_board_write_the_same_bytes, 0, 3);
    tcase_add_loop_test(tests, random_puzzles_get_the_classic_solvers_answers, 0, 4);
    tcase_add_test(tests, random_variants_get_the_answers_of_a_look_at_every_board);
    tcase_add_loop_test(tests, what_a_variant_cannot_do_is_refused_with_the_reason, 0,
                        LENGTH(refusals));
    tcase_add_test(tests, no_cached_answer_is_given_to_another_question);
    tcase_add_loop_test(tests, offsets_land_on_the_right_board_whatever_was_asked_before, 0, 3);
    tcase_add_loop_test(tests, every_written_notation_reads_back, 1, 12);
}
