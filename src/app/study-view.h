/* Where a tour came from, and its faults or its notable facts. */
#pragma once

#include <adwaita.h>

#include "run/solve-model.h"

#define KT_TYPE_STUDY_VIEW (kt_study_view_get_type())
G_DECLARE_FINAL_TYPE(KtStudyView, kt_study_view, KT, STUDY_VIEW, AdwBin)

void kt_study_view_show(KtStudyView *view, const KtSolveModel *model);
