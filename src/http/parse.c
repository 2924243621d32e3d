#include "http/parse.h"

#include "api/request/input.h"
#include "http/answer.h"
#include "http/eviction.h"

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
    pipe_close(parsing->pipe, outcome, (struct reservation){0});
    shared_release(parsing);
}

/* The exchange's upload goes to the job, and so does the reservation. */
static bool start_job(struct connection *connection, struct reservation memory)
{
    struct exchange *exchange = &connection->exchange;
    struct server_state *server = connection->server;
    struct slice query = exchange->destination.query;
    struct parsing *parsing = exchange->parsing = calloc(1, sizeof(*parsing) + query.length);
    if (parsing) {
        shared_init(&parsing->shared, destroy);
        query.at = memcpy(parsing->query, query.at, query.length);
        parsing->pipe = pipe_create(PIPE_WHOLE);
    }
    if (!parsing || !parsing->pipe ||
        !(parsing->input =
              input_create(exchange->destination.operation, query, exchange_body(exchange),
                           &server->options->limits, memory))) {
        reservation_reduce(&memory, 0);
        return problem_no_memory(&exchange->problem);
    }
    parsing->client = exchange->account->client;
    parsing->client->parsing++;
    parsing->upload = exchange->upload;
    exchange->upload = (struct upload){0};
    pipe_reader_open(&exchange->reply.reader, parsing->pipe, connection_waker(connection));
    struct job_plan plan = {.run = run,
                            .state = parsing,
                            .finish = finish,
                            .context = shared_retain(parsing),
                            .group = &parsing->client->jobs,
                            .is_short = memory.is_small};
    if (!pipe_start(parsing->pipe, server->service->pool, plan)) {
        finish(parsing, OUTCOME_FAILED);
    }
    return true;
}

static bool admit(struct connection *connection)
{
    struct exchange *exchange = &connection->exchange;
    struct service *service = connection->server->service;
    size_t size = exchange->destination.query.length + exchange->upload.length;
    size_t bytes = input_memory(size);
    size_t with_body = bytes + exchange->upload.capacity;
    struct reservation memory = {.account = exchange->account, .is_small = size <= UPLOAD_SMALL};
    /* If the two could never fit together, the error names their sum. */
    return service_reserve(service, with_body > service->memory.large_limit ? with_body : bytes,
                           &memory, &exchange->problem) &&
           start_job(connection, memory);
}

enum MHD_Result parse_continue(struct connection *connection)
{
    struct exchange *exchange = &connection->exchange;
    if (!exchange->parsing && !admit(connection)) {
        return eviction_make_room(connection) ? MHD_YES : answer_begin(connection);
    }
    struct parsing *parsing = exchange->parsing;
    enum flow flow = pipe_reader_peek(&exchange->reply.reader);
    if (flow == FLOW_AGAIN) {
        connection_park(connection, false);
        return MHD_YES;
    }
    exchange->request = request_retain(parsing->request);
    exchange->problem = parsing->problem;
    parsing->problem = (struct problem){0};
    if (flow == FLOW_ERROR) {
        problem_no_memory(&exchange->problem);
    }
    connection_release_work(connection);
    return answer_begin(connection);
}
