/* Actions that bring a tour in: from a file, the clipboard, a drop or the famous ones. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/files/clipboard.h"
#include "config.h"
#include "core/base/error.h"
#include "core/model/notation.h"
#include "formats/read/read.h"
#include "formats/source.h"

/* One of the file and the bytes is set at first; the worker fills in the rest. */
typedef struct {
    char *title;
    const char *credit; /* Said in place of how it was read. */
    GFile *file;
    GBytes *bytes;
    KtReadOptions options;
    GPtrArray *readings;
} Source;

static const struct {
    const char *name;
    const char *title;
    const char *credit;
} famous[] = {
    {"rudrata", N_("Rudrata, about 815"),
     N_("On half a board. As given in Knuth, The Art of Computer Programming, pre-fascicle 8A.")},
    {"al-adli", N_("al-Adli, about 842"),
     N_("As given in Knuth, The Art of Computer Programming, pre-fascicle 8A.")},
    {"euler", N_("Euler, 1759"),
     N_("One half of the board after the other. As given in OEIS A226697.")},
    {"beverley", N_("Beverley, 1848"), N_("The first published tour with equal sums.")},
};

static void source_clear(gpointer data)
{
    Source *source = data;

    g_free(source->title);
    g_clear_object(&source->file);
    g_clear_pointer(&source->bytes, g_bytes_unref);
    g_clear_pointer(&source->readings, g_ptr_array_unref);
}

static void source_unref(gpointer source)
{
    g_atomic_rc_box_release_full(source, source_clear);
}

/* Opening a pipe or a device could block the worker for ever. */
static GBytes *read_regular_file(GFile *file, GError **error)
{
    if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_SPECIAL)
        return kt_source_read_file(file, NULL, error);
    kt_fail(error, KT_ERROR_INVALID, _("This is not an ordinary file"));
    return NULL;
}

static gpointer read_source(gpointer input, const KtMonitor *monitor, GError **error)
{
    Source *source = input;

    if (!source->bytes)
        source->bytes = read_regular_file(source->file, error);
    if (source->bytes)
        source->readings = kt_read_tour(source->bytes, source->options, monitor, error);
    g_prefix_error(error, "%s: ", source->title);
    return source->readings ? g_atomic_rc_box_acquire(source) : NULL;
}

static void present(KtWindow *self, const Source *source, guint index)
{
    /* Borrows, as the opened tour takes a copy. */
    KtTourSource origin = {source->title, source->credit ? _(source->credit) : NULL, source->bytes,
                           source->options, index};
    g_autoptr(KtOpenedTour) opened = kt_opened_tour_new(&origin, source->readings->pdata[index]);

    kt_workspace_open(&self->workspace, opened);
    gtk_widget_grab_focus(GTK_WIDGET(self->report.board));
}

static void on_reading_chosen(KtWindow *self, const char *response, GObject *dialog)
{
    if (g_ascii_isdigit(*response))
        present(self, g_object_get_data(dialog, "source"), *response - '0');
}

static void ask_which_reading(KtWindow *self, Source *source)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(self), _("Which Reading Is Meant?"), NULL));
    g_autoptr(GString) body = g_string_new(_("This text is a tour in more than one way:"));

    adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
    for (guint i = 0; i < source->readings->len; i++) {
        g_string_append_printf(body, "\n%u. %s", i + 1,
                               ((const KtReading *)source->readings->pdata[i])->form);
        adw_message_dialog_add_response(dialog, kt_text_printf("%u", i).str,
                                        kt_text_printf(_("Reading _%u"), i + 1).str);
    }
    adw_message_dialog_set_body(dialog, body->str);
    g_object_set_data_full(G_OBJECT(dialog), "source", g_atomic_rc_box_acquire(source),
                           source_unref);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_reading_chosen), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_read(gpointer result, const GError *error, gpointer window)
{
    Source *source = result;

    if (error)
        kt_window_alert(window, _("Cannot Open This"), error->message);
    else if (source->readings->len > 1)
        ask_which_reading(window, source);
    else
        present(window, source, 0);
}

