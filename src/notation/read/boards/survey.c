#include "notation/read/boards/survey.h"

#include <stdlib.h>
#include <string.h>

#define MAX_ROWS 1024
#define MAX_TOKENS 8192
#define LEAST_SOLVABLE 4

/* A byte makes at most one row, and is at most one token of a row and one of a named cell. */
static size_t at_most(size_t length, size_t limit)
{
    return length < limit ? length + 1 : limit;
}

size_t survey_memory(size_t length)
{
    return at_most(length, MAX_ROWS) * sizeof(struct row) +
           at_most(2 * length, MAX_TOKENS) * sizeof(struct token);
}

bool survey_init(struct survey *survey, size_t length)
{
    *survey = (struct survey){.sample.rows = malloc(survey_memory(length))};
    if (survey->sample.rows) {
        survey->tokens = (struct token *)(survey->sample.rows + at_most(length, MAX_ROWS));
    }
    return survey->sample.rows != NULL;
}

void survey_finish(struct survey *survey)
{
    free(survey->sample.rows);
    *survey = (struct survey){0};
}

bool survey_add(struct survey *survey, const struct row *row, uint32_t n)
{
    struct sample *sample = &survey->sample;
    bool is_prose = row_is_worded(row) && row->count == 1 && row->numbers == 1 && !row->bracket &&
                    row->tokens->length < LEAST_SOLVABLE && n != 1;
    if (is_prose || row->is_label) {
        return true;
    }
    uint32_t room = MAX_TOKENS - survey->token_count;
    uint32_t count = row->count ? row->count : 1;
    sample->is_cut = sample->count == MAX_ROWS || count > room;
    if (sample->is_cut && (sample->count == MAX_ROWS || room < MAX_TOKENS / 2)) {
        return false;
    }
    struct row *copy = &sample->rows[sample->count++];
    *copy = *row;
    if (sample->is_cut) {
        sample->long_row = count;
        count = copy->count = room;
        copy->numbers = (uint32_t)((uint64_t)row->numbers * count / row->count);
    }
    copy->tokens =
        memcpy(survey->tokens + survey->token_count, row->tokens, count * sizeof(struct token));
    survey->token_count += count;
    return !sample->is_cut;
}

/* What one notation made of the sample. */
struct tally {
    int64_t score;
    size_t boards;
    size_t sound; /* without a flaw */
    size_t whole; /* with one queen in each row and column, too */
    size_t prose; /* drafts beside words that are too poor for boards */
    bool has_words;
    bool has_empty_list;
    long from_1; /* those that hold n and no 0, less those that hold 0 and no n */
    struct vote size;
    struct vote label;
    struct vote depth;
};

struct trial {
    const struct read_options *options;
    struct text_style style;
    struct tally of[GRAMMARS];
    bool is_at_cut; /* the drafts from now on are only the starts of boards */
};

/* On a large board, it only nearly tells. */
static bool is_whole(const struct board *board)
{
    uint64_t rows = 0;
    uint64_t columns = 0;
    for (const struct cell *queen = board->queens.at;
         queen && queen < board->queens.at + board->queens.count; queen++) {
        rows |= 1ULL << queen->row % 64;
        columns |= 1ULL << queen->col % 64;
    }
    uint64_t all = board->n < 64 ? (1ULL << board->n) - 1 : UINT64_MAX;
    return board->queens.count == board->n && rows == all && columns == all;
}

