#include "app/lesson/lesson-bar.h"

#include <glib/gi18n.h>

#include "app/base/template.h"
#include "app/base/widgets.h"

enum {
    LEAST_WIDTH_FOR_TITLE_IN_ROW = 900,
    LEAST_WIDTH_FOR_PRESENT = 420, /* The Chinese row needs it. */
    MOST_LISTED_CHARACTERS = 32,
    MOST_NOTE_PERCENT = 19, /* Of the window's height. More would push the board off a phone. */
};

struct _KtLessonBar {
    AdwBin parent;
    GtkMenuButton *lesson_steps;
    GtkLabel *title;
    GtkLabel *title_below;
    GtkWidget *note_frame;
    GtkScrolledWindow *note_scroller;
    GtkLabel *text;
    GtkWidget *lesson_back;
    GtkWidget *lesson_next;
    GtkWidget *tools;
    GtkWidget *lesson_add;
    GtkWidget *lesson_present;
    GtkMenuButton *lesson_menu;
    GMenuModel *editing_menu;

    KtLesson *listed; /* The lesson on show, or NULL. */
    gboolean is_own;
    int most_note_height;
};

G_DEFINE_FINAL_TYPE(KtLessonBar, kt_lesson_bar, ADW_TYPE_BIN)

/* A menu neither wraps nor shortens its labels, and takes an underscore for a mnemonic. */
static void list_step(GMenu *menu, guint number, const char *title)
{
    gboolean is_long = g_utf8_strlen(title, -1) > MOST_LISTED_CHARACTERS;
    g_autofree char *kept = is_long ? g_utf8_substring(title, 0, MOST_LISTED_CHARACTERS - 1) : NULL;
    g_autoptr(GString) label = g_string_new(NULL);

    g_string_printf(label, "%u. %s%s", number, is_long ? kept : title, is_long ? "…" : "");
    g_string_replace(label, "_", "__", 0);
    g_menu_append(menu, label->str, kt_text_printf("win.lesson-step::%u", number).str);
}

/* The list is made only when it opens, since every letter typed makes a new lesson. */
static void list_steps(GtkMenuButton *button, gpointer bar)
{
    const KtLesson *lesson = KT_LESSON_BAR(bar)->listed;
    g_autoptr(GMenu) menu = g_menu_new();

    for (guint i = 0; i < kt_lesson_length(lesson); i++)
        list_step(menu, i + 1, lesson->steps[i].title);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    kt_popover_suit_display(gtk_menu_button_get_popover(button));
}

static KtLessonBar *bar_around(GtkWidget *frame)
{
    return KT_LESSON_BAR(gtk_widget_get_ancestor(frame, KT_TYPE_LESSON_BAR));
}

static int height_of_note(const KtLessonBar *self, int width)
{
    int scrollbar;
    int narrowest;
    int height;

    gtk_widget_measure(gtk_scrolled_window_get_vscrollbar(self->note_scroller),
                       GTK_ORIENTATION_HORIZONTAL, -1, &scrollbar, NULL, NULL, NULL);
    gtk_widget_measure(GTK_WIDGET(self->text), GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, NULL,
                       NULL, NULL);
    if (width >= 0)
        width = MAX(width - scrollbar, narrowest);
    gtk_widget_measure(GTK_WIDGET(self->text), GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL,
                       NULL);
    return height;
}

static GtkSizeRequestMode get_note_request_mode(GtkWidget *frame)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The note is as tall as its text, up to a limit. A scrolled window cannot do that alone: it asks
 * for the same height at every width, and never for less than a scrollbar needs. */
static void measure_note(GtkWidget *frame, GtkOrientation orientation, int for_size, int *least,
                         int *natural, int *least_baseline, int *natural_baseline)
{
    const KtLessonBar *self = bar_around(frame);

    if (orientation == GTK_ORIENTATION_VERTICAL)
        *least = *natural = MIN(height_of_note(self, for_size), self->most_note_height);
    else
        gtk_widget_measure(GTK_WIDGET(self->note_scroller), orientation, -1, least, natural, NULL,
                           NULL);
}

/* Tab stops at the note only if it scrolls. GTK forbids changing that during layout. */
static gboolean on_frame_after_scrolling_changed(GtkWidget *scroller, GdkFrameClock *clock,
                                                 gpointer scrolls)
{
    gtk_widget_set_can_focus(scroller, GPOINTER_TO_INT(scrolls));
    return G_SOURCE_REMOVE;
}

