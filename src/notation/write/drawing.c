#include "notation/write/drawing.h"

#include <string.h>

void drawing_svg_definitions(FILE *out)
{
    fputs("<defs><pattern id=\"squares\" width=\"2\" height=\"2\" patternUnits=\"userSpaceOnUse\">"
          "<path d=\"M0 0h2v2H0z\" fill=\"#f2ead8\"/><path d=\"M1 0h1v1H0v1h1z\" fill=\"#b9c7b4\"/>"
          "</pattern><g id=\"queen\">"
          "<path d=\"M.28.68.18.32.37.52.5.24.63.52.82.32.72.68zM.27.72h.46v.1H.27z\"/>"
          "<circle cx=\".18\" cy=\".3\" r=\".055\"/><circle cx=\".5\" cy=\".21\" r=\".055\"/>"
          "<circle cx=\".82\" cy=\".3\" r=\".055\"/></g>"
          "<g id=\"attacked\"><circle cx=\".5\" cy=\".5\" r=\".45\" fill=\"#fde3df\" "
          "stroke=\"#b3261e\" "
          "stroke-width=\".05\"/><use href=\"#queen\" fill=\"#b3261e\"/></g>"
          "<path id=\"blocked\" d=\"M.3.3l.4.4m0-.4-.4.4\" stroke=\"#5d6470\" stroke-width=\".08\" "
          "stroke-linecap=\"round\"/></defs>\n",
          out);
}

static void use(FILE *out, const char *id, struct cell cell)
{
    fprintf(out, "<use href=\"#%s\" x=\"%u\" y=\"%u\"/>\n", id, cell.col, cell.row);
}

/* Every place off the board counts as one more region. */
static int region_at(const struct puzzle *board, int row, int col)
{
    int n = (int)board->n;
    if (row < 0 || row >= n || col < 0 || col >= n) {
        return -1;
    }
    return board->regions ? board->regions[row * n + col] : 0;
}

static bool has_border_above(const struct puzzle *board, int row, int col)
{
    return region_at(board, row - 1, col) != region_at(board, row, col);
}

static bool has_border_before(const struct puzzle *board, int row, int col)
{
    return region_at(board, row, col - 1) != region_at(board, row, col);
}

/* Pale, so that queens stand out. Hues a golden angle apart keep any number of regions distinct. */
static void fill_regions(FILE *out, const struct puzzle *board)
{
    int n = (int)board->n;
    for (int region = 0; region < n; region++) {
        fprintf(out, "<path fill=\"hsl(%d,70%%,%d%%)\" d=\"", (45 + 137 * region) % 360,
                86 - 7 * (region % 3));
        for (int cell = 0; cell < n * n; cell++) {
            if (board->regions[cell] == region) {
                fprintf(out, "M%d %dh1v1h-1z", cell % n, cell / n);
            }
        }
        fputs("\"/>\n", out);
    }
}

static void outline_regions(FILE *out, const struct puzzle *board)
{
    int n = (int)board->n;
    fputs("<g fill=\"none\" stroke=\"#1f2430\"><path stroke-width=\".02\" opacity=\".4\" d=\"",
          out);
    for (int line = 1; line < n; line++) {
        fprintf(out, "M0 %dh%dM%d 0v%d", line, n, line, n);
    }
    fputs("\"/>\n<path stroke-width=\".09\" stroke-linecap=\"square\" d=\"", out);
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            if (row > 0 && has_border_above(board, row, col)) {
                fprintf(out, "M%d %dh1", col, row);
            }
            if (col > 0 && has_border_before(board, row, col)) {
                fprintf(out, "M%d %dv1", col, row);
            }
        }
    }
    /* Half of the frame's stroke falls outside the picture. */
    fprintf(out, "\"/>\n<rect width=\"%d\" height=\"%d\" stroke-width=\".18\"/></g>\n", n, n);
}

/* Marks the cells of a region that can be reached from this one without crossing a border. */
static void visit_piece(const struct puzzle *board, int row, int col, int region, bool *visited)
{
    int cell = row * (int)board->n + col;
    if (region_at(board, row, col) == region && !visited[cell]) {
        visited[cell] = true;
        visit_piece(board, row - 1, col, region, visited);
        visit_piece(board, row + 1, col, region, visited);
        visit_piece(board, row, col - 1, region, visited);
        visit_piece(board, row, col + 1, region, visited);
    }
}

