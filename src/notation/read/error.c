#include "notation/read/error.h"

#include "notation/read/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool read_fail(struct read_error *error, enum read_fault fault, const char *format, ...)
{
    /* Formatted apart, so that an argument may be an earlier detail and a cut spares characters. */
    char detail[2 * sizeof(error->detail)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof(detail), format, arguments);
    va_end(arguments);

    error->fault = fault;
    error->advice = ADVICE_NONE;
    text_excerpt(error->detail, sizeof(error->detail), detail, strlen(detail));
    return false;
}

bool read_no_memory(struct read_error *error)
{
    return read_fail(error, READ_NO_MEMORY, "There is not enough memory to read the text.");
}
