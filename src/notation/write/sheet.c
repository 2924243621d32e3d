#include "notation/write/sheet.h"

#include "notation/write/drawing.h"

#include <inttypes.h>

/* In millimetres. */
#define PAGE_WIDTH 210
#define PAGE_HEIGHT 297
#define MARGIN 15
#define HEADING 18
#define CAPTION 10
#define LARGEST_CELL 16

/* A browser cuts pages at whole pixels, so a size in millimetres would drift from page to page. */
#define PIXELS_ACROSS 794
#define PIXELS_DOWN 1123

struct sheet_layout {
    int across, down;
};

/* As many boards as leave a cell 7 mm wide, which a pencil needs. */
static struct sheet_layout layout_for(uint32_t n, uint64_t count)
{
    if (count == 1 || n > 16) {
        return (struct sheet_layout){1, 1};
    }
    return count == 2 || n > 10 ? (struct sheet_layout){1, 2} : (struct sheet_layout){2, 3};
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* XML has no place for U+FFFE and U+FFFF, however they are written. */
static void write_text(FILE *out, const char *text)
{
    for (; *text; text++) {
        if (*text == '<' || *text == '>' || *text == '&') {
            fprintf(out, "&#%d;", *text);
        } else if (text[0] == '\xEF' && text[1] == '\xBF' && (uint8_t)text[2] >= 0xBE) {
            fputc('?', out);
            text += 2;
        } else {
            fputc(*text, out);
        }
    }
}

static void begin_document(FILE *out, uint64_t pages)
{
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%" PRIu64 "\" "
            "viewBox=\"0 0 %d %" PRIu64
            "\" preserveAspectRatio=\"none\" font-family=\"sans-serif\">\n"
            "<title>Queens</title><style>@page{size:%dpx %dpx;margin:0}</style>\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
            PIXELS_ACROSS, pages * PIXELS_DOWN, PAGE_WIDTH, pages * PAGE_HEIGHT, PIXELS_ACROSS,
            PIXELS_DOWN);
    drawing_svg_definitions(out);
}

static void write_heading(FILE *out, const struct sheet *sheet, uint32_t n, uint64_t page,
                          uint64_t pages)
{
    fprintf(out,
            "<g transform=\"translate(%d %" PRIu64 ")\" font-size=\"3.8\">"
            "<text y=\"5\" font-size=\"6\">%s: %u×%u, %s</text><text y=\"12\">%s</text>"
            "<text x=\"%d\" y=\"5\" text-anchor=\"end\">Page %" PRIu64 " of %" PRIu64
            "</text><text y=\"17\" font-size=\"2.6\">Seed: ",
            MARGIN, page * PAGE_HEIGHT + MARGIN, sheet->shows_answers ? "Answers" : "Queens", n, n,
            sheet->difficulty, sheet->rules, PAGE_WIDTH - 2 * MARGIN, page + 1, pages);
    write_text(out, sheet->seed);
    fputs("</text></g>\n", out);
}

void sheet_add(FILE *out, const struct sheet *sheet, uint64_t index, const struct puzzle *puzzle,
               const uint8_t *solution)
{
    struct sheet_layout layout = layout_for(puzzle->n, sheet->count);
    uint64_t per_page = (uint64_t)layout.across * (uint64_t)layout.down;
    uint64_t pages = (sheet->count + per_page - 1) / per_page;
    uint64_t page = index / per_page;
    int place = (int)(index % per_page);
    if (index == 0) {
        begin_document(out, pages);
    }
    if (place == 0) {
        write_heading(out, sheet, puzzle->n, page, pages);
    }
    int width = (PAGE_WIDTH - 2 * MARGIN) / layout.across;
    int height = (PAGE_HEIGHT - 2 * MARGIN - HEADING) / layout.down;
    int side = smaller(smaller(width, height - CAPTION), LARGEST_CELL * (int)puzzle->n);
    int x = MARGIN + place % layout.across * width + (width - side) / 2;
    int y = MARGIN + HEADING + place / layout.across * height;
    fprintf(out,
            "<g transform=\"translate(%d %" PRIu64 ")\"><text y=\"%d\" font-size=\"4.5\">%" PRIu64
            "</text>\n<svg y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %u %u\">\n",
            x, page * PAGE_HEIGHT + (uint64_t)y, CAPTION - 2, index + 1, CAPTION, side, side,
            puzzle->n, puzzle->n);
    drawing_svg_for_print(out, puzzle, sheet->shows_answers ? solution : NULL);
    fputs("</svg></g>\n", out);
}
