/* The fields of a form in either of its encodings. A query string is the first of them. */
#pragma once

#include "api/problem.h"
#include "notation/slice.h"

struct form_field {
    struct slice name;
    struct slice value; /* `at` is NULL for a bare name */
    bool is_file;
};

#define FORM_STEP_BYTES ((size_t)64 << 10)

/* The 70 bytes of RFC 2046, after a line end and two dashes. */
#define FORM_LONGEST_BOUNDARY 74

/*
 * For name=value&name=value, set `rest` and zero the others. A percent sign that starts no escape
 * stays as it is.
 */
struct form {
    struct slice rest;

    char boundary[FORM_LONGEST_BOUNDARY];
    size_t boundary_length; /* 0 unless it is multipart */

    char *decoded; /* the field under way */
    size_t length;
    size_t equals; /* where its value starts, or 0 */
};

/*
 * What `curl -F` and a browser's FormData send. Its first line is its boundary.
 * False if it is not.
 */
bool form_start_multipart(struct form *form, struct slice body);

/*
 * The next field, which is borrowed; the last one empties `rest`. Its name is NULL after a
 * millisecond's work on a long one, or a problem.
 */
struct form_field form_next(struct form *form, struct problem *problem);

void form_finish(struct form *form);
