/* What each mark of a search means. The board's own routine draws the samples. */
#pragma once

#include <adwaita.h>

#include "core/model/strategy.h"

#define KT_TYPE_SEARCH_LEGEND (kt_search_legend_get_type())
G_DECLARE_FINAL_TYPE(KtSearchLegend, kt_search_legend, KT, SEARCH_LEGEND, GtkBox)

void kt_search_legend_show(KtSearchLegend *legend, KtMethod method);
