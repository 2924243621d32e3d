#include "notation/read/boards/rows.h"

#include <string.h>

#define HARD_GAPS (GAP_BREAK | GAP_QUOTES)
#define ANY_GAP 0xff
#define NAMED_LABEL 1

void row_walker_init(struct row_walker *walker, struct slice text, uint32_t line, struct token *run)
{
    *walker = (struct row_walker){.token.kind = TOKEN_NEWLINE, .run = run, .axis = WORD_OTHER};
    lexer_init(&walker->lexer, text, line);
    lexer_next(&walker->lexer, &walker->next);
}

/* A word that stands in a list as the values do, as in 1,3,abc,2, is a value gone wrong. */
static bool joins_run(const struct row_walker *walker, uint32_t count)
{
    const struct token *next = walker->run + count;
    return token_is_value(next) ||
           (next->kind == TOKEN_ITEM && next->gap & GAP_COMMA && count > 0 &&
            (walker->setting.depth > 0 || (count > 1 && walker->run[count - 1].gap & GAP_COMMA)));
}

/* Whether the run starts with a label: the 1 of "1: 1 3 0 2", "1. .Q.." or "1) [", but not of 1:3.
 */
static bool starts_with_label(const struct row_walker *walker)
{
    const struct token *t = walker->run;
    uint32_t count = walker->count;
    if (count == 0 || t->kind != TOKEN_NUMBER || walker->given > 0 || walker->row.goes_on) {
        return false;
    }
    bool has_point = t->at[t->length - 1] == '.';
    if (count == 1) {
        return walker->next.kind == TOKEN_OPEN && (has_point || walker->next.gap & GAP_LABEL);
    }
    if (t[1].gap & GAP_LABEL) {
        bool is_pair =
            t[1].kind == TOKEN_NUMBER && (count == 2 || (count > 3 && t[3].gap & GAP_LABEL));
        bool may_pair =
            !walker->setting.label || walker->axis != WORD_OTHER || walker->setting.depth > 0;
        return !(is_pair && may_pair);
    }
    return has_point && (t[1].kind != TOKEN_NUMBER || t[1].at[t[1].length - 1] != '.');
}

/* Whether the gaps repeat, as in 0,1 1,3 2,0: the length of each part, or 0. */
static uint32_t period_of(const struct token *t, uint32_t count, bool has_more)
{
    uint32_t period = 2;
    while (period < count && t[period].gap == t[1].gap) {
        period++;
    }
    bool repeats = period < count && (has_more || count % period == 0);
    for (uint32_t i = period; repeats && i < count; i++) {
        repeats = (t[i].gap == t[1].gap) == (i % period != 0);
    }
    return repeats ? period : 0;
}

/* One run may be several rows. Its gaps tell where they end. */
static void find_cut(struct row_walker *walker, const struct token *t, uint32_t count)
{
    unsigned gaps = 0;
    uint32_t touches = 0;
    bool has_soft_gap = false;
    bool are_packed = t->length >= 3 && t->length <= 32; /* as 0100 or 1302 are */
    for (uint32_t i = 1; i < count; i++) {
        gaps |= t[i].gap;
        touches += t[i].gap == 0;
        has_soft_gap |= !(t[i].gap & HARD_GAPS);
        are_packed = are_packed && token_digits(t + i, '9') == t->length;
    }
    bool is_even = touches ? gaps == 0 : (gaps & (gaps - 1)) == 0;
    bool is_listed = gaps & GAP_COMMA || walker->setting.depth > 0;
    walker->period = 0;
    walker->cut = 0;
    if ((2 * touches >= count && is_listed && !(gaps & GAP_BAR)) ||
        (are_packed && count > 1 && (count > 2 || gaps & HARD_GAPS))) {
        walker->cut = gaps ? ANY_GAP : 0;
    } else if (gaps & HARD_GAPS && has_soft_gap) {
        walker->cut = HARD_GAPS;
    } else if (count >= 4 && !is_even && !(gaps & GAP_BAR && touches)) {
        walker->period = period_of(t, count, token_is_value(&walker->next));
        walker->period *=
            !touches || (walker->period > 2 && walker->period * walker->period == count);
    }
}

