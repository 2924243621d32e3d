#include "api/engine/reply.h"

#include "api/engine/gzip.h"
#include "runtime/clock.h"

#include <stdlib.h>
#include <utlist.h>

/* The job, the pipe, stdio's buffers and the other small allocations of any computation. */
#define COMPUTATION_OVERHEAD ((size_t)32 << 10)

/* A search of so few free rows is short. */
#define FEW_ROWS 12
#define FEW_VARIANT_ROWS 10

/* An answer is cached before it leaves the running list, so this order cannot miss it in both. */
static bool open_existing(struct service *service, struct key key, struct pipe_reader *reader,
                          struct waker waker)
{
    pthread_mutex_lock(&service->lock);
    struct computation *computation = service->running;
    while (computation && !(keys_equal(computation->key, key) &&
                            pipe_reader_open(reader, computation->pipe, waker))) {
        computation = computation->next;
    }
    pthread_mutex_unlock(&service->lock);
    if (computation) {
        service->joins++;
        return true;
    }
    struct pipe *cached = cache_get(service->cache, key);
    bool hit = cached && pipe_reader_open(reader, cached, waker);
    shared_release(cached);
    *(hit ? &service->hits : &service->misses) += 1;
    return hit;
}

static size_t bytes_for(struct cost cost)
{
    return COMPUTATION_OVERHEAD + cost.memory +
           (cost.mode == PIPE_STREAM ? 2 * PIPE_WINDOW : cost.answer);
}

/* Each worker needs memory of its own, so past half of the budget a new job gets fewer. */
static struct cost choose_threads(const struct service *service, const struct request *request,
                                  int *threads)
{
    for (*threads = service->options.threads;; *threads = (*threads + 1) / 2) {
        struct cost cost = request->operation->cost(request, *threads);
        cost.mode = service->options.shares_answers ? cost.mode : PIPE_STREAM;
        if (*threads == 1 || service->memory.used + bytes_for(cost) <= service->memory.limit / 2) {
            return cost;
        }
    }
}

/* Will it be done in a moment, even if its reader stalls? `cost` is that of the plain answer. */
static bool is_short(const struct request *request, struct cost cost)
{
    if (cost.mode == PIPE_STREAM && (cost.text == 0 || cost.text > PIPE_WINDOW)) {
        return false;
    }
    const struct operation *operation = request->operation;
    uint32_t few_rows = puzzle_is_variant(&request->puzzle) ? FEW_VARIANT_ROWS : FEW_ROWS;
    return (operation->is_quick ? operation->is_quick(request) : operation->body == BODY_BOARD) ||
           puzzle_free_rows(&request->puzzle) <= few_rows;
}

static struct computation *create(struct service *service, const struct request *request,
                                  struct own_work work, enum pipe_mode mode)
{
    struct computation *computation = calloc(1, sizeof(*computation) + work.type->state_size);
    struct pipe *pipe = computation ? pipe_create(mode) : NULL;
    if (!pipe) {
        free(computation);
        return NULL;
    }
    *computation = (struct computation){
        .service = service,
        .request = request_retain(request),
        .pipe = pipe,
        .state = work.state ? work.state : computation->own_state,
        .type = work.type,
        .started = clock_now(),
    };
    return computation;
}

/* A small request is both short and light. It needs no job slot, and may use all of the memory. */
static bool reserve(struct computation *computation, struct account *account, size_t bytes,
                    struct problem *problem)
{
    struct service *service = computation->service;
    bool is_small = computation->is_short && bytes <= SMALL_REQUEST_MEMORY;
    computation->memory = (struct reservation){.account = account, .is_small = is_small};
    computation->job_slot = (struct reservation){.account = account};
    if (!is_small && !budget_reserve(&service->job_slots, 1, &computation->job_slot)) {
        return problem_set(problem, PROBLEM_BUSY, NULL,
                           "The server's queue is full. Try again in a moment.");
    }
    return service_reserve(service, bytes, &computation->memory, problem);
}

static bool start(struct computation *computation)
{
    if (computation->shared) {
        pthread_mutex_lock(&computation->service->lock);
        DL_APPEND(computation->service->running, computation);
        pthread_mutex_unlock(&computation->service->lock);
    }
    const struct computation_type *type = computation->type;
    return type->start ? type->start(computation) : computation_run(computation, NULL);
}

static bool open_reader(struct service *service, const struct request *request, struct order order,
                        struct pipe_reader *reader, struct problem *problem)
{
    struct key key = request_key(request, order.gzip);
    bool shareable = service->options.shares_answers && request->is_cacheable;
    if (shareable && open_existing(service, key, reader, order.waker)) {
        return true;
    }

    int threads = 1;
    struct cost plain = choose_threads(service, request, &threads);
    struct cost cost = order.gzip ? gzip_cost(plain) : plain;
    struct own_work work = order.own;
    if (!work.type) {
        work.type = order.gzip ? &gzip_computation : &request->operation->computation;
    }
    struct computation *computation = create(service, request, work, cost.mode);
    if (!computation) {
        return problem_no_memory(problem);
    }
    computation->hardware = (struct hardware){service->options.isa, threads};
    computation->is_short = is_short(request, plain);
    computation->key = key;
    pipe_reader_open(reader, computation->pipe, order.waker);
    struct order source = {.account = order.account, .waker = {pipe_wake_job, computation->pipe}};
    if (reserve(computation, order.account, work.type->state_size + bytes_for(cost), problem) &&
        (!order.gzip || open_reader(service, request, source, computation->state, problem))) {
        computation->shared = shareable && cost.mode != PIPE_STREAM;
        if (start(computation)) {
            return true;
        }
    }
    computation_finish(computation, OUTCOME_FAILED);
    pipe_reader_close(reader);
    return problem_no_memory(problem);
}

/* Lends the client's turns to the shared jobs that make its answer, the plain one's included. */
static void back_jobs(struct reply *reply, struct service *service, const struct request *request,
                      struct order order)
{
    pthread_mutex_lock(&service->lock);
    for (struct computation *each = service->running; each; each = each->next) {
        bool gzip = each->type == &gzip_computation;
        struct backer *backer = &reply->backers[gzip];
        if (keys_equal(each->key, request_key(request, gzip)) && gzip <= order.gzip &&
            !backer->pool) {
            backer->group = &order.account->client->jobs;
            pipe_add_backer(each->pipe, backer);
            reply->payer = each->memory.account;
        }
    }
    shared_retain(reply->payer);
    pthread_mutex_unlock(&service->lock);
}

bool reply_open(struct reply *reply, struct service *service, const struct request *request,
                struct order order, struct problem *problem)
{
    if (!open_reader(service, request, order, &reply->reader, problem)) {
        return false;
    }
    if (order.account && !reply_notes(reply)->complete) {
        back_jobs(reply, service, request, order);
    }
    return true;
}

void reply_problem(const struct reply *reply, struct problem *problem)
{
    const char *refusal = reply->reader.pipe ? reply_notes(reply)->refusal : NULL;
    if (refusal) {
        problem_set(problem, PROBLEM_TOO_LARGE, NULL, "%s", refusal);
    } else {
        problem_no_memory(problem);
    }
}

void reply_close(struct reply *reply)
{
    backer_leave(&reply->backers[0]);
    backer_leave(&reply->backers[1]);
    pipe_reader_close(&reply->reader);
    shared_release(reply->payer);
    reply->payer = NULL;
}
