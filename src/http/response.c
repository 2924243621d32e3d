#include "http/response.h"

#include "http/headers.h"
#include "notation/write/text_buffer.h"
#include "runtime/clock.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct etag {
    char text[40];
};

static struct etag etag_of(struct key key)
{
    struct etag etag;
    snprintf(etag.text, sizeof(etag.text), "W/\"%016" PRIx64 "%016" PRIx64 "\"", key.high, key.low);
    return etag;
}

static struct key key_of_answer(const struct connection *connection)
{
    return key_of_both(connection->exchange.request->key, connection->server->etag_salt);
}

bool response_is_unchanged(const struct connection *connection)
{
    const struct exchange *exchange = &connection->exchange;
    return header_of(connection->handle, MHD_HTTP_HEADER_IF_NONE_MATCH) &&
           exchange->method != METHOD_POST && !exchange->events &&
           exchange->request->is_cacheable &&
           headers_match_etag(connection->handle, etag_of(key_of_answer(connection)).text);
}

struct MHD_Response *response_from_text(char *text, size_t length)
{
    struct MHD_Response *response =
        text ? MHD_create_response_from_buffer_with_free_callback(length, text, free) : NULL;
    if (!response) {
        free(text);
    }
    return response;
}

struct MHD_Response *response_with(struct MHD_Response *response, const char *name,
                                   const char *value)
{
    if (response && MHD_add_response_header(response, name, value) != MHD_YES) {
        MHD_destroy_response(response);
        return NULL;
    }
    return response;
}

/* What the headers say of a body. */
struct description {
    const char *type; /* NULL: there is none */
    bool gzip;
    bool is_document;    /* a browser may show it, so it needs a security policy */
    const char *vary;    /* the request's headers that chose it, or NULL */
    const char *caching; /* NULL: it is never stored */
    struct key etag;
};

static struct MHD_Response *describe(struct MHD_Response *response,
                                     const struct connection *connection, struct description body)
{
    const struct server_options *options = connection->server->options;
    const char *origin = headers_allowed_origin(connection->handle, options->cors_origins);
    char vary[64]; /* on one line, since some caches heed only the last */
    if (strchr(options->cors_origins, ' ')) {
        snprintf(vary, sizeof(vary), "Origin%s%s", body.vary ? ", " : "",
                 body.vary ? body.vary : "");
        body.vary = vary;
    }
    struct etag etag = etag_of(body.etag);
    const char *const headers[][2] = {
        {"Content-Type", body.type},
        {"Content-Encoding", body.gzip ? "gzip" : NULL},
        {"Content-Security-Policy", body.is_document ? options->page_policy : NULL},
        {"X-Content-Type-Options", "nosniff"},
        {"Vary", body.vary},
        {"Cache-Control", body.caching ? body.caching : "no-store"},
        {"ETag", body.caching ? etag.text : NULL},
        {"Access-Control-Allow-Origin", origin},
        {"Access-Control-Expose-Headers", origin ? "ETag, Retry-After, Allow, Vary" : NULL},
    };
    for (size_t i = 0; i < sizeof(headers) / sizeof(headers[0]); i++) {
        response = headers[i][1] ? response_with(response, headers[i][0], headers[i][1]) : response;
    }
    return response;
}

struct MHD_Response *response_with_answer_headers(struct MHD_Response *response,
                                                  const struct connection *connection)
{
    const struct exchange *exchange = &connection->exchange;
    const struct request *request = exchange->request;
    bool may_be_events = destination_has_events(&exchange->destination);
    struct description body = {
        .type = exchange->events ? "text/event-stream" : request_content_type(request),
        .gzip = exchange->gzip,
        .is_document = request->operation->content_type != NULL,
        .vary = may_be_events ? "Accept, Accept-Encoding" : "Accept-Encoding",
        .caching = !exchange->events && request->is_cacheable ? "public, max-age=86400" : NULL,
        .etag = key_of_answer(connection),
    };
    return describe(response, connection, body);
}

enum MHD_Result response_queue(struct connection *connection, unsigned status,
                               struct MHD_Response *response)
{
    connection->exchange.stage = STAGE_SENDING;
    connection->exchange.status = response ? status : MHD_HTTP_INTERNAL_SERVER_ERROR;
    connection->since = clock_now();
    return response ? MHD_queue_response(connection->handle, status, response) : MHD_NO;
}

enum MHD_Result response_send(struct connection *connection, unsigned status,
                              struct MHD_Response *response)
{
    enum MHD_Result result = response_queue(connection, status, response);
    if (response) {
        MHD_destroy_response(response);
    }
    return result;
}

static struct MHD_Response *never_stored(struct connection *connection, const char *type,
                                         char *text)
{
    connection->exchange.bytes_sent = text ? strlen(text) : 0;
    struct MHD_Response *response = response_from_text(text, connection->exchange.bytes_sent);
    return describe(response, connection, (struct description){.type = type});
}

enum MHD_Result response_send_text(struct connection *connection, const char *type, char *text)
{
    return response_send(connection, MHD_HTTP_OK, never_stored(connection, type, text));
}