/* If the run is longer than the buffer, its last row waits. Returns how many tokens are left. */
static uint32_t keep_last_row(struct row_walker *walker, const struct token *t, uint32_t count)
{
    uint32_t last = count - 1;
    while (last > 0 && !(walker->period ? last % walker->period == 0 : t[last].gap & walker->cut)) {
        last--;
    }
    walker->kept = last > 0 ? count - last : 0;
    walker->count -= walker->kept;
    return count - walker->kept;
}

/* Notes a number that a word names, and says whether that completes a cell. */
static bool completes_cell(struct row_walker *walker, const struct row *row)
{
    if (walker->axis == WORD_OTHER || row->count != 1 || row->numbers != 1) {
        return false;
    }
    walker->named[walker->axis] = *row->tokens;
    walker->known |= SAYS(walker->axis);
    bool has_axes = walker->known & SAYS(WORD_ROW) && walker->known & SAYS(WORD_COLUMN);
    return has_axes || (walker->known > SAYS(WORD_QUEEN) && walker->next.kind >= TOKEN_CLOSE);
}

/* Where a row or a column has no name, the queen's own number stands for it. */
static void give_cell(struct row_walker *walker)
{
    struct row *row = &walker->row;
    for (enum keyword axis = WORD_ROW; axis <= WORD_COLUMN; axis++) {
        walker->named[axis] = walker->named[walker->known & SAYS(axis) ? axis : WORD_QUEEN];
    }
    bool is_swapped = walker->named[WORD_COLUMN].at < walker->named[WORD_ROW].at;
    walker->run[is_swapped] = walker->named[WORD_ROW];
    walker->run[!is_swapped] = walker->named[WORD_COLUMN];
    *row = (struct row){walker->run,
                        2,
                        2,
                        .label = NAMED_LABEL,
                        .place = row->place,
                        .container = walker->containers[row->depth - (row->depth > 0)],
                        .depth = row->depth,
                        .is_part = true,
                        .is_named = true,
                        .is_swapped = is_swapped};
    walker->known = 0;
    walker->line_has_rows = true;
}

/* The next row of the run. */
static void give_row(struct row_walker *walker)
{
    struct row *row = &walker->row;
    struct token *t = walker->run + walker->given;
    uint32_t left = walker->count - walker->given;
    uint32_t count = starts_with_label(walker);
    walker->setting.place += walker->setting.depth > 0 && t->gap & GAP_QUOTES;
    bool starts_run = (walker->given == 0 && !row->goes_on) || row->is_label;
    *row = walker->setting;
    row->is_label = count > 0;
    if (!row->is_label) {
        if (starts_run) {
            find_cut(walker, t, left);
            left = token_is_value(&walker->next) ? keep_last_row(walker, t, left) : left;
        }
        count = walker->cut ? 1 : walker->period ? walker->period : left;
        while (count < left && walker->cut && !(t[count].gap & walker->cut)) {
            count++;
        }
        row->is_part = walker->cut || walker->period;
    }
    row->tokens = t;
    row->count = count;
    row->delimiters = count == left && !row->is_part ? walker->next.delimiters : 0;
    t->delimiters *= !row->is_part;
    for (uint32_t i = 0; i < count; i++) {
        row->numbers += t[i].kind == TOKEN_NUMBER;
        row->delimiters += t[i].delimiters;
    }
    if (walker->token.kind == TOKEN_OPEN && walker->next.kind == TOKEN_CLOSE &&
        count == walker->count) {
        row->bracket = *walker->token.at;
    }
    bool is_cell = count == 2 && t[1].gap & GAP_LABEL && walker->axis != WORD_OTHER;
    row->container = walker->containers[row->depth - (row->bracket != 0)];
    row->has_remark = token_is_word(&walker->next);
    row->is_part |= is_cell;
    row->is_swapped |= is_cell && walker->axis == WORD_COLUMN;
    walker->given += count;
    row->goes_on = count == left && !walker->kept && token_is_value(&walker->next);
    walker->line_has_rows |= row_places_queen(row);
    if (!row->is_label && (count > 2 || row->bracket || row->is_part)) {
        walker->setting.label = 0;
        walker->line_has_rows = true;
    }
}

