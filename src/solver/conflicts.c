#include "solver/conflicts.h"

#include "solver/family.h"

#include <stdlib.h>
#include <string.h>

/* The index of the next queen on each of a queen's lines, or 0 for none. */
struct links {
    uint32_t next[FAMILIES];
};

static uint32_t line_of(struct cell cell, enum family family, uint32_t n)
{
    const uint32_t lines[FAMILIES] = {cell.row, cell.col, n - 1 + cell.row - cell.col,
                                      cell.row + cell.col};
    return lines[family];
}

size_t conflicts_memory(uint32_t n, size_t queens)
{
    return 2 * (size_t)n * sizeof(uint32_t) + queens * sizeof(struct links);
}

static bool link_family(uint32_t n, const struct cells *queens, enum family family,
                        struct links *links)
{
    uint32_t *nearest = calloc(2 * (size_t)n, sizeof(*nearest));
    if (!nearest) {
        return false;
    }
    for (size_t i = queens->count; i-- > 0;) {
        uint32_t line = line_of(queens->at[i], family, n);
        links[i].next[family] = nearest[line];
        nearest[line] = (uint32_t)i;
    }
    free(nearest);
    return true;
}

static void add(struct conflicts *conflicts, struct conflict conflict)
{
    conflicts->truncated = conflicts->count == CONFLICTS_MAX;
    if (!conflicts->truncated) {
        conflicts->at[conflicts->count++] = conflict;
    }
}

/* Merges the four chains that start at queen `a`, so that its partners come out in order. */
static void add_pairs(const struct cells *queens, const struct links *links, size_t a,
                      struct conflicts *conflicts)
{
    static const enum line lines[FAMILIES] = {LINE_ROW, LINE_COLUMN, LINE_DIAGONAL, LINE_DIAGONAL};
    struct links heads = links[a];
    while (!conflicts->truncated) {
        int first = ROWS;
        for (int family = ROWS; family < FAMILIES; family++) {
            /* Less one, "none" wraps round to the largest index. */
            first = heads.next[family] - 1 < heads.next[first] - 1 ? family : first;
        }
        uint32_t b = heads.next[first];
        if (b == 0) {
            return;
        }
        add(conflicts, (struct conflict){queens->at[a], queens->at[b], lines[first]});
        heads.next[first] = links[b].next[first];
    }
}

static bool find_chess_pairs(uint32_t n, const struct cells *queens, struct conflicts *conflicts)
{
    if (queens->count < 2) {
        return true;
    }
    struct links *links = calloc(queens->count, sizeof(*links));
    bool linked = links != NULL;
    for (int family = ROWS; linked && family < FAMILIES; family++) {
        linked = link_family(n, queens, family, links);
    }
    for (size_t a = 0; linked && a < queens->count && !conflicts->truncated; a++) {
        add_pairs(queens, links, a, conflicts);
    }
    free(links);
    return linked;
}

/* A variant's board is small enough to try every pair. */
static void find_variant_pairs(const struct puzzle *puzzle, struct conflicts *conflicts)
{
    const struct cell *queens = puzzle->queens.at;
    for (size_t a = 0; a < puzzle->queens.count && !conflicts->truncated; a++) {
        for (size_t b = a + 1; b < puzzle->queens.count; b++) {
            enum line line = line_between(puzzle, queens[a], queens[b]);
            if (line != LINE_NONE) {
                add(conflicts, (struct conflict){queens[a], queens[b], line});
            }
        }
    }
}

bool conflicts_find(const struct puzzle *puzzle, struct conflicts *conflicts)
{
    conflicts->count = 0;
    conflicts->truncated = false;
    if (puzzle_is_variant(puzzle)) {
        find_variant_pairs(puzzle, conflicts);
    } else if (!find_chess_pairs(puzzle->n, &puzzle->queens, conflicts)) {
        return false;
    }
    for (size_t i = 0; i < puzzle->queens.count && !conflicts->truncated; i++) {
        struct cell queen = puzzle->queens.at[i];
        if (cells_contain(&puzzle->blocked, queen)) {
            add(conflicts, (struct conflict){queen, queen, LINE_BLOCKED});
        }
    }
    return true;
}

enum line line_between(const struct puzzle *puzzle, struct cell a, struct cell b)
{
    long rows = labs((long)a.row - (long)b.row);
    long cols = labs((long)a.col - (long)b.col);
    if (rows == 0 || cols == 0) {
        return rows > 0 ? LINE_COLUMN : cols > 0 ? LINE_ROW : LINE_NONE;
    }
    if (rows == cols && (rows == 1 || puzzle->diagonals == DIAGONALS_LONG)) {
        return LINE_DIAGONAL;
    }
    const uint8_t *regions = puzzle->regions;
    bool same_region =
        regions && regions[a.row * puzzle->n + a.col] == regions[b.row * puzzle->n + b.col];
    return same_region ? LINE_REGION : LINE_NONE;
}

bool conflicts_involve(const struct puzzle *puzzle, struct cell queen)
{
    for (size_t i = 0; i < puzzle->queens.count; i++) {
        if (line_between(puzzle, queen, puzzle->queens.at[i]) != LINE_NONE) {
            return true;
        }
    }
    return cells_contain(&puzzle->blocked, queen);
}

const char *line_name(enum line line)
{
    static const char *const names[] = {"row", "column", "diagonal", "region", "blocked", ""};
    return names[line];
}

const char *conflict_line_name(const struct conflict *conflict)
{
    if (conflict->line != LINE_DIAGONAL) {
        return line_name(conflict->line);
    }
    return conflict->a.col < conflict->b.col ? "top-left to bottom-right diagonal"
                                             : "top-right to bottom-left diagonal";
}
