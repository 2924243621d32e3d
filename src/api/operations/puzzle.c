/* A new puzzle with one solution, or for the command a stock of different ones. */
#include "api/engine/computation.h"
#include "api/request/fields.h"
#include "notation/read/text.h"
#include "notation/write/drawing.h"
#include "notation/write/explanation.h"
#include "notation/write/sheet.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#define SEED_SIZE 65
#define MOST_BYTES 8192

/* Small boards have few puzzles. This many repeats in a row are taken to mean that none is left. */
#define MOST_REPEATS 1000

struct stock {
    struct generator *generator;
    struct explainer *explainer; /* counts the rules that the puzzle just made needs */
    char first_seed[SEED_SIZE];
    char seed[SEED_SIZE];
    uint64_t made;
    int repeats;
    uint64_t *hashes; /* of the puzzles made, in a table of twice their number; 0 is a free slot */
};

static const char *const kind_names[] = {"regions", "chess"};

/* An empty seed, as from a blank form field, counts as none. */
static bool has_seed(const struct request *request)
{
    return request->puzzle_seed && request->puzzle_seed[0];
}

static void clamp(struct request *request, const struct limits *limits, struct problem *problem)
{
    (void)limits;
    uint32_t least = generator_min_n(request->kind, request->difficulty);
    if (request->puzzle.n < least) {
        problem_set(problem, PROBLEM_INVALID_PARAMETER, "n",
                    "n=%u is too small: the smallest %s %s puzzle has n=%u.", request->puzzle.n,
                    difficulty_name(request->difficulty), kind_names[request->kind], least);
        request->puzzle.n = least;
    } else if (request->answers && (request->style.format != FORMAT_SVG || !has_seed(request))) {
        problem_set(problem, PROBLEM_INVALID_PARAMETER, "answers",
                    "The answers must match a sheet. Repeat its command, with --format svg, and "
                    "with the --seed that is printed on it.");
        request->operation = NULL;
    }
}

static struct cost cost(const struct request *request, int threads)
{
    (void)threads;
    size_t memory =
        generator_memory() + explainer_memory() + 2 * request->puzzle_count * sizeof(uint64_t);
    struct cost cost = cost_of_document(memory, MOST_BYTES);
    cost.mode = request->puzzle_count > 1 ? PIPE_STREAM : PIPE_WHOLE;
    return cost;
}

static void set_seed(struct stock *stock, uint64_t bits)
{
    snprintf(stock->seed, sizeof(stock->seed), "%012" PRIx64, bits >> 16);
}

/* Bits 0 and 1 of `symmetry` flip the rows and the columns, and bit 2 swaps the two. */
static struct cell image_of(struct cell cell, uint32_t n, int symmetry)
{
    uint32_t row = symmetry & 1 ? n - 1 - cell.row : cell.row;
    uint32_t col = symmetry & 2 ? n - 1 - cell.col : cell.col;
    return symmetry & 4 ? (struct cell){col, row} : (struct cell){row, col};
}

/* Of the puzzle turned or reflected, with its regions numbered anew in reading order. */
static uint64_t hash_of_image(const struct puzzle *puzzle, int symmetry)
{
    uint32_t n = puzzle->n;
    uint8_t image[GENERATOR_MAX_N * GENERATOR_MAX_N];
    uint8_t numbers[GENERATOR_MAX_N] = {0};
    uint8_t count = 0;
    for (uint32_t i = 0; i < n * n; i++) {
        struct cell cell = image_of((struct cell){i / n, i % n}, n, symmetry);
        if (puzzle->regions) {
            uint8_t *number = &numbers[puzzle->regions[cell.row * n + cell.col]];
            image[i] = *number = *number ? *number : ++count;
        } else {
            image[i] =
                cells_contain(&puzzle->queens, cell) ? 2 : cells_contain(&puzzle->blocked, cell);
        }
    }
    return key_of(image, (size_t)n * n).low;
}

/* Records the puzzle, unless one like it was made before. */
static bool is_new(struct stock *stock, const struct puzzle *puzzle, size_t slots)
{
    uint64_t hash = UINT64_MAX;
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        uint64_t image = hash_of_image(puzzle, symmetry) | UINT64_C(1) << 63;
        hash = image < hash ? image : hash;
    }
    size_t slot = hash % slots;
    while (stock->hashes[slot] && stock->hashes[slot] != hash) {
        slot = (slot + 1) % slots;
    }
    bool was_free = stock->hashes[slot] == 0;
    stock->hashes[slot] = hash;
    return was_free;
}

