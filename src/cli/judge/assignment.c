#include "cli/judge/assignment.h"

#include "api/grading/submission.h"
#include "cli/settings.h"
#include "notation/read/text.h"

#include <argz.h>
#include <dirent.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define FORMATS "text|json|csv|junit"
#define MAX_TIMEOUT 86400

static enum exit_status print_help(const struct command *command)
{
    help_head(command);
    help_flag("sizes", "LIST", "each in turn is {n}, and the input; 3-8 by default");
    help_flag("each", "FILE", "judge each FILE, or each file of a folder, as {file}");
    static const enum parameter_id shared[] = {PARAMETER_EXPECT, PARAMETER_STRICT, PARAMETER_BASE};
    for (size_t i = 0; i < sizeof(shared) / sizeof(*shared); i++) {
        const struct parameter *parameter = &parameters[shared[i]];
        help_flag(parameter->name, parameter->form, parameter->help);
    }
    help_flag("timeout", "SECONDS", "for each run; 10 by default");
    help_flag("format", FORMATS, "the output; text by default");
    help_flag("threads", "N", "how many files are judged at once; one for each CPU");
    help_foot(command);
    puts("\nThis is no sandbox: the command can do all that you can.");
    return EXIT_YES;
}

static bool refuse(struct problem *problem, const char *flag, const char *rule, const char *value)
{
    return problem_set(problem, PROBLEM_INVALID_PARAMETER, flag, "--%s must be %s, but it is '%s'.",
                       flag, rule, text_quote(value, strlen(value)).text);
}

static bool read_sizes(struct assignment *assignment, const char *text, struct problem *problem)
{
    for (struct slice rest = slice_of(text); rest.length > 0 || assignment->size_count == 0;) {
        struct slice item = slice_trim(slice_cut(&rest, ','));
        struct slice to = item;
        struct slice from = slice_cut(&to, '-');
        uint64_t first = 0;
        uint64_t last = 0;
        if (!scalar_whole(from, &first) ||
            !scalar_whole(from.length < item.length ? to : from, &last) || first == 0 ||
            last < first || last - first >= ASSIGNMENT_MAX_SIZES - assignment->size_count) {
            return refuse(problem, "sizes", "up to 64 sizes from 1, as in 3-8 or 1,4,8", text);
        }
        struct request largest = {
            .operation = &operation_grade,
            .puzzle.n = last < UINT32_MAX ? (uint32_t)last : UINT32_MAX,
            .expect = assignment->arguments.of[PARAMETER_EXPECT].number,
            .submission = &(struct submission){.n_is_given = true},
        };
        operation_clamp(&largest, &limits_of_commands, problem);
        if (problem->code != PROBLEM_NONE) {
            return false;
        }
        while (first <= last) {
            assignment->sizes[assignment->size_count++] = (uint32_t)first++;
        }
    }
    return true;
}

/* It takes over the name, and fails on NULL. */
static bool add_name(struct assignment *assignment, char *name, struct problem *problem)
{
    char **names =
        name ? realloc(assignment->names, (assignment->count + 1) * sizeof(*names)) : NULL;
    if (!names) {
        free(name);
        return problem_no_memory(problem);
    }
    assignment->names = names;
    names[assignment->count++] = name;
    return true;
}

static bool command_has(const struct assignment *assignment, const char *text)
{
    char **word = assignment->command;
    while (*word && !strstr(*word, text)) {
        word++;
    }
    return *word != NULL;
}

static bool is_folder(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISDIR(file.st_mode);
}

static bool add_entries(struct assignment *assignment, const char *folder, bool folders,
                        struct problem *problem)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, versionsort);
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    bool ok = true;
    for (int i = 0; i < count; i++) {
        char *path = NULL;
        if (asprintf(&path, "%s%s%s", folder, slash, entries[i]->d_name) < 0) {
            ok = problem_no_memory(problem);
        } else if (ok && entries[i]->d_name[0] != '.' && is_folder(path) == folders) {
            ok = add_name(assignment, path, problem);
        } else {
            free(path);
        }
        free(entries[i]);
    }
    free(entries);
    return ok;
}

/* A folder gives its files; or its folders, if it has no files or the command looks into each. */
static bool add_each(struct assignment *assignment, const char *path, struct problem *problem)
{
    char name[256];
    text_excerpt(name, sizeof(name), path, strlen(path));
    struct stat file;
    if (stat(path, &file) != 0) {
        return problem_set(problem, PROBLEM_INVALID_PARAMETER, "each", "cannot read %s: %s.", name,
                           strerror(errno));
    }
    if (!S_ISDIR(file.st_mode)) {
        return add_name(assignment, strdup(path), problem);
    }
    size_t before = assignment->count;
    return (command_has(assignment, "{file}/") || add_entries(assignment, path, false, problem)) &&
           (assignment->count > before || add_entries(assignment, path, true, problem)) &&
           (assignment->count > before ||
            problem_set(problem, PROBLEM_INVALID_PARAMETER, "each",
                        "The folder %s has nothing to judge, or cannot be read.", name));
}

