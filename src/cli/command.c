#include "cli/command.h"

#include "notation/read/text.h"

#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HELP_COLUMN 32

static bool complains_in_json;

void complain_in_format_of(int argc, char **argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        struct slice value = slice_of(argv[i]);
        if (slice_is(slice_cut(&value, '='), "--format")) {
            value = strchr(argv[i], '=') || i + 1 == argc ? value : slice_of(argv[i + 1]);
            complains_in_json = slice_is(value, "json") || slice_is(value, "ndjson");
        }
    }
}

enum exit_status exit_status_of(const struct problem *problem)
{
    return problem_status(problem->code) < 500 ? EXIT_USAGE : EXIT_NO;
}

enum exit_status complain_of_problem(const struct problem *problem)
{
    char *document = complains_in_json ? problem_document(problem) : NULL;
    if (document) {
        fputs(document, stderr);
    } else {
        fprintf(stderr, "nqueens: %s%s\n", problem->detail, problem_advice_for_commands(problem));
    }
    free(document);
    return exit_status_of(problem);
}

enum exit_status complain(enum exit_status status, const char *format, ...)
{
    struct problem problem = {.code = status == EXIT_USAGE ? PROBLEM_INVALID_PARAMETER
                                                           : PROBLEM_INTERNAL};
    va_list arguments;
    va_start(arguments, format);
    if (complains_in_json) {
        char detail[2 * sizeof(problem.detail)];
        vsnprintf(detail, sizeof(detail), format, arguments);
        text_excerpt(problem.detail, sizeof(problem.detail), detail, strlen(detail));
        complain_of_problem(&problem);
    } else {
        fputs("nqueens: ", stderr);
        vfprintf(stderr, format, arguments);
        fputc('\n', stderr);
    }
    va_end(arguments);
    return status;
}

enum exit_status complain_of_flag(const struct command *command, int answer, char **argv)
{
    char letter[] = {'-', (char)optopt, '\0'};
    const char *flag = answer == '?' && optopt > 0 && optopt <= 0x7f ? letter : argv[optind - 1];
    return complain(
        EXIT_USAGE, "'%s' %s. See 'nqueens %s --help'.", text_quote(flag, strlen(flag)).text,
        answer == ':' ? "needs a value" : "is not a flag of this command", command->name);
}

void help_head(const struct command *command)
{
    printf("Usage: nqueens %s %s\n\n%s.\n\nFlags:\n", command->name, command->operands,
           command->summary);
}

void help_flag(const char *name, const char *form, const char *help)
{
    int width = printf("  --%s %s", name, form);
    if (width >= HELP_COLUMN) {
        putchar('\n');
        width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", help);
}

enum exit_status help_foot(const struct command *command)
{
    help_flag("help", "", "show this help");
    printf("\nExample:\n  %s\n", command->example);
    return EXIT_YES;
}
