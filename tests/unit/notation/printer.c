#include "printer.h"

const struct print_style print_styles[] = {
    {"", "", "Q", ".", "", "", "\n", "", 0},
    {"", "", "Q", ".", " ", " ", "\n", "", 0},
    {"", "", "Q", "_", " ", "", "\n", "\n!___", 0},
    {"", "", "Q", "X", " ", "", "\n", "", 0},
    {"", "", "Q", "-", " ", "", "\n", "\n!---", 0},
    {"", "", "Q", "-", "", "", "\n", "\n!---", 0},
    {"", "", "Q", "*", " ", "", "\n", "\n!***", 0},
    {"", "", "q", "o", "", "", "\n", "", 0},
    {"", "", "Q", "0", "", "", "\n", "", 0},
    {"", "", "Q", "0", " ", "", "\n", "", 0},
    {"", "", "Q", "0", "", "", "/", "", 0},
    {"", "", "Q", "+", " ", "", "\n", "", 0},
    {"", "", "X", "O", " ", "", "\n", "", 0},
    {"", "", "x", ".", "", "", "\n", "", 0},
    {"", "", "*", "-", " ", "", "\n", "", 0},
    {"", "", "#", ".", "", "", "\n", "", 0},
    {"", "", "1", ".", "", "", "\n", "", 0},
    {"", "", "1", "-", " ", "", "\n", "", 0},
    {"", "", "1", "0", "", "", "\n", "", 0},
    {"", "", "1", "0", "", "", "/", "", 0},
    {"", " ", "1", "0", "  ", " ", "\n", "", 0},
    {"", "", "Q", ".", "", "", "/", "", 0},
    {"", "", "Q", ".", " ", "", " / ", "", 0},
    {"", "", "Q", ".", "", "", ",", "", 0},
    {"", "", "Q", ".", "", "", " ", "", 0},
    {"", "", "Q", ".", "", "", "\\n", "", 0},
    {"", "", "Q", ".", " ", "", "\n\n", "", 0},
    {"", "\t", "Q", ".", "\t", "\t", "\n", "", 0},
    /* Line breaks lost to curl -d */
    {"", "", "Q", ".", "", "", "", "", 0},
    {"", "", "Q", ".", " ", "", "", "", 0},
    {"", "", "Q", ".", ",", "", "", "", 0},
    {"", "", "1", "0", " ", "", "", "", 0},
    {"", "", "1", "0", " ", " ", "", "", 0},
    {"", "", "1", "0", ",", "", "", "", 0},
    {"", "", "1", "0", "", "", "", "", 0},
    {"", "|", "Q", ".", "|", "|", "", "", 0},
    {"Solution %:", "", "Q", ".", "", "", "", "", 0},
    /* Languages */
    {"[", "\"", "Q", ".", "", "\"", ",", "]", 0},
    {"[\n", "  \"", "Q", ".", "", "\"", ",\n", "\n]", 0},
    {"[", "'", "Q", ".", "", "'", ",\n ", "]", 0},
    {"[", "", "Q", ".", "", "", ", ", "]", 0},
    {"[", "", "Q", ".", "", "", " ", "]", 0},
    {"{", "\"", "Q", ".", "", "\"", ", ", "}", 0},
    {"[", "[", "'Q'", "'.'", ", ", "]", ", ", "]", 0},
    {"[", "[", "'Q'", "' '", ", ", "]", ",\n ", "]", 0},
    {"[", "[", "\"\\u265b\"", "\"\\u00b7\"", ", ", "]", ", ", "]", 0},
    {"[", "[", "'Q'", "' '", " ", "]", "\n ", "]", 0},
    {"[", "[", "'Q'", "None", ", ", "]", ", ", "]", 0},
    {"", "[", "1", "0", ", ", "]", "\n", "", 0},
    {"[", "[", "1", "0", ",", "]", ",", "]", 0},
    {"[", "[", "True", "False", ", ", "]", ", ", "]", 0},
    {"[", "[", "1.", "0.", " ", "]", "\n ", "]", 0},
    {"array([", "[", "1", "0", ", ", "]", ",\n       ", "], dtype=int8)", 0},
    {"", "", "1.000000e+00", "0.000000e+00", " ", "", "\n", "", 0},
    {"", "{ ", "1", "0", ", ", "},", "\n", "", 0},
    {"int board[N][N] = {\n", "    {", "1", "0", ", ", "}", ",\n", "\n};", 0},
    {"[\n", "    [\n        ", "true", "false", ",\n        ", ",\n    ],", "\n", "\n]", 0},
    {"[\n", "  [ ", "\x1b[33m1\x1b[39m", "\x1b[33m0\x1b[39m", ", ", " ]", ",\n", "\n]", 0},
    {"B = [", "", "1", "0", " ", "", "; ", "]", 0},
    {"ans =\n\n", "     ", "1", "0", "     ", "", "\n", "", 0},
    {"[| ", "", "1", "0", ", ", "", "\n | ", " |]\n----------", 0},
    /* Tables and spreadsheets */
    {"?0", "^  ", "1", "0", "  ", "", "\n", "", 0},
    {"?0", "^,", "1", "0", ",", "", "\n", "", 0},
    {"?0", "^,", "Q", "", ",", "", "\n", "", 0},
    {"", "", "Q", "", ",", "", "\r\n", "", 0},
    {"", "", "Q", "", ";", "", "\n", "", 0},
    {"", "", "Q", "", "\t", "", "\n", "", 0},
    {"", "", "1", "", ",", "", "\n", "", 0},
    {"", "", "x", "", ",", "", "\n", "", 0},
    {"", "", "\"Q\"", "\"\"", ",", "", "\n", "", 0},
    {"sep=;\nMy board;;;\n", "", "\"1\"", "\"0\"", ";", ";", "\n", "", 0},
    {"?a|!:-|\n", "| $ | ", "Q", " ", " | ", " |", "\n", "", 0},
    /* Drawings */
    {"+!--+\n", "| ", "Q", " ", " | ", " |", "\n+!--+\n", "\n+!--+", 0},
    {"!---\n", "| ", "Q", " ", " | ", " |", "\n!---\n", "\n!---", 0},
    {"+!---+\n", "| ", "Q", ".", " ", " |", "\n", "\n+!---+", 0},
    {"┌!─┐\n", "│", " ♛ ", "   ", "│", "│", "\n├!─┤\n", "\n└!─┘", 0},
    {"!_ _\n", "|", "Q", "_", "|", "|", "\n", "", 0},
    {"", "|", "_Q_", "___", "|", "|", "\n", "", 0},
    {"", " ", "Q", " ", " | ", " ", "\n!-+-\n", "", 0},
    {"", "", "(Q)", "(.)", "", "", "\n", "", 0},
    {"", "", "[Q]", "[ ]", "", "", "\n", "", 0},
    {"", "", "[1]", "[0]", " ", "", "\n", "", 0},
    {"?a", "$ ", "♕", "·", " ", " $", "\n", "", 0},
    {"?0", "^ ", "Q", ".", " ", "", "\n", "", 0},
    {"", "$ ", "Q", ".", "", "", "\n", "", 0},
    {"", "^: ", "Q", ".", " ", "", "\n", "", 0},
    {"", "Row ^: ", "1", "0", " ", "", "\n", "", 0},
    {"", "", "👑", "⬜\xef\xb8\x8f", "", "", "\n", "", 0},
    {"", "", "\x1b[1;31mQ\x1b[0m", ".", "", "", "\n", "", 0},
    {"", "# ", "Q", ".", " ", "", "\n", "", 0},
    {"", "app_1  | ", "Q", ".", "", "", "\n", "", 0},
    {"", "I/System.out: ", "1", "0", " ", "", "\n", "", 0},
    {"", "Row ^: ", "Q", ".", " ", "", "\n-----\n", "", 0},
    {"", "", "Q", "=", " ", " ", "\n", "", 0},
    {"", "* ", "Q", ".", " ", " *", "\n", "", 0},
    {"", "", "■", "□", " ", "", "\n", "", 0},
    /* Titles and footers */
    {"Solution %:\n", "", "Q", ".", " ", "", "\n", "", 0},
    {"Solution %:\n", "", "1", "0", " ", "", "\n", "", 0},
    {"Solution %:\n", "", "1", "0", "", "", "\n", "", 0},
    {"--- Solution #% (8x8) ---\n", "", "Q", "-", " ", "", "\n", "", 0},
    {"=== Lösung %/92 ===\n", "", "Q", ".", "", "", "\n", "", 0},
    {"----- % -----\n", "", "Q", "-", "", "", "\n", "", 0},
    {"### %\n", "", "1", "0", " ", "", "\n", "", 0},
    {"% way:\n", "", "1", "0", " ", "", "\n", "", 0},
    {"solution:%\n", "", "Q", "X", "\t", "\t", "\n", "", 0},
    {"No %\n-----\n", "", "Q", ".", "", "", "\n", "", 0},
    {"%\n", "", "Q", ".", "", "", "\n", "", 0},
    {"```text\n", "", "Q", ".", "", "", "\n", "\n```", 0},
    /* Columns */
    {"", "", NULL, NULL, "", "", ",", "", 0},
    {"", "", NULL, NULL, "", "", " ", " ", 1},
    {"", "", NULL, NULL, "", "", "\t", "", 0},
    {"", "\"", NULL, NULL, "", "\"", ";", "", 0},
    {"[", "", NULL, NULL, "", "", ", ", "]", 0},
    {"(", "", NULL, NULL, "", "", ", ", ")", 0},
    {"[", "", NULL, NULL, "", ".", " ", "]", 0},
    {"[\n", "    ", NULL, NULL, "", ",", "\n", "\n]", 0},
    {"[|", "", NULL, NULL, "", "", "; ", "|]", 0},
    {"| ", "", NULL, NULL, "", "", " | ", " |", 0},
    {"q = [", "", NULL, NULL, "", "", ", ", "];\n----------", 1},
    {"Qs = [", "", NULL, NULL, "", "", ",", "] ;", 1},
    {"Solution %: ", "", NULL, NULL, "", "", " ", "", 0},
    {"Solution %: [", "", NULL, NULL, "", "", ", ", "] (valid)", 0},
    {"%. ", "", NULL, NULL, "", "", " ", "", 1},
    {"%) ", "", NULL, NULL, "", "", ", ", "", 0},
    {"{'columns': [", "", NULL, NULL, "", "", ",", "]}", 0},
    {"Solution n°% : ", "", NULL, NULL, "", "", " ", "", 1},
    {"", "", NULL, NULL, "", "", "->", "", 1},
    /* Cells */
    {"Way %: ", "^:", NULL, NULL, "", "", ",", "", 0},
    {"[", "[^,", NULL, NULL, "", "]", ",", "]", 0},
    {"[", "(^, ", NULL, NULL, "", ")", ", ", "]", 0},
    {"", "(^,", NULL, NULL, "", ")", " ", "", 0},
    {"", "^:", NULL, NULL, "", "", ",", "", 0},
    {"{", "^: ", NULL, NULL, "", "", ", ", "}", 0},
    {"row,col\n", "^,", NULL, NULL, "", "", "\n", "", 0},
    {"x,y\n", "", NULL, NULL, "", ",^", "\n", "", 0},
    {"[", "{\"col\":", NULL, NULL, "", ",\"row\":^}", ",", "]", 0},
    {"[", "Point(x=", NULL, NULL, "", ", y=^)", ", ", "]", 0},
    {"", "Row ^: column ", NULL, NULL, "", "", "\n", "", 0},
    {"", "Row ^ -> ", NULL, NULL, "", "", "\n", "", 0},
    {"", "Queen ^ is in column ", NULL, NULL, "", ".", "\n", "", 0},
    {"", "Queen $: (^, ", NULL, NULL, "", ")", "\n", "", 0},
};

