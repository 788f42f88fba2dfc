/* The Check page without its widgets: what is wrong with the opened tour, and its playback. */
#pragma once

#include "render/board/scene.h"
#include "state/base/picture-label.h"
#include "state/base/playback.h"
#include "state/check/tour-report.h"
#include "state/workspace/opened-tour.h"

/* Read the fields freely; change them through the functions, which notify. */
typedef struct {
    KtOpenedTour *opened; /* Or NULL. */
    gboolean autoplay;    /* Otherwise a tour appears whole, as a wrong one always does. */

    KtTourReport *report;  /* NULL until it is made. */
    KtPlayback playback;   /* Empty until then. */
    gint64 first_position; /* Where playback is to begin, or 0. */
    gint64 picked;         /* One of the faults, as kt_check_model_fault() numbers them, or 0. */

    KtJob *job;
    KtNotify notify;
} KtCheckModel;

void kt_check_model_init(KtCheckModel *model, KtNotify notify);
void kt_check_model_clear(KtCheckModel *model);

/* Checks @opened, which may be NULL, and shows it at @position, unless it is shown already. */
void kt_check_model_follow(KtCheckModel *model, KtOpenedTour *opened, gint64 position);

/* For a worker: does the same for a new model, but blocks. */
void kt_check_model_work_out(KtCheckModel *model, KtOpenedTour *opened, gint64 position,
                             const KtMonitor *monitor);

/* Seeks now, or as soon as there is something to play. */
void kt_check_model_go_to(KtCheckModel *model, gint64 position);

/* What KtWork.opened_position should hold to bring this view back. */
gint64 kt_check_model_bookmark(const KtCheckModel *model);

/* How many moves of the opened tour to show. */
KtMove kt_check_model_shown(const KtCheckModel *model);

/* NULL unless something is wrong; an unfinished path is not. Transfer none. */
const KtFaults *kt_check_model_faults(const KtCheckModel *model);

/* That of the file if it has faults, so that they can be found there; otherwise the @usual one. */
KtNotation kt_check_model_notation(const KtCheckModel *model, KtNotation usual);

/* The faults count from 1. After them come the squares left out, as faults with no number. */
KtFault kt_check_model_fault(const KtCheckModel *model, gint64 number);
void kt_check_model_pick_fault(KtCheckModel *model, gint64 number);

/* Picks a fault on @square, and the next one if asked again. With none, goes to its move. */
void kt_check_model_pick_square(KtCheckModel *model, KtSquare square);

/* A tour must be open. The scene borrows from the model. */
KtScene kt_check_model_scene(const KtCheckModel *model, KtLook look);

/* In check-label.c. */
KtPictureLabel kt_label_check(const KtCheckModel *model, KtExtent extent, KtNotation notation);