/* Words of one letter are all alike, and those with a digit or a sign first are no label. */
static void pass_word(struct row_walker *walker, const struct token *word, bool follows_word)
{
    struct row *setting = &walker->setting;
    uint32_t hash = 2;
    for (size_t i = 0; i < word->length && word->length > 1 && (uint8_t)word->at[i] >= 'A'; i++) {
        hash = hash * 31 + (uint8_t)word->at[i];
    }
    setting->label = (uint8_t)*word->at >= 'A' || !setting->label ? hash : setting->label;
    setting->says |= SAYS(word->value);
    setting->is_swapped |= follows_word && walker->axis == WORD_COLUMN && word->value == WORD_ROW;
    if (!follows_word || (word->value != WORD_NO && word->value != WORD_TOTAL)) {
        walker->axis = word->value <= WORD_QUEEN ? word->value : WORD_OTHER; /* but "row no 1" */
    }
}

/* Steps over the token that ended the run. */
static void give_token(struct row_walker *walker)
{
    struct row *setting = &walker->setting;
    bool follows_run = walker->count > 0;
    enum token_kind before = follows_run ? TOKEN_NUMBER : walker->token.kind;
    const struct token *token = &walker->token;
    walker->token = walker->next;
    lexer_next(&walker->lexer, &walker->next);
    if (token_is_word(token)) {
        pass_word(walker, token, before >= TOKEN_ITEM && before <= TOKEN_WORD);
        return;
    }
    walker->axis = WORD_OTHER;
    if (token->kind == TOKEN_OPEN) {
        setting->label *= before != TOKEN_OPEN;
        walker->containers[++setting->depth] = ++walker->brackets;
    } else if (token->kind == TOKEN_CLOSE) {
        setting->label *= setting->depth-- == 1;
        walker->known = 0;
    } else {
        setting->place += setting->says && !walker->line_has_rows ? PLACE_TITLE : 1;
        setting->label = setting->says = walker->known = 0;
        walker->line_has_rows = false;
    }
}

/* Empty brackets are a row, and so is a line of nothing but delimiters. */
static bool is_blank_row(const struct row_walker *walker)
{
    const struct token *next = &walker->next;
    return walker->token.kind == TOKEN_OPEN
               ? next->kind == TOKEN_CLOSE
               : walker->token.kind == TOKEN_NEWLINE && next->kind >= TOKEN_NEWLINE &&
                     next->delimiters > 0;
}

/* False if it has to pause first. */
static bool collect(struct row_walker *walker, const char *limit)
{
    uint32_t count = walker->count;
    walker->run[count] = walker->next;
    while (count < ROW_MAX_TOKENS && joins_run(walker, count) && walker->lexer.at <= limit) {
        lexer_next(&walker->lexer, &walker->run[++count]);
    }
    walker->count = count;
    walker->next = walker->run[count];
    return walker->lexer.at <= limit;
}

static enum walk_event step(struct row_walker *walker, const char *limit)
{
    if (!walker->is_collected) {
        if (!collect(walker, limit)) {
            return WALK_PAUSE;
        }
        walker->is_collected = true;
        if (walker->count == 0 && is_blank_row(walker)) {
            struct token *blank = walker->run;
            *blank = walker->token.kind == TOKEN_OPEN ? walker->token : walker->next;
            blank->length = token_span(blank, &walker->next).length;
            give_row(walker);
            return WALK_ROW;
        }
    }
    if (walker->given < walker->count) {
        give_row(walker);
        return WALK_ROW;
    }
    if (walker->count == 1 && completes_cell(walker, &walker->row)) {
        give_cell(walker);
        return WALK_ROW;
    }
    bool goes_on = token_is_value(&walker->next);
    if (goes_on) {
        walker->token.kind = TOKEN_MARK;
    } else {
        give_token(walker);
    }
    if (walker->kept > 0) {
        memmove(walker->run, walker->run + walker->count, walker->kept * sizeof(struct token));
    }
    walker->count = walker->kept;
    walker->kept = walker->given = 0;
    walker->is_collected = false;
    return goes_on || walker->token.kind == TOKEN_NEWLINE ? WALK_PAUSE : WALK_TOKEN;
}

enum walk_event row_walker_next(struct row_walker *walker, const char *limit)
{
    enum walk_event event;
    do {
        event = step(walker, limit);
    } while (event == WALK_PAUSE && walker->lexer.at <= limit);
    return event;
}
