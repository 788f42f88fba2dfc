#include "app/present/presentation.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/present/slide-view.h"

static const char way_out[] = N_("Esc leaves the presentation. F9 shows the sidebar.");

struct KtPresentation {
    const KtHost *host;
    GtkWidget *stage;
    AdwFlap *flap;
    KtNotify toggled;

    gboolean is_on; /* The rest is set only while it is. */
    KtSlideView *slide;
    GtkWidget *blank;
    GtkEventController *keys;
    GtkCssProvider *type_size; /* For the lesson's note and the words that a page sets itself. */
    double font;
    guint resizing;              /* A tick callback of the stage, or 0. */
    GtkApplication *application; /* A window that is closing no longer knows it. */
    guint inhibition;            /* Its cookie for keeping the screen awake, or 0. */
    gboolean had_sidebar;
    gboolean was_fullscreen;
};

KtPresentation *kt_presentation_new(const KtHost *host, GtkOverlay *stage, AdwFlap *flap,
                                    KtNotify toggled)
{
    KtPresentation self = {
        .host = host, .stage = GTK_WIDGET(stage), .flap = flap, .toggled = toggled};

    return g_memdup2(&self, sizeof self);
}

gboolean kt_presentation_is_on(const KtPresentation *self)
{
    return self->is_on;
}

double kt_presentation_font(const KtPresentation *self)
{
    return self->is_on ? self->font : 0;
}

/* The lesson's bar counts as part of the slide, or the length of a note would change the type. */
static double font_for_room(const KtPresentation *self)
{
    GtkWidget *room = gtk_widget_get_parent(self->stage);

    return kt_slide_font((KtPoint){gtk_widget_get_width(room), gtk_widget_get_height(room)});
}

static void size_type(KtPresentation *self)
{
    self->font = font_for_room(self);
    gtk_css_provider_load_from_data(
        self->type_size,
        kt_text_printf(".presenting .slide-type { font-size: %dpx; }", (int)lround(self->font)).str,
        -1);
}

static gboolean on_frame_after_resize(GtkWidget *stage, GdkFrameClock *clock, gpointer presentation)
{
    KtPresentation *self = presentation;

    self->resizing = 0;
    size_type(self);
    kt_notify(self->toggled);
    return G_SOURCE_REMOVE;
}

/* The frame around the pages leaves the slide its room. Margins would do so too, but they raise
 * the least size of the window, and so make the sidebar fold over the board. */
static void measure_frame(GtkWidget *frame, GtkOrientation orientation, int for_size, int *least,
                          int *natural, int *least_baseline, int *natural_baseline)
{
    gtk_widget_measure(gtk_widget_get_first_child(frame), orientation, -1, least, natural, NULL,
                       NULL);
}

static void allocate_frame(GtkWidget *frame, int width, int height, int baseline)
{
    KtPresentation *self = g_object_get_data(G_OBJECT(frame), "presentation");
    GtkWidget *pages = gtk_widget_get_first_child(frame);
    KtRect board = kt_slide_view_lay_out(self->slide, width, height).board;
    GtkAllocation box = {0};

    gtk_widget_measure(pages, GTK_ORIENTATION_HORIZONTAL, -1, &box.width, NULL, NULL, NULL);
    box.width = MAX(box.width, (int)board.width);
    gtk_widget_measure(pages, GTK_ORIENTATION_VERTICAL, box.width, &box.height, NULL, NULL, NULL);
    box.height = MAX(box.height, (int)board.height);
    box.x = MIN((int)board.x, width - box.width);
    box.y = MIN((int)board.y, height - box.height);
    gtk_widget_size_allocate(pages, &box, -1);

    /* Widgets may not change during layout. */
    if (!self->resizing && font_for_room(self) != self->font)
        self->resizing =
            gtk_widget_add_tick_callback(self->stage, on_frame_after_resize, self, NULL);
}

static GtkWidget *frame_of_pages(const KtPresentation *self)
{
    return gtk_overlay_get_child(GTK_OVERLAY(self->stage));
}

void kt_presentation_refresh(KtPresentation *self)
{
    if (!self->is_on)
        return;
    kt_slide_view_show(self->slide, self->host->report,
                       kt_workspace_step(self->host->workspace) != NULL);
    gtk_widget_queue_allocate(frame_of_pages(self));
}

/* Without playback, as in a game, the key is left to move the board's cursor. */
static gboolean work_playback(KtPresentation *self, const char *action)
{
    if (!self->host->report->playback || self->host->report->playback->length == 0)
        return FALSE;
    return gtk_widget_activate_action(GTK_WIDGET(self->host->window), action, NULL);
}

/* A clicker has only these two keys, so in the lesson they must reach every step. */
static gboolean turn_page(KtPresentation *self, gboolean forward)
{
    if (!g_action_group_get_action_enabled(G_ACTION_GROUP(self->host->window), "close-lesson"))
        return work_playback(self, forward ? "win.forward" : "win.back");
    return gtk_widget_activate_action(GTK_WIDGET(self->host->window),
                                      forward ? "win.lesson-next" : "win.lesson-back", NULL);
}

/* A clicker has no other key for a hint. */
static gboolean play_or_hint(KtPresentation *self)
{
    GtkWidget *window = GTK_WIDGET(self->host->window);

    if (work_playback(self, "win.play"))
        return TRUE;
    if (kt_workspace_shows(self->host->workspace, KT_VIEW_PUZZLE))
        return gtk_widget_activate_action(window, "win.puzzle-hint", NULL);
    return kt_workspace_shows(self->host->workspace, KT_VIEW_GAME) &&
           gtk_widget_activate_action(window, "win.hint", NULL);
}

