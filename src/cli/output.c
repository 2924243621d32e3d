#include "cli/output.h"

#include "cli/progress.h"
#include "runtime/machine.h"
#include "runtime/sizing.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <sys/eventfd.h>
#include <unistd.h>

#define REDRAW_MILLISECONDS 200

static void wake(void *event)
{
    eventfd_write(*(int *)event, 1);
}

static void wait_for_more(int event)
{
    eventfd_t count = 0;
    poll(&(struct pollfd){.fd = event, .events = POLLIN}, 1, REDRAW_MILLISECONDS);
    eventfd_read(event, &count);
}

static enum exit_status copy_out(FILE *out, struct reply *reply, int event, struct problem *problem)
{
    static char text[64 << 10];
    struct progress progress = progress_start();
    for (size_t total = 0, length = 0;; total += length) {
        enum flow flow = pipe_reader_read(&reply->reader, text, sizeof(text), &length);
        if (flow == FLOW_AGAIN) {
            /* A slow listing shows as it comes, and stops if it cannot be written. */
            if (fflush(out) != 0) {
                return EXIT_NO;
            }
            progress_draw(&progress, reply_notes(reply)->progress);
            wait_for_more(event);
            continue;
        }
        progress_erase(&progress);
        if (flow == FLOW_END) {
            fputs(total == 0 && isatty(STDOUT_FILENO) ? "There is nothing to list.\n" : "", stderr);
            return reply_notes(reply)->negative ? EXIT_NO : EXIT_YES;
        }
        if (flow == FLOW_ERROR) {
            reply_problem(reply, problem);
        }
        if (flow == FLOW_ERROR || fwrite(text, 1, length, out) < length) {
            return EXIT_NO;
        }
    }
}

enum exit_status output_own(FILE *out, const struct request *request, struct own_work own,
                            struct hardware hardware, struct problem *problem)
{
    struct service_options options = {
        .threads = hardware.threads,
        .isa = hardware.isa,
        .memory = sizing_command_budget(memory_available()),
        .max_jobs = 1,
    };
    struct service *service = service_create(&options);
    int event = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    struct reply reply = {0};
    enum exit_status status = EXIT_NO;
    if (!service || event < 0) {
        problem_set(problem, PROBLEM_INTERNAL, NULL,
                    "cannot start %d threads. Try fewer with --threads.", hardware.threads);
    } else if (reply_open(&reply, service, request,
                          (struct order){.own = own, .waker = {wake, &event}}, problem)) {
        status = copy_out(out, &reply, event, problem);
    }
    int write_error = errno;
    reply_close(&reply);
    service_destroy(service);
    if (event >= 0) {
        close(event);
    }
    errno = write_error;
    return status;
}
