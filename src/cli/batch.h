/*
 * Runs a command over many inputs. Each gets one line: its verdict, or its problem. The status is
 * the worst of theirs.
 */
#pragma once

#include "api/request/arguments.h"
#include "cli/command.h"
#include "search/search.h"

/* The arguments are only numbers and keywords. */
enum exit_status batch_files(const struct arguments *arguments, const char *const *paths, int count,
                             struct hardware hardware);

/* Each line of the file that `levels` names. It may leave a problem with the whole. */
enum exit_status batch_levels(const struct arguments *arguments, struct hardware hardware,
                              struct problem *problem);
