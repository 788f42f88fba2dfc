#include "app/board/board-view-private.h"

#include <math.h>

#include "app/base/settings.h"

enum {
    GUTTER = 28,
    SMALL_GUTTER = 20,
    MARGIN = 12,
    OVERVIEW_SIDE = 130,
    LEAST_SIZE = 100,
    NATURAL_SIZE = 420
};

/* In milliseconds. Hops that follow faster than the shortest are not animated. */
enum {
    LONGEST_HOP = 260,
    SHORTEST_HOP = 50
};

G_DEFINE_FINAL_TYPE(KtBoardView, kt_board_view, GTK_TYPE_WIDGET)

static double gutter_of(KtBoardView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    return MIN(gtk_widget_get_width(widget), gtk_widget_get_height(widget)) < NATURAL_SIZE
               ? SMALL_GUTTER
               : GUTTER;
}

static void update_frame(KtBoardView *self)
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

    KtRect frame = key.view.frame;
    kt_board_layer_snapshot(&self->overview, GTK_WIDGET(self), snapshot, &key);
    snapshot_outline(snapshot,
                     (KtRect){frame.x - 3, frame.y - 3, frame.width + 6, frame.height + 6}, 1);
    snapshot_outline(
        snapshot,
        kt_viewport_rect_of(&key.view, kt_viewport_region_in(&self->view, self->view.frame, 0)), 1);
}

static void kt_board_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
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

static void on_hop(double progress, gpointer data)
{
    KtBoardView *self = data;

    self->hop.progress = progress;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* A hop ends a little before the next is due, judging by the last. */
static void start_hop(KtBoardView *self, KtSquare from, gboolean may_hop)
{
    const KtScene *scene = &self->scene;
    KtSquare to = kt_scene_knight(scene);
    gint64 now = g_get_monotonic_time();
    gint64 duration = MIN((now - self->last_hop) / 1000 * 4 / 5, LONGEST_HOP);

    self->last_hop = now;
    adw_animation_skip(self->hop_animation);
    self->hop.from = from;
    if (!may_hop || !scene->tour || from == KT_NO_SQUARE || to == KT_NO_SQUARE ||
        duration < SHORTEST_HOP || !kt_board_is_leap(scene->problem.board, from, to))
        return;
    self->hop.progress = 0;
    adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(self->hop_animation), (guint)duration);
    adw_animation_play(self->hop_animation);
}

