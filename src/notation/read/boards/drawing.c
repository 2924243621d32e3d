#include "notation/read/boards/drawing.h"

#define MAX_SYMBOLS 16

/* The rows of a sample that are part of a drawing: first those with cells, and then the rules. */
struct drawn {
    const struct row *rows[SAMPLE_MAX_ROWS];
    uint32_t count;
    uint32_t with_rules;
    uint32_t n;
};

/* Beside words, dots and signs are a row only with a queen among them. */
static bool is_punctuation(const struct row *row)
{
    bool has_queen = row->numbers > 0;
    for (uint32_t i = 0; row_is_worded(row) && i < row->count; i++) {
        enum symbol_class symbol = symbol_class(row->tokens[i].value);
        has_queen |= symbol == SYMBOL_QUEEN || (symbol == SYMBOL_STAND_IN && !row->has_remark);
    }
    return row_is_worded(row) && (!has_queen || (row->has_remark && row->count <= 2));
}

/* Rows of numbers are columns, unless most of them are like a grid's. */
static bool numbers_are_drawn(const struct sample *sample)
{
    long lead = 0;
    for (const struct row *row = sample->rows; row < sample->rows + sample->count; row++) {
        if (row->numbers == row->count && !row_is_heading(row)) {
            lead += row_looks_drawn(row) ? 1 : row->count > 2 ? -2 : 0;
        }
    }
    return lead >= 0;
}

static void find_drawn(const struct sample *sample, struct drawn *drawn)
{
    bool takes_numbers = numbers_are_drawn(sample);
    for (int rules = 0; rules <= 1; rules++) {
        drawn->count = drawn->with_rules;
        for (const struct row *row = sample->rows; row < sample->rows + sample->count; row++) {
            bool is_half = sample->count == 2 && (drawn->n == 0 || drawn->n == 2) &&
                           row->count == 2 && row->numbers == 2 &&
                           row->tokens[0].value + row->tokens[1].value == 1;
            bool may_be = takes_numbers || row->numbers < row->count || row->count == 0;
            if (row_is_rule(row) == rules &&
                (is_half || (may_be && row_looks_drawn(row) && !row_is_heading(row) &&
                             !is_punctuation(row)))) {
                drawn->rows[drawn->with_rules++] = row;
            }
        }
    }
}

/* Whether the mark stands nowhere within the row, as a frame's does not. */
static bool is_only_at_ends(const struct row *row, const struct token *mark)
{
    for (uint32_t i = 1; i + 1 < row->count; i++) {
        if (row->tokens[i].value == mark->value) {
            return false;
        }
    }
    return mark->kind == TOKEN_MARK && !token_is_letter(mark) && row->count > LEAST_SOLVABLE;
}

/* Labels count up or down an end of the rows, or are the same sign on each. */
static bool has_labels(const struct drawn *drawn, bool right)
{
    uint32_t rows = drawn->count;
    uint32_t steps = 0;
    uint32_t previous = NUMBER_UNFIT;
    bool passes_1 = false;
    bool is_frame = true;
    for (uint32_t i = 0; i < rows; i++) {
        const struct row *row = drawn->rows[i];
        const struct token *t = row->tokens + (right ? row->count - 1 : 0);
        if (t->kind == TOKEN_NUMBER && drawn->n == 1 && row->count == 2 && !right) {
            return true;
        }
        if ((right ? row->count > 1 : t->delimiters <= 1) &&
            (t->kind == TOKEN_NUMBER || token_is_letter(t))) {
            steps += t->value == previous + 1 || t->value + 1 == previous;
            passes_1 |= t->value > 1 && !token_digits(t, '1');
        }
        is_frame = is_frame && (i == 0 || t->value == previous) && is_only_at_ends(row, t);
        previous = t->value;
    }
    return (passes_1 && steps > 1 && 2 * steps >= rows) || (is_frame && rows >= LEAST_SOLVABLE);
}

struct census {
    struct symbol_count {
        uint32_t symbol;
        uint32_t marks;
        uint32_t rows;
        uint32_t rows_once;
    } of[MAX_SYMBOLS];
    uint32_t symbols;
    uint32_t rows;
};

/* Symbols past the last place share it. */
static struct symbol_count *count_of(struct census *census, uint32_t symbol)
{
    uint32_t i = 0;
    while (i < census->symbols && census->of[i].symbol != symbol) {
        i++;
    }
    if (i == census->symbols && i < MAX_SYMBOLS) {
        census->of[census->symbols++].symbol = symbol;
    }
    return &census->of[i < MAX_SYMBOLS ? i : i - 1];
}

