/* Pointer, touch and keyboard on the board. */
#include "app/board/board-view-private.h"

#include <math.h>

enum {
    DRAG_THRESHOLD = 8,
    PIXELS_PER_NOTCH = 25
};
#define ZOOM_PER_NOTCH 1.3

static gboolean is_in_overview(KtBoardView *self, KtPoint point)
{
    return kt_viewport_is_zoomed(&self->view) &&
           kt_rect_contains(kt_board_view_overview(self).frame, point);
}

static void hover(KtBoardView *self, KtSquare square)
{
    if (square != self->hovered)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->hovered = square;
}

KtSquare kt_board_view_hinted_square(const KtScene *scene)
{
    static const KtMarkKind by_rank[] = {KT_MARK_FAULT, KT_MARK_CHOSEN, KT_MARK_IN_QUESTION,
                                         KT_MARK_PREMISE};

    for (gsize rank = 0; scene->puzzle && scene->marks && rank < G_N_ELEMENTS(by_rank); rank++)
        for (guint i = 0; i < scene->marks->len; i++)
            if (g_array_index(scene->marks, KtMark, i).kind == by_rank[rank])
                return g_array_index(scene->marks, KtMark, i).square;
    return KT_NO_SQUARE;
}

/* Where the next thing is to be done, or KT_NO_SQUARE. */
static KtSquare square_in_play(const KtScene *scene)
{
    KtSquare hinted = kt_board_view_hinted_square(scene);

    if (!scene->puzzle)
        return kt_scene_knight(scene);
    return hinted != KT_NO_SQUARE ? hinted : scene->puzzle->anchor;
}