static gboolean on_key(KtPresentation *self, guint key, guint code, GdkModifierType modifiers)
{
    GtkWidget *blank = self->blank;

    /* As in a slide show, the key that brings the picture back does nothing else. */
    if (gtk_widget_get_visible(blank) && key != GDK_KEY_F11) {
        gtk_widget_set_visible(blank, FALSE);
        return TRUE;
    }
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    switch (gdk_keyval_to_lower(key)) {
    case GDK_KEY_Page_Down:
    case GDK_KEY_Page_Up:
        return turn_page(self, key == GDK_KEY_Page_Down);
    case GDK_KEY_Right:
    case GDK_KEY_Down:
        return !(modifiers & GDK_SHIFT_MASK) && work_playback(self, "win.forward");
    case GDK_KEY_Left:
    case GDK_KEY_Up:
        return !(modifiers & GDK_SHIFT_MASK) && work_playback(self, "win.back");
    case GDK_KEY_F5:
        return play_or_hint(self);
    case GDK_KEY_b:
    case GDK_KEY_period:
        gtk_widget_set_visible(blank, TRUE);
        return TRUE;
    case GDK_KEY_Escape:
    case GDK_KEY_F10: /* The menu hangs from the header. */
        kt_presentation_stop(self);
        return TRUE;
    default:
        return FALSE;
    }
}

static void on_fullscreen_changed(KtPresentation *self)
{
    if (!gtk_window_is_fullscreen(self->host->window))
        kt_presentation_stop(self);
}

static void announce(KtPresentation *self)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->host->window), "present");

    g_simple_action_set_state(G_SIMPLE_ACTION(action), g_variant_new_boolean(self->is_on));
    /* Or the sidebar would come back as the window grows. */
    adw_flap_set_locked(self->flap, self->is_on);
    kt_notify(self->toggled);
    kt_host_focus_board(self->host);
}

static GtkOverlay *overlay_of_window(KtPresentation *self)
{
    return GTK_OVERLAY(gtk_widget_get_parent(GTK_WIDGET(self->host->toast)));
}

static void start_presenting(KtPresentation *self)
{
    self->is_on = TRUE;
    self->slide = g_object_new(KT_TYPE_SLIDE_VIEW, NULL);
    self->type_size = gtk_css_provider_new();
    self->blank = g_object_new(ADW_TYPE_BIN, "visible", FALSE, "name", "blank", NULL);
    self->keys = gtk_event_controller_key_new();
    self->had_sidebar = adw_flap_get_reveal_flap(self->flap) || adw_flap_get_folded(self->flap);
    self->was_fullscreen = gtk_window_is_fullscreen(self->host->window);
    g_object_set_data(G_OBJECT(frame_of_pages(self)), "presentation", self);
    gtk_widget_set_layout_manager(frame_of_pages(self),
                                  gtk_custom_layout_new(NULL, measure_frame, allocate_frame));
    gtk_overlay_add_overlay(GTK_OVERLAY(self->stage), GTK_WIDGET(self->slide));
    gtk_overlay_add_overlay(overlay_of_window(self), self->blank);
    size_type(self);
    gtk_style_context_add_provider_for_display(gtk_widget_get_display(self->stage),
                                               GTK_STYLE_PROVIDER(self->type_size),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    gtk_event_controller_set_propagation_phase(self->keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(self->keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self->host->window), self->keys);

    adw_flap_set_reveal_flap(self->flap, FALSE);
    announce(self);
    gtk_window_fullscreen(self->host->window);
    self->application = g_object_ref(gtk_window_get_application(self->host->window));
    self->inhibition =
        gtk_application_inhibit(self->application, self->host->window, GTK_APPLICATION_INHIBIT_IDLE,
                                /* Translators: why the screen is kept awake. */
                                _("Presenting"));
    kt_toast_show(self->host->toast, _(way_out));
    g_signal_connect_swapped(self->host->window, "notify::fullscreened",
                             G_CALLBACK(on_fullscreen_changed), self);
}

void kt_presentation_stop(KtPresentation *self)
{
    if (!self->is_on)
        return;
    self->is_on = FALSE;
    g_signal_handlers_disconnect_by_func(self->host->window, on_fullscreen_changed, self);
    gtk_widget_remove_controller(GTK_WIDGET(self->host->window), self->keys);
    if (self->inhibition)
        gtk_application_uninhibit(self->application, self->inhibition);
    g_clear_object(&self->application);
    if (self->resizing)
        gtk_widget_remove_tick_callback(self->stage, self->resizing);
    self->resizing = 0;
    gtk_style_context_remove_provider_for_display(gtk_widget_get_display(self->stage),
                                                  GTK_STYLE_PROVIDER(self->type_size));
    g_clear_object(&self->type_size);
    gtk_overlay_remove_overlay(GTK_OVERLAY(self->stage), GTK_WIDGET(self->slide));
    gtk_overlay_remove_overlay(overlay_of_window(self), self->blank);
    gtk_widget_set_layout_manager(frame_of_pages(self), gtk_bin_layout_new());
    kt_toast_withdraw(self->host->toast, _(way_out));

    adw_flap_set_reveal_flap(self->flap, self->had_sidebar && !adw_flap_get_folded(self->flap));
    announce(self);
    if (!self->was_fullscreen)
        gtk_window_unfullscreen(self->host->window);
}

static void set_presenting(GSimpleAction *action, GVariant *state, gpointer presentation)
{
    if (!g_variant_get_boolean(state))
        kt_presentation_stop(presentation);
    else if (!kt_presentation_is_on(presentation))
        start_presenting(presentation);
}

const KtAction kt_presentation_actions[] = {
    {{"present", NULL, NULL, "false", set_presenting}, .keys = "F11"},
    {{NULL}},
};