static void note(struct draft *draft, void *context)
{
    struct trial *trial = context;
    const struct read_options *options = trial->options;
    struct tally *tally = &trial->of[draft->grammar];
    uint32_t n = draft_size(draft, options->n);
    bool from_1 = draft_counts_from_1(draft, n);
    bool is_worded = row_is_worded(&draft->first) && draft->grammar > GRAMMAR_FEN;
    int64_t weight = (int64_t)n * n * (n == options->n ? 8 : 1);
    if (trial->is_at_cut) {
        /* It shows its notation, but only a grid its size. */
        bool is_sound = draft->flaw.kind == FLAW_NONE || draft->flaw.kind == FLAW_ROW_COUNT;
        bool is_first = tally->boards == 0 && is_sound;
        tally->score += is_first ? (int64_t)draft->queens.count + 1 : 0;
        tally->sound += is_first;
        tally->boards += is_first;
        tally->has_words |= is_first && is_worded;
        vote_for(&tally->size, draft->grammar == GRAMMAR_GRID ? n : 0, is_first);
        vote_for(&tally->depth, draft->first.depth, is_first);
        return;
    }
    if (draft->flaw.kind == FLAW_EMPTY_ITEM && draft->first.depth == 1 && !tally->has_empty_list) {
        tally->has_empty_list = true; /* one [] alone is no board */
        return;
    }
    struct board board = draft_settle(draft, n, options->base >= 0 ? options->base == 1 : from_1);
    bool is_sound = board.flaw.kind == FLAW_NONE;
    bool whole = is_sound && is_whole(&board);
    /* Beside words, a few cells are more likely the steps of a search. */
    bool is_prose =
        is_worded &&
        (draft->grammar == GRAMMAR_COLUMNS ? !is_sound : !is_sound || board.queens.count + 1 < n);
    tally->prose += is_prose;
    if (is_prose && (options->goal != READ_BOARD || !draft->first.is_named)) {
        return;
    }
    weight = whole ? 4 * weight : is_sound && board.queens.count > 0 ? weight : is_sound ? 2 : 1;
    tally->score += is_sound ? weight : -1;
    tally->boards++;
    tally->sound += is_sound;
    tally->whole += whole;
    tally->has_words |= is_worded;
    tally->from_1 += from_1 - (draft->least.value == 0 && draft->most.value < n);
    vote_for(&tally->size, n, weight);
    vote_for(&tally->label, draft->first.label, weight);
    vote_for(&tally->depth, draft->first.depth, weight);
}

/* Reads the sample in the trial's style. False when memory runs out. */
static bool run(const struct sample *sample, struct trial *trial)
{
    struct drafter drafter = {trial->options, trial->style, note, trial, .is_survey = true};
    memset(trial->of, 0, sizeof(trial->of));
    memset(drafter.style.spacing, 0, sizeof(drafter.style.spacing));
    for (const struct row *row = sample->rows; row < sample->rows + sample->count; row++) {
        trial->is_at_cut = sample->long_row && row + 1 == sample->rows + sample->count;
        enum grammar grammar = grammars_skip(&drafter, row) ? GRAMMARS : grammar_of(&drafter, row);
        if (grammar < GRAMMARS) {
            grammar_add(&drafter, grammar, row);
        }
        while (grid_unfold(&drafter, row)) {
        }
    }
    trial->is_at_cut = sample->is_cut;
    for (enum grammar grammar = 0; grammar < GRAMMARS; grammar++) {
        grammar_end(&drafter, grammar);
    }
    memcpy(trial->style.spacing, drafter.style.spacing, sizeof(drafter.style.spacing));
    drafter_finish(&drafter);
    return !drafter.is_out_of_memory;
}

static enum grammar best_grammar(const struct trial *trial)
{
    enum grammar best = GRAMMARS;
    for (enum grammar grammar = 0; grammar < GRAMMARS; grammar++) {
        const struct tally *tally = &trial->of[grammar];
        const struct tally *rival = &trial->of[best % GRAMMARS];
        if (tally->boards > 0 &&
            (best == GRAMMARS ||
             (tally->sound || rival->sound
                  ? tally->sound && (!rival->sound || tally->score > rival->score)
                  : tally->boards > rival->boards))) {
            best = grammar;
        }
    }
    return best;
}

static bool fits_all(const struct tally *tally, uint32_t n)
{
    return tally->boards > 0 && tally->sound == tally->boards && (n == 0 || tally->size.value == n);
}

