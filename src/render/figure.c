#include "render/figure.h"

#include <math.h>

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
    return copy;
}

void kt_figure_clear(KtFigure *figure)
{
    kt_scene_clear(&figure->scene);
}

static Panel lay_out_panel(const KtScene *scene, KtRegion region, KtPoint room)
{
    KtBoard board = scene->problem.board;
    gboolean has_rulers = scene->look.labels == KT_LABELS_NAMES;
    double share = MAX(region.rows, region.cols) <= 16 ? 0.045 : 0.028;
    double gutter =
        has_rulers ? round(fmin(fmax(room.x, room.y) * share, fmin(room.x, room.y) / 8)) : 0;
    double side = kt_ranks_width(board, gutter);
    KtPoint inner = {room.x - 2 * side, room.y - 2 * gutter};
    KtViewport view = kt_viewport_fit(board, region, (KtRect){0, 0, inner.x, inner.y});
    KtRect squares = kt_viewport_rect_of(&view, region);
    KtPoint size = {squares.width + 2 * side, squares.height + 2 * gutter};

    /* What rounding to whole pixels left over becomes margin, so the asked size is met. */
    double spare = fmin(room.x - size.x, room.y - size.y);
    view.frame =
        (KtRect){side + floor(spare / 2), gutter + floor(spare / 2), squares.width, squares.height};
    view.origin.x += view.frame.x - squares.x;
    view.origin.y += view.frame.y - squares.y;
    return (Panel){view, gutter, {size.x + spare, size.y + spare}};
}

/* A vector picture can be enlarged at will, so it keeps its lines at any size, and its numbers
 * as long as a viewer can bear their count. */
static double vector_resolution(const Panel *panel, KtRegion region)
{
    const gint64 most_numbers = 10000;

    return fmax(1, (region.rows * region.cols <= most_numbers ? 40 : 10) / panel->view.cell);
}

static void draw_panel(const Panel *panel, const KtScene *scene, KtRegion region, KtCanvas canvas)
{
    canvas.view = panel->view;
    if (canvas.resolution == 0)
        canvas.resolution = vector_resolution(panel, region);
    kt_draw_scene(&canvas, scene, panel->gutter);
}

KtPoint kt_figure_measure(const KtFigure *figure, KtPoint room)
{
    return lay_out_panel(&figure->scene, figure->region, room).size;
}

void kt_figure_draw(const KtFigure *figure, KtCanvas canvas, KtPoint room)
{
    Panel panel = lay_out_panel(&figure->scene, figure->region, room);

    draw_panel(&panel, &figure->scene, figure->region, canvas);
}
