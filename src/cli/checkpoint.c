/*
 * The file only grows, by one whole line at a time, and each line is synced before the next. So a
 * crash or a full disk can spoil only its end, which the next run cuts off. A file with any other
 * fault is refused before anything is written.
 */
#include "cli/checkpoint.h"

#include "api/engine/computation.h"
#include "api/operations/count.h"
#include "cli/file.h"
#include "cli/output.h"
#include "cli/shard_list.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct checkpoint {
    const struct request *request;
    struct count_result result;
    int file;
    off_t length; /* of its whole lines */
    int error;    /* of a write that failed */

    struct shard_list saved; /* this shard's parts from earlier runs, sorted */
    size_t next_saved;
    struct count_checkpoint hooks;
    enum exit_status refusal; /* of the file, once it has been complained of */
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
    shard_list_sort(saved);
    for (size_t i = 0; i < saved->count; i++) {
        if (shard_list_disputes(saved, i)) {
            return refuse(checkpoint, saved->entries[i].source.line,
                          "an earlier line gives its part other counts");
        }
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
    struct problem problem = {0};
    if (!status && !file_load(checkpoint->request->checkpoint, &bytes, &length, &problem)) {
        status = complain_of_problem(&problem);
    }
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
    return ok;
}

static bool start(struct computation *computation)
{
    struct checkpoint *checkpoint = computation->state;
    const struct request *request = computation->request;
    struct count_options options = {
        .method = request->count_method, .shard = request->shard, .checkpoint = &checkpoint->hooks};
    struct search *search =
        count_search(&request->puzzle, options, &checkpoint->result, computation->hardware);
    checkpoint->refusal = search ? load(checkpoint) : EXIT_YES;
    if (checkpoint->refusal) {
        search_destroy(search);
        return false;
    }
    return computation_search(computation, search);
}

static bool conclude(struct computation *computation)
{
    const struct checkpoint *checkpoint = computation->state;
    return computation_write(computation, count_output(checkpoint->request, &checkpoint->result));
}

enum exit_status count_with_checkpoint(const struct request *request, struct hardware hardware)
{
    static const struct computation_type counting = {.start = start, .conclude = conclude};
    struct checkpoint checkpoint = {
        .request = request, .file = -1, .hooks = {has_part, save_part, &checkpoint}};
    struct problem problem = {0};
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size then fails the write, as a full disk does */
    enum exit_status status =
        output_own(stdout, request, (struct own_work){&checkpoint, &counting}, hardware, &problem);
    if (checkpoint.refusal || checkpoint.error) {
        status =
            checkpoint.refusal ? checkpoint.refusal : fail_to_write(&checkpoint, checkpoint.error);
    } else if (problem.code != PROBLEM_NONE) {
        status = complain_of_problem(&problem);
    }
    free(checkpoint.saved.entries);
    if (checkpoint.file >= 0) {
        close(checkpoint.file);
    }
    return status;
}
