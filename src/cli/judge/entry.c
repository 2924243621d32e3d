#include "cli/judge/entry.h"

#include "api/grading/report.h"
#include "api/request/input.h"
#include "cli/file.h"
#include "cli/judge/process.h"
#include "notation/read/text.h"
#include "runtime/machine.h"

#include <argz.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MAX_MEMORY ((uint64_t)2 << 30)
#define LEAST_SHARE ((uint64_t)512 << 20) /* enough for the runtime of any language */
#define ERROR_LINES 5

/* It holds every solution of n=13 in any notation, and each known mistake's boards up to n=9. */
#define MAX_OUTPUT ((size_t)64 << 20)
#define MAX_OUTPUT_N 13

static uint64_t at_most(uint64_t amount, uint64_t most)
{
    return amount < most ? amount : most;
}

static struct process_limits limits_for(const struct assignment *assignment, uint32_t n)
{
    uint64_t share = memory_available() / (uint64_t)(assignment->hardware.threads + 1);
    share = share > LEAST_SHARE ? share : LEAST_SHARE;
    bool is_long =
        n > MAX_OUTPUT_N && assignment->arguments.of[PARAMETER_EXPECT].number != EXPECT_COUNT;
    return (struct process_limits){
        .seconds = assignment->timeout,
        .output = at_most(is_long ? FILE_MAX_SIZE : MAX_OUTPUT, share / 3),
        .memory = at_most(MAX_MEMORY, share),
    };
}

static void run_command(struct process *process, char *const *command, uint32_t n, const char *file,
                        const struct process_limits *limits)
{
    char size[16];
    char path[PATH_MAX + 2];
    snprintf(size, sizeof(size), "%u", n);

    /* A bare name must pass neither for a flag nor for a program on the PATH. */
    bool needs_folder = file[0] == '-' || (strcmp(command[0], "{file}") == 0 && !strchr(file, '/'));
    snprintf(path, sizeof(path), "%s%s", needs_folder ? "./" : "", file);

    char *words = NULL;
    size_t length = 0;
    bool filled = argz_create(command, &words, &length) == 0 &&
                  argz_replace(&words, &length, "{n}", size, &(unsigned){0}) == 0 &&
                  argz_replace(&words, &length, "{file}", path, &(unsigned){0}) == 0;
    char **argv = filled ? calloc(argz_count(words, length) + 1, sizeof(*argv)) : NULL;
    *process = (struct process){PROCESS_NOT_STARTED, .code = ENOMEM};
    if (argv) {
        argz_extract(words, length, argv);
        process_run(process, argv, size, limits);
    }
    free(argv);
    free(words);
}

/* Java and Node end with the frames of their stack, which would hide the error above them. */
static void print_last_errors(FILE *out, const struct process *process)
{
    struct slice last[ERROR_LINES];
    size_t count = 0;
    for (struct slice rest = process->of[STDERR_FILENO]; rest.length > 0;) {
        struct slice line = slice_cut(&rest, '\n');
        struct slice words = slice_trim(line);
        bool is_frame = words.at > line.at && slice_is(slice_cut(&words, ' '), "at");
        if (!is_frame && slice_trim(line).length > 0) {
            last[count++ % ERROR_LINES] = line;
        }
    }
    for (size_t i = count > ERROR_LINES ? count - ERROR_LINES : 0; i < count; i++) {
        char text[160];
        text_excerpt(text, sizeof(text), last[i % ERROR_LINES].at, last[i % ERROR_LINES].length);
        fprintf(out, "\n%s", text);
    }
}

