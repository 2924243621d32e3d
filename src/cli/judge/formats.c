#include "cli/judge/formats.h"

#include "notation/read/text.h"
#include "notation/write/json.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct result {
    const struct entry *entry;
    char name[PATH_MAX]; /* safe to print */
    size_t correct;      /* how many runs */
    bool passed;
    double score;
};

static struct result result_of(const struct assignment *assignment, const struct entry *entries,
                               size_t index)
{
    struct result result = {.entry = &entries[index]};
    const char *name = assignment->names[index];
    text_excerpt(result.name, sizeof(result.name), name, strlen(name));
    for (size_t i = 0; i < assignment->size_count; i++) {
        result.correct += result.entry->runs[i].verdict == VERDICT_CORRECT;
    }
    result.passed = result.correct == assignment->size_count;
    result.score = (double)result.correct / (double)assignment->size_count;
    return result;
}

/* Details are given once for runs that fail alike, and a cause speaks for the wrong ones. */
static void print_table(const struct assignment *assignment, const struct entry *entry)
{
    unsigned explained = cause_code(&entry->cause) ? 1U << VERDICT_WRONG : 0;
    int width = 0;
    for (size_t i = 0; i < assignment->size_count; i++) {
        int length = (int)strlen(verdict_name(entry->runs[i].verdict));
        width = length > width ? length : width;
    }
    for (size_t i = 0; i < assignment->size_count; i++) {
        const struct judged_run *run = &entry->runs[i];
        struct slice rest = slice_of(run->text);
        struct slice line = slice_cut(&rest, '\n');
        printf("n=%-3u %-*s  %.*s\n", assignment->sizes[i], width, verdict_name(run->verdict),
               (int)line.length, line.at);
        bool explains = rest.length > 0 && !(explained >> run->verdict & 1);
        explained |= (unsigned)explains << run->verdict;
        while (explains && rest.length > 0) {
            line = slice_cut(&rest, '\n');
            printf("      | %.*s\n", (int)line.length, line.at);
        }
    }
    cause_print(stdout, &entry->cause);
}

void results_print_entry(const struct assignment *assignment, const struct entry *entries,
                         size_t index)
{
    if (assignment->format != JUDGE_TEXT) {
        return;
    }
    struct result result = result_of(assignment, entries, index);
    if (assignment->is_class) {
        printf("%s: ", result.name);
    } else {
        print_table(assignment, result.entry);
        putchar('\n');
    }
    printf("%s: %zu of %zu sizes correct\n", result.passed ? "passed" : "failed", result.correct,
           assignment->size_count);
    if (assignment->is_class && !result.passed) {
        print_table(assignment, result.entry);
        putchar('\n');
    }
}

static cJSON *json_number(double number)
{
    return cJSON_CreateNumber((double)(uint64_t)(number * 10000 + 0.5) / 10000);
}

static cJSON *json_run(const struct judged_run *run, uint32_t n)
{
    cJSON *json = cJSON_CreateObject();
    bool ok = json_set(json, "n", json_count(n)) &&
              json_set(json, "verdict", cJSON_CreateString(verdict_name(run->verdict))) &&
              json_set(json, "seconds", json_number(run->seconds)) &&
              json_set(json, "text", cJSON_CreateString(run->text));
    return json_if(ok, json);
}

static cJSON *json_result(const struct assignment *assignment, const struct result *result)
{
    cJSON *json = cJSON_CreateObject();
    bool ok = json_set(json, "name", cJSON_CreateString(result->name)) &&
              json_set(json, "passed", cJSON_CreateBool(result->passed)) &&
              json_set(json, "score", json_number(result->score)) &&
              json_set(json, "cause", cause_json(&result->entry->cause));
    cJSON *runs = cJSON_AddArrayToObject(json, "runs");
    for (size_t i = 0; ok && i < assignment->size_count; i++) {
        ok = json_append(runs, json_run(&result->entry->runs[i], assignment->sizes[i]));
    }
    return json_if(ok, json);
}

