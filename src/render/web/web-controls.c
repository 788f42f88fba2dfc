#include "render/web/web-controls.h"

#include <glib/gi18n.h>

#include "core/base/text.h"
#include "render/web/markup.h"

enum {
    MOST_SLOW_FRAMES = 1000 /* More begin at the highest speed. */
};

/* It has three faces, and the script shows the one that applies. */
static void append_play_button(GString *html)
{
    g_autofree char *tag = g_markup_printf_escaped(
        "<button class='play' data-play='%s' data-pause='%s' data-replay='%s'>", _("Play"),
        _("Pause"), _("Play Again"));

    g_string_append(html, tag);
    kt_html_append_icon(html, "play");
    kt_html_append_icon(html, "pause");
    kt_html_append_icon(html, "replay");
    g_string_append(html, "</button>\n");
}

static void append_speeds(gint64 n_frames, GString *html)
{
    static const struct {
        int frames; /* A second. */
        const char *title;
    } speeds[] = {{1, N_("1 / s")},   {2, N_("2 / s")},   {4, N_("4 / s")},
                  {10, N_("10 / s")}, {30, N_("30 / s")}, {100, N_("100 / s")}};
    int chosen = n_frames <= MOST_SLOW_FRAMES ? 4 : 100;
    g_autofree char *tag = g_markup_printf_escaped("<select aria-label='%s'>", _("Speed"));

    g_string_append(html, tag);
    for (gsize i = 0; i < G_N_ELEMENTS(speeds); i++)
        kt_html_append_text(html, "option",
                            kt_text_printf("value='%d'%s", speeds[i].frames,
                                           speeds[i].frames == chosen ? " selected" : "")
                                .str,
                            _(speeds[i].title));
    g_string_append(html, "</select>\n");
}

void kt_web_append_controls(gint64 n_frames, GString *html)
{
    g_autofree char *slider =
        g_markup_printf_escaped("<input type='range' aria-label='%s'>\n", _("Position"));

    g_string_append(html, "<div class='controls needs-script'>\n");
    kt_html_append_button(html, "class='first'", "first", _("First Move"));
    kt_html_append_button(html, "class='back'", "back", _("Step Back"));
    append_play_button(html);
    kt_html_append_button(html, "class='forward'", "forward", _("Step Forward"));
    kt_html_append_button(html, "class='last'", "last", _("Last Move"));
    g_string_append(html, slider);
    append_speeds(n_frames, html);
    g_string_append(html, "</div>\n");
}
