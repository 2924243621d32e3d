#include "api/request/body.h"

#include "notation/read/regions.h"

#include <stdlib.h>
#include <string.h>

#define FORM_OR_OBJECT "a form, as in n=8, or a JSON object, as in {\"n\":8}"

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

static bool names_boards(const struct body_reader *body, struct slice name)
{
    return kind_of(body) >= BODY_BOARD &&
           slice_keyword(name,
                         kind_of(body) == BODY_BOARD ? "file" : "file|boards|board|solutions") >= 0;
}

/* A form may hold the boards in a file of any name. A blank field yields to another. */
static bool add_field(struct body_reader *body, struct form_field field)
{
    body->has_fields = true;
    bool is_upload = field.is_file && kind_of(body) >= BODY_BOARD &&
                     !is_among(field.name, body->arguments->accepted);
    if (!field.value.at || !(is_upload || names_boards(body, slice_trim(field.name)))) {
        return arguments_add(body->arguments, field.name, field.value, body->problem);
    }
    body->answer.boards = kind_of(body) == BODY_BOARDS ? slice_of("") : body->answer.boards;
    return arguments_set(body->arguments, PARAMETER_BOARD, field.value, body->problem);
}

static bool read_form(struct body_reader *body)
{
    struct form *form = &body->form;
    for (size_t left = form->rest.length; form->rest.length > 0;) {
        struct form_field field = form_next(form, body->problem);
        bool is_field = field.name.at && (field.value.at || slice_trim(field.name).length > 0);
        if ((is_field && !add_field(body, field)) || body->problem->code ||
            left - form->rest.length >= FORM_STEP_BYTES) {
            return false;
        }
    }
    form_finish(form);
    return true;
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
    name = slice_trim(name);
    bool is_list = *value.at == '[';
    if (json_is(value, "null") || argument_is_ignored(name) ||
        (is_list && slice_trim((struct slice){value.at + 1, value.length - 2}).length == 0)) {
        return true;
    }
    uint64_t n;
    if (kind_of(body) == BODY_BOARDS && arguments->of[PARAMETER_N].given && slice_is(name, "n") &&
        scalar_whole(value, &n) && n != arguments->of[PARAMETER_N].number) {
        body->other_n_line = body->answer.scanner.member_line;
        return true;
    }
    bool is_misspelt = takes_level(body) && !body->answer.has_boards &&
                       parameter_nearest(name, arguments->accepted | TAKES(MOVES) | TAKES(MARKS));
    if (is_among(name, TAKES_PUZZLE | (body->is_posted ? arguments->accepted : 0)) || is_misspelt) {
        return add_value(body, name, value);
    }
    if (!body->has_stranger || (is_list && !body->stranger_is_list)) {
        body->stranger = text_quote(name.at, name.length);
        body->has_stranger = true;
        body->stranger_is_list = is_list;
    }
    return true;
}

static bool is_level(struct slice text, struct read_error *error)
{
    struct region_grid grid;
    return text.length > 1 && regions_read(text, &grid, error) && grid.n > 1;
}

/* A level's file has members of its own, such as its name. Without `regions`, one is its grid,
 * even if that is called `board`. */
static bool settle_stranger(struct body_reader *body)
{
    struct argument *of = body->arguments->of;
    struct slice object = body->answer.text;
    struct read_error ignored;
    if (takes_level(body) && !of[PARAMETER_REGIONS].given &&
        ((body->stranger_is_list && !of[PARAMETER_N].given) || is_level(object, &ignored))) {
        if (is_level(argument_text(body->arguments, PARAMETER_BOARD), &ignored)) {
            free(of[PARAMETER_BOARD].text);
            of[PARAMETER_BOARD] = (struct argument){0};
        }
        return arguments_set(body->arguments, PARAMETER_REGIONS, object, body->problem);
    }
    return body->answer.is_answer ||
           (takes_level(body) && of[PARAMETER_REGIONS].given && !body->stranger_is_list) ||
           arguments_add(body->arguments, slice_of(body->stranger.text), object, body->problem);
}

static bool read_object(struct body_reader *body)
{
    struct read_error error = {0};
    enum read_progress progress =
        body->answer.visit ? answer_step(&body->answer, &error) : READ_DONE;
    if (!problem_is_done(body->problem, progress, NULL, &error)) {
        return false;
    }
    bool may_matter = body->answer.visit && (!body->answer.puzzle.at || body->stranger_is_list);
    body->answer.visit = NULL;
    return !body->has_stranger || !may_matter || settle_stranger(body);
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
    if (kind_of(body) != BODY_BOARDS && (is_among(name, TAKES_ANY) || argument_is_ignored(name))) {
        return is_one_line || has(rest, '&') || is_among(name, TAKES(BOARD) | TAKES(REGIONS));
    }
    return kind_of(body) == BODY_PARAMETERS && is_one_line && !has(value, '[') && !has(value, '{');
}

