#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/base/stored-settings.h"
#include "app/base/template.h"
#include "app/base/widgets.h"
#include "app/widgets/dialogs.h"

G_DEFINE_FINAL_TYPE(KtWindow, kt_window, ADW_TYPE_APPLICATION_WINDOW)

static void on_page_changed(KtWindow *self, KtPage *page)
{
    if (page == self->page)
        kt_window_refresh(self);
}

static void on_page_switched(KtWindow *self)
{
    const char *name = adw_view_stack_get_visible_child_name(self->tabs);

    if (self->page && name)
        kt_workspace_show_page(&self->workspace, kt_choice_find(kt_pages, name, NULL));
}

static void on_workspace_changed(gpointer window)
{
    KtWindow *self = window;

    if (!self->page)
        return;
    kt_files_watch_opened(self->host.files);
    kt_lessons_follow(self->lesson);
    kt_window_follow(self);
    kt_workspace_store_save(&self->store);

    g_autoptr(GFile) waiting = g_steal_pointer(&self->file_to_open);
    if (waiting)
        kt_window_open(self, waiting);
}

static void on_store_news(gpointer window, const char *message)
{
    kt_window_notify(window, message);
}

static void on_store_warning(gpointer window, const char *message)
{
    kt_alert(window, _("A Problem with Saved Work"), message);
}

