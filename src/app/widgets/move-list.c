#include "app/widgets/move-list.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/base/settings.h"
#include "core/model/notation.h"

enum {
    PADDING = 10,
    LEAST_ROWS = 4,
    ROWS_PER_NOTCH = 3
};

struct _KtMoveList {
    GtkWidget parent;
    KtTour *tour;
    KtMove current;
    GtkAdjustment *scroll; /* In rows. */
    GtkWidget *scrollbar;
};

G_DEFINE_FINAL_TYPE(KtMoveList, kt_move_list, GTK_TYPE_WIDGET)

static int text_width(PangoLayout *layout, const char *text)
{
    int width;

    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

static int line_height(KtMoveList *self)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), "0");
    int height;

    pango_layout_get_pixel_size(layout, NULL, &height);
    return height;
}

static int row_height(KtMoveList *self)
{
    return line_height(self) + PADDING;
}

static GdkRGBA to_rgba(KtColour colour, float opacity)
{
    return (GdkRGBA){(float)(colour >> 16 & 0xff) / 255, (float)(colour >> 8 & 0xff) / 255,
                     (float)(colour & 0xff) / 255, opacity};
}

/* Centres the layout's text on @y. */
static void put_text(GtkSnapshot *snapshot, PangoLayout *layout, int x, int y, KtColour colour)
{
    GdkRGBA rgba = to_rgba(colour, 1);
    int height;

    pango_layout_get_pixel_size(layout, NULL, &height);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT((float)x, roundf((float)y - (float)height / 2)));
    gtk_snapshot_append_layout(snapshot, layout, &rgba);
    gtk_snapshot_restore(snapshot);
}

static KtText describe_move(const KtTour *tour, KtMove move, gboolean briefly)
{
    KtText to = kt_square_name(tour->board, kt_tour_square(tour, move));

    if (move == 1 || briefly)
        return to;
    return kt_text_printf("%s → %s",
                          kt_square_name(tour->board, kt_tour_square(tour, move - 1)).str, to.str);
}

/* Number, move and square number; the last gives way, then the move shortens, as room runs out. */
static void snapshot_row(KtMoveList *self, GtkSnapshot *snapshot, PangoLayout *layout, KtMove move,
                         const graphene_rect_t *row)
{
    const KtPalette *palette = kt_settings_palette();
    KtColour ink = move <= self->current ? palette->ink : palette->faint_ink;
    int middle = (int)(row->origin.y + row->size.height / 2);
    int right = (int)row->size.width - PADDING;
    int left = PADDING + text_width(layout, kt_text_count(self->tour->length).str);

    if (move == self->current) {
        GdkRGBA highlight = to_rgba(palette->accent, 0.22F);
        gtk_snapshot_append_color(snapshot, &highlight, row);
    }
    put_text(snapshot, layout,
             left - text_width(layout, kt_text_count(kt_tour_number(self->tour, move)).str), middle,
             palette->faint_ink);
    left += 2 * PADDING;

    int width = text_width(layout, describe_move(self->tour, move, FALSE).str);
    if (left + width > right)
        text_width(layout, describe_move(self->tour, move, TRUE).str);
    put_text(snapshot, layout, left, middle, ink);
    left += width + PADDING;

    right -=
        text_width(layout, kt_text_printf(_("square %s"),
                                          kt_text_count(kt_tour_square(self->tour, move) + 1).str)
                               .str);
    if (right >= left)
        put_text(snapshot, layout, right, middle, palette->faint_ink);
}

static void kt_move_list_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KtMoveList *self = KT_MOVE_LIST(widget);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    double top = gtk_adjustment_get_value(self->scroll);
    double end = top + gtk_adjustment_get_page_size(self->scroll);
    int height = row_height(self);

    if (!self->tour) {
        int width = text_width(layout, _("No moves yet"));

        put_text(snapshot, layout, (gtk_widget_get_width(widget) - width) / 2,
                 gtk_widget_get_height(widget) / 2, kt_settings_palette()->faint_ink);
        return;
    }
    for (KtMove move = (KtMove)top + 1; (double)move - 1 < end && move <= self->tour->length;
         move++) {
        float y = (float)round(((double)move - 1 - top) * height);
        float width = (float)(gtk_widget_get_width(widget) - gtk_widget_get_width(self->scrollbar));

        snapshot_row(self, snapshot, layout, move, &GRAPHENE_RECT_INIT(0, y, width, (float)height));
    }
    gtk_widget_snapshot_child(widget, self->scrollbar, snapshot);
}

