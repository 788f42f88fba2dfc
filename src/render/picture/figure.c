#include "render/picture/figure.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/board/painter.h"
#include "render/board/search-key.h"

/* A board with its gutters. */
typedef struct {
    KtViewport view;
    double gutter;
    KtPoint size;
} Panel;

KtFigure kt_figure_of(KtScene scene)
{
    return (KtFigure){.scene = scene, .region = kt_region_of(scene.problem.board)};
}

KtFigure kt_figure_copy(const KtFigure *figure)
{
    KtFigure copy = *figure;

    copy.scene = kt_scene_copy(&figure->scene);
    for (int i = 0; i < figure->n_lanes; i++)
        copy.lanes[i] = kt_scene_copy(&figure->lanes[i]);
    if (figure->slide.frame)
        kt_search_frame_ref(figure->slide.frame);
    copy.title = g_strdup(figure->title);
    copy.caption = g_strdup(figure->caption);
    return copy;
}

void kt_figure_clear(KtFigure *figure)
{
    kt_scene_clear(&figure->scene);
    for (int i = 0; i < figure->n_lanes; i++)
        kt_scene_clear(&figure->lanes[i]);
    g_clear_pointer(&figure->slide.frame, kt_search_frame_free);
    g_clear_pointer(&figure->title, g_free);
    g_clear_pointer(&figure->caption, g_free);
}

double kt_figure_aspect(const KtFigure *figure)
{
    return MAX(figure->n_lanes, 1) * (double)figure->region.cols / (double)figure->region.rows;
}

static Panel lay_out_panel(const KtFigure *figure, KtPoint room)
{
    const KtScene *scene = &figure->scene;
    KtRegion region = figure->region;
    KtBoard board = scene->problem.board;
    gboolean has_rulers = kt_look_has_rulers(&scene->look);
    double share = MAX(region.rows, region.cols) <= 16 ? 0.045 : 0.028;
    double wanted = figure->font > 0 ? 1.9 * figure->font : fmax(room.x, room.y) * share;
    double gutter = has_rulers ? round(fmin(wanted, fmin(room.x, room.y) / 8)) : 0;
    double side = kt_ranks_width(board, gutter);
    KtPoint inner = {room.x - 2 * side, room.y - 2 * gutter};
    KtViewport view = kt_viewport_fit(
        board, region, (KtRect){.x = 0, .y = 0, .width = inner.x, .height = inner.y});
    KtRect squares = kt_viewport_rect_of(&view, region);
    KtPoint size = {squares.width + 2 * side, squares.height + 2 * gutter};

    /* What rounding to whole pixels left over becomes margin, so the asked size is met. */
    double spare = fmin(room.x - size.x, room.y - size.y);
    view.frame = (KtRect){.x = side + floor(spare / 2),
                          .y = gutter + floor(spare / 2),
                          .width = squares.width,
                          .height = squares.height};
    view.origin.x += view.frame.x - squares.x;
    view.origin.y += view.frame.y - squares.y;
    return (Panel){view, gutter, {size.x + spare, size.y + spare}};
}

/* A vector picture can be enlarged at will, so it keeps its lines at any size, and its numbers and
 * separate squares as long as a viewer can bear their count: librsvg refuses a file with more than
 * 500,000 glyphs or a million elements. Ten pixels a square are too few for either. */
static double vector_resolution(const KtFigure *figure, const Panel *panel)
{
    const gint64 most_enlarged_squares = 10000;
    const gint64 most_glyphs = 450000;
    gint64 squares = figure->region.rows * figure->region.cols * MAX(figure->n_lanes, 1);
    gint64 digits = (gint64)log10((double)kt_board_size(figure->scene.problem.board)) + 1;
    gint64 glyphs = squares * digits * (figure->scene.look.labels == KT_LABELS_NUMBERS ? 2 : 1);

    if (glyphs > most_glyphs)
        return 10 / panel->view.cell;
    return fmax(1, (squares <= most_enlarged_squares ? 40 : 10) / panel->view.cell);
}

static void draw_panel(const KtFigure *figure, const Panel *panel, int lane, KtCanvas canvas)
{
    KtScene scene = figure->n_lanes > 0 ? figure->lanes[lane] : figure->scene;

    scene.look.is_for_slide = figure->is_slide;
    canvas.view = panel->view;
    if (canvas.resolution == 0)
        canvas.resolution = vector_resolution(figure, panel);
    kt_draw_ground(&canvas, &scene);
    kt_draw_rulers(&canvas, &scene, panel->gutter);
    kt_draw_sums(&canvas, &scene, panel->gutter);
    if (!figure->omits_knight)
        kt_draw_knight(&canvas, &scene,
                       figure->hops[lane].progress > 0 ? &figure->hops[lane] : NULL);
}

/* From the top: titles (in a race), a row of panels, and a chart (for a race, a map or a search).
 */
typedef struct {
    double font;
    double titles;
    double chart;
    Panel panel;
    KtPoint size;
} Layout;

static double font_or(const KtFigure *figure, double usual)
{
    return figure->font > 0 ? figure->font : usual;
}

static const KtWalks *walks_of(const KtFigure *figure)
{
    return figure->scene.map ? figure->scene.map->walks : NULL;
}

