#include "notation/read/audit.h"

#include "notation/read/claims.h"
#include "notation/read/text.h"
#include "notation/read/tokens/lexer.h"

#define SHORTEST_RUN 3
#define LONGEST_RUN 8 /* that words excuse, however large n is */

static void object(struct audit *audit, enum objection_kind kind, uint32_t line, struct slice text)
{
    static const char *const sentences[] = {
        [OBJECTION_CRASH] = "which reports a failure",
        [OBJECTION_TOTAL] = "which cannot be a true count",
        [OBJECTION_STRAY] = "which could be a board or part of one, but is not read as one"};
    char quoted[72] = "";
    if (audit->objections.count < 2 * OBJECTIONS_MAX_LISTED) {
        text_excerpt(quoted, sizeof(quoted), text.at, text.length);
    }
    objections_add(&audit->objections, kind, line, "has '%s', %s.", quoted, sentences[kind]);
}

static void object_to_line(struct audit *audit, enum objection_kind kind)
{
    object(audit, kind, audit->line, token_span(audit->tokens, audit->tokens + audit->count - 1));
}

void audit_total(struct audit *audit, struct stated_total total)
{
    struct objections *objections = &audit->objections;
    for (size_t i = 0; i < objections->total_count; i++) {
        if (objections->totals[i].value == total.value) {
            return;
        }
    }
    if (objections->total_count < OBJECTIONS_MAX_TOTALS) {
        objections->totals[objections->total_count++] = total;
    } else {
        object(audit, OBJECTION_TOTAL, total.line, slice_of("one more total"));
    }
}

/* Numbers are the boards' own if each board has one. One that is not may be n, or a total. */
static void end_numbering(struct audit *audit, struct numbering *numbering)
{
    bool is_bare = numbering == &audit->bare;
    size_t length = numbering->length;
    uint64_t last = numbering->last.value;
    bool follows = numbering->boards == audit->boards;
    bool is_n = is_bare && length == 1 && last == audit->n && numbering->boards == 0;
    bool from_1 = last == length && length == audit->boards && audit->goal != READ_COUNT;
    /* From 0, they stand before their boards. One alone is rather a total of 0, or the board [0].
     */
    bool from_0 = last + 1 == length && length == audit->boards && !follows &&
                  (length > 1 || (is_bare && numbering->may_be_total));
    numbering->length = 0;
    if (length == 0 || from_1 || from_0) {
        return;
    }
    if (is_n) {
        audit->likely = numbering->last;
    } else if (!is_bare || (numbering->may_be_total && (follows || numbering->boards == 0) &&
                            (length == 1 || last == audit->boards))) {
        audit_total(audit, numbering->last);
    } else {
        object(audit, OBJECTION_STRAY, numbering->last.line,
               token_span(&numbering->token, &numbering->token));
    }
}

static void add_number(struct audit *audit, struct numbering *numbering, const struct token *token,
                       uint64_t value, bool may_be_total)
{
    if (value != numbering->last.value + 1 || value > numbering->length + 1 ||
        audit->boards != numbering->boards + 1) {
        end_numbering(audit, numbering);
    }
    *numbering = (struct numbering){
        numbering->length + 1, {value, token->line}, *token, audit->boards, may_be_total};
}

/* A stand-in may also rule a line, as in *****. */
static bool is_queen(const struct audit *audit, const struct token *t)
{
    bool is_repeated = (t > audit->tokens && t[-1].value == t->value) ||
                       (t + 1 < audit->tokens + audit->count && t[1].value == t->value);
    return t->kind == TOKEN_MARK &&
           (t->value == 'Q' || (t->value == audit->queen && (token_is_letter(t) || !is_repeated)));
}

/* As 0.25 and 2e-05 are. */
static bool is_time(const struct token *number)
{
    const char *end = number->at + number->length;
    return text_is_among(text_skip(number->at, end, "0123456789"), end, ".eE");
}

