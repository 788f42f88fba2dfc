/* The Compare page without its widgets: a race, a survey or a count. */
#pragma once

#include "core/every-start.h"
#include "render/picture/figure.h"
#include "state/base/picture-label.h"
#include "state/base/statement.h"
#include "state/base/stepper.h"
#include "state/compare/counting.h"
#include "state/workspace/parts.h"

typedef struct {
    KtCompareMode mode;
    KtProblem problem;
    int n_strategies; /* One for a survey, and none for a count. */
    KtStrategy strategies[KT_MAX_LANES];
} KtComparison;

/* Read the fields freely; change them through the functions, which notify. */
typedef struct {
    KtComparison comparison;
    gboolean autoplay;
    KtRefusal refusal;
    KtStepper race;
    KtPlayback playback;
    KtMap *map;
    gboolean stopped; /* Of a survey. */
    KtCounting counting;

    KtJob *job;
    KtNotify notify;
} KtCompareModel;

void kt_compare_model_init(KtCompareModel *model, KtNotify notify);
void kt_compare_model_clear(KtCompareModel *model);

/* What @work asks for in that @mode. It borrows from @work. */
KtComparison kt_comparison_of(KtCompareMode mode, const KtWork *work);
gboolean kt_comparison_equal(const KtComparison *a, const KtComparison *b);
void kt_compare_model_request(KtCompareModel *model, const KtComparison *comparison);
void kt_compare_model_stop(KtCompareModel *model);

/* For a worker: answers a request to a new model, with a race at @position, but blocks. The model
 * can then only be read and cleared. */
void kt_compare_model_work_out(KtCompareModel *model, const KtComparison *comparison,
                               gint64 position, const KtMonitor *monitor);

/* It borrows from the model. */
KtFigure kt_compare_model_figure(const KtCompareModel *model, KtLook look);

/* A count goes on from the figures that it has; anything else starts afresh. */
void kt_compare_model_run_again(KtCompareModel *model);

/* On a board this small every count is exact at once and fits its square, so picking a square
 * goes straight to one of its tours. */
#define KT_MOST_SQUARES_COUNTED_AT_ONCE 40

/* Out of sight, work in hand sleeps. */
void kt_compare_model_set_in_sight(KtCompareModel *model, gboolean in_sight);

/* In compare-commentary.c. */
KtStatement kt_compare_model_describe(const KtCompareModel *model, KtNotation notation);
char *kt_title_of_count(const KtProblem *problem, KtNotation notation); /* Transfer full. */

/* In compare-label.c. */
KtPictureLabel kt_label_comparison(const KtCompareModel *model, KtExtent extent,
                                   KtNotation notation);
