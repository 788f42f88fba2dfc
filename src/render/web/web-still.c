/* A figure that does not play, as a light and a dark picture of which the browser picks one. Each
 * is a document of its own, so their ids cannot clash. */
#include "render/web/web-scene.h"

#include "render/web/markup.h"

enum {
    /* A larger board is smaller as a PNG than as an SVG. */
    MOST_VECTOR_SQUARES = 256,
    VECTOR_SIDE = 640,
    RASTER_SIDE = 1200,
};

static gboolean append_address(const KtFigure *figure, KtStyle style, GString *html,
                               const KtMonitor *monitor, GError **error)
{
    gboolean is_vector = figure->region.rows * figure->region.cols <= MOST_VECTOR_SQUARES;
    KtPictureWriter write = is_vector ? kt_write_svg : kt_write_png;
    KtPictureOptions options = {.style = style, .size = is_vector ? VECTOR_SIDE : RASTER_SIDE};
    g_autoptr(GString) picture = g_string_new(NULL);
    g_autoptr(KtSink) sink = kt_sink_new_for_string(picture);

    options.transparent = is_vector;
    if (!write(figure, &options, sink, monitor, error) || !kt_sink_commit(sink, error))
        return FALSE;

    g_autofree char *data = g_base64_encode((const guchar *)picture->str, picture->len);
    g_string_append_printf(html, "data:image/%s;base64,%s", is_vector ? "svg+xml" : "png", data);
    return TRUE;
}

gboolean kt_web_append_still(const KtWebScene *scene, GString *html, const KtMonitor *monitor,
                             GError **error)
{
    KtFigure figure = scene->figure;
    KtText board = kt_board_name(figure.scene.problem.board);
    g_autofree char *name = kt_html_escape(scene->headline ? scene->headline : board.str);

    /* The page has these as text. */
    figure.title = figure.caption = NULL;
    g_string_append(html, "<div class='stage'><picture>"
                          "<source media='(prefers-color-scheme: dark)' srcset='");
    if (!append_address(&figure, KT_STYLE_DARK, html, monitor, error))
        return FALSE;
    g_string_append_printf(html, "'>\n<img alt='%s' src='", name);
    if (!append_address(&figure, KT_STYLE_SCREEN, html, monitor, error))
        return FALSE;
    g_string_append(html, "'></picture></div>\n<div class='panel'><div class='words'>");
    kt_html_append_text(html, "p", "class='headline'", scene->headline);
    kt_html_append_text(html, "p", "class='detail'", scene->detail);
    g_string_append(html, "</div></div>\n");
    return TRUE;
}
