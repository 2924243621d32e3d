/* What the scanner accepts, cJSON accepts too, with the same members and strings. */
#include "notation/read/json.h"
#include "reading_checks.h"

#include <cJSON.h>

static void check_string(struct slice slice, const char *expected)
{
    size_t length;
    char *string = json_string(slice, &length);
    require(string && expected && length == strlen(expected) && strcmp(string, expected) == 0);
    free(string);
}

static bool compare_member(struct slice name, struct slice value, void *context)
{
    const cJSON **member = context;
    require(*member);
    check_string(name, (*member)->string);
    if (value.at[0] == '"') {
        check_string(value, (*member)->valuestring);
    }
    *member = (*member)->next;
    return true;
}

static bool note_length(struct slice name, struct slice value, void *context)
{
    (void)name;
    size_t digits = 0;
    for (size_t i = 0; i < value.length; i++) {
        digits = strchr("0123456789.eE+-", value.at[i]) ? digits + 1 : 0;
        *(bool *)context |= digits > 60;
    }
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    struct read_error error;
    bool has_long_number = false;
    if (!json_members(text, size, note_length, &has_long_number, &error)) {
        check_error(&error);
        return 0;
    }
    /* cJSON cuts a number at 63 characters. */
    if (!has_long_number) {
        size_t mark = text_mark_length(text, size);
        cJSON *object = cJSON_ParseWithLength(text + mark, size - mark);
        require(object);
        const cJSON *member = object->child;
        require(json_members(text, size, compare_member, &member, &error) && !member);
        cJSON_Delete(object);
    }
    return 0;
}