static bool choose_drawing(const struct sample *sample, struct trial *best)
{
    const struct read_options *options = best->options;
    struct drawing guesses[DRAWING_MAX_GUESSES];
    size_t count = drawing_guess(sample, options->n, guesses);
    const struct tally *grids = &best->of[GRAMMAR_GRID];
    for (size_t i = 0; i < count && !fits_all(grids, options->n); i++) {
        struct trial trial = {options,
                              .style = {.drawing = guesses[i], .small_size = options->n == 1}};
        if (!run(sample, &trial)) {
            return false;
        }
        const struct tally *tally = &trial.of[GRAMMAR_GRID];
        if (i == 0 || (tally->sound > 0 && (grids->sound == 0 || tally->score > grids->score))) {
            *best = trial;
        }
    }
    /* A few signs or zeros are no drawing, and nor are ornaments among other boards. */
    const struct drawing *drawing = &best->style.drawing;
    enum grammar grammar = best_grammar(best);
    bool is_lone = sample->count == 1 && sample->rows->numbers > 1;
    bool is_drawing =
        drawing->queen_rows == 0
            ? grids->sound > 0 && grammar == GRAMMAR_GRID && !is_lone &&
                  (options->goal == READ_BOARD || (drawing->n > 1 && !drawing->is_folded))
        : is_lone && options->n == sample->rows->count ? false
        : grammar != GRAMMAR_GRID && grammar != GRAMMARS && drawing->queen != 'Q'
            ? grids->size.value == best->of[grammar].size.value && drawing->queen_rows > 1
            : grids->sound > 0 || drawing->queen == 'Q' || drawing->queen_rows > 1;
    best->style.drawing.queen *= is_drawing;
    return is_drawing || run(sample, best);
}

/* Keeps the style if its columns are sound boards, and better ones than any so far. */
static bool try_columns(const struct sample *sample, struct trial *best, struct text_style style)
{
    enum grammar grammar = best_grammar(best);
    const struct tally *rival = &best->of[grammar % GRAMMARS];
    struct trial trial = {best->options, .style = style};
    if (rival->boards > 0 && rival->whole == rival->boards) {
        return true;
    }
    if (!run(sample, &trial)) {
        return false;
    }
    const struct tally *tally = &trial.of[GRAMMAR_COLUMNS];
    bool is_better =
        rival->sound == 0 && (grammar == GRAMMARS || tally->whole > 0 || !style.is_wrapped);
    if (style.is_numbered) {
        is_better =
            tally->sound > 1 && 2 * tally->sound > tally->boards && tally->score > rival->score;
    } else if (style.is_wrapped) {
        /* A few numbers of a large board look like small boards. */
        is_better = sample->is_cut ? 4 * rival->sound < sample->count
                                   : is_better && tally->size.value >= LEAST_SOLVABLE;
    }
    if (tally->sound > 0 && is_better) {
        *best = trial;
    }
    return true;
}

static bool choose_columns(const struct sample *sample, struct trial *best)
{
    const struct read_options *options = best->options;
    if (sample->count == 0 || options->goal == READ_COUNT) {
        return true;
    }
    const struct row *last = sample->rows + sample->count - 1;
    uint32_t small = options->n ? options->n : sample->count == 1 ? last->count : 1;
    bool may_wrap = sample->count > 1;
    for (const struct row *row = sample->rows; row <= last; row++) {
        /* Without n, only a text of nothing else has so small a board. */
        small =
            options->n || (row->count == small && !row_is_worded(row) && row->delimiters < small)
                ? small
                : UINT32_MAX;
        may_wrap &=
            row_is_worded(row) || row->numbers == 0 ||
            (!row->depth &&
             (row->count == 1 || (options->goal == READ_BOARD && (row->count > 2 || row == last))));
    }
    return (best_grammar(best) == GRAMMAR_GRID || options->goal == READ_BOARD ||
            try_columns(sample, best, (struct text_style){.is_numbered = true})) &&
           (!may_wrap || try_columns(sample, best, (struct text_style){.is_wrapped = true})) &&
           (small > 2 ||
            (try_columns(sample, best, (struct text_style){.small_size = small}) &&
             try_columns(sample, best, (struct text_style){.small_size = small, .is_bare = true})));
}

bool survey_choose(const struct survey *survey, const struct read_options *options,
                   struct text_style *style)
{
    struct trial best = {.options = options};
    if (!choose_drawing(&survey->sample, &best) || !choose_columns(&survey->sample, &best)) {
        return false;
    }
    *style = best.style;
    style->grammar = best_grammar(&best);
    const struct tally *tally = &best.of[style->grammar % GRAMMARS];
    style->size = tally->size.value;
    style->depth = tally->depth.value;
    style->label = best.of[GRAMMAR_COLUMNS].label.value;
    style->base = options->base >= 0 || style->size == 0 ? options->base : tally->from_1 > 0;
    for (enum grammar grammar = 0; grammar < GRAMMARS; grammar++) {
        tally = &best.of[grammar];
        style->has_words[grammar] =
            tally->has_words && (grammar == style->grammar || tally->prose <= tally->boards);
    }
    return true;
}
