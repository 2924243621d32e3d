#include "http/answer.h"

#include "http/eviction.h"
#include "http/headers.h"
#include "http/response.h"
#include "runtime/clock.h"

#include <stdlib.h>
#include <string.h>

/*
 * libmicrohttpd writes a body of known size in blocks of our choosing, and a chunked one in about
 * 32 KB whatever we ask. Only a running job has memory reserved that covers the large block.
 */
#define SMALL_BLOCK ((size_t)32 << 10)
#define LARGE_BLOCK ((size_t)512 << 10)

#define MEMORY_OF_HEADERS 2048

/* With less in the kernel's buffer, a fast stream costs a fifth more to send. */
#define UNSENT_OF_A_JOB (256 << 10)

static ssize_t read_stream(void *context, uint64_t position, char *out, size_t capacity)
{
    (void)position;
    struct connection *connection = context;
    struct exchange *exchange = &connection->exchange;
    if (connection->closing) {
        return MHD_CONTENT_READER_END_WITH_ERROR;
    }
    size_t length = 0;
    enum flow flow = exchange->events
                         ? events_read(exchange->events, &exchange->reply, &exchange->problem, out,
                                       capacity, &length)
                         : pipe_reader_read(&exchange->reply.reader, out, capacity, &length);
    connection->since = clock_now();
    exchange->bytes_sent += length;
    if (flow == FLOW_AGAIN) {
        connection_park(connection, exchange->events != NULL);
    } else if (flow == FLOW_ERROR) {
        reply_problem(&exchange->reply, &exchange->problem);
        connection_cut(connection);
        return MHD_CONTENT_READER_END_WITH_ERROR;
    } else if (flow == FLOW_END) {
        connection_reset_on_close(connection, false);
        return MHD_CONTENT_READER_END_OF_STREAM;
    } else if (!exchange->events) {
        exchange->waiting_since = 0;
    }
    return (ssize_t)length;
}

static struct MHD_Response *create_stream(struct connection *connection, uint64_t size,
                                          size_t block)
{
    _Static_assert(PIPE_UNKNOWN_SIZE == MHD_SIZE_UNKNOWN, "sizes pass through unchanged");
    struct MHD_Response *response =
        MHD_create_response_from_callback(size, block, read_stream, connection, NULL);
    response = response_with(response, "X-Accel-Buffering", "no"); /* asks nginx not to hold it */
    return response_with_answer_headers(response, connection);
}

/*
 * For an answer of unknown size. The connection is closed afterwards, since libmicrohttpd would
 * otherwise state a false length, or in version 0.9.75 follow the headers with a stray last chunk.
 */
static enum MHD_Result send_headers_only(struct connection *connection, unsigned status)
{
    struct MHD_Response *response = create_stream(connection, MHD_SIZE_UNKNOWN, 1);
    if (response) {
        MHD_set_response_options(response, MHD_RF_HTTP_1_0_COMPATIBLE_STRICT, MHD_RO_END);
    }
    return response_send(connection, status, response);
}

/* To an HTTP/1.0 client or proxy, a close would end a body of unknown size as if it were whole. */
static enum MHD_Result send_stream(struct connection *connection, uint64_t size, size_t block)
{
    if (size == MHD_SIZE_UNKNOWN) {
        connection_reset_on_close(connection, true);
    }
    return response_send(connection, MHD_HTTP_OK, create_stream(connection, size, block));
}

/* A small answer is cached with its headers too, which saves up to half of the cost of a repeat. */
struct kept_response {
    struct shared shared;
    struct MHD_Response *response;
    size_t size;
};

static void destroy_kept(void *value)
{
    MHD_destroy_response(((struct kept_response *)value)->response);
    free(value);
}

/* Of several allowed origins, its headers name one. */
static struct key key_of_response(const struct connection *connection)
{
    const struct exchange *exchange = &connection->exchange;
    const char *allowed = connection->server->options->cors_origins;
    const char *origin = headers_allowed_origin(connection->handle, allowed);
    struct key key = request_key(exchange->request, exchange->gzip);
    key.high = ~key.high; /* unlike that of the answer itself */
    return origin && origin != allowed ? key_of_both(key, key_of(origin, strlen(origin))) : key;
}

static enum MHD_Result send_kept(struct connection *connection, unsigned status,
                                 struct kept_response *kept)
{
    connection->exchange.bytes_sent = kept->size;
    enum MHD_Result result = response_queue(connection, status, kept->response);
    shared_release(kept);
    return result;
}

