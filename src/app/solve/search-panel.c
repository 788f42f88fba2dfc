#include "app/solve/search-panel.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/base/template.h"
#include "app/base/widgets.h"
#include "app/solve/code-view.h"
#include "app/widgets/order-diagram.h"
#include "app/widgets/stats-card.h"
#include "app/widgets/tree-card.h"
#include "core/search/waste.h"

struct _KtSearchPanel {
    GtkBox parent;
    KtSolveModel *model;

    GtkOrientable *choices;
    GtkMenuButton *method;
    GtkMenuButton *ties;
    GtkWidget *another_walk;
    KtStatsCard *counters;
    GtkOrientable *program;
    KtCodeView *code;
    GtkWidget *order_card;
    KtTreeCard *tree_card;
};

G_DEFINE_FINAL_TYPE(KtSearchPanel, kt_search_panel, GTK_TYPE_BOX)

static void on_node_picked(KtSearchPanel *self, const KtTreeBox *box)
{
    KtPlayback *playback = &self->model->playback;

    if (box->node.kind == KT_NODE_UNTRIED)
        kt_stepper_seek_node(&self->model->stepper, box->move, box->node.square);
    else if (box->kind == KT_TREE_BOX_NODE)
        kt_playback_seek(playback, box->node.step);
    else
        kt_playback_seek(playback, kt_waste_step_to_show(box->node, playback->position));
}

/* Setting a label rebuilds the button, which would lose a click that is under way. */
static void relabel(GtkMenuButton *button, const char *label)
{
    if (g_strcmp0(gtk_menu_button_get_label(button), label) != 0)
        gtk_menu_button_set_label(button, label);
}

void kt_search_panel_show(KtSearchPanel *self, KtSolveModel *model)
{
    const KtStrategy *strategy = &model->work.strategy;
    const KtSearchFrame *frame = model->stepper.frames[0];
    KtPseudoCode code =
        kt_pseudo_code(strategy->method, &model->work.problem, frame, kt_settings_notation());

    self->model = model;
    relabel(self->method, _(kt_methods[strategy->method].title));
    relabel(self->ties, kt_text_printf(_("Ties: %s"), _(kt_ties[strategy->ties].title)).str);
    gtk_widget_set_visible(GTK_WIDGET(self->ties), kt_method_breaks_ties(strategy->method));
    gtk_widget_set_visible(self->another_walk, strategy->method == KT_METHOD_RANDOM);
    gtk_widget_set_visible(self->order_card, kt_method_follows_order(strategy->method));
    kt_stats_card_show_counters(self->counters, frame ? frame->answer->counters : (KtCounters){0},
                                kt_problem_length(&model->work.problem));
    kt_code_view_show(self->code, &code);
    kt_tree_card_show(self->tree_card, &model->stepper.frames[0], model->work.problem.board,
                      kt_settings_notation());
}

void kt_search_panel_set_wide(KtSearchPanel *self, gboolean is_wide)
{
    GtkOrientation orientation = is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;

    gtk_orientable_set_orientation(self->choices, orientation);
    gtk_orientable_set_orientation(self->program, orientation);
    kt_widget_set_style(self->counters, "wide", is_wide);
    kt_widget_set_style(self->code, "narrow", !is_wide);
}

static void kt_search_panel_class_init(KtSearchPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(KT_TYPE_CODE_VIEW);
    g_type_ensure(KT_TYPE_ORDER_DIAGRAM);
    g_type_ensure(KT_TYPE_TREE_CARD);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/search-panel.ui"));
    KT_BIND_CHILDREN(widget_class, KtSearchPanel, choices, method, ties, another_walk, counters,
                     program, code, order_card, tree_card);
    gtk_widget_class_bind_template_callback(widget_class, on_node_picked);
}

static void kt_search_panel_init(KtSearchPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kt_menu_button_offer(self->method, "win.method", kt_methods, KT_METHOD_IS_CLASSIC);
    kt_menu_button_offer(self->ties, "win.ties", kt_ties, KT_ALL_CHOICES);
}
