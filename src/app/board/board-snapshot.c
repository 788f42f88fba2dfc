/* Where the board lies in its widget, and the layers that make up one frame. */
#include "app/board/board-view-private.h"

#include <math.h>

#include "app/base/settings.h"

enum {
    GUTTER = 28,
    SMALL_GUTTER = 20,
    MARGIN = 12,
    OVERVIEW_SIDE = 130,
    NATURAL_SIZE = 420
};

static double gutter_of(KtBoardView *self)
{
    const double gutter_per_font = 1.9;
    GtkWidget *widget = GTK_WIDGET(self);
    const PangoFontDescription *face =
        pango_context_get_font_description(gtk_widget_get_pango_context(widget));
    /* GTK gives it in pixels. The labels grow with the type, as when presenting. */
    double font = pango_units_to_double(pango_font_description_get_size(face));

    return MIN(gtk_widget_get_width(widget), gtk_widget_get_height(widget)) < NATURAL_SIZE
               ? SMALL_GUTTER
               : fmax(GUTTER, round(gutter_per_font * font));
}

static KtRect leave_room(KtRect frame, KtBoard board, KtLeap squares)
{
    double cell = fmin(frame.width / ((double)board.cols + 2 * squares.cols),
                       frame.height / ((double)board.rows + 2 * squares.rows));

    return (KtRect){frame.x + cell * squares.cols, frame.y + cell * squares.rows,
                    frame.width - 2 * cell * squares.cols, frame.height - 2 * cell * squares.rows};
}

void kt_board_view_update_frame(KtBoardView *self)
{
    KtBoard board = self->scene.problem.board;
    double gutter = gutter_of(self);
    double side = fmax(kt_ranks_width(board, gutter), MARGIN);
    gboolean has_rulers = kt_look_has_rulers(&self->scene.look);
    /* Sums have their room before they are shown, so that the last move does not shift the board.
     */
    double left = has_rulers ? side : MARGIN;
    double right = self->scene.row_sum > 0 ? side : MARGIN;
    double top = self->scene.col_sum > 0 ? gutter : MARGIN;
    double bottom = has_rulers ? gutter : MARGIN;
    KtRect frame = {left, top, fmax(gtk_widget_get_width(GTK_WIDGET(self)) - left - right, 1),
                    fmax(gtk_widget_get_height(GTK_WIDGET(self)) - top - bottom, 1)};

    frame = leave_room(frame, board, self->overshoot);
    if (!kt_board_equal(board, self->view.board))
        self->view = kt_viewport_fit(board, kt_region_of(board), frame);
    else if (frame.x != self->view.frame.x || frame.y != self->view.frame.y ||
             frame.width != self->view.frame.width || frame.height != self->view.frame.height)
        kt_viewport_reframe(&self->view, frame);
}

KtViewport kt_board_view_overview(const KtBoardView *self)
{
    KtRect frame = self->view.frame;
    double side = fmin(OVERVIEW_SIDE, fmin(frame.width, frame.height) / 3);
    KtViewport overview = kt_viewport_fit(self->view.board, kt_region_of(self->view.board),
                                          (KtRect){0, 0, side, side});
    KtRect covered = kt_viewport_covered(&overview);

    overview.frame = (KtRect){floor(frame.x + frame.width - MARGIN - covered.width),
                              floor(frame.y + frame.height - MARGIN - covered.height),
                              covered.width, covered.height};
    overview.origin = (KtPoint){overview.frame.x, overview.frame.y};
    return overview;
}

/* Small nodes keep what must be drawn and uploaded for each frame small. Destroy the context. */
static KtCanvas open_canvas(KtBoardView *self, GtkSnapshot *snapshot, KtRect area)
{
    graphene_rect_t bounds = kt_rect_to_graphene(area);

    graphene_rect_round_extents(&bounds, &bounds);
    return (KtCanvas){gtk_snapshot_append_cairo(snapshot, &bounds), kt_settings_palette(),
                      self->view, 1};
}

/* What lies within @reach squares of @square, as far as the widget goes. */
static KtRect around(KtBoardView *self, KtSquare square, double reach)
{
    const double least = 20;
    KtPoint centre = kt_viewport_centre_of(&self->view, square);
    double half = self->view.cell * reach + least;

    return kt_rect_intersect((KtRect){centre.x - half, centre.y - half, 2 * half, 2 * half},
                             kt_rect_grow(self->view.frame, MARGIN));
}

static void snapshot_rulers(KtBoardView *self, GtkSnapshot *snapshot)
{
    KtRect covered = kt_viewport_covered(&self->view);
    double gutter = gutter_of(self);
    double ranks = kt_ranks_width(self->view.board, gutter);
    KtRect strips[] = {{covered.x - ranks, covered.y - MARGIN, ranks, covered.height + MARGIN + 4},
                       {covered.x - ranks, covered.y + covered.height + 4,
                        covered.width + ranks + MARGIN, gutter - 4}};

    for (gsize i = 0; kt_look_has_rulers(&self->scene.look) && i < G_N_ELEMENTS(strips); i++) {
        KtCanvas canvas = open_canvas(self, snapshot, strips[i]);

        kt_draw_rulers(&canvas, &self->scene, gutter);
        cairo_destroy(canvas.cr);
    }
}

static void snapshot_sums(KtBoardView *self, GtkSnapshot *snapshot)
{
    KtRect covered = kt_viewport_covered(&self->view);
    double gutter = gutter_of(self);
    KtRect strips[] = {{covered.x + covered.width, covered.y,
                        kt_ranks_width(self->view.board, gutter), covered.height},
                       {covered.x, covered.y - gutter, covered.width, gutter}};

    for (gsize i = 0;
         (self->scene.row_sum > 0 || self->scene.col_sum > 0) && i < G_N_ELEMENTS(strips); i++) {
        KtCanvas canvas = open_canvas(self, snapshot, strips[i]);

        kt_draw_sums(&canvas, &self->scene, gutter);
        cairo_destroy(canvas.cr);
    }
}

