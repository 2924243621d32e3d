#include "api/request/body.h"

#include "notation/read/regions.h"
#include "notation/read/text.h"

#include <stdlib.h>
#include <string.h>

static bool has(struct slice text, char mark)
{
    return memchr(text.at, mark, text.length) != NULL;
}

static bool is_among(struct slice name, uint64_t set)
{
    return parameter_find(name, set) != PARAMETER_COUNT;
}

static enum body kind_of(const struct body_reader *body)
{
    return body->arguments->operation->body;
}

static bool takes_level(const struct body_reader *body)
{
    return kind_of(body) == BODY_PARAMETERS && body->arguments->accepted & TAKES(REGIONS);
}

/* An object in a file or a field states its puzzle, but has no say in how it is judged. */
static bool may_ask(const struct body_reader *body)
{
    return body->is_posted && body->document == body->documents;
}

static bool names_boards(const struct body_reader *body, struct slice name)
{
    return kind_of(body) >= BODY_BOARD &&
           slice_keyword(name,
                         kind_of(body) == BODY_BOARD ? "file" : "file|boards|board|solutions") >= 0;
}

/* A posted form may hold the boards in a file of any name. A blank field yields to another. */
static bool add_field(struct form_field field, void *context)
{
    struct body_reader *body = context;
    bool is_upload = field.is_file && kind_of(body) >= BODY_BOARD &&
                     !is_among(field.name, body->arguments->accepted);
    if (!body->document || !field.value.at ||
        !(is_upload || names_boards(body, slice_trim(field.name)))) {
        return arguments_add(body->arguments, field.name, field.value, body->problem);
    }
    if (field.value.length > 0 && body->upload.length > 0) {
        return problem_set(body->problem, PROBLEM_INVALID_BODY, NULL,
                           "The form has boards in two of its fields. Send one file at a time.");
    }
    if (field.value.length > 0 || (kind_of(body) == BODY_BOARDS && !body->upload.at)) {
        body->upload = field.value;
    }
    return true;
}

static enum read_progress read_form(struct body_reader *body)
{
    body->has_query |= !body->document && body->form.rest.length > 0;
    return body->form.rest.at ? form_step(&body->form, add_field, body, body->problem) : READ_DONE;
}

/* A string gives its content, and any other value its text. */
static bool add_value(struct body_reader *body, struct slice name, struct slice value)
{
    char *string = NULL;
    if (*value.at == '"') {
        value.at = string = json_string(value, &value.length);
    }
    bool added = value.at ? arguments_add(body->arguments, name, value, body->problem)
                          : problem_no_memory(body->problem);
    free(string);
    return added;
}

static bool add_member(struct slice name, struct slice value, void *context)
{
    struct body_reader *body = context;
    const struct arguments *arguments = body->arguments;
    name = slice_trim((struct slice){name.at + 1, name.length - 2});
    bool is_list = *value.at == '[';
    if (json_is(value, "null") || argument_is_ignored(name) ||
        (is_list && slice_trim((struct slice){value.at + 1, value.length - 2}).length == 0)) {
        return true;
    }
    uint64_t n;
    if (kind_of(body) == BODY_BOARDS && arguments->of[PARAMETER_N].given && slice_is(name, "n") &&
        scalar_whole(value, &n) && n != arguments->of[PARAMETER_N].number) {
        body->other_n_line = body->document->answer.scanner.member_line;
        return true;
    }
    bool is_misspelt = takes_level(body) && may_ask(body) &&
                       parameter_nearest(name, arguments->accepted | TAKES(MOVES) | TAKES(MARKS));
    if (is_among(name, TAKES_PUZZLE | (may_ask(body) ? arguments->accepted : 0)) || is_misspelt) {
        return add_value(body, name, value);
    }
    if (!body->stranger.at || (is_list && !body->stranger_is_list)) {
        body->stranger = name;
        body->stranger_is_list = is_list;
    }
    return true;
}

/* A level's file has members of its own, such as its name. Without `regions`, one is its grid. */
static bool settle_stranger(struct body_reader *body, struct slice object)
{
    const struct argument *of = body->arguments->of;
    if (takes_level(body) && of[PARAMETER_REGIONS].given && !body->stranger_is_list) {
        return true;
    }
    bool is_level = takes_level(body) && !of[PARAMETER_REGIONS].given &&
                    ((body->stranger_is_list && !of[PARAMETER_N].given) ||
                     regions_read(object, &(struct region_grid){0}, &(struct read_error){0}));
    return arguments_add(body->arguments, is_level ? slice_of("regions") : body->stranger, object,
                         body->problem);
}

static enum read_progress read_object(struct body_reader *body)
{
    struct answer *answer = &body->document->answer;
    if (!answer->visit) {
        return READ_DONE;
    }
    struct read_error error = {0};
    enum read_progress progress = answer_step(answer, &error);
    if (progress != READ_DONE) {
        return progress == READ_MORE
                   ? progress
                   : read_done_if(problem_from_reader(body->problem, NULL, &error));
    }
    answer->visit = NULL;
    body->boards = answer->boards;
    body->lines_before = answer->lines_before;
    body->total = answer->total;
    return read_done_if(!body->stranger.at || answer->is_answer ||
                        settle_stranger(body, answer->text));
}