void kt_board_view_set_scene(KtBoardView *self, const KtScene *scene, gboolean may_hop)
{
    KtScene old = self->scene;
    gboolean same_board = kt_board_equal(old.problem.board, scene->problem.board);
    KtSquare from = same_board ? kt_scene_knight(&old) : KT_NO_SQUARE;
    KtSquare to = kt_scene_knight(scene);

    self->scene = kt_scene_copy(scene);
    if (!same_board) {
        self->hovered = KT_NO_SQUARE;
        self->cursor = 0;
    }
    update_frame(self);
    if (from != to || !same_board)
        start_hop(self, from,
                  may_hop && scene->shown != old.shown &&
                      old.problem.start == scene->problem.start);
    /* Worked out for every scene, since the tour can go from under a knight in the air. */
    self->scene.arriving = scene->tour && scene->shown > 1 &&
                           kt_tour_square(scene->tour, scene->shown - 1) == self->hop.from;
    if (from != to && to != KT_NO_SQUARE && self->follow)
        kt_board_view_reveal(self, to);
    if (!kt_scene_equal(&old, &self->scene)) {
        kt_board_view_speak(self);
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    kt_scene_clear(&old);
}

void kt_board_view_reveal(KtBoardView *self, KtSquare square)
{
    KtRect frame = self->view.frame;
    double edge = fmin(frame.width, frame.height) / 8;

    if (!kt_rect_contains((KtRect){frame.x + edge, frame.y + edge, frame.width - 2 * edge,
                                   frame.height - 2 * edge},
                          kt_viewport_centre_of(&self->view, square)))
        kt_viewport_centre_on(&self->view, square);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void kt_board_view_moved(KtBoardView *self)
{
    self->hovered = KT_NO_SQUARE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "view-changed");
}

void kt_board_view_set_follow(KtBoardView *self, gboolean follow)
{
    KtSquare knight = kt_scene_knight(&self->scene);

    self->follow = follow;
    if (follow && knight != KT_NO_SQUARE)
        kt_board_view_reveal(self, knight);
    kt_board_view_moved(self);
}

gboolean kt_board_view_get_follow(KtBoardView *self)
{
    return self->follow;
}

void kt_board_view_zoom(KtBoardView *self, double factor)
{
    KtSquare knight = kt_scene_knight(&self->scene);

    kt_viewport_zoom(&self->view, factor, kt_rect_centre(self->view.frame));
    if (self->follow && knight != KT_NO_SQUARE)
        kt_viewport_centre_on(&self->view, knight);
    kt_board_view_moved(self);
}

void kt_board_view_go_to(KtBoardView *self, KtSquare square)
{
    double readable_cell = ceil(kt_numbered_cell(&self->scene)) + 4;

    kt_viewport_zoom(&self->view, fmax(readable_cell / self->view.cell, 1),
                     kt_rect_centre(self->view.frame));
    kt_viewport_centre_on(&self->view, square);
    self->cursor = square;
    self->cursor_shown = square != kt_scene_knight(&self->scene);
    kt_board_view_speak(self);
    kt_board_view_moved(self);
}

void kt_board_view_set_shares_arrows(KtBoardView *self, gboolean shares)
{
    self->shares_arrows = shares;
}

void kt_board_view_set_tool(KtBoardView *self, KtTool tool)
{
    if (tool != self->tool)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                        tool == KT_TOOL_KNIGHT ? NULL : "crosshair");
    self->tool = tool;
}

void kt_board_view_allow_carrying(KtBoardView *self)
{
    self->may_carry = TRUE;
}

const KtViewport *kt_board_view_get_viewport(KtBoardView *self)
{
    return &self->view;
}

static void kt_board_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *minimum, int *natural, int *minimum_baseline,
                                  int *natural_baseline)
{
    *minimum = LEAST_SIZE;
    *natural = 2 * LEAST_SIZE;
}

static void kt_board_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    update_frame(KT_BOARD_VIEW(widget));
}

static void kt_board_view_dispose(GObject *object)
{
    KtBoardView *self = KT_BOARD_VIEW(object);

    g_clear_object(&self->hop_animation);
    kt_board_layer_clear(&self->ground);
    kt_board_layer_clear(&self->overview);
    kt_scene_clear(&self->scene);
    G_OBJECT_CLASS(kt_board_view_parent_class)->dispose(object);
}

static void kt_board_view_class_init(KtBoardViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_board_view_dispose;
    widget_class->snapshot = kt_board_view_snapshot;
    widget_class->query_tooltip = kt_board_view_query_tooltip;
    widget_class->measure = kt_board_view_measure;
    widget_class->size_allocate = kt_board_view_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    g_signal_new("square-activated", KT_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT64);
    g_signal_new("square-painted", KT_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT64);
    g_signal_new("view-changed", KT_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void kt_board_view_init(KtBoardView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    self->scene.problem = kt_problem((KtBoard){1, 1}, KT_NO_SQUARE);
    self->hovered = KT_NO_SQUARE;
    self->hop.progress = 1;
    self->hop_animation = adw_timed_animation_new(
        widget, 0, 1, LONGEST_HOP, adw_callback_animation_target_new(on_hop, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->hop_animation), ADW_LINEAR);
    update_frame(self);

    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_has_tooltip(widget, TRUE);
    gtk_widget_set_hexpand(widget, TRUE);
    gtk_widget_set_vexpand(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    kt_settings_watch_palette(widget);
    kt_board_view_add_input(self);
    kt_board_view_speak(self);
}
