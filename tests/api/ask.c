#include "api/ask.h"

#include "api/request/input.h"

#include <check.h>
#include <semaphore.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

struct service *ask_service(int threads, enum isa isa, size_t cache_bytes)
{
    return service_create(
        &(struct service_options){threads, isa, (size_t)320 << 20, 64, cache_bytes, true});
}

static void wake(void *semaphore)
{
    sem_post(semaphore);
}

/* The memory stream allocates inside the C library, so a test's failing malloc passes it by. */
static char *read_all(struct reply *reply, sem_t *woken, struct problem *problem)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    enum flow flow = FLOW_DATA;
    while (flow == FLOW_DATA || flow == FLOW_AGAIN) {
        char block[10007];
        size_t length = 0;
        flow = pipe_reader_read(&reply->reader, block, sizeof(block), &length);
        fwrite(block, 1, length, out);
        if (flow == FLOW_AGAIN) {
            sem_wait(woken);
        }
    }
    fclose(out);
    if (flow == FLOW_ERROR) {
        reply_problem(reply, problem);
        free(text);
        return NULL;
    }
    /* Not ck_assert(): that allocates even when it passes. */
    if (reply_notes(reply)->size != size) {
        ck_abort_msg("the answer is not of the size that was noted");
    }
    return text;
}

char *ask_request(struct service *service, const struct request *request, bool gzip,
                  struct problem *problem)
{
    sem_t woken;
    sem_init(&woken, 0, 0);
    struct reply reply = {0};
    struct order order = {.gzip = gzip, .waker = {wake, &woken}};
    bool open = request && reply_open(&reply, service, request, order, problem);
    char *text = open ? read_all(&reply, &woken, problem) : NULL;
    reply_close(&reply);
    request_release(request);
    return text;
}

char *ask_for(struct service *service, const struct operation *operation, const char *query,
              const char *body, bool gzip, struct problem *problem)
{
    struct slice content = body ? slice_of(body) : (struct slice){0};
    return ask_request(service,
                       input_read(operation, slice_of(query), content, &limits_of_service, problem),
                       gzip, problem);
}

char *ask(struct service *service, const struct operation *operation, const char *format, ...)
{
    char query[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(query, sizeof(query), format, arguments);
    va_end(arguments);
    struct problem problem = {0};
    char *text = ask_for(service, operation, query, NULL, false, &problem);
    ck_assert_msg(text, "%.1000s: %s", query, problem.detail);
    return text;
}
