#include "cli/file.h"

#include "notation/read/text.h"
#include "runtime/machine.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Returns 0 or an errno, which is EFBIG past `most` bytes. */
static int read_all(FILE *file, size_t most, char **text, size_t *length)
{
    for (size_t capacity = 1 << 16; *length <= most; capacity *= 2) {
        capacity = capacity < most ? capacity : most + 1;
        char *larger = realloc(*text, capacity);
        if (!larger) {
            return ENOMEM;
        }
        *text = larger;
        *length += fread(*text + *length, 1, capacity - *length, file);
        if (*length < capacity) {
            return ferror(file) ? errno : 0;
        }
    }
    return EFBIG;
}

struct shown_path shown_path(const char *path)
{
    struct shown_path shown;
    const char *name = strcmp(path, "-") == 0 ? "standard input" : path;
    text_excerpt(shown.text, sizeof(shown.text), name, strlen(name));
    return shown;
}

bool file_load(const char *path, char **text, size_t *length, struct problem *problem)
{
    *text = NULL;
    *length = 0;
    bool is_stdin = strcmp(path, "-") == 0;
    static bool stdin_was_read;
    if (is_stdin && stdin_was_read) {
        return problem_set(problem, PROBLEM_INVALID_PARAMETER, NULL,
                           "standard input is asked for twice, and can be read only once. Put one "
                           "of the two in a file.");
    }
    stdin_was_read |= is_stdin;
    if (is_stdin && isatty(STDIN_FILENO)) {
        fputs("Reading standard input; end it with Ctrl-D.\n", stderr);
    }
    uint64_t half = memory_available() / 2;
    size_t most = half < FILE_MAX_SIZE ? half : FILE_MAX_SIZE;
    FILE *file = is_stdin ? stdin : fopen(path, "re");
    int error = file ? read_all(file, most, text, length) : errno;
    if (file && !is_stdin) {
        fclose(file);
    }
    if (error == EFBIG) {
        return problem_set(problem, PROBLEM_BODY_TOO_LARGE, NULL,
                           "cannot read %s: it is larger than %zu MiB, the most that is read.",
                           shown_path(path).text, most >> 20);
    }
    return !error ||
           problem_set(problem, error == ENOMEM ? PROBLEM_INTERNAL : PROBLEM_INVALID_BODY, NULL,
                       "cannot read %s: %s.", shown_path(path).text, strerror(error));
}

bool file_load_text(const char *path, struct text_file *file, struct problem *problem)
{
    *file = (struct text_file){0};
    if (!file_load(path, &file->bytes, &file->decoder.bytes.length, problem)) {
        return false;
    }
    file->decoder.bytes.at = file->bytes;
    struct read_error error;
    enum read_progress progress;
    do {
        progress = decoder_step(&file->decoder, &error);
    } while (progress == READ_MORE);
    if (progress == READ_FAILED) {
        return problem_from_reader(problem, NULL, &error);
    }
    return slice_trim(file->decoder.text).length > 0 ||
           problem_set(problem, PROBLEM_INVALID_BODY, NULL, "%s is empty.", shown_path(path).text);
}

void text_file_finish(struct text_file *file)
{
    decoder_finish(&file->decoder);
    free(file->bytes);
}