/* Takes what @source holds. */
static void start_reading(KtWindow *self, Source source)
{
    static const KtFileTask task = {read_source, on_read, source_unref, source_unref};

    if (!self->page || kt_file_task_bar_is_writing(self->task_bar)) {
        if (self->page)
            kt_window_notify(self, _("A file is still being written; try again when that is done"));
        source_clear(&source);
        return;
    }
    /* Translators: shown while a file is being read. */
    kt_file_task_bar_start(self->task_bar, C_("progress", "Reading"), &task,
                           g_atomic_rc_box_dup(sizeof source, &source), self);
}

void kt_window_open(KtWindow *self, GFile *file)
{
    start_reading(self, (Source){kt_file_title(file), .file = g_object_ref(file)});
}

static void on_received(gpointer window, GFile *file, GBytes *text, const GError *error)
{
    KtWindow *self = window;

    if (file)
        kt_window_open(self, file);
    else if (text)
        start_reading(self, (Source){g_strdup(_("Pasted text")), .bytes = g_bytes_ref(text)});
    else if (self->page)
        kt_window_notify(self, error->message);
}

void kt_window_accept_drops(KtWindow *self)
{
    kt_clipboard_accept_drops(self->stage, GTK_WIDGET(self), on_received);
}

static void paste(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    kt_clipboard_paste(window, on_received);
}

static void on_file_chosen(KtWindow *self, GFile *file, gpointer unused)
{
    kt_window_open(self, file);
}

static void choose_file(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    kt_window_choose_file(window, &(KtFileRequest){_("Open a Tour")}, on_file_chosen, NULL, NULL);
}

static void open_path(GSimpleAction *action, GVariant *path, gpointer window)
{
    g_autoptr(GFile) file = g_file_new_for_path(g_variant_get_string(path, NULL));

    kt_window_open(window, file);
}

static void open_famous(GSimpleAction *action, GVariant *name, gpointer window)
{
    for (gsize i = 0; i < G_N_ELEMENTS(famous); i++)
        if (strcmp(famous[i].name, g_variant_get_string(name, NULL)) == 0)
            start_reading(
                window,
                (Source){
                    g_strdup(_(famous[i].title)), famous[i].credit,
                    .bytes = g_resources_lookup_data(
                        kt_text_printf(KT_RESOURCE("tours/%s.txt"), famous[i].name).str, 0, NULL)});
}

static void on_reread_answered(KtWindow *self, const char *response, AdwMessageDialog *dialog)
{
    GtkWidget *fields = adw_message_dialog_get_extra_child(dialog);
    const char *board = gtk_editable_get_text(GTK_EDITABLE(gtk_widget_get_last_child(fields)));
    KtReadOptions options = {
        .read_as = gtk_drop_down_get_selected(GTK_DROP_DOWN(gtk_widget_get_first_child(fields)))};
    g_autoptr(GError) error = NULL;
    const KtOpenedTour *opened = self->workspace.now.opened;

    if (!opened)
        return;
    if (*board && !kt_board_parse(board, &options.board, &error))
        kt_window_notify(self, error->message);
    else
        start_reading(self, (Source){g_strdup(opened->source.title),
                                     .bytes = g_bytes_ref(opened->source.text), options});
}

static void ask_reread(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(KT_RESOURCE("ui/reread-dialog.ui"));
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(gtk_builder_get_object(builder, "dialog"));

    for (const KtChoice *choice = kt_read_as; choice->name; choice++)
        gtk_string_list_append(GTK_STRING_LIST(gtk_builder_get_object(builder, "readings")),
                               _(choice->title));
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "read", _("_Read"), NULL);
    adw_message_dialog_set_default_response(dialog, "read");
    g_signal_connect_object(dialog, "response::read", G_CALLBACK(on_reread_answered), window,
                            G_CONNECT_SWAPPED);
    gtk_window_set_transient_for(GTK_WINDOW(dialog), window);
    gtk_window_present(GTK_WINDOW(dialog));
}

const KtAction kt_open_actions[] = {
    {{"open", choose_file}, KT_ALWAYS, "<Control>o"}, {{"open-path", open_path, "s"}},
    {{"paste", paste}, KT_ALWAYS, "<Control>v"},      {{"famous", open_famous, "s"}},
    {{"ask-reread", ask_reread}, KT_CAN_READ_AS},     {{NULL}},
};
