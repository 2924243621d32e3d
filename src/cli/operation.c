/* A command that is a route: its flags are the route's parameters. */
#include "api/grading/grade.h"
#include "api/request/input.h"
#include "cli/batch.h"
#include "cli/checkpoint.h"
#include "cli/file.h"
#include "cli/output.h"
#include "cli/settings.h"
#include "notation/read/text.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    OPERAND = 1,
    THREADS_FLAG = 256,
    FIRST_PARAMETER
};

struct invocation {
    const struct command *command;
    struct arguments arguments;
    struct problem problem;
    const char *threads;
    const char **paths;
    int path_count;
    char *input;
};

static enum exit_status print_help(const struct invocation *invocation)
{
    help_head(invocation->command);
    for (int id = 0; id < PARAMETER_COUNT; id++) {
        const struct operation *operation = invocation->arguments.operation;
        bool lists = (operation->parameters | operation->command_parameters) & TAKES(FORMAT);
        const char *form = id == PARAMETER_FORMAT && !lists ? "json|text" : parameters[id].form;
        if (invocation->arguments.accepted >> id & 1) {
            help_flag(parameters[id].name, form, parameters[id].help);
        }
    }
    setting_help(SETTING_THREADS);
    help_foot(invocation->command);
    if (invocation->arguments.accepted & TAKES(QUEENS)) {
        puts("\nCELLS, BOARD and GRID may be @FILE, or - for standard input.");
    }
    return EXIT_YES;
}

static bool may_be_file(enum parameter_id id)
{
    enum parameter_type type = parameters[id].type;
    return type == TYPE_CELLS || type == TYPE_BOARD || type == TYPE_REGIONS;
}

/* Cells, a board and regions may also be given as @FILE, or as - for standard input. */
static bool add_flag(struct invocation *invocation, enum parameter_id id, const char *value)
{
    if (!may_be_file(id) || (value[0] != '@' && strcmp(value, "-") != 0)) {
        return arguments_set(&invocation->arguments, id,
                             value ? slice_of(value) : (struct slice){0}, &invocation->problem);
    }
    struct text_file file;
    bool added = file_load_text(value + (value[0] == '@'), &file, &invocation->problem) &&
                 arguments_set(&invocation->arguments, id, file.decoder.text, &invocation->problem);
    text_file_finish(&file);
    return added;
}

static bool add_operand(struct invocation *invocation, const char *operand)
{
    enum body body = invocation->arguments.operation->body;
    if (body < BODY_BOARD ? invocation->arguments.of[PARAMETER_N].given
                          : body == BODY_BOARD && invocation->path_count > 0) {
        return problem_set(&invocation->problem, PROBLEM_INVALID_PARAMETER, NULL,
                           "'%s' is one argument too many. See 'nqueens %s --help'.",
                           text_quote(operand, strlen(operand)).text, invocation->command->name);
    }
    if (body < BODY_BOARD) {
        return add_flag(invocation, PARAMETER_N, operand);
    }
    invocation->paths[invocation->path_count++] = operand;
    return true;
}

/* A negative N and an unknown --name get the same messages as in a URL. */
static bool explain_flag(struct invocation *invocation, char **argv, int at)
{
    const char *flag = argv[at];
    if (isdigit((unsigned char)flag[1])) {
        return add_flag(invocation, PARAMETER_N, flag);
    }
    struct slice rest = slice_of(flag + 2);
    struct slice name = slice_cut(&rest, '=');
    enum parameter_id id = parameter_find(name, invocation->arguments.accepted);
    bool unknown = flag[1] == '-' && id == PARAMETER_COUNT;
    return !unknown ||
           arguments_add(&invocation->arguments, name, (struct slice){0}, &invocation->problem);
}

static void list_flags(uint64_t accepted, struct option *flags)
{
    *flags++ = (struct option){"help", no_argument, NULL, 'h'};
    *flags++ = (struct option){"threads", required_argument, NULL, THREADS_FLAG};
    for (int id = 0; id < PARAMETER_COUNT; id++) {
        int value = parameters[id].type == TYPE_BOOLEAN ? optional_argument : required_argument;
        if (accepted >> id & 1) {
            *flags++ = (struct option){parameters[id].name, value, NULL, FIRST_PARAMETER + id};
        }
    }
}

