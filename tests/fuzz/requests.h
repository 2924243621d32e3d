/* What must hold for any query and body. */
#pragma once

#include "api/operation.h"
#include "api/request/fields.h"
#include "api/request/input.h"
#include "notation/read/json.h"
#include "reading_checks.h"

/* A problem is valid JSON in valid UTF-8, whatever it quotes. */
static inline void check_problem(const struct problem *problem)
{
    require(problem->code != PROBLEM_NONE && problem->code != PROBLEM_INTERNAL &&
            problem->detail[0]);
    char *document = problem_document(problem);
    struct read_error error;
    require(json_members(document, strlen(document), NULL, NULL, &error));
    free(document);
}

/* A request's link asks the same question. */
static inline void check_link(const struct request *request, const struct limits *limits)
{
    char *link = link_create(request);
    struct problem problem = {0};
    const struct request *again = input_read(request->operation, slice_of(strchr(link, '?') + 1),
                                             (struct slice){0}, limits, &problem);
    require(again && keys_equal(again->key, request->key));
    request_release(again);
    free(link);
}

/* `choice` is a digit, for an entry of operations[]. Any other byte picks one too. */
static inline void check_request(uint8_t choice, struct slice query, struct slice body)
{
    const struct operation *operation = operations[(uint8_t)(choice - '0') % OPERATION_COUNT];
    struct limits limits = limits_of_service;
    limits.n = 5000; /* keeps each run quick */
    struct problem problem = {0};
    const struct request *request = input_read(operation, query, body, &limits, &problem);
    if (!request) {
        check_problem(&problem);
    } else if (operation->body < BODY_BOARD && !request->labels) { /* a link numbers its regions */
        check_link(request, &limits);
    }
    request_release(request);
    problem_finish(&problem);
}
