/* Drafts of drawn rows, in the style's drawing. */
#pragma once

#include "notation/read/boards/draft.h"

bool grid_takes(const struct drafter *drafter, const struct row *row);
void grid_add(struct drafter *drafter, const struct row *row);
void grid_end(struct drafter *drafter);

/* Submits the next board of the last row, if that holds more. */
bool grid_unfold(struct drafter *drafter, const struct row *row);
