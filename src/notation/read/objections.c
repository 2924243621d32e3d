#include "notation/read/objections.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool objections_add(struct objections *objections, enum objection_kind kind, uint32_t line,
                    const char *format, ...)
{
    if (!objections->at &&
        !(objections->at = calloc(OBJECTIONS_MAX_LISTED, sizeof(*objections->at)))) {
        objections->is_out_of_memory = true;
        return false;
    }
    size_t place =
        objections->count < OBJECTIONS_MAX_LISTED ? objections->count : OBJECTIONS_MAX_LISTED;
    objections->count++;
    for (; place > 0 && objections->at[place - 1].line > line; place--) {
        if (place < OBJECTIONS_MAX_LISTED) {
            objections->at[place] = objections->at[place - 1];
        }
    }
    if (place < OBJECTIONS_MAX_LISTED) {
        struct objection *objection = &objections->at[place];
        *objection = (struct objection){.kind = kind, .line = line};
        size_t length = (size_t)sprintf(objection->text, "Line %u ", line);
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(objection->text + length, sizeof(objection->text) - length, format, arguments);
        va_end(arguments);
    }
    return true;
}

bool objections_need_counts(const struct objections *objections, size_t boards)
{
    return objections->total_count > 1 ||
           (objections->total_count == 1 && objections->totals[0].value != boards);
}

bool objections_settle(struct objections *objections, size_t boards, uint64_t all, uint64_t unique)
{
    for (size_t i = 0; i < objections->total_count; i++) {
        struct stated_total total = objections->totals[i];
        if (total.value != boards && total.value != all && total.value != unique &&
            !objections_add(objections, OBJECTION_TOTAL, total.line,
                            "gives the number of solutions as %" PRIu64 ", which is neither the "
                            "number of boards shown (%zu) nor a true count.",
                            total.value, boards)) {
            return false;
        }
    }
    return true;
}

bool objections_copy(struct objections *copy, const struct objections *objections)
{
    size_t size = OBJECTIONS_MAX_LISTED * sizeof(*objections->at);
    *copy = *objections;
    copy->at = objections->at ? malloc(size) : NULL;
    return copy->at ? memcpy(copy->at, objections->at, size) != NULL : !objections->at;
}

void objections_finish(struct objections *objections)
{
    free(objections->at);
    *objections = (struct objections){0};
}

const char *objection_kind_name(enum objection_kind kind)
{
    static const char *const names[] = {"crash", "total", "stray"};
    return names[kind];
}
