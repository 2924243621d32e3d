#include "cli/command.h"
#include "notation/read/text.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const struct command commands[] = {
    {"serve", "[FLAG...]", "Run the HTTP service and its web page", "nqueens serve --port 8080",
     run_serve, NULL},
    {"solve", "[N] [FLAG...]", "List the boards, in order", "nqueens solve 8 --queens c5 --limit 3",
     run_operation, &operation_solve},
    {"count", "[N] [FLAG...]", "Count the boards", "nqueens count 17", run_operation,
     &operation_count},
    {"hint", "[N] [FLAG...]", "Show how many solutions use each cell", "nqueens hint 8 --queens c5",
     run_operation, &operation_hint},
    {"find", "[N] [FLAG...]", "Find one board, for N up to 10,000,000",
     "nqueens find 1000000 --seed 7", run_operation, &operation_find},
    {"puzzle", "[N] [FLAG...]", "Make a puzzle that has one solution",
     "nqueens puzzle 9 --difficulty hard --seed 2030-01-31", run_operation, &operation_puzzle},
    {"explain", "[N] [FLAG...]", "Solve a puzzle step by step, as a person would",
     "nqueens explain --regions AABB/ACCB/DDCB/DDCC", run_operation, &operation_explain},
    {"trace", "N [FLAG...]", "Show an algorithm's steps, or draw its search tree",
     "nqueens trace 4", run_operation, &operation_trace},
    {"validate", "[FILE] [FLAG...]", "Check a board, from a file or standard input",
     "echo '1 3 0 2' | nqueens validate", run_operation, &operation_validate},
    {"grade", "[FILE] [FLAG...]", "Check that a list is every solution, once each",
     "nqueens solve 8 | nqueens grade", run_operation, &operation_grade},
    {"judge", "[FLAG...] -- COMMAND...",
     "Run a solver at several sizes, grade it, and name its bug",
     "nqueens judge -- python3 queens.py {n}", run_judge, NULL},
    {"merge", "[FILE...] [FLAG...]", "Add up the shards of a count",
     "for i in 0 1 2; do nqueens count 12 --shard $i/3; done | nqueens merge", run_merge, NULL},
    {"healthcheck", "[FLAG...]", "Ask a running service whether it is well",
     "nqueens healthcheck --port 8080", run_healthcheck, NULL},
    {0},
};

static enum exit_status print_help(FILE *out, enum exit_status status)
{
    fputs("Usage: nqueens COMMAND [ARGUMENT...]\n\n"
          "List, count, find and check the ways to place N queens on an N by N board.\n\n"
          "Commands:\n",
          out);
    for (const struct command *command = commands; command->name; command++) {
        fprintf(out, "  %-13s%s\n", command->name, command->summary);
    }
    fputs("\n'nqueens COMMAND --help' shows a command's flags, and --version the release.\n"
          "Exit status: 0; 1 if the answer is no, or on a failure; 2 for bad usage or input.\n",
          out);
    return status;
}

static enum exit_status dispatch(int argc, char **argv)
{
    if (argc < 2) {
        return print_help(stderr, EXIT_USAGE);
    }
    if (argc == 3 && strcmp(argv[1], "help") == 0 && strcmp(argv[2], "help") != 0) {
        return dispatch(3, (char *[]){argv[0], argv[2], "--help", NULL});
    }
    struct slice word = slice_of(argv[1]);
    if (slice_keyword(word, "--help|-h|help") >= 0) {
        return print_help(stdout, EXIT_YES);
    }
    if (slice_is(word, "--version")) {
        puts("nqueens " NQUEENS_VERSION);
        return EXIT_YES;
    }
    for (const struct command *command = commands; command->name; command++) {
        if (slice_is(word, command->name)) {
            return command->run(command, argc - 1, argv + 1);
        }
    }
    return complain(EXIT_USAGE, "'%s' is not a command. See 'nqueens --help'.",
                    text_quote(word.at, word.length).text);
}

static void exit_on_signal(int number)
{
    _exit(128 + number);
}

/* A file or socket would otherwise take a closed stream's number, and get what was meant for that.
 * Reading or writing these stand-ins fails, as it did. */
static void fill_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0 && open("/", O_PATH) < 0) {
            _exit(EXIT_NO);
        }
    }
}

int main(int argc, char **argv)
{
    fill_closed_streams();
    /* A container's first process ignores any signal that it has no handler for. */
    if (getpid() == 1) {
        signal(SIGINT, exit_on_signal);
        signal(SIGTERM, exit_on_signal);
    }
    enum exit_status status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return complain(EXIT_NO, "cannot write the output: %s.", strerror(errno));
    }
    return status;
}
