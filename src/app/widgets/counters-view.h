/* What a search has cost so far. */
#pragma once

#include <adwaita.h>

#include "core/model/answer.h"

#define KT_TYPE_COUNTERS_VIEW (kt_counters_view_get_type())
G_DECLARE_FINAL_TYPE(KtCountersView, kt_counters_view, KT, COUNTERS_VIEW, AdwBin)

/* @answer may be NULL. */
void kt_counters_view_show(KtCountersView *view, const KtAnswer *answer);
