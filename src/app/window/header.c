#include "app/window/header.h"

#include <glib/gi18n.h>

#include "app/base/template.h"
#include "app/base/widgets.h"
#include "app/widgets/size-button.h"
#include "app/window/board-button.h"

struct _KtHeader {
    AdwBin parent;
    const KtHost *host;
    AdwViewSwitcherBar *bottom_tabs;

    AdwHeaderBar *bar;
    AdwViewSwitcherTitle *switcher_title;
    KtBoardButton *board_button;
    KtSizeButton *size_button;
    GtkLabel *document;
    GtkWidget *open_button;
    GtkWidget *export_button;
    GtkWidget *sidebar_button;
    GtkMenuButton *menu_button;
    GMenuModel *main_menu;
};

G_DEFINE_FINAL_TYPE(KtHeader, kt_header, ADW_TYPE_BIN)

static void place_tabs(KtHeader *self)
{
    adw_view_switcher_bar_set_reveal(
        self->bottom_tabs, !gtk_widget_get_visible(GTK_WIDGET(self->switcher_title)) ||
                               adw_view_switcher_title_get_title_visible(self->switcher_title));
}

void kt_header_attach(KtHeader *self, const KtHost *host, AdwViewStack *tabs,
                      AdwViewSwitcherBar *bottom_tabs)
{
    self->host = host;
    self->bottom_tabs = bottom_tabs;
    adw_view_switcher_bar_set_stack(bottom_tabs, tabs);
    adw_view_switcher_title_set_stack(self->switcher_title, tabs);
    g_signal_connect_object(self->switcher_title, "notify::title-visible", G_CALLBACK(place_tabs),
                            self, G_CONNECT_SWAPPED);
}

/* The tabs take the place of the window's title, so the name has a label of its own. */
static void show_document(KtHeader *self)
{
    g_autoptr(GFile) file = kt_files_get_document(self->host->files);
    const KtWorkspace *workspace = self->host->workspace;
    gboolean is_unsaved = file && workspace->now.is_unsaved[kt_workspace_subject(workspace)];
    g_autofree char *file_name = file ? kt_file_title(file) : g_strdup("");
    g_autofree char *name = g_strconcat(is_unsaved ? "• " : "", file_name, NULL);
    g_autofree char *title = g_strconcat(name, file ? " – " : "", _("Knight’s Tour"), NULL);

    if (g_strcmp0(title, gtk_window_get_title(self->host->window)) == 0)
        return;
    gtk_window_set_title(self->host->window, title);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->document), name);
    /* The label has little room, and every document ends alike. */
    if (g_str_has_suffix(name, ".json"))
        *strrchr(name, '.') = '\0';
    gtk_label_set_text(self->document, name);
}

void kt_header_refresh(KtHeader *self)
{
    const KtPageReport *report = self->host->report;
    const KtWork *work = &self->host->workspace->now;
    const KtProblem *board = kt_workspace_board(self->host->workspace);
    KtBoard shown = report->figure.scene.problem.board;
    gboolean has_own_size =
        self->host->workspace->page == KT_PAGE_DESIGN && !work->design.uses_board;

    show_document(self);
    kt_board_button_show(self->board_button, board,
                         work->game.n_via > 0 || !kt_work_game_is_on_shared_board(work),
                         !report->board || kt_board_equal(shown, board->board));
    gtk_widget_set_visible(GTK_WIDGET(self->board_button), !has_own_size);
    gtk_widget_set_visible(GTK_WIDGET(self->size_button), has_own_size);
    if (has_own_size)
        kt_size_button_show(self->size_button, report->shows_own_board ? shown : work->design.size);
}

void kt_header_ask_board(KtHeader *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self->size_button)))
        kt_size_button_open(self->size_button);
    else
        kt_board_button_open(self->board_button);
}

void kt_header_set_shown(KtHeader *self, gboolean shown)
{
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    gtk_widget_set_visible(GTK_WIDGET(self->bottom_tabs), shown);
}

void kt_header_set_room(KtHeader *self, gboolean is_roomy, gboolean is_narrow)
{
    gtk_widget_set_visible(GTK_WIDGET(self->document), !is_narrow);
    gtk_widget_set_visible(self->open_button, is_roomy);
    gtk_widget_set_visible(self->export_button, is_roomy);
    adw_header_bar_set_decoration_layout(self->bar, is_narrow ? ":close" : NULL);
    kt_board_button_set_narrow(self->board_button, is_narrow);
    /* Even an empty title would take the room that the board's size needs. */
    gtk_widget_set_visible(GTK_WIDGET(self->switcher_title), !is_narrow);
    place_tabs(self);
}

void kt_header_offer_sidebar(KtHeader *self, gboolean is_offered)
{
    gtk_widget_set_visible(self->sidebar_button, is_offered);
}

/* So that Space plays the tour, and does not open the popover again. */
static void focus_board(KtHeader *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && self->host->report->board)
        kt_widget_focus_after_popover(GTK_WIDGET(self->host->report->board));
}

static void kt_header_class_init(KtHeaderClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(KT_TYPE_BOARD_BUTTON);
    g_type_ensure(KT_TYPE_SIZE_BUTTON);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/header.ui"));
    KT_BIND_CHILDREN(widget_class, KtHeader, bar, switcher_title, board_button, size_button,
                     document, open_button, export_button, sidebar_button, menu_button, main_menu);
}

static void kt_header_init(KtHeader *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kt_menu_button_set_menu(self->menu_button, self->main_menu);
    g_signal_connect_swapped(self->board_button, "closed", G_CALLBACK(focus_board), self);
}
