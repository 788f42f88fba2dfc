/* The moves made on the games and puzzles of a lesson, for as long as it is open. They are scratch
 * work, and never reach the lesson. */
#pragma once

#include "state/workspace/history.h"
#include "state/workspace/lesson.h"

/* A hash table, by scene. */
typedef GHashTable KtStepMoves;

KtStepMoves *kt_step_moves_new(void);

/* Notes how the game or puzzle of @scene stands in @now, and how it came to. */
void kt_step_moves_keep(KtStepMoves *moves, KtLessonScene *scene, const KtWork *now,
                        const KtHistory *history);

/* Each does nothing unless moves were kept for @scene. The first makes them again in @now. The
 * second then lets undo take them back; @history must hold only edits of the lesson. */
void kt_step_moves_resume(KtStepMoves *moves, const KtLessonScene *scene, KtWork *now);
void kt_step_moves_add_past(KtStepMoves *moves, const KtLessonScene *scene, const KtWork *now,
                            KtHistory *history);
