/*
 * The file only grows, by one whole line at a time, and each line is synced before the next. So a
 * crash or a full disk can spoil only its end, which the next run cuts off. A file with any other
 * fault is refused before anything is written.
 */
#include "cli/checkpoint.h"

#include "api/operations/count.h"
#include "cli/file.h"
#include "cli/progress.h"
#include "cli/shard_list.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define REDRAW_MILLISECONDS 200

struct checkpoint {
    const struct request *request;
    struct count_result result;
    int file;
    off_t length; /* of its whole lines */
    int error;    /* of a write that failed */

    struct shard_list saved; /* this shard's parts from earlier runs, sorted */
    size_t next_saved;
    uint64_t parts_to_count;
    _Atomic uint64_t parts_counted;
};

/* The search runs on a pool, and the main thread waits for an event. */
struct pool_run {
    struct search *search;
    enum outcome outcome;
    int event;
};

static enum exit_status refuse(const struct checkpoint *checkpoint, size_t line, const char *why)
{
    return complain(EXIT_USAGE, "cannot go on from %s, which is left as it is. Line %zu: %s.",
                    shown_path(checkpoint->request->checkpoint).text, line, why);
}

static enum exit_status fail_to_write(const struct checkpoint *checkpoint, int error)
{
    return complain(EXIT_NO, "cannot write %s: %s. The same command goes on from the parts saved.",
                    shown_path(checkpoint->request->checkpoint).text, strerror(error));
}

/* A file system without locks is no reason to stop. */
static enum exit_status open_file(struct checkpoint *checkpoint)
{
    const char *path = checkpoint->request->checkpoint;
    const char *fault = NULL;
    struct stat about;
    if (strcmp(path, "-") == 0) {
        fault = "it must be a file";
    } else if ((checkpoint->file = open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666)) < 0 ||
               fstat(checkpoint->file, &about) != 0) {
        fault = strerror(errno);
    } else if (!S_ISREG(about.st_mode)) {
        fault = "it is not a regular file";
    } else if (flock(checkpoint->file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        fault = "another count is using it";
    }
    return fault ? complain(EXIT_USAGE, "cannot keep a checkpoint in %s: %s.",
                            shown_path(path).text, fault)
                 : EXIT_YES;
}

/* Returns false, with `error` set, if the text is not on the disk whole. */
static bool append(struct checkpoint *checkpoint, struct slice text)
{
    size_t done = 0;
    for (ssize_t written = 0; done < text.length && written >= 0;) {
        written = write(checkpoint->file, text.at + done, text.length - done);
        done += written > 0 ? (size_t)written : 0;
    }
    if (done < text.length || fdatasync(checkpoint->file) != 0) {
        checkpoint->error = errno;
        return false;
    }
    return true;
}

static bool is_in_shard(const struct checkpoint *checkpoint, uint64_t part)
{
    struct shard_choice shard = checkpoint->request->shard;
    return !shard.count || part % shard.count == shard.index;
}

/* Whether the text may be the start of a line like the model. A crash can leave NULs behind it. */
static bool is_torn(struct slice text, const char *model)
{
    size_t common = (size_t)(strstr(model, "\"shard\":") - model);
    while (text.length > 0 && text.at[text.length - 1] == '\0') {
        text.length--;
    }
    return memcmp(text.at, model, text.length < common ? text.length : common) == 0;
}

/* `model` is a line of this count. Sets `length` to the end of the last sound line. */
static enum exit_status read_parts(struct checkpoint *checkpoint, struct slice text,
                                   const char *model)
{
    struct shard expected;
    shard_read(slice_of(model), &expected);
    struct line_source source = {checkpoint->request->checkpoint, 1};
    for (struct slice rest = text; rest.length > 0; source.line++) {
        bool has_newline = memchr(rest.at, '\n', rest.length) != NULL;
        struct slice line = slice_trim(slice_cut(&rest, '\n'));
        struct shard part;
        const char *fault = shard_read(line, &part);
        if (fault && !has_newline && is_torn(line, model)) {
            break;
        }
        if (fault && line.length > 0) {
            return refuse(checkpoint, source.line, fault);
        }
        if (!fault && !keys_equal(part.count, expected.count)) {
            return refuse(checkpoint, source.line,
                          "it is from another puzzle, --method, --shard K or release");
        }
        if (!fault && is_in_shard(checkpoint, part.index) &&
            !shard_list_add(&checkpoint->saved, &part, source)) {
            return complain(EXIT_NO, "memory ran out.");
        }
        checkpoint->length = (off_t)(text.length - rest.length);
    }
    return EXIT_YES;
}

/* Starts the result from the saved parts. */
static enum exit_status add_up_parts(struct checkpoint *checkpoint)
{
    struct shard_list *saved = &checkpoint->saved;
    uint64_t shards = checkpoint->request->shard.count;
    checkpoint->parts_to_count = checkpoint->result.parts / (shards ? shards : 1);
    shard_list_sort(saved);
    for (size_t i = 0; i < saved->count; i++) {
        if (shard_list_disputes(saved, i)) {
            return refuse(checkpoint, saved->entries[i].source.line,
                          "an earlier line gives its part other counts");
        }
        checkpoint->parts_to_count -= !shard_list_repeats(saved, i);
    }
    return shard_list_sum(saved, &checkpoint->result.tally)
               ? EXIT_YES
               : refuse(checkpoint, 1, "the counts from here on are more than any board has");
}

