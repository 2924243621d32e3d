/* An explainer's steps as sentences and as JSON. Write errors are left on the stream. */
#pragma once

#include "notation/read/regions.h"
#include "solver/regions/explainer.h"

#include <cJSON.h>
#include <stdio.h>

/* What it takes to name a puzzle's cells and regions. */
struct board_names {
    int n;
    const struct region_labels *labels; /* unused without regions */
};

const char *difficulty_name(enum difficulty difficulty);

/* One sentence, without a newline. A trial's chain, whose steps are only supposed, is left out. */
void explanation_write_step(FILE *out, const struct step *step, struct board_names names,
                            bool is_supposed);

/* A sentence that says which moves and marks to take back, or nothing if there are none. */
void explanation_write_mistakes(FILE *out, const struct explanation *explanation, int n);

/* These return NULL when memory runs out. */
cJSON *explanation_step_json(const struct step *step, struct board_names names, bool is_supposed);
cJSON *explanation_mistakes_json(const struct explanation *explanation, int n);

/* How often each rule is used, or JSON's null. */
cJSON *explanation_rules_json(const struct explanation *explanation);

/* The sentence about the mistakes, or JSON's null. */
cJSON *explanation_advice_json(const struct explanation *explanation, int n);

/* A string for each row of a puzzle that has regions. */
cJSON *lettered_regions_json(const struct puzzle *puzzle);
