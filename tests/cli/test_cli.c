/* The commands, as a table of shell lines, exit statuses and output. */
#include "support/process.h"
#include "support/test.h"

#include <ctype.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

/* The output must be just this. Otherwise it must hold the text, and not from within a word. */
#define ONLY(text) "=" text

/* `script` gives a command a terminal. */
#define ON_TERMINAL(line) "script -qec '\"$NQUEENS\" " line "' /dev/null </dev/null"

/* Three students' files: right, wrong, and crashed. */
#define IN_CLASS(line)                                                                           \
    "d=$(mktemp -d); trap 'rm -r $d' EXIT; NQUEENS=$(realpath \"$NQUEENS\"); cd $d; nq solve 4 " \
    ">ann; printf '2413\\n1324\\n' >bo; echo Killed >cy; " line

static const struct {
    const char *line;
    int status;
    const char *output;
} lines[] = {
    {"nq --version", 0, ONLY("nqueens " NQUEENS_VERSION "\n")},
    {"nq --help", 0, "  healthcheck "},
    {"nq", 2, "Usage: nqueens COMMAND"},
    {"printf 'AABB\\nAABB\\nCCDD\\nCCDD' | nq count --regions -", 0, "2 solutions"},
    {"echo AABB/AABB/CCDD/CCDD | nq count --regions @/dev/stdin", 0, "2 solutions"},
    {"nq count --regions - </dev/null", 2, "standard input is empty"},
    {"printf '\\377\\376c\\0005\\000\\n\\000' | nq count 8 --queens -", 0, "12 solutions"},
    {"echo '[[0,1]]' | nq count 4 --blocked @/dev/stdin", 0, "1 solution"},
    {"nq find 6 | nq count --board -", 0, "1 solution"},
    {"echo c5 | nq count 8 --queens - --blocked -", 2, "standard input is asked for twice"},
    {"echo 0:1 | nq validate --blocked -", 2, "standard input is asked for twice"},
    {"printf '1 3 0 2\\nKilled\\n' | nq validate", 1, "solved, with objections: n=4"},
    {"printf 'My board\\n1 3 0 2\\n' | nq validate", 0, "0-based; 1 line skipped)\n"},
    {"nq count 8 --queens /dev/null", 2, "put @ before its name"},
    {"nq puzzle 6 --count 2 --format ndjson | nq explain --levels -", 0,
     ONLY("line 1: one solution, medium\nline 2: one solution, medium\n")},
    {"printf '\\n{\"n\":4}\\n' | nq explain --levels - --format json", 1, "{\"line\":2,\"n\":4,"},
    {"printf 'AAB/AA\\nAABB/AABB/CCDD/CCDD' | nq explain --levels -", 2,
     "\nline 2: several solutions\n"},
    {"echo '{\"regions\":\"A\",\"blockd\":\"a1\"}' | nq explain --levels -", 2,
     "line 1: error: 'blockd' is not a parameter"},
    {"nq explain --levels /dev/null --queens a1", 2, "Leave out --queens"},
    {"nq count --regions /dev/null", 2, "put @ before its name"},
    {"nq explain --regions red,blue/red,red", 1, "   A: red, B: blue\n"},
    {"echo '{\"regions\":\"AAAA/BBBB/CCCD/DCCC\",\"board\":[1,3,0,2]}' | nq validate", 1,
     "share a region"},
    {"echo '{\"blocked\":[[0,1]],\"columns\":[1,3,0,2]}' | nq validate", 1, "blocked"},
    {"echo '{\"diagonals\":\"touching\",\"columns\":[0,2,4,1,5,3]}' | nq validate", 0, "solved"},
    {"nq puzzle 9 --seed 1 --format json | nq validate", 0, "solved"},
    {"echo '{\"blocked\":\"a1\",\"solutions\":[[1,3,0,2]]}' | nq grade", 2, "'blocked' is not"},
    {"echo 1 3 0 2 | nq validate --regions AB/AA", 2, "The regions give n."},
    {"nq count 8 --checkpoint ''", 2, "checkpoint must name a file"},
    {"nq slove", 2, "'slove' is not a command"},
    {"nq solve --help", 0, "--notation strings|columns"},
    {"nq count -h", 0, "--shard I/K"},
    {"nq help find", 0, "--seed SEED"},
    {ON_TERMINAL("solve 2"), 0, "nothing to list"},
    {"nq validate 1,3,0,2", 2, "use --board"},
    {"nq serve --help", 0, "--cache-mb MB"},
    {"nq merge --help", 0, "--format json|text"},
    {"nq solve 4", 0, ONLY(".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n")},
    {"nq solve 4 --format json --notation=columns", 0,
     ONLY("{\"n\":4,\"solutions\":[[1,3,0,2],[2,0,3,1]],\"count\":2,\"next\":null}\n")},
    {"nq solve --unique -n 8 --threads 3 --notation columns | wc -l", 0, ONLY("12\n")},
    {"nq solve 20 --notation columns | head -n 1", 128 + SIGPIPE,
     ONLY("0 2 4 1 3 12 14 11 17 19 16 8 15 18 7 9 6 13 5 10\n")},
    {"nq solve 13 --solver classic --limit 1 --notation columns", 0,
     ONLY("0 2 4 1 8 11 9 12 3 5 7 10 6\n")},
    {"nq solve 14 --notation columns | sort -u | wc -l", 0, ONLY("365596\n")},
    {"nq solve 8 >/dev/full", 1, "cannot write the output"},
    {"nq solve 8 >&-", 1, "cannot write the output"},
    {"nq count 8 >&-", 1, "cannot write the output"},
    {"nq count 8 <&- 2>&-", 0, ONLY("92 solutions, 12 unique\n")},
    {"nq grade <&-", 2, "cannot read standard input"},
    {"nq merge <&-", 2, "cannot read standard input"},
    {"nq healthcheck --port $SERVING <&- >&-", 1, "cannot write the output"},
    {"nq solve", 2, "n, the size of the board, is missing"},
    {"nq solve -12", 2, "at least 1, but it is '-12'"},
    {"nq solve -- 0", 2, "at least 1"},
    {"nq solve 33", 2, "up to 32"},
    {"nq solve 8 9", 2, "'9' is one argument too many"},
    {"nq solve 8 --limt 3", 2, "Did you mean 'limit'?"},
    {"nq solve 8 -x", 2, "'-x' is not a flag"},
    {"nq solve 8 --limit", 2, "'--limit' needs a value"},
    {"nq solve 8 --threads 0", 2, "--threads must be a whole number from 1"},
    {"nq solve 8 --queens a1,b2", 2, "attack each other"},
    {"nq count 8", 0, ONLY("92 solutions, 12 unique\n")},
    {"nq count 8 --queens c5", 0, ONLY("12 solutions\n")},
    {"NQ_ISA=portable nq count 12 --format json", 0,
     "{\"n\":12,\"count\":14200,\"unique\":1787}\n"},
    {"NQ_ISA=sse nq count 8", 2, "NQ_ISA must be"},
    {"nq count 8 --shard 2/2", 2, "shard must be I/K"},
    {"(nq count 12 --shard 1/2; nq count 12 --shard 0/2) | nq merge", 0,
     "14200 solutions, 1787 unique\n"},
    {"nq count 12 --shard 2/6 | nq merge", 2, "run these again: 0-1,3-5\n"},
    {"echo '{\"format\":2}' | nq merge", 2, "a later release wrote it"},
    {"nq count 8 --shard 0/1 | sed s/92/93/ | nq merge", 2, "line 1: damaged shard"},
    {"(nq count 8 --shard 0/2; nq count 9 --shard 1/2) | nq merge", 2, "not that of the others"},
    {"nq merge --sum", 2, "'--sum' is not a flag"},
    {"nq merge /dev/null", 2, "no sound shard line"},
    {"nq merge --format xml", 2, "json or text"},
    {"timeout --preserve-status -s INT 1 \"$NQUEENS\" count 21", 128 + SIGINT, ONLY("")},
    {"script -qec 'timeout --preserve-status -s INT 3 \"$NQUEENS\" count 21 --threads 1' /dev/null "
     "</dev/null",
     128 + SIGINT, " left"},
    {"nq solve 9 --board '0 2 5 7 1 3 8 6 -1' --offset 1", 0, ONLY("")},
    {"nq validate --board 1Q2/3Q/Q4/2Q1", 2, "rank 3 from the top has 5 cells"},
    {"nq find 24 | timeout 1 \"$NQUEENS\" grade -n 24; true", 0, "use validate"},
    {"nq find 24 | nq grade", 2, "seem to have size 24"},
    {"nq hint 4", 0, ONLY("0 1 1 0\n1 0 0 1\n1 0 0 1\n0 1 1 0\n\n2 solutions\n")},
    {"nq trace 20 --limit 2", 0,
     ONLY("place 0:0\n  reject 1:0 (column, by 0:0)\n... and more, from --offset 2\n")},
    {"nq trace 20 --limit 2 --format json", 0, "\"totals\":null}"},
    {"nq trace 1", 0,
     ONLY("place 0:0\n  solution Q\nremove 0:0\nIn the whole search: Placed 1, Rejected 0, Moves "
          "0, Solutions 1\n")},
    {"nq trace 8 | grep -c place", 0, ONLY("2056\n")},
    {"nq trace 2 --algorithm fewest_cells", 0,
     "place 0:1\n  eliminate 1:0 1:1\n  dead_end row 1\nremove 0:1\n"},
    {"nq trace 2 --algorithm min_conflicts --max_moves 1", 0, "(conflicts 1 1)\ngive_up\n"},
    {"nq trace 9 --format ndjson | grep -c '^{\"op\":\"place\".*}$'", 0, ONLY("8393\n")},
    {"nq trace 4 --format svg | grep -c 'class=\"node\".*#dead-end'", 0, ONLY("4\n")},
    {"nq trace 4 --format dot --first", 0, "  8 [label=\"3:2\", peripheries=2];\n  7 -> 8;\n}\n"},
    {"nq trace 9 --format dot", 2, "over 2,500 nodes"},
    {"nq trace 4 --format svg --limit 3", 2, "a tree is drawn whole"},
    {"nq find 4 --queens 0:1", 0, ONLY(".Q..\n...Q\nQ...\n..Q.\n")},
    {"nq find 3", 1, "no solution\n"},
    {"nq find 3 --format json", 1, "\"found\":false"},
    {"nq find 10000001", 2, "up to 10000000"},
    {"nq find 100 --seed 5 | nq validate", 0, "solved: n=100, 100 queens (read as grid)\n"},
    {"nq find 1000000 | nq validate", 0, "solved: n=1000000"},
    {"nq find 8 --format json | nq validate", 0, "8 queens (read as columns, 0-based)\n"},
    {"nq find 200 --format json | nq validate -", 0, "solved: n=200"},
    {"echo 0 1 3 2 | nq validate", 1,
     "not valid: n=4, 4 queens (read as columns, 0-based)\n0:0 and 1:1 share a top-left to "
     "bottom-right diagonal\n"},
    {"nq validate --n 8 --queens c5", 1, "valid, not solved"},
    {ON_TERMINAL("validate --board 0,2,4,1,1"), 1, " 3  . [Q] .  .  . "},
    {"nq validate /no/such/file", 2, "cannot read /no/such/file"},
    {"nq validate </dev/null", 2, "The text is empty"},
    {"nq solve 8 | nq grade", 0, "correct: n=8, 92 boards\n"},
    {"nq solve 13 --notation columns | nq grade", 0, "correct: n=13, 73712 boards\n"},
    {"echo '[[1,3,0,2],[1,3,0,2],[0,1,2,3]]' | nq grade", 1,
     "1 wrong, counting from 0: 2\n1 repeated, counting from 0: 1\n1 missing, starting "
     "with:\n..Q.\n"},
    {"printf '1 3 0 2\\n0 2 3 1\\n' | nq grade", 1,
     "board 1, line 2: The queens at row 1, column 2 and row 2, column 3 attack"},
    {"printf '1 3 0 2\\n0 2 3 1\\n' | nq grade", 1, " 1  .  . [Q] . "},
    {"nq solve 8 --unique | nq grade --expect unique", 0, "correct: n=8, 12 boards\n"},
    {"nq find 30 | nq grade --expect one", 0, "correct: n=30, 1 board\n"},
    {"echo 'Found 5 solutions in 0 ms' | nq grade --n 3", 2, "starts 'Found 5 solutions in 0 ms'"},
    {IN_CLASS("nq grade ann ann"), 0, "ann: correct: n=4, 2 boards\nann: correct"},
    {IN_CLASS("nq grade bo ann"), 1,
     "bo: not correct: n=4, 2 boards, 1 wrong, 1 missing\nann: correct: n=4, 2 boards\n"},
    {IN_CLASS("nq grade cy none ann"), 2, "cy: error: Line 1 has 'Killed'"},
    {IN_CLASS("nq grade none ann"), 2, "No such file or directory.\nann: correct"},
    {IN_CLASS("nq grade ann cy --format json"), 2, "}\n{\"file\":\"cy\",\"title\""},
    {"nq validate a b", 2, "'b' is one argument too many"},
    {"nq validate --board 1,3,0,2 --blocked 0:1", 1, "0:1 is blocked\n"},
    {"nq solve 0 --format json", 2, "\"code\":\"invalid_parameter\""},
    {"nq solve 8 -x --format=json", 2, "\"detail\":\"'-x' is not a flag"},
    {"nq validate --format json /no/such/file", 2, "\"detail\":\"cannot read /no/such/file"},
    {"nq merge --format json /dev/null", 2, "\"detail\":\"there is no sound shard"},
    {"nq validate \"$(printf 'a\\033[2Jb')\"", 2, "cannot read a\ufffd[2Jb"},
    {"nq grade /dev/zero", 2, "MiB, the most that is read"},
    {"nq solve 32 >/dev/full", 1, "cannot write the output: No space"},
    /* Its 16 puzzles are a blocked cell or a queen, each in one of 8 places that are alike. */
    {"nq puzzle 4 --difficulty easy --kind chess --count 2 --format ndjson --seed 1 | wc -l", 0,
     ONLY("2\n")},
    {"nq puzzle 4 --difficulty easy --kind chess --count 3 --format ndjson --seed 1 >/dev/null", 2,
     "No more different puzzles"},
    {"nq puzzle 4 --difficulty easy --kind chess --count 3 --format json 2>/dev/null | tail -n 1",
     2, ONLY("]\n")},
    {"nq puzzle 6 --count 7 --seed 1 --format svg", 0, "Page 2 of 2"},
    {"nq puzzle 6 --count 7 --seed 1 --format svg | grep -c '^<use href=\"#queen'", 1, ONLY("0\n")},
    {"nq puzzle 6 --count 7 --seed 1 --format svg --answers | grep -c '^<use href=\"#queen'", 0,
     ONLY("42\n")},
    {"nq puzzle 6 --seed '<a&' --format svg", 0, "Seed: &#60;a&#38;</text>"},
    {"nq puzzle 6 --format svg --answers", 2, "the --seed that is printed on it"},
    {"nq explain 8 --moves 0:0,1:2", 1, "Take back the queen at row 1, column 2."},
    {"nq serve --port 70000", 2, "--port must be a whole number from 0 to 65535"},
    {"NQ_CACHE_MB=lots nq serve", 2, "NQ_CACHE_MB must be"},
    {"PORT=x nq serve", 2, " PORT must be"},
    {"nq serve --log loud", 2, "json|text|off"},
    {"nq serve --cors-origin 'a b'", 2, "one word"},
    {"nq serve 8080", 2, "takes only flags"},
    {"nq serve --prot 1", 2, "'--prot' is not a flag"},
    {"nq serve --port $SERVING", 1, "cannot listen on 127.0.0.1"},
    {"nq healthcheck --port $SERVING", 0, "ok\n"},
    {"PORT=$SERVING NQ_HOST=0.0.0.0 nq healthcheck", 0, "ok\n"},
    {"PORT=x NQ_PORT=$SERVING NQUEENS_PORT=tcp://x nq healthcheck", 0, "ok\n"},
    {"nq healthcheck --port $STOPPED", 1, "no healthy service"},
};

