#include "app/lesson/step-dialog.h"

#include <glib/gi18n.h>

#include "app/base/announce.h"
#include "app/base/template.h"

enum {
    DIALOG_WIDTH = 520
};

struct _KtStepDialog {
    AdwWindow parent;
    GtkEntry *step_title;
    GtkTextView *step_note;
    GtkLabel *room;
    GtkWidget *cut_notice;
    GtkEntry *lesson_title;

    KtWorkspace *workspace; /* NULL until the fields are filled. */
    guint index;
    KtLessonScene *scene; /* Tells the step from others, should a script edit the lesson too. */
    KtLesson *as_added;   /* The lesson just after a new step was added; NULL for an old step. */
};

G_DEFINE_FINAL_TYPE(KtStepDialog, kt_step_dialog, ADW_TYPE_WINDOW)

static void on_words_changed(KtStepDialog *self)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->step_note);
    g_autofree char *note = NULL;

    g_object_get(buffer, "text", &note, NULL);
    gtk_widget_set_visible(self->cut_notice, FALSE);
    gtk_label_set_text(self->room, kt_text_printf("%d/%d", gtk_text_buffer_get_char_count(buffer),
                                                  KT_MAX_LESSON_NOTE_CHARACTERS)
                                       .str);
    if (!self->workspace)
        return;

    const KtLesson *lesson = self->workspace->now.lesson;
    if (self->index < kt_lesson_length(lesson) && lesson->steps[self->index].scene == self->scene)
        kt_workspace_word_step(self->workspace, self->index,
                               gtk_editable_get_text(GTK_EDITABLE(self->lesson_title)),
                               gtk_editable_get_text(GTK_EDITABLE(self->step_title)), note);
    else
        gtk_window_close(GTK_WINDOW(self));
}

/* Takes as much as fits, and says how much did not. */
static void on_note_inserted(GtkTextBuffer *buffer, GtkTextIter *at, const char *text, int size,
                             KtStepDialog *self)
{
    int room = KT_MAX_LESSON_NOTE_CHARACTERS - gtk_text_buffer_get_char_count(buffer);
    glong excess = g_utf8_strlen(text, size) - room;

    if (excess <= 0)
        return;
    if (room > 0)
        gtk_text_buffer_insert(buffer, at, text,
                               (int)(g_utf8_offset_to_pointer(text, room) - text));
    g_signal_stop_emission_by_name(buffer, "insert-text");

    g_autofree char *notice =
        g_strdup_printf(ngettext("The note is full, so %s character was left out.",
                                 "The note is full, so %s characters were left out.", excess),
                        kt_text_count(excess).str);
    gtk_label_set_text(GTK_LABEL(self->cut_notice), notice);
    gtk_widget_set_visible(self->cut_notice, TRUE);
    kt_announce(GTK_WIDGET(self), notice);
}

/* Enter alone starts a new line. */
static gboolean on_note_key(KtStepDialog *self, guint key, guint code, GdkModifierType modifiers)
{
    if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) || !(modifiers & GDK_CONTROL_MASK))
        return FALSE;
    gtk_window_close(GTK_WINDOW(self));
    return TRUE;
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer unused)
{
    KtStepDialog *self = KT_STEP_DIALOG(widget);

    if (self->as_added && self->as_added == self->workspace->now.lesson &&
        kt_workspace_withdraw_step(self->workspace))
        gtk_window_destroy(GTK_WINDOW(self));
    else
        gtk_window_close(GTK_WINDOW(self));
    return TRUE;
}

static void kt_step_dialog_finalize(GObject *object)
{
    kt_lesson_unref(KT_STEP_DIALOG(object)->as_added);
    kt_lesson_scene_unref(KT_STEP_DIALOG(object)->scene);
    G_OBJECT_CLASS(kt_step_dialog_parent_class)->finalize(object);
}

static void kt_step_dialog_unrealize(GtkWidget *widget)
{
    KT_STEP_DIALOG(widget)->workspace = NULL;
    GTK_WIDGET_CLASS(kt_step_dialog_parent_class)->unrealize(widget);
}

static void kt_step_dialog_class_init(KtStepDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = kt_step_dialog_finalize;
    widget_class->unrealize = kt_step_dialog_unrealize;
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/step-dialog.ui"));
    KT_BIND_CHILDREN(widget_class, KtStepDialog, step_title, step_note, room, cut_notice,
                     lesson_title);
    gtk_widget_class_bind_template_callback(widget_class, on_words_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_note_inserted);
    gtk_widget_class_bind_template_callback(widget_class, on_note_key);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void kt_step_dialog_init(KtStepDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_max_length(self->step_title, KT_MAX_LESSON_TITLE_CHARACTERS);
    gtk_entry_set_max_length(self->lesson_title, KT_MAX_LESSON_TITLE_CHARACTERS);
}

GtkWindow *kt_step_dialog_present(GtkWindow *parent, KtWorkspace *workspace, guint index,
                                  gboolean is_new)
{
    const KtLesson *lesson = workspace->now.lesson;
    KtStepDialog *self = g_object_new(
        KT_TYPE_STEP_DIALOG, "transient-for", parent, "title",
        kt_text_printf(_("Step %u of %u"), index + 1, lesson->n_steps).str, "default-width",
        MIN(gtk_widget_get_width(GTK_WIDGET(parent)), DIALOG_WIDTH), NULL);

    gtk_editable_set_text(GTK_EDITABLE(self->step_title), lesson->steps[index].title);
    gtk_editable_set_text(GTK_EDITABLE(self->lesson_title), lesson->title);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->step_note), lesson->steps[index].note,
                             -1);
    on_words_changed(self);
    self->workspace = workspace;
    self->index = index;
    self->scene = kt_lesson_scene_ref(lesson->steps[index].scene);
    self->as_added = is_new ? kt_lesson_ref(workspace->now.lesson) : NULL;
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->step_title));
    return GTK_WINDOW(self);
}
