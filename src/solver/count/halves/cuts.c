#include "solver/count/halves/cuts.h"

#include "solver/count/pairs/kernel.h"

/* Sets of quadrants, with bit 2 * half + side for each. */
#define TOP_QUADRANTS 0x3
#define BOTTOM_QUADRANTS 0xc

/* Deals the members of `lines` to two lists that start in the middle and run outwards. */
static void cut_in_two(uint32_t lines, uint8_t lists[2][HALF_MAX], int counts[2])
{
    int total = __builtin_popcount(lines);
    counts[0] = total / 2;
    counts[1] = total - total / 2;
    for (int i = -counts[0]; lines; i++, lines &= lines - 1) {
        lists[i >= 0][i >= 0 ? i : -1 - i] = (uint8_t)__builtin_ctz(lines);
    }
}

static void cut_rows(struct cuts *cuts, uint32_t free_rows)
{
    uint8_t rows[2][HALF_MAX] = {0};
    int counts[2];
    cut_in_two(free_rows, rows, counts);
    for (int half = TOP; half <= BOTTOM; half++) {
        cuts->halves[half].count = counts[half];
        for (int i = 0; i < counts[half]; i++) {
            cuts->halves[half].rows |= 1U << rows[half][i];
            cuts->row_number[rows[half][i]] = (uint8_t)i;
        }
    }
}

static void add_column(struct cuts *cuts, enum side which, const struct masks *masks, int col)
{
    struct cut_side *side = &cuts->sides[which];
    uint32_t rows = 0;
    for (int row = 0; row < masks->n; row++) {
        rows |= (masks->row[row] >> col & 1) << row;
    }
    if (!(rows & cuts->halves[BOTTOM].rows)) {
        side->top_only |= 1U << side->count;
    } else if (rows & cuts->halves[TOP].rows) {
        side->either |= 1U << side->count;
    }
    side->column[side->count] = (uint8_t)col;
    side->rows[side->count++] = rows;
}

static void cut_columns(struct cuts *cuts, const struct masks *masks)
{
    uint32_t free_columns = masks_full_row(masks->n);
    for (uint32_t rows = masks->placed; rows; rows &= rows - 1) {
        free_columns &= ~masks->row[__builtin_ctz(rows)];
    }
    uint8_t columns[2][HALF_MAX] = {0};
    int counts[2];
    cut_in_two(free_columns, columns, counts);
    for (int side = LEFT; side <= RIGHT; side++) {
        for (int i = 0; i < counts[side]; i++) {
            add_column(cuts, side, masks, columns[side][i]);
        }
    }
}

/* For each diagonal, the falling ones first: the quadrants in which it has an open cell. */
static void trace_diagonals(const struct cuts *cuts, uint8_t quadrants[2 * DIAGONALS])
{
    for (int side = LEFT; side <= RIGHT; side++) {
        for (int i = 0; i < cuts->sides[side].count; i++) {
            int col = cuts->sides[side].column[i];
            for (uint32_t rows = cuts->sides[side].rows[i]; rows; rows &= rows - 1) {
                int row = __builtin_ctz(rows);
                int half = cuts->halves[TOP].rows >> row & 1 ? TOP : BOTTOM;
                quadrants[col - row + MASKS_MAX_N - 1] |= 1 << (2 * half + side);
                quadrants[DIAGONALS + col + row] |= 1 << (2 * half + side);
            }
        }
    }
}

static bool is_shared(uint8_t quadrants)
{
    return (quadrants & TOP_QUADRANTS) && (quadrants & BOTTOM_QUADRANTS);
}

static bool number_diagonals(struct cuts *cuts)
{
    uint8_t quadrants[2 * DIAGONALS] = {0};
    trace_diagonals(cuts, quadrants);
    for (int i = 0; i < 2 * DIAGONALS; i++) {
        cuts->shared_bits += is_shared(quadrants[i]);
    }

    int next_shared = 0;
    int next_other = cuts->shared_bits;
    for (int i = 0; i < 2 * DIAGONALS; i++) {
        if (__builtin_popcount(quadrants[i]) < 2) {
            continue;
        }
        int bit = is_shared(quadrants[i]) ? next_shared++ : next_other++;
        if (bit >= KEY_BITS) {
            return false;
        }
        *(i < DIAGONALS ? &cuts->falling[i] : &cuts->rising[i - DIAGONALS]) = 1ULL << bit;
    }
    return true;
}

bool cuts_init(struct cuts *cuts, const struct masks *masks)
{
    *cuts = (struct cuts){0};
    cut_rows(cuts, masks_full_row(masks->n) & ~masks->placed);
    cut_columns(cuts, masks);
    return number_diagonals(cuts);
}

/* A large tile uses each quadrant's list many times; a small one keeps a task short. */
int cuts_tile_size(const struct cuts *cuts)
{
    int rows = cuts->halves[BOTTOM].count;
    return rows <= 9 ? TILE_MAX : rows == 10 ? 8 : rows == 11 ? 4 : 1;
}

/* The choices for one side that send `in_top` of its columns to the top. */
static uint64_t count_choices(const struct cut_side *side, int in_top)
{
    return binomial(__builtin_popcount(side->either), in_top - __builtin_popcount(side->top_only));
}

static uint32_t nth_choice(const struct cut_side *side, int in_top, uint64_t number)
{
    uint32_t choice = side->top_only;
    for (uint32_t rest = side->either; rest; rest &= rest - 1) {
        int missing = in_top - __builtin_popcount(choice);
        uint64_t without = binomial(__builtin_popcount(rest) - 1, missing);
        if (number >= without) {
            number -= without;
            choice |= rest & -rest;
        }
    }
    return choice;
}

/* The tiles that send the same number of left columns to the top. */
struct tiling {
    int in_top[2];
    uint64_t choices[2];
    uint64_t tiles[2];
};

static struct tiling tiling_of(const struct cuts *cuts, int left_in_top)
{
    struct tiling tiling = {.in_top = {left_in_top, cuts->halves[TOP].count - left_in_top}};
    uint64_t size = (uint64_t)cuts_tile_size(cuts);
    for (int side = LEFT; side <= RIGHT; side++) {
        tiling.choices[side] = count_choices(&cuts->sides[side], tiling.in_top[side]);
        tiling.tiles[side] = divide_up(tiling.choices[side], size);
    }
    return tiling;
}

uint64_t cuts_tiles(const struct cuts *cuts)
{
    uint64_t tiles = 0;
    for (int left_in_top = 0; left_in_top <= cuts->sides[LEFT].count; left_in_top++) {
        struct tiling tiling = tiling_of(cuts, left_in_top);
        tiles += tiling.tiles[LEFT] * tiling.tiles[RIGHT];
    }
    return tiles;
}

/* A tile's choices are spread over the whole range, so that a tiling's tiles cost about the same.
 */
struct choice_tile cuts_tile(const struct cuts *cuts, uint64_t number)
{
    struct tiling tiling = tiling_of(cuts, 0);
    while (number >= tiling.tiles[LEFT] * tiling.tiles[RIGHT]) {
        number -= tiling.tiles[LEFT] * tiling.tiles[RIGHT];
        tiling = tiling_of(cuts, tiling.in_top[LEFT] + 1);
    }
    struct choice_tile tile = {0};
    for (int side = LEFT; side <= RIGHT; side++) {
        for (uint64_t i = number % tiling.tiles[side]; i < tiling.choices[side];
             i += tiling.tiles[side]) {
            tile.choices[side][tile.count[side]++] =
                nth_choice(&cuts->sides[side], tiling.in_top[side], i);
        }
        number /= tiling.tiles[side];
    }
    return tile;
}
