#include "notation/read/boards/survey.h"

/* What one notation made of the sample. */
struct evidence {
    uint32_t line;  /* of its first board */
    uint64_t score; /* of the sound boards: those without a flaw */
    size_t boards;
    size_t sound;
    size_t full;  /* sound, and with enough queens to show their notation */
    size_t whole; /* with one queen in each row and column */
    size_t prose; /* drafts beside words that are too poor for boards */
    bool has_words;
    bool has_empty_list;
    long from_1; /* those that hold n and no 0, less those that hold 0 and no n */
    struct vote size;
    struct vote label;
    struct vote depth;
};

struct survey {
    const struct sample *sample;
    const struct read_options *options;
    bool is_out_of_memory;
};

/* What came of reading the sample in one style. */
struct trial {
    const struct read_options *options;
    struct text_style style;
    struct evidence of[GRAMMARS + 1]; /* the last is of no notation, and stays zeros */
    bool is_at_cut;                   /* the drafts from now on are only the starts of boards */
};

/* On a large board, it only nearly tells. */
static bool is_whole(const struct printed_board *board)
{
    uint64_t rows = 0;
    uint64_t columns = 0;
    for (size_t i = 0; i < board->queens.count; i++) {
        rows |= 1ULL << board->queens.at[i].row % 64;
        columns |= 1ULL << board->queens.at[i].col % 64;
    }
    uint64_t all = board->n < 64 ? (1ULL << board->n) - 1 : UINT64_MAX;
    return board->queens.count == board->n && rows == all && columns == all;
}

static void count_board(struct evidence *evidence, const struct draft *draft, uint32_t n,
                        uint64_t score)
{
    evidence->line = evidence->boards == 0 ? draft->line : evidence->line;
    evidence->score += score;
    evidence->boards++;
    evidence->sound += score > 0;
    evidence->full +=
        score > 0 && (draft->grammar != GRAMMAR_CELLS || !draft->is_listed || draft->size >= n);
    evidence->has_words |= draft->is_worded;
    vote_for(&evidence->size, n, score + 1);
    vote_for(&evidence->label, draft->label, score + 1);
    vote_for(&evidence->depth, draft->depth, score + 1);
}

/* A board scores by its cells, and more if it is whole or has the given size. */
static void note(struct draft *draft, void *context)
{
    struct trial *trial = context;
    const struct read_options *options = trial->options;
    struct evidence *evidence = &trial->of[draft->grammar];
    uint32_t n = draft_size(draft, options->n);
    bool is_grid = draft->grammar == GRAMMAR_GRID;
    if (trial->is_at_cut) {
        /* The start of a large board shows its notation, but only that of a grid its size. */
        if (evidence->boards == 0 && (!draft->flaw.kind || draft->flaw.kind == FLAW_ROW_COUNT)) {
            count_board(evidence, draft, is_grid ? n : 0, draft->queens.count + 1);
        }
        return;
    }
    if (draft->flaw.kind == FLAW_EMPTY_ITEM && draft->depth == 1 && !evidence->has_empty_list) {
        evidence->has_empty_list = true; /* one [] alone is no board */
        return;
    }
    bool from_1 = draft_counts_from_1(draft, n);
    struct printed_board board =
        draft_settle(draft, n, options->base >= 0 ? options->base == 1 : from_1);
    bool is_sound = board.flaw.kind == FLAW_NONE;
    /* Beside words, a few cells in a list are more likely the steps of a search. */
    bool is_step = draft->grammar >= GRAMMAR_CELLS && draft->is_listed && draft->size + 1 < n;
    if (draft->is_worded && !is_grid && (!is_sound || is_step)) {
        evidence->prose++;
        return;
    }
    bool whole = is_sound && is_whole(&board);
    uint64_t cells = board.queens.count > 0 ? (uint64_t)n * n * (n == options->n ? 8 : 1) : 1;
    count_board(evidence, draft, n, whole ? 4 * cells : is_sound ? cells : 0);
    evidence->whole += whole;
    evidence->from_1 += from_1 - (draft->least.value == 0 && draft->most.value < n);
}

/* Reads the sample in a style, and completes that with what it finds. */
static struct trial try_style(struct survey *survey, struct text_style style)
{
    const struct sample *sample = survey->sample;
    struct trial trial = {.options = survey->options};
    struct drafter drafter = {survey->options, style, note, &trial, .is_survey = true};
    for (uint32_t i = 0; i < sample->count; i++) {
        const struct row *row = &sample->rows[i];
        enum grammar grammar =
            grammar_is_headed_by(&drafter, row) ? GRAMMARS : grammar_of(&drafter, row);
        if (grammar < GRAMMARS) {
            grammar_add(&drafter, grammar, row);
        }
        while (grid_unfold(&drafter, row)) {
        }
    }
    trial.is_at_cut = sample->is_cut;
    trial.style = drafter.style;
    trial.style.grammar = GRAMMARS;
    for (enum grammar grammar = 0; grammar < GRAMMARS; grammar++) {
        grammar_end(&drafter, grammar);
        const struct evidence *evidence = &trial.of[grammar];
        const struct evidence *best = &trial.of[trial.style.grammar];
        bool is_first = survey->options->boards_come_first && best->score > 0 &&
                        evidence->score == best->score && evidence->line < best->line;
        if (evidence->score > best->score || is_first ||
            (best->score == 0 && evidence->boards > best->boards)) {
            trial.style.grammar = grammar;
        }
    }
    survey->is_out_of_memory |= drafter.is_out_of_memory;
    drafter_finish(&drafter);
    return trial;
}

