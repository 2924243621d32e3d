#include "api/engine/gzip.h"

#include "notation/write/gzip_writer.h"

/* A step takes about this many bytes of text or of stored boards: at most a millisecond or two. */
#define STEP_SIZE ((size_t)128 << 10)
#define LARGEST_KEPT ((size_t)4 << 20)

struct gzip {
    struct pipe_reader source; /* first, as gzip.h says */
    struct gzip_writer *writer;
};

struct cost gzip_cost(struct cost plain)
{
    return (struct cost){
        .mode = plain.text > LARGEST_KEPT ? PIPE_STREAM : plain.mode,
        .memory = GZIP_WRITER_MEMORY,
        .answer = plain.text,
    };
}

/* Takes a whole chunk of boards, or some of a chunk of text, and adds its size to `taken`. */
static bool compress_next(struct gzip *gzip, size_t *taken)
{
    const struct chunk *chunk = gzip->source.chunk;
    if (chunk->expand == stored_boards_write) {
        const struct stored_boards *stored = (const struct stored_boards *)chunk->data;
        *taken += chunk->data_size;
        gzip->source.offset = chunk->text_size;
        return gzip_write_boards(gzip->writer, stored_boards_all(stored), stored->style);
    }
    char text[8192];
    size_t length = chunk->text_size - gzip->source.offset;
    pipe_reader_read(&gzip->source, text, length < sizeof(text) ? length : sizeof(text), &length);
    *taken += length;
    return gzip_write_text(gzip->writer, text, length);
}

static enum job_result compress_some(struct computation *computation)
{
    struct gzip *gzip = computation->state;
    size_t taken = 0;
    enum flow flow = pipe_reader_peek(&gzip->source);
    if (flow == FLOW_AGAIN) {
        return JOB_WAIT;
    }
    for (; flow == FLOW_DATA && taken < STEP_SIZE; flow = pipe_reader_peek(&gzip->source)) {
        if (!compress_next(gzip, &taken)) {
            return JOB_FAILED;
        }
    }
    switch (flow) {
    case FLOW_DATA:
        return JOB_MORE;
    case FLOW_AGAIN: /* the client gets every board that was found so far */
        return gzip_writer_flush(gzip->writer) ? JOB_MORE : JOB_FAILED;
    case FLOW_END:
        return gzip_writer_finish(gzip->writer) ? JOB_DONE : JOB_FAILED;
    default:
        pipe_notes(computation->pipe)->refusal = pipe_notes(gzip->source.pipe)->refusal;
        return JOB_FAILED;
    }
}

static bool write_to_pipe(void *pipe, const char *bytes, size_t length)
{
    return pipe_write(pipe, bytes, length);
}

static bool start(struct computation *computation)
{
    struct gzip *gzip = computation->state;
    gzip->writer = gzip_writer_create(write_to_pipe, computation->pipe);
    return gzip->writer && computation_run(computation, compress_some);
}

static void clear(void *state)
{
    struct gzip *gzip = state;
    pipe_reader_close(&gzip->source);
    gzip_writer_destroy(gzip->writer);
}

const struct computation_type gzip_computation = {
    .state_size = sizeof(struct gzip), .start = start, .clear = clear};
