/* The settings of `serve`: one table drives their flags, their variables and their help. */
#pragma once

#include "cli/command.h"
#include "solver/isa.h"

enum setting_id {
    SETTING_HOST,
    SETTING_PORT,
    SETTING_THREADS,
    SETTING_CACHE_MB,
    SETTING_MEMORY_MB,
    SETTING_TIME_LIMIT,
    SETTING_CLIENT_TIMEOUT,
    SETTING_MAX_LIST,
    SETTING_MAX_COUNT,
    SETTING_MAX_HINT,
    SETTING_MAX_FIND,
    SETTING_MAX_PAGE,
    SETTING_MAX_JOBS,
    SETTING_MAX_CONNECTIONS,
    SETTING_BASE_PATH,
    SETTING_TRUSTED_PROXY,
    SETTING_CORS_ORIGIN,
    SETTING_FRAME_ORIGIN,
    SETTING_LOG,
    SETTINGS,
};

/* A keyword's number is its position in the setting's form. */
struct setting_value {
    const char *text; /* NULL for a default that depends on the machine */
    uint64_t number;
    char source[32]; /* the flag or variable, for complaints */
};

/*
 * Reads the first `count` settings: from a flag, else a variable, else the default. Returns false
 * if the command should end with `*status`, after its help or a complaint.
 */
bool settings_read(const struct command *command, int argc, char **argv, int count,
                   struct setting_value *values, enum exit_status *status);

/* One setting: `flag` is its flag's value, or NULL. Returns false after a complaint. */
bool setting_read(enum setting_id id, const char *flag, struct setting_value *value);

void setting_help(enum setting_id id);

/* Warns of each NQ_ variable that is not a setting, since a misspelt one would go unnoticed. */
void settings_warn_of_unknown(void);

/* The best instruction set, unless NQ_ISA says otherwise. Returns false after a complaint. */
bool settings_isa(enum isa *isa);
