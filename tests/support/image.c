#include "support/image.h"

#include "support/support.h"

KtExport kt_test_export_of(const char *board, KtFormat format)
{
    KtProblem problem = kt_test_problem(board, "1");
    KtScene scene = {problem, KT_FULL_LOOK, kt_test_solve(&problem), kt_problem_length(&problem)};

    return (KtExport){format, kt_figure_of(scene), .picture = KT_DEFAULT_PICTURE};
}

void kt_test_close_tour(KtFigure *figure)
{
    figure->scene.problem.closed = TRUE;
    kt_tour_unref(figure->scene.tour);
    figure->scene.tour = kt_test_solve(&figure->scene.problem);
}

char *kt_test_export(const KtExport *export, const char *name)
{
    char *path = kt_test_scratch(name);
    g_autoptr(KtSink) sink = kt_sink_new_for_path(path, NULL);
    g_autoptr(GError) error = NULL;

    kt_export_write(export, sink, NULL, &error);
    g_assert_no_error(error);
    return path;
}

KtTestImage *kt_test_draw(const KtFigure *figure, const KtPictureOptions *options)
{
    KtSheet sheet = kt_picture_sheet(figure, options);
    KtTestImage *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, sheet.width, sheet.height);
    cairo_t *cr = cairo_create(image);

    kt_picture_draw(figure, options, cr, 1, NULL);
    cairo_destroy(cr);
    return image;
}

KtTestImage *kt_test_view(const KtExport *export)
{
    KtSheet sheet = kt_picture_sheet(&export->figure, &export->picture);
    g_autofree char *path = kt_test_scratch("seen.png");

    g_free(kt_test_export(export, kt_text_printf("seen.%s", kt_formats[export->format].name).str));
    if (export->format != KT_FORMAT_PNG)
        kt_test_expect(
            kt_text_printf(
                export->format == KT_FORMAT_SVG
                    ? "rsvg-convert -w %d -h %d seen.svg -o seen.png"
                    : "pdftocairo -png -singlefile -scale-to-x %d -scale-to-y %d seen.pdf seen",
                sheet.width, sheet.height)
                .str,
            0, "", NULL);
    return cairo_image_surface_create_from_png(path);
}

KtColour kt_test_colour_at(KtTestImage *image, int x, int y)
{
    return ((guint32 *)cairo_image_surface_get_data(
               image))[(gsize)y * cairo_image_surface_get_width(image) + x] &
           0xffffff;
}

double kt_test_share_unlike(KtTestImage *one, KtTestImage *other, int tolerance)
{
    int width = cairo_image_surface_get_width(one);
    int height = cairo_image_surface_get_height(one);
    const guint32 *these = (guint32 *)cairo_image_surface_get_data(one);
    const guint32 *those = (guint32 *)cairo_image_surface_get_data(other);
    int count = 0;

    g_assert_cmpint(cairo_image_surface_get_width(other), ==, width);
    g_assert_cmpint(cairo_image_surface_get_height(other), ==, height);
    for (int i = 0; i < width * height; i++) {
        gboolean differs = FALSE;

        for (int shift = 0; shift < 24 && these[i] != those[i]; shift += 8)
            differs |=
                ABS((int)(these[i] >> shift & 0xff) - (int)(those[i] >> shift & 0xff)) > tolerance;
        count += differs;
    }
    return (double)count / (width * height);
}