static cJSON *json_puzzle(const struct puzzle *puzzle)
{
    cJSON *json = cJSON_CreateObject();
    bool ok = json_set(json, "n", json_count(puzzle->n));
    if (puzzle->regions) {
        ok = ok && json_set(json, "regions", lettered_regions_json(puzzle));
    } else {
        ok = ok && json_set(json, "queens", json_cells(puzzle->queens.at, puzzle->queens.count)) &&
             json_set(json, "blocked", json_cells(puzzle->blocked.at, puzzle->blocked.count));
    }
    return json_if(ok, json);
}

static cJSON *json_answer(const struct stock *stock, const struct request *request)
{
    uint32_t columns[GENERATOR_MAX_N];
    for (uint32_t row = 0; row < request->puzzle.n; row++) {
        columns[row] = generator_solution(stock->generator)[row];
    }
    cJSON *json = cJSON_CreateObject();
    bool ok =
        json_set(json, "puzzle", json_puzzle(generator_puzzle(stock->generator))) &&
        json_set(json, "kind", cJSON_CreateString(kind_names[request->kind])) &&
        json_set(json, "difficulty", cJSON_CreateString(difficulty_name(request->difficulty))) &&
        json_set(json, "rules", explanation_rules_json(explainer_explanation(stock->explainer))) &&
        json_set(json, "seed", cJSON_CreateString(stock->seed)) &&
        json_set(json, "solution", json_columns(columns, request->puzzle.n));
    return json_if(ok, json);
}

static void write_cells_flag(FILE *out, const char *flag, const struct cells *cells)
{
    if (cells->count > 0) {
        fprintf(out, " --%s ", flag);
        field_print_cells(out, cells);
    }
}

static const char *rules_of(const struct puzzle *puzzle)
{
    return puzzle->regions
               ? "Put one queen in each row, column and region, so that no two touch."
               : "Put one queen in each row and column, none on an x and no two on a diagonal.";
}

/* The solution is left out, but the command that leads to it is not. */
static void write_for_people(FILE *out, const struct stock *stock, const struct request *request,
                             const char *seed)
{
    const struct puzzle *puzzle = generator_puzzle(stock->generator);
    struct region_labels labels = region_letters();
    fputs(stock->made > 0 ? "\n" : "", out);
    drawing_text(out, puzzle, &labels);
    fprintf(out, "\n%s\n", rules_of(puzzle));
    fprintf(out, "Difficulty: %s. Seed: %s\nFor a hint: nqueens explain %u --limit 1",
            difficulty_name(request->difficulty), seed, puzzle->n);
    write_cells_flag(out, "queens", &puzzle->queens);
    write_cells_flag(out, "blocked", &puzzle->blocked);
    for (uint32_t cell = 0; puzzle->regions && cell < puzzle->n * puzzle->n; cell++) {
        fprintf(out, "%s%c",
                cell == 0          ? " --regions "
                : cell % puzzle->n ? ""
                                   : "/",
                region_letter(puzzle->regions[cell]));
    }
    fputc('\n', out);
}

static bool is_drawn(const struct request *request)
{
    return request_is_for_people(request) || request->style.format == FORMAT_SVG;
}

static bool is_list(const struct request *request)
{
    return request->style.format == FORMAT_JSON && request->puzzle_count > 1;
}

static bool draw_puzzle(struct computation *computation)
{
    const struct stock *stock = computation->state;
    const struct request *request = computation->request;
    const struct puzzle *puzzle = generator_puzzle(stock->generator);
    struct text_buffer buffer;
    if (!text_buffer_open(&buffer)) {
        return false;
    }
    char seed[4 * SEED_SIZE];
    const char *typed = request_is_for_people(request) ? stock->seed : stock->first_seed;
    text_excerpt(seed, sizeof(seed), typed, strlen(typed));
    if (request_is_for_people(request)) {
        write_for_people(buffer.out, stock, request, seed);
    } else {
        struct sheet sheet = {request->puzzle_count, difficulty_name(request->difficulty),
                              rules_of(puzzle), seed, request->answers};
        sheet_add(buffer.out, &sheet, stock->made, puzzle, generator_solution(stock->generator));
    }
    return computation_write_buffer(computation, &buffer);
}

