#include "cli/judge/process.h"

#include "cli/judge/descendants.h"
#include "runtime/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define POLL_MILLISECONDS 5
#define LOOK_SECONDS 0.05
#define STREAMS 3

struct watch {
    struct process *process;
    const struct process_limits *limits;
    pid_t pid;
    struct pollfd polled[STREAMS]; /* by the streams' numbers; its input is not polled */
};

/* In a session of its own it has no terminal to read, write or take signals from. */
static int spawn(pid_t *pid, char *const *argv, const int streams[STREAMS])
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t all;
    sigset_t none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    int error = 0;
    for (int stream = 0; stream < STREAMS && !error; stream++) {
        error = posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
    error = error ? error : posix_spawnp(pid, argv[0], &actions, &attributes, argv, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* Returns 0 or an errno. The ends that are read stay in `polled`, even after a failure. */
static int start(struct watch *watch, char *const *argv, const char *line)
{
    int theirs[STREAMS] = {-1, -1, -1};
    int error = 0;
    for (int stream = 0; stream < STREAMS && !error; stream++) {
        int ends[2];
        if (pipe2(ends, O_CLOEXEC) != 0) {
            error = errno;
        } else if (stream == STDIN_FILENO) {
            theirs[stream] = ends[0];
            error = dprintf(ends[1], "%s\n", line) < 0 ? errno : 0;
            close(ends[1]);
        } else {
            theirs[stream] = ends[1];
            watch->polled[stream] = (struct pollfd){.fd = ends[0], .events = POLLIN};
            fcntl(ends[0], F_SETFL, O_NONBLOCK);
        }
    }
    error = error ? error : spawn(&watch->pid, argv, theirs);
    for (int stream = 0; stream < STREAMS && theirs[stream] >= 0; stream++) {
        close(theirs[stream]);
    }
    return error;
}

static bool is_past_output(const struct watch *watch)
{
    return watch->process->of[STDOUT_FILENO].length > watch->limits->output ||
           watch->process->of[STDERR_FILENO].length > watch->limits->output;
}

/* Reads once, and returns whether there may be more at once. */
static bool receive(struct watch *watch, int stream)
{
    struct slice *text = &watch->process->of[stream];
    int *descriptor = &watch->polled[stream].fd;
    size_t room = watch->limits->output + 1 - text->length;
    ssize_t length =
        *descriptor >= 0 ? read(*descriptor, (char *)text->at + text->length, room) : -1;
    if (length == 0) {
        close(*descriptor);
        *descriptor = -1;
    }
    text->length += length > 0 ? (size_t)length : 0;
    return length > 0;
}

static bool must_stop(void)
{
    sigset_t pending;
    return sigpending(&pending) == 0 && sigismember(&pending, SIGTERM);
}

/* The run ends with the program itself, whoever else may still hold its output open. */
static enum process_end wait_for_end(struct watch *watch, double started)
{
    int status = 0;
    for (double next_look = started; waitpid(watch->pid, &status, WNOHANG) == 0;) {
        double now = clock_now();
        if (must_stop() || is_past_output(watch) || now > started + watch->limits->seconds) {
            return PROCESS_PAST_TIME;
        }
        if (now > next_look + LOOK_SECONDS) {
            if (descendants_memory(watch->pid) > watch->limits->memory) {
                return PROCESS_PAST_MEMORY;
            }
            /* Looking takes a tenth of the time at most. */
            next_look = now + 10 * (clock_now() - now);
        }
        poll(watch->polled, STREAMS, POLL_MILLISECONDS);
        receive(watch, STDOUT_FILENO);
        receive(watch, STDERR_FILENO);
    }
    watch->process->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    return WIFEXITED(status) ? PROCESS_EXITED : PROCESS_SIGNALLED;
}

void process_run(struct process *process, char *const *argv, const char *line,
                 const struct process_limits *limits)
{
    sigset_t terminate;
    sigemptyset(&terminate);
    sigaddset(&terminate, SIGTERM);
    sigprocmask(SIG_BLOCK, &terminate, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    descendants_adopt();

    /* Pages that the output does not reach cost nothing. */
    char *output = malloc(limits->output + 1);
    char *errors = malloc(limits->output + 1);
    *process = (struct process){.of[STDOUT_FILENO].at = output, .of[STDERR_FILENO].at = errors};
    struct watch watch = {process, limits, .polled = {{.fd = -1}, {.fd = -1}, {.fd = -1}}};
    double started = clock_now();
    process->code = output && errors ? start(&watch, argv, line) : ENOMEM;
    if (process->code == 0) {
        process->end = wait_for_end(&watch, started);
        process->seconds = clock_now() - started;
        descendants_end();
        while (receive(&watch, STDOUT_FILENO) || receive(&watch, STDERR_FILENO)) {
        }
        process->end = is_past_output(&watch) ? PROCESS_PAST_OUTPUT : process->end;
    }
    for (int stream = 0; stream < STREAMS; stream++) {
        if (watch.polled[stream].fd >= 0) {
            close(watch.polled[stream].fd);
        }
    }
    sigprocmask(SIG_UNBLOCK, &terminate, NULL);
}

void process_finish(struct process *process)
{
    free((char *)process->of[STDOUT_FILENO].at);
    free((char *)process->of[STDERR_FILENO].at);
}
