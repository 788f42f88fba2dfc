/* Every path of a route, by a search that asks the exact solver when it stalls. */
#pragma once

#include "core/count/listing.h"
#include "core/exact/exact.h"

/* Visits each path from the head on. @route must require no moves. Returns as kt_list_tours(). */
KtOutcome kt_route_walk(const KtRoute *route, KtTourVisitor visit, gpointer data,
                        const KtMonitor *monitor);
