#include "app/activity.h"

#include "app/application.h"
#include "core/error.h"

struct _KtActivity {
    AdwBin parent;
    KtJob *job;
    const KtErrand *errand;
    gpointer owner;
    guint reveal_timer;

    GtkLabel *title;
    GtkProgressBar *progress;
};

/* An errand's input on the way out, and its result on the way back. */
typedef struct {
    const KtErrand *errand;
    gpointer input;
    gpointer result;
    GError *error;
} Parcel;

G_DEFINE_FINAL_TYPE(KtActivity, kt_activity, ADW_TYPE_BIN)

static void parcel_free(gpointer data)
{
    Parcel *parcel = data;

    if (parcel->result)
        parcel->errand->free_result(parcel->result);
    g_clear_error(&parcel->error);
    g_free(parcel);
}

static gpointer run_errand(KtJob *job, gpointer input, GError **unused)
{
    Parcel *parcel = input;
    KtMonitor monitor = kt_job_progress_monitor(job);

    parcel->result = parcel->errand->work(parcel->input, &monitor, &parcel->error);
    parcel->errand->free_input(parcel->input);
    return parcel;
}

static void on_progress(gpointer frame, gpointer owner)
{
    g_autofree double *fraction = frame;

    if (*fraction < 0)
        gtk_progress_bar_pulse(KT_ACTIVITY(owner)->progress);
    else
        gtk_progress_bar_set_fraction(KT_ACTIVITY(owner)->progress, *fraction);
}

static void hide(KtActivity *self)
{
    g_clear_handle_id(&self->reveal_timer, g_source_remove);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void on_done(gpointer result, const GError *unused, gpointer owner)
{
    KtActivity *self = owner;
    Parcel *parcel = result;

    hide(self);
    g_signal_emit_by_name(self, "changed");
    if (!g_error_matches(parcel->error, KT_ERROR, KT_ERROR_CANCELLED))
        parcel->errand->done(parcel->result, parcel->error, self->owner);
    parcel_free(parcel);
}

static gboolean reveal(gpointer data)
{
    KT_ACTIVITY(data)->reveal_timer = 0;
    gtk_widget_set_visible(data, TRUE);
    return G_SOURCE_REMOVE;
}

void kt_activity_start(KtActivity *self, const char *title, const KtErrand *errand, gpointer input,
                       gpointer owner)
{
    /* A bar for quick work would only make the board jump. */
    const guint reveal_milliseconds = 250;
    static const KtJobClass job = {run_errand, on_progress, on_done, NULL, g_free, parcel_free};
    Parcel parcel = {errand, input};

    hide(self);
    self->errand = errand;
    self->owner = owner;
    self->reveal_timer = g_timeout_add(reveal_milliseconds, reveal, self);
    gtk_label_set_text(self->title, title);
    gtk_progress_bar_set_fraction(self->progress, 0);
    kt_job_start(&self->job, &job, g_memdup2(&parcel, sizeof parcel), self);
    g_signal_emit_by_name(self, "changed");
}

void kt_activity_stop(KtActivity *self)
{
    kt_job_stop(self->job);
}

void kt_activity_abandon(KtActivity *self)
{
    hide(self);
    kt_job_abandon(&self->job);
}

gboolean kt_activity_is_busy(KtActivity *self)
{
    return self->job != NULL;
}

gboolean kt_activity_is_writing(KtActivity *self)
{
    return self->job && self->errand->writes_file;
}

static void kt_activity_class_init(KtActivityClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_signal_new("changed", KT_TYPE_ACTIVITY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/activity.ui"));
    gtk_widget_class_bind_template_child(widget_class, KtActivity, title);
    gtk_widget_class_bind_template_child(widget_class, KtActivity, progress);
}

static void kt_activity_init(KtActivity *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