/* Neither "q = [2, 4, 1, 3]" nor a grid under the title "n=4" is a form. */
static bool is_form(const struct body_reader *body, struct slice text)
{
    struct slice rest = text;
    struct slice line = slice_cut(&rest, '\n');
    struct slice value = line;
    struct slice name = slice_cut(&value, '=');
    bool is_one_line = rest.length == 0;
    if (name.length == line.length) {
        return kind_of(body) == BODY_PARAMETERS && is_among(slice_cut(&line, '&'), TAKES_ANY);
    }
    name = kind_of(body) == BODY_PARAMETERS ? slice_trim(name) : name;
    if ((has(line, '&') && !has(name, ' ')) || (is_one_line && names_boards(body, name))) {
        return true;
    }
    if (kind_of(body) != BODY_BOARDS && is_among(name, TAKES_ANY)) {
        return is_one_line || has(rest, '&') || is_among(name, TAKES_PUZZLE & ~TAKES(N));
    }
    return kind_of(body) == BODY_PARAMETERS && is_one_line && !has(value, '[');
}

/* Takes a text that is no form: as an object, or else as the boards. */
static void take_text(struct body_reader *body, struct slice text)
{
    bool has_boards = kind_of(body) >= BODY_BOARD || body->document != body->documents;
    if (has_boards && (!answer_starts(text) || body->arguments->of[PARAMETER_STRICT].number)) {
        body->boards = text;
        body->is_bare = may_ask(body);
    } else {
        bool is_answer = has_boards && (!may_ask(body) || kind_of(body) == BODY_BOARDS);
        body->document->answer =
            (struct answer){text, has_boards, is_answer, add_member, .context = body};
    }
}

static bool take_level(struct body_reader *body, struct slice text)
{
    struct region_grid grid;
    struct read_error error = {0};
    bool may_be = takes_level(body) && regions_count_labels(text, LABELS_CHARACTERS) > 1;
    if (!body->is_posted || (may_be && regions_read(text, &grid, &error))) {
        return arguments_add(body->arguments, slice_of("regions"), text, body->problem);
    }
    body->problem->advice = may_be && !has(text, '\n') && !has(text, '[') && !has(text, '/')
                                ? ADVICE_KEEP_BREAKS
                                : ADVICE_NONE;
    return problem_set(body->problem, PROBLEM_INVALID_BODY, NULL,
                       "The body must be a form, as in n=8, or a JSON object, as in {\"n\":8}, but "
                       "it starts with '%s'.%s%s",
                       text_quote(text.at, text.length).text, may_be ? " Nor is it a level. " : "",
                       error.detail);
}

static enum read_progress decode(struct body_reader *body, struct slice bytes,
                                 const char *parameter)
{
    struct read_error error;
    body->document->decoder.bytes = bytes;
    enum read_progress progress = decoder_step(&body->document->decoder, &error);
    if (progress == READ_FAILED) {
        problem_from_reader(body->problem, parameter, &error);
    }
    return progress;
}

static enum read_progress open_body(struct body_reader *body)
{
    struct slice bytes = body->arguments->body;
    form_finish(&body->form);
    body->document = body->documents;
    if (!bytes.at || (body->is_posted && form_start_multipart(&body->form, bytes))) {
        return READ_DONE;
    }
    enum read_progress progress = decode(body, bytes, NULL);
    struct slice text = body->document->decoder.text;
    if (progress != READ_DONE) {
        return progress;
    }
    struct slice trimmed = slice_trim(text);
    if (body->is_posted && trimmed.length == 0 && kind_of(body) != BODY_BOARDS) {
        return read_done_if(
            body->has_query ||
            problem_set(body->problem, PROBLEM_INVALID_BODY, NULL, "The body is empty. Send %s.",
                        kind_of(body) == BODY_BOARD
                            ? "a board, as in 1,3,0,2"
                            : "a form, as in n=8, or a JSON object, as in {\"n\":8}"));
    }
    bool has_braces =
        trimmed.length > 0 && *trimmed.at == '{' && (trimmed.length == 1 || trimmed.at[1] != '{');
    if (body->is_posted && !has_braces && is_form(body, trimmed)) {
        body->form = (struct form){.rest = trimmed};
    } else if (has_braces || kind_of(body) >= BODY_BOARD) {
        take_text(body, text);
    } else {
        return read_done_if(take_level(body, trimmed));
    }
    return READ_DONE;
}

/* Boards that came in a field or a string are a document of their own. */
static enum read_progress open_boards(struct body_reader *body)
{
    struct slice given = argument_text(body->arguments, PARAMETER_BOARD);
    struct slice bytes = body->documents[0].answer.string ? body->boards : body->upload;
    if (given.at && (bytes.at || body->boards.at)) {
        return read_done_if(
            problem_set(body->problem, PROBLEM_INVALID_PARAMETER, "board",
                        "There is a board in the parameters and another in the body. Give one."));
    }
    if (!given.at && !bytes.at) {
        return read_done_if(
            kind_of(body) != BODY_BOARDS || body->boards.at ||
            problem_set(
                body->problem, PROBLEM_INVALID_BODY, NULL,
                "The form has no boards. Put them in a field named boards, or upload a file."));
    }
    body->document = &body->documents[1];
    enum read_progress progress = decode(body, given.at ? given : bytes, given.at ? "board" : NULL);
    if (progress == READ_DONE) {
        take_text(body, body->document->decoder.text);
    }
    return progress;
}

enum read_progress body_step(struct body_reader *body)
{
    static enum read_progress (*const stages[])(struct body_reader * body) = {
        read_form, open_body, read_form, read_object, open_boards, read_object};
    enum read_progress progress = stages[body->stage](body);
    body->stage += progress == READ_DONE;
    return progress == READ_DONE && body->stage < sizeof(stages) / sizeof(*stages) ? READ_MORE
                                                                                   : progress;
}

void body_finish(struct body_reader *body)
{
    form_finish(&body->form);
    for (size_t i = 0; i < 2; i++) {
        decoder_finish(&body->documents[i].decoder);
        answer_finish(&body->documents[i].answer);
    }
}