static struct census take_census(const struct drawn *drawn, const struct drawing *drawing)
{
    struct census census = {0};
    for (; census.rows < drawn->count; census.rows++) {
        const struct row *row = drawn->rows[census.rows];
        uint32_t in_row[MAX_SYMBOLS] = {0};
        for (struct marks marks = marks_start(row, drawing); marks_next(&marks, drawing);) {
            in_row[count_of(&census, marks.symbol) - census.of]++;
        }
        for (uint32_t i = 0; i < census.symbols; i++) {
            census.of[i].marks += in_row[i];
            census.of[i].rows += in_row[i] > 0;
            census.of[i].rows_once += in_row[i] == 1;
        }
    }
    return census;
}

/* How well the symbol would do for the queen; 0 if not at all. */
static uint32_t claim_of(const struct symbol_count *count, uint32_t rows)
{
    bool is_once = 2 * count->rows_once > rows && count->symbol != MARK_NUMBER;
    switch (symbol_class(count->symbol)) {
    case SYMBOL_QUEEN:
        return 8 * count->rows;
    case SYMBOL_STAND_IN:
        return is_once ? 2 * count->rows_once + 1 : count->rows > 0;
    case SYMBOL_EMPTY:
        return 0;
    default:
        return is_once && rows >= LEAST_SOLVABLE ? 2 * count->rows_once : 0;
    }
}

/* Finds the queen, and the symbols of empty cells: those that many rows have. */
static void find_symbols(const struct drawn *drawn, struct drawing *drawing)
{
    struct census census = take_census(drawn, drawing);
    uint32_t numbered = count_of(&census, MARK_NUMBER)->rows;
    if (numbered >= 2 && 3 * numbered > census.rows && count_of(&census, 'Q')->rows == 0) {
        drawing->is_numbered = true;
        census = take_census(drawn, drawing);
    }
    uint32_t best = 0;
    drawing->queen = 'Q';
    for (const struct symbol_count *count = census.of; count < census.of + census.symbols;
         count++) {
        if (claim_of(count, census.rows) > best) {
            best = claim_of(count, census.rows);
            drawing->queen = count->symbol;
            drawing->queen_rows = count->rows;
        }
    }
    size_t fillings = 0;
    for (const struct symbol_count *count = census.of; count < census.of + census.symbols;
         count++) {
        bool is_plain = symbol_class(count->symbol) == SYMBOL_EMPTY;
        bool is_usual = count->symbol != '1' && count->symbol != MARK_NUMBER && best > 0 &&
                        (drawing->queen == 'Q' || count->marks > count->rows);
        if (count->symbol != drawing->queen && 2 * count->rows >= drawing->queen_rows &&
            count->rows > 0 && (is_plain || is_usual) && fillings < DRAWING_MAX_FILLINGS) {
            drawing->fillings[fillings++] = count->symbol;
        }
    }
}

/* The least and the greatest of some places, and the greatest step that reaches them all. */
struct spread {
    uint32_t least;
    uint32_t most;
    uint32_t step;
    uint32_t count;
};

static void spread_add(struct spread *spread, uint32_t place)
{
    if (spread->count++ == 0) {
        spread->least = spread->most = place;
    }
    uint32_t rest = place > spread->least ? place - spread->least : spread->least - place;
    while (rest > 0 && spread->step != 1) {
        uint32_t next = spread->step % rest;
        spread->step = rest;
        rest = next;
    }
    spread->least = place < spread->least ? place : spread->least;
    spread->most = place > spread->most ? place : spread->most;
}

/* What the rows with queens have in common; without any queen, what all rows have. */
struct measures {
    struct vote marks;
    struct vote fields;
    struct spread used;    /* the fields that have marks */
    struct spread queens;  /* their positions */
    struct spread lengths; /* in marks */
    uint32_t first_field;
    uint32_t all_marks;
    uint32_t plain_rows; /* with one mark in each field, from the first mark to the last */
    bool is_barred;
};

static struct measures measure(const struct drawn *drawn, const struct drawing *drawing)
{
    struct measures m = {0};
    for (uint32_t i = 0; i < (drawing->queen_rows ? drawn->count : drawn->with_rules); i++) {
        const struct row *row = drawn->rows[i];
        struct measures with = m;
        struct marks marks = marks_start(row, drawing);
        bool is_plain = true;
        for (uint32_t field = 0; marks_next(&marks, drawing); field = marks.places[BY_FIELD]) {
            is_plain &= marks.count == 1 || marks.places[BY_FIELD] == field + 1;
            spread_add(&with.used, marks.places[BY_FIELD]);
            if (marks.symbol == drawing->queen) {
                spread_add(&with.queens, marks.places[BY_POSITION]);
            }
        }
        if (drawing->queen_rows == 0 || with.queens.count > m.queens.count) {
            m = with;
            vote_for(&m.marks, marks.count, 1);
            vote_for(&m.fields, row->delimiters + 1, 1);
            spread_add(&m.lengths, marks.count);
            m.all_marks += marks.count;
            m.plain_rows += is_plain && marks.count > 1;
            m.first_field = row->tokens->delimiters;
            m.is_barred |= (row->tokens[drawing->labels[0] && row->count > 1].gap & GAP_BAR) != 0;
        }
    }
    /* Where the rows disagree, a square is the likeliest. */
    uint32_t count = m.lengths.count;
    if (m.marks.lead <= 1 && count >= m.lengths.least && count <= m.lengths.most) {
        m.marks.value = count;
    }
    return m;
}

