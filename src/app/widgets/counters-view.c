#include "app/widgets/counters-view.h"

#include "config.h"
#include "core/base/text.h"

struct _KtCountersView {
    AdwBin parent;
    GtkLabel *placed;
    GtkLabel *undone;
    GtkLabel *deepest;
    GtkLabel *time;
};

G_DEFINE_FINAL_TYPE(KtCountersView, kt_counters_view, ADW_TYPE_BIN)

static void kt_counters_view_class_init(KtCountersViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/counters-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, KtCountersView, placed);
    gtk_widget_class_bind_template_child(widget_class, KtCountersView, undone);
    gtk_widget_class_bind_template_child(widget_class, KtCountersView, deepest);
    gtk_widget_class_bind_template_child(widget_class, KtCountersView, time);
}

static void kt_counters_view_init(KtCountersView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void kt_counters_view_show(KtCountersView *self, const KtAnswer *answer)
{
    KtCounters counters = answer ? answer->counters : (KtCounters){0};

    gtk_label_set_text(self->placed, kt_text_count(counters.placed).str);
    gtk_label_set_text(self->undone, kt_text_count(counters.undone).str);
    gtk_label_set_text(self->deepest, kt_text_count(counters.deepest).str);
    gtk_label_set_text(self->time, kt_text_duration(answer ? answer->microseconds : 0).str);
}