static void export_port(const char *name, int port)
{
    char text[16];
    snprintf(text, sizeof(text), "%d", port);
    setenv(name, text, 1);
}

static int run(const char *line, char *output, size_t size)
{
    signal(SIGPIPE, SIG_DFL);
    setenv("LINE", line, 1);
    /* With pipefail, a crash shows wherever in a pipeline it happens. */
    FILE *shell =
        popen("bash -o pipefail -c 'nq() { \"$NQUEENS\" \"$@\"; }; eval \"$LINE\"' 2>&1", "r");
    ck_assert_ptr_nonnull(shell);
    output[fread(output, 1, size - 1, shell)] = '\0';
    return WEXITSTATUS(pclose(shell));
}

static bool is_expected(const char *output, const char *expected)
{
    if (expected[0] == '=') {
        return strcmp(output, expected + 1) == 0;
    }
    const char *at = strstr(output, expected);
    while (at && at > output && isalnum((unsigned char)at[-1]) && isalnum((unsigned char)at[0])) {
        at = strstr(at + 1, expected);
    }
    return at != NULL;
}

START_TEST(a_line_gives_its_status_and_output)
{
    struct server serving = server_start("--threads 1");
    struct server stopped = server_start("--threads 1");
    export_port("SERVING", serving.port);
    export_port("STOPPED", stopped.port);
    server_stop(&stopped);

    char output[8192];
    int status = run(lines[_i].line, output, sizeof(output));
    ck_assert_msg(status == lines[_i].status && is_expected(output, lines[_i].output) &&
                      !strstr(output, "Sanitizer"),
                  "%s: exit %d\n%.1500s", lines[_i].line, status, output);
    server_stop(&serving);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_line_gives_its_status_and_output, 0, LENGTH(lines));
}
