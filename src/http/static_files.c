#include "http/static_files.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#define WITH_GZIP_HEADER 16
#define GZIP_HEADER_SIZE 18
#define MEMORY_LEVEL 8

/* Copies the file to `out`. In the spec, the server's URL "." becomes the base path. */
static struct slice copy_text(const struct embedded_file *source, const char *base_path, char *out)
{
    const char *server_url =
        strstr(source->path, ".json") ? "\"servers\": [{\"url\": \"." : "\nservers:\n  - url: .";
    const char *text = (const char *)source->data;
    const char *found = memmem(text, source->size, server_url, strlen(server_url));
    if (!found || !base_path[0]) {
        return (struct slice){memcpy(out, text, source->size), source->size};
    }
    size_t dot = (size_t)(found - text) + strlen(server_url) - 1;
    char *end = stpcpy(mempcpy(out, text, dot), base_path);
    end = mempcpy(end, text + dot + 1, source->size - dot - 1);
    return (struct slice){out, (size_t)(end - out)};
}

static bool compress_file(struct static_file *file, size_t capacity)
{
    char *out = file->storage + file->plain.length;
    z_stream stream = {
        .next_in = (const Bytef *)file->plain.at,
        .avail_in = (uInt)file->plain.length,
        .next_out = (Bytef *)out,
        .avail_out = (uInt)capacity,
    };
    bool done =
        deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + WITH_GZIP_HEADER,
                     MEMORY_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK &&
        deflate(&stream, Z_FINISH) == Z_STREAM_END;
    file->gzip = (struct slice){out, stream.total_out};
    deflateEnd(&stream);
    return done;
}

static struct static_file *prepare(const struct embedded_file *source, const char *base_path)
{
    size_t plain_capacity = source->size + strlen(base_path);
    size_t gzip_capacity = compressBound(plain_capacity) + GZIP_HEADER_SIZE;
    struct static_file *file = malloc(sizeof(*file) + plain_capacity + gzip_capacity);
    if (!file) {
        return NULL;
    }
    file->source = source;
    file->plain = copy_text(source, base_path, file->storage);
    file->key = key_of(file->plain.at, file->plain.length);
    if (!compress_file(file, gzip_capacity)) {
        free(file);
        return NULL;
    }
    return file;
}

const struct static_file *static_files_get(struct static_files *files,
                                           const struct embedded_file *source)
{
    struct static_file *file = files->prepared;
    while (file && file->source != source) {
        file = file->next;
    }
    if (!file && (file = prepare(source, files->base_path))) {
        file->next = files->prepared;
        files->prepared = file;
    }
    return file;
}

void static_files_finish(struct static_files *files)
{
    while (files->prepared) {
        struct static_file *file = files->prepared;
        files->prepared = file->next;
        free(file);
    }
}
