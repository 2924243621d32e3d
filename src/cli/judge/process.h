/* Runs a program that may do anything, within limits, and leaves nothing of it running. */
#pragma once

#include <stddef.h>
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

    char *output; /* the caller frees it */
    size_t length;
    char errors[2048]; /* the end of its standard error */
    size_t errors_length;
};

/*
 * The program reads the short `input`, and then the end of the file. The caller has one thread and
 * no other children. If it gets SIGTERM meanwhile, that takes effect once the program is gone.
 */
void process_run(struct process *process, char *const *argv, const char *input,
                 const struct process_limits *limits);
