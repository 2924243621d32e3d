#include "notation/read/reading.h"

/* Only boards in the text's own notation are handed out, but a last board may be in any. */
static bool is_own(const struct reading *reading, enum grammar grammar)
{
    return grammar == reading->drafter.style.grammar || reading->audit.goal == READ_LAST;
}

/* A list has one base. A board by itself counts from 1 only if it is whole. */
static uint32_t base_of(const struct reading *reading, const struct draft *draft)
{
    const struct text_style *style = &reading->drafter.style;
    uint32_t n = reading->audit.n;
    bool is_in_list = draft->is_listed && draft->grammar == style->grammar;
    int base = is_in_list ? style->base : reading->drafter.options->base;
    return base >= 0
               ? base == 1
               : draft_counts_from_1(draft, n) && (draft->is_listed || draft->queens.count == n);
}

static void submit(struct draft *draft, void *context)
{
    struct reading *reading = context;
    const struct text_style *style = &reading->drafter.style;
    struct audit *audit = &reading->audit;
    bool own = is_own(reading, draft->grammar);
    if (own && !reading->drafter.options->n && (audit->n == 0 || !draft->is_listed)) {
        audit->n = draft_size(draft, 0);
    }
    bool is_misplaced = draft->depth != style->depth && (draft->depth > 1 || style->depth > 1);
    if (own && is_misplaced && audit->goal != READ_LAST) {
        draft_flaw(draft, (struct flaw){FLAW_FOREIGN_ITEM, draft->line, draft->text, 0, 0});
    }
    struct printed_board board = draft_settle(draft, audit->n, base_of(reading, draft));
    echo_add(&reading->echoes[draft->grammar], &board);
    if (own) {
        reading->boards[reading->count++] = board;
        draft->queens = (struct cells){0};
    }
}

void reading_start(struct reading *reading, const struct read_options *options,
                   const struct text_style *style)
{
    reading->drafter = (struct drafter){options, *style, submit, .context = reading};
    reading->audit =
        (struct audit){options->goal, drafter_n(&reading->drafter), .queen = style->drawing.queen};
    if (options->total.line) {
        audit_total(&reading->audit, options->total);
    }
}

/* An item that is no board spoils the board that it stands in, or is a malformed one itself. */
static void take_foreign_item(struct reading *reading)
{
    const struct text_style *style = &reading->drafter.style;
    struct flaw item = reading->nesting.foreign;
    if (item.kind == FLAW_NONE) {
        return;
    }
    reading->nesting.foreign.kind = FLAW_NONE;
    struct draft *open = &reading->drafter.drafts[style->grammar];
    if (open->rows > 0 && open->container == reading->nesting.container) {
        draft_flaw(open, item);
        return;
    }
    struct draft draft = {style->grammar, .line = item.line, .last_line = item.line, .flaw = item};
    reading->boards[reading->count++] = draft_settle(&draft, reading->audit.n, style->base == 1);
}

static void note_board(struct reading *reading, const struct row *row)
{
    size_t boards = 0;
    for (enum grammar grammar = 0; grammar < GRAMMARS; grammar++) {
        boards += is_own(reading, grammar) ? reading->drafter.begun[grammar] : 0;
    }
    audit_board(&reading->audit, row->tokens->line, boards);
}

static void audit_row(struct audit *audit, const struct row *row, bool is_heading)
{
    if (row->is_label && !row->label) {
        audit_label(audit, row->tokens);
    } else if (is_heading) {
        audit_heading(audit, row->tokens->line, row_text(row));
    } else {
        for (uint32_t i = 0; i < row->count && !row->is_named; i++) {
            audit_token(audit, row->tokens + i);
        }
    }
}

void reading_take_row(struct reading *reading, const struct row *row)
{
    struct drafter *drafter = &reading->drafter;
    struct nesting *nesting = &reading->nesting;
    bool is_heading = grammar_is_headed_by(drafter, row);
    bool has_boards = drafter->style.grammar < GRAMMARS;
    enum grammar grammar = has_boards && !is_heading ? grammar_of(drafter, row) : GRAMMARS;
    if (has_boards && grammar == drafter->style.grammar) {
        nesting_use(nesting);
        if (grammar == GRAMMAR_COLUMNS || nesting->container != row->container) {
            take_foreign_item(reading); /* which stands before this board */
        }
        grammar_add(drafter, grammar, row);
        note_board(reading, row);
    } else if (!nesting_refuse(nesting, row)) {
        if (grammar < GRAMMARS) {
            grammar_add(drafter, grammar, row);
            note_board(reading, row);
        } else {
            audit_row(&reading->audit, row, is_heading);
        }
    }
    take_foreign_item(reading);
}

bool reading_unfold(struct reading *reading, const struct row *row)
{
    bool has_more = grid_unfold(&reading->drafter, row);
    if (has_more) {
        note_board(reading, row);
    }
    return has_more;
}

static void end_text(struct reading *reading)
{
    struct audit *audit = &reading->audit;
    const struct echo *original = &reading->echoes[reading->drafter.style.grammar % GRAMMARS];
    audit_end(audit);
    for (enum grammar grammar = 0; grammar < GRAMMARS; grammar++) {
        const struct echo *echo = &reading->echoes[grammar];
        if (!is_own(reading, grammar) && !echo_repeats(echo, original)) {
            objections_add(&audit->objections, OBJECTION_STRAY, echo->line,
                           "has a board or part of one in a second notation, which does not show "
                           "the same boards as the one from line %u.",
                           original->line);
        }
    }
}

void reading_take_token(struct reading *reading, const struct row_walker *walker)
{
    const struct token *token = &walker->token;
    const struct nesting *nesting = &reading->nesting;
    for (enum grammar grammar = 0; token->kind >= TOKEN_CLOSE && grammar < GRAMMARS; grammar++) {
        const struct draft *draft = &reading->drafter.drafts[grammar];
        bool is_closed = draft->container == nesting->frames[nesting->depth].container;
        if (draft->rows > 0 && (is_closed || token->kind == TOKEN_END)) {
            grammar_end(&reading->drafter, grammar);
        }
    }
    if (token->kind == TOKEN_END) {
        end_text(reading);
        return;
    }
    /* The brackets of a list need no audit, but a word within them may report a failure. */
    if (token_is_word(token) || !nesting->frames[nesting->depth > 0].has_board) {
        audit_token(&reading->audit, token);
    }
    nesting_pass(&reading->nesting, walker);
    take_foreign_item(reading);
}

void reading_finish(struct reading *reading)
{
    while (reading->count > 0) {
        cells_finish(&reading->boards[--reading->count].queens);
    }
    objections_finish(&reading->audit.objections);
    drafter_finish(&reading->drafter);
}
