#include "api/operations/shard.h"

#include "api/request/fields.h"
#include "notation/read/json.h"
#include "notation/write/json.h"
#include "notation/write/text_buffer.h"

#include <inttypes.h>
#include <string.h>
#include <zlib.h>

/* The fields in the order in which the check covers them. Those before SHARD name the count. */
enum field {
    FORMAT,
    PLAN,
    N,
    QUEENS,
    BLOCKED,
    SHARDS,
    SHARD,
    ALL,
    HALF_TURN,
    QUARTER_TURN,
    CHECK,
    RUN_SHARDS,
    FIELDS
};

static const char *const names[FIELDS] = {
    "\"format\"", "\"plan\"", "\"n\"",         "\"queens\"",       "\"blocked\"", "\"shards\"",
    "\"shard\"",  "\"all\"",  "\"half_turn\"", "\"quarter_turn\"", "\"check\"",   "\"run_shards\"",
};

static bool note_field(struct slice name, struct slice value, void *context)
{
    struct slice *values = context;
    size_t quotes = value.at[0] == '"';
    for (int field = 0; field < FIELDS; field++) {
        if (json_is(name, names[field])) {
            values[field] = (struct slice){value.at + quotes, value.length - 2 * quotes};
        }
    }
    return true;
}

static bool split(struct slice line, struct slice values[FIELDS])
{
    struct read_error error;
    for (int field = 0; field < FIELDS; field++) {
        values[field] = slice_of("");
    }
    return json_members(line.at, line.length, note_field, values, &error);
}

/* Of the values rather than the line, so that a tool may respace it or reorder its fields. */
static void write_check(const struct slice values[FIELDS], char check[9])
{
    uLong crc = 0;
    for (int field = 0; field < CHECK; field++) {
        crc = crc32_z(crc, (const Bytef *)values[field].at, values[field].length);
        crc = crc32_z(crc, (const Bytef *)"\n", 1);
    }
    snprintf(check, 9, "%08" PRIx32, (uint32_t)crc);
}

char *shard_line(const struct request *request, uint64_t plan, struct shard_choice shard,
                 const struct tally *tally)
{
    const struct puzzle *puzzle = &request->puzzle;
    uint64_t run_shards = request->shard.count ? request->shard.count : 1;
    struct text_buffer buffer;
    if (!text_buffer_open(&buffer)) {
        return NULL;
    }
    fprintf(buffer.out, "{\"format\":%d,\"plan\":\"%016" PRIx64 "\",\"n\":%u,\"queens\":\"",
            SHARD_FORMAT, plan, puzzle->n);
    field_print_cells(buffer.out, &puzzle->queens);
    fputs("\",\"blocked\":\"", buffer.out);
    field_print_cells(buffer.out, &puzzle->blocked);
    fprintf(buffer.out,
            "\",\"shards\":%" PRIu64 ",\"shard\":%" PRIu64 ",\"all\":\"%s\",\"half_turn\":\"%s\","
            "\"quarter_turn\":\"%s\",\"check\":\"00000000\"",
            shard.count, shard.index, count_digits(tally->all).text,
            count_digits(tally->half_turn).text, count_digits(tally->quarter_turn).text);
    fprintf(buffer.out, run_shards < shard.count ? ",\"run_shards\":%" PRIu64 "}\n" : "}\n",
            run_shards);
    char *line = text_buffer_close(&buffer);

    struct slice values[FIELDS];
    if (line && split(slice_of(line), values)) {
        char check[9];
        write_check(values, check);
        memcpy(line + (values[CHECK].at - line), check, 8);
    }
    return line;
}

/* Thirty digits hold any count. */
static bool read_count(struct slice digits, count_t *count)
{
    *count = 0;
    for (size_t i = 0; i < digits.length; i++) {
        if (digits.at[i] < '0' || digits.at[i] > '9') {
            return false;
        }
        *count = *count * 10 + (count_t)(digits.at[i] - '0');
    }
    return digits.length > 0 && digits.length <= 30;
}

static bool read_small(struct slice digits, uint64_t least, uint64_t most, uint64_t *number)
{
    count_t count = 0;
    bool ok = read_count(digits, &count) && count >= least && count <= most;
    *number = (uint64_t)count;
    return ok;
}

static struct key name_count(const struct slice values[FIELDS])
{
    struct key parts[SHARD];
    for (int field = 0; field < SHARD; field++) {
        parts[field] = key_of(values[field].at, values[field].length);
    }
    return key_of(parts, sizeof(parts));
}

const char *shard_read(struct slice line, struct shard *shard)
{
    struct slice values[FIELDS];
    uint64_t format = 0;
    if (!split(line, values) || !read_small(values[FORMAT], 1, UINT32_MAX, &format)) {
        return "it is not a whole shard line";
    }
    if (format > SHARD_FORMAT) {
        return "a later release wrote it, in a format that this one cannot read";
    }
    char check[9];
    write_check(values, check);
    if (!slice_is(values[CHECK], check)) {
        return "its check does not match its content";
    }
    shard->count = name_count(values);
    shard->plain = values[QUEENS].length == 0 && values[BLOCKED].length == 0;
    bool ok = read_small(values[N], 1, MASKS_MAX_N, &shard->n) &&
              read_small(values[SHARDS], 1, MAX_SHARDS, &shard->shards) &&
              read_small(values[SHARD], 0, shard->shards - 1, &shard->index) &&
              read_count(values[ALL], &shard->tally.all) &&
              read_count(values[HALF_TURN], &shard->tally.half_turn) &&
              read_count(values[QUARTER_TURN], &shard->tally.quarter_turn);
    if (ok && (!read_small(values[RUN_SHARDS], 1, shard->shards, &shard->run_shards) ||
               shard->shards % shard->run_shards != 0)) {
        shard->run_shards = shard->shards;
    }
    return ok ? NULL : "a number in it is out of range";
}
