#include "notation/read/answer.h"

#include "notation/read/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A dict is turned into JSON in one go. A longer one is a printout like any other. */
#define LONGEST_DICT ((size_t)256 << 10)

/* Enough for any name that means something, with every letter escaped. */
#define LONGEST_NAME 128

#define SPACES " \t\r\n"

/* The most telling last. */
#define BOARD_MEMBERS "queens|solution|board|columns|boards|solutions"
#define TOTAL_MEMBERS                                                                  \
    "count|total|solutions|total_solutions|totalSolutions|num_solutions|numSolutions|" \
    "solution_count|solutionCount"

/* Parameters, which the visitor obeys or refuses, and what our own answers hold beside boards. */
#define KNOWN_MEMBERS                                                                \
    "n|blocked|regions|diagonals|base|expect|strict|offset|found|error|next|unique|" \
    "kind|difficulty|rules|seed"

bool answer_starts(struct slice text)
{
    const char *end = text.at + text.length;
    const char *at = text_skip(text.at, end, SPACES);
    if (!text_is_among(at, end, "{")) {
        return false;
    }
    at = text_skip(at + 1, end, SPACES);
    if (!text_is_among(at, end, "\"'")) {
        return at == end || *at == '}';
    }
    const char *quote = memchr(at + 1, *at, end - at - 1);
    return !quote || !text_is_among(text_skip(quote + 1, end, SPACES), end, ",}");
}

static bool is_python(struct slice text)
{
    const char *end = text.at + text.length;
    return text_is_among(text_skip(text.at, end, "{" SPACES), end, "'");
}

static void turn_into_json(char *text, size_t length)
{
    static const char python[] = "'()TF";
    char quote = 0;
    for (char *at = text; at < text + length; at++) {
        const char *mark = *at ? strchr(python, *at) : NULL;
        bool is_code = !quote || *at == quote;
        if (*at == '\\') {
            at++;
        } else if (is_code && (*at == '"' || *at == '\'')) {
            quote = (char)(quote ? 0 : *at);
        } else if (is_code && text + length - at >= 4 && memcmp(at, "None", 4) == 0) {
            memcpy(at, (char[]){'n', 'u', 'l', 'l'}, 4);
        }
        if (is_code && mark) {
            *at = "\"[]tf"[mark - python];
        }
    }
}

static bool start(struct answer *answer, struct read_error *error)
{
    struct slice text = answer->text;
    if (is_python(text) && text.length <= LONGEST_DICT) {
        text.at = answer->json = malloc(text.length);
        if (!answer->json) {
            return read_no_memory(error);
        }
        turn_into_json(memcpy(answer->json, answer->text.at, text.length), text.length);
    }
    answer->is_answer |= answer->has_boards && is_python(answer->text);
    answer->scanner = json_scanner_start(text);
    return !answer->has_boards || (answer->rest = malloc(text.length)) || read_no_memory(error);
}

/* There is room, since a line break takes the place of the comma or brace before a member. */
static void leave_to_audit(struct answer *answer, struct slice member)
{
    answer->rest[answer->rest_length++] = '\n';
    memcpy(answer->rest + answer->rest_length, member.at, member.length);
    answer->rest_length += member.length;
}

/* Every member is the boards, the total, known, or left to the audit. */
static void sort_member(struct answer *answer, struct slice word, struct slice value,
                        struct slice member)
{
    uint32_t line = answer->scanner.member_line;
    bool is_number = isdigit((unsigned char)*value.at);
    bool is_in_puzzle = answer->puzzle.at && answer->puzzle.length == 0;
    if (slice_is(word, "queens") &&
        (is_number || json_is(value, "[]") || (is_in_puzzle && answer->boards.at))) {
        return; /* how many there are, or a puzzle's clues */
    }
    int rank = slice_keyword(word, BOARD_MEMBERS) + 1;
    if (is_number && !answer->total.line && slice_keyword(word, TOTAL_MEMBERS) >= 0) {
        answer->total = (struct stated_total){strtoull(value.at, NULL, 10), line};
    } else if (rank > answer->rank && text_is_among(value.at, value.at + 1, "[{\"")) {
        if (answer->boards.at) {
            leave_to_audit(answer, answer->boards);
        }
        answer->rank = rank;
        answer->boards = value;
        answer->lines_before = line - 1;
    } else if (slice_keyword(word, KNOWN_MEMBERS) < 0 && slice_keyword(value, "null|false") < 0 &&
               !(is_number && slice_is(word, "board"))) {
        leave_to_audit(answer, member);
    }
}

static bool note_member(struct slice name, struct slice value, void *context)
{
    struct answer *answer = context;
    char decoded[LONGEST_NAME];
    struct slice word = {name.at + 1, name.length - 2};
    if (word.length <= sizeof(decoded)) {
        word = (struct slice){decoded, json_unescape(word, decoded)};
    }
    answer->is_answer |= slice_keyword(word, "puzzle|solution") >= 0;
    if (slice_is(word, "puzzle") && *value.at == '{' && !answer->puzzle.at) {
        answer->puzzle = value;
        return true;
    }
    if (!answer->has_boards) {
        return slice_is(word, "solution") || answer->visit(word, value, answer->context);
    }
    answer->is_answer |= slice_keyword(word, "found|columns|boards|solutions") >= 0;
    struct slice member = {name.at, value.at + value.length - name.at};
    bool is_error = slice_is(word, "error") && slice_keyword(value, "null|false|0|\"\"|[]|{}") < 0;
    if (is_error || (slice_is(word, "found") && json_is(value, "false"))) {
        answer->failure = member;
    }
    answer->board = slice_is(word, "board") ? value : answer->board;
    answer->queens = slice_is(word, "queens") ? value : answer->queens;
    answer->has_list |= text_is_among(value.at, value.at + 1, "[{");
    sort_member(answer, word, value, member);
    return slice_keyword(word, BOARD_MEMBERS) >= 0 || answer->visit(word, value, answer->context);
}

