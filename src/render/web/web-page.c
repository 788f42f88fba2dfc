#include "render/web/web-page.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "render/web/markup.h"
#include "render/web/web-look.h"

gboolean kt_web_page_check(const KtWebScene *scenes, int n_scenes, GError **error)
{
    if (n_scenes == 1 && !kt_web_scene_is_poster(scenes) &&
        kt_board_size(scenes->figure.scene.problem.board) > KT_MAX_WEB_SQUARES)
        return kt_fail(error, KT_ERROR_TOO_LARGE,
                       _("A web page takes at most %s squares; a GIF or a picture would work"),
                       kt_text_count(KT_MAX_WEB_SQUARES).str);
    return TRUE;
}

/* As a Content-Security-Policy writes it. Transfer full. */
static char *hash_of(const char *script)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[32];
    gsize length = sizeof digest;

    g_checksum_update(checksum, (const guchar *)script, -1);
    g_checksum_get_digest(checksum, digest, &length);
    return g_base64_encode(digest, length);
}

/* Leaves the head open for a style. The policy lets nothing be fetched, and nothing but @script,
 * which may be NULL, be run. */
static void begin_head(const char *title, const char *script, GString *html)
{
    g_autofree char *hash = script ? hash_of(script) : NULL;
    KtText allowed = hash ? kt_text_printf("sha256-%s", hash) : (KtText){"none"};

    g_string_append_printf(
        html,
        "<!DOCTYPE html>\n<html lang='%s'>\n<head>\n<meta charset='utf-8'>\n"
        "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; img-src data:; "
        "style-src 'unsafe-inline'; script-src '%s'; base-uri 'none'; form-action "
        "'none'\">\n"
        "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
        "<link rel='icon' href='data:,'>\n",
        /* Translators: the BCP 47 tag of your language, such as zh-CN, for web pages. */
        C_("language tag", "en"), allowed.str);
    kt_html_append_text(html, "title", "", title);
}

static void append_step_list(const KtWebScene *scenes, int n_scenes, GString *html)
{
    g_string_append(html, "<nav>\n<details>");
    kt_html_append_text(html, "summary", "", _("All Steps"));
    g_string_append(html, "<ol>\n");
    for (int i = 0; i < n_scenes; i++) {
        const char *title = scenes[i].title;

        g_string_append(html, "<li>");
        kt_html_append_text(html, "a", kt_text_printf("href='#step-%d'", i + 1).str,
                            title && *title ? title : kt_text_printf(_("Step %d"), i + 1).str);
        g_string_append(html, "</li>");
    }
    g_string_append(html, "</ol></details>\n");
    kt_html_append_text(html, "button", "class='previous needs-script'", _("Previous"));
    kt_html_append_text(html, "button", "class='next needs-script'", _("Next"));
    g_string_append(html, "</nav>\n");
}

static gboolean append_scene(const KtWebScene *scene, int index, int n_scenes, GString *html,
                             const KtMonitor *monitor, GError **error)
{
    gboolean can_play = kt_web_scene_can_play(scene);
    KtText place =
        kt_text_printf(_("%s of %s"), kt_text_count(index + 1).str, kt_text_count(n_scenes).str);

    g_string_append_printf(html, "<section id='step-%d' class='%s'>\n", index + 1,
                           can_play && scene->animation.n_searches > 2 ? "wide" : "");
    g_string_append(html, "<div class='introduction' tabindex='-1'>");
    kt_html_append_text(html, "p", "class='place'", n_scenes > 1 ? place.str : NULL);
    kt_html_append_text(html, "h2", "dir='auto'", scene->title);
    kt_html_append_text(html, "p", "class='note' dir='auto'", scene->note);
    g_string_append(html, "</div>\n");
    if (!(can_play ? kt_web_append_player : kt_web_append_still)(scene, html, monitor, error))
        return FALSE;
    g_string_append(html, "</section>\n");
    return TRUE;
}

static KtText usual_title(const KtWebScene *scenes, int n_scenes)
{
    if (n_scenes != 1)
        return kt_text_printf("%s", _("Knight’s Tour"));
    return kt_text_printf("%s · %s", _("Knight’s Tour"),
                          kt_board_name(scenes->figure.scene.problem.board).str);
}

static void flush(GString *html, KtSink *sink)
{
    kt_sink_write(sink, html->str, html->len);
    g_string_truncate(html, 0);
}

gboolean kt_write_web_page(const char *title, const KtWebScene *scenes, int n_scenes, KtSink *sink,
                           const KtMonitor *monitor, GError **error)
{
    g_autoptr(GString) html = g_string_new(NULL);
    g_autofree char *script = kt_html_resource("web/player.js");
    KtText usual = usual_title(scenes, n_scenes);
    gboolean has_key = FALSE;

    for (int i = 0; i < n_scenes; i++)
        has_key |= scenes[i].animation.n_searches == 1;
    title = title && *title ? title : usual.str;

    begin_head(title, script, html);
    kt_web_append_style(html);
    g_string_append(html, "</head>\n<body>\n");
    kt_web_append_shapes(has_key, html);
    g_string_append(html, "<header>\n");
    kt_html_append_text(html, "h1", "dir='auto'", title);
    if (n_scenes > 1)
        append_step_list(scenes, n_scenes, html);
    g_string_append(html, "</header>\n<main>\n");
    for (int i = 0; i < n_scenes; i++) {
        if (!append_scene(&scenes[i], i, n_scenes, html, monitor, error))
            return FALSE;
        flush(html, sink);
    }
    g_string_append_printf(html, "</main>\n<script>%s</script>\n</body>\n</html>\n", script);
    flush(html, sink);
    return kt_sink_check(sink, error);
}

gboolean kt_write_web_poster(const KtWebScene *scene, KtSink *sink, const KtMonitor *monitor,
                             GError **error)
{
    g_autoptr(GString) html = g_string_new(NULL);
    g_autofree char *rules = kt_html_resource("web/poster.css");
    KtText usual = usual_title(scene, 1);
    g_autofree char *name = kt_html_escape(usual.str);
    const char *title = scene->figure.title;
    KtPictureOptions options = kt_web_poster_options(scene);

    begin_head(title && *title ? title : usual.str, NULL, html);
    g_string_append_printf(
        html, "<style>\n:root { --paper: #%06x; }\n%s</style>\n</head>\n<body>\n<main>\n",
        kt_options_palette(&options).paper, rules);
    kt_html_append_text(html, "h1", "dir='auto'", title);
    kt_html_append_text(html, "p", "dir='auto'", scene->figure.caption);
    g_string_append_printf(html, "<img alt='%s' src='", name);
    if (!kt_web_append_poster_address(scene, html, monitor, error))
        return FALSE;
    g_string_append(html, "'>\n</main>\n</body>\n</html>\n");
    flush(html, sink);
    return kt_sink_check(sink, error);
}