/* In the spec, the server's URL "." becomes the base path. Returns where that dot is, or NULL. */
static const char *find_server_url(const struct embedded_file *file)
{
    const char *mark =
        strstr(file->path, ".json") ? "\"servers\": [{\"url\": \"." : "\nservers:\n  - url: .";
    const char *found = memmem(file->plain.at, file->plain.length, mark, strlen(mark));
    return found ? found + strlen(mark) - 1 : NULL;
}

/* A 304 has the same headers, with the length of the body that it leaves out. */
enum MHD_Result response_send_file(struct connection *connection)
{
    const struct embedded_file *file = connection->exchange.destination.file;
    const char *base_path = connection->server->options->limits.base_path;
    const char *dot = base_path[0] ? find_server_url(file) : NULL;
    struct description description = {
        .type = file->content_type,
        .gzip = !dot && headers_prefer_gzip(connection->handle),
        .is_document = true,
        .vary = "Accept-Encoding",
        .caching = "no-cache", /* the page's files must all come from one release */
        .etag = key_of_both(key_of(file->gzip.at, file->gzip.length),
                            key_of(base_path, strlen(base_path))),
    };
    struct slice body = description.gzip ? file->gzip : file->plain;
    struct MHD_Response *response = NULL;
    if (dot) {
        char *text = NULL;
        int before = (int)(dot - body.at);
        int length = asprintf(&text, "%.*s%s%.*s", before, body.at, base_path,
                              (int)body.length - before - 1, dot + 1);
        body.length = (size_t)length;
        response = response_from_text(length < 0 ? NULL : text, body.length);
    } else {
        response =
            MHD_create_response_from_buffer(body.length, (void *)body.at, MHD_RESPMEM_PERSISTENT);
    }
    connection->exchange.bytes_sent = body.length;
    bool unchanged = headers_match_etag(connection->handle, etag_of(description.etag).text);
    return response_send(connection, unchanged ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK,
                         describe(response, connection, description));
}

/* A page's URLs are relative, so it must be loaded from the folder that has its files. */
enum MHD_Result response_send_redirect(struct connection *connection)
{
    const char *base_path = connection->server->options->limits.base_path;
    struct slice path = connection->exchange.destination.path;
    char location[BASE_PATH_SIZE + 1] = "../docs";
    if (path.at[path.length - 1] != '/') {
        snprintf(location, sizeof(location), "%s/", base_path);
    }
    struct MHD_Response *response =
        response_with(never_stored(connection, "text/plain", strdup("")), "Location", location);
    return response_send(connection, MHD_HTTP_PERMANENT_REDIRECT, response);
}

static struct MHD_Response *create_problem(struct connection *connection)
{
    struct exchange *exchange = &connection->exchange;
    connection_release_work(connection);
    struct MHD_Response *response =
        never_stored(connection, "application/problem+json", problem_document(&exchange->problem));
    if (exchange->problem.code == PROBLEM_METHOD_NOT_ALLOWED) {
        return response_with(response, "Allow", destination_methods(&exchange->destination));
    }
    return exchange->problem.code == PROBLEM_BUSY ? response_with(response, "Retry-After", "1")
                                                  : response;
}

enum MHD_Result response_send_problem(struct connection *connection)
{
    return response_send(connection, problem_status(connection->exchange.problem.code),
                         create_problem(connection));
}

static enum MHD_Result print_header(void *out, enum MHD_ValueKind kind, const char *name,
                                    const char *value)
{
    (void)kind;
    fprintf(out, "%s: %s\r\n", name, value);
    return MHD_YES;
}

void response_refuse_at_once(struct connection *connection)
{
    struct exchange *exchange = &connection->exchange;
    exchange->stage = STAGE_REFUSED;
    exchange->status = problem_status(exchange->problem.code);
    char *document = problem_document(&exchange->problem);
    struct MHD_Response *response = create_problem(connection);
    struct text_buffer buffer;
    if (document && response && text_buffer_open(&buffer)) {
        char date[32];
        strftime(date, sizeof(date), "%a, %d %b %Y %T GMT",
                 gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
        fprintf(buffer.out,
                "HTTP/1.1 %u %s\r\nDate: %s\r\nConnection: close\r\nContent-Length: %zu\r\n",
                exchange->status, MHD_get_reason_phrase_for(exchange->status), date,
                strlen(document));
        MHD_get_response_headers(response, print_header, buffer.out);
        fprintf(buffer.out, "\r\n%s", exchange->method == METHOD_HEAD ? "" : document);
        char *text = text_buffer_close(&buffer);
        send(connection->descriptor, text, text ? buffer.length : 0, MSG_NOSIGNAL | MSG_DONTWAIT);
        free(text);
    }
    if (response) {
        MHD_destroy_response(response);
    }
    free(document);
    shutdown(connection->descriptor, SHUT_WR);
}

enum MHD_Result response_send_preflight(struct connection *connection)
{
    const char *methods = destination_methods(&connection->exchange.destination);
    struct MHD_Response *response =
        response_with(never_stored(connection, NULL, strdup("")), "Allow", methods);
    if (connection->server->options->cors_origins[0]) {
        response = response_with(response, "Access-Control-Allow-Methods", methods);
        response = response_with(response, "Access-Control-Allow-Headers",
                                 "Content-Type, If-None-Match, Last-Event-ID, Authorization, *");
        response = response_with(response, "Access-Control-Max-Age", "86400");
    }
    return response_send(connection, MHD_HTTP_NO_CONTENT, response);
}
