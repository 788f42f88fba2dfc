#include "app/window/headline.h"

#include <glib/gi18n.h>

#include "app/base/template.h"
#include "app/base/widgets.h"

enum {
    /* Work that is over sooner than this many milliseconds shows no Stop, which would only flash.
     */
    BUSY_DELAY = 150,
    KEPT_ROOM = 58
};

struct _KtHeadline {
    AdwBin parent;
    guint busy_timer;

    GtkWidget *tick;
    GtkLabel *title;
    GtkLabel *detail;
    GtkSpinner *spinner;
    GtkWidget *stop_button;
    GtkButton *offer;
};

G_DEFINE_FINAL_TYPE(KtHeadline, kt_headline, ADW_TYPE_BIN)

static void show_offer(KtHeadline *self, const KtOffer *offer)
{
    GtkActionable *button = GTK_ACTIONABLE(self->offer);
    GVariant *old_target = gtk_actionable_get_action_target_value(button);
    const char *target = offer->target.str;

    gtk_widget_set_visible(GTK_WIDGET(button), offer->action != NULL);
    gtk_button_set_label(self->offer, offer->label.str);
    gtk_widget_set_tooltip_text(GTK_WIDGET(button), g_strcmp0(offer->action, "win.last-good") == 0
                                                        ? _("Counts as a hint")
                                                        : NULL);
    kt_widget_set_style(button, "suggested-action", !offer->is_aside);
    if (g_strcmp0(offer->action, gtk_actionable_get_action_name(button)) == 0 &&
        strcmp(target, old_target ? g_variant_get_string(old_target, NULL) : "") == 0)
        return;
    /* GTK warns of an action and a target that do not suit each other, even in passing. */
    gtk_actionable_set_action_name(button, NULL);
    gtk_actionable_set_action_target_value(button, *target ? g_variant_new_string(target) : NULL);
    gtk_actionable_set_action_name(button, offer->action);
}

static void align(GtkLabel *label, gboolean centred)
{
    gtk_label_set_xalign(label, centred ? 0.5F : 0);
    gtk_label_set_justify(label, centred ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
}

void kt_headline_show(KtHeadline *self, const KtStatement *statement, gboolean keeps_room)
{
    static const char *const styles[] = {
        [KT_TONE_PLAIN] = "plain",
        [KT_TONE_GOOD] = "good",
        [KT_TONE_FAULT] = "fault",
        [KT_TONE_FINISHED] = "finished",
    };
    GtkWidget *widget = GTK_WIDGET(self);
    gboolean is_compact = gtk_widget_has_css_class(widget, "compact");
    gboolean is_finished = statement->tone == KT_TONE_FINISHED;

    for (KtTone tone = 0; tone < G_N_ELEMENTS(styles); tone++)
        kt_widget_set_style(widget, styles[tone], tone == statement->tone);
    gtk_widget_set_visible(self->tick, is_finished && !is_compact);
    gtk_label_set_text(self->title, statement->title);
    gtk_label_set_text(self->detail, statement->detail ? statement->detail : "");
    gtk_widget_set_size_request(GTK_WIDGET(self->detail), -1,
                                keeps_room && !is_finished && !is_compact ? KEPT_ROOM : -1);
    align(self->title, is_finished || is_compact);
    align(self->detail, is_finished || is_compact);
    gtk_widget_set_halign(GTK_WIDGET(self->offer), is_compact ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
    show_offer(self, &statement->offer);
}

static void show_busy(KtHeadline *self, gboolean busy)
{
    g_clear_handle_id(&self->busy_timer, g_source_remove);
    gtk_widget_set_visible(self->stop_button, busy);
    gtk_widget_set_visible(GTK_WIDGET(self->spinner), busy);
    gtk_spinner_set_spinning(self->spinner, busy);
}

static gboolean on_busy_for_long(gpointer headline)
{
    show_busy(headline, TRUE);
    return G_SOURCE_REMOVE;
}

void kt_headline_set_busy(KtHeadline *self, gboolean busy)
{
    if (!busy)
        show_busy(self, FALSE);
    else if (!self->busy_timer && !gtk_widget_get_visible(self->stop_button))
        self->busy_timer = g_timeout_add(BUSY_DELAY, on_busy_for_long, self);
}

static void kt_headline_dispose(GObject *object)
{
    g_clear_handle_id(&KT_HEADLINE(object)->busy_timer, g_source_remove);
    G_OBJECT_CLASS(kt_headline_parent_class)->dispose(object);
}

static void kt_headline_class_init(KtHeadlineClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_headline_dispose;
    gtk_widget_class_set_css_name(widget_class, "headline");
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/headline.ui"));
    KT_BIND_CHILDREN(widget_class, KtHeadline, tick, title, detail, spinner, stop_button, offer);
}

static void kt_headline_init(KtHeadline *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
