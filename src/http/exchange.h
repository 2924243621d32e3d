/* One request and its response, from the request line to the last byte. */
#pragma once

#include "api/engine/reply.h"
#include "http/address.h"
#include "http/events.h"
#include "http/routes.h"
#include "http/upload.h"

enum exchange_stage {
    STAGE_NONE,
    STAGE_HEADERS,
    STAGE_BODY,
    STAGE_REFUSED, /* the response has gone out, and the rest of the body is dropped */
    STAGE_PARSING,
    STAGE_WAITING, /* for room, or for the answer's first byte; no header has been sent */
    STAGE_SENDING,
};

/* All zeros between requests. */
struct exchange {
    enum exchange_stage stage;
    double started;
    char *target; /* the path and query, as sent */
    enum method method;
    struct destination destination;
    struct ip_address address; /* the peer's, or the one that a trusted proxy names */
    struct account *account;   /* what it holds, and for whom; NULL until the headers have come */
    struct client *giving_way; /* the last one that it has taken room from */
    uint64_t bytes_received;   /* of the body */
    struct upload upload;

    double
        waiting_since; /* for room, a result or the next board; 0 while it is the client's turn */
    struct parsing *parsing;
    const struct request *request;
    struct problem problem;
    bool gzip;
    struct reply reply;
    struct events *events; /* NULL unless the answer is sent as events */

    unsigned status;
    uint64_t bytes_sent; /* of the response's body */
};

/* As input_read() takes it: NULL unless it is a POST. */
static inline struct slice exchange_body(const struct exchange *exchange)
{
    const char *empty = exchange->method == METHOD_POST ? "" : NULL;
    return (struct slice){exchange->upload.data ? exchange->upload.data : empty,
                          exchange->upload.length};
}
