#include "search/count.h"

#include "search/variant_count.h"
#include "solver/count/sets.h"

#include <stdlib.h>

/* A part that has been begun, and has tasks that are not committed yet. */
struct open_part {
    struct shard_choice part;
    uint64_t tasks_left; /* 0 if this entry is free */
    struct tally tally;
};

/* The shard is counted part by part. Without a checkpoint it is a single part. */
struct counting {
    struct search search;
    struct count_plan *plan;
    enum isa isa;
    struct count_options options;
    struct count_result *result;

    uint64_t next_part;
    struct open_part *claiming; /* NULL if the next task begins a part */
    uint64_t next_task;
    uint64_t tasks_done;
    uint64_t tasks_skipped;  /* those of the parts that the checkpoint has */
    struct open_part open[]; /* one for each task of the window */
};

struct counting_task {
    struct counter *counter;
    struct open_part *open;
    bool is_empty; /* it stands for a part that has no task */
    struct tally tally;
};

static struct count_plan *plan_for(const struct puzzle *puzzle, enum count_method method)
{
    struct masks masks;
    masks_from_puzzle(&masks, puzzle);
    return count_plan_create(&masks, method);
}

static int counters_for(const struct count_plan *plan, int threads)
{
    uint64_t tasks = count_plan_tasks(plan);
    return tasks > (uint64_t)threads ? threads : tasks ? (int)tasks : 1;
}

size_t count_memory(const struct puzzle *puzzle, enum count_method method, int threads)
{
    if (puzzle_is_variant(puzzle)) {
        return variant_count_memory(puzzle, false);
    }
    struct count_plan *plan = plan_for(puzzle, method);
    size_t memory = plan ? (size_t)counters_for(plan, threads) * count_plan_memory(plan) : 0;
    count_plan_destroy(plan);
    return memory;
}

/* An empty shard counts as one task, so that it is committed like any other. */
static uint64_t tasks_in(const struct counting *counting, struct shard_choice shard)
{
    uint64_t tasks = count_plan_tasks(counting->plan);
    return shard.index < tasks ? divide_up(tasks - shard.index, shard.count) : 1;
}

/* Returns false if no part is left. Each open part has a task in the window, so one is free. */
static bool begin_part(struct counting *counting)
{
    const struct count_checkpoint *checkpoint = counting->options.checkpoint;
    struct shard_choice part = {.count = counting->result->parts};
    for (;;) {
        part.index = counting->next_part;
        if (part.index >= part.count) {
            return false;
        }
        counting->next_part += counting->options.shard.count;
        if (!checkpoint || !checkpoint->has(checkpoint->context, part)) {
            break;
        }
        counting->tasks_skipped +=
            part.index < count_plan_tasks(counting->plan) ? tasks_in(counting, part) : 0;
    }

    struct open_part *open = counting->open;
    while (open->tasks_left > 0) {
        open++;
    }
    *open = (struct open_part){.part = part, .tasks_left = tasks_in(counting, part)};
    counting->claiming = open;
    counting->next_task = part.index;
    return true;
}

static enum job_result claim(void *search, void *slot)
{
    struct counting *counting = search;
    struct counting_task *task = slot;
    uint64_t tasks = count_plan_tasks(counting->plan);
    if (!counting->claiming && !begin_part(counting)) {
        return JOB_DONE;
    }
    if (!task->counter) {
        task->counter = counter_create(counting->plan, counting->isa);
    }
    if (!task->counter) {
        return JOB_FAILED;
    }
    task->open = counting->claiming;
    task->is_empty = counting->next_task >= tasks;
    task->tally = (struct tally){0};
    if (!task->is_empty) {
        counter_start(task->counter, counting->next_task);
    }
    counting->next_task += counting->result->parts;
    counting->claiming = counting->next_task < tasks ? counting->claiming : NULL;
    return JOB_MORE;
}

static enum job_result step(void *slot)
{
    struct counting_task *task = slot;
    return task->is_empty || counter_step(task->counter, &task->tally) ? JOB_DONE : JOB_MORE;
}

static enum job_result commit(void *search, void *slot)
{
    struct counting *counting = search;
    const struct counting_task *task = slot;
    const struct count_checkpoint *checkpoint = counting->options.checkpoint;
    struct open_part *open = task->open;
    tally_add(&open->tally, &task->tally);
    tally_add(&counting->result->tally, &task->tally);
    double done = (double)counting->tasks_done++;
    double to_do = (double)(tasks_in(counting, counting->options.shard) - counting->tasks_skipped);
    counting->search.progress = done < to_do ? done / to_do : 1;
    if (--open->tasks_left == 0 && checkpoint &&
        !checkpoint->save(checkpoint->context, open->part, &open->tally)) {
        return JOB_FAILED;
    }
    return JOB_MORE;
}

static void clear_task(void *slot)
{
    counter_destroy(((struct counting_task *)slot)->counter);
}

static void clear(struct search *search)
{
    count_plan_destroy(((struct counting *)search)->plan);
}

struct search *count_search(const struct puzzle *puzzle, struct count_options options,
                            struct count_result *result, struct hardware hardware)
{
    static const struct job_type tasks = {
        .task_size = sizeof(struct counting_task),
        .unordered = true,
        .claim = claim,
        .step = step,
        .commit = commit,
        .clear = clear_task,
    };
    if (puzzle_is_variant(puzzle)) {
        *result = (struct count_result){0};
        return variant_count(puzzle, &result->tally.all, NULL, options.spare_memory);
    }
    struct count_plan *plan = plan_for(puzzle, options.method);
    int window = plan ? counters_for(plan, hardware.threads) : 0;
    struct counting *counting =
        plan ? calloc(1, sizeof(*counting) + (size_t)window * sizeof(struct open_part)) : NULL;
    if (!counting) {
        count_plan_destroy(plan);
        return NULL;
    }
    options.shard.count = options.shard.count ? options.shard.count : 1;
    uint64_t shards = options.shard.count;
    *result = (struct count_result){
        .plan_id = count_plan_id(plan),
        .parts = options.checkpoint ? shards * divide_up(count_plan_parts(plan), shards) : shards,
    };
    *counting = (struct counting){
        .search = {.tasks = &tasks, .window = window, .clear = clear},
        .plan = plan,
        .isa = hardware.isa,
        .options = options,
        .result = result,
        .next_part = options.shard.index,
    };
    return &counting->search;
}