const int print_style_count = sizeof(print_styles) / sizeof(print_styles[0]);

static void print_labels(const struct printer *printer, char first)
{
    const char *between = printer->style->between_cells;
    for (uint32_t col = 0; col < printer->n; col++) {
        fputs(between, printer->file);
        fprintf(printer->file, first == 'a' ? "%c" : "%d", first == 'a' ? 'a' + col % 26 : col);
    }
    fputc('\n', printer->file);
}

static void print(const struct printer *printer, const char *text)
{
    for (; *text; text++) {
        if (*text == '^' || *text == '$') {
            fprintf(printer->file, "%u", *text == '^' ? printer->row : printer->n - printer->row);
        } else if (*text == '%') {
            fprintf(printer->file, "%u", printer->board + 1);
        } else if (*text == '?') {
            print_labels(printer, *++text);
        } else if (*text == '!') {
            for (uint32_t i = 0; i < printer->n; i++) {
                fwrite(text + 1, 1, 3, printer->file);
            }
            text += 3;
        } else {
            fputc(*text, printer->file);
        }
    }
}

static void print_row(const struct printer *printer, int queen, enum spoil spoil)
{
    const struct print_style *style = printer->style;
    print(printer, style->row_start);
    for (int col = 0; style->queen && col < (int)printer->n; col++) {
        fputs(col > 0 ? style->between_cells : "", printer->file);
        fputs(col == queen ? style->queen : style->empty, printer->file);
        if (col == queen && (spoil == SPOIL_EXTRA_QUEEN || spoil == SPOIL_EXTRA_EMPTY)) {
            fputs(style->between_cells, printer->file);
            fputs(spoil == SPOIL_EXTRA_QUEEN ? style->queen : style->empty, printer->file);
        }
    }
    if (!style->queen) {
        fprintf(printer->file, "%d", queen + style->base);
    }
    print(printer, style->row_end);
}

void print_board(struct printer *printer, const int *columns)
{
    const struct print_style *style = printer->style;
    print(printer, style->head);
    for (printer->row = 0; printer->row < printer->n; printer->row++) {
        enum spoil spoil = printer->row == printer->spoiled_row ? printer->spoil : SPOIL_NOTHING;
        print(printer, printer->row > 0 ? style->between_rows : "");
        print_row(printer, columns[printer->row], spoil);
        if (spoil == SPOIL_CUT_SHORT) {
            break;
        }
        if (spoil == SPOIL_ROW_TWICE || (spoil != SPOIL_NOTHING && !style->queen)) {
            print(printer, style->between_rows);
            print_row(printer, columns[printer->row], SPOIL_NOTHING);
        }
    }
    print(printer, style->foot);
}
