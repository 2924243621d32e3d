#include "notation/read/boards/nesting.h"

static void add_foreign(struct nesting *nesting, uint32_t line, struct slice text)
{
    struct frame *frame = &nesting->frames[nesting->depth];
    struct flaw flaw = {FLAW_FOREIGN_ITEM, line, text, 0, 0};
    if (frame->has_board) {
        nesting->foreign = flaw;
        nesting->container = frame->container;
    } else if (nesting->depth > 0 && frame->foreign.kind == FLAW_NONE) {
        frame->foreign = flaw;
    }
}

static bool is_member(const struct nesting *nesting, const struct token *value)
{
    return nesting->frames[nesting->depth].is_record && value->gap & GAP_LABEL;
}

static void open_frame(struct nesting *nesting, const struct row_walker *walker)
{
    const struct token *open = &walker->token;
    struct frame *outer = &nesting->frames[nesting->depth];
    bool member = is_member(nesting, open);
    uint32_t wrapper = open->gap & GAP_COMMA || member ? 0 : walker->setting.label;
    if (nesting->depth > 0 && !member && outer->items++ == 0) {
        outer->wrapper = wrapper;
    } else if (!member && (open->delimiters > 1 || wrapper != outer->wrapper) &&
               nesting->depth > 0) {
        add_foreign(nesting, open->line, token_span(open, &walker->next));
    }
    nesting->frames[++nesting->depth] =
        (struct frame){*open, walker->brackets, .is_record = *open->at != '[', .is_member = member};
}

void nesting_pass(struct nesting *nesting, const struct row_walker *walker)
{
    const struct token *token = &walker->token;
    const struct frame *frame = &nesting->frames[nesting->depth];
    if (token->kind == TOKEN_OPEN) {
        open_frame(nesting, walker);
    } else if (token->kind == TOKEN_CLOSE) {
        nesting->depth--;
        if (!frame->has_board && !frame->is_member) {
            add_foreign(nesting, frame->open.line, token_span(&frame->open, token));
        }
    } else if (token_is_word(token) && !is_member(nesting, token)) {
        const struct token *next = &walker->next;
        bool names_next = next->kind == TOKEN_OPEN
                              ? !(next->gap & GAP_COMMA) || frame->is_record
                              : next->kind != TOKEN_CLOSE && is_member(nesting, next);
        if (token->kind != TOKEN_NAME || !names_next) {
            add_foreign(nesting, token->line, token_span(token, token));
        }
    }
}

void nesting_use(struct nesting *nesting)
{
    for (struct frame *frame = nesting->frames + nesting->depth;
         frame > nesting->frames && !frame->has_board; frame--) {
        frame->has_board = true;
        if (frame->foreign.kind != FLAW_NONE) {
            nesting->foreign = frame->foreign;
            nesting->container = frame->container;
        }
    }
}

bool nesting_refuse(struct nesting *nesting, const struct row *row)
{
    if (row->is_label || row->is_named || (row->count == 1 && is_member(nesting, row->tokens))) {
        return false;
    }
    add_foreign(nesting, row->tokens->line, row_text(row));
    const struct frame *frame = nesting->frames + nesting->depth;
    while (frame > nesting->frames && !frame->has_board && !frame->is_member) {
        frame--;
    }
    return frame->has_board;
}
