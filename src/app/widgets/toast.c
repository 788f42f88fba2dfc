#include "app/widgets/toast.h"

#include "config.h"

enum {
    SECONDS_SHOWN = 5
};

struct _KtToast {
    AdwBin parent;
    guint timer;

    GtkRevealer *toast_revealer;
    GtkLabel *message;
};

G_DEFINE_FINAL_TYPE(KtToast, kt_toast, ADW_TYPE_BIN)

static void dismiss(KtToast *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    gtk_revealer_set_reveal_child(self->toast_revealer, FALSE);
}

static gboolean on_time_up(gpointer data)
{
    KtToast *self = data;
    const GtkStateFlags in_use = GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN;

    if (!(gtk_widget_get_state_flags(GTK_WIDGET(self->toast_revealer)) & in_use))
        dismiss(self);
    return G_SOURCE_CONTINUE;
}

void kt_toast_show(KtToast *self, const char *message)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_seconds(SECONDS_SHOWN, on_time_up, self);
    gtk_label_set_text(self->message, message);
    gtk_revealer_set_reveal_child(self->toast_revealer, TRUE);
}

/* GTK asks the children first, so the pointer reaches the message or else the view below. */
static gboolean kt_toast_contains(GtkWidget *widget, double x, double y)
{
    return FALSE;
}

static void kt_toast_dispose(GObject *object)
{
    g_clear_handle_id(&KT_TOAST(object)->timer, g_source_remove);
    G_OBJECT_CLASS(kt_toast_parent_class)->dispose(object);
}

static void kt_toast_class_init(KtToastClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_toast_dispose;
    widget_class->contains = kt_toast_contains;
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/toast.ui"));
    gtk_widget_class_bind_template_child(widget_class, KtToast, toast_revealer);
    gtk_widget_class_bind_template_child(widget_class, KtToast, message);
    gtk_widget_class_bind_template_callback(widget_class, dismiss);
}

static void kt_toast_init(KtToast *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