static enum verdict explain_failure(FILE *out, const struct process *process,
                                    const struct process_limits *limits)
{
    switch (process->end) {
    case PROCESS_PAST_TIME:
        fprintf(out, "It was still running after %g s.", limits->seconds);
        return VERDICT_TIMED_OUT;
    case PROCESS_PAST_OUTPUT:
        fprintf(out, "It printed more than %zu MiB.", limits->output >> 20);
        return VERDICT_TOO_MUCH_OUTPUT;
    case PROCESS_PAST_MEMORY:
        fprintf(out, "It took more than %u MiB of memory.", (unsigned)(limits->memory >> 20));
        break;
    case PROCESS_NOT_STARTED:
        fprintf(out, "It cannot be started: %s.", strerror(process->code));
        break;
    case PROCESS_SIGNALLED:
        fprintf(out, "It was ended by signal %d: %s.", process->code, strsignal(process->code));
        break;
    case PROCESS_EXITED:
        fprintf(out, "It exited with status %d, not 0.", process->code);
    }
    print_last_errors(out, process);
    return VERDICT_CRASHED;
}

static enum verdict explain_grade(FILE *out, const struct grade *grade)
{
    const struct submission *submission = grade->request->submission;
    if (submission->boards == 0 && grade->objections.count > 0) {
        fputs(grade->objections.at[0].text, out);
        return submission->expect == EXPECT_COUNT ? VERDICT_WRONG : VERDICT_UNREADABLE;
    }
    report_counts(out, grade);
    fputc('.', out);
    if (grade->objections.count > 0) {
        fprintf(out, "\n%s", grade->objections.at[0].text);
    }
    if (!grade->correct && submission->worst.kind != FAULT_NONE) {
        fprintf(out, "\nSee the board on line %u: %s", submission->worst.line,
                submission->worst.text);
    }
    return grade->correct ? VERDICT_CORRECT : VERDICT_WRONG;
}

static enum verdict grade_output(FILE *out, const struct assignment *assignment, uint32_t n,
                                 const struct process *process, struct cause *cause)
{
    struct arguments arguments = assignment->arguments;
    arguments.of[PARAMETER_N] = (struct argument){.given = true, .number = n};
    arguments.body = process->of[STDOUT_FILENO];
    arguments.ended_well = true;
    struct problem problem = {0};
    const struct request *request = request_create(&arguments, &limits_of_commands, &problem);
    struct grade grade = {0};
    struct search *search =
        request ? grade_search(&grade, request, assignment->hardware.isa, true) : NULL;
    enum job_result result = search ? JOB_MORE : JOB_FAILED;
    while (result == JOB_MORE) {
        result = search_step(search);
    }
    enum verdict verdict = VERDICT_UNREADABLE;
    if (result == JOB_DONE) {
        verdict = explain_grade(out, &grade);
    } else {
        problem_no_memory(&problem); /* unless there is a problem already */
        fputs(problem.detail, out);
    }
    if (verdict != VERDICT_UNREADABLE) {
        cause_narrow(cause, &grade.cause);
    }
    search_destroy(search);
    grade_finish(&grade);
    request_release(request);
    arguments_finish(&arguments);
    problem_finish(&problem);
    return verdict;
}

void entry_judge(struct entry *entry, const struct assignment *assignment, const char *name)
{
    entry->cause = CAUSE_UNKNOWN;
    for (; entry->finished < assignment->size_count && !entry->cannot_start; entry->finished++) {
        struct judged_run *run = &entry->runs[entry->finished];
        FILE *out = fmemopen(run->text, sizeof(run->text), "w");
        if (!out) {
            return;
        }
        uint32_t n = assignment->sizes[entry->finished];
        struct process_limits limits = limits_for(assignment, n);
        struct process process;
        run_command(&process, assignment->command, n, name, &limits);
        run->seconds = process.seconds;
        run->verdict = process.end == PROCESS_EXITED && process.code == 0
                           ? grade_output(out, assignment, n, &process, &entry->cause)
                           : explain_failure(out, &process, &limits);
        entry->cannot_start =
            process.end == PROCESS_NOT_STARTED && !strstr(assignment->command[0], "{file}");
        process_finish(&process);
        fclose(out);
    }
}

const char *verdict_name(enum verdict verdict)
{
    static const char *const names[] = {"correct", "wrong",     "unreadable",
                                        "crashed", "timed_out", "too_much_output"};
    return names[verdict];
}
