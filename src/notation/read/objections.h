/* What a text holds beside its boards that speaks against it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define OBJECTIONS_MAX_LISTED 100
#define OBJECTIONS_MAX_TOTALS 4

enum objection_kind {
    OBJECTION_CRASH,
    OBJECTION_TOTAL,
    OBJECTION_STRAY
};

struct objection {
    enum objection_kind kind;
    uint32_t line;
    char text[184]; /* one sentence for the author */
};

/* A number of solutions that the text states. A denial states 0. */
struct stated_total {
    uint64_t value;
    uint32_t line; /* the first that states it */
};

/* All zeros is none. */
struct objections {
    size_t count;
    struct objection *at; /* the first OBJECTIONS_MAX_LISTED, by line */

    /*
     * Each different total, in the text's order. One that is not the number of boards may yet be a
     * true count, which the reader does not know: objections_settle() decides.
     */
    struct stated_total totals[OBJECTIONS_MAX_TOTALS];
    size_t total_count;
    bool is_out_of_memory;
};

/* The sentence is "Line 3 " and then the format. False when memory runs out. */
__attribute__((format(printf, 4, 5))) bool objections_add(struct objections *objections,
                                                          enum objection_kind kind, uint32_t line,
                                                          const char *format, ...);

/* Whether some total is not the number of boards, so that settling needs the true counts. */
bool objections_need_counts(const struct objections *objections, size_t boards);

/*
 * Once: objects to each total that is neither the number of boards, nor that of `all` or of the
 * `unique` solutions. False when memory runs out.
 */
bool objections_settle(struct objections *objections, size_t boards, uint64_t all, uint64_t unique);

/* False when memory runs out. Either way the caller finishes the copy. */
bool objections_copy(struct objections *copy, const struct objections *objections);

void objections_finish(struct objections *objections);

const char *objection_kind_name(enum objection_kind kind);
