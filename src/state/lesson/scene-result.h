/* What a saved scene shows, worked out without a window. */
#pragma once

#include "render/animation/animation.h"
#include "state/base/statement.h"
#include "state/workspace/lesson.h"

/* Owns everything in it. */
typedef struct {
    KtFigure figure;
    KtStatement statement;   /* Without the sentences that ask for a click. */
    KtAnimation searches;    /* The search or the race, if there is one. */
    gint64 position;         /* The move or step on show, or 0. */
    KtPictureOptions poster; /* Zero unless the scene is a design's. */
    KtClues *answer;         /* To an unfinished puzzle that has exactly one, or NULL. */
} KtSceneResult;

/* Solves, searches, surveys or counts, so it belongs on a worker. If @monitor stops it, the result
 * is only good for freeing. Transfer full. */
KtSceneResult *kt_scene_result_new(const KtLessonScene *scene, const KtMonitor *monitor);
void kt_scene_result_free(gpointer result);
