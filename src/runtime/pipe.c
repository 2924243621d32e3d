#include "runtime/pipe.h"

#include "runtime/shared.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

struct pipe {
    struct shared shared;
    pthread_mutex_t lock;
    enum pipe_mode mode;
    struct reservation reservation;

    struct job *job;
    bool job_is_parked;
    bool abandoned;
    struct pipe_notes notes;

    struct chunk *first, *last;
    uint64_t written;
    size_t held;
    struct pipe_reader *readers;
};

struct chunk *chunk_create(size_t data_size)
{
    struct chunk *chunk = malloc(sizeof(*chunk) + data_size);
    if (chunk) {
        *chunk = (struct chunk){.text_size = data_size, .data_size = data_size};
    }
    return chunk;
}

static size_t chunk_memory(const struct chunk *chunk)
{
    return sizeof(*chunk) + chunk->data_size + 2 * sizeof(size_t); /* and the allocator's header */
}

static void drop_first_chunk(struct pipe *pipe)
{
    struct chunk *chunk = pipe->first;
    pipe->first = chunk->next;
    pipe->last = pipe->first ? pipe->last : NULL;
    pipe->held -= chunk_memory(chunk);
    free(chunk);
}

static void destroy(void *value)
{
    struct pipe *pipe = value;
    while (pipe->first) {
        drop_first_chunk(pipe);
    }
    reservation_reduce(&pipe->reservation, 0);
    pthread_mutex_destroy(&pipe->lock);
    free(pipe);
}

struct pipe *pipe_create(enum pipe_mode mode)
{
    struct pipe *pipe = malloc(sizeof(*pipe));
    if (pipe) {
        *pipe = (struct pipe){.mode = mode, .notes.size = PIPE_UNKNOWN_SIZE};
        shared_init(&pipe->shared, destroy);
        pthread_mutex_init(&pipe->lock, NULL);
    }
    return pipe;
}

bool pipe_start(struct pipe *pipe, struct pool *pool, struct job_plan plan)
{
    /* The job may finish at once, but it cannot close the pipe before its handle is stored. */
    pthread_mutex_lock(&pipe->lock);
    struct job *job = pool_submit(pool, plan);
    pipe->job = job;
    pthread_mutex_unlock(&pipe->lock);
    return job != NULL;
}

void pipe_add_backer(struct pipe *pipe, struct backer *backer)
{
    pthread_mutex_lock(&pipe->lock);
    if (pipe->job && !pipe->abandoned) {
        job_add_backer(pipe->job, backer);
    }
    pthread_mutex_unlock(&pipe->lock);
}

bool pipe_is_full(struct pipe *pipe)
{
    pthread_mutex_lock(&pipe->lock);
    bool full = pipe->mode == PIPE_STREAM && pipe->held >= PIPE_WINDOW;
    pipe->job_is_parked = full;
    pthread_mutex_unlock(&pipe->lock);
    return full;
}

void pipe_wake_job(void *context)
{
    struct pipe *pipe = context;
    pthread_mutex_lock(&pipe->lock);
    if (pipe->job) {
        job_wake(pipe->job);
    }
    pthread_mutex_unlock(&pipe->lock);
}

static void wake_readers(struct pipe *pipe)
{
    for (struct pipe_reader *reader = pipe->readers; reader; reader = reader->next) {
        if (reader->waiting) {
            reader->waiting = false;
            reader->waker.wake(reader->waker.context);
        }
    }
}

void pipe_push(struct pipe *pipe, struct chunk *chunk)
{
    pthread_mutex_lock(&pipe->lock);
    *(pipe->last ? &pipe->last->next : &pipe->first) = chunk;
    pipe->last = chunk;
    pipe->written += chunk->text_size;
    pipe->held += chunk_memory(chunk);
    if (pipe->mode != PIPE_WHOLE) {
        wake_readers(pipe);
    }
    pthread_mutex_unlock(&pipe->lock);
}

bool pipe_write(struct pipe *pipe, const char *text, size_t length)
{
    if (length == 0) {
        return true;
    }
    struct chunk *chunk = chunk_create(length);
    if (!chunk) {
        return false;
    }
    memcpy(chunk->data, text, length);
    pipe_push(pipe, chunk);
    return true;
}

struct pipe_notes *pipe_notes(struct pipe *pipe)
{
    return &pipe->notes;
}

