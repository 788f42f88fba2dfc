#include "render/export/export.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "formats/json/document.h"
#include "formats/write/text-size.h"
#include "formats/write/write-map.h"
#include "render/web/web-page.h"

/* A format has those that its traits promise. A web page needs none. */
typedef struct {
    KtPictureWriter picture;
    KtAnimationWriter animation;
    KtTextWriter text;
    void (*map)(const KtMap *map, KtSink *sink);
} Writers;

#define WRITERS(...) (&(const Writers){__VA_ARGS__})

const KtChoice kt_formats[] = {
    [KT_FORMAT_PNG] = {"png", "PNG",
                       KT_FORMAT_IS_PICTURE | KT_FORMAT_IS_BINARY | KT_FORMAT_HOLDS_MAP |
                           KT_FORMAT_HOLDS_PUZZLE,
                       WRITERS(.picture = kt_write_png)},
    [KT_FORMAT_SVG] = {"svg", "SVG",
                       KT_FORMAT_IS_PICTURE | KT_FORMAT_IS_VECTOR | KT_FORMAT_HOLDS_MAP |
                           KT_FORMAT_HOLDS_PUZZLE | KT_FORMAT_CAN_ANIMATE,
                       WRITERS(.picture = kt_write_svg, .animation = kt_write_animated_svg)},
    [KT_FORMAT_PDF] = {"pdf", "PDF",
                       KT_FORMAT_IS_PICTURE | KT_FORMAT_IS_VECTOR | KT_FORMAT_IS_PAGED |
                           KT_FORMAT_IS_BINARY | KT_FORMAT_HOLDS_MAP | KT_FORMAT_HOLDS_PUZZLE,
                       WRITERS(.picture = kt_write_pdf)},
    [KT_FORMAT_GIF] = {"gif", N_("Animated GIF"),
                       KT_FORMAT_IS_PICTURE | KT_FORMAT_IS_BINARY | KT_FORMAT_CAN_ANIMATE |
                           KT_FORMAT_IS_ANIMATION,
                       WRITERS(.animation = kt_write_gif)},
    [KT_FORMAT_HTML] = {"html", N_("Web page"),
                        KT_FORMAT_IS_PICTURE | KT_FORMAT_CAN_ANIMATE | KT_FORMAT_IS_WEB_PAGE},
    [KT_FORMAT_GRID] = {"grid", N_("Grid of move numbers"),
                        KT_FORMAT_HOLDS_MAP | KT_FORMAT_HOLDS_PUZZLE,
                        WRITERS(.text = kt_write_grid, .map = kt_write_map_grid)},
    [KT_FORMAT_NUMBERS] = {"numbers", N_("Square numbers"), KT_FORMAT_IS_LIST,
                           WRITERS(.text = kt_write_numbers)},
    [KT_FORMAT_NAMES] = {"names", N_("Square names"), KT_FORMAT_IS_LIST,
                         WRITERS(.text = kt_write_names)},
    [KT_FORMAT_PAIRS] = {"pairs", N_("Rows and columns"), KT_FORMAT_IS_LIST,
                         WRITERS(.text = kt_write_pairs)},
    [KT_FORMAT_CSV] = {"csv", "CSV", KT_FORMAT_IS_LIST | KT_FORMAT_HOLDS_MAP,
                       WRITERS(.text = kt_write_csv, .map = kt_write_map_csv)},
    [KT_FORMAT_JSON] = {"json", "JSON", KT_FORMAT_IS_DOCUMENT, WRITERS(.text = kt_write_document)},
    {NULL},
};

gboolean kt_format_has(KtFormat format, KtFormatTraits traits)
{
    return kt_choice_has(&kt_formats[format], traits);
}

/* Or -1. */
static int find_by_extension(const char *path)
{
    const char *dot = strrchr(path, '.');

    if (dot && g_ascii_strcasecmp(dot, ".htm") == 0)
        return KT_FORMAT_HTML;
    return dot ? kt_choice_find(kt_formats, dot + 1, NULL) : -1;
}

gboolean kt_format_is_named_by(const char *path)
{
    return find_by_extension(path) >= 0;
}

KtFormat kt_format_for_path(const char *path, KtFormat otherwise)
{
    int format = find_by_extension(path);

    return format < 0 ? otherwise : (KtFormat)format;
}

