/* HTTP itself: methods, CORS, caching, compression, events and the log. */
#include "http/expect.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

START_TEST(head_checks_the_parameters_and_computes_nothing)
{
    serve("");
    expect((struct fetch){.target = "/count?n=18", .method = "HEAD"}, 200,
           HAS("ETag: W/\"", "application/json"));
    expect((struct fetch){.target = "/solve?n=0", .method = "HEAD"}, 400, HAS("problem+json"));
    expect((struct fetch){.target = "/healthz", .method = "HEAD"}, 200, HAS("no-store"));
    char text[1024];
    ck_assert(read_to_end(
        server_send(&server, "HEAD /solve?n=16 HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n"),
        text, sizeof(text)));
    ck_assert_str_eq(strstr(text, "\r\n\r\n"), "\r\n\r\n");
    ck_assert(fetch_metric(&server, "cache_misses_total") == 0);
    stop_serving();
}
END_TEST

START_TEST(cors_is_open_unless_it_is_set)
{
    struct fetch preflight = {.target = "/solve",
                              .method = "OPTIONS",
                              .headers = {"Access-Control-Request-Method: POST"}};
    serve("");
    expect(preflight, 204,
           HAS("Allow-Origin: *", "Allow-Methods: GET, HEAD, POST", "Allow-Headers: Content-Type"));
    expect((struct fetch){.target = "/solve?n=4", .method = "DELETE"}, 405,
           HAS("Allow: GET, HEAD, POST", "Expose-Headers: ETag, Retry-After, Allow"));
    stop_serving();
    serve("--cors-origin https://example.test");
    expect(preflight, 204, HAS("Allow-Origin: https://example.test"));
    stop_serving();
    serve("--cors-origin ''");
    expect(preflight, 204, HAS("!Access-Control"));
    stop_serving();
}
END_TEST

static void read_etag(const char *target, char *header, size_t size)
{
    struct response response = fetch(&server, (struct fetch){.target = target, .method = "HEAD"});
    const char *etag = strstr(response.headers, "ETag: ");
    ck_assert_ptr_nonnull(etag);
    etag += strlen("ETag: ");
    snprintf(header, size, "If-None-Match: \"other\", %.*s", (int)strcspn(etag, "\r"), etag);
    response_finish(&response);
}

START_TEST(an_etag_stands_for_the_canonical_request)
{
    serve("");
    char known[100];
    read_etag("/count?n=17&queens=a17", known, sizeof(known));
    expect((struct fetch){.target = "/count/?queens=0:0,0:0&N=17.0", .headers = {known}}, 304,
           HAS("ETag", "Vary: Accept, Accept-Encoding", "max-age"));
    ck_assert(fetch_metric(&server, "cache_misses_total") == 0);
    expect((struct fetch){.target = "/count?n=17&queens=a17",
                          .headers = {"If-None-Match: \"first\"", known}},
           304, HAS("ETag"));
    expect((struct fetch){.target = "/count?n=7&queens=0:0", .headers = {known}}, 200,
           HAS("\"count\":4"));
    expect((struct fetch){.target = "/solve?n=4", .headers = {"If-None-Match: *"}}, 304,
           HAS("ETag"));
    expect((struct fetch){.target = "/solve?n=4&solver=classic", .headers = {"If-None-Match: *"}},
           200, HAS("no-store", "!ETag: "));
    stop_serving();
}
END_TEST

START_TEST(answers_are_cached_unless_the_cache_is_off)
{
    serve(_i ? "" : "--cache-mb 0");
    for (int round = 0; round < 3; round++) {
        expect_get(round ? "/count?n=08" : "/count?n=8", 200, HAS("\"count\":92"));
        expect_get("/solve?n=11", 200, HAS("\"count\":2680"));
        expect_get("/solve?n=4&solver=classic", 200, HAS("\"count\":2"));
    }
    ck_assert(fetch_metric(&server, "cache_hits_total") == (_i ? 4 : 0));
    ck_assert(fetch_metric(&server, "requests_total{route=\"/solve\",status=\"200\"}") == 6);
    await_metric("memory_reserved_bytes", 0);
    stop_serving();
}
END_TEST

