/* The commands, and what they all need: exit statuses, complaints and help. */
#pragma once

#include "api/operation.h"

enum exit_status {
    EXIT_YES,
    EXIT_NO, /* no solution, not solved, not correct, or a failure at run time */
    EXIT_USAGE,
};

struct command {
    const char *name;
    const char *operands;
    const char *summary;
    const char *example;

    /* argv[0] is the command's name. */
    enum exit_status (*run)(const struct command *command, int argc, char **argv);
    const struct operation *operation; /* for run_operation() */
};

enum exit_status run_serve(const struct command *command, int argc, char **argv);
enum exit_status run_healthcheck(const struct command *command, int argc, char **argv);
enum exit_status run_operation(const struct command *command, int argc, char **argv);
enum exit_status run_judge(const struct command *command, int argc, char **argv);
enum exit_status run_merge(const struct command *command, int argc, char **argv);

/*
 * Writes one line to standard error, and returns `status`. Quote users' text
 * with text_excerpt().
 */
__attribute__((format(printf, 2, 3))) enum exit_status complain(enum exit_status status,
                                                                const char *format, ...);

/* The same for a problem, with the status that suits it. */
enum exit_status complain_of_problem(const struct problem *problem);
enum exit_status exit_status_of(const struct problem *problem);

/* If the flags have --format json, each complaint from now on is a problem in JSON. */
void complain_in_format_of(int argc, char **argv);

/* For getopt_long()'s answers ':' and '?'. */
enum exit_status complain_of_flag(const struct command *command, int answer, char **argv);

/* A command's --help is its head, its flags, and its foot. */
void help_head(const struct command *command);
void help_flag(const char *name, const char *form, const char *help);
enum exit_status help_foot(const struct command *command);
