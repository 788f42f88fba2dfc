#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/pages/compare-page.h"
#include "app/pages/play-page.h"
#include "app/pages/solve-page.h"
#include "config.h"

/* In pixels: the sidebar folds away below the first, and bars stack up below the second. */
enum {
    FOLDING_WIDTH = 860,
    NARROW_WIDTH = 600,
    LARGEST_PLAIN_SIDE = 20
};

/* Work that is over sooner than this many milliseconds shows no Stop button, which would only
 * flash. */
enum {
    BUSY_DELAY = 150
};

G_DEFINE_FINAL_TYPE(KtWindow, kt_window, ADW_TYPE_APPLICATION_WINDOW)

static guint all_abilities(KtWindow *self)
{
    const KtPageReport *report = &self->report;
    const KtPlayback *playback = report->playback;
    guint abilities = report->abilities | (report->board ? KT_CAN_ZOOM : 0);

    if (playback && playback->length > 0)
        abilities |= KT_CAN_STEP;
    if (kt_file_task_bar_is_busy(self->task_bar))
        return (abilities | KT_CAN_CANCEL) & ~KT_CAN_EXPORT;
    if (abilities & KT_CAN_EXPORT && kt_window_scene(self)->tour)
        abilities |= KT_CAN_COPY;
    return abilities;
}

static GSimpleAction *action_called(KtWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static void refresh_actions(KtWindow *self)
{
    guint abilities = all_abilities(self);
    KtBoardView *board = self->report.board;

    for (guint i = 0; i < self->actions->len; i++) {
        const KtAction *action = self->actions->pdata[i];

        g_simple_action_set_enabled(action_called(self, action->entry.name),
                                    (abilities & action->needs) == action->needs);
    }
    g_simple_action_set_state(action_called(self, "closed"),
                              g_variant_new_boolean(kt_window_scene(self)->problem.closed));
    g_simple_action_set_state(action_called(self, "tool"),
                              g_variant_new_string(kt_window_tool_name(self)));
    g_simple_action_set_state(action_called(self, "follow"),
                              g_variant_new_boolean(board && kt_board_view_get_follow(board)));
}

static void show_busy(KtWindow *self, gboolean busy)
{
    g_clear_handle_id(&self->busy_timer, g_source_remove);
    gtk_widget_set_visible(self->stop_button, busy);
    gtk_widget_set_visible(GTK_WIDGET(self->spinner), busy);
    gtk_spinner_set_spinning(self->spinner, busy);
}

static gboolean on_busy_for_long(gpointer window)
{
    show_busy(window, TRUE);
    return G_SOURCE_REMOVE;
}

static void refresh_board_controls(KtWindow *self)
{
    KtBoardView *view = self->report.board;
    KtBoard board = kt_window_scene(self)->problem.board;

    gtk_widget_set_visible(self->map_controls,
                           view && (MAX(board.rows, board.cols) > LARGEST_PLAIN_SIDE ||
                                    kt_viewport_is_zoomed(kt_board_view_get_viewport(view))));
    if (!view)
        return;
    kt_board_view_set_tool(view, self->tool);
    kt_board_view_set_shares_arrows(view, self->report.playback && self->tool == KT_TOOL_KNIGHT &&
                                              kt_window_scene(self)->problem.start != KT_NO_SQUARE);
}

void kt_window_refresh(KtWindow *self)
{
    if (!self->page)
        return;
    g_free(self->report.sentence);
    self->report = (KtPageReport){0};
    KT_PAGE_GET_CLASS(self->page)->refresh(self->page, &self->report);

    if (kt_board_size(kt_window_scene(self)->problem.board) > KT_MAX_PUZZLE_SQUARES)
        self->report.abilities &= ~KT_CAN_SET_PUZZLE;
    if (!(self->report.abilities & KT_CAN_SET_PUZZLE))
        self->tool = KT_TOOL_KNIGHT;

    gtk_label_set_text(self->sentence, self->report.sentence);
    kt_playback_bar_show(self->playback_bar, self->report.playback);
    kt_problem_editor_show(self->editor, &kt_window_scene(self)->problem, self->report.abilities);
    refresh_board_controls(self);
    refresh_actions(self);
    if (!(self->report.abilities & KT_CAN_STOP))
        show_busy(self, FALSE);
    else if (!self->busy_timer && !gtk_widget_get_visible(self->stop_button))
        self->busy_timer = g_timeout_add(BUSY_DELAY, on_busy_for_long, self);
}

static void on_page_changed(KtWindow *self, KtPage *page)
{
    if (page == self->page)
        kt_window_refresh(self);
}

static void on_page_switched(KtWindow *self)
{
    GtkWidget *page = adw_view_stack_get_visible_child(self->pages);

    if (!self->page || !page)
        return;
    self->page = KT_PAGE(page);
    self->tool = KT_TOOL_KNIGHT;
    gtk_stack_set_visible_child(self->sidebars, kt_page_get_sidebar(self->page));
    kt_window_refresh(self);
    if (self->report.board)
        gtk_widget_grab_focus(GTK_WIDGET(self->report.board));
}

void kt_window_hand_over(KtWindow *self, const KtHandOver *parcel)
{
    KtPage *page = KT_PAGE(adw_view_stack_get_child_by_name(self->pages, parcel->page));
    g_autoptr(GError) error = NULL;

    if (!KT_PAGE_GET_CLASS(page)->receive(page, parcel, &error)) {
        kt_window_notify(self, error->message);
        return;
    }
    adw_view_stack_set_visible_child(self->pages, GTK_WIDGET(page));
    gtk_widget_grab_focus(GTK_WIDGET(self->report.board));
}

/* The keys work in the bubble phase, so that an entry keeps its arrows and its Ctrl+C. */
static void add_actions(KtWindow *self, const KtAction *actions, gpointer data)
{
    for (const KtAction *action = actions; action->entry.name; action++) {
        g_autofree char *name = g_strconcat("win.", action->entry.name, NULL);

        g_action_map_add_action_entries(G_ACTION_MAP(self), &action->entry, 1, data);
        g_ptr_array_add(self->actions, (gpointer)action);
        if (action->keys)
            gtk_shortcut_controller_add_shortcut(
                self->keys, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(action->keys),
                                             gtk_named_action_new(name)));
    }
}

