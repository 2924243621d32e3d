#include "api/engine/reply.h"

#include "runtime/clock.h"

bool reply_open(struct reply *reply, struct service *service, const struct request *request,
                struct order order, struct problem *problem)
{
    if (!admission_open(service, request, order, &reply->reader, problem)) {
        return false;
    }
    if (order.account && !reply_notes(reply).complete) {
        reply->payer = admission_back(service, request, order, reply->backers);
    }
    return true;
}

void reply_limit_time(struct reply *reply, double seconds, double since)
{
    reply->time_limit = seconds;
    reply->deadline = seconds > 0 ? since + seconds : 0;
}

enum flow reply_read(struct reply *reply, char *out, size_t capacity, size_t *length)
{
    enum flow flow = pipe_reader_read(&reply->reader, out, capacity, length);
    if (flow != FLOW_AGAIN || reply->time_limit == 0) {
        reply->deadline = 0;
        return flow;
    }
    double now = clock_now();
    if (reply->deadline == 0) {
        reply->deadline = now + reply->time_limit;
    }
    reply->timed_out = now >= reply->deadline;
    return reply->timed_out ? FLOW_ERROR : FLOW_AGAIN;
}

enum flow reply_peek(struct reply *reply)
{
    size_t length = 0;
    return reply_read(reply, NULL, 0, &length);
}

void reply_problem(const struct reply *reply, struct problem *problem)
{
    if (reply->timed_out) {
        problem_set(problem, PROBLEM_TIME_LIMIT, NULL,
                    "There was no answer within the time limit of %g s. Ask for less, or use the "
                    "nqueens command, which has no limit.",
                    reply->time_limit);
    } else if (reply_notes(reply).refusal) {
        problem_set(problem, PROBLEM_TOO_LARGE, NULL, "%s", reply_notes(reply).refusal);
    } else {
        problem_no_memory(problem);
    }
}

struct pipe_notes reply_notes(const struct reply *reply)
{
    return pipe_notes(reply->reader.pipe);
}

void reply_close(struct reply *reply)
{
    backer_leave(&reply->backers[0]);
    backer_leave(&reply->backers[1]);
    pipe_reader_close(&reply->reader);
    shared_release(reply->payer);
    *reply = (struct reply){0};
}