size_t pipe_memory(struct pipe *pipe)
{
    pthread_mutex_lock(&pipe->lock);
    size_t memory = sizeof(*pipe) + pipe->held;
    pthread_mutex_unlock(&pipe->lock);
    return memory;
}

void pipe_close(struct pipe *pipe, enum outcome outcome, struct reservation reservation)
{
    pthread_mutex_lock(&pipe->lock);
    pipe->reservation = reservation;
    pipe->job = NULL;
    pipe->notes.failed = outcome != OUTCOME_DONE;
    if (outcome == OUTCOME_DONE) {
        pipe->abandoned = false; /* its readers left too late to stop it, so others may have it */
        pipe->notes.progress = 1;
        pipe->notes.size = pipe->written;
        pipe->notes.complete = true;
    }
    wake_readers(pipe);
    pthread_mutex_unlock(&pipe->lock);
}

bool pipe_reader_open(struct pipe_reader *reader, struct pipe *pipe, struct waker waker)
{
    pthread_mutex_lock(&pipe->lock);
    bool open = !pipe->abandoned;
    if (open) {
        *reader = (struct pipe_reader){.pipe = shared_retain(pipe), .waker = waker};
        DL_APPEND(pipe->readers, reader);
    }
    pthread_mutex_unlock(&pipe->lock);
    return open;
}

/* Waking the job at half full lets it refill the pipe before the reader runs dry. */
static void free_read_chunk(struct pipe *pipe)
{
    drop_first_chunk(pipe);
    if (pipe->job && pipe->job_is_parked && pipe->held < PIPE_WINDOW / 2) {
        pipe->job_is_parked = false;
        job_wake(pipe->job);
    }
}

/* Moves the reader to its next unread byte, if there is one. The pipe is locked. */
static enum flow find_unread(struct pipe_reader *reader)
{
    struct pipe *pipe = reader->pipe;
    enum flow at_end = pipe->notes.complete ? FLOW_END
                       : pipe->notes.failed ? FLOW_ERROR
                                            : FLOW_AGAIN;
    if (pipe->mode == PIPE_WHOLE && at_end != FLOW_END) {
        return at_end;
    }
    while (!reader->chunk || reader->offset == reader->chunk->text_size) {
        if (reader->chunk && pipe->mode == PIPE_STREAM) {
            free_read_chunk(pipe);
            reader->chunk = NULL;
        }
        struct chunk *next = reader->chunk ? reader->chunk->next : pipe->first;
        if (!next) {
            return at_end;
        }
        reader->chunk = next;
        reader->offset = 0;
    }
    return FLOW_DATA;
}

enum flow pipe_reader_read(struct pipe_reader *reader, char *out, size_t capacity, size_t *length)
{
    *length = 0;
    do {
        pthread_mutex_lock(&reader->pipe->lock);
        enum flow flow = find_unread(reader);
        reader->waiting = flow == FLOW_AGAIN && *length == 0;
        pthread_mutex_unlock(&reader->pipe->lock);
        if (flow != FLOW_DATA || capacity == 0) {
            return *length > 0 ? FLOW_DATA : flow;
        }

        /* A chunk never changes, and only this reader could free it. */
        const struct chunk *chunk = reader->chunk;
        size_t size = chunk->text_size - reader->offset;
        size = size < capacity - *length ? size : capacity - *length;
        if (chunk->expand) {
            chunk->expand(chunk->data, reader->offset, out + *length, size);
        } else {
            memcpy(out + *length, chunk->data + reader->offset, size);
        }
        reader->offset += size;
        *length += size;
    } while (*length < capacity);
    return FLOW_DATA;
}

enum flow pipe_reader_peek(struct pipe_reader *reader)
{
    return pipe_reader_read(reader, NULL, 0, &(size_t){0});
}

void pipe_reader_close(struct pipe_reader *reader)
{
    struct pipe *pipe = reader->pipe;
    if (!pipe) {
        return;
    }
    pthread_mutex_lock(&pipe->lock);
    DL_DELETE(pipe->readers, reader);
    if (!pipe->readers && !pipe->notes.complete) {
        pipe->abandoned = true;
        if (pipe->job) {
            job_cancel(pipe->job);
        }
    }
    pthread_mutex_unlock(&pipe->lock);
    *reader = (struct pipe_reader){0};
    shared_release(pipe);
}
