/* RFC 9112: a request whose head is unsound is refused, and nothing after it is taken for another.
 */
#include "http/expect.h"

#include <stdlib.h>
#include <string.h>

#define POST "POST /count HTTP/1.1\r\nHost: x\r\n"
#define BODY "\r\nn=04"
#define CHUNKS "\r\n4\r\nn=04\r\n0\r\n\r\n"

#define UNKNOWN_CODING 0 /* we say 400, but libmicrohttpd 1.0 gets there first with 501 */

static char text[4096];

static const struct {
    const char *request;
    int status;
} requests[] = {
    {POST "Content-Length: 4\r\n" BODY, 200},
    {POST "Content-Length: 4\r\ncontent-length: 4\r\n" BODY, 200},
    {POST "Transfer-Encoding: Chunked\r\n" CHUNKS, 200},
    {"GET /count?n=4 HTTP/1.1\r\nHost: [::1]:80\r\n\r\n", 200},
    {"GET /count?n=4 HTTP/1.1\r\nHost:\r\n\r\n", 200},
    {"GET /count?n=4 HTTP/1.0\r\nConnection: keep-alive\r\n\r\n", 200},
    {POST "Content-Length: 4\r\nContent-Length: 3\r\n" BODY, 400},
    {POST "Content-Length: 4, 3\r\n" BODY, 400},
    {POST "Content-Length: +4\r\n" BODY, 400},
    {POST "Content-Length : 4\r\n" BODY, 400},
    {POST "Transfer-Encoding\t: chunked\r\n" CHUNKS, 400},
    {POST "Content-Length: 4\r\nTransfer-Encoding: chunked\r\n" CHUNKS, 400},
    {POST "Transfer-Encoding: chunked\r\nTransfer-Encoding: gzip\r\n" CHUNKS, 400},
    {POST "Transfer-Encoding: identity\r\n" BODY, UNKNOWN_CODING},
    {POST "Transfer-Encoding: gzip, chunked\r\n" CHUNKS, 501},
    {"POST /count HTTP/1.0\r\nTransfer-Encoding: chunked\r\n" CHUNKS, 400},
    {"GET /count?n=4 HTTP/1.1\r\n\r\n", 400},
    {"GET /count?n=4 HTTP/1.1\r\nHost: x\r\nHost: y\r\n\r\n", 400},
    {"GET /count?n=4 HTTP/1.1\r\nHost: x/y\r\n\r\n", 400},
};

START_TEST(only_a_sound_request_may_be_followed_by_another)
{
    serve("");
    for (int i = 0; i < LENGTH(requests); i++) {
        snprintf(text, sizeof(text), "%s" GET("/count?n=5"), requests[i].request);
        int client = server_send(&server, text);
        int status = peek_status(client);
        read_to_end(client, text, sizeof(text));
        bool went_on = strstr(text, "\"count\":10") != NULL;
        bool is_right = requests[i].status == UNKNOWN_CODING ? status == 400 || status == 501
                                                             : status == requests[i].status;
        ck_assert_msg(is_right && went_on == (status == 200) && strstr(text, "\r\nDate: "),
                      "%s\ngave %s", requests[i].request, text);
    }
    await_idle();
    stop_serving();
}
END_TEST

START_TEST(an_early_refusal_has_a_date_and_no_body_after_head)
{
    static char request[33000];
    static const int statuses[] = {413, 414, 431};
    serve("");
    for (int i = 0; i < 2 * LENGTH(statuses); i++) {
        int status = statuses[i / 2];
        snprintf(request, sizeof(request),
                 "%s /solve?_=%0*d HTTP/1.1\r\nHost: x\r\nX: %0*d\r\nContent-Length: %d\r\n\r\n",
                 i % 2 ? "HEAD" : "GET", status == 414 ? 32000 : 1, 0, status == 431 ? 31800 : 1, 0,
                 status == 413 ? 9000000 : 0);
        int client = server_send(&server, request);
        ck_assert_int_eq(peek_status(client), status);
        read_to_end(client, text, sizeof(text));
        ck_assert_msg(strstr(text, "\r\nDate: ") && strstr(text, " GMT\r\n"), "%s", text);
        ck_assert_int_eq(strstr(text, "\r\n\r\n")[4], i % 2 ? '\0' : '{');
    }
    stop_serving();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_a_sound_request_may_be_followed_by_another);
    tcase_add_test(tests, an_early_refusal_has_a_date_and_no_body_after_head);
}