/* Takes a text that is no form: as an object, or else as the boards. */
static void take_text(struct body_reader *body, struct slice text, bool has_boards)
{
    struct answer *answer = &body->answer;
    if (has_boards && (!answer_starts(text) || body->arguments->of[PARAMETER_STRICT].number)) {
        answer->boards = text;
        body->is_bare = body->is_posted;
    } else {
        bool is_answer = has_boards && (!body->is_posted || kind_of(body) == BODY_BOARDS);
        *answer =
            (struct answer){text, has_boards, is_answer, add_member, body, .total = answer->total};
    }
}

static bool take_level(struct body_reader *body, struct slice text)
{
    struct read_error error = {0};
    body->is_bare = takes_level(body) && text.length > 1;
    if (!body->is_posted || (body->is_bare && is_level(text, &error))) {
        return arguments_set(body->arguments, PARAMETER_REGIONS, text, body->problem);
    }
    return problem_set(body->problem, PROBLEM_INVALID_BODY, NULL,
                       "The body must be " FORM_OR_OBJECT ", but it starts with '%s'.%s%s",
                       text_quote(text.at, text.length).text,
                       error.detail[0] ? " Nor is it a level. " : "", error.detail);
}

static bool decode(struct body_reader *body, struct slice bytes)
{
    struct read_error error;
    body->decoder.bytes = bytes;
    return problem_is_done(body->problem, decoder_step(&body->decoder, &error), body->parameter,
                           &error);
}

static bool open_body(struct body_reader *body)
{
    struct slice bytes = body->arguments->body;
    if (!bytes.at || (body->is_posted && form_start_multipart(&body->form, bytes))) {
        return true;
    }
    if (!decode(body, bytes)) {
        return false;
    }
    struct slice text = slice_trim(body->decoder.text);
    if (body->is_posted && text.length == 0 && kind_of(body) != BODY_BOARDS) {
        return body->has_fields ||
               problem_set(body->problem, PROBLEM_INVALID_BODY, NULL, "The body is empty. Send %s.",
                           kind_of(body) == BODY_BOARD ? "a board, as in 1,3,0,2" : FORM_OR_OBJECT);
    }
    bool has_brace = text.length > 0 && *text.at == '{' && (text.length == 1 || text.at[1] != '{');
    if (body->is_posted && !has_brace && is_form(body, text)) {
        body->form.rest = text;
    } else if (has_brace || kind_of(body) >= BODY_BOARD) {
        take_text(body, body->decoder.text, kind_of(body) >= BODY_BOARD);
    } else {
        return take_level(body, text);
    }
    return true;
}

/* Boards that came in a field or a string have been copied, and take the place of the body. */
static bool open_board(struct body_reader *body)
{
    struct answer *answer = &body->answer;
    if (answer->string && !body->arguments->of[PARAMETER_BOARD].given) {
        if (!arguments_set(body->arguments, PARAMETER_BOARD, answer->boards, body->problem)) {
            return false;
        }
        answer->boards = slice_of("");
    }
    struct slice board = argument_text(body->arguments, PARAMETER_BOARD);
    if (!board.at) {
        return kind_of(body) != BODY_BOARDS || answer->boards.at ||
               problem_set(
                   body->problem, PROBLEM_INVALID_BODY, NULL,
                   "The form has no boards. Put them in a field named boards, or upload a file.");
    }
    if (answer->boards.length > 0) {
        return problem_set(body->problem, PROBLEM_INVALID_PARAMETER, "board",
                           "There is a board in the parameters and another in the body. Give one.");
    }
    if (body->decoder.bytes.at != board.at) {
        body_finish(body);
        body->is_posted = false;
        body->parameter = body->arguments->accepted & TAKES(BOARD) ? "board" : NULL;
    }
    if (!decode(body, board)) {
        return false;
    }
    take_text(body, body->decoder.text, true);
    return true;
}

bool body_read(struct body_reader *body)
{
    body->is_open = body->is_open || (read_form(body) && open_body(body));
    body->board_is_open = body->board_is_open || (body->is_open && read_form(body) &&
                                                  read_object(body) && open_board(body));
    return body->board_is_open && read_object(body);
}

void body_finish(struct body_reader *body)
{
    form_finish(&body->form);
    decoder_finish(&body->decoder);
    answer_finish(&body->answer);
}
