#include "app/widgets/stats-card.h"
#include "app/base/widgets.h"

/* The characters that fit across the card in the large type. */
enum {
    ROOMY_CHARACTERS = 21
};

typedef struct {
    GtkWidget *separator; /* On its left; NULL for the first. */
    GtkWidget *box;
    GtkWidget *value;
    GtkWidget *caption;
} Column;

struct _KtStatsCard {
    GtkBox parent;
    Column columns[KT_MOST_STATS];
};

G_DEFINE_FINAL_TYPE(KtStatsCard, kt_stats_card, GTK_TYPE_BOX)

void kt_stats_card_show(KtStatsCard *self, const KtStat *stats, int count)
{
    glong characters = 0;

    g_return_if_fail(count <= KT_MOST_STATS);
    gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
    for (int i = 0; i < count; i++)
        characters += MAX(g_utf8_strlen(stats[i].value.str, -1), 4);
    for (int i = 0; i < KT_MOST_STATS; i++) {
        const Column *column = &self->columns[i];

        gtk_widget_set_visible(column->box, i < count);
        if (column->separator)
            gtk_widget_set_visible(column->separator, i < count);
        if (i >= count)
            continue;
        gtk_label_set_text(GTK_LABEL(column->value), stats[i].value.str);
        gtk_label_set_text(GTK_LABEL(column->caption), stats[i].caption);
        kt_widget_set_style(column->value, "long",
                            characters > ROOMY_CHARACTERS &&
                                !gtk_widget_has_css_class(GTK_WIDGET(self), "wide"));
    }
}

static void kt_stats_card_class_init(KtStatsCardClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "statscard");
}

static GtkWidget *add_label(GtkWidget *box, const char *const *styles)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes", styles, NULL);

    gtk_box_append(GTK_BOX(box), label);
    return label;
}

static void kt_stats_card_init(KtStatsCard *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "card");
    for (Column *column = self->columns; column < self->columns + KT_MOST_STATS; column++) {
        if (column > self->columns) {
            column->separator = gtk_separator_new(GTK_ORIENTATION_VERTICAL);
            gtk_box_append(GTK_BOX(self), column->separator);
        }
        column->box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "width-request", 64, NULL);
        column->value = add_label(column->box, (const char *[]){"value", "numeric", NULL});
        column->caption = add_label(column->box, (const char *[]){"caption", "dim-label", NULL});
        /* A steady height, whichever type the figure is set in. */
        gtk_widget_set_size_request(column->value, -1, 28);
        gtk_box_append(GTK_BOX(self), column->box);
    }
}