static void snapshot_pieces(KtBoardView *self, GtkSnapshot *snapshot, const KtScene *scene)
{
    KtSquare knight = kt_scene_knight(scene);
    gboolean hopping = self->hop.progress < 1;

    if (self->drag == KT_DRAG_CARRYING) {
        double size = self->view.cell + MARGIN + MARGIN;
        KtCanvas canvas = open_canvas(
            self, snapshot,
            (KtRect){self->dragged_to.x - size / 2, self->dragged_to.y - size / 2, size, size});

        kt_draw_piece(&canvas, self->dragged_to, 1);
        cairo_destroy(canvas.cr);
        return;
    }
    if (self->hovered != KT_NO_SQUARE && self->hovered != knight &&
        (self->tool == KT_TOOL_KNIGHT || self->tool == KT_TOOL_START) && !scene->map &&
        kt_problem_has(&scene->problem, self->hovered)) {
        KtCanvas canvas = open_canvas(self, snapshot, around(self, self->hovered, 0.5));

        if (scene->puzzle)
            kt_draw_number_in_hand(&canvas, scene, self->hovered);
        else
            kt_draw_piece(&canvas, kt_viewport_centre_of(&self->view, self->hovered), 0.3);
        cairo_destroy(canvas.cr);
    }

    KtRect area = knight == KT_NO_SQUARE ? (KtRect){0} : around(self, knight, hopping ? 2.7 : 0.7);
    if (area.width > 0 && area.height > 0) {
        KtCanvas canvas = open_canvas(self, snapshot, area);

        kt_draw_knight(&canvas, scene, hopping ? &self->hop : NULL);
        cairo_destroy(canvas.cr);
    }
}

/* Dark inside light, so that it shows on any ground. */
static void snapshot_outline(GtkSnapshot *snapshot, KtRect rect, float thickness)
{
    const double least = 9;
    const GdkRGBA colours[] = {{1, 1, 1, 1}, {0, 0, 0, 1}};
    KtPoint centre = kt_rect_centre(rect);
    double width = fmax(rect.width, least);
    double height = fmax(rect.height, least);
    graphene_rect_t bounds = kt_rect_to_graphene((KtRect){
        round(centre.x - width / 2), round(centre.y - height / 2), round(width), round(height)});

    for (int i = 0; i < 2; i++) {
        float line = i == 0 ? thickness + 2 : thickness;
        GskRoundedRect outline;

        gsk_rounded_rect_init_from_rect(&outline, &bounds, 2);
        gtk_snapshot_append_border(snapshot, &outline, (float[]){line, line, line, line},
                                   (GdkRGBA[]){colours[i], colours[i], colours[i], colours[i]});
        graphene_rect_inset(&bounds, 1, 1);
    }
}

static void snapshot_overview(KtBoardView *self, GtkSnapshot *snapshot, KtLayerKey key)
{
    key.view = kt_board_view_overview(self);
    key.scene.look = (KtLook){.board = TRUE, .trail = TRUE};
    key.scene.arriving = FALSE;
    key.scene.marks = NULL;
    key.scene.problem.end = KT_NO_SQUARE;
    key.scene.show_starts = FALSE;
    key.scene.show_systems = FALSE;
    key.scene.show_free = FALSE;

    KtRect frame = key.view.frame;
    graphene_rect_t bounds = kt_rect_to_graphene(frame);
    GdkRGBA paper;

    /* The board behind must not show through the gaps between squares. */
    gdk_rgba_parse(&paper, kt_text_printf("#%06x", key.palette->paper).str);
    gtk_snapshot_append_color(snapshot, &paper, &bounds);
    kt_board_layer_snapshot(&self->overview, GTK_WIDGET(self), snapshot, &key);
    snapshot_outline(snapshot,
                     (KtRect){frame.x - 3, frame.y - 3, frame.width + 6, frame.height + 6}, 1);
    snapshot_outline(
        snapshot,
        kt_viewport_rect_of(&key.view, kt_viewport_region_in(&self->view, self->view.frame, 0)), 1);
}

void kt_board_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KtBoardView *self = KT_BOARD_VIEW(widget);
    KtLayerKey key = {self->scene, self->view, kt_settings_palette(),
                      gtk_widget_get_scale_factor(widget)};
    KtBoard board = self->view.board;

    key.scene.arriving =
        self->scene.arriving && self->hop.progress < 1 && kt_board_layer_is_immediate(&key);
    kt_board_layer_snapshot(&self->ground, widget, snapshot, &key);
    snapshot_rulers(self, snapshot);
    snapshot_sums(self, snapshot);
    if (self->has_fault) {
        KtCanvas canvas = open_canvas(
            self, snapshot,
            (KtRect){0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)});

        kt_draw_picked_fault(&canvas, &self->fault);
        cairo_destroy(canvas.cr);
    }
    snapshot_pieces(self, snapshot, &key.scene);
    if (self->cursor_shown &&
        kt_rect_contains(self->view.frame, kt_viewport_centre_of(&self->view, self->cursor)))
        snapshot_outline(
            snapshot,
            kt_viewport_rect_of(&self->view, (KtRegion){kt_board_row(board, self->cursor),
                                                        kt_board_col(board, self->cursor), 1, 1}),
            3);
    if (kt_viewport_is_zoomed(&self->view))
        snapshot_overview(self, snapshot, key);
}
