#include "notation/read/strict.h"

#include "notation/read/text.h"

enum state {
    BEFORE_LIST,
    FIRST_BOARD,
    BEFORE_BOARD,
    FIRST_ROW,
    BEFORE_ROW,
    IN_ROW,
    AFTER_ROW,
    AFTER_BOARD,
    AFTER_LIST,
    BROKEN
};

static enum state next_state(enum state state, char c)
{
    if (state == IN_ROW) {
        return c == '.' || c == 'Q' ? IN_ROW : c == '"' ? AFTER_ROW : BROKEN;
    }
    bool awaits_board = state == FIRST_BOARD || state == BEFORE_BOARD;
    switch (c) {
    case '[':
        return state == BEFORE_LIST ? FIRST_BOARD : awaits_board ? FIRST_ROW : BROKEN;
    case '"':
        return state == FIRST_ROW || state == BEFORE_ROW ? IN_ROW : BROKEN;
    case ',':
        return state == AFTER_ROW ? BEFORE_ROW : state == AFTER_BOARD ? BEFORE_BOARD : BROKEN;
    case ']':
        return state == FIRST_ROW || state == AFTER_ROW       ? AFTER_BOARD
               : state == FIRST_BOARD || state == AFTER_BOARD ? AFTER_LIST
                                                              : BROKEN;
    default:
        return text_is_among(&c, &c + 1, " \t\r\n") ? state : BROKEN;
    }
}

void strictness_check(struct strictness *strictness, const char *at, const char *end, bool is_last)
{
    for (; at < end && !strictness->fault; at++) {
        strictness->state = next_state(strictness->state, *at);
        strictness->fault = strictness->state == BROKEN ? at : NULL;
    }
    if (is_last && !strictness->fault && strictness->state != AFTER_LIST) {
        strictness->fault = end;
    }
}
