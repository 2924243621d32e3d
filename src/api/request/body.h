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
#include "notation/read/answer.h"
#include "notation/read/encoding.h"
#include "notation/read/text.h"

/* Set the first four fields, and zero the rest. */
struct body_reader {
    struct arguments *arguments;
    struct problem *problem;
    struct form form; /* at first, the query */
    bool is_posted;   /* rather than a file, which has no say in how it is judged */

    struct answer answer;  /* it has the boards, even if no object is around them */
    const char *parameter; /* "board" if they came in that, or else NULL */
    bool is_bare;          /* what was posted is neither form nor object */
    uint32_t other_n_line; /* where a list's object disagrees with the given n, or 0 */

    bool has_fields;
    bool is_open, board_is_open; /* decoded, and told apart */
    struct decoder decoder;
    struct quote stranger; /* the name of a member that is no parameter */
    bool has_stranger, stranger_is_list;
};

/* Works for a few milliseconds, and is true from when it is done. It may leave a problem. */
bool body_read(struct body_reader *body);

void body_finish(struct body_reader *body);
