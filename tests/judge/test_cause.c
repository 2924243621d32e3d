/* A cause is named for exactly the lists of the known mistakes. */
#include "api/ask.h"
#include "judge/textbook.h"
#include "solver/random.h"
#include "support/test.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#define SLIPS 25

/* Boards of one length, back to back. */
struct list {
    int n;
    char *text;
    size_t board_length;
    size_t boards;
};

static struct list list_of(int n, const struct slip *slip, bool by_columns)
{
    struct list list = {n, .board_length = (size_t)n * (2 * n + 1) + 1};
    size_t length = 0;
    FILE *out = open_memstream(&list.text, &length);
    textbook_solve(out, n, slip, by_columns);
    fclose(out);
    list.boards = length / list.board_length;
    return list;
}

static char *board_at(const struct list *list, size_t index)
{
    return list->text + index * list->board_length;
}

static void shuffle(struct list *list, struct random *random)
{
    char held[512];
    for (size_t i = list->boards; i > 1; i--) {
        char *other = board_at(list, random_below(random, (uint32_t)i));
        memcpy(held, other, list->board_length);
        memmove(other, board_at(list, i - 1), list->board_length);
        memcpy(board_at(list, i - 1), held, list->board_length);
    }
}

/* It frees the list's text. The caller deletes the answer. */
static cJSON *grade(struct list list)
{
    char query[16];
    snprintf(query, sizeof(query), "n=%d", list.n);
    struct service *service = ask_service(1, ISA_PORTABLE, 0);
    struct problem problem = {0};
    char *text = ask_for(service, &operation_grade, query, list.text, false, &problem);
    ck_assert_msg(text, "%s", problem.detail);
    cJSON *answer = cJSON_Parse(text);
    free(text);
    free(list.text);
    service_destroy(service);
    return answer;
}

static const char *of_cause(const cJSON *answer, const char *name)
{
    const cJSON *member = cJSON_GetObjectItem(cJSON_GetObjectItem(answer, "cause"), name);
    return member ? member->valuestring : "none";
}

START_TEST(each_mistake_is_named_in_any_order)
{
    const struct slip *slip = &slips[_i / 2];
    bool by_columns = _i % 2;
    struct list list = list_of(slip->no_revert ? 5 : 7, slip, by_columns);
    shuffle(&list, &(struct random){(uint64_t)_i});
    cJSON *answer = grade(list);
    const char *likeliest = slip->no_revert ? "first_only" : slip->code ? slip->code : "none";
    ck_assert_str_eq(of_cause(answer, "code"), likeliest);
    ck_assert_msg(by_columns || !slip->words || strstr(of_cause(answer, "text"), slip->words),
                  "%s: %s", slip->name, of_cause(answer, "text"));
    ck_assert_ptr_null(slips[SLIPS].name);
    cJSON_Delete(answer);
}

/* At n=4 and 5, several mistakes give the right list too. */
START_TEST(a_right_list_has_no_cause)
{
    cJSON *answer = grade(list_of(_i, slips, false));
    ck_assert(cJSON_IsTrue(cJSON_GetObjectItem(answer, "correct")));
    ck_assert(cJSON_IsNull(cJSON_GetObjectItem(answer, "cause")));
    cJSON_Delete(answer);
}

START_TEST(a_list_that_is_one_board_off_has_no_cause)
{
    struct random random = {(uint64_t)_i};
    struct list list = list_of(6 + _i % 2, &slips[_i % SLIPS], random_below(&random, 2));
    shuffle(&list, &random);
    if (list.boards < 3) {
        free(list.text);
        list = list_of(7, slips, false);
    }
    char *last = board_at(&list, list.boards - 1);
    if (_i / SLIPS == 0) {
        *last = '\0';
    } else {
        char *cell = last + (2 * list.n + 1) * (size_t)(2 + random_below(&random, list.n - 2)) +
                     2 * (size_t)random_below(&random, list.n) + 1;
        *cell = *cell == '0' ? '1' : '0';
    }
    cJSON *answer = grade(list);
    ck_assert(cJSON_IsFalse(cJSON_GetObjectItem(answer, "correct")));
    ck_assert_str_eq(of_cause(answer, "text"), "none");
    cJSON_Delete(answer);
}

START_TEST(two_mistakes_at_once_are_not_taken_for_one)
{
    static const struct slip pairs[] = {
        {.column = {1, 0}, .ends_early = true},  {.left = {1, 0}, .halves = 1},
        {.right = {0, 1}, .prints_twice = true}, {.neighbours_only = true, .first_only = true},
        {.left = {1, 1}, .not_copied = true},
    };
    cJSON *answer = grade(list_of(6, &pairs[_i / 2], _i % 2));
    ck_assert_str_eq(of_cause(answer, "text"), "none");
    cJSON_Delete(answer);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_mistake_is_named_in_any_order, 0, 2 * SLIPS);
    tcase_add_loop_test(tests, a_right_list_has_no_cause, 1, 9);
    tcase_add_loop_test(tests, a_list_that_is_one_board_off_has_no_cause, 0, 3 * SLIPS);
    tcase_add_loop_test(tests, two_mistakes_at_once_are_not_taken_for_one, 0, 10);
}
