#include "api/request/parameters.h"

#include <ctype.h>
#include <limits.h>

#define ANY UINT64_MAX

/* clang-format off */
#define FIELD(name) {offsetof(struct request, name), sizeof(((struct request *)NULL)->name)}
#define NO_FIELD {0, 0}

const struct parameter parameters[PARAMETER_COUNT] = {
    [PARAMETER_N] = {"n", TYPE_NUMBER, FIELD(puzzle.n), "N",
        .help = "the size of the board", .least = 1, .most = ANY},
    [PARAMETER_QUEENS] = {"queens", TYPE_CELLS, FIELD(puzzle.queens), "CELLS",
        .help = "placed queens, as in 3:2,0:1 or c5,b8"},
    [PARAMETER_BLOCKED] = {"blocked", TYPE_CELLS, FIELD(puzzle.blocked), "CELLS",
        .help = "cells that no queen may take"},
    [PARAMETER_BOARD] = {"board", TYPE_BOARD, NO_FIELD, "BOARD",
        .help = "a whole or partial board, in any notation"},
    [PARAMETER_BASE] = {"base", TYPE_NUMBER, NO_FIELD, "0|1",
        .help = "what a board's numbers count from", .most = 1},
    [PARAMETER_REGIONS] = {"regions", TYPE_REGIONS, FIELD(puzzle), "GRID",
        .help = "each holds one queen, as in AABB/AABB/CCDD/CCDD"},
    [PARAMETER_DIAGONALS] = {"diagonals", TYPE_KEYWORD, FIELD(puzzle.diagonals), "long|touching",
        .help = "how far a queen attacks; touching with regions"},
    [PARAMETER_MOVES] = {"moves", TYPE_CELLS, FIELD(moves), "CELLS",
        .help = "the player's own queens"},
    [PARAMETER_MARKS] = {"marks", TYPE_CELLS, FIELD(marks), "CELLS",
        .help = "cells that the player has crossed out"},
    [PARAMETER_LEVELS] = {"levels", TYPE_PATH, FIELD(levels), "FILE",
        .help = "a verdict for each level of FILE, one a line", .most = PATH_MAX},
    [PARAMETER_LIMIT] = {"limit", TYPE_NUMBER, FIELD(limit), "COUNT",
        .help = "print at most this many (trace: 20,000 by default)", .least = 1, .most = ANY},
    [PARAMETER_OFFSET] = {"offset", TYPE_NUMBER, FIELD(offset), "COUNT",
        .help = "skip this many first", .most = ANY},
    [PARAMETER_UNIQUE] = {"unique", TYPE_BOOLEAN, FIELD(unique), "",
        .help = "leave out rotations and reflections"},
    [PARAMETER_NOTATION] = {"notation", TYPE_KEYWORD, FIELD(style.notation), "strings|columns",
        .help = "how a board is written"},
    [PARAMETER_FORMAT] = {"format", TYPE_KEYWORD, FIELD(style.format), "json|ndjson|text",
        .help = "the output; text by default"},
    [PARAMETER_PUZZLE_FORMAT] = {"format", TYPE_KEYWORD, FIELD(style.format), "json|ndjson|text|svg",
        .help = "the output; text by default, and svg is a sheet to print"},
    [PARAMETER_TRACE_FORMAT] = {"format", TYPE_KEYWORD, FIELD(style.format), "json|ndjson|text|svg|dot",
        .help = "the output; text by default, and svg or dot is the tree"},
    [PARAMETER_SOLVER] = {"solver", TYPE_KEYWORD, FIELD(solver), "auto|classic|fast",
        .help = "all give the same boards"},
    [PARAMETER_AFTER] = {"after", TYPE_PREFIX, FIELD(after), "COLUMNS",
        .help = "start after this board, or these first rows"},
    [PARAMETER_SEED] = {"seed", TYPE_NUMBER, FIELD(seed), "SEED",
        .help = "picks among the solutions", .most = (1ULL << 53) - 1, .fallback = REQUEST_NO_SEED},
    [PARAMETER_ALGORITHM] = {"algorithm", TYPE_KEYWORD, FIELD(algorithm),
        "backtracking|forward_checking|fewest_cells|min_conflicts",
        .help = "backtracking, the classic solver, by default"},
    [PARAMETER_FIRST] = {"first", TYPE_BOOLEAN, FIELD(first), "",
        .help = "stop at the first solution"},
    [PARAMETER_MAX_MOVES] = {"max_moves", TYPE_NUMBER, FIELD(max_moves), "COUNT",
        .help = "when min_conflicts gives up; 1,000 by default", .most = 1000000, .fallback = 1000},
    [PARAMETER_EXPECT] = {"expect", TYPE_KEYWORD, FIELD(expect), "all|unique|one|last|count",
        .help = "what a correct text holds; all by default"},
    [PARAMETER_STRICT] = {"strict", TYPE_BOOLEAN, FIELD(strict), "",
        .help = "take only a JSON array of arrays of strings of Q and ."},
    [PARAMETER_KIND] = {"kind", TYPE_KEYWORD, FIELD(kind), "regions|chess",
        .help = "coloured regions, or chess rules with clues"},
    [PARAMETER_DIFFICULTY] = {"difficulty", TYPE_KEYWORD, FIELD(difficulty), "easy|medium|hard",
        .help = "medium by default", .fallback = DIFFICULTY_MEDIUM},
    [PARAMETER_PUZZLE_SEED] = {"seed", TYPE_TEXT, FIELD(puzzle_seed), "TEXT",
        .help = "picks the puzzle, as a date does a daily one", .most = 64},
    [PARAMETER_PUZZLE_COUNT] = {"count", TYPE_NUMBER, FIELD(puzzle_count), "K",
        .help = "make this many different puzzles", .least = 1, .most = 1000000, .fallback = 1},
    [PARAMETER_ANSWERS] = {"answers", TYPE_BOOLEAN, FIELD(answers), "",
        .help = "with --format svg, the sheet of solutions"},
    [PARAMETER_METHOD] = {"method", TYPE_KEYWORD, FIELD(count_method), "auto|halves|colours",
        .help = "all give the same count; auto takes the faster"},
    [PARAMETER_SHARD] = {"shard", TYPE_SHARD, FIELD(shard), "I/K",
        .help = "count part I of K, from 0, for nqueens merge"},
    [PARAMETER_CHECKPOINT] = {"checkpoint", TYPE_PATH, FIELD(checkpoint), "FILE",
        .help = "save each part to FILE, and go on from it", .most = PATH_MAX},
};
/* clang-format on */

enum parameter_id parameter_find(struct slice name, uint64_t set)
{
    enum parameter_id id = 0;
    while (id < PARAMETER_COUNT && !(set >> id & 1 && slice_is(name, parameters[id].name))) {
        id++;
    }
    return id;
}

/* The length of what lies between their common start and their common end. */
static size_t difference(struct slice a, struct slice b)
{
    size_t shorter = a.length < b.length ? a.length : b.length;
    size_t same = 0;
    while (same < shorter && tolower((unsigned char)a.at[same]) == b.at[same]) {
        same++;
    }
    for (size_t i = 1;
         same < shorter && tolower((unsigned char)a.at[a.length - i]) == b.at[b.length - i]; i++) {
        same++;
    }
    return a.length + b.length - shorter - same;
}

const char *parameter_nearest(struct slice name, uint64_t set)
{
    for (int id = 0; id < PARAMETER_COUNT; id++) {
        if (set >> id & 1 &&
            difference(name, slice_of(parameters[id].name)) <= (name.length > 4 ? 2U : 1U)) {
            return parameters[id].name;
        }
    }
    return NULL;
}
