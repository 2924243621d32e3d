/*
 * A row's states are in one queue for each last column, in falling order of what they use. Merging
 * the queues brings together those that use the same. A queen on a given cell adds the same bits to
 * every state, so the next row's queues come out in order too, and nothing is sorted or hashed.
 */
#include "solver/regions/sweep.h"

#include "solver/regions/deduce.h"

#include <stdlib.h>

#define BLOCK_STATES 128

/* A step ends once it has looked at so many cells, or grown by so many blocks. */
#define STEP_CELLS 131072
#define STEP_BLOCKS 256

struct state {
    uint64_t used; /* the columns, and 32 bits higher the regions; never 0 */
    count_t ways;  /* to reach it, or on the way back to finish it; 32! fits */
};

struct block {
    struct block *next;
    int taken, filled;
    struct state states[BLOCK_STATES];
};

struct queue {
    struct block *first, *last;
};

struct sweep {
    int n;
    bool counts_cells;
    uint32_t open[RULES_MAX_N];
    uint64_t uses[RULES_MAX_N][RULES_MAX_N]; /* by a queen on each cell */
    uint64_t due[RULES_MAX_N];               /* what no row after this one can use */

    int row; /* of the last queen in the states that are being taken */
    bool is_going_back;
    bool is_out_of_memory;
    size_t blocks;
    struct queue states[RULES_MAX_N][RULES_MAX_N];
    struct queue kept[RULES_MAX_N][RULES_MAX_N]; /* for the way back */

    count_t solutions;
    struct cell_counts cells;
};

/* Ways by column, between two margins of 0. */
struct ways {
    count_t total;
    count_t in[RULES_MAX_N + 2];
};

static void add_ways(struct ways *ways, int col, count_t count)
{
    ways->in[col + 1] = count;
    ways->total += count;
}

/* Those that do not touch a queen in this column of the next row, or the row before. */
static count_t ways_clear_of(const struct ways *ways, int col)
{
    return ways->total - ways->in[col] - ways->in[col + 2];
}

static void push(struct sweep *sweep, struct queue *queue, struct state state)
{
    if (!queue->first || queue->last->filled == BLOCK_STATES) {
        struct block *block = malloc(sizeof(*block));
        if (!block) {
            sweep->is_out_of_memory = true;
            return;
        }
        block->next = NULL;
        block->taken = block->filled = 0;
        *(queue->first ? &queue->last->next : &queue->first) = block;
        queue->last = block;
        sweep->blocks++;
    }
    queue->last->states[queue->last->filled++] = state;
}

/* What the first state uses, or 0 if there is none. */
static uint64_t peek(const struct queue *queue)
{
    return queue->first ? queue->first->states[queue->first->taken].used : 0;
}

static void drop_block(struct sweep *sweep, struct queue *queue)
{
    struct block *block = queue->first;
    queue->first = block->next;
    free(block);
    sweep->blocks--;
}

static count_t pop(struct sweep *sweep, struct queue *queue)
{
    count_t ways = queue->first->states[queue->first->taken++].ways;
    if (queue->first->taken == queue->first->filled) {
        drop_block(sweep, queue);
    }
    return ways;
}

/* Takes the states of a row that use the most. Returns what they use, or 0 if none is left. */
static uint64_t take_group(struct sweep *sweep, struct queue *row, struct ways *ways)
{
    uint64_t used = 0;
    for (int col = 0; col < sweep->n; col++) {
        used = peek(&row[col]) > used ? peek(&row[col]) : used;
    }
    *ways = (struct ways){0};
    for (int col = 0; used && col < sweep->n; col++) {
        if (peek(&row[col]) == used) {
            add_ways(ways, col, pop(sweep, &row[col]));
        }
    }
    return used;
}

/* What is used once a queen stands on this cell as well, or 0 if no solution goes on so. */
static uint64_t use_cell(const struct sweep *sweep, uint64_t used, int row, int col)
{
    uint64_t uses = sweep->uses[row][col];
    return (used & uses) || (sweep->due[row] & ~(used | uses)) ? 0 : used | uses;
}

static void place_queens(struct sweep *sweep, int row, uint64_t used, const struct ways *reaching)
{
    for (uint32_t cols = sweep->open[row] & ~(uint32_t)used; cols; cols &= cols - 1) {
        int col = __builtin_ctz(cols);
        struct state next = {use_cell(sweep, used, row, col), ways_clear_of(reaching, col)};
        if (next.used && next.ways) {
            push(sweep, &sweep->states[row][col], next);
        }
    }
}

static void go_forward(struct sweep *sweep, uint64_t used, const struct ways *reaching)
{
    for (int col = 0; sweep->counts_cells && col < sweep->n; col++) {
        if (reaching->in[col + 1]) {
            push(sweep, &sweep->kept[sweep->row][col], (struct state){used, reaching->in[col + 1]});
        }
    }
    if (sweep->row + 1 < sweep->n) {
        place_queens(sweep, sweep->row + 1, used, reaching);
    } else {
        sweep->solutions += reaching->total;
    }
}