START_TEST(gzip_gives_the_same_bytes)
{
    static const char *const targets[] = {"/solve?n=4",  "/solve?n=2&format=text", "/solve?n=11",
                                          "/solve?n=13", "/trace?n=9&limit=1e5",   "/openapi.yaml"};
    serve("");
    for (int i = 0; i < 2 * LENGTH(targets); i++) {
        struct response packed =
            fetch(&server, (struct fetch){.target = targets[i / 2], .gzip = true});
        struct response plain =
            fetch(&server, (struct fetch){.target = targets[i / 2], .http_1_0 = i % 2});
        ck_assert(packed.result == CURLE_OK && plain.result == CURLE_OK);
        ck_assert(strstr(packed.headers, "Content-Encoding: gzip") &&
                  !strstr(plain.headers, "Content-Encoding"));
        ck_assert(strcmp(packed.body, plain.body) == 0);
        response_finish(&packed);
        response_finish(&plain);
    }
    stop_serving();
}
END_TEST

START_TEST(a_count_can_come_as_events)
{
    static const char ending[] = "{\"done\":1}\n\nevent: result\nid: end\n"
                                 "data: {\"n\":14,\"count\":365596,\"unique\":45752}\n\n";
    serve("");
    struct fetch request = {
        .target = "/count?n=14", .headers = {"Accept: text/event-stream"}, .gzip = true};
    for (int round = 0; round < 2; round++) {
        expect(request, 200,
               HAS("text/event-stream", "no-store", "event: progress\ndata: {\"done\":0}\n\n",
                   ending));
        expect_get("/count?n=14", 200, HAS("application/json"));
    }
    request.headers[1] = "Last-Event-ID: end";
    expect(request, 204, HAS("no-store"));
    stop_serving();
}
END_TEST

START_TEST(progress_rises_until_the_time_limit_is_an_event)
{
    serve("--time-limit 1 --max-count 22 --threads 1");
    struct response response = fetch(
        &server, (struct fetch){.target = "/count?n=22", .headers = {"Accept: text/event-stream"}});
    ck_assert_int_eq(response.result, CURLE_OK);
    int events = 0;
    double last = 0;
    for (const char *at = response.body; (at = strstr(at, "{\"done\":")); at++, events++) {
        double done = strtod(at + strlen("{\"done\":"), NULL);
        ck_assert(done >= last && done < 1);
        last = done;
    }
    ck_assert_int_ge(events, 2);
    ck_assert_ptr_nonnull(
        strstr(response.body, "event: problem\nid: end\ndata: {\"title\":\"Time limit"));
    response_finish(&response);
    stop_serving();
}
END_TEST

START_TEST(one_connection_serves_pipelined_requests)
{
    serve("");
    char text[4096];
    int client = server_send(
        &server,
        "GET /count?n=6 HTTP/1.1\r\nHost: x\r\n\r\nGET /nothing HTTP/1.1\r\nHost: x\r\n\r\n"
        "GET /count?n=7 HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n");
    ck_assert(read_to_end(client, text, sizeof(text)));
    ck_assert(strstr(text, "\"count\":4,") && strstr(text, "not_found") &&
              strstr(text, "\"count\":40,"));
    stop_serving();
}
END_TEST

START_TEST(a_304_states_no_false_length)
{
    static const char *const requests[] = {
        "GET /count?n=9 HTTP/1.1\r\nHost: x\r\nIf-None-Match: *\r\nConnection: close\r\n\r\n",
        "GET /count?n=8 HTTP/1.1\r\nHost: x\r\nIf-None-Match: *\r\nConnection: close\r\n\r\n",
        "GET /main.js HTTP/1.1\r\nHost: x\r\nIf-None-Match: *\r\nConnection: close\r\n\r\n",
    };
    serve("");
    expect_get("/count?n=8", 200, HAS("Content-Length: 31\r"));
    struct response file = fetch(&server, (struct fetch){.target = "/main.js"});
    const size_t lengths[] = {0, 31, file.size};
    for (int i = 0; i < LENGTH(requests); i++) {
        char text[2048];
        ck_assert(read_to_end(server_send(&server, requests[i]), text, sizeof(text)));
        ck_assert_mem_eq(text, "HTTP/1.1 304", 12);
        ck_assert_str_eq(strstr(text, "\r\n\r\n"), "\r\n\r\n");
        const char *length = strstr(text, "Content-Length:");
        ck_assert_int_eq(length != NULL, lengths[i] > 0);
        ck_assert(!length || strtoul(strchr(length, ' '), NULL, 10) == lengths[i]);
    }
    response_finish(&file);
    stop_serving();
}
END_TEST

