/* Showing, editing, saving and exporting lessons. The workspace knows which step is on show. */
#pragma once

#include "app/lesson/lesson-bar.h"
#include "app/page/action.h"

typedef struct KtLessons KtLessons;

/* Their owner is a KtLessons. */
extern const KtAction kt_lesson_actions[];

/* Borrows all three. Close it, and then free it with g_free(). */
KtLessons *kt_lessons_new(const KtHost *host, KtLessonBar *bar, AdwFlap *flap);

/* Call it after every change of the workspace, before the page follows. */
void kt_lessons_follow(KtLessons *lessons);

/* Ends any lesson on show. May be called at any time. */
void kt_lessons_close(KtLessons *lessons);
