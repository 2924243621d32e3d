/* Compression as a job of its own, which reads the plain answer like any other reader. */
#pragma once

#include "api/engine/computation.h"

/* Its state starts with a pipe_reader, to be opened on the plain answer before the start. */
extern const struct computation_type gzip_computation;

struct cost gzip_cost(struct cost plain);
