#include "app/widgets/row-list.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/base/settings.h"
#include "app/base/widgets.h"

enum {
    PADDING = 12,
    INSET = 6,
    LEAST_ROWS = 2,
    ROWS_PER_NOTCH = 3
};

struct _KtRowList {
    GtkWidget parent;
    KtRowSource source;
    gpointer data;
    gint64 count;
    gint64 current;
    const char *title; /* NULL for moves. */
    int least_rows;
    GtkAdjustment *scroll; /* In rows. */
    GtkWidget *scrollbar;
};

G_DEFINE_FINAL_TYPE(KtRowList, kt_row_list, GTK_TYPE_WIDGET)

static int text_width(PangoLayout *layout, const char *text)
{
    int width;

    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

static int line_height(KtRowList *self)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), "0");
    int height;

    pango_layout_get_pixel_size(layout, NULL, &height);
    return height;
}

static int row_height(KtRowList *self)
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

static void set_bold(PangoLayout *layout, gboolean bold)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    if (bold)
        pango_attr_list_insert(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    pango_layout_set_attributes(layout, attributes);
}

static KtRow row_at(KtRowList *self, gint64 number)
{
    KtRow row = {0};

    self->source(self->data, number, &row);
    return row;
}

static void highlight(GtkSnapshot *snapshot, const graphene_rect_t *bounds, KtColour colour)
{
    GdkRGBA tint = to_rgba(colour, 0.16F);
    GskRoundedRect outline;

    gtk_snapshot_push_rounded_clip(snapshot,
                                   gsk_rounded_rect_init_from_rect(&outline, bounds, INSET));
    gtk_snapshot_append_color(snapshot, &tint, bounds);
    gtk_snapshot_pop(snapshot);
}

/* As room runs out, first the remark gives way and then the text shortens. */
static void snapshot_row(KtRowList *self, GtkSnapshot *snapshot, PangoLayout *layout, gint64 number,
                         const graphene_rect_t *bounds, int lead_width)
{
    const KtPalette *palette = kt_settings_palette();
    KtRow row = row_at(self, number);
    gboolean is_current = number == self->current;
    KtColour quiet = is_current ? palette->ink : palette->faint_ink;
    KtColour plain_lead = row.is_good ? palette->good : quiet;
    int middle = (int)(bounds->origin.y + bounds->size.height / 2);
    int right = (int)(bounds->origin.x + bounds->size.width) - PADDING;
    int left = INSET + PADDING + lead_width;

    if (is_current)
        highlight(snapshot, bounds, row.is_fault ? palette->bad : palette->accent);
    set_bold(layout, is_current);
    put_text(snapshot, layout, left - text_width(layout, row.lead.str), middle,
             row.is_fault ? palette->bad : plain_lead);
    left += PADDING + INSET;

    int width = text_width(layout, row.text.str);
    if (left + width > right && *row.short_text.str)
        text_width(layout, row.short_text.str);
    put_text(snapshot, layout, left, middle, row.is_faint ? palette->faint_ink : palette->ink);
    left += width + PADDING;

    set_bold(layout, FALSE);
    right -= text_width(layout, row.remark.str);
    if (right >= left)
        put_text(snapshot, layout, right, middle, quiet);
}

static void kt_row_list_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KtRowList *self = KT_ROW_LIST(widget);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    double top = gtk_adjustment_get_value(self->scroll);
    double end = top + gtk_adjustment_get_page_size(self->scroll) + 1;
    int height = row_height(self);

    if (self->count == 0) {
        int width = text_width(layout, _("No moves yet"));

        put_text(snapshot, layout, (gtk_widget_get_width(widget) - width) / 2,
                 gtk_widget_get_height(widget) / 2, kt_settings_palette()->faint_ink);
        return;
    }

    set_bold(layout, TRUE);

    int lead_width = text_width(layout, row_at(self, self->count).lead.str);
    float width = (float)(gtk_widget_get_width(widget) - 2 * INSET);
    for (gint64 number = (gint64)top + 1; (double)number - 1 < end && number <= self->count;
         number++) {
        float y = (float)round(((double)number - 1 - top) * height) + INSET;

        snapshot_row(self, snapshot, layout, number,
                     &GRAPHENE_RECT_INIT(INSET, y, width, (float)height), lead_width);
    }
    if (gtk_adjustment_get_page_size(self->scroll) < (double)self->count)
        gtk_widget_snapshot_child(widget, self->scrollbar, snapshot);
}

static void update_range(KtRowList *self, int height)
{
    double rows = (double)MAX(height - 2 * INSET, 0) / row_height(self);

    gtk_adjustment_configure(self->scroll, gtk_adjustment_get_value(self->scroll), 0,
                             fmax((double)self->count, rows), 1, rows, rows);
}