static bool conclude(struct answer *answer, struct read_error *error)
{
    bool is_number = answer->board.at && isdigit((unsigned char)*answer->board.at);
    struct slice boards =
        !answer->boards.at && is_number && !answer->has_list ? answer->board : answer->boards;
    answer->boards = (struct slice){0};
    if (!answer->has_boards || !answer->is_answer) {
        return (!answer->board.at ||
                answer->visit(slice_of("board"), answer->board, answer->context)) &&
               (!answer->queens.at ||
                answer->visit(slice_of("queens"), answer->queens, answer->context));
    }
    if (answer->failure.at) {
        return read_fail(error, READ_INVALID, "The answer says %s, so it has no board to read.",
                         text_quote(answer->failure.at, answer->failure.length).text);
    }
    if (!boards.at) {
        answer->boards = answer->total.line && !answer->has_list ? slice_of("") : answer->text;
    } else if (*boards.at == '"') {
        answer->lines_before = 0;
        answer->boards.at = answer->string = json_string(boards, &answer->boards.length);
    } else {
        /* As it was written, so that brackets of two kinds still do not match. */
        answer->boards = boards;
        answer->boards.at = answer->json ? answer->text.at + (boards.at - answer->json) : boards.at;
    }
    if (answer->boards.at && answer->boards.at != answer->text.at && answer->rest_length > 0) {
        memmove(answer->rest + answer->boards.length, answer->rest, answer->rest_length);
        answer->boards.at = memcpy(answer->rest, answer->boards.at, answer->boards.length);
        answer->boards.length += answer->rest_length;
    }
    return answer->boards.at || read_no_memory(error);
}

/* Several answers, or Python that JSON has no word for, are a printout like any other. */
static enum read_progress fall_back(struct answer *answer, struct read_error *error)
{
    const struct json_scanner *scanner = &answer->scanner;
    bool are_several = scanner->depth == 0 && text_is_among(scanner->at, scanner->end, "{");
    if (answer->has_boards && answer->is_answer && (are_several || is_python(answer->text))) {
        answer->boards = answer->text;
        answer->lines_before = 0;
        answer->total = (struct stated_total){0};
        return READ_DONE;
    }
    if (are_several) {
        read_fail(error, READ_INVALID,
                  "Line %u starts a second JSON object. Of several levels or requests, give one at "
                  "a time.",
                  scanner->line);
    }
    return READ_FAILED;
}

enum read_progress answer_step(struct answer *answer, struct read_error *error)
{
    struct json_scanner *scanner = &answer->scanner;
    if (!scanner->at && !start(answer, error)) {
        return READ_FAILED;
    }
    enum read_progress progress = json_scanner_step(scanner, note_member, answer, error);
    if (progress == READ_FAILED && scanner->expected) {
        return fall_back(answer, error);
    }
    if (progress == READ_DONE && answer->puzzle.length > 0) {
        *scanner = json_scanner_start(answer->puzzle);
        answer->puzzle.length = 0;
        return READ_MORE;
    }
    return progress == READ_DONE ? read_done_if(conclude(answer, error)) : progress;
}

void answer_finish(struct answer *answer)
{
    free(answer->json);
    free(answer->rest);
    free(answer->string);
    *answer = (struct answer){.total = answer->total};
}

/* Whether a word of the text is a member's name, and has a value other than []. */
static bool is_member(struct slice text, const char *word, const char *after)
{
    const char *end = text.at + text.length;
    while (word > text.at && (word[-1] == ' ' || word[-1] == '\t')) {
        word--;
    }
    const char *colon = text_skip(after, end, "\\\"' ");
    return (word == text.at || text_is_among(word - 1, end, "{(,\"'\r\n")) &&
           text_is_among(colon, end, ":=") &&
           !text_is_among(text_skip(colon + 1, end, " ["), end, "]");
}

bool answer_check_unread(struct slice boards, uint32_t lines_before, struct read_error *error)
{
    static const char *const names[] = {"blocked", "regions", "diagonals"};
    const char *end = boards.at + boards.length;
    for (size_t i = 0; i < sizeof(names) / sizeof(*names); i++) {
        size_t length = strlen(names[i]);
        for (const char *at = boards.at; (at = memmem(at, end - at, names[i], length));
             at += length) {
            if (is_member(boards, at, at + length)) {
                return read_fail(error, READ_INVALID,
                                 "Line %zu gives %s, which changes the rules, but is read only "
                                 "from one JSON object around the board. Write that, or leave it "
                                 "out of the text.",
                                 lines_before + text_line(boards.at, at), names[i]);
            }
        }
    }
    return true;
}
