#include "render/web/web-page.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/base/text.h"

gboolean kt_web_page_check(const KtWebScene *scenes, int n_scenes, GError **error)
{
    for (int i = 0; i < n_scenes; i++)
        if (kt_board_size(scenes[i].figure.scene.problem.board) > KT_MAX_WEB_SQUARES)
            return kt_fail(error, KT_ERROR_TOO_LARGE,
                           _("A web page takes at most %s squares; a GIF or a picture would work"),
                           kt_text_count(KT_MAX_WEB_SQUARES).str);
    return TRUE;
}

gboolean kt_write_web_page(const char *title, const KtWebScene *scenes, int n_scenes, KtSink *sink,
                           const KtMonitor *monitor, GError **error)
{
    g_autofree char *head = g_markup_printf_escaped(
        "<!DOCTYPE html>\n<meta charset=\"utf-8\"><title>%s</title>\n", title ? title : "");

    if (!kt_web_page_check(scenes, n_scenes, error))
        return FALSE;
    kt_sink_print(sink, head);
    for (int i = 0; i < n_scenes; i++) {
        g_autoptr(GString) svg = g_string_new(NULL);
        g_autoptr(KtSink) picture = kt_sink_new_for_string(svg);

        if (!kt_write_svg(&scenes[i].figure, &KT_DEFAULT_PICTURE, picture, monitor, error) ||
            !kt_sink_commit(picture, error))
            return FALSE;

        g_autofree char *data = g_base64_encode((const guchar *)svg->str, svg->len);
        g_autofree char *section = g_markup_printf_escaped(
            "<h2>%s</h2><p>%s</p><img src=\"data:image/svg+xml;base64,%s\">\n",
            scenes[i].title ? scenes[i].title : "", scenes[i].note ? scenes[i].note : "", data);
        kt_sink_print(sink, section);
    }
    return TRUE;
}
