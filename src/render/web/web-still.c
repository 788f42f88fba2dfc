/* A figure that does not play, as a light and a dark picture of which the browser picks one. Each
 * is a document of its own, so their ids cannot clash. A poster is one picture for both. */
#include "render/web/web-scene.h"

#include "render/web/markup.h"
#include "render/web/web-answer.h"

enum {
    /* A larger board is smaller as a PNG than as an SVG. */
    MOST_VECTOR_SQUARES = 256,
    MOST_VECTOR_POSTER_SQUARES = 40000,
    VECTOR_SIDE = 640,
    RASTER_SIDE = 1200,
    POSTER_SIDE = 2048,
};

gboolean kt_web_scene_is_poster(const KtWebScene *scene)
{
    return scene->animation.n_searches == 0 && kt_options_draw_line_alone(&scene->look);
}

KtPictureOptions kt_web_poster_options(const KtWebScene *scene)
{
    KtPictureOptions options = scene->look;

    options.size = POSTER_SIDE;
    options.paper = KT_PAPER_NONE;
    options.custom_paper = (KtPoint){0};
    options.line_millimetres = 0;
    options.transparent = FALSE;
    return options;
}

static gboolean append_address(const KtFigure *figure, KtPictureOptions options, gboolean is_vector,
                               GString *html, const KtMonitor *monitor, GError **error)
{
    KtPictureWriter write = is_vector ? kt_write_svg : kt_write_png;
    g_autoptr(GString) picture = g_string_new(NULL);
    g_autoptr(KtSink) sink = kt_sink_new_for_string(picture);

    if (!write(figure, &options, sink, monitor, error) || !kt_sink_commit(sink, error))
        return FALSE;

    g_autofree char *data = g_base64_encode((const guchar *)picture->str, picture->len);
    g_string_append_printf(html, "data:image/%s;base64,%s", is_vector ? "svg+xml" : "png", data);
    return TRUE;
}

gboolean kt_web_append_poster_address(const KtWebScene *scene, GString *html,
                                      const KtMonitor *monitor, GError **error)
{
    KtRegion region = scene->figure.region;
    /* Line art as SVG has no paper, and its black line would be lost on a dark page. */
    gboolean is_vector =
        scene->look.ink != KT_INK_NONE && region.rows * region.cols <= MOST_VECTOR_POSTER_SQUARES;

    return append_address(&scene->figure, kt_web_poster_options(scene), is_vector, html, monitor,
                          error);
}

static gboolean append_figure(const KtWebScene *scene, KtStyle style, GString *html,
                              const KtMonitor *monitor, GError **error)
{
    KtFigure figure = scene->figure;
    gint64 squares = figure.region.rows * figure.region.cols;

    if (kt_web_scene_is_poster(scene))
        return kt_web_append_poster_address(scene, html, monitor, error);

    /* The page has these as text. */
    figure.title = figure.caption = NULL;

    gboolean is_vector = squares <= MOST_VECTOR_SQUARES;
    KtPictureOptions options = {
        .style = style, .size = is_vector ? VECTOR_SIDE : RASTER_SIDE, .transparent = is_vector};
    return append_address(&figure, options, is_vector, html, monitor, error);
}

gboolean kt_web_append_still(const KtWebScene *scene, GString *html, const KtMonitor *monitor,
                             GError **error)
{
    KtText board = kt_board_name(scene->figure.scene.problem.board);
    g_autofree char *name = kt_html_escape(scene->headline ? scene->headline : board.str);

    g_string_append(html, "<div class='stage'><picture>");
    if (!kt_web_scene_is_poster(scene)) {
        g_string_append(html, "<source media='(prefers-color-scheme: dark)' srcset='");
        if (!append_figure(scene, KT_STYLE_DARK, html, monitor, error))
            return FALSE;
        g_string_append(html, "'>\n");
    }
    g_string_append_printf(html, "<img alt='%s' src='", name);
    if (!append_figure(scene, KT_STYLE_SCREEN, html, monitor, error))
        return FALSE;
    g_string_append(html, "'></picture></div>\n<div class='panel'><div class='words'>");
    kt_html_append_text(html, "p", "class='headline'", scene->headline);
    kt_html_append_text(html, "p", "class='detail'", scene->detail);
    g_string_append(html, "</div>\n");
    if (scene->answer)
        kt_web_append_answer(scene->answer, &scene->figure.scene.puzzle->clues, html);
    g_string_append(html, "</div>\n");
    return TRUE;
}
