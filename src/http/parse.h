/*
 * Reads a large query or body as a job, so that it takes turns, stops and times out like any other.
 * The job writes nothing to its pipe: the exchange reads that only to learn when the job has ended.
 */
#pragma once

#include "http/connection.h"

/* Starts the job, or looks at it. It parks the connection until it can go on to the answer. */
enum MHD_Result parse_continue(struct connection *connection);
