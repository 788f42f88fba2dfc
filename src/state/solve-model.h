/* The Solve page without its widgets: a request, the work on it, and the playback of its answer. */
#pragma once

#include "core/model/answer.h"
#include "core/model/notation.h"
#include "state/stepper.h"
#include "state/tour-report.h"

/* Read the fields freely; change them through the functions, which notify. */
typedef struct {
    KtProblem problem;
    KtStrategy strategy;
    gboolean show_search;
    gboolean autoplay; /* Otherwise a tour appears whole. */

    KtAnswer *answer;  /* The latest frame, then the answer. NULL before either. */
    KtStepper stepper; /* In its place, while the search itself is shown. */
    GArray *marks;     /* What the answer points out. */
    KtRefusal refusal;
    KtPlayback playback;

    char *title; /* Of a tour that came from elsewhere; NULL for our own. */
    char *note;
    KtTourReport *report; /* NULL until it is made. */

    KtJob *job;
    KtJob *report_job;
    KtNotify notify;
} KtSolveModel;

void kt_solve_model_init(KtSolveModel *model, KtBoard board, KtNotify notify);
void kt_solve_model_clear(KtSolveModel *model);

/* Drops any work in hand, and starts anew if @problem has a start. */
void kt_solve_model_request(KtSolveModel *model, const KtProblem *problem,
                            const KtStrategy *strategy, gboolean show_search);

/* Checks and shows a tour from elsewhere, right or wrong. @note may be NULL. */
void kt_solve_model_present(KtSolveModel *model, const KtProblem *problem, KtTour *tour,
                            const char *title, const char *note);

/* Fills @position if what is shown is a legal path that could be played on by hand. */
gboolean kt_solve_model_unfinished(const KtSolveModel *model, KtProblem *position);

void kt_solve_model_stop(KtSolveModel *model);
gboolean kt_solve_model_is_busy(const KtSolveModel *model);

/* From whichever of the two is in use, or NULL. Both transfer none. */
const KtAnswer *kt_solve_model_answer(const KtSolveModel *model);
GArray *kt_solve_model_marks(const KtSolveModel *model);

/* The path to show, or NULL (transfer none), and how much of it. */
KtTour *kt_solve_model_path(const KtSolveModel *model, KtMove *shown);

/* The sentence under the board. Transfer full. */
char *kt_solve_model_describe(const KtSolveModel *model, KtNotation notation);
