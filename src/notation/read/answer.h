/*
 * A JSON object or Python dict, read in one scan: a request's parameters, an answer of the service,
 * or what a program printed. One of its members may hold the boards.
 */
#pragma once

#include "notation/read/json.h"
#include "notation/read/objections.h"

/* Set the first five fields, and zero the rest. */
struct answer {
    struct slice text; /* valid UTF-8; with `has_boards`, answer_starts() is true of it */
    bool has_boards;   /* otherwise only `puzzle` and `solution` mean anything here */
    bool is_answer;    /* not just parameters; a member such as `found` or `puzzle` also sets it */
    json_member_visitor *visit; /* gets each other member, and those of `puzzle` */
    void *context;

    /*
     * With `has_boards`: the most telling member, or else the whole text of an answer. After such a
     * member come those that mean nothing here, a line each, for the reader and its audit to judge.
     */
    struct slice boards;
    uint32_t lines_before;
    char *string; /* the content of `boards`, if that was a string */
    struct stated_total total;

    struct json_scanner scanner;
    char *json; /* a Python dict as JSON, byte for byte */
    char *rest; /* the members for the audit */
    size_t rest_length;
    int rank;      /* of `boards`, from 1 */
    bool has_list; /* so a total is not all that it says */
    struct slice puzzle;
    struct slice board, queens; /* these two are parameters, unless it is an answer */
    struct slice failure;       /* the member that reports one */
};

/* Whether it starts as an object does. C prints a board in braces too. */
bool answer_starts(struct slice text);

/*
 * Reads for about a millisecond. `visit` gets names without their quotes and escapes, and must copy
 * one to keep it. After a failure of `visit`, the error means nothing.
 */
enum read_progress answer_step(struct answer *answer, struct read_error *error);

/* Only its total is left. */
void answer_finish(struct answer *answer);

/* Fails if a text of boards has a member that would change the rules, and that nobody has read. */
bool answer_check_unread(struct slice boards, uint32_t lines_before, struct read_error *error);
