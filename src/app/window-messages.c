/* The window's ways to tell and to ask. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "core/text.h"

typedef struct {
    KtWindow *window;
    KtFileChosen chosen;
    gpointer data;
    GDestroyNotify free_data;
} FileQuestion;

static void on_toast_dismissed(KtWindow *self)
{
    g_clear_weak_pointer(&self->toast);
}

void kt_window_notify(KtWindow *self, const char *message)
{
    gint64 now = g_get_monotonic_time();

    /* libadwaita 1.2 uses freed memory if a toast is dismissed while it still slides in. */
    if (self->toast && now - self->toast_time < G_TIME_SPAN_SECOND) {
        gtk_label_set_text(GTK_LABEL(adw_toast_get_custom_title(self->toast)), message);
        return;
    }
    if (self->toast)
        adw_toast_dismiss(self->toast);

    /* A toast's own title is markup, and never wraps. The overlay takes a toast's height from its
     * natural width, so that must fit. */
    const int pixels_a_character = 12;
    int characters =
        CLAMP(gtk_widget_get_width(GTK_WIDGET(self->toasts)) / pixels_a_character, 20, 60);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "max-width-chars", characters,
                                    "margin-top", 6, "margin-bottom", 6, NULL);
    g_set_weak_pointer(&self->toast, g_object_new(ADW_TYPE_TOAST, "custom-title", label, NULL));
    self->toast_time = now;
    g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(on_toast_dismissed), self,
                            G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->toasts, self->toast);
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

    if (file)
        question->chosen(question->window, file, question->data);
    g_clear_object(&question->window->chooser);
}

void kt_window_choose_file(KtWindow *self, const char *title, const char *suggested_name,
                           KtFileChosen chosen, gpointer data, GDestroyNotify free_data)
{
    FileQuestion question = {self, chosen, data, free_data};

    g_clear_object(&self->chooser);
    self->chooser = gtk_file_chooser_native_new(
        title, GTK_WINDOW(self),
        suggested_name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    if (suggested_name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(self->chooser), suggested_name);
    g_signal_connect_data(self->chooser, "response", G_CALLBACK(on_file_answered),
                          g_memdup2(&question, sizeof question), file_question_free, 0);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(self->chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->chooser));
}
