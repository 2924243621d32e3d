#include "http/upload.h"

#include <stdlib.h>
#include <string.h>

#define LARGEST ((size_t)8 << 20)

/* Reading a body takes several times its size, so one client's bodies may take only this part. */
#define PART_OF_BUDGET 4

bool upload_check_size(uint64_t size, struct problem *problem)
{
    return size <= LARGEST ||
           problem_set(problem, PROBLEM_BODY_TOO_LARGE, NULL,
                       "The body is larger than %zu MiB. Use columns notation, or the nqueens "
                       "command, which takes far more.",
                       LARGEST >> 20);
}

static bool grow(struct upload *upload, size_t capacity, struct service *service,
                 struct problem *problem)
{
    struct reservation *memory = &upload->memory;
    size_t others = upload->client->uploading - upload->capacity;
    if (capacity > UPLOAD_SMALL && others > 0 &&
        others + capacity > service->memory.limit / PART_OF_BUDGET) {
        return problem_set(problem, PROBLEM_BUSY, NULL,
                           "Too many of your uploads are under way. Try again in a moment.");
    }
    if (memory->is_small) {
        reservation_reduce(memory, 0); /* it may no longer be */
    }
    memory->is_small = capacity <= UPLOAD_SMALL;
    if (!service_reserve(service, capacity - memory->amount, memory, problem)) {
        return false;
    }
    char *data = realloc(upload->data, capacity);
    if (!data) {
        return problem_no_memory(problem);
    }
    upload->client->uploading += capacity - upload->capacity;
    upload->data = data;
    upload->capacity = capacity;
    return true;
}

bool upload_add(struct upload *upload, struct slice piece, struct service *service,
                struct account *account, struct problem *problem)
{
    size_t size = upload->length + piece.length;
    size_t most = size <= UPLOAD_SMALL ? UPLOAD_SMALL : LARGEST;
    size_t roomy = size + size / 4 < most ? size + size / 4 : most;
    upload->client = account->client;
    upload->memory.account = account;
    if (size > upload->capacity && !grow(upload, roomy, service, problem)) {
        return false;
    }
    memcpy(upload->data + upload->length, piece.at, piece.length);
    upload->length = size;
    return true;
}

void upload_finish(struct upload *upload)
{
    if (upload->client) {
        upload->client->uploading -= upload->capacity;
    }
    free(upload->data);
    reservation_reduce(&upload->memory, 0);
    *upload = (struct upload){0};
}
