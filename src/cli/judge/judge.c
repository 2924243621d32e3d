/*
 * Runs students' programs, and grades what they print.
 *
 *      judge --+--> worker --> program --> anything that it starts
 *              '--> worker --> ...
 *
 * Each entry gets a process of its own as its worker, so that whatever its program leaves behind is
 * known to be that program's. A worker writes its entry into shared memory. SIGTERM makes it end
 * its program and then itself, and it gets that signal however the judge ends.
 */
#include "cli/judge/formats.h"
#include "cli/progress.h"
#include "notation/read/text.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define REDRAW_NANOSECONDS 200000000

struct judge {
    struct assignment assignment;
    struct entry *entries;
    size_t started;
    size_t printed;
    int running;
    sigset_t signals; /* that it waits for */
    int stopped_by;   /* one of those, or 0 */
    struct progress progress;
};

static _Noreturn void work(const struct judge *judge, size_t index, pid_t parent)
{
    /* Outside the judge's group, it outlives a signal to all of that. */
    setpgid(0, 0);
    signal(SIGTERM, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &judge->signals, NULL);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() == parent) {
        entry_judge(&judge->entries[index], &judge->assignment, judge->assignment.names[index]);
    }
    _exit(0);
}

static bool start_workers(struct judge *judge)
{
    pid_t self = getpid();
    for (; judge->running < judge->assignment.hardware.threads &&
           judge->started < judge->assignment.count;
         judge->running++) {
        pid_t worker = fork();
        if (worker == 0) {
            work(judge, judge->started, self);
        }
        if (worker < 0) {
            return judge->running > 0;
        }
        judge->entries[judge->started++].worker = worker;
    }
    return true;
}

static void collect_workers(struct judge *judge)
{
    for (size_t i = judge->printed; i < judge->started; i++) {
        if (judge->entries[i].worker == 0 ||
            waitpid(judge->entries[i].worker, NULL, WNOHANG) == 0) {
            continue;
        }
        judge->entries[i].worker = 0;
        judge->running--;
        struct entry *entry = &judge->entries[i];
        for (size_t run = entry->finished; run < judge->assignment.size_count; run++) {
            entry->runs[run] = (struct judged_run){
                VERDICT_CRASHED, .text = "The process that judged it was killed."};
        }
    }
}

static void end_workers(const struct judge *judge)
{
    for (size_t i = judge->printed; i < judge->started; i++) {
        if (judge->entries[i].worker != 0) {
            kill(judge->entries[i].worker, SIGTERM);
            waitpid(judge->entries[i].worker, NULL, 0);
        }
    }
}

static double share_done(const struct judge *judge)
{
    size_t runs = 0;
    for (size_t i = 0; i < judge->started; i++) {
        runs += judge->entries[i].finished;
    }
    return (double)runs / (double)(judge->assignment.count * judge->assignment.size_count);
}

static enum exit_status judge_all(struct judge *judge)
{
    const struct assignment *assignment = &judge->assignment;
    while (judge->printed < assignment->count) {
        if (!start_workers(judge)) {
            return complain(EXIT_NO, "cannot start a process: %s.", strerror(errno));
        }
        progress_draw(&judge->progress, share_done(judge));
        int number = sigtimedwait(&judge->signals, NULL, &(struct timespec){0, REDRAW_NANOSECONDS});
        progress_erase(&judge->progress);
        if (number > 0 && number != SIGCHLD) {
            judge->stopped_by = number;
            return EXIT_NO;
        }
        collect_workers(judge);
        for (; judge->printed < judge->started && !judge->entries[judge->printed].worker;
             judge->printed++) {
            const struct entry *entry = &judge->entries[judge->printed];
            if (entry->cannot_start) {
                char name[256];
                text_excerpt(name, sizeof(name), *assignment->command,
                             strlen(*assignment->command));
                return complain(EXIT_USAGE, "%s: %s", name, entry->runs[entry->finished - 1].text);
            }
            results_print_entry(assignment, judge->entries, judge->printed);
        }
        if (fflush(stdout) != 0) {
            return EXIT_NO;
        }
    }
    return results_print_end(assignment, judge->entries);
}

static enum exit_status judge_until_stopped(struct judge *judge)
{
    sigemptyset(&judge->signals);
    sigaddset(&judge->signals, SIGCHLD);
    sigaddset(&judge->signals, SIGINT);
    sigaddset(&judge->signals, SIGTERM);
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &judge->signals, NULL);
    enum exit_status status = judge_all(judge);
    end_workers(judge);
    sigprocmask(SIG_UNBLOCK, &judge->signals, NULL);
    if (judge->stopped_by) {
        raise(judge->stopped_by);
    }
    return status;
}

enum exit_status run_judge(const struct command *command, int argc, char **argv)
{
    struct judge judge = {.progress = progress_start()};
    enum exit_status status = EXIT_USAGE;
    if (assignment_read(&judge.assignment, command, argc, argv, &status)) {
        size_t size = judge.assignment.count * sizeof(*judge.entries);
        judge.entries = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        status = judge.entries != MAP_FAILED ? judge_until_stopped(&judge)
                                             : complain(EXIT_NO, "memory ran out.");
        munmap(judge.entries, size);
    }
    assignment_finish(&judge.assignment);
    return status;
}
