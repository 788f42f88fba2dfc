/* Searches side by side, each with its counters, above a bar chart. */
#pragma once

#include "app/page/page.h"
#include "state/compare/compare-model.h"

#define KT_TYPE_RACE_VIEW (kt_race_view_get_type())
G_DECLARE_FINAL_TYPE(KtRaceView, kt_race_view, KT, RACE_VIEW, AdwBin)

/* Has @page watch every board. */
void kt_race_view_attach(KtRaceView *view, KtPage *page);

/* @figure is that of the model, and @slide_font as in KtPageReport. */
void kt_race_view_show(KtRaceView *view, const KtCompareModel *model, double slide_font,
                       const KtFigure *figure);
