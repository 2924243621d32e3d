/* One client may take the whole server, but cannot keep another out of it. */
#include "http/expect.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#define MOST_STREAMS 200
#define CLASSIC_STREAM GET("/solve?n=12&solver=classic")

static int streams[MOST_STREAMS];
static char text[4096];

/* Opens streams, and reads none, until one is refused. Returns how many were not. */
static int fill_with(const char *request)
{
    for (int count = 0; count < MOST_STREAMS; count++) {
        streams[count] = server_send(&server, request);
        if (peek_status(streams[count]) == 503) {
            close(streams[count]);
            return count;
        }
    }
    ck_abort_msg("the server is not full after %d streams", MOST_STREAMS);
    return 0;
}

static void expect_small_requests_to_pass(const char *client)
{
    static char padded[20000];
    snprintf(padded, sizeof(padded), "%-19000s", "1 3 0 2\n2 0 3 1\n");
    static const struct {
        const char *target, *body, *answer;
    } small[] = {
        {"/hint?n=8", NULL, "\"count\":92"},
        {"/solve?n=8", NULL, "\"count\":92"},
        {"/solve?n=8&solver=classic", NULL, "\"count\":92"},
        {"/solve?n=20&limit=1", NULL, "\"count\":1"},
        {"/count?n=8&queens=c5", NULL, "\"count\":12"},
        {"/find?n=100", NULL, "\"found\":true"},
        {"/trace?n=8&limit=100", NULL, "\"count\":100"},
        {"/trace?n=20&first&algorithm=fewest_cells&limit=100", NULL, "\"placed\":145"},
        {"/trace?n=32&algorithm=min_conflicts", NULL, "\"op\":\"start\""},
        {"/board.svg?n=30", NULL, "<svg"},
        {"/validate", "1 3 0 2", "\"solved\":true"},
        {"/grade", padded, "\"correct\":true"},
    };
    for (int i = 0; i < 2 * LENGTH(small); i++) {
        struct fetch request = {.target = small[i / 2].target,
                                .body = small[i / 2].body,
                                .client = client,
                                .gzip = i % 2};
        expect(request, 200, HAS(small[i / 2].answer));
    }
}

static const struct {
    const char *flags, *request;
} loads[] = {
    {"--cache-mb 0 --memory-mb 24", CLASSIC_STREAM},
    {"--cache-mb 0 --memory-mb 40", GET("/solve?n=16&limit=1e7")},
    {"--cache-mb 0 --max-jobs 8", CLASSIC_STREAM},
};

START_TEST(small_requests_pass_a_full_server_and_cut_nothing)
{
    serve(loads[_i].flags);
    int count = fill_with(loads[_i].request);
    expect_small_requests_to_pass(FIRST_CLIENT);
    expect_small_requests_to_pass(SECOND_CLIENT);
    ck_assert(fetch_metric(&server, "requests_evicted_total") == 0);
    close_all(streams, count);
    await_idle();
    stop_serving();
}
END_TEST

static double count_jobs(void)
{
    struct response metrics = fetch(&server, (struct fetch){.target = "/metrics"});
    double jobs = metric_in(&metrics, "jobs_running") + metric_in(&metrics, "jobs_queued") +
                  metric_in(&metrics, "jobs_parked");
    response_finish(&metrics);
    return jobs;
}

START_TEST(a_second_client_gets_its_share_of_a_full_server)
{
    serve(loads[_i].flags);
    int count = fill_with(loads[_i].request);
    int others[3];
    for (int i = 0; i < LENGTH(others); i++) {
        others[i] = server_send_from(&server, SECOND_CLIENT, loads[_i].request);
        ck_assert_int_eq(peek_status(others[i]), 200);
        AWAIT(count_jobs() <= count);
    }
    ck_assert(!read_to_end(streams[count - 1], text, sizeof(text)));
    ck_assert(fetch_metric(&server, "requests_evicted_total") < count);
    close_all(streams, count - 1);
    close_all(others, LENGTH(others));
    await_idle();
    stop_serving();
}
END_TEST

