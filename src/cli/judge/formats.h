/* The results of `judge`, on standard output. */
#pragma once

#include "cli/judge/entry.h"

/* Text is printed as each entry is judged, in order. The other formats wait for the last. */
void results_print_entry(const struct assignment *assignment, const struct entry *entries,
                         size_t index);

/* Returns the command's status. */
enum exit_status results_print_end(const struct assignment *assignment,
                                   const struct entry *entries);
