#include "notation/write/explanation.h"

#include "notation/write/drawing.h"
#include "notation/write/json.h"
#include "notation/write/text_buffer.h"

#include <stdlib.h>

static const char *const kind_names[] = {"row", "column", "region"};
static const char *const capital_kind_names[] = {"Row", "Column", "Region"};
static const char *const rule_names[] = {"last_cell", "squeeze", "confine", "trial"};

const char *difficulty_name(enum difficulty difficulty)
{
    static const char *const names[] = {"easy", "medium", "hard"};
    return names[difficulty];
}

/* What comes before item `index` in "a, b and c". */
static const char *joiner(int index, int count, const char *last)
{
    return index == 0 ? "" : index + 1 < count ? ", " : last;
}

static void write_cell(FILE *out, int cell, int n)
{
    fprintf(out, "row %d, column %d", cell / n, cell % n);
}

/* As in "row 1, column 2 or 3, or at row 2, column 0,". */
static void write_any_cell(FILE *out, const struct cell_set *set, int n)
{
    int rows = 0;
    for (int row = 0; row < n; row++) {
        uint32_t cols = cell_set_row(set, row, n);
        int count = __builtin_popcount(cols);
        if (count > 0) {
            fprintf(out, "%srow %d, column ", rows++ ? ", or at " : "", row);
        }
        for (int i = 0; i < count; i++, cols &= cols - 1) {
            fprintf(out, "%s%d", joiner(i, count, " or "), __builtin_ctz(cols));
        }
    }
    fputs(rows > 1 ? "," : "", out);
}

static void write_units(FILE *out, struct units units, struct board_names names, bool capital)
{
    int count = __builtin_popcount(units.members);
    fprintf(out, "%s%s ", (capital ? capital_kind_names : kind_names)[units.kind],
            count > 1 ? "s" : "");
    uint32_t rest = units.members;
    for (int i = 0; i < count; i++, rest &= rest - 1) {
        fputs(joiner(i, count, " and "), out);
        if (units.kind == UNIT_REGION) {
            fputs(names.labels->of[__builtin_ctz(rest)], out);
        } else {
            fprintf(out, "%d", __builtin_ctz(rest));
        }
    }
}

static void write_within(FILE *out, const struct step *step, struct board_names names,
                         bool is_supposed)
{
    int count = __builtin_popcount(step->units.members);
    fputs(step->wholly_within ? "" : "The open cells of ", out);
    write_units(out, step->units, names, step->wholly_within);
    if (step->wholly_within) {
        fputs(count == 1 ? " lies within " : " lie within ", out);
    } else {
        fputs(is_supposed ? " would lie within " : " lie within ", out);
    }
    write_units(out, step->within, names, false);
    const char *kind = kind_names[step->within.kind];
    if (count == 1) {
        fprintf(out, ", so no other cell of that %s %s hold a queen.", kind,
                is_supposed ? "could" : "can");
    } else {
        fprintf(out, ", so their %d queens fill those %ss, and no other cell there can hold one.",
                count, kind);
    }
}

void explanation_write_step(FILE *out, const struct step *step, struct board_names names,
                            bool is_supposed)
{
    if (step->within.members) {
        write_within(out, step, names, is_supposed);
    } else if (step->rule == STEP_LAST_CELL) {
        write_units(out, step->units, names, true);
        fputs(is_supposed ? " would have one open cell, so its queen would stand at "
                          : " has one open cell, so its queen stands at ",
              out);
        write_cell(out, step->cell, names.n);
        fputc('.', out);
    } else {
        fputs("A queen at ", out);
        write_any_cell(out, &step->removed, names.n);
        bool trial = step->rule == STEP_TRIAL;
        fputs(trial ? " would leave " : " would attack every open cell of ", out);
        write_units(out, step->units, names, false);
        if (trial) {
            fprintf(out, " with no open cell after %d forced step%s", step->chain_length,
                    step->chain_length == 1 ? "" : "s");
        }
        fprintf(out, ", so none %s stand there.", is_supposed ? "could" : "can");
    }
}

void explanation_write_mistakes(FILE *out, const struct explanation *explanation, int n)
{
    int count = explanation->mistake_count;
    for (int i = 0; i < count; i++) {
        struct player_choice mistake = explanation->mistakes[i];
        fprintf(out, "%s the %s at ", i == 0 ? "No solution fits this board. Take back" : ";",
                mistake.is_move ? "queen" : "mark");
        write_cell(out, mistake.cell, n);
    }
    fputs(count > 0 ? "." : "", out);
}

static cJSON *cell_json(int cell, int n)
{
    return json_cell((struct cell){(uint32_t)(cell / n), (uint32_t)(cell % n)});
}