/* Cuts off a torn line, or ends a whole one that lacks only its newline. */
static enum exit_status mend_end(struct checkpoint *checkpoint, struct slice text)
{
    size_t length = (size_t)checkpoint->length;
    if (length < text.length && ftruncate(checkpoint->file, checkpoint->length) != 0) {
        return fail_to_write(checkpoint, errno);
    }
    if (length > 0 && text.at[length - 1] != '\n' && !append(checkpoint, slice_of("\n"))) {
        return fail_to_write(checkpoint, checkpoint->error);
    }
    return EXIT_YES;
}

static enum exit_status load(struct checkpoint *checkpoint)
{
    const struct count_result *result = &checkpoint->result;
    char *model = shard_line(checkpoint->request, result->plan_id,
                             (struct shard_choice){0, result->parts}, &result->tally);
    if (!model) {
        return complain(EXIT_NO, "memory ran out.");
    }
    char *bytes = NULL;
    size_t length = 0;
    enum exit_status status = open_file(checkpoint);
    status = status ? status : file_read(checkpoint->request->checkpoint, &bytes, &length);
    status = status ? status : read_parts(checkpoint, (struct slice){bytes, length}, model);
    status = status ? status : add_up_parts(checkpoint);
    status = status ? status : mend_end(checkpoint, (struct slice){bytes, length});
    free(bytes);
    free(model);
    return status;
}

static bool has_part(void *context, struct shard_choice part)
{
    struct checkpoint *checkpoint = context;
    const struct shard_list *saved = &checkpoint->saved;
    for (; checkpoint->next_saved < saved->count; checkpoint->next_saved++) {
        uint64_t index = saved->entries[checkpoint->next_saved].shard.index;
        if (index >= part.index) {
            return index == part.index;
        }
    }
    return false;
}

/* Nothing is written after a failure, so that a torn line stays the last. */
static bool save_part(void *context, struct shard_choice part, const struct tally *tally)
{
    struct checkpoint *checkpoint = context;
    char *line = shard_line(checkpoint->request, checkpoint->result.plan_id, part, tally);
    bool ok = line && !checkpoint->error && append(checkpoint, slice_of(line));
    free(line);
    checkpoint->parts_counted += ok;
    return ok;
}

static enum job_result claim(void *state, void *task)
{
    struct search *search = ((struct pool_run *)state)->search;
    return search->tasks->claim(search, task);
}

static enum job_result commit(void *state, void *task)
{
    struct search *search = ((struct pool_run *)state)->search;
    return search->tasks->commit(search, task);
}

static void finish(void *state, enum outcome outcome)
{
    struct pool_run *run = state;
    run->outcome = outcome;
    eventfd_write(run->event, 1);
}

/* Returns false if the search failed, or could not start. */
static bool run_search(struct checkpoint *checkpoint, struct search *search)
{
    struct job_type tasks = *search->tasks;
    tasks.claim = claim;
    tasks.commit = commit;
    tasks.finish = finish;
    struct pool_run run = {search, OUTCOME_FAILED, eventfd(0, EFD_CLOEXEC)};
    struct pool *pool = run.event >= 0 ? pool_create(search->window) : NULL;
    if (pool && pool_submit(pool, &tasks, &run, search->window)) {
        struct progress progress = progress_start();
        struct pollfd finished = {.fd = run.event, .events = POLLIN};
        while (poll(&finished, 1, REDRAW_MILLISECONDS) <= 0) {
            progress_draw(&progress,
                          (double)checkpoint->parts_counted / (double)checkpoint->parts_to_count);
        }
        progress_erase(&progress);
    }
    pool_destroy(pool);
    if (run.event >= 0) {
        close(run.event);
    }
    return run.outcome == OUTCOME_DONE;
}

static enum exit_status count_the_rest(struct checkpoint *checkpoint, struct search *search)
{
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size then fails the write, as a full disk does */
    bool done = checkpoint->parts_to_count == 0 || run_search(checkpoint, search);
    if (checkpoint->error) {
        return fail_to_write(checkpoint, checkpoint->error);
    }
    char *output = done ? count_output(checkpoint->request, &checkpoint->result) : NULL;
    if (!output) {
        return complain(EXIT_NO, "memory or threads ran out. Try fewer with --threads.");
    }
    fputs(output, stdout);
    free(output);
    return EXIT_YES;
}

enum exit_status count_with_checkpoint(const struct request *request, struct hardware hardware)
{
    struct checkpoint checkpoint = {.request = request, .file = -1};
    struct count_checkpoint hooks = {has_part, save_part, &checkpoint};
    struct count_options options = {request->count_method, request->shard, &hooks};
    struct search *search = count_search(&request->puzzle, options, &checkpoint.result, hardware);
    if (!search) {
        return complain(EXIT_NO, "memory ran out.");
    }
    enum exit_status status = load(&checkpoint);
    status = status ? status : count_the_rest(&checkpoint, search);
    search_destroy(search);
    free(checkpoint.saved.entries);
    if (checkpoint.file >= 0) {
        close(checkpoint.file);
    }
    return status;
}
