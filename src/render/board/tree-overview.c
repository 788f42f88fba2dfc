#include "render/board/tree-overview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/search/waste.h"
#include "core/words/tree-words.h"
#include "render/board/painter.h"

enum {
    WORDS_HEIGHT = 22,
    GAP = 5,
    SCALE_WIDTH = 36,
    FOOT = 17,
    TITLE_WIDTH = 100, /* Enough for "Costliest so far". */
};

KtText kt_tree_cost_text(gint64 cost)
{
    static const char units[] = "kMGTPE";
    double value = (double)cost / 1000;
    int unit = 0;

    if (cost < 10000)
        return kt_text_count(cost);
    for (; value >= 999.5; unit++)
        value /= 1000;
    return kt_text_printf("%.*f%c", value < 9.95, value, units[unit]);
}

static KtRect bars_rect(const KtTreeOverview *self)
{
    return (KtRect){.x = self->rect.x + SCALE_WIDTH,
                    .y = self->rect.y + WORDS_HEIGHT + GAP,
                    .width = self->rect.width - SCALE_WIDTH,
                    .height = self->rect.height - WORDS_HEIGHT - GAP - FOOT};
}

KtRect kt_tree_overview_words(const KtTreeOverview *self)
{
    KtRect rect = self->rect;

    rect.height = WORDS_HEIGHT;
    return rect;
}

/* The last band may have few moves. It often has the most waste, so it is as wide as the rest. */
KtRect kt_tree_overview_band(const KtTreeOverview *self, int band)
{
    KtRect rect = bars_rect(self);

    rect.width /= self->waste.n_bands;
    rect.x += band * rect.width;
    return rect;
}

static KtRect column_of(const KtTreeOverview *self, KtMove move)
{
    return kt_tree_overview_band(self, (int)((move - 1) / self->waste.moves_per_band));
}

/* In digits, near enough: a letter takes four fifths of one, and a Chinese character, which has
 * three bytes, twice that. */
static size_t estimate_width(const char *text)
{
    return (strlen(text) + (size_t)g_utf8_strlen(text, -1)) * 2 / 5;
}

static void draw_words(const KtTreeOverview *self, cairo_t *cr, const KtPalette *palette,
                       KtMistake costliest)
{
    KtRect rect = kt_tree_overview_words(self);
    KtPoint start = {rect.x + 2 * GAP, kt_rect_centre(rect).y};
    g_autofree char *name = kt_name_mistake(costliest, self->board, self->notation);
    double room = rect.width - 4 * GAP;

    kt_path_rounded(cr, rect, 5);
    kt_colour_use(cr, palette->bad, 0.14);
    cairo_fill(cr);
    kt_colour_use(cr, palette->ink, 1);
    room -= kt_show_words(cr, name, kt_fitting_font(room, estimate_width(name), KT_TREE_FONT),
                          start, 0);
    if (room >= TITLE_WIDTH)
        kt_show_words(cr, _("Costliest so far"), KT_TREE_SMALL_FONT,
                      (KtPoint){rect.x + rect.width - 2 * GAP, start.y}, 1);
}

static gint64 most_wasted(const KtWaste *waste)
{
    gint64 most = 0;

    for (int i = 0; i < waste->n_bands; i++)
        most = MAX(most, waste->bands[i].wasted);
    return most;
}

/* Waste grows by a factor with each level, so on an even scale all bars but a few would vanish. */
static void draw_bars(const KtTreeOverview *self, cairo_t *cr, const KtPalette *palette,
                      KtMistake costliest)
{
    double tallest = log1p((double)most_wasted(&self->waste));

    for (int i = 0; i < self->waste.n_bands; i++) {
        const KtWasteBand *band = &self->waste.bands[i];

        if (band->wasted == 0)
            continue;

        KtRect bar = kt_tree_overview_band(self, i);
        double height = fmax(bar.height * log1p((double)band->wasted) / tallest, 2);

        bar.y += bar.height - height;
        bar.height = height;
        if (bar.width >= 3)
            bar.width -= 1;
        kt_path_rect(cr, bar);
        kt_colour_use(
            cr, band->costliest.move == costliest.move ? palette->bad : palette->faint_ink, 1);
        cairo_fill(cr);
    }
}

/* The path runs under the bars, and the moves that have rows below are thicker. */
static void draw_path(const KtTreeOverview *self, cairo_t *cr, const KtPalette *palette)
{
    KtRect bars = bars_rect(self);
    KtRect line = {.x = bars.x, .y = bars.y + bars.height + 1, .width = bars.width, .height = 3};
    KtRect first = column_of(self, self->first_row);
    KtRect last = column_of(self, self->last_row);
    KtRect rows = {.x = first.x,
                   .y = line.y,
                   .width = last.x + last.width - first.x,
                   .height = 2 * line.height};

    kt_path_rect(cr, line);
    kt_colour_use(cr, palette->accent, 0.16);
    cairo_fill(cr);
    line.width = rows.x - line.x;
    kt_path_rect(cr, line);
    kt_path_rect(cr, rows);
    kt_colour_use(cr, palette->accent, 1);
    cairo_fill(cr);
}

static void draw_scales(const KtTreeOverview *self, cairo_t *cr, const KtPalette *palette)
{
    const KtWaste *waste = &self->waste;
    KtRect bars = bars_rect(self);
    double foot = bars.y + bars.height + FOOT - 3;
    gint64 most = most_wasted(waste);
    KtText moves =
        kt_text_printf(_("Waste at moves 1 to %s, log scale"), kt_text_count(waste->span).str);

    kt_colour_use(cr, palette->faint_ink, 1);
    kt_show_words(cr, kt_tree_cost_text(most).str, KT_TREE_SMALL_FONT,
                  (KtPoint){bars.x - GAP, bars.y + 4}, 1);
    kt_show_words(cr, "0", KT_TREE_SMALL_FONT, (KtPoint){bars.x - GAP, bars.y + bars.height}, 1);
    kt_show_words(cr, moves.str, KT_TREE_SMALL_FONT, (KtPoint){bars.x, foot}, 0);
}

void kt_tree_overview_draw(const KtTreeOverview *self, cairo_t *cr, const KtPalette *palette)
{
    KtMistake costliest = kt_waste_costliest(&self->waste);

    draw_words(self, cr, palette, costliest);
    draw_path(self, cr, palette);
    draw_bars(self, cr, palette, costliest);
    draw_scales(self, cr, palette);
}
