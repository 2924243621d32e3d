#include "notation/read/json.h"

#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool note(struct slice name, struct slice value, void *notes)
{
    sprintf((char *)notes + strlen(notes), "%.*s=%.*s;", (int)name.length, name.at,
            (int)value.length, value.at);
    return !json_is(name, "\"stop\"");
}

static const struct {
    const char *text;
    const char *members;
} objects[] = {
    {"{}", ""},
    {"\xef\xbb\xbf { \"n\" : 8 }\r\n", "\"n\"=8;"},
    {"{\"a\":[1, {\"b\":\"]\"}],\"a\":-0.5e+3,\"\":null}",
     "\"a\"=[1, {\"b\":\"]\"}];\"a\"=-0.5e+3;\"\"=null;"},
};

START_TEST(members_are_visited_in_order)
{
    char notes[128] = "";
    struct read_error error;
    ck_assert(json_members(objects[_i].text, strlen(objects[_i].text), note, notes, &error));
    ck_assert_str_eq(notes, objects[_i].members);
}

START_TEST(a_visitor_can_stop)
{
    const char *text = "{\"stop\":true,\"n\":8}";
    char notes[128] = "";
    struct read_error error;
    ck_assert(!json_members(text, strlen(text), note, notes, &error));
    ck_assert_str_eq(notes, "\"stop\"=true;");
}

static const struct {
    const char *text;
    const char *cause;
} refusals[] = {
    {"", "no JSON object"},
    {" \n", "no JSON object"},
    {"[8]", "no JSON object"},
    {"{\"n\":8}x", "at 'x': expected nothing after"},
    {"{\"n\":8", "ends too soon"},
    {"{\"n\":8,\n}", "line 2 at '}': expected a name"},
    {"{n:8}", "double quotes"},
    {"{\"n\" 8}", "colon"},
    {"{\"n\":08}", "comma"},
    {"{\"n\":8.}", "digit"},
    {"{\"n\":[1,]}", "a value"},
    {"{\"n\":True}", "a value"},
    {"{\"n\":\"a\nb\"}", "line break"},
    {"{\"n\":\"\\u0000\"}", "\\u0000"},
    {"{\"n\":\"\\x\"}", "escape"},
    {"{\"n\":\"\\u12\"}", "escape"},
    {"{\"n\":\"\\ud83d\"}", "whole character"},
    {"{\"n\":\"\xc0\x80\"}", "UTF-8"},
    {"{\"n\":[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}", "nesting"},
};

START_TEST(broken_json_is_refused)
{
    struct read_error error;
    ck_assert(!json_members(refusals[_i].text, strlen(refusals[_i].text), NULL, NULL, &error));
    ck_assert_msg(strstr(error.detail, refusals[_i].cause), "%s", error.detail);
}

START_TEST(a_string_is_decoded)
{
    const char *text = "\"a\\n\\\"\\\\\\/\\u265B\\ud83d\\udc51é\"";
    size_t length;
    char *decoded = json_string((struct slice){text, strlen(text)}, &length);
    ck_assert_str_eq(decoded, "a\n\"\\/♛👑é");
    ck_assert_uint_eq(length, strlen(decoded));
    free(decoded);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, members_are_visited_in_order, 0, LENGTH(objects));
    tcase_add_test(tests, a_visitor_can_stop);
    tcase_add_loop_test(tests, broken_json_is_refused, 0, LENGTH(refusals));
    tcase_add_test(tests, a_string_is_decoded);
}
