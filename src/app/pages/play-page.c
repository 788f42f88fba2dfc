#include "app/pages/play-page.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/widgets/stats-card.h"
#include "app/widgets/tour-rows.h"
#include "config.h"
#include "state/play-model.h"

struct _KtPlayPage {
    KtPage parent;
    KtPlayModel model;

    GtkWidget *own_board_bar;
    GtkLabel *own_board;
    GtkButton *give_up;
    KtBoardView *board;
    KtStatsCard *stats;
    KtRowList *moves;
};

G_DEFINE_FINAL_TYPE(KtPlayPage, kt_play_page, KT_TYPE_PAGE)

static KtPlayModel *model_of(gpointer page)
{
    return &KT_PLAY_PAGE(page)->model;
}

static void hint(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_play_model_ask(model_of(page), KT_HELP_HINT);
}

static void finish(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_play_model_ask(model_of(page), KT_HELP_FINISH);
}

static void go_back(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_play_model_ask(model_of(page), KT_HELP_GO_BACK);
}

static void take_back(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_play_model_take_back(model_of(page));
}

static void start_over(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_workspace_start_game(model_of(page)->workspace, KT_NO_SQUARE);
}

static void give_up(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_workspace_give_up_game(model_of(page)->workspace);
}

static void replay(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    g_autoptr(KtOpenedTour) game =
        kt_opened_tour_of_game(&model_of(page)->position, _("Your game"));

    kt_workspace_open(model_of(page)->workspace, game);
}

static void fill_row(gpointer page, gint64 number, KtRow *row)
{
    kt_row_of_move(row, model_of(page)->path, number, number);
}

/* Returns whether the shared board is on offer. */
static gboolean offer_shared_board(KtPlayPage *self)
{
    const KtWork *work = &self->model.workspace->now;
    gboolean is_offered = !kt_work_game_is_on_shared_board(work);
    gboolean is_playable = !kt_problem_check_puzzle_size(work->problem.board).kind;
    KtText size = kt_board_name(work->problem.board);

    gtk_widget_set_visible(self->own_board_bar, is_offered);
    gtk_widget_set_visible(GTK_WIDGET(self->give_up), is_playable);
    gtk_label_set_text(
        self->own_board,
        is_playable ? _("This game keeps its own board.")
                    : _("This game keeps its own board; the other is too large to play on."));
    /* Translators: a button. %s is the size of the board that the other pages use. */
    gtk_button_set_label(self->give_up, kt_text_printf(_("New Game on %s"), size.str).str);
    return is_offered && is_playable;
}

static void show_progress(KtPlayPage *self, KtMove made)
{
    const KtPlayModel *model = &self->model;
    KtMove left = kt_problem_length(&model->position) - made;
    KtStat stats[] = {
        {kt_text_count(left), ngettext("square left", "squares left", left)},
        {kt_text_count(model->score->hints),
         ngettext("hint used", "hints used", model->score->hints)},
    };

    kt_stats_card_show(self->stats, stats, model->too_large.kind ? 0 : G_N_ELEMENTS(stats));
    kt_row_list_show(self->moves, fill_row, self, made, made);
}

static void kt_play_page_refresh(KtPage *page, KtPageReport *report)
{
    KtPlayPage *self = KT_PLAY_PAGE(page);
    const KtPlayModel *model = &self->model;
    KtScene scene = {model->position,       kt_settings_look(),
                     model->path,           model->path ? model->path->length : 0,
                     .marks = model->marks, .style = KT_SCENE_PLAY};
    guint progress = kt_play_model_is_won(model) ? KT_CAN_REPLAY : KT_CAN_ASK_COACH;

    scene.show_starts = kt_play_model_wants_other_start(model);
    if (scene.show_starts)
        scene.marks = NULL;
    kt_board_view_set_scene(self->board, &scene, TRUE);
    show_progress(self, scene.shown);

    report->statement = kt_play_model_describe(model, kt_settings_notation());
    report->narrates = TRUE;
    report->figure = kt_figure_of(scene);
    report->board = self->board;
    report->abilities = (model->too_large.kind ? 0 : progress) |
                        (model->path ? KT_CAN_EXPORT | KT_CAN_START_OVER : 0) |
                        (offer_shared_board(self) ? KT_CAN_GIVE_UP : 0);
}

static void kt_play_page_attach(KtPage *page, KtWorkspace *workspace)
{
    kt_play_model_init(model_of(page), workspace, (KtNotify){kt_page_changed, page});
}

static void kt_play_page_follow(KtPage *page)
{
    kt_play_model_follow(model_of(page));
    kt_play_model_set_aids(model_of(page),
                           (KtAids){g_settings_get_boolean(kt_settings(), "coach"),
                                    g_settings_get_boolean(kt_settings(), "show-exits"),
                                    g_settings_get_boolean(kt_settings(), "show-ways")});
}

static void kt_play_page_set_in_sight(KtPage *page, gboolean in_sight)
{
    kt_play_model_set_in_sight(model_of(page), in_sight);
}

static gboolean kt_play_page_pick(KtPage *page, KtSquare square)
{
    kt_play_model_move(model_of(page), square);
    return TRUE;
}

static KtPictureLabel kt_play_page_label(KtPage *page, KtTake take, KtNotation notation)
{
    return kt_label_game(&model_of(page)->position, notation);
}

static void kt_play_page_dispose(GObject *object)
{
    kt_play_model_clear(model_of(object));
    G_OBJECT_CLASS(kt_play_page_parent_class)->dispose(object);
}

static void kt_play_page_class_init(KtPlayPageClass *class)
{
    static const KtAction actions[] = {
        {{"take-back", take_back}, KT_CAN_START_OVER, "BackSpace"},
        {{"hint", hint}, KT_CAN_ASK_COACH, "h"},
        {{"finish", finish}, KT_CAN_ASK_COACH},
        {{"last-good", go_back}, KT_CAN_ASK_COACH},
        {{"start-over", start_over}, KT_CAN_START_OVER, "<Control>n"},
        {{"give-up", give_up}, KT_CAN_GIVE_UP},
        {{"replay", replay}, KT_CAN_REPLAY},
        {{NULL}},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    KtPageClass *page_class = KT_PAGE_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_play_page_dispose;
    page_class->actions = actions;
    page_class->attach = kt_play_page_attach;
    page_class->follow = kt_play_page_follow;
    page_class->set_in_sight = kt_play_page_set_in_sight;
    page_class->refresh = kt_play_page_refresh;
    page_class->pick = kt_play_page_pick;
    page_class->label = kt_play_page_label;

    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/play-page.ui"));
    gtk_widget_class_bind_template_child_full(widget_class, "sidebar", FALSE, 0);
    gtk_widget_class_bind_template_child(widget_class, KtPlayPage, own_board_bar);
    gtk_widget_class_bind_template_child(widget_class, KtPlayPage, own_board);
    gtk_widget_class_bind_template_child(widget_class, KtPlayPage, give_up);
    gtk_widget_class_bind_template_child(widget_class, KtPlayPage, board);
    gtk_widget_class_bind_template_child(widget_class, KtPlayPage, stats);
    gtk_widget_class_bind_template_child(widget_class, KtPlayPage, moves);
}

static void kt_play_page_init(KtPlayPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kt_page_watch_board(KT_PAGE(self), self->board);
    kt_board_view_allow_carrying(self->board);
}
