#include "notation/read/tokens/words.h"

#include <stdint.h>
#include <string.h>

#define SLOTS 1024 /* several times as many as there are spellings */

/* In lower case, and parted by spaces. */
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

static struct entry {
    struct slice word;
    enum keyword keyword;
} entries[SLOTS];

/* The word's entry in any letter case, or else the free one where it would stand. */
static struct entry *entry_of(struct slice word)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < word.length; i++) {
        hash = 31 * hash + ((uint8_t)word.at[i] | 0x20);
    }
    while (entries[hash % SLOTS].word.at && !slices_match(entries[hash % SLOTS].word, word)) {
        hash++;
    }
    return &entries[hash % SLOTS];
}

__attribute__((constructor)) static void enter_spellings(void)
{
    for (enum keyword keyword = 0; keyword <= WORD_NULL; keyword++) {
        for (struct slice rest = slice_trim(slice_of(spellings[keyword])); rest.length > 0;) {
            struct slice word = slice_cut(&rest, ' ');
            *entry_of(word) = (struct entry){word, keyword};
        }
    }
}

enum keyword keyword_of(struct slice word)
{
    const struct entry *whole = entry_of(word);
    if (whole->word.at) {
        return whole->keyword;
    }
    for (size_t i = 0; i < sizeof(parts) / sizeof(*parts); i++) {
        size_t length = strlen(parts[i].text);
        if (word.length >= length && memmem(word.at, word.length, parts[i].text, length)) {
            return parts[i].keyword;
        }
    }
    return WORD_OTHER;
}