static cJSON *cell_set_json(const struct cell_set *set, int n)
{
    uint16_t cells[RULES_MAX_CELLS];
    int count = cell_set_list(set, CELL_SET_WORDS, cells);
    cJSON *list = cJSON_CreateArray();
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        ok = json_append(list, cell_json(cells[i], n));
    }
    return json_if(ok, list);
}

static cJSON *unit_json(enum unit_kind kind, int index, struct board_names names)
{
    cJSON *unit = cJSON_CreateObject();
    bool ok = json_set(unit, "kind", cJSON_CreateString(kind_names[kind])) &&
              json_set(unit, "id",
                       kind == UNIT_REGION ? cJSON_CreateString(names.labels->of[index])
                                           : cJSON_CreateNumber(index));
    return json_if(ok, unit);
}

static cJSON *units_json(struct units units, struct board_names names)
{
    cJSON *list = cJSON_CreateArray();
    bool ok = true;
    for (uint32_t rest = units.members; ok && rest; rest &= rest - 1) {
        ok = json_append(list, unit_json(units.kind, __builtin_ctz(rest), names));
    }
    return json_if(ok, list);
}

static cJSON *close_as_json(struct text_buffer *buffer)
{
    char *text = text_buffer_close(buffer);
    cJSON *sentence = !text ? NULL : text[0] ? cJSON_CreateString(text) : cJSON_CreateNull();
    free(text);
    return sentence;
}

static cJSON *sentence_json(const struct step *step, struct board_names names, bool is_supposed)
{
    struct text_buffer buffer;
    if (!text_buffer_open(&buffer)) {
        return NULL;
    }
    explanation_write_step(buffer.out, step, names, is_supposed);
    return close_as_json(&buffer);
}

static cJSON *chain_json(const struct step *trial, struct board_names names)
{
    cJSON *list = cJSON_CreateArray();
    bool ok = true;
    for (int i = 0; ok && i < trial->chain_length; i++) {
        ok = json_append(list, explanation_step_json(&trial->chain[i], names, true));
    }
    return json_if(ok, list);
}

cJSON *explanation_step_json(const struct step *step, struct board_names names, bool is_supposed)
{
    cJSON *json = cJSON_CreateObject();
    bool places = step->rule == STEP_LAST_CELL;
    bool ok =
        json_set(json, "rule", cJSON_CreateString(rule_names[step->rule])) &&
        json_set(json, "text", sentence_json(step, names, is_supposed)) &&
        json_set(json, "units", units_json(step->units, names)) &&
        (!step->within.members || json_set(json, "within", units_json(step->within, names))) &&
        json_set(json, "place", places ? cell_json(step->cell, names.n) : cJSON_CreateNull()) &&
        json_set(json, "remove", cell_set_json(&step->removed, names.n)) &&
        (step->rule != STEP_TRIAL || json_set(json, "chain", chain_json(step, names)));
    return json_if(ok, json);
}

cJSON *explanation_mistakes_json(const struct explanation *explanation, int n)
{
    cJSON *list = cJSON_CreateArray();
    bool ok = true;
    for (int i = 0; ok && i < explanation->mistake_count; i++) {
        ok = json_append(list, cell_json(explanation->mistakes[i].cell, n));
    }
    return json_if(ok, list);
}

cJSON *explanation_rules_json(const struct explanation *explanation)
{
    if (!explanation->rated) {
        return cJSON_CreateNull();
    }
    cJSON *json = cJSON_CreateObject();
    bool ok = true;
    for (int rule = 0; ok && rule < STEP_RULES; rule++) {
        ok = json_set(json, rule_names[rule], cJSON_CreateNumber(explanation->uses[rule]));
    }
    return json_if(ok, json);
}

cJSON *explanation_advice_json(const struct explanation *explanation, int n)
{
    struct text_buffer buffer;
    if (!text_buffer_open(&buffer)) {
        return NULL;
    }
    explanation_write_mistakes(buffer.out, explanation, n);
    return close_as_json(&buffer);
}

cJSON *lettered_regions_json(const struct puzzle *puzzle)
{
    cJSON *rows = cJSON_CreateArray();
    bool ok = true;
    for (uint32_t row = 0; ok && row < puzzle->n; row++) {
        char letters[RULES_MAX_N + 1] = "";
        for (uint32_t col = 0; col < puzzle->n; col++) {
            letters[col] = region_letter(puzzle->regions[row * puzzle->n + col]);
        }
        ok = json_append(rows, cJSON_CreateString(letters));
    }
    return json_if(ok, rows);
}
