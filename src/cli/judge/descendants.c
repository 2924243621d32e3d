#include "cli/judge/descendants.h"

#include <dirent.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* The fields of /proc/PID/stat, by their numbers in proc(5). */
enum {
    STAT_PID = 1,
    STAT_PARENT = 4,
    STAT_GROUP = 5,
    STAT_SESSION = 6,
    STAT_PAGES = 24,
    STAT_FIELDS
};

static bool read_stat(long pid, long stat[STAT_FIELDS])
{
    char text[512];
    snprintf(text, sizeof(text), "/proc/%ld/stat", pid);
    FILE *file = fopen(text, "re");
    if (!file) {
        return false;
    }
    text[fread(text, 1, sizeof(text) - 1, file)] = '\0';
    fclose(file);
    char *at = strrchr(text, ')'); /* the name before it may hold anything */
    if (!at) {
        return false;
    }
    at += strlen(") S");
    stat[STAT_PID] = pid;
    for (int field = STAT_PARENT; field < STAT_FIELDS; field++) {
        stat[field] = strtol(at, &at, 10);
    }
    return true;
}

/* The sum of `visit` over this process's children and the members of `session`. */
static uint64_t visit_all(pid_t session, uint64_t (*visit)(const long *stat))
{
    uint64_t sum = 0;
    DIR *processes = opendir("/proc");
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        long stat[STAT_FIELDS];
        long pid = strtol(entry->d_name, NULL, 10);
        if (pid > 0 && read_stat(pid, stat) &&
            (stat[STAT_PARENT] == getpid() || stat[STAT_SESSION] == session)) {
            sum += visit(stat);
        }
    }
    if (processes) {
        closedir(processes);
    }
    return sum;
}

static uint64_t pages_of(const long *stat)
{
    return (uint64_t)stat[STAT_PAGES];
}

/* A group is killed at one stroke, so that its members cannot fork faster than they are found. */
static uint64_t kill_with_group(const long *stat)
{
    if (stat[STAT_GROUP] > 1 && stat[STAT_GROUP] != getpgrp()) {
        kill((pid_t)-stat[STAT_GROUP], SIGKILL);
    }
    return kill((pid_t)stat[STAT_PID], SIGKILL) == 0;
}

void descendants_adopt(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

uint64_t descendants_memory(pid_t session)
{
    return visit_all(session, pages_of) * (uint64_t)sysconf(_SC_PAGESIZE);
}

void descendants_end(void)
{
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (ended == 0 && (visit_all(-1, kill_with_group) == 0 || wait(NULL) < 0)) {
            return;
        }
    }
}
