#include "notation/write/step_text.h"

static const char *const op_names[] = {"place",    "reject", "solution", "remove", "eliminate",
                                       "dead_end", "start",  "move",     "give_up"};
static const char *const check_names[] = {"column", "top_left_diagonal", "top_right_diagonal"};

static void print_numbers(FILE *out, const int *numbers, int n, const char *between)
{
    for (int i = 0; i < n; i++) {
        fprintf(out, "%s%d", i ? between : "", numbers[i]);
    }
}

static void print_cells(FILE *out, const uint32_t *cells, int n, bool as_json)
{
    const char *between = "";
    for (int row = 0; row < n; row++) {
        for (uint32_t left = cells[row]; left; left &= left - 1) {
            fprintf(out, as_json ? "%s[%d,%d]" : "%s %d:%d", between, row, __builtin_ctz(left));
            between = as_json ? "," : "";
        }
    }
}

void step_json(FILE *out, const struct classic_step *step, int n)
{
    fprintf(out, "{\"op\":\"%s\"", op_names[step->op]);
    switch (step->op) {
    case CLASSIC_PLACE:
    case CLASSIC_REMOVE:
        fprintf(out, ",\"row\":%d,\"col\":%d}", step->row, step->col);
        break;
    case CLASSIC_REJECT:
        fprintf(out, ",\"row\":%d,\"col\":%d,\"check\":\"%s\",\"by\":[%d,%d]}", step->row,
                step->col, check_names[step->attack.check], step->attack.row, step->attack.col);
        break;
    case CLASSIC_SOLUTION:
        for (int row = 0; row < n; row++) {
            fprintf(out, "%s\"%s\"", row ? "," : ",\"board\":[", step->solution->rows[row]);
        }
        fputs("]}", out);
        break;
    case CLASSIC_ELIMINATE:
        fputs(",\"cells\":[", out);
        print_cells(out, step->ruled_out, n, true);
        fputs("]}", out);
        break;
    case CLASSIC_DEAD_END:
        fprintf(out, ",\"row\":%d}", step->row);
        break;
    case CLASSIC_START:
        fputs(",\"columns\":[", out);
        print_numbers(out, step->columns, n, ",");
        fputs("]}", out);
        break;
    case CLASSIC_MOVE:
        fprintf(out, ",\"row\":%d,\"from\":%d,\"col\":%d,\"conflicts\":[", step->row, step->from,
                step->col);
        print_numbers(out, step->conflicts, n, ",");
        fputs("]}", out);
        break;
    case CLASSIC_GIVE_UP:
        fputc('}', out);
    }
}

void step_line(FILE *out, const struct classic_step *step, int n, int depth)
{
    fprintf(out, "%*s%s", 2 * depth, "", op_names[step->op]);
    switch (step->op) {
    case CLASSIC_PLACE:
    case CLASSIC_REMOVE:
        fprintf(out, " %d:%d", step->row, step->col);
        break;
    case CLASSIC_REJECT:
        fprintf(out, " %d:%d (%s, by %d:%d)", step->row, step->col, check_names[step->attack.check],
                step->attack.row, step->attack.col);
        break;
    case CLASSIC_SOLUTION:
        for (int row = 0; row < n; row++) {
            fprintf(out, "%c%s", row ? '/' : ' ', step->solution->rows[row]);
        }
        break;
    case CLASSIC_ELIMINATE:
        print_cells(out, step->ruled_out, n, false);
        break;
    case CLASSIC_DEAD_END:
        fprintf(out, " row %d", step->row);
        break;
    case CLASSIC_START:
        fputc(' ', out);
        print_numbers(out, step->columns, n, " ");
        break;
    case CLASSIC_MOVE:
        fprintf(out, " %d:%d to %d:%d (conflicts ", step->row, step->from, step->row, step->col);
        print_numbers(out, step->conflicts, n, " ");
        fputc(')', out);
        break;
    case CLASSIC_GIVE_UP:
        break;
    }
    fputc('\n', out);
}