/* The next row's states come in the order in which this row's made them. */
static void go_back(struct sweep *sweep, uint64_t used, const struct ways *reaching)
{
    int row = sweep->row;
    struct ways finishing = {.total = row + 1 == sweep->n};
    for (int col = 0; row + 1 < sweep->n && col < sweep->n; col++) {
        struct queue *below = &sweep->states[row + 1][col];
        uint64_t next = use_cell(sweep, used, row + 1, col);
        if (next && peek(below) == next) {
            add_ways(&finishing, col, pop(sweep, below));
        }
    }
    for (int col = 0; col < sweep->n; col++) {
        count_t ways = ways_clear_of(&finishing, col);
        if (ways && reaching->in[col + 1]) {
            sweep->cells.at[row][col] += ways * reaching->in[col + 1];
            push(sweep, &sweep->states[row][col], (struct state){used, ways});
        }
    }
}

/* False once there is no row left. */
static bool next_row(struct sweep *sweep)
{
    if (sweep->is_going_back) {
        return sweep->row-- > 0;
    }
    if (sweep->row + 1 < sweep->n) {
        sweep->row++;
        return true;
    }
    sweep->is_going_back = true;
    return sweep->counts_cells;
}

enum find_status sweep_step(struct sweep *sweep)
{
    size_t most_blocks = sweep->blocks + STEP_BLOCKS - 2 * RULES_MAX_N; /* a group may add those */
    for (int cells = 0;
         cells < STEP_CELLS && sweep->blocks <= most_blocks && !sweep->is_out_of_memory;
         cells += sweep->n) {
        struct ways reaching;
        struct queue *row = (sweep->is_going_back ? sweep->kept : sweep->states)[sweep->row];
        uint64_t used = take_group(sweep, row, &reaching);
        if (used) {
            (sweep->is_going_back ? go_back : go_forward)(sweep, used, &reaching);
        } else if (!next_row(sweep)) {
            return FIND_FOUND;
        }
    }
    return sweep->is_out_of_memory ? FIND_NO_MEMORY : FIND_PAUSED;
}

/* If deduction finds that there is no solution, no cell is open. */
static void read_rules(struct sweep *sweep, const struct rules *rules, const struct puzzle *puzzle)
{
    struct candidates root;
    candidates_from_puzzle(&root, rules, puzzle);
    bool is_possible = deduce_medium(&root, rules);
    uint64_t later = 0;
    for (int row = rules->n - 1; is_possible && row >= 0; row--) {
        sweep->open[row] = cell_set_row(&root.open, row, rules->n);
        sweep->due[row] = ~later;
        for (uint32_t cols = sweep->open[row]; cols; cols &= cols - 1) {
            int col = __builtin_ctz(cols);
            int region = rules->unit_at[row * rules->n + col][UNIT_REGION];
            sweep->uses[row][col] = UINT64_C(1) << col | UINT64_C(1) << (32 + region);
            later |= sweep->uses[row][col];
        }
    }
    for (int row = 0; row < rules->n; row++) {
        sweep->due[row] &= later;
    }
}

struct sweep *sweep_create(const struct puzzle *puzzle, bool counts_cells)
{
    struct rules *rules = malloc(sizeof(*rules));
    struct sweep *sweep = rules ? calloc(1, sizeof(*sweep)) : NULL;
    if (sweep) {
        sweep->n = (int)puzzle->n;
        sweep->counts_cells = counts_cells;
        rules_init(rules, puzzle);
        read_rules(sweep, rules, puzzle);
        place_queens(sweep, 0, 0, &(struct ways){.total = 1});
    }
    free(rules);
    return sweep;
}

size_t sweep_memory(const struct sweep *sweep)
{
    size_t held = sweep ? sweep->blocks * sizeof(struct block) : sizeof(struct rules);
    return sizeof(*sweep) + held + STEP_BLOCKS * sizeof(struct block);
}

/*
 * With f free rows there are 2^f sets of columns. For each, up to f = 22, under two states are held
 * at a time, and n/2 are kept for the way back. Each queue may also have a block that is not full.
 */
uint64_t sweep_memory_without_regions(const struct puzzle *puzzle, bool counts_cells)
{
    uint32_t rows = puzzle_free_rows(puzzle);
    uint64_t states = (uint64_t)(2 + (counts_cells ? (puzzle->n + 1) / 2 : 0)) << rows;
    return sweep_memory(NULL) + states * sizeof(struct state) +
           (uint64_t)(puzzle->n + 4) * rows * sizeof(struct block);
}

count_t sweep_solutions(const struct sweep *sweep)
{
    return sweep->solutions;
}

const struct cell_counts *sweep_cells(const struct sweep *sweep)
{
    return &sweep->cells;
}

void sweep_destroy(struct sweep *sweep)
{
    for (int cell = 0; sweep && cell < sweep->n * sweep->n; cell++) {
        struct queue *queues[] = {&sweep->states[cell / sweep->n][cell % sweep->n],
                                  &sweep->kept[cell / sweep->n][cell % sweep->n]};
        for (int i = 0; i < 2; i++) {
            while (queues[i]->first) {
                drop_block(sweep, queues[i]);
            }
        }
    }
    free(sweep);
}
