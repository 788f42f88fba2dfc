/* There is one lesson of the user's own, and undo ends with the run. So another takes its place
 * only once it is in a file, or the user has given it up. */
#include "app/files/files-private.h"

#include <glib/gi18n.h>

static void replace(KtFiles *self, const KtNextLesson *next)
{
    kt_workspace_take_lesson(self->workspace, next->lesson, next->index, next->uri);
    if (next->uri) {
        kt_lesson_unref(self->filed_lesson);
        self->filed_lesson = kt_lesson_ref(next->lesson);
    }
    if (kt_lesson_length(next->lesson) > 0)
        kt_toast_show(self->toast, _("This is now My Lesson"));
    g_signal_emit_by_name(self, "opened");
}

static void next_lesson_free(gpointer next)
{
    kt_lesson_unref(((KtNextLesson *)next)->lesson);
    g_free(next);
}

static void on_answered(KtFiles *self, const char *response, GObject *dialog)
{
    const KtNextLesson *next = g_object_get_data(dialog, "next");

    if (!self->window)
        return;
    if (g_str_equal(response, "replace"))
        replace(self, next);
    else if (g_str_equal(response, "save"))
        kt_files_save_lesson_before(self, next);
}

static void ask(KtFiles *self, const KtNextLesson *next)
{
    g_autofree char *body =
        g_strdup_printf(_("Another lesson will take the place of “%s”. Whatever you have not saved "
                          "to a file will be lost."),
                        kt_lesson_name(self->workspace->now.lesson));
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(self->window, _("Save My Lesson First?"), body));

    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "replace", _("_Replace"),
                                     "save", _("_Save…"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    kt_lesson_ref(next->lesson);
    g_object_set_data_full(G_OBJECT(dialog), "next", g_memdup2(next, sizeof *next),
                           next_lesson_free);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_answered), self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

void kt_files_take_lesson(KtFiles *self, KtLesson *lesson, guint index, const char *uri)
{
    const KtLesson *own = self->workspace->now.lesson;
    const KtNextLesson next = {lesson, index, g_intern_string(uri)};

    if (kt_lesson_length(own) == 0 || kt_lesson_equal(own, self->filed_lesson) ||
        kt_lesson_equal(own, lesson))
        replace(self, &next);
    else
        ask(self, &next);
}
