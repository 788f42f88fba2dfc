#include "app/widgets/playback-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/base/settings.h"
#include "config.h"
#include "core/base/text.h"

struct _KtPlaybackBar {
    AdwBin parent;
    KtPlayback *playback;
    guint tick;
    gint64 last_frame;

    GtkOrientable *rows;
    GtkButton *play;
    GtkRange *slider;
    GtkLabel *position;
    GtkMenuButton *speed;
};

G_DEFINE_FINAL_TYPE(KtPlaybackBar, kt_playback_bar, ADW_TYPE_BIN)

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    /* After a stall, such as a hidden window, carry on instead of leaping ahead. */
    const double longest_frame = 0.25;
    KtPlaybackBar *self = KT_PLAYBACK_BAR(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = self->last_frame ? (double)(now - self->last_frame) / G_USEC_PER_SEC : 0;

    self->last_frame = now;
    kt_playback_tick(self->playback, kt_settings_choice("speed", kt_speeds),
                     fmin(seconds, longest_frame));
    return G_SOURCE_CONTINUE;
}

static gboolean on_slider_moved(KtPlaybackBar *self, GtkScrollType scroll, double value)
{
    if (self->playback && self->playback->length > 0)
        kt_playback_seek(self->playback, MIN(llround(value), self->playback->length));
    return TRUE;
}

static void show_speed(KtPlaybackBar *self)
{
    gtk_menu_button_set_label(self->speed,
                              _(kt_speeds[kt_settings_choice("speed", kt_speeds)].title));
}

static void set_running(KtPlaybackBar *self, gboolean running)
{
    const char *label = running ? _("Pause") : _("Play");

    if (running == (self->tick != 0))
        return;
    if (running)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
    else
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
    self->tick = running ? self->tick : 0;
    self->last_frame = 0;
    gtk_button_set_icon_name(self->play, running ? "kt-pause-symbolic" : "kt-play-symbolic");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->play), label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->play), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
}

static void show_position(KtPlaybackBar *self, const KtPlayback *playback)
{
    const size_t longest_total = 11;
    gint64 length = MAX(playback->length, playback->position);
    KtText total =
        kt_text_printf("%s%s", kt_text_count(length).str, playback->open_ended ? "+" : "");
    KtText position = kt_text_count(playback->position);
    gboolean has_room = strlen(total.str) <= longest_total;

    gtk_adjustment_configure(gtk_range_get_adjustment(self->slider), (double)playback->position, 1,
                             (double)MAX(length, 2), 1, fmax((double)length / 10, 1), 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->slider), length > 1);
    gtk_label_set_text(self->position, has_room
                                           ? kt_text_printf("%s / %s", position.str, total.str).str
                                           : position.str);
    /* A steady width keeps the slider from shifting under the pointer. */
    int widest = (int)(has_room ? 2 * strlen(total.str) + 2 : strlen(total.str));
    gtk_label_set_width_chars(self->position, widest - widest / 6);
}

void kt_playback_bar_show(KtPlaybackBar *self, KtPlayback *playback)
{
    self->playback = playback;
    gtk_widget_set_visible(GTK_WIDGET(self), playback != NULL);
    set_running(self, playback && playback->playing);
    if (playback)
        show_position(self, playback);
}

void kt_playback_bar_set_narrow(KtPlaybackBar *self, gboolean narrow)
{
    gtk_orientable_set_orientation(self->rows,
                                   narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void kt_playback_bar_class_init(KtPlaybackBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/playback-bar.ui"));
    gtk_widget_class_bind_template_child(widget_class, KtPlaybackBar, rows);
    gtk_widget_class_bind_template_child(widget_class, KtPlaybackBar, play);
    gtk_widget_class_bind_template_child(widget_class, KtPlaybackBar, slider);
    gtk_widget_class_bind_template_child(widget_class, KtPlaybackBar, position);
    gtk_widget_class_bind_template_child(widget_class, KtPlaybackBar, speed);
    gtk_widget_class_bind_template_callback(widget_class, on_slider_moved);
}

static void kt_playback_bar_init(KtPlaybackBar *self)
{
    g_autoptr(GMenu) speeds = g_menu_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    for (const KtChoice *speed = kt_speeds; speed->name; speed++)
        g_menu_append(speeds, _(speed->title), kt_text_printf("win.speed::%s", speed->name).str);
    gtk_menu_button_set_menu_model(self->speed, G_MENU_MODEL(speeds));
    g_signal_connect_object(kt_settings(), "changed::speed", G_CALLBACK(show_speed), self,
                            G_CONNECT_SWAPPED);
    show_speed(self);
}
