/*
 * Takes a request's query and body apart, into arguments and a text of boards. A body is told by
 * its content, never by its Content-Type, since `curl -d` calls everything a form.
 *
 *     query -----------------------------------------------+--> arguments
 *     body --+-> form, or multipart form --> fields -------+
 *            +-> object -------------------> members ------+--> boards, which may be an object too
 *            '-> bare: the boards, or a level's regions ---'
 */
#pragma once

#include "api/request/arguments.h"
#include "api/request/form.h"
#include "notation/read/answer_object.h"
#include "notation/read/encoding.h"

/* Bytes that are decoded once, and may turn out to be an object. */
struct document {
    struct decoder decoder;
    struct answer answer;
};

/* Set the first four fields, and zero the rest. */
struct body_reader {
    struct arguments *arguments;
    struct problem *problem;
    struct form form; /* at first, the query */
    bool is_posted;   /* rather than a file */

    /* The result. */
    struct slice boards; /* `at` is NULL if there are none */
    uint32_t lines_before;
    struct stated_total total; /* that the object around them states */
    bool is_bare;              /* they are all that was posted */
    uint32_t other_n_line;     /* where a list's object disagrees with the given n, or 0 */

    size_t stage;
    bool has_query;
    struct slice upload;          /* a field of boards */
    struct document documents[2]; /* the body, and the boards in one of its fields */
    struct document *document;
    struct slice stranger; /* the name of a member that is no parameter */
    bool stranger_is_list;
};

/* Works for a few milliseconds. */
enum read_progress body_step(struct body_reader *body);

void body_finish(struct body_reader *body);
