/* Whole numbers as people type them. */
#pragma once

#include "notation/slice.h"

#include <stdint.h>

/* Reads 8, 08, +8, 8.0 or 1e6. Numbers that overflow become UINT64_MAX. False for anything else. */
bool scalar_whole(struct slice text, uint64_t *number);
