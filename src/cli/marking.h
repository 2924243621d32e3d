/* Grading on the caller's thread, for the commands that mark many texts. */
#pragma once

#include "api/grading/grade.h"
#include "api/request/arguments.h"
#include "cli/command.h"

/*
 * Grades the arguments' body; the others are only numbers and keywords. `grade` starts as all
 * zeros, and goes to mark_finish() whatever this returns.
 */
bool mark_text(struct arguments arguments, enum isa isa, bool one_of_several, struct grade *grade,
               struct problem *problem);

void mark_finish(struct grade *grade);

/* `grade` with several files: one line of verdict for each. The status is the worst of theirs. */
enum exit_status mark_files(const struct arguments *arguments, const char *const *paths, int count,
                            struct hardware hardware);
