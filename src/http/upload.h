/*
 * A request body. Its memory is reserved as it arrives, so that a client cannot hold the budget
 * merely by announcing a length.
 */
#pragma once

#include "api/engine/service.h"
#include "notation/slice.h"

/* A body up to this size counts as a small request. */
#define UPLOAD_SMALL ((size_t)32 << 10)

struct upload {
    char *data;
    size_t length;
    size_t capacity;
    struct reservation memory;
    struct client *client;
};

/* Gives the problem if no body may be this long. */
bool upload_check_size(uint64_t size, struct problem *problem);

/* The caller has checked the size. After a failure the upload is as it was. */
bool upload_add(struct upload *upload, struct slice piece, struct service *service,
                struct account *account, struct problem *problem);

void upload_finish(struct upload *upload);
