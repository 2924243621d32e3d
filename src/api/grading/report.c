#include "api/grading/report.h"

#include "api/engine/computation.h"
#include "notation/write/drawing.h"

#include <inttypes.h>
#include <string.h>

#define FAULTS_DRAWN 3
#define FAULTS_NAMED 10
#define WIDEST_DRAWING 40

static size_t listed(const struct positions *positions)
{
    return positions->count < SUBMISSION_MAX_LISTED ? positions->count : SUBMISSION_MAX_LISTED;
}

static cJSON *json_queens(const struct cells *queens, uint32_t n)
{
    return n <= FAULT_MAX_SHOWN_N ? json_cells(queens->at, queens->count) : cJSON_CreateNull();
}

static cJSON *json_fault(const struct board_fault *fault, uint32_t n)
{
    struct conflicts conflicts = {.count = fault->conflict_count};
    memcpy(conflicts.at, fault->conflicts, sizeof(fault->conflicts));
    cJSON *json = cJSON_CreateObject();
    bool ok =
        json_set(json, "board", json_count(fault->board)) &&
        json_set(json, "line", json_count(fault->line)) &&
        json_set(json, "last_line", json_count(fault->last_line)) &&
        json_set(json, "kind", cJSON_CreateString(fault_kind_name(fault->kind))) &&
        json_set(json, "text", cJSON_CreateString(fault->text)) &&
        json_set(json, "cells", json_queens(&fault->queens, n)) &&
        json_set(json, "conflicts", json_conflicts(&conflicts)) &&
        json_set(json, "same_as",
                 fault->kind == FAULT_REPEAT ? json_count(fault->same_as) : cJSON_CreateNull());
    return json_if(ok, json);
}

static cJSON *json_faults(const struct submission *submission, uint32_t n)
{
    cJSON *json = cJSON_CreateArray();
    bool ok = true;
    for (size_t i = 0; ok && i < submission->fault_count; i++) {
        ok = json_append(json, json_fault(submission->faults[i], n));
    }
    return json_if(ok, json);
}

static cJSON *json_missing_boards(const struct grade *grade, uint32_t n)
{
    cJSON *json = cJSON_CreateArray();
    bool ok = true;
    for (size_t i = 0; ok && i < grade->missing_shown; i++) {
        ok = json_append(json, json_grid(grade->missing_boards[i], n));
    }
    return json_if(ok, json);
}

static cJSON *json_objection(const struct objection *objection)
{
    cJSON *json = cJSON_CreateObject();
    bool ok = json_set(json, "line", json_count(objection->line)) &&
              json_set(json, "kind", cJSON_CreateString(objection_kind_name(objection->kind))) &&
              json_set(json, "text", cJSON_CreateString(objection->text));
    return json_if(ok, json);
}

cJSON *json_objections(const struct objections *objections)
{
    cJSON *json = cJSON_CreateArray();
    bool ok = true;
    for (size_t i = 0; ok && i < objections->count && i < OBJECTIONS_MAX_LISTED; i++) {
        ok = json_append(json, json_objection(&objections->at[i]));
    }
    return json_if(ok, json);
}

cJSON *report_json(const struct grade *grade)
{
    const struct request *request = grade->request;
    const struct submission *submission = request->submission;
    const struct positions *wrong = &submission->wrong;
    const struct positions *repeated = &submission->repeated;
    uint32_t n = request->puzzle.n;
    bool expects_number = request->expect != EXPECT_ONE && request->expect != EXPECT_LAST;
    cJSON *json = cJSON_CreateObject();
    bool ok =
        json_set(json, "n", json_count(n)) &&
        json_set(json, "boards", json_count(submission->boards)) &&
        json_set(json, "correct", cJSON_CreateBool(grade->correct)) &&
        json_set(json, "wrong", json_counts(wrong->at, listed(wrong))) &&
        json_set(json, "repeated", json_counts(repeated->at, listed(repeated))) &&
        json_set(json, "missing", json_count(grade->missing)) &&
        json_set(json, "first_missing",
                 grade->missing_shown ? json_grid(grade->missing_boards[0], n)
                                      : cJSON_CreateNull()) &&
        json_set(json, "read_as",
                 *request->read_as ? cJSON_CreateString(request->read_as) : cJSON_CreateNull()) &&
        json_set(json, "expected",
                 expects_number ? json_count(grade->expected) : cJSON_CreateNull()) &&
        json_set(json, "wrong_count", json_count(wrong->count)) &&
        json_set(json, "repeated_count", json_count(repeated->count)) &&
        json_set(json, "skipped_lines", json_count(submission->skipped_lines)) &&
        json_set(json, "cells",
                 submission->boards ? json_queens(&submission->first, n) : cJSON_CreateNull()) &&
        json_set(json, "faults", json_faults(submission, n)) &&
        json_set(json, "missing_boards", json_missing_boards(grade, n)) &&
        json_set(json, "base", json_count(submission->base)) &&
        json_set(json, "objections", json_objections(&grade->objections)) &&
        json_set(json, "cause", cause_json(&grade->cause));
    return json_if(ok, json);
}