/* NQUEENS_FAULTY is another build of the same version. */
START_TEST(an_etag_lasts_as_long_as_the_build_and_a_files_as_long_as_its_text)
{
    char answer[100];
    char file[100];
    serve("");
    read_etag("/count?n=8", answer, sizeof(answer));
    read_etag("/main.js", file, sizeof(file));
    stop_serving();
    serve("--threads 1");
    expect((struct fetch){.target = "/count?n=8", .headers = {answer}}, 304, HAS("ETag"));
    stop_serving();
    const char *other_build = getenv("NQUEENS_FAULTY");
    ck_assert(other_build && setenv("NQUEENS", other_build, 1) == 0);
    serve("");
    expect((struct fetch){.target = "/count?n=8", .headers = {answer}}, 200, HAS("92"));
    expect((struct fetch){.target = "/main.js", .headers = {file}}, 304, HAS("no-cache"));
    expect((struct fetch){.target = "/", .headers = {file}}, 200, HAS("no-cache"));
    stop_serving();
}
END_TEST

START_TEST(the_better_ranked_type_and_encoding_are_sent)
{
    static const char json[] = "Content-Type: application/json";
    static const char events[] = "Content-Type: text/event-stream";
    static const char *const choices[][3] = {
        {"Accept: application/json, text/event-stream;q=0.1", json},
        {"Accept: text/event-stream;q=0.5, */*", json},
        {"Accept: text/event-stream;q=0", json},
        {"Accept: text/*", json},
        {"Accept: application/json;q=0.4, */*, Text/Event-Stream ; Q=0.5", events},
        {"Accept: application/json, text/event-stream", events},
        {"Accept: text/html, text/event-stream;charset=utf-8;q=0.001", events},
        {"Accept-Encoding: br, gzip; q=0.0", "!Content-Encoding"},
        {"Accept-Encoding: identity, gzip;q=0.5", "!Content-Encoding"},
        {"Accept-Encoding: br,GZIP;q=0.5", "Content-Encoding: gzip"},
        {"Accept-Encoding: identity;q=0.2, gzip;q=0.5, *", "Content-Encoding: gzip"},
        {"Accept-Encoding: identity;q=0, *", "Content-Encoding: gzip"},
        {"Accept-Encoding: identity;q=0.5, gzip;q=0, *", "!Content-Encoding"},
        {"Accept-Encoding: *", "!Content-Encoding"},
        {"Accept: *", json},
        {"Accept: text/html", events, "Accept: text/event-stream"},
        {"Accept-Encoding: br", "Content-Encoding: gzip", "Accept-Encoding: gzip"},
    };
    serve("");
    for (int i = 0; i < LENGTH(choices); i++) {
        expect((struct fetch){.target = "/count?n=4", .headers = {choices[i][0], choices[i][2]}},
               200, HAS(choices[i][1]));
    }
    stop_serving();
}
END_TEST

START_TEST(the_log_has_one_harmless_line_a_request)
{
    serve(_i ? "--log json" : "--log text");
    expect_get("/solve?n=\"\\\xff%0a", 400, HAS("invalid_parameter"));
    char line[1024];
    ck_assert(server_read_line(&server, line, sizeof(line)));
    ck_assert_msg(strstr(line, "/solve?n=%22%5C%FF%0a") && strstr(line, "400") &&
                      strstr(line, "127.0.0.1") && strstr(line, "invalid_parameter"),
                  "%s", line);
    cJSON *json = cJSON_Parse(line);
    ck_assert_int_eq(cJSON_IsObject(json), _i);
    cJSON_Delete(json);
    stop_serving();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, head_checks_the_parameters_and_computes_nothing);
    tcase_add_test(tests, cors_is_open_unless_it_is_set);
    tcase_add_test(tests, an_etag_stands_for_the_canonical_request);
    tcase_add_loop_test(tests, answers_are_cached_unless_the_cache_is_off, 0, 2);
    tcase_add_test(tests, gzip_gives_the_same_bytes);
    tcase_add_test(tests, a_count_can_come_as_events);
    tcase_add_test(tests, progress_rises_until_the_time_limit_is_an_event);
    tcase_add_test(tests, one_connection_serves_pipelined_requests);
    tcase_add_test(tests, a_304_states_no_false_length);
    tcase_add_test(tests, an_etag_lasts_as_long_as_the_build_and_a_files_as_long_as_its_text);
    tcase_add_test(tests, the_better_ranked_type_and_encoding_are_sent);
    tcase_add_loop_test(tests, the_log_has_one_harmless_line_a_request, 0, 2);
}
