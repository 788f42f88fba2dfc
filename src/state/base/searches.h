/* The searches that a stepper shows, for whatever replays them. */
#pragma once

#include "render/animation/animation.h"
#include "state/base/stepper.h"

/* Up to the step on show. @stepper must have its frames. */
KtAnimation kt_stepper_searches(const KtStrategy *strategies, const KtStepper *stepper);

/* For a worker: fills in a zeroed @stepper and @playback as kt_stepper_start() and a seek to
 * @position would, but blocks. A search without a limit goes no further than @position needs, or to
 * KT_ANIMATED_SEARCH_LIMIT. Such a stepper can only be read and cleared. */
void kt_stepper_work_out(KtStepper *stepper, const KtProblem *problem, const KtStrategy *strategies,
                         int n_lanes, KtPlayback *playback, gint64 position,
                         const KtMonitor *monitor);
