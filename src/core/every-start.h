/* Fills a map on all cores. */
#pragma once

#include "core/base/monitor.h"
#include "core/model/map.h"

#define KT_MAX_SURVEY_SQUARES 10000
#define KT_DEFAULT_SURVEY_LIMIT 10000000

typedef struct {
    KtMapKind kind;
    KtProblem problem;   /* Its start is ignored. A count heeds only its board. */
    KtStrategy strategy; /* For a survey. */
} KtMapRequest;

gboolean kt_every_start_check(const KtMapRequest *request, GError **error);

/* Blocks until the map is full or the monitor stops it. The monitor is called on this thread,
 * with the map so far. Transfer full. */
KtMap *kt_every_start_run(const KtMapRequest *request, const KtMonitor *monitor);
