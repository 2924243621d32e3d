/* What each route answers, and how it refuses. */
#include "http/expect.h"

#include <stdlib.h>
#include <string.h>

#define FOUR                                                                                     \
    "{\"n\":4,\"solutions\":[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\"," \
    "\".Q..\"]],\"count\":2,\"next\":null}\n"
#define TWELVE "{\"n\":8,\"count\":12,\"unique\":null}\n"
#define SOLVED "\"valid\":true,\"solved\":true"

static const struct {
    const char *target, *body, *answer;
} answers[] = {
    {"/solve?n=4", NULL, FOUR},
    {"/solve?n=1", NULL, "{\"n\":1,\"solutions\":[[\"Q\"]],\"count\":1,\"next\":null}"},
    {"/solve?n=2", NULL, "{\"n\":2,\"solutions\":[],\"count\":0,\"next\":null}"},
    {"/solve?n=3", NULL, "{\"n\":3,\"solutions\":[],\"count\":0,\"next\":null}"},
    {"/solve?n=8&notation=columns", NULL, "\"solutions\":[[0,4,7,5,2,6,1,3],"},
    {"/solve?n=8&notation=columns", NULL, ",[7,3,0,2,5,1,6,4]],\"count\":92,"},
    {"/solve/?N=04&_=1&UTM_source=x&limit=&Solver=FAST&n=4.0", NULL, FOUR},
    {"/solve?n=%2B4&n=+4+&n=0.4e1&n=40e-1&unique=0&queens=&&", NULL, FOUR},
    {"http://example.test/solve?n=4", NULL, FOUR},
    {"/solve?n=4&limit=1e30", NULL, FOUR},
    {"/solve?n=4&offset=1e30", NULL, "\"solutions\":[],"},
    {"/solve?n=8&unique", NULL, "\"count\":12,"},
    {"/solve?n=4&format=text", NULL, ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n"},
    {"/solve?n=4&format=text&notation=columns", NULL, "1 3 0 2\n2 0 3 1\n"},
    {"/solve?n=4&format=ndjson&notation=columns", NULL, "[1,3,0,2]\n[2,0,3,1]\n"},
    {"/solve?n=4&after=1+3+0+2&notation=columns", NULL, ":[[2,0,3,1]],"},
    {"/solve?n=4&after=[1]&notation=columns", NULL, ":[[2,0,3,1]],"},
    {"/solve?n=4&after=[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]&notation=columns", NULL,
     ":[[2,0,3,1]],"},
    {"/solve?n=8&queens=c5&limit=1&offset=1&solver=fast", NULL,
     "\"next\":\"/solve?n=8&queens=3:2&limit=1&solver=fast&after="},
    {"/solve?n=9&unique&limit=1", NULL,
     "\"next\":\"/solve?n=9&limit=1&unique=true&after=0,2,5,7,1,3,8,6,4\""},
    {"/solve?board=.Q../..../..../....", NULL, "\"count\":1,"},
    {"/solve", "n=4", FOUR},
    {"/solve", "{\"board\":[1,-1,-1,-1],\"queens\":[ ]}", "\"count\":1,"},
    {"/solve?n=4", "", FOUR},
    {"/solve?n=4", "\xef\xbb\xbf {\"limit\":null,\"unique\":false,\"N\":\"4\"}\n", FOUR},
    {"/count?n=8", NULL, "{\"n\":8,\"count\":92,\"unique\":12}"},
    {"/count?n=1", NULL, "{\"n\":1,\"count\":1,\"unique\":1}"},
    {"/count?n=8&queens=c5&queens=3:2", NULL, TWELVE},
    {"/count", "{\"n\":8,\"queens\":[[3,2]]}", TWELVE},
    {"/count?n=8", "--b\r\nContent-Disposition: form-data; name=\"queens\"\r\n\r\nc5\r\n--b--\r\n",
     TWELVE},
    {"/hint?n=4", NULL,
     "{\"n\":4,\"count\":2,\"cells\":[[0,1,1,0],[1,0,0,1],[1,0,0,1],[0,1,1,0]]}"},
    {"/find?n=4&queens=0:1", NULL,
     "{\"n\":4,\"found\":true,\"columns\":[1,3,0,2],\"board\":[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]"
     "}"},
    {"/find?n=4&queens=0:0", NULL, "{\"n\":4,\"found\":false,\"columns\":null,\"board\":null}"},
    {"/find?n=101", NULL, "],\"board\":null}"},
    {"/validate?board=0,1,3,2", NULL,
     "{\"n\":4,\"queens\":4,\"valid\":false,\"solved\":false,\"read_as\":\"columns, "
     "0-based\",\"conflicts\":[{\"a\":[0,0],\"b\":[1,1],\"line\":\"diagonal\"},{\"a\":[2,3],\"b\":["
     "3,2],\"line\":\"diagonal\"}],\"truncated\":false"},
    {"/validate?board=1,2,4,3", NULL, "\"read_as\":\"columns, 1-based\""},
    {"/validate?n=8&queens=c5", NULL, "\"valid\":true,\"solved\":false"},
    {"/validate", ".Q.....QQ.....Q.", SOLVED},
    {"/validate", "q = [2, 4, 1, 3];", SOLVED},
    {"/validate", "n=4\n.Q..\n...Q\nQ...\n..Q.\n", SOLVED},
    {"/validate", "{{0,1,0,0},{0,0,0,1},{1,0,0,0},{0,0,1,0}}", SOLVED},
    {"/validate", "{\".Q..\",\"...Q\",\"Q...\",\"..Q.\"}", SOLVED},
    {"/validate", "board=1,3,0,2", SOLVED},
    {"/validate", "n=4&queens=b4,d3,a2,c1", SOLVED},
    {"/validate", "{\"board\":[1,3,0,2]}", SOLVED},
    {"/validate", "{\"n\":4,\"found\":true,\"columns\":[1,3,0,2],\"board\":null}", SOLVED},
    {"/grade", "[[1,3,0,2],[1,3,0,2],[0,1,2,3]]",
     "{\"n\":4,\"boards\":3,\"correct\":false,\"wrong\":[2],\"repeated\":[1],\"missing\":1,\"first_"
     "missing\":[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]"},
    {"/grade?n=3", "[]", "\"boards\":0,\"correct\":true"},
    {"/trace?n=4&limit=2", NULL,
     "{\"n\":4,\"steps\":[{\"op\":\"place\",\"row\":0,\"col\":0},{\"op\":\"reject\",\"row\":1,"
     "\"col\":0,\"check\":\"column\",\"by\":[0,0]}],\"count\":2,\"next\":\"/"
     "trace?n=4&limit=2&offset=2\",\"totals\":{\"placed\":16,\"rejected\":44,\"moves\":0,"
     "\"solutions\":2}}"},
    {"/trace?n=1&offset=1", NULL,
     "[{\"op\":\"solution\",\"board\":[\"Q\"]},{\"op\":\"remove\",\"row\":0,\"col\":0}]"},
    {"/trace?n=1&offset=9", NULL, "{\"n\":1,\"steps\":[],\"count\":0,\"next\":null,"},
    {"/board.svg?n=4&queens=0:0,1:1&blocked=3:2", NULL,
     "<use href=\"#attacked\" x=\"1\" y=\"1\"/>"},
    {"/board.svg?n=4&queens=0:1&blocked=3:2", NULL,
     "<use href=\"#blocked\" x=\"2\" y=\"3\"/>\n<use href=\"#queen\" x=\"1\" y=\"0\"/>"},
    {"/healthz", NULL, "{\"status\":\"ok\",\"version\":\"" NQUEENS_VERSION "\"}"},
    {"/openapi.yaml", NULL, "\n  version: " NQUEENS_VERSION "\n"},
    {"/", NULL, "Content-Security-Policy: default-src 'none'"},
};

START_TEST(routes_answer)
{
    serve("");
    for (int i = 0; i < 2 * LENGTH(answers); i++) {
        struct fetch request = {.target = answers[i / 2].target, .body = answers[i / 2].body};
        expect(request, 200, HAS(answers[i / 2].answer, "Access-Control-Allow-Origin: *"));
    }
    stop_serving();
}
END_TEST

static const struct {
    const char *target, *body;
    long status;
    const char *code, *cause;
} refusals[] = {
    {"/solve", NULL, 400, "missing_parameter", "\"parameter\":\"n\""},
    {"/solve?n=", NULL, 400, "missing_parameter", "size of the board"},
    {"/solve?n=0", NULL, 400, "invalid_parameter", "at least 1"},
    {"/solve?n=-1", NULL, 400, "invalid_parameter", "'-1'"},
    {"/solve?n=8x", NULL, 400, "invalid_parameter", "'8x'"},
    {"/solve?n=8.5", NULL, 400, "invalid_parameter", "whole number"},
    {"/solve?n=1e", NULL, 400, "invalid_parameter", "whole number"},
    {"/solve?n=4%00x", NULL, 400, "invalid_parameter", "whole number"},
    {"/solve?n=%ff%0d%0aSet-Cookie:%20a", NULL, 400, "invalid_parameter", "!\nSet-Cookie"},
    {"/solve?n=4&n=5", NULL, 400, "invalid_parameter", "twice"},
    {"/solve?n=4", "n=5", 400, "invalid_parameter", "twice"},
    {"/solve", "{\"n\":4,\"n\":5}", 400, "invalid_parameter", "twice"},
    {"/solve?n=16&limt=10", NULL, 400, "unknown_parameter", "Did you mean 'limit'"},
    {"/count?n=8&limit=1", NULL, 400, "unknown_parameter", "\"parameter\":\"limit\""},
    {"/count?n=8&shard=0/2", NULL, 400, "unknown_parameter", "shard"},
    {"/solve?n=8&limit=0", NULL, 400, "invalid_parameter", "\"parameter\":\"limit\""},
    {"/solve?n=8&format=xml", NULL, 400, "invalid_parameter", "json|ndjson|text"},
    {"/solve?n=8&unique=maybe", NULL, 400, "invalid_parameter", "true or false"},
    {"/solve?n=8&unique&queens=c5", NULL, 400, "invalid_parameter", "symmetry"},
    {"/solve?n=4&after=4", NULL, 400, "invalid_parameter", "\"parameter\":\"after\""},
    {"/solve?n=4&after=0,0,0,0,0", NULL, 400, "invalid_parameter", "up to 4 columns"},
    {"/solve?n=4&after=1&after=2", NULL, 400, "invalid_parameter", "twice"},
    {"/solve?n=8&queens=8:0", NULL, 400, "invalid_parameter", "\"parameter\":\"queens\""},
    {"/solve?n=8&queens=1:1&base=1", NULL, 400, "invalid_parameter", "\"parameter\":\"base\""},
    {"/solve?board=1,3,0,2&queens=0:1", NULL, 400, "invalid_parameter", "not both"},
    {"/solve?board=1,3,0,2&n=5", NULL, 400, "invalid_parameter", "5"},
    {"/find?n=8&seed=9007199254740992", NULL, 400, "invalid_parameter", "9007199254740991"},
    {"/solve", "{\"n\":8}x", 400, "invalid_body", "detail"},
    {"/solve", "", 400, "invalid_body", "empty"},
    {"/solve", "[8]", 400, "invalid_body", "JSON object"},
    {"/solve", "{\"n\":\"\xff\"}", 400, "invalid_body", "UTF-8"},
    {"/solve", "{\"n\":[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", 400, "invalid_body", "deep"},
    {"/solve", "--b\r\nContent-Disposition: form-data; name=\"n\"\r\n\r\n8", 400, "invalid_body",
     "cut short"},
    {"/validate", NULL, 400, "missing_parameter", "\"parameter\":\"board\""},
    {"/validate", "", 400, "invalid_body", "empty"},
    {"/validate", ".Q..\n...Q\nQ..\n..Q.\n", 400, "invalid_body", "ine 3"},
    {"/validate?board=1", "1", 400, "invalid_parameter", "Give one"},
    {"/grade", "", 400, "invalid_body", "detail"},
    {"/solved?n=4", NULL, 404, "not_found", "/docs"},
    {"/grade", NULL, 405, "method_not_allowed", "Allow: POST, OPTIONS"},
    {"/healthz", "x", 405, "method_not_allowed", "Allow: GET, HEAD, OPTIONS"},
    {"/solve?n=33", NULL, 422, "too_large", "up to 32"},
    {"/solve?n=4294967300", NULL, 422, "too_large", "up to 32"},
    {"/trace?n=2000000", NULL, 422, "too_large", "up to 12"},
    {"/board.svg?n=2000000", NULL, 422, "too_large", "up to 100."},
    {"/count?n=8&format=text", NULL, 400, "unknown_parameter", "!Did you mean"},
    {"/grade", "1 3 0 22 0 3 1", 400, "invalid_body", "--data-binary"},
    {"/solve?n=18446744073709551620", NULL, 422, "too_large", "!\"try\""},
    {"/find?n=1000001", NULL, 422, "too_large", "1000000"},
    {"/grade?n=13", "[]", 422, "too_large", "12"},
    {"/board.svg?n=101", NULL, 422, "too_large", "100"},
    {"/count?n=8&queens=0:0,0:5", NULL, 422, "queens_conflict",
     "\"conflicts\":[{\"a\":[0,0],\"b\":[0,5],\"line\":\"row\"}]"},
    {"/find?n=8&queens=c5&blocked=3:2", NULL, 422, "queens_conflict",
     "3:2 stands on a blocked cell"},
};

START_TEST(refusals_name_their_cause)
{
    serve("");
    for (int i = 0; i < LENGTH(refusals); i++) {
        char type[64];
        snprintf(type, sizeof(type), "\"type\":\"urn:nqueens:problem:%s\"", refusals[i].code);
        expect((struct fetch){.target = refusals[i].target, .body = refusals[i].body},
               refusals[i].status,
               HAS(type, refusals[i].cause, "application/problem+json", "no-store",
                   "Access-Control-Allow-Origin: *"));
    }
    stop_serving();
}
END_TEST

/* libmicrohttpd 1.0 refuses such a path itself. 0.9.75 would cut it short, to /solve. */
START_TEST(a_nul_does_not_end_a_path)
{
    serve("");
    struct response response = fetch(&server, (struct fetch){.target = "/solve%00x?n=4"});
    ck_assert(response.status == 404 || response.status == 400);
    response_finish(&response);
    stop_serving();
}
END_TEST

static const char *const too_large[] = {
    "/solve?n=50",
    "/solve?n=17",
    "/solve?n=20&limit=100001",
    "/solve?n=18&limit=1&offset=10001",
    "/solve?n=18&unique&solver=classic&offset=1e9",
    "/solve?n=13&solver=classic&limit=3",
    "/solve?n=40&queens=0:5&limit=3",
    "/count?n=21",
    "/count?n=12&blocked=0:0",
    "/count?n=33",
    "/hint?n=15&queens=",
    "/hint?n=20&queens=a1",
    "/trace?n=13",
    "/trace?n=4&limit=100001",
};

START_TEST(what_a_too_large_answer_suggests_works)
{
    serve("--max-count 12");
    for (int i = 0; i < LENGTH(too_large); i++) {
        struct response response = fetch(&server, (struct fetch){.target = too_large[i]});
        char *link = strstr(response.body, "\"try\":\"");
        ck_assert_msg(response.status == 422 && link, "%s: %s", too_large[i], response.body);
        link += strlen("\"try\":\"");
        link[strcspn(link, "\"")] = '\0';
        expect_get(link, 200, HAS("{\"n\":"));
        response_finish(&response);
    }
    stop_serving();
}
END_TEST

START_TEST(a_million_queens_are_found_and_validated)
{
    serve("");
    struct response found =
        fetch(&server, (struct fetch){.target = "/find?n=1e6&seed=3", .gzip = true});
    expect((struct fetch){.target = "/validate", .body = found.body}, 200,
           HAS("\"queens\":1000000", SOLVED));
    expect((struct fetch){.target = "/validate",
                          .body = found.body,
                          .headers = {"Transfer-Encoding: chunked"}},
           200, HAS(SOLVED));
    response_finish(&found);
    stop_serving();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, routes_answer);
    tcase_add_test(tests, refusals_name_their_cause);
    tcase_add_test(tests, a_nul_does_not_end_a_path);
    tcase_add_test(tests, what_a_too_large_answer_suggests_works);
    tcase_add_test(tests, a_million_queens_are_found_and_validated);
}
