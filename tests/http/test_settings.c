/* The settings with which an operator fits the server to its place. */
#include "http/expect.h"

#include <stdlib.h>
#include <string.h>

START_TEST(links_carry_the_base_path_and_routes_answer_with_or_without_it)
{
    serve("--base-path /games/queens/");
    static const char next[] = "\"next\":\"/games/queens/solve?n=8&limit=1&after=";
    expect_get("/games/queens/solve?n=8&limit=1", 200, HAS(next));
    expect_get("/solve?n=8&limit=1", 200, HAS(next));
    expect_get("/trace?n=4&limit=1", 200, HAS("\"next\":\"/games/queens/trace?"));
    expect_get("/games/queens/solve?n=50", 422, HAS("\"try\":\"/games/queens/find?n=50"));
    expect((struct fetch){.target = "/games/queens/openapi.yaml", .gzip = _i}, 200,
           HAS("\nservers:\n  - url: /games/queens\n    description"));
    expect_get("/games/queens/openapi.json", 200, HAS("[{\"url\": \"/games/queens\", "));
    expect_get("/games/queens/", 200, HAS("</title>"));
    expect_get("/games/queens", 308, HAS("Location: /games/queens/\r"));
    expect_get("/games/queens/healthz", 200, HAS("ok"));
    expect_get("/games/queenssolve?n=4", 404, HAS("Try /games/queens/solve?n=8"));
    expect_get("/games/solve?n=4", 404, HAS("not_found"));
    stop_serving();
}
END_TEST

START_TEST(a_base_path_may_be_the_name_of_a_route)
{
    serve("--base-path /puzzle");
    expect_get("/puzzle/", 200, HAS("</title>"));
    expect_get("/puzzle/puzzle?n=5&seed=1", 200, HAS("\"solution\""));
    expect_get("/puzzle?n=5&seed=1", 200, HAS("\"solution\""));
    stop_serving();
}
END_TEST

START_TEST(only_the_named_sites_may_frame_the_page)
{
    static const char *const settings[][2] = {
        {"", "frame-ancestors 'none'\r"},
        {"--frame-origin '*'", "frame-ancestors *\r"},
        {"--frame-origin 'https://A.test, http://[::1]:81'",
         "frame-ancestors https://a.test http://[::1]:81\r"},
    };
    for (int i = 0; i < LENGTH(settings); i++) {
        serve(settings[i][0]);
        expect_get("/", 200, HAS("default-src 'none'", settings[i][1]));
        expect_get("/board.svg?n=4", 200, HAS(settings[i][1]));
        stop_serving();
    }
}
END_TEST

START_TEST(limits_can_be_lowered_and_raised)
{
    serve("--max-find 500 --max-hint 6 --max-page 3");
    expect_get("/find?n=500", 200, HAS("\"found\":true"));
    expect_get("/find?n=501", 422, HAS("up to 500"));
    expect_get("/hint?n=6", 200, HAS("\"count\":4"));
    expect_get("/hint?n=7", 422, HAS("at most 6", "\"try\":\"/hint?n=6"));
    expect_get("/solve?n=20&limit=3", 200, HAS("\"count\":3"));
    expect_get("/solve?n=20&limit=4", 422, HAS("\"try\":\"/solve?n=20&limit=3\""));
    expect_get("/trace?n=8&limit=4", 422, HAS("at most 3"));
    stop_serving();

    serve("--max-find 1000001 --max-hint 15 --max-page 100001");
    static const char *const raised[] = {"/find?n=1000001", "/hint?n=15",
                                         "/solve?n=20&limit=100001"};
    for (int i = 0; i < LENGTH(raised); i++) {
        expect((struct fetch){.target = raised[i], .method = "HEAD"}, 200, HAS("ETag"));
    }
    stop_serving();
}
END_TEST

/* The second round comes from the cache of whole responses. */
START_TEST(each_of_several_origins_is_named_only_to_itself)
{
    static const char *const origins[][2] = {
        {"Origin: https://a.test", "Allow-Origin: https://a.test\r"},
        {"Origin: http://b.test:81", "Allow-Origin: http://b.test:81\r"},
        {"Origin: https://a.test.example", "!Allow-Origin"},
        {"Origin: http://b.test", "!Allow-Origin"},
        {"X-No-Origin: 1", "!Allow-Origin"},
    };
    serve("--cors-origin 'https://a.test, http://b.test:81'");
    for (int i = 0; i < 2 * LENGTH(origins); i++) {
        const char *const *origin = origins[i % LENGTH(origins)];
        const char *const *texts = HAS(origin[1], "Vary: Origin", "!Vary: Accept");
        expect((struct fetch){.target = "/count?n=4", .headers = {origin[0]}}, 200, texts);
        expect((struct fetch){.target = "/count", .headers = {origin[0]}}, 400, texts);
        expect((struct fetch){.target = "/openapi.yaml", .method = "HEAD", .headers = {origin[0]}},
               200, texts);
        expect((struct fetch){.target = "/count", .method = "OPTIONS", .headers = {origin[0]}}, 204,
               texts);
    }
    expect_get("/solve?n=4", 200, HAS("Vary: Origin, Accept-Encoding\r"));
    stop_serving();
}
END_TEST

#define FORWARDED "X-Forwarded-For: "

