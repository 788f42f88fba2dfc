#include "app/widgets/report-view.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/base/text.h"
#include "core/words/words.h"

/* Laying out more text than this would hold up the main thread. */
enum {
    MOST_LINES = 100
};

struct _KtReportView {
    AdwBin parent;
    GtkLabel *title;
    GtkLabel *note;
    GtkLabel *findings;
};

G_DEFINE_FINAL_TYPE(KtReportView, kt_report_view, ADW_TYPE_BIN)

static char *list_findings(const KtTourReport *report)
{
    if (!report)
        return NULL;

    g_auto(GStrv) lines = report->has_facts
                              ? kt_describe_facts(&report->facts)
                              : kt_describe_faults(report->faults, MOST_LINES,
                                                   report->problem.board, KT_NOTATION_NAMES);
    GString *text = g_string_new(NULL);
    for (char **line = lines; *line; line++)
        g_string_append_printf(text, "%s%s\n", report->has_facts ? "" : "• ", *line);
    return g_strchomp(g_string_free(text, FALSE));
}

static void show_text(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

void kt_report_view_show(KtReportView *self, const KtSolveModel *model)
{
    g_autofree char *findings = list_findings(model->report);
    KtProblem position;

    gtk_widget_set_visible(GTK_WIDGET(self), model->title || model->report ||
                                                 kt_solve_model_unfinished(model, &position));
    show_text(self->title, model->title ? model->title : _("About This Tour"));
    show_text(self->note, model->note);
    show_text(self->findings, findings);
}

static void kt_report_view_class_init(KtReportViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/report-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, KtReportView, title);
    gtk_widget_class_bind_template_child(widget_class, KtReportView, note);
    gtk_widget_class_bind_template_child(widget_class, KtReportView, findings);
}

static void kt_report_view_init(KtReportView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
