/* The Solve page without its widgets: the answer to the workspace's request, and its playback. */
#pragma once

#include "render/board/scene.h"
#include "state/base/picture-label.h"
#include "state/base/statement.h"
#include "state/base/stepper.h"
#include "state/check/tour-report.h"
#include "state/solve/browser.h"
#include "state/workspace/parts.h"

/* Read the fields freely; change them through the functions, which notify. */
typedef struct {
    KtWork work;       /* What is being answered. */
    gboolean autoplay; /* Otherwise a tour appears whole. */

    KtRefusal refusal;
    KtReason foreseen;  /* Why there is no tour, if that is known without a search. */
    KtResult *answer;   /* The latest frame, then the answer. NULL before either. */
    KtStepper stepper;  /* In its place, while the search itself is shown. */
    GArray *marks;      /* What the answer points out. */
    gint64 tour_number; /* Of the answer while browsing: less than was asked for at the end of the
                           list, or after Stop. */
    KtTourTotal total;
    KtPlayback playback;
    KtTourReport *report; /* NULL until it is made. */

    KtJob *job;
    KtJob *report_job;
    KtNotify notify;
} KtSolveModel;

void kt_solve_model_init(KtSolveModel *model, KtNotify notify);
void kt_solve_model_clear(KtSolveModel *model);

/* Drops any work in hand and starts anew, unless @work asks for the same tour. */
void kt_solve_model_follow(KtSolveModel *model, const KtWork *work);

/* For a worker: does the same for a new model, but blocks. It can then only be read and cleared. */
void kt_solve_model_work_out(KtSolveModel *model, const KtWork *work, const KtMonitor *monitor);

/* Seeks now, or as soon as there is something to play. */
void kt_solve_model_go_to(KtSolveModel *model, gint64 position);

/* Runs the same request again, from its first move. */
void kt_solve_model_restart(KtSolveModel *model);

/* Out of sight, work in hand sleeps. */
void kt_solve_model_set_in_sight(KtSolveModel *model, gboolean in_sight);

/* What KtWork.position should hold to bring this view back. */
gint64 kt_solve_model_bookmark(const KtSolveModel *model);

void kt_solve_model_stop(KtSolveModel *model);
gboolean kt_solve_model_is_busy(const KtSolveModel *model);

/* From whichever of the two is in use, or NULL. Both transfer none. */
const KtResult *kt_solve_model_answer(const KtSolveModel *model);
GArray *kt_solve_model_marks(const KtSolveModel *model);

/* The path to show, or NULL (transfer none), and how much of it. */
KtTour *kt_solve_model_path(const KtSolveModel *model, KtMove *shown);

/* It borrows from the model. */
KtScene kt_solve_model_scene(const KtSolveModel *model, KtLook look);

/* In solve-commentary.c. */
KtStatement kt_solve_model_describe(const KtSolveModel *model, KtNotation notation);

/* In solve-label.c. */
KtPictureLabel kt_label_solve(const KtSolveModel *model, KtExtent extent, KtNotation notation);
