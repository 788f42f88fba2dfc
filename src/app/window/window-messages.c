/* The window's ways to tell and to ask. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "core/base/text.h"

typedef struct {
    KtWindow *window;
    KtFileChosen chosen;
    gpointer data;
    GDestroyNotify free_data;
} FileQuestion;

void kt_window_notify(KtWindow *self, const char *message)
{
    kt_toast_show(self->toast, message);
}

void kt_window_alert(KtWindow *self, const char *heading, const char *message)
{
    GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(self), heading, message);

    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

char *kt_file_title(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);

    return kt_text_printable(name ? name : "");
}

static void file_question_free(gpointer data, GClosure *closure)
{
    FileQuestion *question = data;

    if (question->free_data)
        question->free_data(question->data);
    g_free(question);
}

static void on_file_answered(GtkFileChooser *chooser, int response, FileQuestion *question)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;

    if (file) {
        g_clear_object(&question->window->folder);
        question->window->folder = g_file_get_parent(file);
        question->chosen(question->window, file, question->data);
    }
    g_clear_object(&question->window->chooser);
}

static void add_filters(GtkFileChooser *chooser, GtkFileFilter *filter)
{
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();

    gtk_file_filter_set_name(all, _("All Files"));
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, filter);
    gtk_file_chooser_add_filter(chooser, all);
}

void kt_window_choose_file(KtWindow *self, const KtFileRequest *request, KtFileChosen chosen,
                           gpointer data, GDestroyNotify free_data)
{
    FileQuestion question = {self, chosen, data, free_data};
    const char *suggested_name = request->suggested_name;

    g_clear_object(&self->chooser);
    self->chooser = gtk_file_chooser_native_new(
        request->title, GTK_WINDOW(self),
        suggested_name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    if (self->folder)
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(self->chooser), self->folder, NULL);
    if (suggested_name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(self->chooser), suggested_name);
    if (request->filter)
        add_filters(GTK_FILE_CHOOSER(self->chooser), request->filter);
    g_signal_connect_data(self->chooser, "response", G_CALLBACK(on_file_answered),
                          g_memdup2(&question, sizeof question), file_question_free, 0);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(self->chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->chooser));
}