/* The chart is all there is. The panel is not drawn, but a title lines up with it. */
static Layout lay_out_walks(const KtFigure *figure, KtPoint room)
{
    const double proportion = 1.5;
    KtPoint size = {fmin(room.x, ceil(room.y * proportion)),
                    fmin(room.y, ceil(room.x / proportion))};
    Layout layout = {
        .font = font_or(figure, size.x / 52), .panel = lay_out_panel(figure, size), .size = size};

    layout.panel.size.x = size.x;
    return layout;
}

static Layout lay_out(const KtFigure *figure, KtPoint room)
{
    if (walks_of(figure))
        return lay_out_walks(figure, room);

    double side = fmin(room.x, room.y);
    Layout layout = {0};
    int columns = MAX(figure->n_lanes, 1);
    double least_width = 0;

    if (figure->n_lanes > 0) {
        layout.font = font_or(figure, round(side / 56));
        layout.titles = 2 * layout.font;
        double rows = figure->is_slide ? KT_FLAT_BARS_HEIGHT(figure->n_lanes)
                                       : KT_BARS_HEIGHT(figure->n_lanes);

        layout.chart = ceil((rows + 1) * layout.font);
        least_width = room.x;
    } else if (figure->scene.map) {
        layout.font = font_or(figure, round(side / 46));
        layout.chart = ceil((KT_LEGEND_HEIGHT + 1) * layout.font);
        least_width = 32 * layout.font;
    } else if (figure->has_search_key) {
        layout.font = floor(side / (KT_SEARCH_KEY_WIDTH + 4));
        layout.chart = ceil((KT_SEARCH_KEY_HEIGHT + 1) * layout.font);
        least_width = (KT_SEARCH_KEY_WIDTH + 4) * layout.font;
    }
    layout.panel = lay_out_panel(
        figure, (KtPoint){floor(room.x / columns), room.y - layout.titles - layout.chart});
    layout.size = (KtPoint){fmax(layout.panel.size.x, least_width),
                            layout.titles + layout.panel.size.y + layout.chart};
    return layout;
}

KtPoint kt_figure_measure(const KtFigure *figure, KtPoint room)
{
    return lay_out(figure, room).size;
}

static KtPoint corner_of_panel(const KtFigure *figure, const Layout *layout, int lane)
{
    double middle = layout->size.x * (lane + 0.5) / MAX(figure->n_lanes, 1);

    return (KtPoint){round(middle - layout->panel.size.x / 2), layout->titles};
}

KtViewport kt_figure_view(const KtFigure *figure, KtPoint room, int lane)
{
    Layout layout = lay_out(figure, room);

    return kt_viewport_moved(layout.panel.view, corner_of_panel(figure, &layout, lane));
}

static KtRect chart_of(const Layout *layout)
{
    return (KtRect){.x = 2 * layout->font,
                    .y = layout->size.y - layout->chart + layout->font / 2,
                    .width = layout->size.x - 4 * layout->font,
                    .height = layout->chart - layout->font};
}

KtRect kt_figure_chart(const KtFigure *figure, KtPoint room)
{
    Layout layout = lay_out(figure, room);

    return chart_of(&layout);
}

double kt_figure_vector_resolution(const KtFigure *figure, KtPoint room)
{
    Layout layout = lay_out(figure, room);

    return vector_resolution(figure, &layout.panel);
}

void kt_figure_draw(const KtFigure *figure, KtCanvas canvas, KtPoint room)
{
    Layout layout = lay_out(figure, room);
    int columns = MAX(figure->n_lanes, 1);
    KtRect chart = chart_of(&layout);

    if (walks_of(figure)) {
        kt_chart_walks(canvas.cr, canvas.palette, walks_of(figure),
                       (KtRect){.x = layout.font,
                                .y = layout.font,
                                .width = layout.size.x - 2 * layout.font,
                                .height = layout.size.y - 2 * layout.font},
                       layout.font);
        return;
    }
    for (int i = 0; i < columns; i++) {
        double middle = layout.size.x * (i + 0.5) / columns;
        KtPoint corner = corner_of_panel(figure, &layout, i);

        cairo_save(canvas.cr);
        kt_colour_use(canvas.cr, canvas.palette->ink, 1);
        if (figure->n_lanes > 0)
            kt_show_words(canvas.cr, _(kt_methods[figure->bars[i].method].title), 1.1 * layout.font,
                          (KtPoint){middle, 1.3 * layout.font}, 0.5);
        cairo_translate(canvas.cr, corner.x, corner.y);
        draw_panel(figure, &layout.panel, i, canvas);
        cairo_restore(canvas.cr);
    }
    if (figure->omits_chart)
        return;
    if (figure->n_lanes > 0 && figure->is_slide)
        kt_chart_flat_bars(canvas.cr, canvas.palette, figure->bars, figure->n_lanes, chart);
    else if (figure->n_lanes > 0)
        kt_chart_bars(canvas.cr, canvas.palette, figure->bars, figure->n_lanes, chart);
    else if (figure->scene.map)
        kt_chart_legend(canvas.cr, canvas.palette, figure->scene.map, chart);
    else if (figure->has_search_key)
        kt_chart_search_key(canvas.cr, canvas.palette, figure->bars[0], figure->is_fast_forward,
                            chart);
}
