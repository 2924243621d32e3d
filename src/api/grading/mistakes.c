#include "api/grading/mistakes.h"

#define BLIND_EDGES (BLIND_TOP | BLIND_SIDE)
#define SHORT " one cell before the "

/* clang-format off */
static const struct mistake_kind
    snapshot_not_copied = {"snapshot_not_copied",
        "The search goes on changing the board, so copy it, and each of its rows, when it is kept."},
    state_kept = {"state_kept",
        "Start each search with an empty list of solutions, and take a board's snapshot only once."},
    first_only = {"first_only",
        "After the recurse step, revert and try the next cell, even if a solution was found."},
    no_column_check = {"no_column_check",
        "Reject a cell that has a queen {above it in its column|to the left of it in its row}."},
    no_top_left_check = {"no_top_left_check",
        "Walk up and to the left from the cell, as far as the edge, and reject it at any queen."},
    no_top_right_check = {"no_top_right_check",
        "Walk {up and to the right|down and to the left} from the cell, as far as the edge, and "
        "reject it at any queen."},
    no_diagonal_checks = {"no_diagonal_checks",
        "Reject a cell that is as many rows as columns away from any queen."},
    base_case_early = {"base_case_early",
        "Recurse until the {row|column} is n, and only then take the snapshot."},
    check_stops_short = {"check_stops_short",
        "Look at the bounds of the check's loop: it must reach both index 0 and index n - 1."},
    neighbours_only = {"neighbours_only",
        "A queen attacks at any distance, so follow each diagonal as far as the edge."},
    half_only = {"half_only",
        "Choose every cell of the first {row|column}, or add each solution's mirror image."},
    no_revert = {"no_revert",
        "When the recurse step returns, undo all that the choose step did."};

const struct mistake mistakes[] = {
    [MISTAKE_SNAPSHOT_NOT_COPIED] =
    {&snapshot_not_copied, "its snapshot is the board itself and not a copy", {0}},
    [MISTAKE_STATE_KEPT] =
    {&state_kept, "it keeps its snapshots from an earlier search, or takes each again", {0}},
    {&first_only, "it returns at its first solution", {.stops_at_first = true}},

    {&no_column_check, "its {column|row} check is missing", {.column = BLIND_ALL}},
    {&no_top_left_check, "its check of the top-left diagonal is missing", {.top_left = BLIND_ALL}},
    {&no_top_right_check, "its check of the {top-right|bottom-left} diagonal is missing",
        {.top_right = BLIND_ALL}},
    {&no_diagonal_checks, "both its diagonal checks are missing",
        {.top_left = BLIND_ALL, .top_right = BLIND_ALL}},

    {&base_case_early, "it keeps a board at {row|column} n - 1, before that has a queen",
        {.base_case = ENDS_EARLY}},
    {&base_case_early, "it keeps a board at {row|column} n - 1, whose entry is still 0",
        {.base_case = ENDS_EARLY_WITH_ZERO}},

    {&check_stops_short, "its {column|row} check stops" SHORT "{top|left} edge",
        {.column = BLIND_TOP}},
    {&check_stops_short, "its top-left check stops" SHORT "top and left edges",
        {.top_left = BLIND_EDGES}},
    {&check_stops_short, "its top-left check stops" SHORT "{top|left} edge",
        {.top_left = BLIND_TOP}},
    {&check_stops_short, "its top-left check stops" SHORT "{left|top} edge",
        {.top_left = BLIND_SIDE}},
    {&check_stops_short, "its {top-right|bottom-left} check stops" SHORT "{top|left} edge",
        {.top_right = BLIND_TOP}},
    {&check_stops_short, "its {top-right|bottom-left} check stops" SHORT "{right|bottom} edge",
        {.top_right = BLIND_SIDE}},
    {&check_stops_short,
        "its {top-right|bottom-left} check stops" SHORT "{top and right|bottom and left} edges",
        {.top_right = BLIND_EDGES}},
    {&check_stops_short, "both its diagonal checks stop" SHORT "{top|left} edge",
        {.top_left = BLIND_TOP, .top_right = BLIND_TOP}},
    {&check_stops_short, "both its diagonal checks stop" SHORT "top and left edges",
        {.top_left = BLIND_EDGES, .top_right = BLIND_TOP}},
    {&check_stops_short, "both its diagonal checks stop" SHORT "{left and right|top and bottom} edges",
        {.top_left = BLIND_SIDE, .top_right = BLIND_SIDE}},
    {&check_stops_short, "both its diagonal checks stop one cell before every edge",
        {.top_left = BLIND_EDGES, .top_right = BLIND_EDGES}},
    {&check_stops_short, "all three of its checks stop" SHORT "{top|left} edge",
        {.column = BLIND_TOP, .top_left = BLIND_TOP, .top_right = BLIND_TOP}},

    {&neighbours_only, "its diagonal checks look only at the {row above|column to the left}",
        {.top_left = BLIND_FAR, .top_right = BLIND_FAR}},
    {&half_only, "it chooses its first queen only in the {left|top} half",
        {.starts_in_half = true}},
    {&no_revert, "its revert step is missing", {.revert = REVERTS_NOTHING}},
    {&no_revert, "its revert step frees a queen's lines, but leaves her on the board",
        {.revert = REVERTS_ONLY_MARKS}},
};
/* clang-format on */
