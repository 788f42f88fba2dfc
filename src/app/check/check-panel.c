#include "app/check/check-panel.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/base/template.h"
#include "app/check/like-row.h"
#include "app/widgets/tour-rows.h"
#include "state/check/check-commentary.h"

enum {
    MOST_ANSWERS_IN_VIEW = 5,
    MOST_ANSWERS_WHILE_COMPARING = 2 /* The comparison takes the room of the rest. */
};

struct _KtCheckPanel {
    GtkBox parent;
    KtCheckModel *model;

    KtRowList *answers;
    KtLikeRow *like;
    GtkWidget *fault_group;
    GtkLabel *fault_title;
    KtRowList *faults;
    GtkLabel *explanation;
};

G_DEFINE_FINAL_TYPE(KtCheckPanel, kt_check_panel, GTK_TYPE_BOX)

static void on_answer_picked(KtCheckPanel *self, gint64 number)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.answer", "s",
                               kt_text_printf("%" G_GINT64_FORMAT, number).str);
}

static void on_fault_picked(KtCheckPanel *self, gint64 number)
{
    kt_check_model_pick_fault(self->model, number);
}

static void on_like_picked(KtCheckPanel *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void fill_fault_row(gpointer panel, gint64 number, KtRow *row)
{
    const KtCheckModel *model = KT_CHECK_PANEL(panel)->model;

    kt_row_of_fault(row, model->report->faults, number, model->opened->tour->board,
                    kt_check_model_notation(model, kt_settings_notation()));
}

static void show_faults(KtCheckPanel *self)
{
    const KtOpenedTour *opened = self->model->opened;
    const KtFaults *faults = kt_check_model_faults(self->model);

    gtk_widget_set_visible(self->fault_group, faults != NULL);
    gtk_widget_set_vexpand(GTK_WIDGET(self), faults != NULL);
    kt_row_list_show(self->faults, fill_fault_row, self, faults ? kt_fault_rows_count(faults) : 0,
                     self->model->picked);
    if (!faults)
        return;

    g_autofree char *explanation =
        self->model->picked > 0 ? kt_describe_picked_fault(self->model, kt_settings_notation())
                                : g_strdup(_("Click a fault, here or on the board."));
    gtk_label_set_text(self->explanation, explanation);
    gtk_label_set_text(
        self->fault_title,
        opened->answers
            ? kt_text_printf(_("Faults in Answer %s"), kt_text_count(opened->source.answer).str).str
        : faults->unvisited > 0 ? _("Faults and Unvisited Squares")
                                : _("Faults"));
}

void kt_check_panel_show(KtCheckPanel *self, KtCheckModel *model, const KtStrategy *strategy)
{
    const KtOpenedTour *opened = model->opened;
    GArray *answers = opened ? opened->answers : NULL;
    guint count = answers ? answers->len : 0;
    gboolean is_own = opened && !opened->source.credit && opened->tour->length > 0;

    self->model = model;
    gtk_widget_set_visible(GTK_WIDGET(self), answers || kt_check_model_faults(model) || is_own);
    kt_like_row_show(self->like, is_own ? model->opened : NULL, *strategy);
    gtk_widget_set_visible(GTK_WIDGET(self->answers), answers != NULL);

    guint in_view =
        kt_like_row_is_comparing(self->like) ? MOST_ANSWERS_WHILE_COMPARING : MOST_ANSWERS_IN_VIEW;
    kt_row_list_set_subject(self->answers, _("Answers"), (int)MIN(count, in_view));
    kt_row_list_show(self->answers, kt_row_of_answer, answers, count,
                     answers ? opened->source.answer : 0);
    show_faults(self);
}

static void kt_check_panel_class_init(KtCheckPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_signal_new("changed", KT_TYPE_CHECK_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_type_ensure(KT_TYPE_LIKE_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/check-panel.ui"));
    KT_BIND_CHILDREN(widget_class, KtCheckPanel, answers, like, fault_group, fault_title, faults,
                     explanation);
    gtk_widget_class_bind_template_callback(widget_class, on_answer_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_fault_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_like_picked);
}

static void kt_check_panel_init(KtCheckPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kt_row_list_set_subject(self->faults, _("Faults"), 0);
}
