/* The replay of an opened log without its widgets: its diagnosis, the step on show, and where it
 * parts from a classic search. */
#pragma once

#include "core/log/diagnosis.h"
#include "render/board/scene.h"
#include "state/base/job.h"
#include "state/base/picture-label.h"
#include "state/base/playback.h"
#include "state/base/statement.h"
#include "state/workspace/opened-tour.h"

/* What was asked for, as typed. Each is interned, or NULL to leave it to the log. */
typedef struct {
    const char *board;
    const char *start;
} KtLogTask;

/* Read the fields freely; change them through the functions, which notify. */
typedef struct {
    KtOpenedTour *opened; /* NULL unless it is a log. */
    gboolean autoplay;

    KtSearchLog *log; /* NULL until it is read, and so are the next three empty. */
    KtLogDiagnosis diagnosis;
    KtLogTask task;
    char *objection; /* Why the task does not fit the log, or NULL. */
    KtSearchFrame *frame;
    KtPlayback playback;
    gint64 first_position; /* Where playback is to begin, or 0. */

    /* Its method is KT_METHOD_AUTO for no comparison. The rest awaits the end of @parting_job. */
    KtLogParting parting;

    KtJob *job;
    KtJob *parting_job;
    KtNotify notify;
} KtLogModel;

void kt_log_model_init(KtLogModel *model, KtNotify notify);
void kt_log_model_clear(KtLogModel *model);

/* Replays @opened from @position if it is a log, unless it is shown already. Accepts NULL. */
void kt_log_model_follow(KtLogModel *model, KtOpenedTour *opened, KtLogTask task, gint64 position);

/* For a worker: does the same for a new model, with no task, but blocks. */
void kt_log_model_work_out(KtLogModel *model, KtOpenedTour *opened, gint64 position,
                           const KtMonitor *monitor);

/* It borrows from the model. */
KtScene kt_log_model_scene(const KtLogModel *model, KtLook look);

/* Whether there is a log, or is about to be. */
gboolean kt_log_model_is_shown(const KtLogModel *model);

void kt_log_model_set_in_sight(KtLogModel *model, gboolean in_sight);

/* Seeks now, or as soon as there is something to play. */
void kt_log_model_go_to(KtLogModel *model, gint64 position);

/* What KtWork.opened_position should hold to bring this view back. */
gint64 kt_log_model_bookmark(const KtLogModel *model);

/* That in which the log writes its squares. */
KtNotation kt_log_model_notation(const KtLogModel *model);

/* The step that the diagnosis points at, or 0. */
gint64 kt_log_model_telling_step(const KtLogModel *model);

/* Where there is none, goes to the end or the beginning. */
void kt_log_model_seek_dead_end(KtLogModel *model, gboolean forwards);

/* Goes to the next step that places a knight on @square, going round; or nowhere. With a @move
 * other than 0, only a placement as that move from the path on show counts. */
void kt_log_model_seek_placement(KtLogModel *model, KtSquare square, KtMove move);

/* Compares the log with a classic @method in the log's own move order, and goes to the last step
 * that they share. KT_METHOD_AUTO ends the comparison. */
void kt_log_model_compare(KtLogModel *model, KtMethod method);

/* In log-commentary.c. The notes are what the headline leaves unsaid. Transfer full. */
KtStatement kt_log_model_describe(const KtLogModel *model);
char *kt_log_model_notes(const KtLogModel *model);
KtPictureLabel kt_label_log(const KtLogModel *model);
