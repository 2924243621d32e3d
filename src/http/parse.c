#include "http/parse.h"

#include "api/request/input.h"
#include "http/eviction.h"
#include "runtime/clock.h"

#include <stdlib.h>
#include <string.h>

/* The job and the exchange each hold a reference, so that either may end first. */
struct parsing {
    struct shared shared;
    struct client *client;
    struct pipe *pipe;
    struct upload upload;
    struct input *input;
    const struct request *request;
    struct problem problem;
    char query[];
};

static void destroy(void *value)
{
    struct parsing *parsing = value;
    request_release(parsing->request);
    shared_release(parsing->pipe);
    problem_finish(&parsing->problem);
    free(parsing);
}

static enum job_result run(void *state)
{
    struct parsing *parsing = state;
    return input_step(parsing->input, &parsing->request, &parsing->problem) ? JOB_DONE : JOB_MORE;
}

static void finish(void *context, enum outcome outcome)
{
    struct parsing *parsing = context;
    input_destroy(parsing->input);
    upload_finish(&parsing->upload);
    parsing->client->parsing--;
    if (parsing->pipe) {
        pipe_close(parsing->pipe, outcome, (struct reservation){0});
    }
    shared_release(parsing);
}

static struct parsing *create_parsing(struct connection *connection, struct reservation memory)
{
    struct exchange *exchange = &connection->exchange;
    struct slice query = exchange->destination.query;
    struct parsing *parsing = calloc(1, sizeof(*parsing) + query.length);
    if (!parsing) {
        return NULL;
    }
    shared_init(&parsing->shared, destroy);
    query.at = memcpy(parsing->query, query.at, query.length);
    parsing->input = input_create(exchange->destination.operation, query, exchange_body(exchange),
                                  &connection->server->options->limits, memory);
    if (!parsing->input) {
        free(parsing);
        return NULL;
    }
    parsing->pipe = pipe_create(PIPE_WHOLE);
    parsing->client = exchange->account->client;
    parsing->client->parsing++;
    parsing->upload = exchange->upload;
    exchange->upload = (struct upload){0};
    return parsing;
}

static bool start_job(struct connection *connection, struct reservation memory)
{
    struct exchange *exchange = &connection->exchange;
    struct parsing *parsing = create_parsing(connection, memory);
    if (!parsing) {
        reservation_reduce(&memory, 0);
        return problem_no_memory(&exchange->problem);
    }
    exchange->parsing = shared_retain(parsing);
    struct job_plan plan = {.run = run,
                            .state = parsing,
                            .finish = finish,
                            .context = parsing,
                            .group = &parsing->client->jobs,
                            .is_short = memory.is_small};
    if (!parsing->pipe || !pipe_start(parsing->pipe, connection->server->service->pool, plan)) {
        finish(parsing, OUTCOME_FAILED);
        return problem_no_memory(&exchange->problem);
    }
    pipe_reader_open(&exchange->reply.reader, parsing->pipe, connection_waker(connection));
    reply_limit_time(&exchange->reply, connection->server->options->time_limit, exchange->received);
    return true;
}

/* Without a problem, false means that the connection is parked until there may be room. */
static bool reserve(struct connection *connection, struct reservation *memory)
{
    struct exchange *exchange = &connection->exchange;
    struct service *service = connection->server->service;
    size_t size = exchange->destination.query.length + exchange->upload.length;
    size_t bytes = input_memory(size);
    size_t with_body = bytes + exchange->upload.capacity;
    *memory = (struct reservation){.account = exchange->account, .is_small = size <= UPLOAD_SMALL};
    /* If the two could never fit together, the error names their sum. */
    if (service_reserve(service, with_body > service->memory.large_limit ? with_body : bytes,
                        memory, &exchange->problem)) {
        return true;
    }
    if (!eviction_make_room(connection) && exchange->problem.code == PROBLEM_BUSY &&
        exchange->account->client->parsing > 0 && !connection_is_out_of_time(connection)) {
        exchange->problem = (struct problem){0};
        connection_park(connection, clock_now()); /* the client's other inputs will soon be read */
    }
    return false;
}

static void collect(struct exchange *exchange, enum flow flow)
{
    struct parsing *parsing = exchange->parsing;
    if (flow == FLOW_ERROR) {
        reply_problem(&exchange->reply, &exchange->problem);
    } else {
        exchange->request = parsing->request;
        exchange->problem = parsing->problem;
        parsing->request = NULL;
        parsing->problem = (struct problem){0};
    }
    reply_close(&exchange->reply);
    shared_release(parsing);
    exchange->parsing = NULL;
}

bool parse_continue(struct connection *connection)
{
    struct exchange *exchange = &connection->exchange;
    struct reservation memory;
    if (!exchange->parsing && !(reserve(connection, &memory) && start_job(connection, memory))) {
        return exchange->problem.code != PROBLEM_NONE;
    }
    enum flow flow = reply_peek(&exchange->reply);
    if (flow == FLOW_AGAIN) {
        connection_park(connection, exchange->reply.deadline);
        return false;
    }
    collect(exchange, flow);
    return true;
}
