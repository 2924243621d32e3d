/* Adds up shard lines. No sum is printed unless every shard of one count is there, and sound. */
#include "api/operations/count.h"
#include "cli/file.h"
#include "cli/shard_list.h"
#include "notation/read/text.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Further lines at fault are only counted. */
#define MAX_COMPLAINTS 20

/* Input with this many damaged lines is something other than shards, and is read no further. */
#define MAX_DAMAGED_LINES 100000

struct merge {
    struct shard_list shards;
    size_t faulty_lines;
    bool has_unread_file;
};

static void refuse(struct merge *merge, struct line_source source, const char *what,
                   const char *why)
{
    if (merge->faulty_lines++ < MAX_COMPLAINTS) {
        complain(EXIT_USAGE, "%s, line %zu: %s: %s.", shown_path(source.path).text, source.line,
                 what, why);
    }
}

static void refuse_entry(struct merge *merge, const struct shard_entry *entry, const char *why)
{
    char name[64];
    snprintf(name, sizeof(name), "shard %" PRIu64 "/%" PRIu64 " of n=%" PRIu64, entry->shard.index,
             entry->shard.shards, entry->shard.n);
    refuse(merge, entry->source, name, why);
}

/* Returns false when memory runs out. */
static bool add_line(struct merge *merge, struct slice line, struct line_source source)
{
    struct shard shard;
    const char *fault = shard_read(line, &shard);
    if (fault) {
        refuse(merge, source, "damaged shard", fault);
    }
    return fault || shard_list_add(&merge->shards, &shard, source);
}

/* A file that cannot be read is one more fault: its shards are then listed as missing. */
static enum exit_status add_file(struct merge *merge, const char *path)
{
    struct text_file file;
    struct problem problem = {0};
    enum exit_status status = EXIT_YES;
    /* In a file that is not text, each line that is whole still counts. */
    struct slice rest =
        file_load_text(path, &file, &problem) ? file.decoder.text : file.decoder.bytes;
    if (!file.decoder.bytes.at || problem.code == PROBLEM_INTERNAL) {
        status = complain_of_problem(&problem) == EXIT_NO ? EXIT_NO : EXIT_YES;
        merge->has_unread_file = true;
        rest.length = 0;
    }
    for (struct line_source source = {path, 1}; status == EXIT_YES && rest.length > 0;
         source.line++) {
        struct slice line = slice_trim(slice_cut(&rest, '\n'));
        if (line.length > 0 && !add_line(merge, line, source)) {
            status = complain(EXIT_NO, "memory ran out.");
        } else if (merge->faulty_lines == MAX_DAMAGED_LINES) {
            status = complain(EXIT_USAGE, "gave up after %d damaged lines.", MAX_DAMAGED_LINES);
        }
    }
    text_file_finish(&file);
    return status;
}

/* The count that most lines belong to, if one has a majority (the Boyer-Moore vote). */
static struct shard main_count(const struct shard_list *list)
{
    const struct shard *leader = &list->entries[0].shard;
    size_t lead = 0;
    for (size_t i = 0; i < list->count; i++) {
        const struct shard *shard = &list->entries[i].shard;
        leader = lead == 0 ? shard : leader;
        lead = keys_equal(leader->count, shard->count) ? lead + 1 : lead - 1;
    }
    return *leader;
}

static void drop_other_counts(struct merge *merge, struct key count)
{
    struct shard_list *list = &merge->shards;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (keys_equal(list->entries[i].shard.count, count)) {
            list->entries[kept++] = list->entries[i];
        } else {
            refuse_entry(merge, &list->entries[i],
                         "its puzzle, K, --method or release is not that of the others");
        }
    }
    list->count = kept;
}

/* A shard whose lines differ loses them all, and so is missing. The list is sorted. */
static void drop_disputed(struct merge *merge)
{
    struct shard_list *list = &merge->shards;
    size_t kept = 0;
    for (size_t first = 0, end = 1; first < list->count; first = end++) {
        bool disputed = false;
        for (; end < list->count && shard_list_repeats(list, end); end++) {
            if (shard_list_disputes(list, end)) {
                refuse_entry(merge, &list->entries[end], "an earlier line gives it other counts");
                disputed = true;
            }
        }
        if (!disputed) {
            list->entries[kept++] = list->entries[first];
        }
    }
    list->count = kept;
}

