#include "http/headers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define NOT_NAMED (-1.0)
#define MEMORY_PER_HEADER 64

/* What they may have besides letters and digits. */
#define NAME_MARKS "!#$%&'*+-.^_`|~"
#define HOST_MARKS "-._~%!$&'()*+,;=:[]"

struct joined {
    const char *name;
    char *text;
    char *end; /* NULL until a line is found */
};

const char *header_of(struct MHD_Connection *handle, const char *name)
{
    return MHD_lookup_connection_value(handle, MHD_HEADER_KIND, name);
}

static enum MHD_Result join_line(void *context, enum MHD_ValueKind kind, const char *name,
                                 const char *value)
{
    (void)kind;
    struct joined *joined = context;
    if (value && strcasecmp(name, joined->name) == 0) {
        joined->end = stpcpy(joined->end ? stpcpy(joined->end, ", ") : joined->text, value);
    }
    return MHD_YES;
}

/* All the lines of a header with commas between them, until the next call; NULL if it has none. */
static const char *list_of(struct MHD_Connection *handle, const char *name)
{
    static char text[HEAD_BUFFER]; /* which held them with their names */
    struct joined joined = {name, text, NULL};
    if (header_of(handle, name)) {
        MHD_get_connection_values(handle, MHD_HEADER_KIND, join_line, &joined);
    }
    return joined.end ? text : NULL;
}

