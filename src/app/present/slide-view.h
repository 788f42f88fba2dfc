/* All of a slide but its board. It lies over the whole stage, and lets clicks through. */
#pragma once

#include "app/page/page-report.h"
#include "render/picture/slide.h"

#define KT_TYPE_SLIDE_VIEW (kt_slide_view_get_type())
G_DECLARE_FINAL_TYPE(KtSlideView, kt_slide_view, KT, SLIDE_VIEW, AdwBin)

/* Keeps what it needs of @report. */
void kt_slide_view_show(KtSlideView *view, const KtPageReport *report, gboolean is_under_title);

/* Where the parts go on a stage of that size, mirrored for a language that is read from the right.
 */
KtSlideLayout kt_slide_view_lay_out(KtSlideView *view, int width, int height);
