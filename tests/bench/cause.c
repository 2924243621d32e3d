/* The CPU time to grade each known mistake's list, with and without the search for its cause. */
#include "api/grading/grade.h"
#include "api/request/input.h"
#include "judge/textbook.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static double cpu_seconds(const char *text, const char *query, bool seeks_cause)
{
    clock_t start = clock();
    struct problem problem = {0};
    const struct request *request = input_read(&operation_grade, slice_of(query), slice_of(text),
                                               &limits_of_commands, &problem);
    if (!request) {
        fprintf(stderr, "%s\n", problem.detail);
        exit(1);
    }
    request->submission->may_have_cause &= seeks_cause;
    struct grade grade = {0};
    struct search *search = grade_search(&grade, request, isa_best(), false);
    while (search && search_step(search) == JOB_MORE) {
    }
    search_destroy(search);
    grade_finish(&grade);
    request_release(request);
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

/* Columns are the quickest notation to read, so the cause weighs most beside them. */
static char *columns_of(int n, const struct slip *slip)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    textbook_solve(out, n, slip, false);
    fclose(out);
    char *columns = NULL;
    out = open_memstream(&columns, &length);
    for (const char *row = text, *end; (end = strchr(row, '\n')); row = end + 1) {
        const char *queen = memchr(row, '1', (size_t)(end - row));
        fprintf(out, end == row ? "\n" : "%d ", queen ? (int)(queen - row) / 2 : -1);
    }
    fclose(out);
    free(text);
    return columns;
}

int main(void)
{
    printf("%3s  %-16s %10s %10s %6s\n", "n", "dearest list", "without ms", "with ms", "ratio");
    for (int n = 4; n <= TEXTBOOK_MAX_N; n += 2) {
        const char *dearest = NULL;
        double worst[2] = {1, 0};
        for (const struct slip *slip = slips; slip->name; slip++) {
            bool is_huge = slip->neighbours_only || (slip->code && strstr(slip->code, "_check"));
            if (n > 8 && is_huge) {
                continue;
            }
            char query[16];
            snprintf(query, sizeof(query), "n=%d", n);
            char *text = columns_of(n, slip);
            double best[2] = {1e9, 1e9};
            for (int round = 0; round < (n < 10 ? 30 : 6); round++) {
                double seconds = cpu_seconds(text, query, round % 2);
                best[round % 2] = seconds < best[round % 2] ? seconds : best[round % 2];
            }
            if (best[1] / best[0] > worst[1] / worst[0]) {
                memcpy(worst, best, sizeof(best));
                dearest = slip->name;
            }
            free(text);
        }
        printf("%3d  %-16s %10.3f %10.3f %6.2f\n", n, dearest ? dearest : "", 1e3 * worst[0],
               1e3 * worst[1], worst[1] / worst[0]);
    }
    return 0;
}