static void allocate_note(GtkWidget *frame, int width, int height, int baseline)
{
    const KtLessonBar *self = bar_around(frame);
    GtkWidget *scroller = GTK_WIDGET(self->note_scroller);
    gboolean scrolls = height_of_note(self, width) > height;
    int least;

    gtk_widget_measure(scroller, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
    gtk_widget_allocate(scroller, width, MAX(height, least), -1, NULL);
    gtk_widget_set_opacity(gtk_scrolled_window_get_vscrollbar(self->note_scroller), scrolls);
    if (scrolls != gtk_widget_get_can_focus(scroller))
        gtk_widget_add_tick_callback(scroller, on_frame_after_scrolling_changed,
                                     GINT_TO_POINTER(scrolls), NULL);
}

static void suit_window(KtLessonBar *self)
{
    GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(self)));
    gboolean is_wide = gdk_surface_get_width(surface) >= LEAST_WIDTH_FOR_TITLE_IN_ROW;

    self->most_note_height = gdk_surface_get_height(surface) * MOST_NOTE_PERCENT / 100;
    gtk_widget_queue_resize(self->note_frame);
    gtk_widget_set_visible(GTK_WIDGET(self->title), is_wide);
    gtk_widget_set_visible(GTK_WIDGET(self->title_below), !is_wide);
    gtk_widget_set_hexpand(self->tools, !is_wide);
    gtk_widget_set_visible(self->lesson_add, is_wide && self->is_own);
    gtk_widget_set_visible(self->lesson_present,
                           gdk_surface_get_width(surface) >= LEAST_WIDTH_FOR_PRESENT);
}

static gboolean on_frame_after_resize(GtkWidget *bar, GdkFrameClock *clock, gpointer unused)
{
    suit_window(KT_LESSON_BAR(bar));
    return G_SOURCE_REMOVE;
}

/* Widgets may not change during layout. */
static void on_resized(GtkWidget *bar)
{
    gtk_widget_add_tick_callback(bar, on_frame_after_resize, NULL, NULL);
}

void kt_lesson_bar_show(KtLessonBar *self, const KtWorkspace *workspace)
{
    const KtLesson *lesson = workspace->set_aside ? kt_workspace_lesson_at_hand(workspace) : NULL;
    const KtLessonStep *step = kt_workspace_step(workspace);
    gboolean is_own = kt_workspace_shows_own_lesson(workspace);
    gboolean was_own = self->is_own;

    kt_lesson_unref(self->listed);
    self->listed = kt_lesson_ref((KtLesson *)lesson);
    self->is_own = is_own;
    if (!workspace->set_aside) {
        gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
        return;
    }

    const char *note = step
                           ? step->note
                           : _("It has no steps yet. Set up anything on any page, and press Ctrl+L "
                               "to add it. Or open the guided lesson, and copy that.");
    KtText progress = kt_text_printf("%u/%u", step ? workspace->set_aside->step + 1 : 0,
                                     kt_lesson_length(lesson));

    gtk_menu_button_set_label(self->lesson_steps, progress.str);
    gtk_widget_set_sensitive(GTK_WIDGET(self->lesson_steps), step != NULL);
    gtk_label_set_text(self->title, step ? step->title : kt_lesson_name(lesson));
    gtk_label_set_text(self->title_below, gtk_label_get_text(self->title));
    if (!g_str_equal(gtk_label_get_text(self->text), note))
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->note_scroller), 0);
    gtk_label_set_text(self->text, note);
    gtk_widget_set_visible(self->note_frame, *note != '\0');
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    if (is_own != was_own && gtk_widget_get_realized(GTK_WIDGET(self)))
        suit_window(self);
}

void kt_lesson_bar_set_presenting(KtLessonBar *self, gboolean is_presenting)
{
    gtk_widget_set_visible(self->tools, !is_presenting);
    gtk_widget_set_visible(self->lesson_back, !is_presenting);
    gtk_widget_set_visible(self->lesson_next, !is_presenting);
}

static void kt_lesson_bar_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(kt_lesson_bar_parent_class)->realize(widget);
    g_signal_connect_object(gtk_native_get_surface(gtk_widget_get_native(widget)), "notify::width",
                            G_CALLBACK(on_resized), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_native_get_surface(gtk_widget_get_native(widget)), "notify::height",
                            G_CALLBACK(on_resized), widget, G_CONNECT_SWAPPED);
    suit_window(KT_LESSON_BAR(widget));
}

static void kt_lesson_bar_finalize(GObject *object)
{
    kt_lesson_unref(KT_LESSON_BAR(object)->listed);
    G_OBJECT_CLASS(kt_lesson_bar_parent_class)->finalize(object);
}

static void kt_lesson_bar_class_init(KtLessonBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = kt_lesson_bar_finalize;
    widget_class->realize = kt_lesson_bar_realize;
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/lesson-bar.ui"));
    KT_BIND_CHILDREN(widget_class, KtLessonBar, lesson_steps, title, title_below, text, tools,
                     lesson_add, lesson_menu, editing_menu);
    KT_BIND_CHILDREN(widget_class, KtLessonBar, note_frame, note_scroller, lesson_back, lesson_next,
                     lesson_present);
}

static void kt_lesson_bar_init(KtLessonBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_layout_manager(
        self->note_frame,
        gtk_custom_layout_new(get_note_request_mode, measure_note, allocate_note));
    gtk_menu_button_set_create_popup_func(self->lesson_steps, list_steps, self, NULL);
    kt_menu_button_set_menu(self->lesson_menu, self->editing_menu);
    kt_chooser_set_name(self->lesson_steps, _("Steps of the Lesson"));
    kt_chooser_set_name(self->lesson_menu, _("Edit, Save or Export the Lesson"));
}
