/* What `judge` is asked to do. */
#pragma once

#include "api/request/arguments.h"
#include "cli/command.h"

#define ASSIGNMENT_MAX_SIZES 64

enum judge_format {
    JUDGE_TEXT,
    JUDGE_JSON,
    JUDGE_CSV,
    JUDGE_JUNIT
};

struct assignment {
    char **command; /* with {n} and {file}, up to a NULL */
    bool is_class;  /* the names are files, from --each; otherwise the one name is the command */
    char **names;
    size_t count;

    uint32_t sizes[ASSIGNMENT_MAX_SIZES];
    size_t size_count;
    struct arguments arguments; /* for grading */
    double timeout;
    enum judge_format format;
    struct hardware hardware;
};

/* False if the command should end with `*status`, after its help or a complaint. */
bool assignment_read(struct assignment *assignment, const struct command *command, int argc,
                     char **argv, enum exit_status *status);

/* Also after a failure. */
void assignment_finish(struct assignment *assignment);