/* Borders cannot show which pieces make up one region, so those pieces share a letter. */
static void letter_pieces(FILE *out, const struct puzzle *board)
{
    int n = (int)board->n;
    bool visited[PUZZLE_MAX_VARIANT_N * PUZZLE_MAX_VARIANT_N] = {0};
    bool starts_piece[PUZZLE_MAX_VARIANT_N * PUZZLE_MAX_VARIANT_N] = {0};
    int pieces[PUZZLE_MAX_VARIANT_N] = {0};
    for (int cell = 0; cell < n * n; cell++) {
        if (!visited[cell]) {
            visit_piece(board, cell / n, cell % n, board->regions[cell], visited);
            starts_piece[cell] = true;
            pieces[board->regions[cell]]++;
        }
    }
    /* Browsers draw text badly at a font size under one unit. */
    fputs("<g font-family=\"sans-serif\" font-size=\"25\" transform=\"scale(.01)\">", out);
    for (int cell = 0; cell < n * n; cell++) {
        if (starts_piece[cell] && pieces[board->regions[cell]] > 1) {
            fprintf(out, "<text x=\"%d\" y=\"%d\">%c</text>", cell % n * 100 + 11,
                    cell / n * 100 + 31, region_letter(board->regions[cell]));
        }
    }
    fputs("</g>\n", out);
}

static void write_title(FILE *out, const struct puzzle *board, const struct conflicts *conflicts)
{
    int pairs = 0;
    while (pairs < conflicts->count && conflicts->at[pairs].line != LINE_BLOCKED) {
        pairs++;
    }
    fprintf(out, "<title>A %u by %u board%s. Queens: %zu. Attacking pairs: %s%d.</title>\n",
            board->n, board->n, board->regions ? " with regions" : "", board->queens.count,
            conflicts->truncated && pairs == conflicts->count ? "over " : "", pairs);
}

void drawing_svg(FILE *out, const struct puzzle *board, const struct conflicts *conflicts)
{
    uint32_t n = board->n;
    uint32_t pixels = n <= 16 ? 48 * n : 800;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" viewBox=\"0 0 %u %u\" "
            "width=\"%u\" height=\"%u\" fill=\"#1f2430\">\n",
            n, n, pixels, pixels);
    write_title(out, board, conflicts);
    drawing_svg_definitions(out);
    if (board->regions) {
        fill_regions(out, board);
        outline_regions(out, board);
        letter_pieces(out, board);
    } else {
        fprintf(out, "<rect width=\"%u\" height=\"%u\" fill=\"url(#squares)\"/>\n", n, n);
    }
    for (size_t i = 0; i < board->blocked.count; i++) {
        use(out, "blocked", board->blocked.at[i]);
    }
    for (const struct conflict *pair = conflicts->at; pair < conflicts->at + conflicts->count;
         pair++) {
        fprintf(out, "<path d=\"M%u.5 %u.5L%u.5 %u.5\" stroke=\"#b3261e\" stroke-width=\".06\"/>\n",
                pair->a.col, pair->a.row, pair->b.col, pair->b.row);
    }
    for (size_t i = 0; i < board->queens.count; i++) {
        struct cell queen = board->queens.at[i];
        bool wrong = conflicts_involve(board, queen);
        use(out, wrong ? "attacked" : "queen", queen);
    }
    fputs("</svg>\n", out);
}

void drawing_svg_for_print(FILE *out, const struct puzzle *board, const uint8_t *solution)
{
    uint32_t n = board->n;
    for (uint32_t cell = 0; !board->regions && cell < n * n; cell++) {
        if ((cell / n + cell % n) % 2) {
            fprintf(out, "<path d=\"M%u %uh1v1h-1z\" fill=\"#e4e4e4\"/>", cell % n, cell / n);
        }
    }
    outline_regions(out, board);
    for (size_t i = 0; i < board->blocked.count; i++) {
        use(out, "blocked", board->blocked.at[i]);
    }
    for (uint32_t i = 0; i < (solution ? n : board->queens.count); i++) {
        use(out, "queen", solution ? (struct cell){i, solution[i]} : board->queens.at[i]);
    }
}

