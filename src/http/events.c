#include "http/events.h"

#include "runtime/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SECONDS_BETWEEN 0.19 /* just under two sweeps */

/* `data` ends with a newline. The id is what stops an EventSource from counting again. */
#define PROGRESS "event: progress\ndata: {\"done\":%.4g}\n\n"
#define LAST "event: %s\nid: end\ndata: %s\n"

static int write_result(struct events *events, struct reply *reply)
{
    char result[256];
    size_t length = 0;
    pipe_reader_read(&reply->reader, result, sizeof(result) - 1, &length);
    result[length] = '\0';
    return snprintf(events->text, sizeof(events->text), PROGRESS LAST, 1.0, "result", result);
}

static int write_problem(struct events *events, const struct problem *problem)
{
    char *document = problem_document(problem);
    int length =
        document ? snprintf(events->text, sizeof(events->text), LAST, "problem", document) : -1;
    free(document);
    return length;
}

/* Returns the length of the next event: 0 if none is due, and -1 when memory runs out. */
static int write_event(struct events *events, struct reply *reply, struct problem *problem)
{
    bool is_first = events->next_at == 0;
    enum flow flow = reply->reader.pipe ? pipe_reader_peek(&reply->reader) : FLOW_ERROR;
    if (flow == FLOW_ERROR) {
        reply_problem(reply, problem);
    }
    if (flow != FLOW_AGAIN && !is_first) {
        events->finished = true;
        return flow == FLOW_ERROR ? write_problem(events, problem) : write_result(events, reply);
    }
    double now = clock_now();
    if (now < events->next_at) {
        return 0;
    }
    events->next_at = now + SECONDS_BETWEEN;
    double done = is_first ? 0 : (int)(reply_notes(reply)->progress * 1e4) / 1e4;
    return snprintf(events->text, sizeof(events->text), PROGRESS, done);
}

enum flow events_read(struct events *events, struct reply *reply, struct problem *problem,
                      char *out, size_t capacity, size_t *length)
{
    *length = 0;
    if (events->sent == events->length) {
        if (events->finished) {
            return FLOW_END;
        }
        int written = write_event(events, reply, problem);
        if (written <= 0) {
            return written == 0 ? FLOW_AGAIN : FLOW_ERROR;
        }
        events->length = (size_t)written;
        events->sent = 0;
    }
    *length = events->length - events->sent < capacity ? events->length - events->sent : capacity;
    memcpy(out, events->text + events->sent, *length);
    events->sent += *length;
    return FLOW_DATA;
}
