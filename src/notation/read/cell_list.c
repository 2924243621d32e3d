#include "notation/read/cell_list.h"

#include "notation/read/number.h"
#include "notation/read/text.h"

#include <ctype.h>
#include <string.h>

#define STEP_BYTES (64 << 10)

#define SPACES " \t\r\n\"'" /* quotes say nothing either */
#define SEPARATORS ",;" SPACES

/* 0 if it opens nothing. Python writes a tuple in round brackets. */
static char closer_of(char bracket)
{
    return (char)(bracket == '[' ? ']' : bracket == '(' ? ')' : 0);
}

/* Steps over a mark and the spaces before it. */
static bool take_mark(const char **at, const char *end, char mark)
{
    const char *found = text_skip(*at, end, SPACES);
    bool is_there = found < end && *found == mark;
    *at = is_there ? found + 1 : *at;
    return is_there;
}

static bool take_spaced_number(const char **at, const char *end, uint32_t *value)
{
    *at = digit_at(*at, end) ? *at : text_skip(*at, end, SPACES);
    return number_take(at, end, value);
}

/* Takes `3:2` or `[3,2]`. */
static bool take_pair(const char **at, const char *end, struct cell *cell)
{
    char closer = closer_of(**at);
    *at += closer != 0;
    return take_spaced_number(at, end, &cell->row) && take_mark(at, end, closer ? ',' : ':') &&
           take_spaced_number(at, end, &cell->col) && (!closer || take_mark(at, end, closer));
}

static bool refuse_cell(struct quote text, bool is_square, uint32_t n, struct read_error *error)
{
    if (!is_square) {
        return read_fail(error, READ_INVALID,
                         "The cell %s is off the board: at n=%u, rows and columns are whole "
                         "numbers from 0 to %u.",
                         text.text, n, n - 1);
    }
    if (n > SQUARES_MAX_N) {
        return read_fail(error, READ_INVALID,
                         "Chess squares such as %s go up to n=%d. At n=%u, write row:col.",
                         text.text, SQUARES_MAX_N, n);
    }
    return read_fail(error, READ_INVALID,
                     "The square %s is off the board: at n=%u, squares run from a1 to %c%u.",
                     text.text, n, (int)('a' + n - 1), n);
}

static bool take_cell(const struct cell_list *list, const char **at, const char *end,
                      struct read_error *error)
{
    const char *start = *at;
    bool is_square = isalpha((unsigned char)*start);
    struct cell cell = {0};
    *at += is_square;
    bool taken = is_square ? number_take(at, end, &cell.row) : take_pair(at, end, &cell);
    for (; *at < end && !text_is_among(*at, end, SEPARATORS) &&
           (!list->closer || **at != list->closer);
         ++*at) {
        taken = false;
    }
    if (!taken) {
        const char *closer =
            closer_of(*start) ? memchr(start, closer_of(*start), end - start) : NULL;
        return read_fail(error, READ_INVALID,
                         "'%s' is not a cell. Write row:col, as in 3:2, or a chess square, as in "
                         "c5, with commas between cells; in JSON, [[3,2],[0,1]].",
                         text_quote(start, (closer ? closer + 1 : *at) - start).text);
    }
    if (is_square) {
        bool has_rank = cell.row <= list->n && list->n <= SQUARES_MAX_N;
        cell = (struct cell){has_rank ? list->n - cell.row : list->n, (*start | 0x20) - 'a'};
    }
    if (cell.row >= list->n || cell.col >= list->n) {
        return refuse_cell(text_quote(start, *at - start), is_square, list->n, error);
    }
    return cells_add(list->cells, cell) || read_no_memory(error);
}

enum read_progress cell_list_step(struct cell_list *list, struct read_error *error)
{
    const char *at = list->rest.at;
    const char *end = at + list->rest.length;
    while (at < end && at - list->rest.at < STEP_BYTES) {
        if (!digit_at(at, end) && text_is_among(at, end, SEPARATORS)) {
            at++;
        } else if (list->closer ? *at == list->closer : closer_of(*at)) {
            list->closer = closer_of(*at++);
        } else if (!take_cell(list, &at, end, error)) {
            return READ_FAILED;
        }
    }
    list->rest = (struct slice){at, (size_t)(end - at)};
    return at < end ? READ_MORE
                    : read_done_if(!list->closer ||
                                   read_fail(error, READ_INVALID,
                                             "The list of cells ends too soon: expected %c.",
                                             list->closer));
}
