/* Runs a program that may do anything, within limits, and leaves nothing of it running. */
#pragma once

#include "notation/slice.h"

#include <stdint.h>

struct process_limits {
    double seconds;
    size_t output; /* the bytes of standard output, and also of standard error */
    uint64_t memory;
};

struct process {
    enum process_end {
        PROCESS_NOT_STARTED, /* `code` is the errno */
        PROCESS_EXITED,      /* `code` is the status */
        PROCESS_SIGNALLED,   /* `code` is the signal */
        PROCESS_PAST_TIME,
        PROCESS_PAST_OUTPUT,
        PROCESS_PAST_MEMORY,
    } end;
    int code;
    double seconds;
    struct slice of[3]; /* what it wrote to standard output and error, by their numbers */
};

/*
 * The program reads `line`, and then the end of the file. The caller has one thread and
 * no other children. If it gets SIGTERM meanwhile, that takes effect once the program is gone.
 */
void process_run(struct process *process, char *const *argv, const char *line,
                 const struct process_limits *limits);

void process_finish(struct process *process);
