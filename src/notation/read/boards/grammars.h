/* Which notation a row is in, and the drafts of all that are not drawn. */
#pragma once

#include "notation/read/boards/grid.h"

/* Whether the row names the columns of the style's grids or table, so that it is no board. */
bool grammar_is_headed_by(const struct drafter *drafter, const struct row *row);

/* The notation whose boards the row is part of, right or wrong, or GRAMMARS. */
enum grammar grammar_of(const struct drafter *drafter, const struct row *row);

/* Submits at most two drafts. After it, call grid_unfold() until that returns false. */
void grammar_add(struct drafter *drafter, enum grammar grammar, const struct row *row);

/* Ends the notation's draft, if there is one. */
void grammar_end(struct drafter *drafter, enum grammar grammar);
