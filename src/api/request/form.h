/* The fields of a form in either of its encodings. A query string is the first of them. */
#pragma once

#include "api/problem.h"
#include "notation/slice.h"

struct form_field {
    struct slice name;
    struct slice value; /* `at` is NULL for a bare name */
    bool is_file;
};

/* The field lasts as long as the form. Returning false stops the form, with a problem. */
typedef bool form_visitor(struct form_field field, void *context);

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

    char *decoded; /* all the fields so far, as long as the form at most */
    size_t length;
    size_t field;  /* where the one under way starts */
    size_t equals; /* and where its value does, or 0 */
};

/*
 * What `curl -F` and a browser's FormData send. Its first line is its boundary.
 * False if it is not.
 */
bool form_start_multipart(struct form *form, struct slice body);

/* Reads for about a millisecond. */
enum read_progress form_step(struct form *form, form_visitor *visit, void *context,
                             struct problem *problem);

void form_finish(struct form *form);
