#include "app/page/page.h"

#include "app/widgets/row-list.h"
#include "app/widgets/stats-card.h"

typedef struct {
    const KtHost *host;
} KtPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(KtPage, kt_page, ADW_TYPE_BIN)

static void kt_page_class_init(KtPageClass *class)
{
    g_signal_new("changed", KT_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("square-activated", KT_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT64);
    g_signal_new("square-painted", KT_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT64);
    g_type_ensure(KT_TYPE_BOARD_VIEW);
    g_type_ensure(KT_TYPE_ROW_LIST);
    g_type_ensure(KT_TYPE_STATS_CARD);
}

static void kt_page_init(KtPage *self)
{
    gtk_widget_set_hexpand(GTK_WIDGET(self), TRUE);
}

GtkWidget *kt_page_get_sidebar(KtPage *self)
{
    return GTK_WIDGET(
        gtk_widget_get_template_child(GTK_WIDGET(self), G_OBJECT_TYPE(self), "sidebar"));
}

KtPage *kt_page_new(GType type, const KtHost *host)
{
    KtPage *self = g_object_new(type, NULL);
    KtPagePrivate *private = kt_page_get_instance_private(self);

    private->host = host;
    if (KT_PAGE_GET_CLASS(self)->attach)
        KT_PAGE_GET_CLASS(self)->attach(self, host->workspace);
    return self;
}

const KtHost *kt_page_get_host(gpointer self)
{
    const KtPagePrivate *private = kt_page_get_instance_private(self);

    return private->host;
}

KtWorkspace *kt_page_get_workspace(gpointer self)
{
    return kt_page_get_host(self)->workspace;
}

gboolean kt_page_is_in_sight(gpointer self)
{
    const KtHost *host = kt_page_get_host(self);

    return host->report->page == self;
}

void kt_page_changed(gpointer self)
{
    g_signal_emit_by_name(self, "changed");
}

static void on_square_activated(KtPage *self, KtSquare square)
{
    g_signal_emit_by_name(self, "square-activated", square);
}

static void on_square_painted(KtPage *self, KtSquare square)
{
    g_signal_emit_by_name(self, "square-painted", square);
}

void kt_page_watch_board(KtPage *self, KtBoardView *board)
{
    g_signal_connect_object(board, "square-painted", G_CALLBACK(on_square_painted), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(board, "square-activated", G_CALLBACK(on_square_activated), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(board, "view-changed", G_CALLBACK(kt_page_changed), self,
                            G_CONNECT_SWAPPED);
}