static enum MHD_Result send_small(struct connection *connection, size_t size)
{
    struct exchange *exchange = &connection->exchange;
    struct kept_response *kept = malloc(sizeof(*kept));
    char *text = kept ? malloc(size + 1) : NULL;
    if (text) {
        pipe_reader_read(&exchange->reply.reader, text, size, &size);
    }
    reply_close(&exchange->reply);
    struct MHD_Response *response =
        response_with_answer_headers(response_from_text(text, size), connection);
    if (!kept || !response) {
        free(kept);
        return response_send(connection, MHD_HTTP_OK, NULL);
    }
    *kept = (struct kept_response){.response = response, .size = size};
    shared_init(&kept->shared, destroy_kept);
    if (exchange->request->is_cacheable) {
        cache_put(connection->server->service->cache, key_of_response(connection), kept,
                  size + MEMORY_OF_HEADERS, 0);
    }
    return send_kept(connection, MHD_HTTP_OK, kept);
}

static enum MHD_Result send_when_ready(struct connection *connection)
{
    struct exchange *exchange = &connection->exchange;
    if (pipe_reader_peek(&exchange->reply.reader) == FLOW_AGAIN) {
        connection_park(connection, false);
        return MHD_YES;
    }
    /* Until the head is sent, a failure can still be told in place of what came before it. */
    if (reply_notes(&exchange->reply)->failed) {
        reply_problem(&exchange->reply, &exchange->problem);
        return response_send_problem(connection);
    }
    bool is_complete = reply_notes(&exchange->reply)->complete;
    uint64_t size = reply_notes(&exchange->reply)->size;
    if (is_complete && size <= SMALL_BLOCK) {
        return send_small(connection, size);
    }
    if (!is_complete) {
        connection_limit_unsent(connection, UNSENT_OF_A_JOB);
    }
    return send_stream(connection, size,
                       is_complete || size == PIPE_UNKNOWN_SIZE ? SMALL_BLOCK : LARGE_BLOCK);
}

enum MHD_Result answer_continue(struct connection *connection)
{
    struct exchange *exchange = &connection->exchange;
    exchange->stage = STAGE_WAITING;
    struct order order = {.account = exchange->account,
                          .gzip = exchange->gzip,
                          .waker = connection_waker(connection)};
    if (!exchange->reply.reader.pipe && !reply_open(&exchange->reply, connection->server->service,
                                                    exchange->request, order, &exchange->problem)) {
        return eviction_make_room(connection) ? MHD_YES : response_send_problem(connection);
    }
    return exchange->events ? send_stream(connection, MHD_SIZE_UNKNOWN, SMALL_BLOCK)
                            : send_when_ready(connection);
}

static enum MHD_Result begin_events(struct connection *connection)
{
    struct exchange *exchange = &connection->exchange;
    exchange->events = calloc(1, sizeof(*exchange->events));
    if (!exchange->events) {
        problem_no_memory(&exchange->problem);
        return response_send_problem(connection);
    }
    /* An EventSource connects again after the last event, until it is told to stop by a 204. */
    if (header_of(connection->handle, "Last-Event-ID")) {
        return send_headers_only(connection, MHD_HTTP_NO_CONTENT);
    }
    return exchange->method == METHOD_HEAD ? send_headers_only(connection, MHD_HTTP_OK)
                                           : answer_continue(connection);
}

enum MHD_Result answer_begin(struct connection *connection)
{
    struct exchange *exchange = &connection->exchange;
    struct server_state *server = connection->server;
    if (exchange->problem.code != PROBLEM_NONE) {
        return response_send_problem(connection);
    }
    if (destination_has_events(&exchange->destination) &&
        headers_prefer_events(connection->handle)) {
        return begin_events(connection);
    }
    exchange->gzip = headers_prefer_gzip(connection->handle);
    unsigned status = response_is_unchanged(connection) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK;
    bool needs_body = status == MHD_HTTP_OK && exchange->method != METHOD_HEAD;
    struct kept_response *kept =
        exchange->request->is_cacheable
            ? cache_get(server->service->cache, key_of_response(connection))
            : NULL;
    if (kept) {
        server->service->hits += needs_body;
        return send_kept(connection, status, kept);
    }
    return needs_body ? answer_continue(connection) : send_headers_only(connection, status);
}
