#include "render/board/chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/words/count-words.h"
#include "render/board/painter.h"

static void draw_scale(cairo_t *cr, const KtPalette *palette, const KtMap *map, KtRect rect,
                       double font)
{
    enum {
        BANDS = 32
    };
    KtMapSummary summary = kt_map_summarise(map);
    double band = rect.width / BANDS;
    KtText least = summary.fewest_tours ? kt_count_brief(summary.fewest_tours, 9)
                                        : kt_text_count(summary.least);
    KtText most =
        summary.most_tours ? kt_count_brief(summary.most_tours, 9) : kt_text_count(summary.most);

    for (int i = 0; i < BANDS; i++) {
        kt_colour_use(
            cr, kt_heat_at(palette, strcmp(least.str, most.str) != 0 ? i / (BANDS - 1.0) : 0), 1);
        kt_path_rect(cr, (KtRect){.x = rect.x + i * band,
                                  .y = rect.y + 0.3 * font,
                                  .width = rect.width - i * band,
                                  .height = font});
        cairo_fill(cr);
    }
    kt_colour_use(cr, palette->ink, 1);
    kt_show_words(cr,
                  map->kind == KT_MAP_COUNT ? _("Tours (log scale)") : _("Placements (log scale)"),
                  font, (KtPoint){rect.x + rect.width / 2, rect.y + 2.3 * font}, 0.5);
    if (summary.starts[KT_OUTCOME_TOUR] > 0) {
        kt_show_words(cr, least.str, font, (KtPoint){rect.x, rect.y + 2.3 * font}, 0);
        kt_show_words(cr, most.str, font, (KtPoint){rect.x + rect.width, rect.y + 2.3 * font}, 1);
    }
}

void kt_chart_legend(cairo_t *cr, const KtPalette *palette, const KtMap *map, KtRect rect)
{
    static const struct {
        KtOutcome outcome;
        const char *title;
    } signs[] = {{KT_OUTCOME_NO_TOUR, N_("Impossible")},
                 {KT_OUTCOME_STUCK, N_("Stuck")},
                 {KT_OUTCOME_LIMIT, N_("Limit reached")}};
    double font = fmin(rect.height / KT_LEGEND_HEIGHT, rect.width / 27);
    KtPoint at = {rect.x, rect.y + 4.3 * font};

    draw_scale(cr, palette, map, rect, font);
    for (gsize i = 0; i < (map->kind == KT_MAP_COUNT ? 1 : G_N_ELEMENTS(signs)); i++) {
        kt_paint_outcome(
            cr, palette, signs[i].outcome,
            (KtRect){
                .x = at.x - font / 3, .y = at.y - font, .width = 2 * font, .height = 2 * font});
        kt_colour_use(cr, palette->ink, 1);
        at.x += 1.7 * font;
        at.x += kt_show_words(cr, _(signs[i].title), font, at, 0) + 1.3 * font;
    }
    if (kt_map_summarise(map).n_estimates > 0) {
        kt_paint_estimate_frame(
            cr,
            (KtRect){.x = at.x, .y = at.y - 0.7 * font, .width = 1.4 * font, .height = 1.4 * font});
        kt_show_words(cr, _("Estimate (≈)"), font, (KtPoint){at.x + 1.8 * font, at.y}, 0);
    }
}

KtText kt_bar_describe(KtBar bar)
{
    static const char *const endings[] = {
        [KT_OUTCOME_SEARCHING] = N_("searching"),
        [KT_OUTCOME_TOUR] = N_("tour found"),
        [KT_OUTCOME_NO_TOUR] = N_("no tour"),
        [KT_OUTCOME_STUCK] = N_("stuck"),
        [KT_OUTCOME_LIMIT] = N_("unfinished at the limit"),
    };

    if (bar.placed == 0 && bar.outcome == KT_OUTCOME_SEARCHING)
        return kt_text_printf("%s", _(kt_methods[bar.method].title));
    /* Translators: a method, the knights that it has placed, and how it stands. */
    return kt_text_printf(_("%s: %s, %s"), _(kt_methods[bar.method].title),
                          kt_text_count(bar.placed).str, _(endings[bar.outcome]));
}

static KtColour bar_colour(const KtPalette *palette, KtOutcome outcome)
{
    switch (outcome) {
    case KT_OUTCOME_SEARCHING:
        return palette->accent;
    case KT_OUTCOME_TOUR:
        return palette->good;
    case KT_OUTCOME_STUCK:
        return palette->bad;
    default:
        return palette->faint_ink;
    }
}

/* A bar that is not finished comes to a point, at its value; one that failed is hollow. */
static void draw_bar(cairo_t *cr, KtBar bar, KtRect rect)
{
    gboolean goes_on = bar.outcome == KT_OUTCOME_SEARCHING || bar.outcome == KT_OUTCOME_LIMIT;
    double point = goes_on ? fmin(rect.height * 0.8, rect.width) : 0;

    cairo_move_to(cr, rect.x, rect.y);
    cairo_rel_line_to(cr, rect.width - point, 0);
    cairo_rel_line_to(cr, point, rect.height / 2);
    cairo_rel_line_to(cr, -point, rect.height / 2);
    cairo_line_to(cr, rect.x, rect.y + rect.height);
    cairo_close_path(cr);
    if (goes_on || bar.outcome == KT_OUTCOME_TOUR)
        cairo_fill_preserve(cr);
    /* A mitre would reach past the value. */
    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, rect.height / 8);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_decades(cairo_t *cr, const KtPalette *palette, int decades, KtRect axis,
                         double font)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};

    for (int decade = 0; decade <= decades; decade++) {
        double x = round(axis.x + axis.width * decade / decades);

        kt_colour_use(cr, palette->faint_ink, 0.25);
        kt_path_rect(cr, (KtRect){.x = x, .y = axis.y, .width = font / 13, .height = axis.height});
        cairo_fill(cr);
        kt_colour_use(cr, palette->faint_ink, 1);
        kt_show_words(
            cr,
            kt_text_printf("10%s%s", decade >= 10 ? raised[decade / 10] : "", raised[decade % 10])
                .str,
            font * 0.9, (KtPoint){x, axis.y + axis.height + 0.9 * font}, 0.5);
    }
}