/* Rows to spare on either side show where the knight came from and goes next. */
static void reveal_current(KtRowList *self)
{
    double spare = fmax(floor((gtk_adjustment_get_page_size(self->scroll) - 1) / 2), 0);

    gtk_adjustment_clamp_page(self->scroll, (double)self->current - 1 - spare,
                              (double)self->current + spare);
}

static void kt_row_list_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *minimum, int *natural, int *minimum_baseline,
                                int *natural_baseline)
{
    *minimum = *natural =
        MAX(KT_ROW_LIST(widget)->least_rows, LEAST_ROWS) * row_height(KT_ROW_LIST(widget)) +
        2 * INSET;
}

static void kt_row_list_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    KtRowList *self = KT_ROW_LIST(widget);
    double rows_before = gtk_adjustment_get_page_size(self->scroll);
    int bar;

    update_range(self, height);
    if (gtk_adjustment_get_page_size(self->scroll) != rows_before)
        reveal_current(self);
    gtk_widget_measure(self->scrollbar, GTK_ORIENTATION_HORIZONTAL, -1, &bar, NULL, NULL, NULL);
    gtk_widget_size_allocate(self->scrollbar, &(GtkAllocation){width - bar, 0, bar, height}, -1);
}

static void pick(KtRowList *self, gint64 number)
{
    if (number >= 1 && number <= self->count)
        g_signal_emit_by_name(self, "row-picked", number);
}

static void on_released(KtRowList *self, int presses, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (x < gtk_widget_get_width(GTK_WIDGET(self)) - gtk_widget_get_width(self->scrollbar))
        pick(self,
             (gint64)(gtk_adjustment_get_value(self->scroll) + (y - INSET) / row_height(self)) + 1);
}

static gboolean on_scroll(KtRowList *self, double right, double down,
                          GtkEventControllerScroll *controller)
{
    gboolean is_wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;

    gtk_adjustment_set_value(self->scroll,
                             gtk_adjustment_get_value(self->scroll) +
                                 (is_wheel ? down * ROWS_PER_NOTCH : down / row_height(self)));
    return self->count > 0;
}

static gboolean on_key(KtRowList *self, guint key)
{
    if (key != GDK_KEY_Up && key != GDK_KEY_Down)
        return FALSE;
    pick(self, self->current + (key == GDK_KEY_Up ? -1 : 1));
    return TRUE;
}

static void kt_row_list_dispose(GObject *object)
{
    KtRowList *self = KT_ROW_LIST(object);

    g_clear_pointer(&self->scrollbar, gtk_widget_unparent);
    G_OBJECT_CLASS(kt_row_list_parent_class)->dispose(object);
}

static void kt_row_list_class_init(KtRowListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_row_list_dispose;
    widget_class->snapshot = kt_row_list_snapshot;
    widget_class->measure = kt_row_list_measure;
    widget_class->size_allocate = kt_row_list_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "rowlist");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST);
    g_signal_new("row-picked", KT_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT64);
}

static void kt_row_list_init(KtRowList *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    self->scroll = gtk_adjustment_new(0, 0, 0, 0, 0, 0);
    self->scrollbar = gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, self->scroll);
    gtk_widget_set_parent(self->scrollbar, widget);
    /* The rows are laid out by hand, and a move such as a1 → b3 reads the same in any language. */
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_widget_add_css_class(self->scrollbar, "overlay-indicator");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Moves"),
                                   -1);
    kt_settings_watch_palette(widget);

    g_signal_connect_object(self->scroll, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    kt_widget_listen(self, gtk_gesture_click_new(), "released", G_CALLBACK(on_released));
    kt_widget_listen(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                     "scroll", G_CALLBACK(on_scroll));
    kt_widget_listen(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
}

static void speak(KtRowList *self)
{
    KtRow row = self->current > 0 ? row_at(self, self->current) : (KtRow){0};
    g_autofree char *label = NULL;

    if (self->title)
        label = g_strjoin(" ", self->title, row.lead.str, row.text.str, row.remark.str, NULL);
    else if (self->current > 0)
        label = g_strdup_printf(_("Move %s: %s"), row.lead.str, row.text.str);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   label ? label : _("Moves"), -1);
}

void kt_row_list_show(KtRowList *self, KtRowSource source, gpointer data, gint64 count,
                      gint64 current)
{
    gboolean has_moved = count != self->count || current != self->current;

    self->source = source;
    self->data = data;
    self->count = count;
    self->current = current;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (has_moved) {
        update_range(self, gtk_widget_get_height(GTK_WIDGET(self)));
        reveal_current(self);
    }

    speak(self);
}

void kt_row_list_set_subject(KtRowList *self, const char *title, int least_rows)
{
    if (least_rows != self->least_rows)
        gtk_widget_queue_resize(GTK_WIDGET(self));
    self->title = title;
    self->least_rows = least_rows;
}
