/* Reading a request's headers, on the server's thread. */
#pragma once

#include "api/problem.h"
#include "http/address.h"

#include <microhttpd.h>

/* libmicrohttpd keeps a request's head and its response's in one buffer of this size. */
#define HEAD_BUFFER ((size_t)32 << 10)

/* Its first line, or NULL if it was not sent. */
const char *header_of(struct MHD_Connection *handle, const char *name);

/* What the request line and the headers take of libmicrohttpd's buffer. */
size_t headers_memory(struct MHD_Connection *handle);

/* Gives the problem if the head breaks RFC 9112, above all if the body's end is in doubt. */
bool headers_check(struct MHD_Connection *handle, const char *version, struct problem *problem);

/* The client's address: that of the peer, unless it is a trusted proxy that names another. */
struct ip_address headers_client_address(struct MHD_Connection *handle, struct ip_address peer,
                                         const struct ip_networks *trusted);

/*
 * Does a list such as "br, gzip;q=0.5" rank `name` above the default, or name it and rank it the
 * same? `usual` has the names that stand for the default, the most specific first, and then NULL.
 */
bool header_prefers(const char *list, const char *name, const char *const *usual);

/* The same for gzip against plain text, and for text/event-stream against JSON. */
bool headers_prefer_gzip(struct MHD_Connection *handle);
bool headers_prefer_events(struct MHD_Connection *handle);

/* Does If-None-Match hold "*" or the weak tag `etag`, with or without its W/? */
bool headers_match_etag(struct MHD_Connection *handle, const char *etag);

/*
 * The value for Access-Control-Allow-Origin, or NULL. `allowed` is a list with blanks: one origin
 * is named to every client, and one of several only to the client whose Origin it is.
 */
const char *headers_allowed_origin(struct MHD_Connection *handle, const char *allowed);
