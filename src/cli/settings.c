#include "cli/settings.h"

#include "notation/read/text.h"
#include "runtime/machine.h"
#include "runtime/sizing.h"

#include <ctype.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FIRST_FLAG 256 /* above every letter */
#define MAX_THREADS 1024

static const struct setting {
    const char *name;
    enum parameter_type type;
    const char *form;
    const char *fallback; /* NULL: it depends on the machine, and the help says how */
    uint64_t least, most;
    const char *help;
} settings[SETTINGS] = {
    [SETTING_HOST] = {"host", TYPE_TEXT, "HOST", "127.0.0.1", 0, 0, "the address to listen on"},
    [SETTING_PORT] = {"port", TYPE_NUMBER, "PORT", "8080", 0, 65535,
                      "the port; 0 picks a free one"},
    [SETTING_THREADS] = {"threads", TYPE_NUMBER, "COUNT", NULL, 1, MAX_THREADS,
                         "worker threads (one for each CPU allowed)"},
    [SETTING_CACHE_MB] = {"cache-mb", TYPE_NUMBER, "MB", NULL, 0, 1 << 20,
                          "cached answers; 0 is off (256, memory permitting)"},
    [SETTING_MEMORY_MB] = {"memory-mb", TYPE_NUMBER, "MB", NULL, SIZING_LEAST_BUDGET_MB, 1 << 20,
                           "for uploads and jobs (320, memory permitting)"},
    [SETTING_TIME_LIMIT] = {"time-limit", TYPE_NUMBER, "SECONDS", "60", 0, 1 << 20,
                            "for a result or the next board; 0 is none"},
    [SETTING_CLIENT_TIMEOUT] = {"client-timeout", TYPE_NUMBER, "SECONDS", "30", 1, 1 << 20,
                                "to send a request, or to read on"},
    [SETTING_MAX_LIST] = {"max-list", TYPE_NUMBER, "ROWS", "16", 0, 32,
                          "free rows in /solve without a limit"},
    [SETTING_MAX_COUNT] = {"max-count", TYPE_NUMBER, "ROWS", "20", 1, 32, "free rows in /count"},
    [SETTING_MAX_HINT] = {"max-hint", TYPE_NUMBER, "ROWS", "14", 1, 32, "free rows in /hint"},
    [SETTING_MAX_FIND] = {"max-find", TYPE_NUMBER, "N", "1000000", 32, PUZZLE_MAX_N,
                          "n in /find and /validate"},
    [SETTING_MAX_PAGE] = {"max-page", TYPE_NUMBER, "COUNT", "100000", 1, 1000000000,
                          "the limit past --max-list, and in /trace"},
    [SETTING_MAX_JOBS] = {"max-jobs", TYPE_NUMBER, "COUNT", "512", 2, 1 << 16,
                          "long jobs under way before 'busy'"},
    [SETTING_MAX_CONNECTIONS] = {"max-connections", TYPE_NUMBER, "COUNT", NULL, 1, 1 << 20,
                                 "open at once (8192, memory permitting)"},
    [SETTING_BASE_PATH] = {"base-path", TYPE_TEXT, "PATH", "", 0, 0,
                           "the prefix that a proxy serves it under"},
    [SETTING_TRUSTED_PROXY] = {"trusted-proxy", TYPE_TEXT, "CIDR,...", "", 0, 0,
                               "whose X-Forwarded-For names the client"},
    [SETTING_CORS_ORIGIN] = {"cors-origin", TYPE_TEXT, "ORIGIN,...", "*", 0, 0,
                             "who may call from a page; '' is nobody"},
    [SETTING_FRAME_ORIGIN] = {"frame-origin", TYPE_TEXT, "ORIGIN,...", "", 0, 0,
                              "who may show the page in a frame; * is anyone"},
    [SETTING_LOG] = {"log", TYPE_KEYWORD, "json|text|off", NULL, 0, 0,
                     "a line a request (text on a terminal, else json)"},
};

static void name_variable(enum setting_id id, char *name, size_t size)
{
    snprintf(name, size, "NQ_%s", settings[id].name);
    for (char *at = name; *at; at++) {
        *at = *at == '-' ? '_' : (char)toupper((unsigned char)*at);
    }
}

/* An empty variable counts as unset, unless an empty text is a value. */
static const char *read_variable(enum setting_id id, char *name, size_t size)
{
    name_variable(id, name, size);
    const char *text = getenv(name);
    if (id == SETTING_PORT && !(text && text[0])) {
        snprintf(name, size, "PORT");
        text = getenv(name);
    }
    return text && (text[0] || id == SETTING_CORS_ORIGIN) ? text : NULL;
}

/* The connections' default depends on two other settings too, so `serve` works it out. */
static uint64_t machine_default(enum setting_id id)
{
    switch (id) {
    case SETTING_THREADS: {
        int cpus = cpus_available();
        return cpus < MAX_THREADS ? (uint64_t)cpus : MAX_THREADS;
    }
    case SETTING_CACHE_MB:
        return sizing_cache_mb(memory_available() >> 20);
    case SETTING_MEMORY_MB:
        return sizing_budget_mb(memory_available() >> 20);
    case SETTING_LOG:
        return (uint64_t)slice_keyword(slice_of(isatty(STDERR_FILENO) ? "text" : "json"),
                                       settings[id].form);
    default:
        return 0;
    }
}