/* A label must not pass for a queen or a blocked cell. */
static bool fits_in_cell(const char *label, const struct puzzle *board)
{
    return (strcmp(label, "Q") != 0 || board->queens.count == 0) &&
           (strcmp(label, "x") != 0 || board->blocked.count == 0);
}

/* Long labels and wide characters would bend the grid. */
static bool needs_legend(const struct region_labels *labels, int n)
{
    bool needs = false;
    for (int region = 0; region < n; region++) {
        needs |= strlen(labels->of[region]) > 2 || (uint8_t)labels->of[region][0] >= 0x80;
    }
    return needs;
}

/* Three characters wide. */
static void write_cell(FILE *out, const struct puzzle *board, struct cell cell, const char *label)
{
    if (cells_contain(&board->queens, cell)) {
        fputs(conflicts_involve(board, cell) ? "[Q]" : " Q ", out);
    } else if (cells_contain(&board->blocked, cell)) {
        fputs(" x ", out);
    } else {
        fprintf(out, "%2s ", fits_in_cell(label, board) ? label : ".");
    }
}

/* The line above a row, which may be the row after the last. */
static void write_borders(FILE *out, const struct puzzle *board, int row)
{
    /* By the borders that meet: 1 from above, 2 from below, 4 from the left, 8 from the right. */
    static const char *const corners[] = {" ", "│", "│", "│", "─", "┘", "┐", "┤",
                                          "─", "└", "┌", "├", "─", "┴", "┬", "┼"};
    fputs("\n   ", out);
    for (int col = 0; col <= (int)board->n; col++) {
        bool right = has_border_above(board, row, col);
        fputs(corners[has_border_before(board, row - 1, col) +
                      2 * has_border_before(board, row, col) +
                      4 * has_border_above(board, row, col - 1) + 8 * right],
              out);
        fputs(col == (int)board->n ? "" : right ? "───" : "   ", out);
    }
}

static void write_row(FILE *out, const struct puzzle *board, int row,
                      const struct region_labels *labels)
{
    for (int col = 0; col < (int)board->n; col++) {
        const char *label = ".";
        if (board->regions) {
            fputs(has_border_before(board, row, col) ? "│" : " ", out);
            label = labels ? labels->of[region_at(board, row, col)] : label;
        }
        write_cell(out, board, (struct cell){(uint32_t)row, (uint32_t)col}, label);
    }
    fputs(board->regions ? "│" : "", out);
}

static void write_grid(FILE *out, const struct puzzle *board, const struct region_labels *labels,
                       int base)
{
    int n = (int)board->n;
    bool has_legend = labels && board->regions && needs_legend(labels, n);
    struct region_labels letters = region_letters();
    fputs("   ", out);
    for (int col = 0; col < n; col++) {
        fprintf(out, "%*d ", board->regions ? 3 : 2, col + base);
    }
    for (int row = 0; row <= n; row++) {
        if (board->regions) {
            write_borders(out, board, row);
        }
        if (row < n) {
            fprintf(out, "\n%2d ", row + base);
            write_row(out, board, row, has_legend ? &letters : labels);
        }
    }
    for (int region = 0; has_legend && region < n; region++) {
        fprintf(out, "%s%s: %s", region % 4 ? ", " : "\n   ", letters.of[region],
                labels->of[region]);
    }
    fputc('\n', out);
}

void drawing_text(FILE *out, const struct puzzle *board, const struct region_labels *labels)
{
    write_grid(out, board, labels, 0);
}

void drawing_text_from(FILE *out, const struct puzzle *board, int base)
{
    write_grid(out, board, NULL, base);
}

void drawing_grid(FILE *out, const uint32_t *columns, uint32_t n)
{
    for (uint32_t row = 0; row < n; row++) {
        for (uint32_t col = 0; col < n; col++) {
            fputc(col == columns[row] ? 'Q' : '.', out);
        }
        fputc('\n', out);
    }
}