static void judge_signs(struct audit *audit)
{
    const struct token *numbers[2] = {0};
    size_t count = 0;
    bool is_stray = false;
    bool has_brackets = false;
    uint64_t value = 0;
    for (const struct token *t = audit->tokens; t < audit->tokens + audit->count; t++) {
        is_stray |= is_queen(audit, t) || t->kind == TOKEN_SQUARE || t->kind == TOKEN_FEN;
        has_brackets |= t->kind == TOKEN_OPEN;
        bool is_empty = t > audit->tokens && t->kind == TOKEN_CLOSE && t[-1].kind == TOKEN_OPEN;
        if (t->kind == TOKEN_NUMBER || is_empty) {
            numbers[count++ > 0] = t;
        }
    }
    const struct token *last = numbers[count > 1];
    bool is_whole = count > 0 && token_is_whole(last, &value);
    if (count == 2 && is_whole && audit->goal == READ_COUNT && !is_stray && !has_brackets) {
        /* A table has n, and then its count. */
        if (numbers[0]->value == audit->n) {
            audit_total(audit, (struct stated_total){value, audit->line});
        }
    } else if (!is_stray && count == 1 && is_whole) {
        add_number(audit, &audit->bare, last, value, !has_brackets);
    } else if (!is_stray && count == 1 &&
               (last->kind == TOKEN_CLOSE || last->value == NUMBER_NONE)) {
        audit_total(audit, (struct stated_total){0, audit->line}); /* [] or -1 */
    } else if (is_stray || count > 1 || (count == 1 && (has_brackets || !is_time(last)))) {
        object_to_line(audit, OBJECTION_STRAY);
    }
}

/* Whether enough numbers for a short board follow each other, or enough marks with a queen among
 * them. */
static bool has_run(const struct audit *audit)
{
    size_t enough = audit->n <= SHORTEST_RUN ? SHORTEST_RUN
                    : audit->n > LONGEST_RUN ? LONGEST_RUN
                                             : audit->n - 1;
    size_t values = 0;
    size_t numbers = 0;
    bool has_queen = false;
    for (const struct token *t = audit->tokens; t < audit->tokens + audit->count; t++) {
        bool goes_on = t->kind <= TOKEN_FEN;
        bool is_new = !goes_on || t->gap & GAP_LABEL;
        values = (is_new ? 0 : values) + goes_on;
        numbers = (is_new ? 0 : numbers) +
                  (goes_on && t->kind != TOKEN_MARK && !(numbers > 0 && token_is_thousands(t)));
        has_queen = (has_queen && !is_new) || is_queen(audit, t);
        if (numbers >= enough || (has_queen && values >= enough)) {
            return true;
        }
    }
    return false;
}

static void judge_words(struct audit *audit)
{
    bool is_stray = has_run(audit);
    struct claim claims[AUDIT_LINE_TOKENS];
    claims_find(audit->tokens, audit->count, audit->n, claims);
    for (size_t i = 0; i < audit->count; i++) {
        const struct token *t = audit->tokens + i;
        struct claim claim = claims[i];
        struct stated_total total = {claim.value, audit->line};
        if (claim.kind == CLAIM_FAILURE || (claim.kind == CLAIM_TOTAL && *t->at == '-')) {
            object_to_line(audit, claim.kind == CLAIM_FAILURE ? OBJECTION_CRASH : OBJECTION_TOTAL);
            return;
        }
        if (claim.kind == CLAIM_TOTAL || claim.kind == CLAIM_ANSWER) {
            add_number(audit, claim.kind == CLAIM_TOTAL ? &audit->worded : &audit->bare, t,
                       claim.value, true);
        } else if (claim.kind == CLAIM_DENIAL) {
            audit_total(audit, total);
        }
        audit->promised = claim.kind == CLAIM_HEADING ? total : audit->promised;
        audit->likely = claim.kind == CLAIM_NUMBER ? total : audit->likely;
        audit->says_nothing |=
            claim.kind == CLAIM_NOTHING ||
            (i > 0 && t->kind == TOKEN_CLOSE && t[-1].kind == TOKEN_OPEN && *t->at == ']');
        /* Words beside a board must not take it back. */
        is_stray |= audit->has_board && token_is_word(t) && t->value == WORD_NOT;
    }
    const struct token *last = audit->tokens + audit->count - 1;
    audit->says_nothing |= last->kind == TOKEN_NAME;
    if (is_stray) {
        object_to_line(audit, OBJECTION_STRAY);
    }
}