START_TEST(an_evicted_request_is_told_to_try_again_unless_its_answer_has_begun)
{
    serve(ALLOW_ENDLESS "--max-jobs 2");
    int counting = server_send(&server, ENDLESS_COUNT);
    await_metric("cache_misses_total", 1);
    int listing = server_send(&server, CLASSIC_STREAM);
    ck_assert_int_eq(peek_status(listing), 200);
    int other = server_send_from(&server, SECOND_CLIENT, CLASSIC_STREAM);
    ck_assert(read_to_end(counting, text, sizeof(text)));
    ck_assert(strstr(text, " 503 ") && strstr(text, "Retry-After: 1") && strstr(text, "share"));

    /* Now that they hold one slot each, neither can take the other's. */
    ck_assert_int_eq(peek_status(other), 200);
    expect_get("/count?n=23", 503, HAS("busy"));
    expect((struct fetch){.target = "/count?n=23", .client = SECOND_CLIENT}, 503, HAS("busy"));
    ck_assert(fetch_metric(&server, "requests_evicted_total") == 1);
    close(listing);
    close(other);
    stop_serving();
}
END_TEST

START_TEST(stalled_uploads_that_look_small_do_not_keep_a_second_client_out)
{
    static int uploads[900];
    static char request[31000];
    snprintf(request, sizeof(request),
             "POST /grade HTTP/1.1\r\nHost: x\r\nContent-Length: 32000\r\n\r\n%30000s", "");
    serve("--cache-mb 0 --memory-mb 24");
    for (int i = 0; i < LENGTH(uploads); i++) {
        uploads[i] = server_send(&server, request);
    }
    AWAIT(fetch_metric(&server, "memory_reserved_bytes") > 23 << 20);
    expect_small_requests_to_pass(SECOND_CLIENT);
    close_all(uploads, LENGTH(uploads));
    await_idle();
    stop_serving();
}
END_TEST

#define FORWARDED(address) "X-Forwarded-For: " address

START_TEST(behind_a_proxy_a_client_is_an_ipv4_address_or_an_ipv6_network)
{
    serve("--max-jobs 4 --trusted-proxy 127.0.0.1");
    int count = fill_with("GET /solve?n=12&solver=classic HTTP/1.1\r\nHost: x\r\n" FORWARDED(
        "2001:db8:0:1::1") "\r\n\r\n");
    ck_assert_int_eq(count, 4);
    struct fetch request = {.target = "/hint?n=13", .headers = {FORWARDED("2001:db8:0:1:ff::2")}};
    expect(request, 503, HAS("busy"));
    request.headers[0] = _i ? FORWARDED("2001:db8:0:2::1") : FORWARDED("192.0.2.1");
    expect(request, 200, HAS("\"count\":73712"));
    close_all(streams, count);
    stop_serving();
}
END_TEST

START_TEST(a_flood_of_connections_pushes_out_only_its_own)
{
    serve("--max-connections 20");
    int waiting = server_send_from(&server, SECOND_CLIENT, "");
    int flood[200];
    for (int i = 0; i < LENGTH(flood); i++) {
        flood[i] = server_send(&server, "");
    }
    expect_get("/healthz", 200, HAS("ok"));
    send(waiting, GET("/count?n=8"), strlen(GET("/count?n=8")), MSG_NOSIGNAL);
    ck_assert_int_eq(peek_status(waiting), 200);
    close_all(flood, LENGTH(flood));
    close(waiting);
    stop_serving();
}
END_TEST

/*
 * Posts 8 MB and starts many long hints at the same moment. They share the one worker, so reading
 * the body takes many seconds however quick the machine is.
 */
