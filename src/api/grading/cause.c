#include "api/grading/cause.h"

#include "api/grading/mistakes.h"
#include "notation/write/drawing.h"
#include "notation/write/json.h"

#include <string.h>

#define LINE_WIDTH 80

_Static_assert(MISTAKES <= FIT_BY_COLUMNS, "a cause has two bits for each mistake");

void cause_narrow(struct cause *cause, const struct cause *other)
{
    cause->fits &= other->fits;
    if (cause->proof.n == 0) {
        cause->proof = other->proof;
    }
}

static const struct mistake *likeliest(uint64_t fits)
{
    return &mistakes[__builtin_ctzll(fits) % FIT_BY_COLUMNS];
}

const char *cause_code(const struct cause *cause)
{
    return cause->fits && cause->proof.n ? likeliest(cause->fits)->kind->code : NULL;
}

/* Of each {a|b} it takes one side. */
static void append(struct cause_text *out, const char *words, bool by_columns)
{
    size_t length = strlen(out->text);
    for (bool skipping = false; *words && length + 1 < sizeof(out->text); words++) {
        if (strchr("{|}", *words)) {
            skipping = *words == (by_columns ? '{' : '|');
        } else if (!skipping) {
            out->text[length++] = *words;
        }
    }
    out->text[length] = '\0';
}

struct cause_text cause_text(const struct cause *cause)
{
    struct cause_text out = {""};
    int named = 0;
    for (uint64_t fits = cause->fits; fits; fits &= fits - 1) {
        const struct mistake *mistake = likeliest(fits);
        bool by_columns = __builtin_ctzll(fits) >= FIT_BY_COLUMNS;
        struct cause_text clause = {""};
        append(&clause, mistake->clause, by_columns);
        if (strstr(out.text, clause.text)) {
            continue;
        }
        append(&out,
               named == 0   ? "A solver gives exactly these boards if "
               : named == 1 ? " It also gives them if "
                            : "; or if ",
               false);
        append(&out, "{|it fills by columns and }", by_columns);
        append(&out, clause.text, false);
        if (named++ == 0) {
            append(&out, ". ", false);
            append(&out, mistake->kind->advice, by_columns);
        }
    }
    append(&out, named > 1 ? ". " : " ", false);
    append(&out, cause->proof.text, false);
    return out;
}

static struct puzzle board_of(const struct proof *proof, struct cell *queens)
{
    struct puzzle board = {.n = proof->n, .queens.at = queens};
    for (uint32_t row = 0; row < proof->n; row++) {
        for (uint32_t rest = proof->board.rows[row]; rest; rest &= rest - 1) {
            queens[board.queens.count++] = (struct cell){row, (uint32_t)__builtin_ctz(rest)};
        }
    }
    return board;
}

cJSON *cause_json(const struct cause *cause)
{
    if (!cause_code(cause)) {
        return cJSON_CreateNull();
    }
    struct cell queens[FAULTY_MAX_N * FAULTY_MAX_N];
    struct puzzle board = board_of(&cause->proof, queens);
    struct conflicts conflicts;
    cJSON *json = cJSON_CreateObject();
    bool ok = json_set(json, "code", cJSON_CreateString(cause_code(cause))) &&
              json_set(json, "text", cJSON_CreateString(cause_text(cause).text)) &&
              json_set(json, "n", json_count(board.n)) &&
              json_set(json, "line",
                       cause->proof.line ? json_count(cause->proof.line) : cJSON_CreateNull()) &&
              json_set(json, "cells", json_cells(queens, board.queens.count)) &&
              conflicts_find(&board, &conflicts) &&
              json_set(json, "conflicts", json_conflicts(&conflicts));
    return json_if(ok, json);
}

static void print_wrapped(FILE *out, const char *text)
{
    while (strlen(text) > LINE_WIDTH) {
        const char *space = memrchr(text, ' ', LINE_WIDTH + 1);
        fprintf(out, "%.*s\n", (int)(space - text), text);
        text = space + 1;
    }
    fprintf(out, "%s\n", text);
}

void cause_print(FILE *out, const struct cause *cause)
{
    if (cause_code(cause)) {
        struct cell queens[FAULTY_MAX_N * FAULTY_MAX_N];
        struct puzzle board = board_of(&cause->proof, queens);
        fprintf(out, "\ncause: %s\n", cause_code(cause));
        print_wrapped(out, cause_text(cause).text);
        drawing_text_from(out, &board, (int)cause->proof.base);
    }
}
