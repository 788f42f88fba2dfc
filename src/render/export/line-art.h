/* A tour as one continuous stroke and nothing else, for a pen plotter. */
#pragma once

#include "formats/sink.h"
#include "render/export/figure.h"
#include "render/export/sheet.h"

/* As kt_figure_measure() and kt_figure_draw(). */
KtPoint kt_line_art_measure(const KtFigure *figure, KtPoint room);
void kt_line_art_draw(const KtFigure *figure, KtCanvas canvas, KtPoint room);

/* Written directly, in whole squares: cairo's SVG would be several times the size. */
gboolean kt_line_art_write_svg(const KtFigure *figure, const KtSheet *sheet, KtSink *sink,
                               const KtMonitor *monitor, GError **error);