gboolean kt_format_check_extension(const char *path, GError **error)
{
    static const char *const pictures[] = {
        "jpg", "jpeg", "bmp", "webp", "tif", "tiff", "eps", "ps",  "apng", "avif", "dxf",
        "emf", "heic", "ico", "jxl",  "pbm", "pgm",  "ppm", "psd", "svgz", "wmf",  NULL};
    /* A list, since the desktop's own would make the answer differ between computers. Names that
     * promise no more than text, such as .txt, .dat, .log and .out, are not on it. */
    static const char *const others[] = {
        "doc",  "docx", "odt", "rtf", "epub", "tex", "xls", "xlsx", "ods",   "tsv",  "ppt",
        "pptx", "odp",  "odg", "pgn", "fen",  "epd", "xml", "yaml", "yml",   "toml", "jsonl",
        "avi",  "mkv",  "mov", "mp4", "webm", "mid", "mp3", "wav",  "gcode", "hpgl", "stl",
        "7z",   "bz2",  "gz",  "tar", "tgz",  "xz",  "zip", "zst",  NULL};
    const char *dot = strrchr(path, '.');
    g_autofree char *extension = g_ascii_strdown(dot ? dot + 1 : "", -1);

    if (g_strv_contains(others, extension)) {
        g_autofree char *all = kt_choice_names(kt_formats, 0, ", .");

        /* Translators: a list of file extensions, such as “png, .svg”, and then another. */
        return kt_fail(error, KT_ERROR_INVALID, _("Files come as .%s or .txt, not as .%s"), all,
                       extension);
    }
    if (!g_strv_contains(pictures, extension))
        return TRUE;

    g_autofree char *formats = kt_choice_names(kt_formats, KT_FORMAT_IS_PICTURE, ", .");
    /* Translators: a list of file extensions, such as “png, .svg”, and then another. */
    return kt_fail(error, KT_ERROR_INVALID, _("Pictures come as .%s, not as .%s"), formats,
                   extension);
}

gboolean kt_export_is_animated(const KtExport *export)
{
    return kt_format_has(export->format, export->animation.is_wanted ? KT_FORMAT_CAN_ANIMATE
                                                                     : KT_FORMAT_IS_ANIMATION);
}

static KtWebScene web_scene_of(const KtExport *export)
{
    return (KtWebScene){.note = export->figure.caption,
                        .figure = export->figure,
                        .animation = export->animation,
                        .position = export->position,
                        .look = export->picture};
}

static gboolean check_web_page(const KtExport *export, GError **error)
{
    KtWebScene scene = web_scene_of(export);
    KtPictureOptions options =
        kt_web_scene_is_poster(&scene) ? kt_web_poster_options(&scene) : KT_DEFAULT_PICTURE;

    return kt_web_page_check(&scene, 1, error) &&
           kt_picture_check(&export->figure, &options, FALSE, error);
}

static gboolean write_web_page(const KtExport *export, KtSink *sink, const KtMonitor *monitor,
                               GError **error)
{
    KtWebScene scene = web_scene_of(export);

    if (kt_web_scene_is_poster(&scene))
        return kt_write_web_poster(&scene, sink, monitor, error);
    return kt_write_web_page(export->figure.title, &scene, 1, sink, monitor, error);
}

gboolean kt_export_check(const KtExport *export, GError **error)
{
    gboolean is_vector = kt_format_has(export->format, KT_FORMAT_IS_VECTOR);

    if (export->figure.is_slide && kt_export_is_animated(export))
        return kt_fail(error, KT_ERROR_INVALID,
                       _("A slide stands still; PNG, SVG or PDF would work"));
    if (kt_format_has(export->format, KT_FORMAT_IS_WEB_PAGE))
        return check_web_page(export, error);
    if (kt_export_is_animated(export) && !kt_animation_check(&export->animation, &export->figure,
                                                             &export->picture, is_vector, error))
        return FALSE;
    if (kt_format_has(export->format, KT_FORMAT_IS_PICTURE))
        return kt_picture_check(&export->figure, &export->picture, is_vector, error);
    return !kt_format_has(export->format, KT_FORMAT_IS_DOCUMENT) ||
           kt_document_check(export->figure.scene.problem.board, 0, error);
}

gboolean kt_export_append(const KtExport *export, KtSink *sink, const KtMonitor *monitor,
                          GError **error)
{
    const Writers *writers = kt_formats[export->format].details;
    const KtScene *scene = &export->figure.scene;

    if (kt_format_has(export->format, KT_FORMAT_IS_WEB_PAGE))
        return write_web_page(export, sink, monitor, error);
    if (kt_export_is_animated(export))
        return writers->animation(&export->animation, &export->figure, &export->picture, sink,
                                  monitor, error);
    if (writers->picture)
        return writers->picture(&export->figure, &export->picture, sink, monitor, error);
    if (writers->map && scene->map && !scene->tour) {
        writers->map(scene->map, sink);
        return TRUE;
    }

    KtPassage passage = {.problem = &scene->problem,
                         .tour = scene->tour,
                         .first = MAX(export->first, 1),
                         .last = scene->shown,
                         .spelling = export->spelling};
    return kt_text_size_check(writers->text, &passage, sink, error) &&
           writers->text(&passage, sink, monitor, error);
}

gboolean kt_export_write(const KtExport *export, KtSink *sink, const KtMonitor *monitor,
                         GError **error)
{
    return kt_export_check(export, error) &&
           (kt_export_append(export, sink, monitor, error) || kt_sink_forgive_broken_pipe(error)) &&
           kt_sink_commit(sink, error);
}
