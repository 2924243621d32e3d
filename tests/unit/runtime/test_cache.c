#include "runtime/budget.h"
#include "runtime/cache.h"
#include "runtime/clients.h"
#include "runtime/shared.h"
#include "support/test.h"

#include <stdlib.h>

#define MB ((size_t)1 << 20)

static struct key key_for(int number)
{
    return key_of(&number, sizeof(number));
}

static bool put(struct cache *cache, int number, size_t bytes, double seconds)
{
    struct shared *value = malloc(sizeof(*value));
    shared_init(value, free);
    bool kept = cache_put(cache, key_for(number), value, bytes, seconds);
    shared_release(value);
    return kept;
}

static bool has(struct cache *cache, int number)
{
    void *value = cache_get(cache, key_for(number));
    bool found = value != NULL;
    shared_release(value);
    return found;
}

START_TEST(neither_big_nor_cheap_entries_flush_a_costly_one)
{
    struct cache *cache = cache_create(8 * MB);
    ck_assert(put(cache, 0, 50, 5.0));
    for (int number = 1; number < 3000; number++) {
        ck_assert(put(cache, number, number % 2 ? MB : 8000, number % 2 ? 5.0 : 0.0001));
        ck_assert_uint_le(cache_stats(cache).bytes, 8 * MB);
    }
    ck_assert(has(cache, 0));
    ck_assert(!has(cache, 1) && !has(cache, 2));
    ck_assert(has(cache, 2998) && has(cache, 2999));
    cache_destroy(cache);
}
END_TEST

START_TEST(the_least_recently_used_entry_goes_unless_it_is_in_use)
{
    struct cache *cache = cache_create(7 * MB);
    ck_assert(put(cache, 1, MB, 0) && put(cache, 2, MB, 0) && put(cache, 3, MB, 0));
    void *in_use = cache_get(cache, key_for(1));
    ck_assert(has(cache, 3) && has(cache, 2));
    ck_assert(put(cache, 4, MB, 0));
    ck_assert(has(cache, 1) && has(cache, 2) && !has(cache, 3));
    ck_assert(!put(cache, 1, MB, 0));
    ck_assert(!put(cache, 5, 3 * MB, 0));
    shared_release(in_use);
    ck_assert(put(cache, 1, 3 * MB, 0));
    ck_assert_uint_eq(cache_stats(cache).entries, 1);
    cache_destroy(cache);
}
END_TEST

START_TEST(an_empty_cache_keeps_nothing)
{
    struct cache *cache = cache_create(0);
    ck_assert(!put(cache, 1, 1, 1) && !has(cache, 1));
    cache_destroy(cache);
}
END_TEST

START_TEST(large_reservations_leave_room_for_small_ones)
{
    struct budget budget = {.limit = 256 * MB, .large_limit = 240 * MB};
    struct reservation large = {0};
    struct reservation small = {.is_small = true};
    ck_assert(!budget_reserve(&budget, SIZE_MAX, &large));
    ck_assert(budget_reserve(&budget, 240 * MB, &large));
    ck_assert(!budget_reserve(&budget, 1, &large));
    while (budget_reserve(&budget, MB, &small)) {
    }
    ck_assert_uint_eq(small.amount, 16 * MB);
    reservation_reduce(&large, 0);
    reservation_reduce(&small, MB);
    ck_assert_uint_eq(budget.used, MB);
}
END_TEST

START_TEST(an_account_has_what_is_held_and_what_was_lacking)
{
    struct budget budget = {.limit = 80, .large_limit = 70};
    struct client client = {0};
    struct reservation first = {.account = account_create(&client)};
    struct reservation second = {.account = account_create(&client)};
    ck_assert(budget_reserve(&budget, 50, &first) && budget_reserve(&budget, 15, &second));
    ck_assert(!budget_reserve(&budget, 8, &second));
    struct shortage shortage = second.account->shortage;
    ck_assert(shortage.budget == &budget && shortage.lacking == 3);
    ck_assert_uint_eq(second.account->held[RESOURCE_MEMORY], 15);
    shared_release(first.account);
    shared_release(second.account);
    reservation_reduce(&first, 0);
    ck_assert_uint_eq(client.held[RESOURCE_MEMORY], 15);
    reservation_reduce(&second, 0);
}
END_TEST

START_TEST(clients_keep_their_entries_and_idle_entries_are_reused)
{
    static struct clients clients;
    struct client *busy = clients_find(&clients, key_for(0));
    busy->connections = 3;
    for (int number = 1; number < 10 * CLIENTS_CAPACITY; number++) {
        ck_assert(keys_equal(clients_find(&clients, key_for(number))->key, key_for(number)));
    }
    ck_assert_ptr_eq(clients_find(&clients, key_for(0)), busy);
    for (int number = 1; number < 2 * CLIENTS_CAPACITY; number++) {
        clients_find(&clients, key_for(number))->requests++;
    }
    ck_assert(keys_equal(busy->key, key_for(0)));
    ck_assert_uint_eq(clients_most_connections(&clients), 3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, neither_big_nor_cheap_entries_flush_a_costly_one);
    tcase_add_test(tests, the_least_recently_used_entry_goes_unless_it_is_in_use);
    tcase_add_test(tests, an_empty_cache_keeps_nothing);
    tcase_add_test(tests, large_reservations_leave_room_for_small_ones);
    tcase_add_test(tests, an_account_has_what_is_held_and_what_was_lacking);
    tcase_add_test(tests, clients_keep_their_entries_and_idle_entries_are_reused);
}
