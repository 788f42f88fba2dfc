#include "app/check/task-row.h"

#include "app/base/template.h"

struct _KtTaskRow {
    GtkBox parent;
    gboolean is_showing; /* The entries are being set, and not typed in. */

    GtkEditable *class_board;
    GtkEditable *class_start;
    GtkLabel *start_meaning;
};

G_DEFINE_FINAL_TYPE(KtTaskRow, kt_task_row, GTK_TYPE_BOX)

static void on_typed(KtTaskRow *self, GtkEditable *entry)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(entry)));

    if (!self->is_showing)
        gtk_widget_activate_action(
            GTK_WIDGET(self), entry == self->class_board ? "win.class-board" : "win.class-start",
            "s", text);
}

static void show_text(GtkEditable *entry, const char *text)
{
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(entry)));

    if (strcmp(typed, text ? text : "") != 0)
        gtk_editable_set_text(entry, text ? text : "");
}

void kt_task_row_show(KtTaskRow *self, const KtClassModel *model)
{
    g_autofree char *start = kt_class_model_describe_start(model);

    self->is_showing = TRUE;
    show_text(self->class_board, model->work.board);
    show_text(self->class_start, model->work.start);
    self->is_showing = FALSE;
    gtk_label_set_text(self->start_meaning, start);
}

static void kt_task_row_class_init(KtTaskRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/task-row.ui"));
    KT_BIND_CHILDREN(widget_class, KtTaskRow, class_board, class_start, start_meaning);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
}

static void kt_task_row_init(KtTaskRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
