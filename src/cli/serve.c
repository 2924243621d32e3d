#include "cli/settings.h"
#include "http/server.h"
#include "notation/read/text.h"
#include "runtime/machine.h"
#include "runtime/sizing.h"

#include <ctype.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <regex.h>
#include <string.h>

#define ORIGINS_SIZE 4096
#define URL_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~"

static bool refuse(const struct setting_value *value, const char *wanted, struct slice fault)
{
    complain(EXIT_USAGE, "%s must be %s, but it has '%s'.", value->source, wanted,
             text_quote(fault.at, fault.length).text);
    return false;
}

/*
 * It is written into JSON, YAML and headers as it is, so it may hold nothing
 * that needs escaping.
 */
static bool read_base_path(const struct setting_value *value, char path[BASE_PATH_SIZE])
{
    const char *text = value->text;
    size_t length = strlen(text);
    if (length > 0 && (text[0] != '/' || length >= BASE_PATH_SIZE ||
                       strspn(text, URL_LETTERS "/") < length || strstr(text, "//"))) {
        return refuse(value, "a path such as /queens, of up to 100 letters, digits and -._~/",
                      slice_of(text));
    }
    length -= length > 0 && text[length - 1] == '/';
    memcpy(path, text, length);
    path[length] = '\0';
    return true;
}

static bool read_proxies(const struct setting_value *value, struct ip_networks *proxies)
{
    for (struct slice rest = slice_of(value->text); rest.length > 0;) {
        struct slice network = slice_trim(slice_cut(&rest, ','));
        if (!networks_add(proxies, network)) {
            return refuse(value, "up to 64 addresses or networks, as in ::1,10.0.0.0/8", network);
        }
    }
    return true;
}

/* A browser sends a scheme, a host and any unusual port, so nothing else would ever match. */
static bool is_origin(const char *text)
{
    regex_t origin;
    if (regcomp(&origin, "^[a-z][a-z0-9+.-]*://([a-z0-9._-]+|\\[[0-9a-f:]+])(:[1-9][0-9]*)?$",
                REG_EXTENDED | REG_NOSUB) != 0) {
        return false;
    }
    bool matches = regexec(&origin, text, 0, NULL, 0) == 0;
    regfree(&origin);
    return matches && fnmatch("http://*:80", text, 0) != 0 &&
           fnmatch("https://*:443", text, 0) != 0;
}

/* Writes them in lower case, with blanks between them. With none, `list` is left as it is. */
static bool read_origins(const struct setting_value *value, bool takes_null,
                         char list[ORIGINS_SIZE])
{
    if (strlen(value->text) >= ORIGINS_SIZE) {
        return refuse(value, "shorter than 4,096 characters", slice_of(value->text));
    }
    char *end = list;
    for (struct slice rest = slice_of(value->text); rest.length > 0;) {
        struct slice origin = slice_trim(slice_cut(&rest, ','));
        char *start = end = stpcpy(end, end > list ? " " : "");
        for (size_t i = 0; i < origin.length; i++) {
            *end++ = (char)tolower((unsigned char)origin.at[i]);
        }
        *end = '\0';
        if (strcmp(value->text, "*") != 0 && !(takes_null && strcmp(start, "null") == 0) &&
            !is_origin(start)) {
            return refuse(value,
                          "*, or origins such as https://a.example,http://b.example:8080, with no "
                          "final slash or default port",
                          origin);
        }
    }
    return true;
}

static struct sizing fit_to_memory(const struct setting_value *of)
{
    uint64_t limit = memory_available() >> 20;
    struct sizing sizing = {of[SETTING_MEMORY_MB].number, of[SETTING_CACHE_MB].number,
                            of[SETTING_MAX_CONNECTIONS].number};
    if (!of[SETTING_MAX_CONNECTIONS].text) {
        sizing.connections = sizing_connections(limit, sizing.budget_mb, sizing.cache_mb);
    }
    if (sizing_needed_mb(sizing) > limit) {
        complain(EXIT_YES,
                 "warning: under load these settings can take %" PRIu64 " MB, but the memory limit "
                 "is %" PRIu64 " MB. Lower --memory-mb, --cache-mb or --max-connections.",
                 sizing_needed_mb(sizing), limit);
    }
    return sizing;
}

static struct limits read_limits(const struct setting_value *of, const char *base_path)
{
    struct limits limits = limits_of_service;
    limits.list_rows = (uint32_t)of[SETTING_MAX_LIST].number;
    limits.count_rows = (uint32_t)of[SETTING_MAX_COUNT].number;
    limits.hint_rows = (uint32_t)of[SETTING_MAX_HINT].number;
    limits.n = (uint32_t)of[SETTING_MAX_FIND].number;
    limits.page = of[SETTING_MAX_PAGE].number;
    limits.base_path = base_path;
    return limits;
}

enum exit_status run_serve(const struct command *command, int argc, char **argv)
{
    struct setting_value of[SETTINGS];
    enum exit_status status = EXIT_USAGE;
    enum isa isa = ISA_PORTABLE;
    char base_path[BASE_PATH_SIZE];
    char cors_origins[ORIGINS_SIZE] = "";
    char page_policy[sizeof(PAGE_POLICY) + ORIGINS_SIZE] = PAGE_POLICY "'none'";
    struct ip_networks proxies = {0};
    if (!settings_read(command, argc, argv, SETTINGS, of, &status) || !settings_isa(&isa) ||
        !read_base_path(&of[SETTING_BASE_PATH], base_path) ||
        !read_proxies(&of[SETTING_TRUSTED_PROXY], &proxies) ||
        !read_origins(&of[SETTING_CORS_ORIGIN], true, cors_origins) ||
        !read_origins(&of[SETTING_FRAME_ORIGIN], false, page_policy + strlen(PAGE_POLICY))) {
        return status;
    }
    struct sizing sizing = fit_to_memory(of);
    struct server_options options = {
        .host = of[SETTING_HOST].text,
        .port = (unsigned)of[SETTING_PORT].number,
        .cors_origins = cors_origins,
        .page_policy = page_policy,
        .trusted_proxies = proxies,
        .log = (enum log_format)of[SETTING_LOG].number,
        .time_limit = (double)of[SETTING_TIME_LIMIT].number,
        .client_timeout = (double)of[SETTING_CLIENT_TIMEOUT].number,
        .max_connections = (unsigned)sizing.connections,
        .limits = read_limits(of, base_path),
        .service =
            {
                .threads = (int)of[SETTING_THREADS].number,
                .isa = isa,
                .memory = sizing.budget_mb << 20,
                .max_jobs = of[SETTING_MAX_JOBS].number,
                .cache_bytes = sizing.cache_mb << 20,
                .shares_answers = true,
            },
    };
    return server_run(&options) ? EXIT_YES : EXIT_NO;
}
