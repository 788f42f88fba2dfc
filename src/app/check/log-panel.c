#include "app/check/log-panel.h"

#include <glib/gi18n.h>

#include "app/base/template.h"
#include "app/base/widgets.h"
#include "app/check/like-row.h"
#include "app/widgets/stats-card.h"
#include "app/widgets/tree-card.h"
#include "core/words/log-words.h"
#include "core/words/words.h"

struct _KtLogPanel {
    GtkBox parent;
    KtLogModel *model;

    KtStatsCard *log_counters;
    GtkLabel *log_notes;
    GtkDropDown *log_method; /* Its rows are those of kt_methods. */
    GtkStringList *methods;
    GtkWidget *log_outcome;
    GtkLabel *parting;
    GtkWidget *show_parting;
    KtTreeCard *log_tree;
    GtkLabel *log_form;
};

G_DEFINE_FINAL_TYPE(KtLogPanel, kt_log_panel, GTK_TYPE_BOX)

static void on_method_picked(KtLogPanel *self)
{
    if (self->model)
        kt_log_model_compare(self->model, gtk_drop_down_get_selected(self->log_method));
}

static void on_show_parting(KtLogPanel *self)
{
    kt_log_model_go_to(self->model, self->model->parting.shared);
}

static void on_node_picked(KtLogPanel *self, const KtTreeBox *box)
{
    if (box->node.kind == KT_NODE_UNTRIED)
        kt_log_model_seek_placement(self->model, box->node.square, box->move);
    else
        kt_log_model_go_to(self->model, box->node.step);
}

/* Transfer full. */
static char *describe_parting(const KtLogModel *model)
{
    const KtLogParting *parting = &model->parting;

    if (model->parting_job || parting->method == KT_METHOD_AUTO)
        return g_strdup(_("Comparing…"));

    char *text = kt_describe_log_parting(parting, model->log);
    if (parting->differs && parting->own != KT_NO_SQUARE)
        text =
            kt_join_sentences(text, g_strdup(_("Circle 1 on the board is your program’s choice.")));
    if (parting->differs && parting->searched != KT_NO_SQUARE)
        text = kt_join_sentences(text, g_strdup(_("Circle 2 is this method’s choice.")));
    return text;
}

void kt_log_panel_show(KtLogPanel *self, KtLogModel *model)
{
    self->model = model;
    gtk_widget_set_visible(GTK_WIDGET(self), model->log != NULL);
    if (!model->log)
        return;

    const KtLogForm *form = kt_search_log_form(model->log);
    g_autofree char *notes = kt_log_model_notes(model);
    g_autofree char *parting = describe_parting(model);
    g_autofree char *how = kt_describe_log_form(model->log);

    kt_stats_card_show_counters(self->log_counters, model->frame->answer->counters,
                                kt_board_size(form->board));
    gtk_label_set_text(self->log_notes, notes ? notes : "");
    gtk_widget_set_visible(GTK_WIDGET(self->log_notes), notes != NULL);
    gtk_drop_down_set_selected(self->log_method, model->parting.method);
    gtk_widget_set_visible(self->log_outcome, model->parting.method != KT_METHOD_AUTO);
    gtk_label_set_text(self->parting, parting);
    gtk_widget_set_visible(self->show_parting, model->parting.differs);
    kt_tree_card_show(self->log_tree, &model->frame, form->board, kt_log_model_notation(model));
    gtk_label_set_text(self->log_form, how);
}

void kt_log_panel_set_wide(KtLogPanel *self, gboolean is_wide)
{
    kt_widget_set_style(self->log_counters, "wide", is_wide);
}

static void kt_log_panel_class_init(KtLogPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(KT_TYPE_TREE_CARD);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/log-panel.ui"));
    KT_BIND_CHILDREN(widget_class, KtLogPanel, log_counters, log_notes, log_method, methods,
                     log_outcome, parting, show_parting, log_tree, log_form);
    gtk_widget_class_bind_template_callback(widget_class, on_method_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_show_parting);
    gtk_widget_class_bind_template_callback(widget_class, on_node_picked);
}

static void kt_log_panel_init(KtLogPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kt_chooser_set_name(self->log_method, _("Search to compare with"));
    kt_list_methods_to_compare(self->methods);
}
