#pragma once

#include "cli/command.h"
#include "notation/read/encoding.h"

/* More than all the boards of size 15 take as grids. In a small container, half its memory. */
#define FILE_MAX_SIZE ((size_t)1 << 30)

/* Reads a whole file, or standard input for "-". The caller frees `*text`, even after a failure. */
bool file_load(const char *path, char **text, size_t *length, struct problem *problem);

struct text_file {
    char *bytes;
    struct decoder decoder; /* its `text` is the file's, as UTF-8 */
};

/* A blank file is an error. The caller finishes `file`, even after a failure. */
bool file_load_text(const char *path, struct text_file *file, struct problem *problem);
void text_file_finish(struct text_file *file);

/* A file's name without control characters, to use as an argument: shown_path(path).text. */
struct shown_path {
    char text[256];
};
struct shown_path shown_path(const char *path);
