#include "app/check/class-list.h"

#include <glib/gi18n.h>

#include "app/base/template.h"
#include "app/base/widgets.h"
#include "app/check/task-row.h"

struct _KtClassList {
    AdwBin parent;
    const KtHost *host;
    GPtrArray *files; /* Those in the list, or NULL. */
    KtBoard board;
    GtkWidget *opened_row; /* Weak. */

    GtkLabel *folder_name;
    KtTaskRow *task;
    GtkLabel *totals;
    GtkProgressBar *progress;
    GtkListView *rows;
};

G_DEFINE_FINAL_TYPE(KtClassList, kt_class_list, ADW_TYPE_BIN)

static GtkWidget *new_line(PangoEllipsizeMode cut)
{
    return g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", cut, "hexpand", TRUE, NULL);
}

static void set_up_row(KtClassList *self, GtkListItem *item)
{
    GtkGrid *row = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, NULL);
    GtkWidget *reason = new_line(PANGO_ELLIPSIZE_END);

    gtk_widget_add_css_class(reason, "dim-label");
    gtk_widget_add_css_class(reason, "caption");
    gtk_grid_attach(row, new_line(PANGO_ELLIPSIZE_MIDDLE), 0, 0, 1, 1);
    gtk_grid_attach(row, gtk_label_new(NULL), 1, 0, 1, 1);
    gtk_grid_attach(row, reason, 0, 1, 2, 1);
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void bind_row(KtClassList *self, GtkListItem *item)
{
    const KtMarkedFile *file = self->files->pdata[gtk_list_item_get_position(item)];
    GtkWidget *row = gtk_list_item_get_child(item);
    GtkWidget *verdict = gtk_grid_get_child_at(GTK_GRID(row), 1, 0);
    g_autofree char *reason = kt_marked_file_explain(file);
    g_autofree char *description = kt_marked_file_describe(file);
    g_autofree char *spoken = g_strdup_printf("%s: %s", file->name, description);

    gtk_label_set_text(GTK_LABEL(gtk_grid_get_child_at(GTK_GRID(row), 0, 0)), file->name);
    gtk_label_set_text(GTK_LABEL(verdict),
                       g_dpgettext2(NULL, "verdict", kt_grades[file->verdict].title));
    gtk_label_set_text(GTK_LABEL(gtk_grid_get_child_at(GTK_GRID(row), 0, 1)), reason);
    kt_widget_set_style(verdict, "success", file->verdict == KT_GRADE_RIGHT);
    kt_widget_set_style(verdict, "error", file->verdict == KT_GRADE_WRONG);
    gtk_widget_set_tooltip_text(row, spoken);
    /* The focus goes to the list's own widget around the row. */
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(row)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static void on_row_activated(KtClassList *self, guint position)
{
    const KtMarkedFile *marked = self->files->pdata[position];
    g_autoptr(GFile) file = g_file_new_for_path(marked->path);

    g_set_weak_pointer(&self->opened_row, gtk_widget_get_focus_child(GTK_WIDGET(self->rows)));
    kt_files_open_answer(self->host->files, file, marked->name, self->board);
}

/* The focus goes to the row that was last opened, or else the first, unless the user is typing. */
static gboolean take_focus(gpointer list)
{
    KtClassList *self = list;

    if (!self->files || !gtk_widget_get_mapped(list))
        return G_SOURCE_REMOVE;

    GtkWidget *focus = gtk_window_get_focus(self->host->window);
    GtkWidget *row = self->opened_row && gtk_widget_get_parent(self->opened_row)
                         ? self->opened_row
                         : gtk_widget_get_first_child(GTK_WIDGET(self->rows));
    if (row && !(focus && gtk_widget_get_mapped(focus) && GTK_IS_TEXT(focus)))
        gtk_widget_grab_focus(row);
    return G_SOURCE_REMOVE;
}

/* Waits until the stack that shows the list has moved the focus itself. */
static void offer_focus(KtClassList *self)
{
    g_idle_add_full(G_PRIORITY_DEFAULT, take_focus, g_object_ref(self), g_object_unref);
}

static void show_files(KtClassList *self, GPtrArray *files)
{
    g_clear_weak_pointer(&self->opened_row);
    gtk_list_view_set_model(self->rows, NULL);
    g_clear_pointer(&self->files, g_ptr_array_unref);
    if (!files)
        return;

    /* A row finds its file by its position, so the model need only be as long. */
    GtkStringList *places = gtk_string_list_new(NULL);
    for (guint i = 0; i < files->len; i++)
        gtk_string_list_append(places, "");

    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(places));
    self->files = g_ptr_array_ref(files);
    gtk_list_view_set_model(self->rows, GTK_SELECTION_MODEL(model));
    offer_focus(self);
}

void kt_class_list_show(KtClassList *self, const KtHost *host, const KtClassModel *model)
{
    g_autofree char *title = kt_class_model_title(model);
    g_autofree char *status = kt_class_model_status(model);

    self->host = host;
    self->board = model->board;
    kt_task_row_show(self->task, model);
    gtk_label_set_text(self->folder_name, title);
    gtk_label_set_text(self->totals, status);
    gtk_progress_bar_set_fraction(self->progress, MAX(model->fraction, 0));
    gtk_widget_set_opacity(GTK_WIDGET(self->progress), model->job ? 1 : 0);
    if (model->files != self->files)
        show_files(self, model->files);
}

static void kt_class_list_finalize(GObject *object)
{
    g_clear_weak_pointer(&KT_CLASS_LIST(object)->opened_row);
    g_clear_pointer(&KT_CLASS_LIST(object)->files, g_ptr_array_unref);
    G_OBJECT_CLASS(kt_class_list_parent_class)->finalize(object);
}

static void kt_class_list_class_init(KtClassListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = kt_class_list_finalize;
    g_type_ensure(KT_TYPE_TASK_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/class-list.ui"));
    KT_BIND_CHILDREN(widget_class, KtClassList, folder_name, task, totals, progress, rows);
    gtk_widget_class_bind_template_callback(widget_class, set_up_row);
    gtk_widget_class_bind_template_callback(widget_class, bind_row);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void kt_class_list_init(KtClassList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_after(self, "map", G_CALLBACK(offer_focus), NULL);
}
