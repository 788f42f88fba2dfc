#include "render/export/export.h"

#include <glib/gi18n.h>

#include "formats/document.h"

const KtChoice kt_formats[] = {
    [KT_FORMAT_PNG] = {"png", "PNG"},
    [KT_FORMAT_SVG] = {"svg", "SVG"},
    [KT_FORMAT_PDF] = {"pdf", "PDF"},
    [KT_FORMAT_GRID] = {"grid", N_("Grid of move numbers")},
    [KT_FORMAT_NUMBERS] = {"numbers", N_("Square numbers")},
    [KT_FORMAT_NAMES] = {"names", N_("Square names")},
    [KT_FORMAT_CSV] = {"csv", "CSV"},
    [KT_FORMAT_JSON] = {"json", "JSON"},
    {NULL, NULL},
};

static const struct {
    KtPictureWriter picture;
    KtTextWriter text;
    gboolean is_vector;
    gboolean is_list;
} writers[] = {
    [KT_FORMAT_PNG] = {.picture = kt_write_png},
    [KT_FORMAT_SVG] = {.picture = kt_write_svg, .is_vector = TRUE},
    [KT_FORMAT_PDF] = {.picture = kt_write_pdf, .is_vector = TRUE},
    [KT_FORMAT_GRID] = {.text = kt_write_grid},
    [KT_FORMAT_NUMBERS] = {.text = kt_write_numbers, .is_list = TRUE},
    [KT_FORMAT_NAMES] = {.text = kt_write_names, .is_list = TRUE},
    [KT_FORMAT_CSV] = {.text = kt_write_csv, .is_list = TRUE},
    [KT_FORMAT_JSON] = {.text = kt_write_document},
};

gboolean kt_format_is_picture(KtFormat format)
{
    return writers[format].picture != NULL;
}

gboolean kt_format_is_list(KtFormat format)
{
    return writers[format].is_list;
}

KtFormat kt_format_for_path(const char *path, KtFormat otherwise)
{
    const char *dot = strrchr(path, '.');
    int format = dot ? kt_choice_find(kt_formats, dot + 1, NULL) : -1;

    return format < 0 ? otherwise : (KtFormat)format;
}

gboolean kt_export_check(const KtExport *export, GError **error)
{
    if (kt_format_is_picture(export->format))
        return kt_picture_check(&export->figure, &export->picture,
                                writers[export->format].is_vector, error);
    return export->format != KT_FORMAT_JSON ||
           kt_document_check(export->figure.scene.problem.board, 0, error);
}

gboolean kt_export_write(const KtExport *export, KtSink *sink, const KtMonitor *monitor,
                         GError **error)
{
    const KtScene *scene = &export->figure.scene;
    KtPassage passage = {&scene->problem, scene->tour, MAX(export->first, 1), scene->shown};
    gboolean written = kt_export_check(export, error) &&
                       (kt_format_is_picture(export->format)
                            ? writers[export->format].picture(&export->figure, &export->picture,
                                                              sink, monitor, error)
                            : writers[export->format].text(&passage, sink, monitor, error));

    return written && kt_sink_commit(sink, error);
}
