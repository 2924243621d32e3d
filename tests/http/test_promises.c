/* What docs/operations.md promises when the server dies, a client vanishes, or another is greedy.
 */
#include "http/expect.h"

#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>

static int others[600];
static char text[4096];

/* HTTP/1.0 has no chunks, so only a reset tells such a client or proxy that the list is short. */
START_TEST(the_death_of_the_server_resets_a_stream)
{
    serve("");
    int client = server_send(&server, _i ? GET("/solve?n=28&limit=100000&format=ndjson")
                                         : "GET /solve?n=28&limit=100000&format=ndjson "
                                           "HTTP/1.0\r\n\r\n");
    ck_assert_int_eq(peek_status(client), 200);
    kill(server.pid, SIGKILL);
    ck_assert_int_eq(server_wait(&server), -1);
    ck_assert(!read_to_end(client, text, sizeof(text)));
}
END_TEST

/* The server has written all of it, and closed, before the client reads any. */
START_TEST(a_whole_stream_is_not_reset)
{
    serve("");
    int client = server_send(&server, "GET /solve?n=9&solver=classic HTTP/1.0\r\n\r\n");
    await_metric("requests_total{route=\"/solve\",status=\"200\"}", 1);
    stop_serving();
    ck_assert(read_to_end(client, text, sizeof(text)));
}
END_TEST

static const char *const unfinished[] = {
    "POST /validate HTTP/1.1\r\nHost: x\r\nContent-Length: 6900000\r\n\r\n1 3 0 2",
    "POST /validate HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n1\r\n5",
    "POST /validate HTTP/1.1\r\nHost: x\r\nContent-",
    "POST /vali",
    "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n",
};

/* The server is stopped meanwhile, so that it finds the data and the close together. */
START_TEST(a_close_behind_data_is_noticed)
{
    serve("");
    int client = server_send(&server, "");
    await_metric("connections", 2);
    kill(server.pid, SIGSTOP);
    send(client, unfinished[_i], strlen(unfinished[_i]), 0);
    shutdown(client, SHUT_WR);
    kill(server.pid, SIGCONT);
    await_metric("connections", 1);
    await_idle();
    close(client);
    stop_serving();
}
END_TEST

START_TEST(abandoned_uploads_do_not_keep_the_next_one_out)
{
    static char body[6900001];
    snprintf(body, sizeof(body), "%-6900000s", "1 3 0 2");
    serve("--memory-mb 320");
    for (int i = 0; i < 12; i++) {
        int client = server_send(&server, unfinished[0]);
        ck_assert(send(client, body, 6000000, 0) == 6000000);
        close(client);
    }
    await_metric("connections", 1);
    expect((struct fetch){.target = "/validate", .body = body}, 200, HAS("\"solved\":true"));
    await_idle();
    stop_serving();
}
END_TEST

static const struct {
    const char *flags, *source, *target, *verdict;
    int most_streams;
} large_bodies[] = {
    {"--memory-mb 320 --max-jobs 600", "/find?n=1000000", "/validate", "\"solved\":true", 600},
    {"--memory-mb 94", "/solve?n=12", "/grade", "\"correct\":true", 600},
    /* These streams hold less than the body needs, but more than it lacks. */
    {"--memory-mb 48", "/solve?n=12", "/grade", "\"correct\":true", 45},
};

START_TEST(a_large_body_gets_room_from_a_client_with_unread_streams)
{
    serve(large_bodies[_i].flags);
    struct response body = fetch(&server, (struct fetch){.target = large_bodies[_i].source});
    int count = 0;
    do {
        others[count] = server_send(&server, GET("/solve?n=12&solver=classic"));
    } while (peek_status(others[count++]) == 200 && count < large_bodies[_i].most_streams);
    struct fetch request = {
        .target = large_bodies[_i].target, .body = body.body, .client = SECOND_CLIENT};
    expect(request, 200, HAS(large_bodies[_i].verdict));
    double evicted = fetch_metric(&server, "requests_evicted_total");
    ck_assert_msg(evicted > 0 && evicted < count - 1, "%g of %d were evicted", evicted, count);
    close_all(others, count);
    response_finish(&body);
    await_idle();
    stop_serving();
}
END_TEST

/* It takes a fraction of a second. */
#ifdef __SANITIZE_THREAD__
#define SHARED_COUNT "/count?n=15"
#else
#define SHARED_COUNT "/count?n=17"
#endif

static double server_seconds(void)
{
    clockid_t clock;
    struct timespec used;
    ck_assert(clock_getcpuclockid(server.pid, &clock) == 0 && clock_gettime(clock, &used) == 0);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

/* At half of the turns it takes twice the server's time, and at the first client's, 100 times. */
START_TEST(a_shared_job_runs_at_the_turn_of_its_best_placed_reader)
{
    struct fetch request = {.target = SHARED_COUNT, .client = SECOND_CLIENT, .gzip = _i};
    serve("--threads 1 --cache-mb 0 --memory-mb 2000");
    expect(request, 200, HAS("\"unique\":"));
    double alone = server_seconds();
    for (int i = 0; i < 100; i++) {
        snprintf(text, sizeof(text), GET("/count?n=19&blocked=%d:%d"), i / 10, i % 10);
        others[i] = server_send(&server, text);
    }
    others[100] = server_send(&server, _i ? "GET " SHARED_COUNT " HTTP/1.1\r\nHost: x\r\n"
                                            "Accept-Encoding: gzip\r\n\r\n"
                                          : GET(SHARED_COUNT));
    await_metric("cache_misses_total", 100 + 2 * (1 + _i));
    double before = server_seconds();
    expect(request, 200, HAS("\"unique\":"));
    ck_assert_double_lt(server_seconds() - before, 15 * alone);
    ck_assert(fetch_metric(&server, "cache_joins_total") == 1);
    close_all(others, 101);
    stop_serving();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_death_of_the_server_resets_a_stream, 0, 2);
    tcase_add_test(tests, a_whole_stream_is_not_reset);
    tcase_add_loop_test(tests, a_close_behind_data_is_noticed, 0, LENGTH(unfinished));
    tcase_add_test(tests, abandoned_uploads_do_not_keep_the_next_one_out);
    tcase_add_loop_test(tests, a_large_body_gets_room_from_a_client_with_unread_streams, 0,
                        LENGTH(large_bodies));
    tcase_add_loop_test(tests, a_shared_job_runs_at_the_turn_of_its_best_placed_reader, 0, 2);
}