static void judge(struct audit *audit)
{
    if (audit->count > 0) {
        (audit->has_words ? judge_words : judge_signs)(audit);
    }
    audit->count = 0;
}

static void move_to(struct audit *audit, uint32_t line)
{
    if (line > audit->line) {
        judge(audit);
        audit->skipped_lines += audit->has_text && !audit->has_board;
        audit->has_words = audit->has_text = audit->has_board = false;
        audit->line = line;
    }
}

void audit_token(struct audit *audit, const struct token *token)
{
    move_to(audit, token->line);
    if (audit->count == AUDIT_LINE_TOKENS) {
        judge(audit);
    }
    /* A long rule is as good as a short one, and leaves room for the words after it. */
    const struct token *last = audit->tokens + audit->count - (audit->count > 0);
    if (audit->count > LONGEST_RUN && token->kind == TOKEN_MARK && last->kind == TOKEN_MARK &&
        last[-1].value == token->value && last->value == token->value && !is_queen(audit, last)) {
        return;
    }
    audit->tokens[audit->count++] = *token;
    audit->has_words |= token_is_word(token);
    audit->has_text |= token_is_word(token) || token->kind == TOKEN_NUMBER;
}

void audit_label(struct audit *audit, const struct token *label)
{
    struct token *first = &audit->labels[0];
    struct token *last = &audit->labels[1];
    move_to(audit, label->line);
    *first = first->at ? *first : *label;
    if (label->value != first->value && label->value - last->value + 1 > 2) {
        object(audit, OBJECTION_STRAY, label->line, token_span(label, label));
    }
    *last = *label;
}

void audit_heading(struct audit *audit, uint32_t line, struct slice heading)
{
    move_to(audit, line);
    audit->has_text = true;
    audit->headings++;
    audit->heading = heading;
    audit->heading_line = line;
    audit->has_late_heading = audit->boards > 0;
}

/* What stands before the last board may be anything but a crash. */
static void forget_all_but_crashes(struct audit *audit)
{
    struct objections *objections = &audit->objections;
    size_t listed =
        objections->count < OBJECTIONS_MAX_LISTED ? objections->count : OBJECTIONS_MAX_LISTED;
    objections->count = objections->total_count = 0;
    for (size_t i = 0; i < listed; i++) {
        if (objections->at[i].kind == OBJECTION_CRASH) {
            objections->at[objections->count++] = objections->at[i];
        }
    }
    audit->bare.length = audit->worded.length = 0;
}

void audit_board(struct audit *audit, uint32_t line, size_t boards)
{
    move_to(audit, line);
    audit->has_board = true;
    judge(audit);
    if (boards > audit->boards && audit->goal == READ_LAST) {
        forget_all_but_crashes(audit);
    }
    audit->boards = boards;
    audit->promised.value = 0;
}

void audit_end(struct audit *audit)
{
    move_to(audit, UINT32_MAX);
    end_numbering(audit, &audit->bare);
    end_numbering(audit, &audit->worded);
    if (audit->promised.value > audit->boards) {
        audit_total(audit, audit->promised);
    }
    bool heads_each = audit->headings == audit->boards || audit->headings == 2 * audit->boards;
    if ((audit->headings > 1 || audit->has_late_heading) && !heads_each &&
        audit->goal != READ_LAST) {
        object(audit, OBJECTION_STRAY, audit->heading_line, audit->heading);
    }
    bool needs_total = audit->boards == 0 && audit->objections.total_count == 0;
    if (needs_total && audit->likely.line && audit->goal == READ_COUNT) {
        audit_total(audit, audit->likely);
    }
}

bool audit_is_title(struct slice line)
{
    struct audit audit = {0};
    struct lexer lexer;
    struct token token;
    bool has_values = false;
    lexer_init(&lexer, line, 1);
    for (lexer_next(&lexer, &token); token.kind != TOKEN_END; lexer_next(&lexer, &token)) {
        audit_token(&audit, &token);
        has_values |=
            token.kind != TOKEN_MARK || !(symbol_draws_borders(token.value) || token.value == '*');
    }
    judge(&audit);
    bool is_title = (audit.has_words || !has_values) && audit.objections.count == 0;
    objections_finish(&audit.objections);
    return is_title;
}