static char *join(char *const *command)
{
    char *words = NULL;
    size_t length = 0;
    argz_create(command, &words, &length);
    argz_stringify(words, length, ' ');
    return words;
}

enum flag {
    SIZES,
    TIMEOUT,
    FORMAT,
    THREADS,
    EACH,
    EXPECT, /* this and the next two are grade's parameters */
    STRICT,
    BASE,
    FIRST_FLAG = 256
};

/* `values` has the flags before EACH, and then each --each, up to a NULL. */
static bool check(struct assignment *assignment, const char **values, struct problem *problem)
{
    assignment->is_class = values[EACH] != NULL;
    if (!assignment->command[0]) {
        return problem_set(
            problem, PROBLEM_MISSING_PARAMETER, NULL,
            "Give the command to judge, as in: nqueens judge -- python3 queens.py {n}");
    }
    if (assignment->is_class != command_has(assignment, "{file}")) {
        return problem_set(problem, PROBLEM_INVALID_PARAMETER, "each",
                           "--each and {file} go together, as in: nqueens judge --each class -- "
                           "python3 {file}");
    }
    char *end = NULL;
    assignment->timeout = strtod(values[TIMEOUT], &end);
    if (*end || !(assignment->timeout > 0 && assignment->timeout <= MAX_TIMEOUT)) {
        return refuse(problem, "timeout", "seconds, above 0 and up to a day", values[TIMEOUT]);
    }
    int format = slice_keyword(slice_of(values[FORMAT]), FORMATS);
    if (format < 0) {
        return refuse(problem, "format", "one of " FORMATS, values[FORMAT]);
    }
    assignment->format = (enum judge_format)format;
    bool ok = problem->code == PROBLEM_NONE && read_sizes(assignment, values[SIZES], problem);
    for (const char **path = values + EACH; ok && *path; path++) {
        ok = add_each(assignment, *path, problem);
    }
    return ok && (assignment->is_class || add_name(assignment, join(assignment->command), problem));
}

/* Returns getopt_long()'s answer for the first flag that is no value, which is -1 at the end. */
static int read_flags(struct assignment *assignment, const char **values, int argc, char **argv,
                      struct problem *problem)
{
    static const struct option flags[] = {
        {"sizes", required_argument, NULL, FIRST_FLAG + SIZES},
        {"timeout", required_argument, NULL, FIRST_FLAG + TIMEOUT},
        {"format", required_argument, NULL, FIRST_FLAG + FORMAT},
        {"threads", required_argument, NULL, FIRST_FLAG + THREADS},
        {"each", required_argument, NULL, FIRST_FLAG + EACH},
        {"expect", required_argument, NULL, FIRST_FLAG + EXPECT},
        {"strict", optional_argument, NULL, FIRST_FLAG + STRICT},
        {"base", required_argument, NULL, FIRST_FLAG + BASE},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    int answer;
    for (int each = EACH; (answer = getopt_long(argc, argv, "+:h", flags, NULL)) >= FIRST_FLAG;) {
        int flag = answer - FIRST_FLAG;
        if (flag >= EXPECT) {
            arguments_add(&assignment->arguments, slice_of(flags[flag].name),
                          optarg ? slice_of(optarg) : (struct slice){0}, problem);
        } else {
            values[flag == EACH ? each++ : flag] = optarg;
        }
    }
    assignment->command = argv + optind;
    return answer;
}

bool assignment_read(struct assignment *assignment, const struct command *command, int argc,
                     char **argv, enum exit_status *status)
{
    *assignment = (struct assignment){
        .arguments = {.operation = &operation_grade, .accepted = operation_grade.parameters}};
    const char **values = calloc(EACH + argc, sizeof(*values));
    if (!values) {
        *status = complain(EXIT_NO, "memory ran out.");
        return false;
    }
    values[SIZES] = "3-8";
    values[TIMEOUT] = "10";
    values[FORMAT] = "text";
    struct problem problem = {0};
    struct setting_value threads = {0};
    complain_in_format_of(argc, argv);
    int answer = read_flags(assignment, values, argc, argv, &problem);
    bool ok = answer == -1 && check(assignment, values, &problem);
    *status = ok              ? EXIT_USAGE
              : answer == -1  ? complain_of_problem(&problem)
              : answer == 'h' ? print_help(command)
                              : complain_of_flag(command, answer, argv);
    ok = ok && setting_read(SETTING_THREADS, values[THREADS], &threads) &&
         settings_isa(&assignment->hardware.isa);
    assignment->hardware.threads =
        (int)(threads.number < assignment->count ? threads.number : assignment->count);
    problem_finish(&problem);
    free(values);
    return ok;
}

void assignment_finish(struct assignment *assignment)
{
    for (size_t i = 0; i < assignment->count; i++) {
        free(assignment->names[i]);
    }
    free(assignment->names);
    arguments_finish(&assignment->arguments);
}