static int count_decades(const KtBar *bars, int n_bars)
{
    int decades = 2;

    for (int i = 0; i < n_bars; i++)
        decades = MAX(decades, (int)ceil(log10((double)MAX(bars[i].placed, 1))));
    return decades;
}

static double share_of_axis(KtBar bar, int decades)
{
    return log10((double)MAX(bar.placed, 1)) / decades;
}

void kt_chart_bars(cairo_t *cr, const KtPalette *palette, const KtBar *bars, int n_bars,
                   KtRect rect)
{
    double row = rect.height / KT_BARS_HEIGHT(n_bars);
    double font = fmin(row, rect.width / 29);
    KtRect axis = {.x = rect.x + font,
                   .y = rect.y,
                   .width = rect.width - 2.5 * font,
                   .height = rect.height - 3.1 * row};
    int decades = count_decades(bars, n_bars);

    draw_decades(cr, palette, decades, axis, font);
    kt_colour_use(cr, palette->faint_ink, 1);
    kt_show_words(cr, _("Placements (log scale)"), font,
                  (KtPoint){axis.x + axis.width / 2, axis.y + axis.height + 2.3 * font}, 0.5);
    for (int i = 0; i < n_bars; i++) {
        double top = axis.y + i * axis.height / n_bars;

        kt_colour_use(cr, palette->ink, 1);
        kt_show_words(cr, kt_bar_describe(bars[i]).str, font,
                      (KtPoint){axis.x + font / 3, top + 0.8 * row}, 0);
        kt_colour_use(cr, bar_colour(palette, bars[i].outcome), 1);
        draw_bar(cr, bars[i],
                 (KtRect){.x = axis.x,
                          .y = top + 1.65 * row,
                          .width = axis.width * share_of_axis(bars[i], decades),
                          .height = row});
    }
}

void kt_chart_flat_bars(cairo_t *cr, const KtPalette *palette, const KtBar *bars, int n_bars,
                        KtRect rect)
{
    double font = rect.height / KT_FLAT_BARS_HEIGHT(n_bars);
    double words_end = rect.x + 25 * font;
    KtRect axis = {.x = words_end + 1.5 * font,
                   .y = rect.y,
                   .width = rect.width - 28 * font,
                   .height = 1.5 * font * n_bars};
    int decades = count_decades(bars, n_bars);

    draw_decades(cr, palette, decades, axis, font);
    kt_colour_use(cr, palette->faint_ink, 1);
    kt_show_words(cr, _("Placements (log scale)"), font,
                  (KtPoint){words_end, axis.y + axis.height + 0.9 * font}, 1);
    for (int i = 0; i < n_bars; i++) {
        double top = axis.y + (1.5 * i + 0.25) * font;

        kt_colour_use(cr, palette->ink, 1);
        kt_show_words(cr, kt_bar_describe(bars[i]).str, font, (KtPoint){words_end, top + font / 2},
                      1);
        kt_colour_use(cr, bar_colour(palette, bars[i].outcome), 1);
        draw_bar(cr, bars[i],
                 (KtRect){.x = axis.x,
                          .y = top,
                          .width = axis.width * share_of_axis(bars[i], decades),
                          .height = font});
    }
}

void kt_chart_depth(cairo_t *cr, const KtPalette *palette, const KtDepthPlot *plot, KtRect rect)
{
    /* The first steps grow in from the left, instead of filling the width. */
    double column = rect.width / MAX(plot->n_columns, KT_PLOT_COLUMNS / 2);
    double per_depth = (rect.height - 2) / (double)MAX(plot->goal, 1);
    double bottom = rect.y + rect.height;

    for (int i = 0; i < plot->n_columns; i++)
        kt_path_rect(cr, (KtRect){.x = rect.x + i * column,
                                  .y = bottom,
                                  .width = column,
                                  .height = -(double)plot->low[i] * per_depth});
    kt_colour_use(cr, palette->accent, 0.2);
    cairo_fill(cr);
    for (int i = 0; i < plot->n_columns; i++)
        kt_path_rect(cr,
                     (KtRect){.x = rect.x + i * column,
                              .y = bottom - (double)plot->low[i] * per_depth,
                              .width = column,
                              .height = -(double)(plot->high[i] - plot->low[i]) * per_depth - 2});
    kt_colour_use(cr, palette->accent, 1);
    cairo_fill(cr);

    /* The depth of a whole tour. */
    kt_colour_use(cr, palette->faint_ink, 1);
    cairo_set_dash(cr, (double[]){3}, 1, 0);
    cairo_set_line_width(cr, 1);
    cairo_move_to(cr, rect.x, rect.y + 0.5);
    cairo_rel_line_to(cr, rect.width, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}