/* Leaves an entry for each shard, as its command numbered them, that has all of its parts. */
static void keep_whole_shards(struct shard_list *list, uint64_t parts, uint64_t shards)
{
    for (size_t i = 0; i < list->count; i++) {
        list->entries[i].shard.index %= shards;
    }
    shard_list_sort(list);
    size_t kept = 0;
    for (size_t i = 0, run = 0; i < list->count; i++) {
        run = shard_list_repeats(list, i) ? run + 1 : 1;
        if (run == parts / shards) {
            list->entries[kept++] = list->entries[i];
        }
    }
    list->count = kept;
}

/* As "1,4-6", which Slurm's --array takes. The list has no repeats. */
static enum exit_status list_missing(struct shard_list *list, uint64_t parts)
{
    uint64_t shards = parts;
    for (size_t i = 0; i < list->count; i++) {
        uint64_t stated = list->entries[i].shard.run_shards;
        shards = stated < shards ? stated : shards;
    }
    if (shards == 1 && parts > 1) {
        return complain(EXIT_USAGE,
                        "the count is not finished. Run it again with its --checkpoint.");
    }
    if (shards < parts) {
        complain(EXIT_USAGE, "these are checkpoints, so give each shard its --checkpoint again.");
    }
    keep_whole_shards(list, parts, shards);
    fprintf(stderr, "nqueens: of %" PRIu64 " shards, run these again:", shards);
    char separator = ' ';
    for (size_t i = 0; i <= list->count; i++) {
        uint64_t first = i > 0 ? list->entries[i - 1].shard.index + 1 : 0;
        uint64_t end = i < list->count ? list->entries[i].shard.index : shards;
        if (first < end) {
            fprintf(stderr, "%c%" PRIu64, separator, first);
            separator = ',';
        }
        if (first + 1 < end) {
            fprintf(stderr, "-%" PRIu64, end - 1);
        }
    }
    fputc('\n', stderr);
    return EXIT_USAGE;
}

static enum exit_status print_sum(const struct shard_list *list, bool for_people)
{
    const struct shard *any = &list->entries[0].shard;
    struct tally total = {0};
    if (!shard_list_sum(list, &total)) {
        return complain(EXIT_USAGE, "the shards add up to more solutions than any board has.");
    }
    char *answer = count_answer((uint32_t)any->n, any->plain, &total, for_people);
    if (!answer) {
        return complain(EXIT_NO, "memory ran out.");
    }
    fputs(answer, stdout);
    free(answer);
    return EXIT_YES;
}

static enum exit_status conclude(struct merge *merge, bool for_people)
{
    struct shard_list *list = &merge->shards;
    uint64_t shards = 0;
    if (list->count > 0) {
        struct shard leader = main_count(list);
        shards = leader.shards;
        drop_other_counts(merge, leader.count);
        shard_list_sort(list);
        drop_disputed(merge);
    }
    if (merge->faulty_lines > MAX_COMPLAINTS) {
        complain(EXIT_USAGE, "in all, %zu lines are at fault.", merge->faulty_lines);
    }
    if (shards == 0) {
        return complain(
            EXIT_USAGE,
            "there is no sound shard line to merge. 'nqueens count N --shard I/K' prints one.");
    }
    if (list->count < shards) {
        return list_missing(list, shards);
    }
    if (merge->faulty_lines > 0 || merge->has_unread_file) {
        return complain(EXIT_USAGE,
                        "every shard is there. Leave out what is named above, and merge again.");
    }
    return print_sum(list, for_people);
}

enum exit_status run_merge(const struct command *command, int argc, char **argv)
{
    static const struct option flags[] = {
        {"format", required_argument, NULL, 'f'}, {"help", no_argument, NULL, 'h'}, {0}};
    bool for_people = true;
    complain_in_format_of(argc, argv);
    for (int answer; (answer = getopt_long(argc, argv, ":h", flags, NULL)) != -1;) {
        if (answer == 'h') {
            help_head(command);
            help_flag("format", "json|text", parameters[PARAMETER_FORMAT].help);
            return help_foot(command);
        }
        if (answer != 'f') {
            return complain_of_flag(command, answer, argv);
        }
        if (slice_keyword(slice_of(optarg), parameters[PARAMETER_FORMAT].form) < 0) {
            return complain(EXIT_USAGE, "format must be json or text, but it is '%s'.",
                            text_quote(optarg, strlen(optarg)).text);
        }
        for_people = slice_is(slice_of(optarg), "text");
    }

    struct merge merge = {0};
    enum exit_status status = optind == argc ? add_file(&merge, "-") : EXIT_YES;
    while (status == EXIT_YES && optind < argc) {
        status = add_file(&merge, argv[optind++]);
    }
    status = status == EXIT_YES ? conclude(&merge, for_people) : status;
    free(merge.shards.entries);
    return status;
}