/* Cookies are copied, and each is then listed like a header. */
size_t headers_memory(struct MHD_Connection *handle)
{
    const char *cookies = header_of(handle, MHD_HTTP_HEADER_COOKIE);
    size_t count = (size_t)MHD_get_connection_values(handle, MHD_HEADER_KIND, NULL, NULL) +
                   (size_t)MHD_get_connection_values(handle, MHD_COOKIE_KIND, NULL, NULL);
    return MHD_get_connection_info(handle, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size +
           count * MEMORY_PER_HEADER + (cookies ? strlen(cookies) : 0);
}

static bool is_word(struct slice text, const char *marks)
{
    size_t at = 0;
    while (at < text.length &&
           (isalnum((unsigned char)text.at[at]) || strchr(marks, text.at[at]))) {
        at++;
    }
    return at == text.length;
}

static bool refuse(struct problem *problem, const char *detail)
{
    return problem_set(problem, PROBLEM_INVALID_REQUEST, NULL, "%s", detail);
}

static enum MHD_Result check_name(void *problem, enum MHD_ValueKind kind, const char *name,
                                  const char *value)
{
    (void)kind, (void)value;
    bool is_sound =
        (name[0] && is_word(slice_of(name), NAME_MARKS)) ||
        refuse(problem, "A header's name must be one word, with its colon right after.");
    return is_sound ? MHD_YES : MHD_NO;
}

static bool is_one_length(struct slice lengths)
{
    struct slice first = slice_trim(slice_cut(&lengths, ','));
    bool is_one = first.length > 0 && strspn(first.at, "0123456789") == first.length;
    while (is_one && lengths.length > 0) {
        is_one = slices_match(first, slice_trim(slice_cut(&lengths, ',')));
    }
    return is_one;
}

/* libmicrohttpd goes by the first line of either header, and knows only the very word "chunked". */
static bool check_framing(struct MHD_Connection *handle, bool is_1_0, struct problem *problem)
{
    const char *lengths = list_of(handle, MHD_HTTP_HEADER_CONTENT_LENGTH);
    if (lengths && !is_one_length(slice_of(lengths))) {
        return refuse(problem, "Content-Length must be one whole number.");
    }
    const char *codings = list_of(handle, MHD_HTTP_HEADER_TRANSFER_ENCODING);
    if (!codings) {
        return true;
    }
    const char *last = strrchr(codings, ',');
    if (lengths || is_1_0 ||
        !slice_is(slice_trim(slice_of(last ? last + 1 : codings)), "chunked")) {
        return refuse(problem, "A body must have either Content-Length or, in HTTP/1.1, "
                               "Transfer-Encoding: chunked.");
    }
    return strcasecmp(codings, "chunked") == 0 ||
           problem_set(problem, PROBLEM_NOT_IMPLEMENTED, NULL,
                       "Transfer-Encoding may only be chunked. Send the body uncompressed.");
}

bool headers_check(struct MHD_Connection *handle, const char *version, struct problem *problem)
{
    bool is_1_0 = strcmp(version, MHD_HTTP_VERSION_1_0) == 0;
    const char *host = list_of(handle, MHD_HTTP_HEADER_HOST);
    if (host ? !is_word(slice_trim(slice_of(host)), HOST_MARKS) : !is_1_0) {
        return refuse(problem,
                      "A request must have one Host header, with a host's name or address.");
    }
    MHD_get_connection_values(handle, MHD_HEADER_KIND, check_name, problem);
    return problem->code == PROBLEM_NONE && check_framing(handle, is_1_0, problem);
}

struct ip_address headers_client_address(struct MHD_Connection *handle, struct ip_address peer,
                                         const struct ip_networks *trusted)
{
    const char *hops = networks_contain(trusted, peer) ? list_of(handle, "X-Forwarded-For") : NULL;
    return hops ? address_forwarded(slice_of(hops), peer, trusted) : peer;
}

/* The attributes lie within a header's value, so a NUL comes after them. */
static double read_quality(struct slice attributes)
{
    while (attributes.length > 0) {
        struct slice value = slice_cut(&attributes, ';');
        if (slice_is(slice_trim(slice_cut(&value, '=')), "q")) {
            char *end = NULL;
            double quality = strtod(value.at, &end);
            return end == value.at ? 1 : quality;
        }
    }
    return 1;
}

/* The quality that a list such as "br, gzip;q=0.5" gives to the first of `names` that it has. */
static double quality_of(const char *list, const char *const *names)
{
    for (; list && *names; names++) {
        for (struct slice rest = slice_of(list); rest.length > 0;) {
            struct slice attributes = slice_cut(&rest, ',');
            if (slice_is(slice_trim(slice_cut(&attributes, ';')), *names)) {
                return read_quality(attributes);
            }
        }
    }
    return NOT_NAMED;
}

bool header_prefers(const char *list, const char *name, const char *const *usual)
{
    double named = quality_of(list, (const char *const[]){name, NULL});
    double rival = quality_of(list, usual);
    if (named != NOT_NAMED) {
        return named > 0 && named >= rival;
    }
    return quality_of(list, (const char *const[]){"*", NULL}) > rival;
}

bool headers_prefer_gzip(struct MHD_Connection *handle)
{
    static const char *const plain[] = {"identity", "*", NULL};
    return header_prefers(list_of(handle, MHD_HTTP_HEADER_ACCEPT_ENCODING), "gzip", plain);
}

bool headers_prefer_events(struct MHD_Connection *handle)
{
    static const char *const json[] = {"application/json", "application/*", "*/*", "*", NULL};
    const char *list = list_of(handle, MHD_HTTP_HEADER_ACCEPT);
    return header_prefers(list, "text/event-stream", json);
}

bool headers_match_etag(struct MHD_Connection *handle, const char *etag)
{
    const char *list = list_of(handle, MHD_HTTP_HEADER_IF_NONE_MATCH);
    return list && (slice_is(slice_trim(slice_of(list)), "*") || strstr(list, etag + strlen("W/")));
}

const char *headers_allowed_origin(struct MHD_Connection *handle, const char *allowed)
{
    if (!strchr(allowed, ' ')) {
        return allowed[0] ? allowed : NULL;
    }
    const char *origin = header_of(handle, MHD_HTTP_HEADER_ORIGIN);
    for (struct slice rest = slice_of(allowed); origin && rest.length > 0;) {
        if (slice_is(slice_cut(&rest, ' '), origin)) {
            return origin;
        }
    }
    return NULL;
}
