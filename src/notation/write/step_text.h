/* One step of an algorithm on a board of n rows. Write errors are left on the stream. */
#pragma once

#include "solver/classic.h"

#include <stdio.h>

void step_json(FILE *out, const struct classic_step *step, int n);

/* A line for people, indented by the depth of the recursion. */
void step_line(FILE *out, const struct classic_step *step, int n, int depth);
