/* How a race stands: who has finished first, and by how much. */
#pragma once

#include "core/model/notation.h"
#include "core/search/timeline.h"

/* One step of a race. It borrows everything. */
typedef struct {
    const KtProblem *problem;
    const KtStrategy *strategies; /* One for each lane. */
    KtSearchFrame *const *frames; /* Likewise. Each is NULL until the race has begun. */
    int n_lanes;
    gboolean is_over; /* No lane has a step left. */
} KtRaceStanding;

typedef struct {
    char *title;
    char *detail;
} KtRaceWords;

/* Both texts transfer full. */
KtRaceWords kt_describe_race(const KtRaceStanding *race, KtNotation notation);
