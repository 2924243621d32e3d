#include "runtime/budget.h"

#include "runtime/clock.h"

#include <stdlib.h>

struct account *account_create(struct client *client)
{
    struct account *account = calloc(1, sizeof(*account));
    if (account) {
        shared_init(&account->shared, free);
        account->client = client;
    }
    return account;
}

/* Sets the reservation's amount, and every sum that includes it. */
static void set_amount(struct reservation *reservation, size_t amount)
{
    struct budget *budget = reservation->budget;
    struct account *account = reservation->account;
    size_t change = amount - reservation->amount; /* a fall wraps round, and so subtracts */
    budget->used_by_large += reservation->is_small ? 0 : change;
    budget->used += change;
    if (account && change != 0) {
        account->held[budget->resource] += change;
        account->client->held[budget->resource] += change;
        if (reservation->amount == 0) {
            shared_retain(account);
        } else if (amount == 0) {
            shared_release(account);
        }
    }
    reservation->amount = amount;
}

static size_t excess(size_t amount, size_t limit)
{
    return amount > limit ? amount - limit : 0;
}

bool budget_reserve(struct budget *budget, size_t amount, struct reservation *reservation)
{
    struct account *account = reservation->account;
    bool is_large = !reservation->is_small;
    if (amount > budget->large_limit ||
        (account && is_large && clock_now() < account->client->yields_until)) {
        return false;
    }
    size_t of_all = excess(budget->used + amount, budget->limit);
    size_t of_large = is_large ? excess(budget->used_by_large + amount, budget->large_limit) : 0;
    size_t lacking = of_all > of_large ? of_all : of_large;
    if (account && lacking > 0) {
        account->shortage = (struct shortage){budget, lacking};
    } else if (account) {
        account->is_large |= is_large;
    }
    if (lacking == 0) {
        reservation->budget = budget;
        set_amount(reservation, reservation->amount + amount);
    }
    return lacking == 0;
}

void reservation_reduce(struct reservation *reservation, size_t keep)
{
    if (reservation->amount > keep) {
        set_amount(reservation, keep);
    }
}
