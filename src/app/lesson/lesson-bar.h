/* The step of a lesson that is on show, with the list of steps and the ways to edit them. */
#pragma once

#include <adwaita.h>

#include "state/workspace/workspace.h"

#define KT_TYPE_LESSON_BAR (kt_lesson_bar_get_type())
G_DECLARE_FINAL_TYPE(KtLessonBar, kt_lesson_bar, KT, LESSON_BAR, AdwBin)

/* Hides the bar unless @workspace shows a lesson. */
void kt_lesson_bar_show(KtLessonBar *bar, const KtWorkspace *workspace);

/* An audience sees none of the editing. */
void kt_lesson_bar_set_presenting(KtLessonBar *bar, gboolean is_presenting);
