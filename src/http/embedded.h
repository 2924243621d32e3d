/* The web page's files and the spec, which embed.sh compiles into the program. */
#pragma once

#include "notation/slice.h"

struct embedded_file {
    const char *path;
    const char *content_type;
    struct slice plain;
    struct slice gzip;
};

/* A NULL path ends the list. */
extern const struct embedded_file embedded_files[];
