/* SVG and PDF through cairo. */
#include "render/export/picture.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

#include "core/base/error.h"
#include "render/export/line-art.h"

#define POINTS_PER_MILLIMETRE (72 / 25.4)

static cairo_status_t write_bytes(void *sink, const unsigned char *bytes, unsigned int size)
{
    kt_sink_write(sink, bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

/* In points on paper; otherwise a unit for each pixel. */
static KtPoint page_size(const KtSheet *sheet)
{
    if (sheet->millimetres.x > 0)
        return (KtPoint){sheet->millimetres.x * POINTS_PER_MILLIMETRE,
                         sheet->millimetres.y * POINTS_PER_MILLIMETRE};
    return (KtPoint){sheet->width, sheet->height};
}

/* Takes @surface. */
static gboolean draw_and_finish(cairo_surface_t *surface, const KtFigure *figure,
                                const KtPictureOptions *options, const KtMonitor *monitor,
                                GError **error)
{
    KtSheet sheet = kt_picture_sheet(figure, options);
    double scale = page_size(&sheet).x / sheet.width;
    cairo_t *cr = cairo_create(surface);

    cairo_scale(cr, scale, scale);
    kt_picture_draw(figure, options, cr, 0, monitor);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);

    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS)
        return kt_fail(error, KT_ERROR_FAILED, _("Cannot draw the picture: %s"),
                       cairo_status_to_string(status));
    /* A drawing that was told to stop is incomplete, and must not be kept. */
    return kt_monitor_check(monitor, 1, 1, error);
}

gboolean kt_write_svg(const KtFigure *figure, const KtPictureOptions *options, KtSink *sink,
                      const KtMonitor *monitor, GError **error)
{
    KtSheet sheet = kt_picture_sheet(figure, options);
    KtPoint page = page_size(&sheet);

    if (options->style == KT_STYLE_LINE_ART)
        return kt_line_art_write_svg(figure, &sheet, sink, monitor, error);

    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(write_bytes, sink, page.x, page.y);
    cairo_svg_surface_set_document_unit(
        surface, options->paper == KT_PAPER_NONE ? CAIRO_SVG_UNIT_PX : CAIRO_SVG_UNIT_PT);
    return draw_and_finish(surface, figure, options, monitor, error);
}

gboolean kt_write_pdf(const KtFigure *figure, const KtPictureOptions *options, KtSink *sink,
                      const KtMonitor *monitor, GError **error)
{
    KtSheet sheet = kt_picture_sheet(figure, options);
    KtPoint page = page_size(&sheet);
    KtPictureOptions on_page = *options;
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(write_bytes, sink, page.x, page.y);

    /* A plotter would trace the edge of a background. */
    on_page.transparent |= options->style == KT_STYLE_LINE_ART;
    return draw_and_finish(surface, figure, &on_page, monitor, error);
}
