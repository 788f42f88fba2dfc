#include "app/board/board-view-private.h"

#include <math.h>

#include "app/base/settings.h"

enum {
    LEAST_SIZE = 100
};

/* In milliseconds. Hops that follow faster than the shortest are not animated. */
enum {
    LONGEST_HOP = 260,
    SHORTEST_HOP = 50
};

G_DEFINE_FINAL_TYPE(KtBoardView, kt_board_view, GTK_TYPE_WIDGET)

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
    if (!may_hop || !kt_settings_animate() || !scene->tour || from == KT_NO_SQUARE ||
        to == KT_NO_SQUARE || duration < SHORTEST_HOP ||
        !kt_board_is_leap(scene->problem.board, from, to))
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
    KtSquare hinted = kt_board_view_hinted_square(scene);

    self->scene = kt_scene_copy(scene);
    self->scene.look.is_for_slide = self->is_on_slide;
    if (!same_board) {
        self->hovered = KT_NO_SQUARE;
        self->cursor = 0;
    }
    if (hinted != KT_NO_SQUARE && hinted != kt_board_view_hinted_square(&old))
        self->cursor = hinted;
    kt_board_view_update_frame(self);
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

void kt_board_view_set_on_slide(KtBoardView *self, gboolean is_on_slide)
{
    if (is_on_slide == self->is_on_slide)
        return;
    self->scene.look.is_for_slide = self->is_on_slide = is_on_slide;
    gtk_widget_queue_draw(GTK_WIDGET(self));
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

static gboolean same_fault(const KtFault *a, const KtFault *b)
{
    return a->kind == b->kind && a->first.square == b->first.square &&
           a->first.number == b->first.number && a->second.square == b->second.square;
}

static KtLeap find_overshoot(const KtFaults *faults, KtBoard board)
{
    KtLeap overshoot = {0, 0};

    for (guint i = 0; faults && i < faults->list->len; i++) {
        const KtFault *fault = &g_array_index(faults->list, KtFault, i);
        gint64 row = kt_board_row(board, fault->first.square) + fault->meant.rows;
        gint64 col = kt_board_col(board, fault->first.square) + fault->meant.cols;

        if (fault->wraps) {
            overshoot.rows = (int)MAX(overshoot.rows, ABS(row - CLAMP(row, 0, board.rows - 1)));
            overshoot.cols = (int)MAX(overshoot.cols, ABS(col - CLAMP(col, 0, board.cols - 1)));
        }
    }
    return overshoot;
}

void kt_board_view_show_fault(KtBoardView *self, const KtFaults *faults, const KtFault *fault)
{
    gboolean is_new = fault && !(self->has_fault && same_fault(fault, &self->fault));

    if (is_new || self->has_fault != (fault != NULL))
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->has_fault = fault != NULL;
    self->overshoot = find_overshoot(faults, self->scene.problem.board);
    kt_board_view_update_frame(self);
    if (!is_new)
        return;
    self->fault = *fault;
    if (fault->first.square == KT_NO_SQUARE)
        return;
    kt_viewport_zoom(&self->view, fmax(kt_numbered_cell(&self->scene) / self->view.cell, 1),
                     kt_rect_centre(self->view.frame));
    kt_board_view_reveal(self, fault->first.square);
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
    kt_board_view_update_frame(KT_BOARD_VIEW(widget));
}

/* Out of sight, drawing sleeps. */
static void follow_sight(KtBoardView *self)
{
    gboolean is_hidden = !gtk_widget_get_mapped(GTK_WIDGET(self));

    kt_job_set_paused(self->ground.job, is_hidden);
    kt_job_set_paused(self->overview.job, is_hidden);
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
    g_signal_connect_after(self, "map", G_CALLBACK(follow_sight), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(follow_sight), NULL);
    self->hop.progress = 1;
    self->hop_animation = adw_timed_animation_new(
        widget, 0, 1, LONGEST_HOP, adw_callback_animation_target_new(on_hop, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->hop_animation), ADW_LINEAR);
    kt_board_view_update_frame(self);

    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_has_tooltip(widget, TRUE);
    gtk_widget_set_hexpand(widget, TRUE);
    gtk_widget_set_vexpand(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    kt_settings_watch_palette(widget);
    kt_board_view_add_input(self);
    kt_board_view_speak(self);
}
