#include "http/eviction.h"

#include "runtime/clock.h"

/* Cancelled jobs give back what they hold within a few milliseconds. */
#define RETRY_SECONDS 0.01

/* For so long, a client that has lost a request cannot take back the room. */
#define YIELD_SECONDS 0.1

/* A request that could be ended. */
struct victim {
    struct connection *connection;
    struct client *client;
    size_t held; /* by the request */
    size_t client_held;
    int rank; /* the higher goes first */
};

/* A request whose answer has not begun can still be told to try again. Small ones go last. */
static struct victim victim_of(struct connection *connection, enum resource resource)
{
    const struct exchange *exchange = &connection->exchange;
    const struct account *account = exchange->account;
    const struct account *payer = exchange->reply.payer;
    if (!account || connection->closing || exchange->problem.code != PROBLEM_NONE) {
        return (struct victim){0};
    }
    /* The request that started a shared job may have left it to another of its client's. */
    if (payer && payer->client == account->client && payer->held[resource] > 0) {
        account = payer;
    }
    int rank = !account->is_large ? 0 : exchange->stage == STAGE_SENDING ? 1 : 2;
    return (struct victim){connection, account->client, account->held[resource],
                           account->client->held[resource], rank};
}

/* Among equals it is the newest, which loses least work. */
static bool goes_first(struct victim victim, struct victim chosen)
{
    if (!chosen.connection || victim.client != chosen.client) {
        return victim.client_held > chosen.client_held;
    }
    if (victim.rank != chosen.rank) {
        return victim.rank > chosen.rank;
    }
    return victim.connection->exchange.started > chosen.connection->exchange.started;
}

/* A victim's client keeps more than `kept`, so a client's only request is never one. */
static struct victim choose(struct server_state *server, enum resource resource, size_t kept)
{
    struct victim chosen = {0};
    for (struct connection *each = server->connections; each; each = each->next) {
        struct victim victim = victim_of(each, resource);
        if (victim.held > 0 && victim.client_held > victim.held + kept &&
            goes_first(victim, chosen)) {
            chosen = victim;
        }
    }
    return chosen;
}

static void evict(struct victim victim)
{
    victim.connection->server->evictions++;
    problem_set(&victim.connection->exchange.problem, PROBLEM_BUSY, NULL,
                "The server is full, and your other requests hold more than their share of it. "
                "Send fewer at once.");
    connection_abort_request(victim.connection);
}

/* A client gives way if it then still holds more than the asking one does now, so none swap. */
static bool evict_for(struct connection *connection, struct shortage shortage)
{
    struct server_state *server = connection->server;
    enum resource resource = shortage.budget->resource;
    size_t held = connection->exchange.account->client->held[resource];
    bool is_ending = pool_stats(server->service->pool).ending > 0;
    struct client **giving_way = &connection->exchange.giving_way;
    if (!is_ending || !*giving_way) {
        /* If not even all the others together hold enough, a flood costs no search. */
        bool may_be_just = shortage.budget->used > 2 * held + shortage.lacking;
        struct victim victim = may_be_just ? choose(server, resource, held) : (struct victim){0};
        if (victim.client_held <= held + shortage.lacking) {
            return false;
        }
        *giving_way = victim.client;
        /* What cancelled jobs are giving back may be enough, so first wait until none is left. */
        for (size_t freed = 0; !is_ending && freed < shortage.lacking && victim.connection;) {
            evict(victim);
            freed += victim.held;
            victim = choose(server, resource, held);
        }
    }
    (*giving_way)->yields_until = clock_now() + YIELD_SECONDS;
    server->next_sweep = clock_now() + RETRY_SECONDS;
    return true;
}

bool eviction_make_room(struct connection *connection)
{
    struct exchange *exchange = &connection->exchange;
    struct account *account = exchange->account;
    struct shortage shortage = account->shortage;
    account->shortage = (struct shortage){0};
    /* Reading a body takes many times its size, but not for long. */
    bool follows_own = exchange->stage == STAGE_PARSING && account->client->parsing > 0;
    if (!shortage.budget || !(evict_for(connection, shortage) || follows_own)) {
        return false;
    }
    exchange->problem = (struct problem){0};
    connection_park(connection, true);
    return true;
}