void print_objections(FILE *out, const struct objections *objections)
{
    for (size_t i = 0; i < objections->count && i < FAULTS_NAMED; i++) {
        fprintf(out, "%s: %s\n", objection_kind_name(objections->at[i].kind),
                objections->at[i].text);
    }
    if (objections->count > FAULTS_NAMED) {
        fprintf(out, "and %zu more\n", objections->count - FAULTS_NAMED);
    }
}

static void print_positions(FILE *out, const char *fault, const struct positions *positions)
{
    if (positions->count == 0) {
        return;
    }
    fprintf(out, "%zu %s, counting from 0:", positions->count, fault);
    for (size_t i = 0; i < listed(positions); i++) {
        fprintf(out, " %" PRIu64, positions->at[i]);
    }
    fputs(positions->count > listed(positions) ? " and more\n" : "\n", out);
}

/* A repeat is not drawn, since it has no attack to show. */
static void print_faults(FILE *out, const struct submission *submission, uint32_t n,
                         size_t drawings)
{
    size_t drawn = 0;
    bool after_drawing = true;
    for (size_t i = 0; i < submission->fault_count && i < FAULTS_NAMED; i++) {
        const struct board_fault *fault = submission->faults[i];
        bool draws = fault->kind != FAULT_REPEAT && fault->queens.count > 0 &&
                     n <= WIDEST_DRAWING && drawn++ < drawings;
        fprintf(out, "%sboard %zu, line %u: %s\n", draws || after_drawing ? "\n" : "", fault->board,
                fault->line, fault->text);
        if (draws) {
            drawing_text_from(out, &(struct puzzle){.n = n, .queens = fault->queens},
                              (int)submission->base);
        }
        after_drawing = draws;
    }
    if (submission->fault_count > FAULTS_NAMED) {
        uint64_t next = submission->offset + FAULTS_NAMED;
        fprintf(out, "and %" PRIu64 " more, from --offset %" PRIu64 "\n",
                submission->wrong.count + submission->repeated.count - next, next);
    }
}

static void print_extent(FILE *out, const struct grade *grade)
{
    size_t boards = grade->request->submission->boards;
    if (grade->request->expect == EXPECT_COUNT && boards == 0) {
        fprintf(out, "%" PRIu64 " solution%s%s", grade->expected, plural(grade->expected),
                grade->correct ? "" : " expected");
    } else {
        fprintf(out, "%zu board%s", boards, plural(boards));
    }
}

void report_counts(FILE *out, const struct grade *grade)
{
    const struct submission *submission = grade->request->submission;
    const struct {
        uint64_t count;
        const char *name;
    } counts[] = {
        {submission->wrong.count, "wrong"},
        {submission->repeated.count, "repeated"},
        {grade->missing, "missing"},
        {grade->objections.count, grade->objections.count == 1 ? "objection" : "objections"},
    };
    print_extent(out, grade);
    for (size_t i = 0; i < sizeof(counts) / sizeof(counts[0]); i++) {
        if (counts[i].count > 0) {
            fprintf(out, ", %" PRIu64 " %s", counts[i].count, counts[i].name);
        }
    }
}

void report_text(FILE *out, const struct grade *grade)
{
    const struct request *request = grade->request;
    const struct submission *submission = request->submission;
    uint32_t n = request->puzzle.n;
    fprintf(out, "%s: n=%u, ", grade->correct ? "correct" : "not correct", n);
    print_extent(out, grade);
    fputc('\n', out);
    if (!grade->correct) {
        print_objections(out, &grade->objections);
        print_positions(out, "wrong", &submission->wrong);
        print_positions(out, "repeated", &submission->repeated);
    }
    if (grade->missing > 0) {
        fprintf(out, "%" PRIu64 " missing%s\n", grade->missing,
                grade->missing_shown ? ", starting with:" : "");
        drawing_grid(out, grade->missing_boards[0], grade->missing_shown ? n : 0);
    }
    bool has_notation = *request->read_as != '\0';
    if (submission->skipped_lines > 0 || (has_notation && !grade->correct)) {
        fprintf(out, "%s%s%s%zu line%s skipped as titles or prose\n",
                has_notation ? "read as " : "", request->read_as, has_notation ? "; " : "",
                submission->skipped_lines, plural(submission->skipped_lines));
    }
    if (!grade->correct) {
        cause_print(out, &grade->cause);
        print_faults(out, submission, n, cause_code(&grade->cause) ? 0 : FAULTS_DRAWN);
    }
}

void report_line(FILE *out, const struct grade *grade)
{
    fprintf(out, "%s: n=%u, ", grade->correct ? "correct" : "not correct",
            grade->request->puzzle.n);
    report_counts(out, grade);
    size_t skipped = grade->request->submission->skipped_lines;
    if (skipped > 0) {
        fprintf(out, ", %zu line%s skipped", skipped, plural(skipped));
    }
    const char *code = cause_code(&grade->cause);
    fprintf(out, "%s%s\n", code ? "; cause: " : "", code ? code : "");
}
