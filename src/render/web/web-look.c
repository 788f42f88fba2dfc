#include "render/web/web-look.h"

#include "render/board/painter.h"
#include "render/board/search-key.h"
#include "render/picture/svg.h"
#include "render/web/markup.h"

enum {
    SIDE = 100 /* Of each drawing. */
};

typedef struct {
    KtTheme theme;
    int index;
} Sample;

static void append_palette(const char *medium, KtTheme theme, GString *html)
{
    const KtPalette *palette = &kt_palettes[theme];
    const struct {
        const char *name;
        KtColour colour;
    } variables[] = {
        {"paper", palette->paper},
        {"ink", palette->ink},
        {"faint-ink", palette->faint_ink},
        {"accent", palette->accent},
        {"good", palette->good},
        {"bad", palette->bad},
        {"numeral", palette->numeral},
        {"free-light", palette->free.light},
        {"free-dark", palette->free.dark},
        {"free-ink", palette->free_ink},
        {"visited-light", palette->tour.squares.light},
        {"visited-dark", palette->tour.squares.dark},
        {"trail", palette->tour.trail},
        {"strong-trail", kt_colour_mix(palette->tour.trail, palette->accent, 0.5)},
        {"number", palette->tour.number},
        {"card", kt_colour_mix(palette->paper, palette->ink, 0.045)},
        {"rule", kt_colour_mix(palette->paper, palette->ink, 0.14)},
    };

    g_string_append_printf(html, "@media %s { :root {", medium);
    for (gsize i = 0; i < G_N_ELEMENTS(variables); i++)
        g_string_append_printf(html, " --%s: #%06x;", variables[i].name, variables[i].colour);
    g_string_append(html, " } }\n");
}

void kt_web_append_style(GString *html)
{
    g_autofree char *rules = kt_html_resource("web/page.css");

    g_string_append(html, "<style>\n");
    append_palette("all", KT_THEME_LIGHT, html);
    append_palette("(prefers-contrast: more)", KT_THEME_LIGHT_CONTRAST, html);
    append_palette("(prefers-color-scheme: dark)", KT_THEME_DARK, html);
    append_palette("(prefers-color-scheme: dark) and (prefers-contrast: more)",
                   KT_THEME_DARK_CONTRAST, html);
    g_string_append_printf(html, "%s</style>\n", rules);
}

static void draw_piece(cairo_t *cr, gconstpointer unused)
{
    const double resolution = 0.5;

    kt_paint_piece(cr, (KtPoint){SIDE / 2.0, SIDE / 2.0}, 0.8 * SIDE, resolution, 1);
}

static void draw_sample(cairo_t *cr, gconstpointer data)
{
    const Sample *sample = data;

    kt_search_sample_draw(cr, &kt_palettes[sample->theme], sample->index,
                          (KtRect){.x = 0, .y = 0, .width = SIDE, .height = SIDE});
}

static KtText id_of(Sample sample)
{
    return kt_text_printf("key-%d-%d", sample.index, sample.theme);
}

static void append_drawing(const char *id, void (*draw)(cairo_t *cr, gconstpointer data),
                           gconstpointer data, GString *html)
{
    g_autoptr(KtSink) sink = kt_sink_new_for_string(html);

    kt_sink_printf(sink, "<g id='%s'>", id);
    kt_svg_embed(&(KtSheet){.width = SIDE, .height = SIDE}, id, draw, data, sink);
    kt_sink_print(sink, "</g>\n");
    kt_sink_commit(sink, NULL);
}

void kt_web_append_shapes(gboolean has_key, GString *html)
{
    g_autofree char *shapes = kt_html_resource("web/shapes.svg");

    g_string_append_printf(html, "<svg class='shapes' aria-hidden='true'><defs>\n%s", shapes);
    append_drawing("piece", draw_piece, NULL, html);
    for (int index = KT_FIRST_MARK_SAMPLE; has_key && index < KT_N_SEARCH_SAMPLES; index++) {
        for (KtTheme theme = KT_THEME_LIGHT; theme <= KT_THEME_DARK; theme++) {
            Sample sample = {theme, index};

            append_drawing(id_of(sample).str, draw_sample, &sample, html);
        }
    }
    g_string_append(html, "</defs></svg>\n");
}

void kt_web_append_key(KtMethod method, GString *html)
{
    g_string_append(html, "<ul class='key'>\n");
    for (int index = KT_FIRST_MARK_SAMPLE; index < KT_N_SEARCH_SAMPLES; index++) {
        g_string_append_printf(html,
                               "<li><svg viewBox='0 0 %d %d' aria-hidden='true'>"
                               "<use class='by-day' href='#%s'/><use class='by-night' href='#%s'/>"
                               "</svg>",
                               SIDE, SIDE, id_of((Sample){KT_THEME_LIGHT, index}).str,
                               id_of((Sample){KT_THEME_DARK, index}).str);
        kt_html_append_text(html, "span", "", kt_search_sample_title(index, method));
        g_string_append(html, "</li>");
    }
    g_string_append(html, "</ul>\n");
}
