/* The answer of /grade, and the report of the command. NULL means that memory ran out. */
#pragma once

#include "api/grading/grade.h"

cJSON *report_json(const struct grade *grade);

void report_text(FILE *out, const struct grade *grade);

/* The verdict on one of many files. */
void report_line(FILE *out, const struct grade *grade);

/* As in "7 boards, 5 wrong, 1 objection", with no newline. */
void report_counts(FILE *out, const struct grade *grade);

cJSON *json_objections(const struct objections *objections);

/* The first few, a line each. */
void print_objections(FILE *out, const struct objections *objections);
