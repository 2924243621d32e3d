/* Makes the request, and checks that its arguments make sense together. */
#pragma once

#include "api/request/arguments.h"

/* A request with only its regions, and its n if that is given or they give it; or else NULL. */
struct request *request_start(const struct arguments *arguments, const struct limits *limits,
                              struct problem *problem);

/* Once its n, its boards and its cells are read. It fails if it asks for more than `limits`. */
bool request_complete(struct request *request, const struct arguments *arguments, bool has_board,
                      const struct limits *limits, struct problem *problem);

/* The bytes that it holds. */
size_t request_memory(const struct request *request);