/* Each later puzzle of a stock has a seed of its own, which gives that puzzle alone as well. */
static enum job_result go_to_next(struct computation *computation)
{
    struct stock *stock = computation->state;
    const struct request *request = computation->request;
    explainer_destroy(stock->explainer);
    generator_destroy(stock->generator);
    stock->explainer = NULL;
    stock->generator = NULL;
    set_seed(stock, generator_seed(stock->seed, strlen(stock->seed)));
    if (stock->made < request->puzzle_count && stock->repeats < MOST_REPEATS) {
        return JOB_MORE;
    }
    const char *end = request->style.format == FORMAT_SVG ? SHEET_END
                      : is_list(request)                  ? "]\n"
                                                          : NULL;
    if (end && !computation_print(computation, "%s", end)) {
        return JOB_FAILED;
    }
    if (stock->made < request->puzzle_count) {
        pipe_notes(computation->pipe)->refusal =
            "No more different puzzles of this size and difficulty turn up, since "
            "turns and reflections count as one. Ask for fewer, or for a larger n.";
        return JOB_FAILED;
    }
    return JOB_DONE;
}

static enum job_result write_puzzle(struct computation *computation)
{
    struct stock *stock = computation->state;
    const struct request *request = computation->request;
    bool ok =
        is_drawn(request)
            ? draw_puzzle(computation)
            : (!is_list(request) || computation_print(computation, stock->made == 0 ? "[" : ",")) &&
                  computation_write_json(computation, json_answer(stock, request));
    stock->made++;
    stock->repeats = 0;
    return ok ? go_to_next(computation) : JOB_FAILED;
}

static enum job_result take_puzzle(struct computation *computation)
{
    struct stock *stock = computation->state;
    const struct puzzle *puzzle = generator_puzzle(stock->generator);
    if (!is_new(stock, puzzle, 2 * computation->request->puzzle_count)) {
        stock->repeats++;
        return go_to_next(computation);
    }
    if (is_drawn(computation->request)) {
        return write_puzzle(computation);
    }
    stock->explainer = explainer_create(puzzle, &(struct cells){0}, &(struct cells){0});
    return stock->explainer ? JOB_MORE : JOB_FAILED;
}

static enum job_result advance(struct computation *computation)
{
    struct stock *stock = computation->state;
    const struct request *request = computation->request;
    if (stock->explainer) {
        const struct step *step;
        enum explainer_status status = explainer_next(stock->explainer, &step);
        if (status == EXPLAINER_JUDGED) {
            explainer_count_uses(stock->explainer);
        }
        return status == EXPLAINER_END         ? write_puzzle(computation)
               : status == EXPLAINER_NO_MEMORY ? JOB_FAILED
                                               : JOB_MORE;
    }
    if (!stock->generator) {
        stock->generator = generator_create(&(struct generator_options){
            .n = request->puzzle.n,
            .kind = request->kind,
            .difficulty = request->difficulty,
            .seed = generator_seed(stock->seed, strlen(stock->seed)),
        });
    }
    if (!stock->generator) {
        return JOB_FAILED;
    }
    return generator_step(stock->generator) ? JOB_MORE : take_puzzle(computation);
}

static bool start(struct computation *computation)
{
    struct stock *stock = computation->state;
    const struct request *request = computation->request;
    uint64_t bits;
    if (has_seed(request)) {
        snprintf(stock->seed, sizeof(stock->seed), "%s", request->puzzle_seed);
    } else if (getentropy(&bits, sizeof(bits)) == 0) {
        set_seed(stock, bits);
    } else {
        return false;
    }
    memcpy(stock->first_seed, stock->seed, SEED_SIZE);
    stock->hashes = calloc(2 * request->puzzle_count, sizeof(*stock->hashes));
    return stock->hashes && computation_run(computation, advance);
}

static void clear(void *state)
{
    struct stock *stock = state;
    explainer_destroy(stock->explainer);
    generator_destroy(stock->generator);
    free(stock->hashes);
}

const struct operation operation_puzzle = {
    .name = "puzzle",
    .parameters = TAKES(N) | TAKES(KIND) | TAKES(DIFFICULTY) | TAKES(PUZZLE_SEED),
    .command_parameters = TAKES(PUZZLE_COUNT) | TAKES(PUZZLE_FORMAT) | TAKES(ANSWERS),
    .body = BODY_PARAMETERS,
    .size_limit = MAX_N_OF_GENERATOR,
    .default_n = 8,
    .clamp = clamp,
    .is_cacheable = has_seed,
    .cost = cost,
    .computation = {sizeof(struct stock), start, NULL, clear},
};
