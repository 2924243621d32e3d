#include "api/operations/page.h"

#include "api/request/fields.h"
#include "search/list.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define HEAD "{\"n\":%u,\"solutions\":["
#define TAIL "],\"count\":%" PRIu64 ",\"next\":%s%s%s}\n"

/*
 * After a full page, the search goes on to see whether a board follows. Past this many batches
 * without one, `next` is given anyway, and may lead to an empty page. n <= 12 has fewer in all.
 */
#define LOOK_AHEAD 64

/* The boards stay a byte a row until a reader turns them into text, or compresses them. */
static bool push_boards(struct page *page, struct boards boards)
{
    struct style style = page->computation->request->style;
    size_t size = boards.count * (size_t)boards.n;
    struct chunk *chunk = chunk_create(sizeof(struct stored_boards) + size);
    if (!chunk) {
        return false;
    }
    struct stored_boards *stored = (struct stored_boards *)chunk->data;
    *stored = (struct stored_boards){boards.n, boards.count, style};
    memcpy(stored->columns, boards.columns, size);
    chunk->expand = stored_boards_write;
    chunk->text_size = boards.count * board_text_size(boards.n, style);
    pipe_push(page->computation->pipe, chunk);
    return true;
}

/* The page's first board is written out at once, since it alone has no separator. */
static bool write_list(struct page *page, struct boards boards)
{
    if (page->count > 0) {
        return push_boards(page, boards);
    }
    struct style style = page->computation->request->style;
    char text[BOARD_TEXT_MAX_SIZE];
    size_t separator = strlen(board_text_separator(style));
    size_t length = board_text_size(boards.n, style) - separator;
    board_text_write(boards, style, separator, text, length);
    return pipe_write(page->computation->pipe, text, length) &&
           (boards.count == 1 || push_boards(page, boards_after(boards, 1)));
}

/* The head waits for the first board, so that an early failure can still be a problem document. */
static bool write_boards(struct page *page, struct boards boards, uint64_t total)
{
    struct computation *computation = page->computation;
    const struct request *request = computation->request;
    if (page->count == 0 && total != LIST_TOTAL_UNKNOWN) {
        pipe_notes(computation->pipe)->size = page_size(request, total);
    }
    if (page->count == 0 && request->style.format == FORMAT_JSON &&
        !computation_print(computation, HEAD, request->puzzle.n)) {
        return false;
    }
    bool ok = write_list(page, boards);
    page->count += boards.count;
    page->last.rows = boards.n;
    memcpy(page->last.columns, boards_at(boards, boards.count - 1), (size_t)boards.n);
    return ok;
}

enum job_result page_add(void *context, struct boards boards, uint64_t total)
{
    struct page *page = context;
    const struct request *request = page->computation->request;
    if (request->limit && boards.count > request->limit - page->count) {
        boards.count = request->limit - page->count;
        page->has_more = true;
    }
    if (boards.count > 0 && !write_boards(page, boards, total)) {
        return JOB_FAILED;
    }
    if (request->limit == 0 || page->count < request->limit) {
        return JOB_MORE;
    }
    page->has_more |= page->looked_ahead++ == LOOK_AHEAD;
    return page->has_more || request->style.format != FORMAT_JSON ? JOB_DONE : JOB_MORE;
}

bool page_conclude(struct page *page)
{
    struct computation *computation = page->computation;
    if (computation->request->style.format != FORMAT_JSON) {
        return true;
    }
    if (page->count == 0 && !computation_print(computation, HEAD, computation->request->puzzle.n)) {
        return false;
    }
    if (!page->has_more) {
        return computation_print(computation, TAIL, page->count, "", "null", "");
    }
    struct request next = *computation->request;
    next.offset = 0;
    next.after = page->last;
    char *link = link_create(&next);
    bool ok = link && computation_print(computation, TAIL, page->count, "\"", link, "\"");
    free(link);
    return ok;
}

uint64_t page_size(const struct request *request, uint64_t count)
{
    uint64_t size = count * board_text_size((int)request->puzzle.n, request->style);
    size -= count > 0 ? strlen(board_text_separator(request->style)) : 0;
    if (request->style.format == FORMAT_JSON) {
        size += (uint64_t)snprintf(NULL, 0, HEAD TAIL, request->puzzle.n, count, "", "null", "");
    }
    return size;
}
