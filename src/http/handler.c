#include "http/handler.h"

#include "api/request/input.h"
#include "http/answer.h"
#include "http/eviction.h"
#include "http/headers.h"
#include "http/metrics.h"
#include "http/parse.h"
#include "http/response.h"
#include "notation/read/text.h"

#include <stdlib.h>
#include <string.h>

/* libmicrohttpd sends nothing if the response's head does not fit beside the request's. */
#define LARGEST_HEAD (HEAD_BUFFER - 1024)

/* A client that sends its whole body before it reads sees a refusal only if the body is taken. */
#define MOST_DRAINED ((uint64_t)32 << 20)

/* Up to this size, reading an input costs the server's thread less than starting a job would. */
#define TINY_INPUT 512

static bool check_head_size(struct exchange *exchange, size_t size)
{
    bool is_url = size > LARGEST_HEAD && strlen(exchange->target) > size / 2;
    return size <= LARGEST_HEAD ||
           problem_set(
               &exchange->problem, is_url ? PROBLEM_URI_TOO_LONG : PROBLEM_HEADERS_TOO_LARGE, NULL,
               "The URL and the headers may take %zu KiB together. Send %s.", LARGEST_HEAD >> 10,
               is_url ? "the parameters in the body of a POST" : "fewer headers or cookies");
}

/*
 * libmicrohttpd would go on to list the query's fields in the same buffer, and version 0.9.75
 * hangs if they do not fit. We read our own copy, so the one in its buffer is made empty.
 */
static void hide_query(const char *target)
{
    char *mark = strchr(target, '?');
    if (mark) {
        mark[1] = '\0';
    }
}

/* libmicrohttpd has not told the method yet, but it ends just before the target in its buffer. */
static bool follows_head(const char *target)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.*): a target that is too long is always in that buffer. */
    return target[-1] == '\0' && target[-2] == 'D' && target[-3] == 'A' && target[-4] == 'E' &&
           target[-5] == 'H';
}

void *handler_on_target(void *server, const char *target, struct MHD_Connection *handle)
{
    (void)server;
    struct connection *connection = connection_of(handle);
    if (!connection) {
        return NULL;
    }
    target = target ? target : "";
    struct exchange *exchange = &connection->exchange;
    connection_begin_exchange(connection);
    exchange->target = strdup(target);
    hide_query(target);
    if (!exchange->target) {
        problem_no_memory(&exchange->problem);
        return connection;
    }
    exchange->destination =
        routes_resolve(exchange->target, connection->server->options->limits.base_path);
    if (!check_head_size(exchange, strlen(exchange->target))) {
        exchange->method = follows_head(target) ? METHOD_HEAD : METHOD_OTHER;
        response_refuse_at_once(connection);
    }
    return connection;
}

/* A browser lets a page read an error only if the preflight passed, so that passes for any path. */
static void check_route(struct exchange *exchange, const char *method, const char *base_path)
{
    const struct destination *to = &exchange->destination;
    if (to->route == ROUTE_UNKNOWN && exchange->method != METHOD_OPTIONS) {
        problem_set(&exchange->problem, PROBLEM_NOT_FOUND, NULL,
                    "There is nothing at '%s'. Try %s/solve?n=8; %s/docs lists every route.",
                    text_quote(to->path.at ? to->path.at : "", to->path.length).text, base_path,
                    base_path);
    } else if (!destination_allows(to, exchange->method)) {
        problem_set(&exchange->problem, PROBLEM_METHOD_NOT_ALLOWED, NULL,
                    "This route does not take %s. It takes %s.",
                    text_quote(method, strlen(method)).text, destination_methods(to));
    }
}

/*
 * Answering now closes the connection. So if the client is not waiting for leave to send its body,
 * and that is of an allowed size, even a refusal waits until the body has been read.
 */
static enum MHD_Result on_headers(struct connection *connection, const char *method,
                                  const char *version)
{
    struct exchange *exchange = &connection->exchange;
    struct MHD_Connection *handle = connection->handle;
    exchange->stage = STAGE_BODY;
    exchange->method = method_from_name(method);
    connection_identify_client(connection);
    if (!exchange->target || !check_head_size(exchange, headers_memory(handle)) ||
        !headers_check(handle, version, &exchange->problem)) {
        response_refuse_at_once(connection);
        return MHD_YES;
    }
    check_route(exchange, method, connection->server->options->limits.base_path);
    const char *length = header_of(handle, MHD_HTTP_HEADER_CONTENT_LENGTH);
    if (length && !upload_check_size(strtoull(length, NULL, 10), &exchange->problem)) {
        response_refuse_at_once(connection);
    } else if (exchange->problem.code != PROBLEM_NONE &&
               header_of(handle, MHD_HTTP_HEADER_EXPECT)) {
        return response_send_problem(connection);
    }
    return MHD_YES;
}

