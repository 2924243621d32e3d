#include "notation/read/tokens/words.h"

#include <ctype.h>
#include <string.h>

#define LONGEST_KEYWORD 16

/* In lower case, each with a space on both sides. */
static const char *const spellings[] = {
    [WORD_ROW] = " row r y ",
    [WORD_COLUMN] = " column col c x ",
    [WORD_QUEEN] = " queen q ",
    [WORD_OTHER] = "",
    [WORD_FILLER] = " a an the there is are was were has have be can could does do did any all in "
                    "on it we i to this that given sorry valid different "
                    "problem hay errors ",
    [WORD_SIZE] = " n size ",
    [WORD_NEAR_SIZE] = " queens board chessboard for of with place ",
    [WORD_SOLUTION] =
        " solution soln sol answer ans res result output way arrangement configuration "
        "lösung solución solucion solução ",
    [WORD_SOLUTIONS] = " solutions solns answers results ways arrangements configurations boards "
                       "sols nsol nsols possibilities combinations lösungen soluciones "
                       "soluções soluzioni решений ",
    [WORD_TOTAL] = " total count cnt number num distinct unique fundamental ",
    [WORD_MEASURE] = " time s ms sec secs seconds milliseconds per nodes steps moves calls tries "
                     "iterations checked tried tested explored visited examined generated rejected "
                     "conflicts attacks first least most max limit more other further ",
    [WORD_PROMPT] = " enter input ",
    [WORD_NO] = " no zero without keine aucune sin sem ",
    [WORD_NOT] = " not cannot can't couldn't doesn't doesnt don't isn't invalid wrong incorrect "
                 "fail failed failure expected ",
    [WORD_FOUND] = " found find exist exists existe gefunden ",
    [WORD_POSSIBLE] = " possible solvable feasible placed ",
    [WORD_IMPOSSIBLE] = " impossible infeasible unsolvable unsatisfiable unsat ",
    [WORD_FAILURE] = " error exception traceback segmentation segfault sigsegv panic panicked "
                     "abort aborted killed terminated fatal crashed dumped overflow timeout timed "
                     "assertion illegal exceeded corruption corrupted pointer bounds died trap ",
    [WORD_STATUS] = " code status ",
    [WORD_TRUE] = " true ",
    [WORD_FALSE] = " false ",
    [WORD_NULL] = " null none nil ",
};

/* These count inside a longer word, as in ValueError, numSolutions and Chinese. The first wins. */
static const struct {
    const char *text;
    enum keyword keyword;
} parts[] = {
    {"Error", WORD_FAILURE},       {"Exception", WORD_FAILURE},      {"Interrupt", WORD_FAILURE},
    {"Solutions", WORD_SOLUTIONS}, {"olutionCount", WORD_SOLUTIONS}, {"皇后", WORD_NEAR_SIZE},
    {"无解", WORD_IMPOSSIBLE},     {"解", WORD_SOLUTIONS},           {"方案", WORD_SOLUTIONS},
};

static enum keyword look_up_whole(struct slice word)
{
    if (word.length > LONGEST_KEYWORD) {
        return WORD_OTHER;
    }
    char spaced[LONGEST_KEYWORD + 3] = " ";
    for (size_t i = 0; i < word.length; i++) {
        spaced[i + 1] = (char)tolower((unsigned char)word.at[i]);
    }
    spaced[word.length + 1] = ' ';
    for (enum keyword keyword = 0; keyword <= WORD_NULL; keyword++) {
        if (strstr(spellings[keyword], spaced)) {
            return keyword;
        }
    }
    return WORD_OTHER;
}

static enum keyword look_up(struct slice word)
{
    enum keyword whole = look_up_whole(word);
    for (size_t i = 0; whole == WORD_OTHER && i < sizeof(parts) / sizeof(*parts); i++) {
        if (memmem(word.at, word.length, parts[i].text, strlen(parts[i].text))) {
            return parts[i].keyword;
        }
    }
    return whole;
}

enum keyword keyword_of(struct vocabulary *vocabulary, struct slice word)
{
    size_t i = (word.length * 11 + (size_t)word.at[0] * 5 + (size_t)word.at[word.length - 1]) % 64;
    if (vocabulary->recent[i].word.length != word.length ||
        memcmp(vocabulary->recent[i].word.at, word.at, word.length) != 0) {
        vocabulary->recent[i].word = word;
        vocabulary->recent[i].keyword = look_up(word);
    }
    return vocabulary->recent[i].keyword;
}
