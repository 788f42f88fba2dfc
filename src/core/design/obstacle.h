/* What rules a design out before any search. */
#pragma once

#include "core/design/graph.h"
#include "core/design/request.h"

/* Where there is none, sets the @motion that gives the symmetry asked for. */
KtObstacle kt_obstacle_find(const KtDesignRequest *request, KtMotion *motion);
