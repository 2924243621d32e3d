/* One program's runs, and their verdicts. It holds no memory, so that processes can share it. */
#pragma once

#include "api/grading/cause.h"
#include "cli/judge/assignment.h"

#include <stdatomic.h>
#include <sys/types.h>

enum verdict {
    VERDICT_CORRECT,
    VERDICT_WRONG,
    VERDICT_UNREADABLE,
    VERDICT_CRASHED,
    VERDICT_TIMED_OUT,
    VERDICT_TOO_MUCH_OUTPUT,
};

struct judged_run {
    enum verdict verdict;
    double seconds;
    char text[1024]; /* a sentence, and maybe lines of detail; otherwise as from text_excerpt() */
};

struct entry {
    pid_t worker;           /* the process that fills in the rest; 0 unless it runs */
    atomic_size_t finished; /* how many of the runs */
    bool cannot_start;      /* the command, whichever the file; the last run says why */
    struct cause cause;
    struct judged_run runs[ASSIGNMENT_MAX_SIZES];
};

/* Runs the sizes one after another, since a program may write files. See process_run(). */
void entry_judge(struct entry *entry, const struct assignment *assignment, const char *name);

const char *verdict_name(enum verdict verdict);