static const struct {
    const char *peer, *first_line, *second_line, *client;
} forwardings[] = {
    {FIRST_CLIENT, NULL, NULL, FIRST_CLIENT},
    {FIRST_CLIENT, FORWARDED "192.0.2.1", NULL, "192.0.2.1"},
    {SECOND_CLIENT, FORWARDED "192.0.2.1", NULL, SECOND_CLIENT},
    {FIRST_CLIENT, FORWARDED "192.0.2.9, 192.0.2.1,10.15.0.1", NULL, "192.0.2.1"},
    {FIRST_CLIENT, FORWARDED "192.0.2.1, 10.16.0.1", NULL, "10.16.0.1"},
    {FIRST_CLIENT, FORWARDED "192.0.2.9", "x-forwarded-for: 192.0.2.1, fd00::1", "192.0.2.1"},
    {FIRST_CLIENT, FORWARDED "10.0.0.7, 10.0.0.8", NULL, "10.0.0.7"},
    {FIRST_CLIENT, FORWARDED "192.0.2.1:4711", NULL, "192.0.2.1"},
    {FIRST_CLIENT, FORWARDED "[2001:DB8:0::1]:4711", NULL, "2001:db8::1"},
    {FIRST_CLIENT, FORWARDED "::ffff:192.0.2.1", NULL, "192.0.2.1"},
    {FIRST_CLIENT, FORWARDED "192.0.2.9, \"unknown\"", NULL, FIRST_CLIENT},
    {FIRST_CLIENT, FORWARDED "unknown, 192.0.2.1", NULL, "192.0.2.1"},
};

START_TEST(only_a_trusted_proxy_names_the_client)
{
    serve("--log json --trusted-proxy 127.0.0.1,10.0.0.0/12,fd00::/8");
    for (int i = 0; i < LENGTH(forwardings); i++) {
        expect((struct fetch){.target = "/healthz",
                              .client = forwardings[i].peer,
                              .headers = {forwardings[i].first_line, forwardings[i].second_line}},
               200, HAS("ok"));
        char line[512];
        char field[64];
        snprintf(field, sizeof(field), "\"client\":\"%s\"", forwardings[i].client);
        ck_assert(server_read_line(&server, line, sizeof(line)));
        ck_assert_msg(strstr(line, field), "expected %s in %s", field, line);
    }
    stop_serving();
}
END_TEST

START_TEST(a_bad_setting_is_named)
{
    static const char *const faults[][2] = {
        {"--base-path queens", "--base-path must be a path such as /queens"},
        {"--base-path //example.test", "has '//example.test'"},
        {"--base-path '/a\"b'", "--base-path must be"},
        {"--trusted-proxy 10.0.0.0/33", "has '10.0.0.0/33'"},
        {"--trusted-proxy ::1,10.0.0.0/", "has '10.0.0.0/'"},
        {"--trusted-proxy localhost", "--trusted-proxy must be"},
        {"--cors-origin https://a.test/,https://b.test", "has 'https://a.test/'"},
        {"--cors-origin https://a.test,b.test", "has 'b.test'"},
        {"--cors-origin 'https://a.test,*'", "has '*'"},
        {"--cors-origin https://a.test/", "has 'https://a.test/'"},
        {"--cors-origin https://a.test:443", "default port"},
        {"--frame-origin null", "has 'null'"},
        {"--frame-origin a.test", "--frame-origin must be"},
        {"--frame-origin 'https://a.test;sandbox'", "has 'https://a.test;sandbox'"},
        {"--max-hint 33", "from 1 to 32"},
    };
    for (int i = 0; i < LENGTH(faults); i++) {
        server = server_start(faults[i][0]);
        ck_assert_msg(strstr(server.complaint, faults[i][1]), "%s: %s", faults[i][0],
                      server.complaint);
        int status = server_wait(&server);
        ck_assert_int_eq(status, 2);
    }
}
END_TEST

START_TEST(a_misspelt_variable_and_settings_beyond_the_memory_get_a_warning)
{
    setenv("NQ_MAX_HINT", "6", 1);
    setenv("NQ_ISA", "auto", 1);
    serve("");
    ck_assert_str_eq(server.complaint, "");
    expect_get("/hint?n=7", 422, HAS("at most 6"));
    stop_serving();

    serve("--memory-mb 1048576 --cache-mb 1048576");
    ck_assert_ptr_nonnull(strstr(server.complaint, "but the memory limit is"));
    ck_assert(fetch_metric(&server, "connections_limit") == 64);
    stop_serving();

    setenv("NQ_CACHE_MBS", "1", 1);
    serve("");
    ck_assert_ptr_nonnull(strstr(server.complaint, "NQ_CACHE_MBS is not a setting"));
    stop_serving();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, links_carry_the_base_path_and_routes_answer_with_or_without_it, 0,
                        2);
    tcase_add_test(tests, a_base_path_may_be_the_name_of_a_route);
    tcase_add_test(tests, only_the_named_sites_may_frame_the_page);
    tcase_add_test(tests, limits_can_be_lowered_and_raised);
    tcase_add_test(tests, each_of_several_origins_is_named_only_to_itself);
    tcase_add_test(tests, only_a_trusted_proxy_names_the_client);
    tcase_add_test(tests, a_bad_setting_is_named);
    tcase_add_test(tests, a_misspelt_variable_and_settings_beyond_the_memory_get_a_warning);
}