/* Returns false if the command should end: with its problem, or else with `*status`. */
static bool read_flags(struct invocation *invocation, int argc, char **argv,
                       enum exit_status *status)
{
    struct option flags[PARAMETER_COUNT + 3] = {0};
    list_flags(invocation->arguments.accepted, flags);
    bool ok = true;
    for (int at = optind, answer;
         ok && (answer = getopt_long(argc, argv, "-:hn:", flags, NULL)) != -1; at = optind) {
        if (answer >= FIRST_PARAMETER || answer == 'n') {
            ok = add_flag(invocation, answer == 'n' ? PARAMETER_N : answer - FIRST_PARAMETER,
                          optarg);
        } else if (answer == OPERAND) {
            ok = add_operand(invocation, optarg);
        } else if (answer == THREADS_FLAG) {
            invocation->threads = optarg;
        } else {
            if (answer == 'h') {
                *status = print_help(invocation);
            } else if (answer == ':' || explain_flag(invocation, argv, at)) {
                *status = complain_of_flag(invocation->command, answer, argv);
            }
            return false;
        }
    }
    while (ok && optind < argc) {
        ok = add_operand(invocation, argv[optind++]);
    }
    return ok;
}

static bool read_input(struct invocation *invocation)
{
    struct arguments *arguments = &invocation->arguments;
    struct problem *problem = &invocation->problem;
    bool has_board = arguments->of[PARAMETER_BOARD].given || arguments->of[PARAMETER_QUEENS].given;
    if (arguments->operation->body < BODY_BOARD || (has_board && invocation->path_count == 0)) {
        return true;
    }
    bool read = file_load(invocation->path_count > 0 ? invocation->paths[0] : "-",
                          &invocation->input, &arguments->body.length, problem);
    arguments->body.at = invocation->input;
    if (problem->code == PROBLEM_INVALID_BODY && arguments->accepted & TAKES(BOARD)) {
        problem->advice = ADVICE_BOARD_FLAG;
    }
    return read;
}

static void advise_of_file(const struct arguments *arguments, struct problem *problem)
{
    enum parameter_id id = parameter_find(slice_of(problem->parameter), arguments->accepted);
    if (id != PARAMETER_COUNT && may_be_file(id) && arguments->of[id].text &&
        access(arguments->of[id].text, F_OK) == 0) {
        problem->advice = ADVICE_AT_FILE;
    }
}

static enum exit_status answer(struct invocation *invocation, struct hardware hardware)
{
    const struct request *request =
        read_input(invocation)
            ? request_create(&invocation->arguments, &limits_of_commands, &invocation->problem)
            : NULL;
    free(invocation->input);
    if (!request) {
        advise_of_file(&invocation->arguments, &invocation->problem);
        return EXIT_USAGE;
    }
    if (request->submission && expects_whole_list(request->expect) &&
        request_is_for_people(request) && request->puzzle.n > limits_of_service.count_rows) {
        complain(EXIT_YES,
                 "grading counts every solution, which takes long at n=%u. To check one board, "
                 "use validate.",
                 request->puzzle.n);
    }
    enum exit_status status = request->checkpoint
                                  ? count_with_checkpoint(request, hardware)
                                  : output_answer(stdout, request, hardware, &invocation->problem);
    request_release(request);
    return status;
}

static enum exit_status invoke(struct invocation *invocation, int argc, char **argv)
{
    enum exit_status status = EXIT_USAGE;
    struct setting_value threads;
    struct hardware hardware = {.isa = ISA_PORTABLE};
    if (!read_flags(invocation, argc, argv, &status)) {
        return status;
    }
    settings_warn_of_unknown();
    if (!setting_read(SETTING_THREADS, invocation->threads, &threads) ||
        !settings_isa(&hardware.isa)) {
        return EXIT_USAGE;
    }
    hardware.threads = (int)threads.number;
    struct argument *format =
        &invocation->arguments
             .of[parameter_find(slice_of("format"), invocation->arguments.accepted)];
    format->number = format->given ? format->number : FORMAT_TEXT;
    format->given = true;
    invocation->arguments.on_terminal = isatty(STDOUT_FILENO);
    if (invocation->arguments.of[PARAMETER_LEVELS].given) {
        return batch_levels(&invocation->arguments, hardware, &invocation->problem);
    }
    return invocation->path_count > 1 ? batch_files(&invocation->arguments, invocation->paths,
                                                    invocation->path_count, hardware)
                                      : answer(invocation, hardware);
}

enum exit_status run_operation(const struct command *command, int argc, char **argv)
{
    const struct operation *operation = command->operation;
    uint64_t accepted = operation->parameters | operation->command_parameters;
    accepted |= parameter_find(slice_of("format"), accepted) == PARAMETER_COUNT ? TAKES(FORMAT) : 0;
    struct invocation invocation = {
        .command = command,
        .arguments = {.operation = operation, .accepted = accepted},
        .paths = calloc(argc, sizeof(*invocation.paths)),
    };
    complain_in_format_of(argc, argv);
    enum exit_status status =
        invocation.paths ? invoke(&invocation, argc, argv) : complain(EXIT_NO, "memory ran out.");
    if (invocation.problem.code != PROBLEM_NONE) {
        status = complain_of_problem(&invocation.problem);
    }
    problem_finish(&invocation.problem);
    arguments_finish(&invocation.arguments);
    free(invocation.paths);
    return status;
}
