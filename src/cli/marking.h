/* Grading on the caller's thread, for `judge`. */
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