static void add_setting_actions(KtWindow *self)
{
    static const char *const keys[] = {"show-trail", "show-numbers", "labels", "speed",
                                       "method",     "order",        "ties",   "show-search",
                                       "coach",      "show-exits"};

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(GAction) action = g_settings_create_action(kt_settings(), keys[i]);

        g_action_map_add_action(G_ACTION_MAP(self), action);
    }
}

static void add_property_action(KtWindow *self, const char *name, gpointer object,
                                const char *property)
{
    g_autoptr(GPropertyAction) action = g_property_action_new(name, object, property);

    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static void add_page(KtWindow *self, GType type, const char *name, const char *title,
                     const char *icon)
{
    KtPage *page = g_object_new(type, NULL);

    adw_view_stack_add_titled_with_icon(self->pages, GTK_WIDGET(page), name, title, icon);
    gtk_stack_add_child(self->sidebars, kt_page_get_sidebar(page));
    add_actions(self, KT_PAGE_GET_CLASS(page)->actions, page);
    g_signal_connect_object(page, "changed", G_CALLBACK(on_page_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(page, "square-painted", G_CALLBACK(kt_window_paint), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(page, "hand-over", G_CALLBACK(kt_window_hand_over), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(page, "square-activated", G_CALLBACK(kt_window_pick), self,
                            G_CONNECT_SWAPPED);
}

static void on_quit_answered(KtWindow *self, const char *response, GtkWindow *dialog)
{
    /* The dialog outlives this call, and must not be left pointing at the window. */
    gtk_window_set_transient_for(dialog, NULL);
    if (strcmp(response, "quit") == 0)
        gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean on_close_request(KtWindow *self)
{
    if (!kt_file_task_bar_is_writing(self->task_bar))
        return FALSE;

    GtkWidget *dialog = adw_message_dialog_new(
        GTK_WINDOW(self), _("Quit Before the File Is Written?"),
        _("The new file will be discarded. An older file of the same name stays as it is."));
    adw_message_dialog_add_responses(ADW_MESSAGE_DIALOG(dialog), "wait", _("_Wait"), "quit",
                                     _("_Quit"), NULL);
    adw_message_dialog_set_response_appearance(ADW_MESSAGE_DIALOG(dialog), "quit",
                                               ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_close_response(ADW_MESSAGE_DIALOG(dialog), "wait");
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_quit_answered), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gtk_window_present(GTK_WINDOW(dialog));
    return TRUE;
}

static void adapt_to_width(KtWindow *self, int width)
{
    adw_flap_set_fold_policy(self->flap, width < FOLDING_WIDTH ? ADW_FLAP_FOLD_POLICY_ALWAYS
                                                               : ADW_FLAP_FOLD_POLICY_AUTO);
    kt_playback_bar_set_narrow(self->playback_bar, width < NARROW_WIDTH);
    gtk_widget_set_visible(self->open_button, width >= NARROW_WIDTH);
    gtk_widget_set_visible(self->export_button, width >= NARROW_WIDTH);
}

static gboolean on_frame_after_resize(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    adapt_to_width(KT_WINDOW(widget), gtk_widget_get_width(widget));
    return G_SOURCE_REMOVE;
}

/* libadwaita 1.2 has no breakpoints, and widgets may not change during layout. */
static void kt_window_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    KtWindow *self = KT_WINDOW(widget);

    if (width != self->width)
        gtk_widget_add_tick_callback(widget, on_frame_after_resize, NULL, NULL);
    self->width = width;
    GTK_WIDGET_CLASS(kt_window_parent_class)->size_allocate(widget, width, height, baseline);
}

/* Unlike dispose, this runs when the window is destroyed, whoever still holds a reference. */
static void kt_window_unrealize(GtkWidget *widget)
{
    KtWindow *self = KT_WINDOW(widget);
    g_auto(GStrv) actions = g_action_group_list_actions(G_ACTION_GROUP(self));

    self->page = NULL;
    /* GTK may keep the action group alive after the window, and settings would still reach it. */
    for (char **name = actions; *name; name++)
        g_action_map_remove_action(G_ACTION_MAP(self), *name);
    kt_playback_bar_show(self->playback_bar, NULL);
    kt_file_task_bar_abandon(self->task_bar);
    g_clear_handle_id(&self->busy_timer, g_source_remove);
    g_clear_object(&self->chooser);
    GTK_WIDGET_CLASS(kt_window_parent_class)->unrealize(widget);
}

static void kt_window_finalize(GObject *object)
{
    KtWindow *self = KT_WINDOW(object);

    g_free(self->report.sentence);
    g_ptr_array_unref(self->actions);
    g_clear_pointer(&self->text_read, g_bytes_unref);
    g_free(self->text_title);
    G_OBJECT_CLASS(kt_window_parent_class)->finalize(object);
}

static void kt_window_class_init(KtWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = kt_window_finalize;
    widget_class->unrealize = kt_window_unrealize;
    widget_class->size_allocate = kt_window_size_allocate;
    g_type_ensure(KT_TYPE_FILE_TASK_BAR);
    g_type_ensure(KT_TYPE_PROBLEM_EDITOR);
    g_type_ensure(KT_TYPE_TOAST);
    g_type_ensure(KT_TYPE_PLAYBACK_BAR);

    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/window.ui"));
    gtk_widget_class_bind_template_child(widget_class, KtWindow, switcher_title);
    gtk_widget_class_bind_template_child(widget_class, KtWindow, switcher_bar);
    gtk_widget_class_bind_template_child(widget_class, KtWindow, export_button);
    gtk_widget_class_bind_template_child(widget_class, KtWindow, open_button);
    gtk_widget_class_bind_template_child(widget_class, KtWindow, flap);
    gtk_widget_class_bind_template_child(widget_class, KtWindow, stage);
    gtk_widget_class_bind_template_child(widget_class, KtWindow, toast);
    gtk_widget_class_bind_template_child(widget_class, KtWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, KtWindow, sidebars);
    gtk_widget_class_bind_template_child(widget_class, KtWindow, map_controls);
    gtk_widget_class_bind_template_child(widget_class, KtWindow, spinner);
    gtk_widget_class_bind_template_child(widget_class, KtWindow, sentence);
    gtk_widget_class_bind_template_child(widget_class, KtWindow, stop_button);
    gtk_widget_class_bind_template_child(widget_class, KtWindow, task_bar);
    gtk_widget_class_bind_template_child(widget_class, KtWindow, playback_bar);
    gtk_widget_class_bind_template_child(widget_class, KtWindow, editor);
    gtk_widget_class_bind_template_callback(widget_class, on_close_request);
    gtk_widget_class_bind_template_callback(widget_class, on_page_switched);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F9, 0, "win.sidebar", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_1, GDK_ALT_MASK, "win.page", "s",
                                        "solve");
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_2, GDK_ALT_MASK, "win.page", "s",
                                        "compare");
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_3, GDK_ALT_MASK, "win.page", "s",
                                        "play");
}

static void kt_window_init(KtWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = g_ptr_array_new();
    self->keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(self->keys));

    add_actions(self, kt_problem_actions, self);
    add_actions(self, kt_playback_actions, self);
    add_actions(self, kt_view_actions, self);
    add_actions(self, kt_export_actions, self);
    add_actions(self, kt_open_actions, self);
    add_actions(self, kt_help_actions, self);
    kt_window_accept_drops(self);
    add_setting_actions(self);
    add_property_action(self, "sidebar", self->flap, "reveal-flap");
    add_property_action(self, "page", self->pages, "visible-child-name");
    add_page(self, KT_TYPE_SOLVE_PAGE, "solve", _("Solve"), "kt-solve-symbolic");
    add_page(self, KT_TYPE_COMPARE_PAGE, "compare", _("Compare"), "kt-compare-symbolic");
    add_page(self, KT_TYPE_PLAY_PAGE, "play", C_("page", "Play"), "kt-knight-symbolic");

    g_settings_bind(kt_settings(), "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(kt_settings(), "window-height", self, "default-height",
                    G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(kt_settings(), "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
    adapt_to_width(self, g_settings_get_int(kt_settings(), "window-width"));
    g_object_bind_property(self->switcher_title, "title-visible", self->switcher_bar, "reveal",
                           G_BINDING_SYNC_CREATE);
    g_signal_connect_object(kt_settings(), "changed", G_CALLBACK(kt_window_refresh), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(self->task_bar, "changed", G_CALLBACK(kt_window_refresh), self,
                            G_CONNECT_SWAPPED);

    self->page = KT_PAGE(adw_view_stack_get_visible_child(self->pages));
    on_page_switched(self);
}

KtWindow *kt_window_new(GtkApplication *application)
{
    return g_object_new(KT_TYPE_WINDOW, "application", application, NULL);
}