/* In a list, a blank may follow a comma. */
static bool is_word_or_list(const char *text, const char *form)
{
    while (isgraph((unsigned char)*text)) {
        text += strchr(form, ',') && strncmp(text, ", ", 2) == 0 ? 2 : 1;
    }
    return *text == '\0';
}

static bool parse(const struct setting *setting, struct setting_value *value)
{
    const char *source = value->source;
    struct slice text = slice_trim(slice_of(value->text));
    struct quote quoted = text_quote(value->text, strlen(value->text));
    if (setting->type == TYPE_TEXT) {
        return is_word_or_list(value->text, setting->form) ||
               !complain(EXIT_USAGE, "%s must be one word, as in %s, but it is '%s'.", source,
                         setting->form, quoted.text);
    }
    if (setting->type == TYPE_KEYWORD) {
        int position = slice_keyword(text, setting->form);
        value->number = (uint64_t)position;
        return position >= 0 || !complain(EXIT_USAGE, "%s must be one of %s, but it is '%s'.",
                                          source, setting->form, quoted.text);
    }
    return (scalar_whole(text, &value->number) && value->number >= setting->least &&
            value->number <= setting->most) ||
           !complain(EXIT_USAGE,
                     "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", but it is '%s'.",
                     source, setting->least, setting->most, quoted.text);
}

bool setting_read(enum setting_id id, const char *flag, struct setting_value *value)
{
    snprintf(value->source, sizeof(value->source), "--%s", settings[id].name);
    value->text = flag ? flag : read_variable(id, value->source, sizeof(value->source));
    value->text = value->text ? value->text : settings[id].fallback;
    if (!value->text) {
        value->number = machine_default(id);
        return true;
    }
    return parse(&settings[id], value);
}

void setting_help(enum setting_id id)
{
    const struct setting *setting = &settings[id];
    char help[128];
    snprintf(help, sizeof(help), "%s (%s)", setting->help,
             setting->fallback ? setting->fallback : "");
    bool has_default = setting->fallback && setting->fallback[0];
    help_flag(setting->name, setting->form, has_default ? help : setting->help);
}

static bool is_known_variable(struct slice name)
{
    char known[32] = "NQ_ISA";
    for (int id = 0; name.length != strlen(known) || memcmp(name.at, known, name.length) != 0;
         id++) {
        if (id == SETTINGS) {
            return false;
        }
        name_variable(id, known, sizeof(known));
    }
    return true;
}

void settings_warn_of_unknown(void)
{
    for (char **variable = environ; *variable; variable++) {
        struct slice name = {*variable, strcspn(*variable, "=")};
        if (strncasecmp(name.at, "NQ_", strlen("NQ_")) == 0 && !is_known_variable(name)) {
            complain(EXIT_YES,
                     "warning: the variable %s is not a setting, and is ignored. See 'nqueens "
                     "serve --help'.",
                     text_quote(name.at, name.length).text);
        }
    }
}

static enum exit_status print_help(const struct command *command, int count)
{
    help_head(command);
    for (int id = 0; id < count; id++) {
        setting_help(id);
    }
    help_foot(command);
    puts("\nDefaults are in brackets. Each flag has a variable: --port is NQ_PORT, or else PORT.");
    return EXIT_YES;
}

bool settings_read(const struct command *command, int argc, char **argv, int count,
                   struct setting_value *values, enum exit_status *status)
{
    struct option flags[SETTINGS + 2] = {{"help", no_argument, NULL, 'h'}};
    const char *given[SETTINGS] = {0};
    for (int id = 0; id < count; id++) {
        flags[id + 1] =
            (struct option){settings[id].name, required_argument, NULL, FIRST_FLAG + id};
    }
    for (int answer; (answer = getopt_long(argc, argv, ":h", flags, NULL)) != -1;) {
        if (answer < FIRST_FLAG) {
            *status = answer == 'h' ? print_help(command, count)
                                    : complain_of_flag(command, answer, argv);
            return false;
        }
        given[answer - FIRST_FLAG] = optarg;
    }
    *status = EXIT_USAGE;
    if (optind < argc) {
        return !complain(EXIT_USAGE, "%s takes only flags, not '%s'. See 'nqueens %s --help'.",
                         command->name, text_quote(argv[optind], strlen(argv[optind])).text,
                         command->name);
    }
    settings_warn_of_unknown();
    bool ok = true;
    for (int id = 0; ok && id < count; id++) {
        ok = setting_read(id, given[id], &values[id]);
    }
    return ok;
}

bool settings_isa(enum isa *isa)
{
    const char *text = getenv("NQ_ISA");
    struct slice wish = slice_trim(slice_of(text && text[0] ? text : "auto"));
    *isa = isa_best();
    while (*isa != ISA_PORTABLE && !slice_is(wish, "auto") && !slice_is(wish, isa_name(*isa))) {
        (*isa)--;
    }
    return slice_is(wish, "auto") || slice_is(wish, isa_name(*isa)) ||
           !complain(EXIT_USAGE,
                     "NQ_ISA must be auto, portable, or one of avx2 and avx512 that this CPU runs "
                     "(its best is %s), but it is '%s'.",
                     isa_name(isa_best()), text_quote(wish.at, wish.length).text);
}
