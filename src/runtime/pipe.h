/*
 * Carries a job's output to its readers.
 *
 *      job ---> [chunk] -> [chunk] -> [chunk]
 *                  ^                     ^
 *                reader                reader
 *
 * A chunk holds either bytes, or something smaller that is turned into bytes as it is read, which
 * costs no more than copying them. When the last reader of an unfinished pipe closes, the job is
 * cancelled. A pipe is a `struct shared`: its job, each reader and the cache hold references.
 *
 * Locks are taken in this order: a pipe's, then those that its wakers take, then the pool's.
 */
#pragma once

#include "runtime/budget.h"
#include "runtime/pool.h"

/* A streaming pipe counts as full from this many bytes held. */
#define PIPE_WINDOW ((size_t)256 << 10)
#define PIPE_UNKNOWN_SIZE UINT64_MAX

enum pipe_mode {
    PIPE_STREAM, /* one reader; chunks are freed once read, and a full pipe parks the job */
    PIPE_KEPT,   /* any number of readers, which read it as it grows */
    PIPE_WHOLE,  /* the same, but they see nothing until it is complete */
};

/* Writes `length` bytes of a chunk's text, from `offset` on. */
typedef void chunk_expander(const void *data, size_t offset, char *out, size_t length);

struct chunk {
    struct chunk *next;
    chunk_expander *expand; /* NULL if the data is the text */
    size_t text_size;
    size_t data_size;
    _Alignas(8) char data[];
};

/* Its text is its data until the caller says otherwise. NULL when memory runs out. */
struct chunk *chunk_create(size_t data_size);

/* NULL when memory runs out. */
struct pipe *pipe_create(enum pipe_mode mode);

/* Starts the job that writes to the pipe. Returns false when memory runs out. */
bool pipe_start(struct pipe *pipe, struct pool *pool, struct job_plan plan);

/* As job_add_backer(), unless the job has ended. */
void pipe_add_backer(struct pipe *pipe, struct backer *backer);

/* If so, the job should answer JOB_WAIT; it is woken when there is room. */
bool pipe_is_full(struct pipe *pipe);

/* A waker, for a job that waits for something else than room. Its context is the pipe. */
void pipe_wake_job(void *context);

/* Takes over the chunk. */
void pipe_push(struct pipe *pipe, struct chunk *chunk);

/* Returns false when memory runs out. */
bool pipe_write(struct pipe *pipe, const char *text, size_t length);

/* What the job tells its readers beside the text. Any thread may use them. */
struct pipe_notes {
    _Atomic uint64_t size;       /* of the whole text, or PIPE_UNKNOWN_SIZE */
    _Atomic double progress;     /* from 0 to 1 */
    const char *_Atomic refusal; /* why the job gave up, as a static sentence; else NULL */
    atomic_bool negative;        /* the answer is "no", for an exit status */
    atomic_bool complete;        /* set by pipe_close(), after the size */
    atomic_bool failed;          /* or else this */
};

struct pipe_notes *pipe_notes(struct pipe *pipe);

/* The bytes that it holds. */
size_t pipe_memory(struct pipe *pipe);

/* Ends the text, and forgets the job. It takes over the reservation, until it is freed. */
void pipe_close(struct pipe *pipe, enum outcome outcome, struct reservation reservation);

/* Called on any thread, with the pipe locked: it must be quick, and must not use the pipe. */
struct waker {
    void (*wake)(void *context);
    void *context;
};

enum flow {
    FLOW_DATA,
    FLOW_AGAIN, /* nothing yet; the waker will be called once there is */
    FLOW_END,
    FLOW_ERROR, /* in place of FLOW_END, so after all that the job wrote */
};

/* One reader's place in a pipe. It must not move while open; all zeros is closed. */
struct pipe_reader {
    struct pipe *pipe;
    struct waker waker;
    bool waiting;
    struct chunk *chunk; /* NULL before the first */
    size_t offset;
    struct pipe_reader *prev, *next;
};

/* Returns false if the pipe's earlier readers have all left, so that its job is ending. */
bool pipe_reader_open(struct pipe_reader *reader, struct pipe *pipe, struct waker waker);

enum flow pipe_reader_read(struct pipe_reader *reader, char *out, size_t capacity, size_t *length);

/* What a read would find. After FLOW_DATA, `chunk` and `offset` are at the next byte. */
enum flow pipe_reader_peek(struct pipe_reader *reader);

/* The waker is not called after this returns. Closing twice is allowed. */
void pipe_reader_close(struct pipe_reader *reader);