static void add_setting_actions(KtWindow *self)
{
    static const char *const keys[] = {"show-trail", "show-numbers", "labels",    "speed",
                                       "coach",      "show-exits",   "show-ways", "show-moves",
                                       "show-free",  "show-systems", "blindfold"};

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

static void add_actions(KtWindow *self)
{
    static const KtAction *const tables[] = {
        kt_problem_actions, kt_workspace_actions, kt_playback_actions, kt_view_actions,
        kt_export_actions,  kt_open_actions,      kt_help_actions};

    self->actions = kt_action_set_new(&self->host, self->pages);
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
        kt_action_set_add(self->actions, tables[i], self);
    kt_action_set_add(self->actions, kt_lesson_actions, self->lesson);
    kt_action_set_add(self->actions, kt_presentation_actions, self->presentation);
    kt_action_set_add_pages(self->actions);
    add_setting_actions(self);
    add_property_action(self, "sidebar", self->flap, "reveal-flap");
    add_property_action(self, "page", self->tabs, "visible-child-name");
}

static void connect_page(GtkWindow *self, KtPage *page)
{
    g_signal_connect_object(page, "changed", G_CALLBACK(on_page_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(page, "square-painted", G_CALLBACK(kt_window_paint), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(page, "square-activated", G_CALLBACK(kt_window_pick), self,
                            G_CONNECT_SWAPPED);
}

static gpointer child_called(KtWindow *self, const char *id)
{
    return gtk_widget_get_template_child(GTK_WIDGET(self), KT_TYPE_WINDOW, id);
}

static void make_parts(KtWindow *self)
{
    KtToast *toast = child_called(self, "toast");
    KtFileTaskBar *task_bar = child_called(self, "task_bar");

    self->host = (KtHost){
        .window = GTK_WINDOW(self),
        .workspace = &self->workspace,
        .report = &self->report,
        .toast = toast,
        .files = kt_files_new(GTK_WINDOW(self), &self->workspace, toast, task_bar),
    };
    self->pages =
        kt_pages_new(&self->host, self->tabs, kt_sidebar_get_stack(self->sidebar), connect_page);
    kt_header_attach(self->header, &self->host, self->tabs, child_called(self, "switcher_bar"));
    self->lesson = kt_lessons_new(&self->host, self->lesson_bar, self->flap);
    self->presentation = kt_presentation_new(&self->host, GTK_OVERLAY(self->stage), self->flap,
                                             (KtNotify){kt_window_show_controls, self});
    kt_files_accept_drops(self->host.files, self->stage);
    g_signal_connect_swapped(self->host.files, "opened", G_CALLBACK(kt_host_focus_board),
                             &self->host);
    g_signal_connect_object(task_bar, "changed", G_CALLBACK(kt_window_refresh), self,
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
    KtFileTaskBar *task_bar = kt_files_get_task_bar(self->host.files);

    if (!kt_file_task_bar_is_writing(task_bar))
        return FALSE;

    GtkWidget *dialog = kt_message_dialog_new(
        GTK_WINDOW(self), _("Quit Before the File Is Written?"),
        _("The new file will be discarded. An older file of the same name stays as it is."));
    adw_message_dialog_add_responses(ADW_MESSAGE_DIALOG(dialog), "wait", _("_Wait"), "quit",
                                     _("_Quit"), NULL);
    adw_message_dialog_set_response_appearance(ADW_MESSAGE_DIALOG(dialog), "quit",
                                               ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_close_response(ADW_MESSAGE_DIALOG(dialog), "wait");
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_quit_answered), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    /* The question is void once the writing ends. The window stays, to say how that went. */
    g_signal_connect_object(task_bar, "changed", G_CALLBACK(gtk_window_close), dialog,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
    return TRUE;
}

static gboolean on_frame_after_resize(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    KtWindow *self = KT_WINDOW(widget);

    kt_window_adapt(self, gtk_widget_get_width(widget));
    if (self->report.is_sidebar_hidden == adw_flap_get_reveal_flap(self->flap))
        kt_window_refresh(self);
    return G_SOURCE_REMOVE;
}

/* The flap may fold in the middle of a layout. */
static void on_sidebar_changed(KtWindow *self)
{
    gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame_after_resize, NULL, NULL);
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

    kt_presentation_stop(self->presentation);
    kt_lessons_close(self->lesson);
    /* This stops the game's clock, whose time is then saved. */
    KT_PAGE_GET_CLASS(self->page)->set_in_sight(self->page, FALSE);
    kt_workspace_store_close(&self->store);
    self->page = NULL;
    g_clear_handle_id(&self->rest.timer, g_source_remove);
    kt_window_stop_speaking(self);
    /* GTK may keep the action group alive after the window, and settings would still reach it. */
    for (char **name = actions; *name; name++)
        g_action_map_remove_action(G_ACTION_MAP(self), *name);
    kt_playback_bar_show(self->playback_bar, NULL);
    kt_files_close(self->host.files);
    GTK_WIDGET_CLASS(kt_window_parent_class)->unrealize(widget);
}

static void kt_window_finalize(GObject *object)
{
    KtWindow *self = KT_WINDOW(object);

    kt_statement_clear(&self->report.statement);
    kt_action_set_free(self->actions);
    g_free(self->pages);
    g_free(self->lesson);
    g_free(self->presentation);
    g_object_unref(self->host.files);
    g_clear_object(&self->file_to_open);
    kt_workspace_clear(&self->workspace);
    G_OBJECT_CLASS(kt_window_parent_class)->finalize(object);
}

static void kt_window_class_init(KtWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = kt_window_finalize;
    widget_class->unrealize = kt_window_unrealize;
    widget_class->size_allocate = kt_window_size_allocate;
    g_type_ensure(KT_TYPE_FILE_TASK_BAR);
    g_type_ensure(KT_TYPE_HEADER);
    g_type_ensure(KT_TYPE_HEADLINE);
    g_type_ensure(KT_TYPE_LESSON_BAR);
    g_type_ensure(KT_TYPE_SIDEBAR);
    g_type_ensure(KT_TYPE_TOOL_BAR);
    g_type_ensure(KT_TYPE_TOAST);
    g_type_ensure(KT_TYPE_PLAYBACK_BAR);

    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/window.ui"));
    KT_BIND_CHILDREN(widget_class, KtWindow, header, flap, stage, tabs, map_controls, playback_bar,
                     tool_bar, caption, lesson_bar, sidebar);
    gtk_widget_class_bind_template_child_full(widget_class, "switcher_bar", FALSE, 0);
    gtk_widget_class_bind_template_child_full(widget_class, "toast", FALSE, 0);
    gtk_widget_class_bind_template_child_full(widget_class, "task_bar", FALSE, 0);
    gtk_widget_class_bind_template_callback(widget_class, on_sidebar_changed);
    gtk_widget_class_bind_template_callback(widget_class, kt_toast_move_aside);
    gtk_widget_class_bind_template_callback(widget_class, on_close_request);
    gtk_widget_class_bind_template_callback(widget_class, on_page_switched);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F9, 0, "win.sidebar", NULL);
    for (guint page = 0; kt_pages[page].name; page++)
        gtk_widget_class_add_binding_action(widget_class, GDK_KEY_1 + page, GDK_ALT_MASK,
                                            "win.page", "s", kt_pages[page].name);
}

static void kt_window_init(KtWindow *self)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "knights-tour", NULL);

    /* The worker reads the stored work while the window is being built. */
    kt_workspace_init(&self->workspace, kt_work_new(KT_CHESSBOARD),
                      (KtNotify){on_workspace_changed, self});
    self->store = (KtWorkspaceStore){.workspace = &self->workspace,
                                     .warn = on_store_warning,
                                     .inform = on_store_news,
                                     .owner = self};
    kt_workspace_store_load(&self->store, folder, kt_stored_settings_old_work());

    gtk_widget_init_template(GTK_WIDGET(self));
    make_parts(self);
    add_actions(self);
    kt_window_keep_focus_in_sight(self);

    g_settings_bind(kt_settings(), "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(kt_settings(), "window-height", self, "default-height",
                    G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(kt_settings(), "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
    kt_window_adapt(self, g_settings_get_int(kt_settings(), "window-width"));
    g_signal_connect_object(kt_settings(), "changed", G_CALLBACK(kt_window_follow), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);

    self->page = kt_pages_get(self->pages, kt_pages_number_in_sight(&self->workspace));
    kt_window_follow(self);
    if (self->report.board)
        kt_widget_focus_after_popover(GTK_WIDGET(self->report.board));
}

KtWindow *kt_window_new(GtkApplication *application)
{
    return g_object_new(KT_TYPE_WINDOW, "application", application, NULL);
}