static int post_among_hints(void)
{
    static char body[8000000];
    for (size_t i = 0; i < sizeof(body); i++) {
        body[i] = "1 3 0 2\n"[i % 8];
    }
    int upload = server_send(&server, "POST /grade HTTP/1.1\r\nHost: x\r\nConnection: close\r\n"
                                      "Content-Length: 8000001\r\n\r\n");
    ck_assert(send(upload, body, sizeof(body), 0) == sizeof(body));
    AWAIT(fetch_metric(&server, "memory_reserved_bytes") >= sizeof(body));
    for (int i = 0; i < MOST_STREAMS; i++) {
        snprintf(text, sizeof(text), "GET /hint?n=20&blocked=%d:%d HTTP/1.1\r\nHost: x\r\n", i / 16,
                 i % 16);
        streams[i] = server_send(&server, text);
    }
    send(upload, "\n", 1, 0);
    for (int i = 0; i < MOST_STREAMS; i++) {
        send(streams[i], "\r\n", 2, 0);
    }
    return upload;
}

START_TEST(reading_a_body_takes_turns_and_stops_at_a_hang_up)
{
    serve("--threads 1 --max-hint 20 --time-limit 0");
    int upload = post_among_hints();
    AWAIT(count_jobs() == MOST_STREAMS + 1);
    expect((struct fetch){.target = "/hint?n=8", .client = SECOND_CLIENT}, 200, HAS("92"));
    close(upload);
    await_metric("jobs_cancelled_total", 1);
    AWAIT(count_jobs() == MOST_STREAMS);
    close_all(streams, MOST_STREAMS);
    await_idle();
    stop_serving();
}
END_TEST

START_TEST(reading_a_body_times_out)
{
    serve("--threads 1 --max-hint 20 --time-limit 1");
    ck_assert(read_to_end(post_among_hints(), text, sizeof(text)));
    ck_assert_msg(strstr(text, " 503 ") && strstr(text, "time_limit"), "%s", text);
    close_all(streams, MOST_STREAMS);
    await_idle();
    stop_serving();
}
END_TEST

/* Reading one takes most of this budget. */
START_TEST(large_bodies_of_one_client_wait_for_each_other)
{
    static char request[1000200];
    snprintf(request, sizeof(request),
             "POST /validate HTTP/1.1\r\nHost: x\r\nContent-Length: 1000000\r\n\r\n%-999999s",
             "1 3 0 2");
    serve("--memory-mb 46");
    int uploads[3];
    for (int i = 0; i < LENGTH(uploads); i++) {
        uploads[i] = server_send(&server, request);
    }
    AWAIT(fetch_metric(&server, "memory_reserved_bytes") >= 3000000);
    for (int i = 0; i < LENGTH(uploads); i++) {
        send(uploads[i], " ", 1, 0);
    }
    for (int i = 0; i < LENGTH(uploads); i++) {
        ck_assert_int_eq(peek_status(uploads[i]), 200);
    }
    close_all(uploads, LENGTH(uploads));
    await_idle();
    stop_serving();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, small_requests_pass_a_full_server_and_cut_nothing, 0, LENGTH(loads));
    tcase_add_loop_test(tests, a_second_client_gets_its_share_of_a_full_server, 0, LENGTH(loads));
    tcase_add_test(tests, an_evicted_request_is_told_to_try_again_unless_its_answer_has_begun);
    tcase_add_test(tests, stalled_uploads_that_look_small_do_not_keep_a_second_client_out);
    tcase_add_loop_test(tests, behind_a_proxy_a_client_is_an_ipv4_address_or_an_ipv6_network, 0, 2);
    tcase_add_test(tests, a_flood_of_connections_pushes_out_only_its_own);
    tcase_add_test(tests, reading_a_body_takes_turns_and_stops_at_a_hang_up);
    tcase_add_test(tests, reading_a_body_times_out);
    tcase_add_test(tests, large_bodies_of_one_client_wait_for_each_other);
}