static void show_cursor(KtBoardView *self, gboolean shown)
{
    KtSquare in_play = square_in_play(&self->scene);

    if (shown && !self->cursor_shown) {
        self->cursor = in_play != KT_NO_SQUARE ? in_play : self->cursor;
        /* Begin where the user is looking. */
        if (!kt_rect_contains(self->view.frame, kt_viewport_centre_of(&self->view, self->cursor)))
            self->cursor =
                MAX(kt_viewport_square_at(&self->view, kt_rect_centre(self->view.frame)), 0);
    }
    self->cursor_shown = shown;
    kt_board_view_speak(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void activate(KtBoardView *self, KtSquare square)
{
    if (square != KT_NO_SQUARE)
        g_signal_emit_by_name(self, "square-activated", square);
}

static void on_motion(KtBoardView *self, double x, double y)
{
    KtPoint point = {x, y};

    /* GTK repeats the last motion after every change, which would bring the ghost back. */
    if (point.x == self->pointer.x && point.y == self->pointer.y)
        return;
    self->pointer = point;
    if (self->drag == KT_DRAG_NONE)
        hover(self, is_in_overview(self, point) ? KT_NO_SQUARE
                                                : kt_viewport_square_at(&self->view, point));
}

static void on_leave(KtBoardView *self)
{
    hover(self, KT_NO_SQUARE);
}

static void pan(KtBoardView *self, double right, double down)
{
    self->follow = FALSE;
    kt_viewport_pan(&self->view, round(right), round(down));
    kt_board_view_moved(self);
}

static void steer_by_overview(KtBoardView *self, KtPoint point)
{
    KtViewport overview = kt_board_view_overview(self);
    KtSquare square = kt_viewport_square_at(&overview, point);

    if (square != KT_NO_SQUARE)
        kt_viewport_centre_on(&self->view, square);
    pan(self, 0, 0);
}

static void on_drag_begin(KtBoardView *self, double x, double y)
{
    self->dragged_to = (KtPoint){x, y};
    self->drag = is_in_overview(self, self->dragged_to) ? KT_DRAG_IN_OVERVIEW : KT_DRAG_PRESSED;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    show_cursor(self, FALSE);
    if (self->drag == KT_DRAG_IN_OVERVIEW) {
        steer_by_overview(self, self->dragged_to);
    } else if (self->tool == KT_TOOL_BLOCK &&
               kt_viewport_square_at(&self->view, self->dragged_to) != KT_NO_SQUARE) {
        self->drag = KT_DRAG_PAINTING;
        activate(self, kt_viewport_square_at(&self->view, self->dragged_to));
    }
}

/* A quick hand skips squares between two events, so walk the line between them. */
static void paint_along(KtBoardView *self, KtPoint from, KtPoint to)
{
    int steps = (int)ceil(3 * hypot(to.x - from.x, to.y - from.y) / self->view.cell);
    KtSquare last = kt_viewport_square_at(&self->view, from);

    for (int i = 1; i <= steps; i++) {
        KtSquare square =
            kt_viewport_square_at(&self->view, (KtPoint){from.x + (to.x - from.x) * i / steps,
                                                         from.y + (to.y - from.y) * i / steps});

        if (square != last && square != KT_NO_SQUARE)
            g_signal_emit_by_name(self, "square-painted", square);
        last = square;
    }
}

/* What a press becomes once the pointer has moved on. */
static KtDragState begin_dragging(KtBoardView *self)
{
    KtSquare pressed = kt_viewport_square_at(&self->view, self->dragged_to);

    if (self->may_carry && self->tool == KT_TOOL_KNIGHT && pressed != KT_NO_SQUARE &&
        pressed == kt_scene_knight(&self->scene))
        return KT_DRAG_CARRYING;
    return kt_viewport_is_zoomed(&self->view) ? KT_DRAG_PANNING : KT_DRAG_PRESSED;
}

static void on_drag_update(KtBoardView *self, double right, double down, GtkGestureDrag *gesture)
{
    KtPoint point;

    gtk_gesture_drag_get_start_point(gesture, &point.x, &point.y);
    point = (KtPoint){point.x + right, point.y + down};
    if (self->drag == KT_DRAG_PRESSED && hypot(right, down) > DRAG_THRESHOLD)
        self->drag = begin_dragging(self);

    if (self->drag == KT_DRAG_PANNING)
        pan(self, round(point.x) - round(self->dragged_to.x),
            round(point.y) - round(self->dragged_to.y));
    else if (self->drag == KT_DRAG_IN_OVERVIEW)
        steer_by_overview(self, point);
    else if (self->drag == KT_DRAG_PAINTING)
        paint_along(self, self->dragged_to, point);
    else if (self->drag == KT_DRAG_CARRYING)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    if (self->drag != KT_DRAG_PRESSED)
        self->dragged_to = point;
}

static void on_drag_end(KtBoardView *self, double right, double down)
{
    KtDragState drag = self->drag;
    KtSquare square = kt_viewport_square_at(&self->view, self->dragged_to);

    self->drag = KT_DRAG_NONE;
    hover(self, KT_NO_SQUARE);
    if (drag == KT_DRAG_CARRYING) {
        /* It has already arrived, so it must not hop. */
        self->last_hop = g_get_monotonic_time();
        gtk_widget_queue_draw(GTK_WIDGET(self));
        activate(self, square);
    }
    /* As with a button, sliding off before letting go takes the click back. */
    if (drag == KT_DRAG_PRESSED &&
        (hypot(right, down) <= DRAG_THRESHOLD ||
         square == kt_viewport_square_at(&self->view, (KtPoint){self->dragged_to.x + right,
                                                                self->dragged_to.y + down})))
        activate(self, square);
}

static void on_drag_cancel(KtBoardView *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    self->drag = KT_DRAG_NONE;
}

static gboolean on_scroll(KtBoardView *self, double right, double down,
                          GtkEventControllerScroll *controller)
{
    gboolean is_wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;

    kt_viewport_zoom(&self->view, pow(ZOOM_PER_NOTCH, is_wheel ? -down : -down / PIXELS_PER_NOTCH),
                     self->pointer);
    kt_board_view_moved(self);
    return TRUE;
}

static void on_pinch_begin(KtBoardView *self)
{
    self->drag = KT_DRAG_NONE;
    self->pinch_scale = 1;
}

static void on_pinch(KtBoardView *self, double scale, GtkGesture *gesture)
{
    KtPoint centre = self->pointer;

    gtk_gesture_get_bounding_box_center(gesture, &centre.x, &centre.y);
    kt_viewport_zoom(&self->view, scale / self->pinch_scale, centre);
    self->pinch_scale = scale;
    kt_board_view_moved(self);
}

static gboolean on_arrow(KtBoardView *self, int right, int down, GdkModifierType modifiers)
{
    KtBoard board = self->view.board;

    if (modifiers & GDK_SHIFT_MASK) {
        pan(self, -right * self->view.frame.width / 4, -down * self->view.frame.height / 4);
        return TRUE;
    }
    if (!self->cursor_shown && right != 0 && self->shares_arrows)
        return FALSE;

    KtSquare next = kt_board_square(board, kt_board_row(board, self->cursor) + down,
                                    kt_board_col(board, self->cursor) + right);
    if (self->cursor_shown && next != KT_NO_SQUARE)
        self->cursor = next;
    show_cursor(self, TRUE);
    kt_board_view_reveal(self, self->cursor);
    return TRUE;
}

/* Picking a number that the player wrote takes it back. */
static gboolean on_erase(KtBoardView *self)
{
    const KtNumberGrid *puzzle = self->scene.puzzle;

    if (!puzzle)
        return FALSE;
    if (self->cursor_shown &&
        puzzle->grid.numbers[self->cursor] != puzzle->clues.numbers[self->cursor])
        activate(self, self->cursor);
    show_cursor(self, TRUE);
    return TRUE;
}

static gboolean on_key(KtBoardView *self, guint key, guint code, GdkModifierType modifiers)
{
    gboolean was_shown = self->cursor_shown;

    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    switch (key) {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
        return on_arrow(self, key == GDK_KEY_Left ? -1 : 1, 0, modifiers);
    case GDK_KEY_Up:
    case GDK_KEY_Down:
        return on_arrow(self, 0, key == GDK_KEY_Up ? -1 : 1, modifiers);
    case GDK_KEY_space:
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        if (key == GDK_KEY_space && self->shares_arrows)
            return FALSE;
        if (was_shown)
            activate(self, self->cursor);
        /* Once a tour is on its way, the arrows go back to stepping through it. */
        show_cursor(self, !was_shown || !self->shares_arrows);
        return TRUE;
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
    case GDK_KEY_BackSpace:
        return on_erase(self);
    case GDK_KEY_Escape:
        show_cursor(self, FALSE);
        return FALSE;
    default:
        return FALSE;
    }
}

gboolean kt_board_view_shows_cursor(KtBoardView *self)
{
    return self->cursor_shown;
}

static void on_focus_leave(KtBoardView *self)
{
    show_cursor(self, FALSE);
}

static gpointer add(KtBoardView *self, gpointer controller, const char *signal, GCallback callback)
{
    g_signal_connect_swapped(controller, signal, callback, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void kt_board_view_add_input(KtBoardView *self)
{
    gpointer motion = add(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    gpointer drag = add(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_drag_begin));
    gpointer pinch = add(self, gtk_gesture_zoom_new(), "begin", G_CALLBACK(on_pinch_begin));

    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_drag_cancel), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
    add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
        G_CALLBACK(on_scroll));
    add(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    add(self, gtk_event_controller_focus_new(), "leave", G_CALLBACK(on_focus_leave));
}
