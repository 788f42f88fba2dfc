/* Where a tour came from, and its faults or its notable facts. */
#pragma once

#include <adwaita.h>

#include "state/solve-model.h"

#define KT_TYPE_REPORT_VIEW (kt_report_view_get_type())
G_DECLARE_FINAL_TYPE(KtReportView, kt_report_view, KT, REPORT_VIEW, AdwBin)

void kt_report_view_show(KtReportView *view, const KtSolveModel *model);
