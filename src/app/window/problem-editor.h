/* The sidebar's board settings. It shows the current page's problem, and changes it only
 * through the window's actions. */
#pragma once

#include "app/pages/page.h"

#define KT_TYPE_PROBLEM_EDITOR (kt_problem_editor_get_type())
G_DECLARE_FINAL_TYPE(KtProblemEditor, kt_problem_editor, KT, PROBLEM_EDITOR, AdwBin)

void kt_problem_editor_show(KtProblemEditor *editor, const KtProblem *problem, guint abilities);
