#include "runtime/pipe.h"
#include "runtime/shared.h"
#include "support/test.h"

static const struct {
    enum pipe_mode mode;
    const char *text;
} failures[] = {{PIPE_STREAM, "[1]"}, {PIPE_KEPT, "[1]"}, {PIPE_WHOLE, ""}};

START_TEST(a_failure_comes_after_what_was_written)
{
    struct pipe *pipe = pipe_create(failures[_i].mode);
    struct pipe_reader reader;
    ck_assert(pipe_reader_open(&reader, pipe, (struct waker){0}));
    ck_assert(pipe_write(pipe, "[1", 2) && pipe_write(pipe, "]", 1));
    pipe_close(pipe, OUTCOME_FAILED, (struct reservation){0});

    char text[8] = "";
    enum flow flow = FLOW_DATA;
    for (size_t total = 0, length = 0; flow == FLOW_DATA; total += length) {
        flow = pipe_reader_read(&reader, text + total, 1, &length);
    }
    ck_assert_int_eq(flow, FLOW_ERROR);
    ck_assert_str_eq(text, failures[_i].text);
    pipe_reader_close(&reader);
    shared_release(pipe);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_failure_comes_after_what_was_written, 0, LENGTH(failures));
}