static void update_range(KtMoveList *self, int height)
{
    double rows = (double)height / row_height(self);
    double length = self->tour ? (double)self->tour->length : 0;

    gtk_adjustment_configure(self->scroll, gtk_adjustment_get_value(self->scroll), 0,
                             fmax(length, rows), 1, rows, rows);
}

/* A row to spare on either side shows where the knight came from and goes next. */
static void reveal_current(KtMoveList *self)
{
    gtk_adjustment_clamp_page(self->scroll, (double)self->current - 2, (double)self->current + 1);
}

static void kt_move_list_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                 int *minimum, int *natural, int *minimum_baseline,
                                 int *natural_baseline)
{
    *minimum = *natural = LEAST_ROWS * row_height(KT_MOVE_LIST(widget));
}

static void kt_move_list_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    KtMoveList *self = KT_MOVE_LIST(widget);
    double rows_before = gtk_adjustment_get_page_size(self->scroll);
    int bar;

    update_range(self, height);
    if (gtk_adjustment_get_page_size(self->scroll) != rows_before)
        reveal_current(self);
    gtk_widget_measure(self->scrollbar, GTK_ORIENTATION_HORIZONTAL, -1, &bar, NULL, NULL, NULL);
    gtk_widget_size_allocate(self->scrollbar, &(GtkAllocation){width - bar, 0, bar, height}, -1);
}

static void pick(KtMoveList *self, KtMove move)
{
    if (self->tour && move >= 1 && move <= self->tour->length)
        g_signal_emit_by_name(self, "move-picked", move);
}

static void on_released(KtMoveList *self, int presses, double x, double y)
{
    if (x < gtk_widget_get_width(GTK_WIDGET(self)) - gtk_widget_get_width(self->scrollbar))
        pick(self, (KtMove)(gtk_adjustment_get_value(self->scroll) + y / row_height(self)) + 1);
}

static gboolean on_scroll(KtMoveList *self, double right, double down,
                          GtkEventControllerScroll *controller)
{
    gboolean is_wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;

    gtk_adjustment_set_value(self->scroll,
                             gtk_adjustment_get_value(self->scroll) +
                                 (is_wheel ? down * ROWS_PER_NOTCH : down / row_height(self)));
    return self->tour != NULL;
}

static gboolean on_key(KtMoveList *self, guint key)
{
    if (key != GDK_KEY_Up && key != GDK_KEY_Down)
        return FALSE;
    pick(self, self->current + (key == GDK_KEY_Up ? -1 : 1));
    return TRUE;
}

static void kt_move_list_dispose(GObject *object)
{
    KtMoveList *self = KT_MOVE_LIST(object);

    g_clear_pointer(&self->scrollbar, gtk_widget_unparent);
    g_clear_pointer(&self->tour, kt_tour_unref);
    G_OBJECT_CLASS(kt_move_list_parent_class)->dispose(object);
}

static void kt_move_list_class_init(KtMoveListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_move_list_dispose;
    widget_class->snapshot = kt_move_list_snapshot;
    widget_class->measure = kt_move_list_measure;
    widget_class->size_allocate = kt_move_list_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "movelist");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST);
    g_signal_new("move-picked", KT_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT64);
}

static void add_controller(KtMoveList *self, gpointer controller, const char *signal,
                           GCallback callback)
{
    g_signal_connect_swapped(controller, signal, callback, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void kt_move_list_init(KtMoveList *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    self->scroll = gtk_adjustment_new(0, 0, 0, 0, 0, 0);
    self->scrollbar = gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, self->scroll);
    gtk_widget_set_parent(self->scrollbar, widget);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_widget_add_css_class(widget, "numeric");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Moves"),
                                   -1);
    kt_settings_watch_palette(widget);

    g_signal_connect_object(self->scroll, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    add_controller(self, gtk_gesture_click_new(), "released", G_CALLBACK(on_released));
    add_controller(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                   "scroll", G_CALLBACK(on_scroll));
    add_controller(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
}

void kt_move_list_show(KtMoveList *self, KtTour *tour, KtMove current)
{
    if (tour == self->tour && current == self->current)
        return;
    kt_tour_ref(tour);
    kt_tour_unref(self->tour);
    self->tour = tour;
    self->current = current;
    update_range(self, gtk_widget_get_height(GTK_WIDGET(self)));
    reveal_current(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));

    KtText label = tour && current > 0
                       ? kt_text_printf(_("Move %s: %s"), kt_text_count(current).str,
                                        describe_move(tour, current, FALSE).str)
                       : kt_text_printf("%s", _("Moves"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label.str,
                                   -1);
}