/* False when memory runs out. */
static bool print_json(const struct assignment *assignment, const struct entry *entries,
                       bool passed)
{
    cJSON *json = cJSON_CreateObject();
    bool ok = json_set(json, "passed", cJSON_CreateBool(passed));
    cJSON *submissions = cJSON_AddArrayToObject(json, "submissions");
    for (size_t i = 0; ok && i < assignment->count; i++) {
        struct result result = result_of(assignment, entries, i);
        ok = json_append(submissions, json_result(assignment, &result));
    }
    char *text = json_line(json_if(ok, json));
    ok = text != NULL;
    fputs(ok ? text : "", stdout);
    free(text);
    return ok;
}

/* An apostrophe keeps a spreadsheet from taking a name for a formula. */
static void print_csv_name(const char *name)
{
    const char *first = name + strspn(name, " ");
    printf("\"%s", *first && strchr("=+-@", *first) ? "'" : "");
    for (const char *at = name; *at; at++) {
        printf(*at == '"' ? "\"%c" : "%c", *at);
    }
    putchar('"');
}

static void print_csv(const struct assignment *assignment, const struct entry *entries)
{
    fputs("name,passed,score,cause", stdout);
    for (size_t i = 0; i < assignment->size_count; i++) {
        printf(",n=%u", assignment->sizes[i]);
    }
    putchar('\n');
    for (size_t index = 0; index < assignment->count; index++) {
        struct result result = result_of(assignment, entries, index);
        const char *code = cause_code(&result.entry->cause);
        print_csv_name(result.name);
        printf(",%s,%.4g,%s", result.passed ? "true" : "false", result.score, code ? code : "");
        for (size_t i = 0; i < assignment->size_count; i++) {
            printf(",%s", verdict_name(result.entry->runs[i].verdict));
        }
        putchar('\n');
    }
}

/* XML has no way to write U+FFFE and U+FFFF. */
static void print_xml(const char *before, const char *text, const char *after)
{
    fputs(before, stdout);
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        uint32_t character = 0;
        size_t length = text_get(at, end, &character);
        if (length == 0 || character == 0xfffe || character == 0xffff) {
            putchar('?');
        } else if (strchr("<>&\"\n", *at)) {
            printf("&#%d;", *at);
        } else {
            fwrite(at, 1, length, stdout);
        }
        at += length ? length : 1;
    }
    fputs(after, stdout);
}

static void print_test_suite(const struct assignment *assignment, const struct result *result)
{
    const struct cause *cause = &result->entry->cause;
    print_xml("  <testsuite name=\"", result->name, "\"");
    printf(" tests=\"%zu\" failures=\"%zu\">\n", assignment->size_count,
           assignment->size_count - result->correct);
    for (size_t i = 0; i < assignment->size_count; i++) {
        const struct judged_run *run = &result->entry->runs[i];
        print_xml("    <testcase classname=\"", result->name, "\"");
        printf(" name=\"n=%u\" time=\"%.3f\">", assignment->sizes[i], run->seconds);
        if (run->verdict != VERDICT_CORRECT) {
            bool has_cause = run->verdict == VERDICT_WRONG && cause_code(cause);
            printf("<failure type=\"%s\"", verdict_name(run->verdict));
            print_xml(" message=\"", run->text, "\">");
            print_xml("", has_cause ? cause_text(cause).text : run->text, "</failure>");
        }
        puts("</testcase>");
    }
    puts("  </testsuite>");
}

static void print_junit(const struct assignment *assignment, const struct entry *entries)
{
    puts("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>");
    for (size_t i = 0; i < assignment->count; i++) {
        struct result result = result_of(assignment, entries, i);
        print_test_suite(assignment, &result);
    }
    puts("</testsuites>");
}

enum exit_status results_print_end(const struct assignment *assignment, const struct entry *entries)
{
    size_t passed = 0;
    for (size_t i = 0; i < assignment->count; i++) {
        passed += result_of(assignment, entries, i).passed;
    }
    if (assignment->format == JUDGE_CSV) {
        print_csv(assignment, entries);
    } else if (assignment->format == JUDGE_JUNIT) {
        print_junit(assignment, entries);
    } else if (assignment->format == JUDGE_JSON) {
        if (!print_json(assignment, entries, passed == assignment->count)) {
            return complain(EXIT_NO, "memory ran out.");
        }
    } else if (assignment->is_class) {
        printf("%zu of %zu passed\n", passed, assignment->count);
    }
    return passed == assignment->count ? EXIT_YES : EXIT_NO;
}