/* A few signs or zeros are no drawing, and nor are ornaments among other boards. */
static bool is_drawing(const struct sample *sample, const struct trial *trial)
{
    const struct read_options *options = trial->options;
    const struct drawing *drawing = &trial->style.drawing;
    const struct evidence *grids = &trial->of[GRAMMAR_GRID];
    const struct evidence *best = &trial->of[trial->style.grammar];
    if (sample->count == 1 && sample->rows->numbers > 1 &&
        (drawing->queen_rows == 0 || options->n == sample->rows->count)) {
        return false;
    }
    if (drawing->queen_rows == 0) {
        return best == grids && grids->sound > 0 &&
               (options->goal == READ_BOARD || (drawing->n > 1 && !drawing->is_folded));
    }
    if (drawing->queen != 'Q' && best != grids && best->boards > 0) {
        return drawing->queen_rows > 1 && grids->size.value == best->size.value;
    }
    return drawing->queen == 'Q' || drawing->queen_rows > 1 || grids->sound > 0;
}

/* The first guess that leaves no flaw wins, so that a wrong board is not read as a better one. */
static struct trial try_drawings(struct survey *survey)
{
    uint32_t n = survey->options->n;
    struct drawing guesses[DRAWING_MAX_GUESSES];
    size_t count = drawing_guess(survey->sample, n, guesses);
    struct text_style style = {.small_size = n == 1};
    struct trial best = {0};
    const struct evidence *grids = &best.of[GRAMMAR_GRID];
    for (size_t i = 0; i < count; i++) {
        style.drawing = guesses[i];
        struct trial trial = try_style(survey, style);
        if (i == 0 || trial.of[GRAMMAR_GRID].score > grids->score) {
            best = trial;
        }
        if (grids->sound > 0 && grids->sound == grids->boards &&
            (n == 0 || grids->size.value == n)) {
            break;
        }
    }
    style.drawing = (struct drawing){0};
    return count > 0 && is_drawing(survey->sample, &best) ? best : try_style(survey, style);
}

/* Whether the rows may be the numbers of one board: one to a line, or wrapped. */
static bool may_wrap(const struct sample *sample, enum read_goal goal)
{
    for (uint32_t i = 0; i < sample->count; i++) {
        const struct row *row = &sample->rows[i];
        bool is_line = goal == READ_BOARD && (row->count > 2 || i + 1 == sample->count);
        if (row->numbers > 0 && !row_is_worded(row) &&
            (row->depth || (row->count > 1 && !is_line))) {
            return false;
        }
    }
    return sample->count > 1;
}

/* 1 or 2 if so few numbers may be a board. Without n, the text must have nothing else. */
static uint32_t small_size(const struct sample *sample, uint32_t n)
{
    uint32_t size = n == 3               ? 2 /* a queen short */
                    : n                  ? n
                    : sample->count == 1 ? sample->rows->count
                                         : 1;
    for (const struct row *row = sample->rows; n == 0 && row < sample->rows + sample->count;
         row++) {
        if (row->count != size || row_is_worded(row) || row->delimiters >= size) {
            return 0;
        }
    }
    return size <= 2 ? size : 0;
}

/* Columns have some rare styles, for a text that makes hardly a board otherwise. */
static void try_columns(struct survey *survey, struct trial *best, struct text_style style)
{
    const struct sample *sample = survey->sample;
    const struct evidence *rival = &best->of[best->style.grammar];
    /* A few numbers of a large board look like small boards. */
    bool is_poor =
        style.is_wrapped && sample->is_cut ? 4 * rival->sound < sample->count : rival->full == 0;
    if (!is_poor || (best->style.grammar == GRAMMAR_GRID && rival->sound > 0)) {
        return;
    }
    struct trial trial = try_style(survey, style);
    const struct evidence *evidence = &trial.of[GRAMMAR_COLUMNS];
    bool has_rival = rival->boards > 0 || evidence->has_words;
    bool is_likely = !style.is_wrapped || (sample->is_cut && !evidence->has_words) ||
                     (evidence->size.value >= LEAST_SOLVABLE &&
                      (evidence->whole == evidence->boards || !has_rival));
    if (evidence->sound > 0 && is_likely) {
        *best = trial;
    }
}

bool survey(const struct sample *sample, const struct read_options *options,
            struct text_style *style)
{
    struct survey state = {sample, .options = options};
    struct trial best = try_drawings(&state);
    uint32_t small = small_size(sample, options->n);
    if (options->goal != READ_COUNT && may_wrap(sample, options->goal)) {
        try_columns(&state, &best, (struct text_style){.is_wrapped = true});
    }
    for (int bare = 0; options->goal != READ_COUNT && small > 0 && bare <= 1; bare++) {
        try_columns(&state, &best, (struct text_style){.small_size = small, .is_bare = bare});
    }
    *style = best.style;
    const struct evidence *own = &best.of[style->grammar];
    style->size = own->size.value;
    style->depth = own->depth.value;
    style->label = best.of[GRAMMAR_COLUMNS].label.value;
    style->base = options->base >= 0 || style->size == 0 ? options->base : own->from_1 > 0;
    for (enum grammar grammar = 0; grammar < GRAMMARS; grammar++) {
        const struct evidence *evidence = &best.of[grammar];
        style->has_words[grammar] =
            evidence->has_words && (evidence == own || evidence->prose <= evidence->boards);
    }
    return !state.is_out_of_memory;
}