struct guesses {
    struct drawing *at;
    size_t count;
    struct drawing drawing;
};

static void guess(struct guesses *guesses, enum drawing_axis axis, uint32_t n, uint32_t origin,
                  uint32_t width)
{
    struct drawing *drawing = &guesses->drawing;
    drawing->axis = axis;
    drawing->n = n;
    drawing->origin = origin;
    drawing->width = width;
    if (n > 0) {
        guesses->at[guesses->count++] = *drawing;
    }
}

/* One row may hold whole boards: a square number of cells, or many with a queen to n of them. */
static void guess_folded(struct guesses *guesses, const struct drawn *drawn,
                         const struct measures *m)
{
    uint32_t cells = m->marks.value;
    bool goes_on = drawn->count > 0 && drawn->rows[0]->goes_on;
    uint32_t root = 2;
    while (root * root < cells) {
        root++;
    }
    uint32_t ratio = m->queens.count ? (m->all_marks + m->queens.count / 2) / m->queens.count : 0;
    bool has_root = m->lengths.count == 1 && drawn->count == 1 && !goes_on &&
                    (root > 2 || drawn->rows[0]->numbers == 0); /* not 0,1,0,0 */
    const uint64_t sizes[] = {drawn->n, has_root ? root : 0, ratio > 2 ? ratio : 0};
    guesses->drawing.is_folded = true;
    for (size_t i = 0; i < 3 && guesses->drawing.fillings[0] && !guesses->drawing.fillings[1];
         i++) {
        uint64_t n = sizes[i];
        if (n > 1 && n * n <= cells && (cells % (n * n) == 0 || goes_on)) {
            guess(guesses, BY_ORDER, n, 0, n);
        }
    }
    guesses->drawing.is_folded = false;
}

/* The board may be the fields within a border, all of them, or only those in use. */
static void guess_fields(struct guesses *guesses, const struct drawn *drawn,
                         const struct measures *m)
{
    const bool *labels = guesses->drawing.labels;
    uint32_t width = m->fields.value;
    uint32_t left = labels[0] ? m->first_field + 1 : m->is_barred;
    uint32_t right = labels[1] || m->is_barred;
    uint32_t used = m->used.most + 1 - m->used.least;
    if (guesses->drawing.fillings[0] && used == m->marks.value &&
        2 * m->plain_rows > m->lengths.count) {
        return; /* the order of the marks tells as much, and excuses no extra one */
    }
    guess(guesses, BY_FIELD, width > left + right ? width - left - right : 0, left, width);
    guess(guesses, BY_FIELD, left + right > 0 ? width : 0, 0, width);
    /* As many blank rows as blank columns belong to the board, unless n says otherwise. */
    bool has_margin = used >= LEAST_SOLVABLE && used < width &&
                      (drawn->n ? drawn->n == used : drawn->with_rules != width);
    guess(guesses, BY_FIELD, has_margin ? used : 0, m->used.least, width);
}

size_t drawing_guess(const struct sample *sample, uint32_t n, struct drawing *out)
{
    struct drawn drawn = {.n = n};
    find_drawn(sample, &drawn);
    struct guesses guesses = {
        out,
        .drawing = {.labels = {has_labels(&drawn, false), has_labels(&drawn, true)}, .pitch = 1}};
    struct drawing *drawing = &guesses.drawing;
    find_symbols(&drawn, drawing);
    struct measures m = measure(&drawn, drawing);
    uint32_t rows = m.lengths.count;
    /* Right boards have a queen in every column, so their queens alone show where those are. */
    uint32_t span = m.queens.step ? (m.queens.most - m.queens.least) / m.queens.step + 1 : 1;
    bool has_fields = m.fields.value > 1 && 3 * m.fields.lead > rows;
    if (rows > 0 && (m.marks.value > 1 || (span == 1 && m.used.step == 0))) {
        guess(&guesses, BY_ORDER, m.marks.value, 0, m.marks.value);
        guess_folded(&guesses, &drawn, &m);
    }
    if (has_fields) {
        guess_fields(&guesses, &drawn, &m);
    }
    /* Positions must not excuse a short row, so no row may have a mark for each cell. */
    if (span > 1 && (span < m.lengths.least || span > m.lengths.most) &&
        !(has_fields && m.fields.value > 3)) {
        drawing->pitch = m.queens.step;
        guess(&guesses, BY_POSITION, span, m.queens.least, span);
    }
    for (size_t i = 0, unruled = guesses.count; i < unruled; i++) {
        if (!out[i].is_folded && out[i].axis != BY_POSITION) {
            out[guesses.count] = out[i];
            out[guesses.count++].is_ruled = true;
        }
    }
    return guesses.count;
}
