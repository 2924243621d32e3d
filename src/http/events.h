/* A short answer as server-sent events: `progress` while it is computed, then one last event. */
#pragma once

#include "api/engine/reply.h"

/* It starts as all zeros. */
struct events {
    double next_at; /* when the next progress event is due */
    bool finished;
    size_t length;
    size_t sent;
    char text[1024];
};

/* As a read of the reply, but a problem is an event. After FLOW_AGAIN, read again in a moment. */
enum flow events_read(struct events *events, struct reply *reply, struct problem *problem,
                      char *out, size_t capacity, size_t *length);