/* Returns false if the piece must wait for room. */
static bool take_piece(struct connection *connection, struct slice piece)
{
    struct exchange *exchange = &connection->exchange;
    if (!upload_check_size(exchange->bytes_received + piece.length, &exchange->problem)) {
        response_refuse_at_once(connection);
    } else if (exchange->method == METHOD_POST && exchange->problem.code == PROBLEM_NONE &&
               !upload_add(&exchange->upload, piece, connection->server->service, exchange->account,
                           &exchange->problem)) {
        if (eviction_make_room(connection)) {
            return false;
        }
        upload_finish(&exchange->upload);
    }
    return true;
}

/* What is left in `*size` comes again. */
static enum MHD_Result on_body(struct connection *connection, const char *data, size_t *size)
{
    struct exchange *exchange = &connection->exchange;
    if (connection->parked) {
        return MHD_YES;
    }
    if (exchange->stage == STAGE_REFUSED || take_piece(connection, (struct slice){data, *size})) {
        exchange->bytes_received += *size;
        exchange->waiting_since = 0;
        *size = 0;
    }
    connection_check_hang_up(connection);
    return exchange->bytes_received <= MOST_DRAINED ? MHD_YES : MHD_NO;
}

static enum MHD_Result on_operation(struct connection *connection)
{
    struct exchange *exchange = &connection->exchange;
    const struct destination *to = &exchange->destination;
    if (to->query.length + exchange->upload.length > TINY_INPUT) {
        exchange->stage = STAGE_PARSING;
        return parse_continue(connection);
    }
    exchange->request = input_read(to->operation, to->query, exchange_body(exchange),
                                   &connection->server->options->limits, &exchange->problem);
    upload_finish(&exchange->upload);
    return answer_begin(connection);
}

static enum MHD_Result on_whole_request(struct connection *connection)
{
    static const char health[] = "{\"status\":\"ok\",\"version\":\"" NQUEENS_VERSION "\"}\n";
    struct exchange *exchange = &connection->exchange;
    if (exchange->method == METHOD_OPTIONS) {
        return response_send_preflight(connection);
    }
    switch (exchange->destination.route) {
    case ROUTE_HEALTH:
        return response_send_text(connection, "application/json", strdup(health));
    case ROUTE_METRICS:
        return response_send_text(connection, METRICS_CONTENT_TYPE,
                                  metrics_text(connection->server));
    case ROUTE_FILE:
        return exchange->destination.file ? response_send_file(connection)
                                          : response_send_redirect(connection);
    default:
        return on_operation(connection);
    }
}

enum MHD_Result handler_on_request(void *server, struct MHD_Connection *handle, const char *path,
                                   const char *method, const char *version, const char *data,
                                   size_t *data_size, void **context)
{
    (void)server, (void)handle, (void)path;
    struct connection *connection = *context;
    if (!connection || connection->closing) {
        return MHD_NO;
    }
    if (*data_size > 0) {
        return on_body(connection, data, data_size);
    }
    enum exchange_stage stage = connection->exchange.stage;
    if (stage == STAGE_HEADERS) {
        return on_headers(connection, method, version);
    }
    if (stage == STAGE_REFUSED || stage == STAGE_SENDING) {
        return MHD_NO;
    }
    if (connection->exchange.problem.code != PROBLEM_NONE) {
        return response_send_problem(connection);
    }
    return stage == STAGE_BODY      ? on_whole_request(connection)
           : stage == STAGE_PARSING ? parse_continue(connection)
                                    : answer_continue(connection);
}

void handler_on_completed(void *server, struct MHD_Connection *handle, void **context,
                          enum MHD_RequestTerminationCode how)
{
    (void)server, (void)handle;
    if (*context) {
        connection_end_exchange(*context, how == MHD_REQUEST_TERMINATED_COMPLETED_OK);
    }
}
