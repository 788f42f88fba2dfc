#include "app/pages/play-page.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/widgets/move-list.h"
#include "config.h"
#include "state/play-model.h"

struct _KtPlayPage {
    KtPage parent;
    KtPlayModel model;

    KtBoardView *board;
    GtkLabel *verdict;
    KtMoveList *moves;
};

G_DEFINE_FINAL_TYPE(KtPlayPage, kt_play_page, KT_TYPE_PAGE)

static KtPlayModel *model_of(gpointer page)
{
    return &KT_PLAY_PAGE(page)->model;
}

static void on_setting_changed(KtPlayPage *self)
{
    kt_play_model_set_options(&self->model, g_settings_get_boolean(kt_settings(), "coach"),
                              g_settings_get_boolean(kt_settings(), "show-exits"));
}

static void on_sight_changed(KtPlayPage *self)
{
    kt_play_model_set_in_sight(&self->model, gtk_widget_get_mapped(GTK_WIDGET(self)));
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_play_model_undo(model_of(page));
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_play_model_redo(model_of(page));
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

static void start_over(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    KtProblem position = model_of(page)->game.position;

    kt_problem_cut(&position, 0);
    kt_play_model_set_position(model_of(page), &position, NULL);
}

static void replay(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    KtProblem problem = model_of(page)->game.position;

    kt_problem_cut(&problem, 1);
    kt_page_hand_over(page, (KtHandOver){"solve", &problem, model_of(page)->path, _("Your game")});
}

static void show_verdict(KtPlayPage *self, gboolean won)
{
    static const struct {
        const char *words;
        const char *style;
    } looks[] = {
        [KT_VERDICT_UNDECIDED] = {N_("… Not yet decided"), "dim-label"},
        [KT_VERDICT_POSSIBLE] = {N_("✓ Still possible"), "success"},
        /* Translators: no tour can be completed from this position. */
        [KT_VERDICT_IMPOSSIBLE] = {N_("✕ Lost"), "error"},
    };
    const KtPlayModel *model = &self->model;
    const KtAdvice *advice = kt_play_model_advice(model);
    KtVerdict verdict = advice ? advice->verdict : KT_VERDICT_UNDECIDED;

    if (won)
        verdict = KT_VERDICT_POSSIBLE;
    gtk_widget_set_visible(GTK_WIDGET(self->verdict),
                           won || model->coach_on || model->help != KT_HELP_NONE);
    gtk_label_set_text(self->verdict, won ? _("✓ Finished") : _(looks[verdict].words));
    gtk_widget_set_css_classes(GTK_WIDGET(self->verdict),
                               (const char *[]){"heading", looks[verdict].style, NULL});
}

static void kt_play_page_refresh(KtPage *page, KtPageReport *report)
{
    KtPlayPage *self = KT_PLAY_PAGE(page);
    const KtPlayModel *model = &self->model;
    KtScene scene = {model->game.position, kt_settings_look(), model->path,
                     kt_problem_moves_made(&model->game.position), .marks = model->marks};
    gboolean won = kt_play_model_is_won(model);

    scene.show_starts = kt_play_model_wants_other_start(model);
    if (scene.show_starts)
        scene.marks = NULL;
    kt_board_view_set_scene(self->board, &scene, TRUE);
    kt_move_list_show(self->moves, scene.tour, scene.shown);
    show_verdict(self, won);

    report->sentence = kt_play_model_describe(model, KT_NOTATION_NAMES);
    report->figure = kt_figure_of(scene);
    report->board = self->board;
    report->abilities = KT_CAN_SET_START | KT_CAN_SET_CLOSED | KT_CAN_SET_PUZZLE |
                        (won ? KT_CAN_REPLAY : KT_CAN_ASK_COACH) |
                        (model->path ? KT_CAN_EXPORT | KT_CAN_START_OVER : 0) |
                        (kt_play_model_can_undo(model) ? KT_CAN_UNDO : 0) |
                        (model->future->len > 0 ? KT_CAN_REDO : 0);
}

static gboolean kt_play_page_set_problem(KtPage *page, const KtProblem *problem, GError **error)
{
    return kt_play_model_set_position(model_of(page), problem, error);
}

static gboolean kt_play_page_receive(KtPage *page, const KtHandOver *parcel, GError **error)
{
    return kt_play_model_set_position(model_of(page), parcel->problem, error);
}

static void kt_play_page_pick(KtPage *page, KtSquare square)
{
    kt_play_model_move(model_of(page), square);
}

static void kt_play_page_dispose(GObject *object)
{
    g_signal_handlers_disconnect_by_data(kt_settings(), object);
    kt_play_model_clear(model_of(object));
    G_OBJECT_CLASS(kt_play_page_parent_class)->dispose(object);
}

static void kt_play_page_class_init(KtPlayPageClass *class)
{
    static const KtAction actions[] = {
        {{"undo", undo}, KT_CAN_UNDO, "<Control>z|BackSpace"},
        {{"redo", redo}, KT_CAN_REDO, "<Control><Shift>z|<Control>y"},
        {{"hint", hint}, KT_CAN_ASK_COACH, "h"},
        {{"finish", finish}, KT_CAN_ASK_COACH},
        {{"last-good", go_back}, KT_CAN_ASK_COACH},
        {{"start-over", start_over}, KT_CAN_START_OVER, "<Control>n"},
        {{"replay", replay}, KT_CAN_REPLAY},
        {{NULL}},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    KtPageClass *page_class = KT_PAGE_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_play_page_dispose;
    page_class->actions = actions;
    page_class->refresh = kt_play_page_refresh;
    page_class->set_problem = kt_play_page_set_problem;
    page_class->receive = kt_play_page_receive;
    page_class->pick = kt_play_page_pick;

    g_type_ensure(KT_TYPE_MOVE_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/play-page.ui"));
    gtk_widget_class_bind_template_child_full(widget_class, "sidebar", FALSE, 0);
    gtk_widget_class_bind_template_child(widget_class, KtPlayPage, board);
    gtk_widget_class_bind_template_child(widget_class, KtPlayPage, verdict);
    gtk_widget_class_bind_template_child(widget_class, KtPlayPage, moves);
    gtk_widget_class_bind_template_callback(widget_class, on_sight_changed);
}

static void kt_play_page_init(KtPlayPage *self)
{
    g_autofree char *path =
        g_build_filename(g_get_user_data_dir(), "knights-tour", "game.json", NULL);

    gtk_widget_init_template(GTK_WIDGET(self));
    kt_page_watch_board(KT_PAGE(self), self->board);
    kt_board_view_allow_carrying(self->board);
    kt_play_model_init(&self->model, path, (KtNotify){kt_page_changed, self});
    g_signal_connect_swapped(kt_settings(), "changed", G_CALLBACK(on_setting_changed), self);
    on_setting_changed(self);
}
