#include "app/play/play-page.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/base/template.h"
#include "app/base/widgets.h"
#include "app/play/aid-presets.h"
#include "app/play/move-entry.h"
#include "app/play/systems-lesson.h"
#include "app/widgets/stats-card.h"
#include "app/widgets/tour-rows.h"
#include "core/model/systems.h"
#include "core/words/challenge-words.h"
#include "state/play/play-model.h"

struct _KtPlayPage {
    KtPage parent;
    KtPlayModel model;
    guint clock_timer;
    gboolean is_in_sight;
    int n_lessons_open;

    GtkWidget *challenge_bar;
    GtkLabel *challenge_title;
    GtkLabel *challenge_goal;
    GtkLabel *rules;
    GtkWidget *own_board_bar;
    GtkLabel *own_board;
    GtkButton *give_up;
    KtBoardView *board;
    KtStatsCard *stats;
    GtkFlowBox *controls;
    GtkWidget *typing;
    GtkEntry *entry;
    GtkProgressBar *progress;
    KtRowList *moves;
    GtkWidget *list_heading;
    GtkMenuButton *aids;
    GtkLabel *aids_state;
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

/* So that a move can be typed at once. */
static void focus_board(KtPlayPage *self)
{
    kt_widget_focus_after_popover(GTK_WIDGET(self->board));
}

static void show_stats(gpointer page);

/* A lesson covers the game, and the time spent reading it is not time spent playing. */
static void follow_sight(KtPlayPage *self)
{
    kt_play_model_set_in_sight(&self->model, self->is_in_sight && self->n_lessons_open == 0);
    show_stats(self);
}

static void on_lesson_closed(KtPlayPage *self)
{
    self->n_lessons_open--;
    if (self->is_in_sight)
        follow_sight(self);
}

static void teach_systems(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    KtPlayPage *self = page;

    gtk_menu_button_popdown(self->aids);
    g_signal_connect_object(kt_systems_lesson_present(GTK_WINDOW(gtk_widget_get_root(page))),
                            "unrealize", G_CALLBACK(on_lesson_closed), self, G_CONNECT_SWAPPED);
    self->n_lessons_open++;
    follow_sight(self);
}

static void try_systems(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    KtProblem empty = kt_problem(KT_CHESSBOARD, KT_NO_SQUARE);

    g_settings_set_boolean(kt_settings(), "blindfold", FALSE);
    g_settings_set_boolean(kt_settings(), "show-systems", TRUE);
    kt_workspace_play_on(model_of(page)->workspace, &empty);
}

static void on_move_typed(KtPlayPage *self)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry))));

    if (*text)
        kt_play_model_type(&self->model, text, kt_settings_notation());
    /* What could not be read stays, selected, to be mended or typed over. */
    if (*text && self->model.typo)
        gtk_editable_select_region(GTK_EDITABLE(self->entry), 0, -1);
    else
        g_free(kt_move_entry_take(self->entry));
}

static gboolean is_on(const char *aid)
{
    return g_settings_get_boolean(kt_settings(), aid);
}

static void fill_row(gpointer page, gint64 number, KtRow *row)
{
    kt_row_of_move(row, model_of(page)->path, number, number);
}

static void offer_shared_board(KtPlayPage *self)
{
    const KtWork *work = &self->model.workspace->now;
    gboolean is_challenge = work->score->challenge.kind != KT_CHALLENGE_NONE;
    gboolean is_playable = !kt_problem_check_exact_size(work->problem.board).kind;
    KtText size = kt_board_name(work->problem.board);

    gtk_widget_set_visible(self->own_board_bar,
                           !is_challenge && !kt_work_game_is_on_shared_board(work));
    gtk_widget_set_visible(GTK_WIDGET(self->give_up), is_playable);
    gtk_label_set_text(
        self->own_board,
        is_playable ? _("This game keeps its own board.")
                    : _("This game keeps its own board; the other is too large to play on."));
    /* Translators: a button. %s is the size of the board that the other pages use. */
    gtk_button_set_label(self->give_up, kt_text_printf(_("New Game on %s"), size.str).str);
}

/* Calls itself whenever the clock is due to change. */
static void show_stats(gpointer page)
{
    KtPlayPage *self = page;
    const KtPlayModel *model = &self->model;
    gboolean is_running = kt_play_model_read_clock(&self->model);
    KtMove length = kt_problem_length(&model->position);
    KtMove left = length - (model->path ? model->path->length : 0);
    KtStat stats[] = {
        {kt_text_count(left), ngettext("square left", "squares left", left)},
        {kt_text_clock(model->score->microseconds), _("time")},
        {kt_text_count(model->score->hints),
         ngettext("hint used", "hints used", model->score->hints)},
    };

    kt_stats_card_show(self->stats, stats, model->too_large.kind ? 0 : G_N_ELEMENTS(stats));
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->stats)), !model->too_large.kind);
    gtk_progress_bar_set_fraction(self->progress, (double)(length - left) / (double)MAX(length, 1));
    g_clear_handle_id(&self->clock_timer, g_source_remove);
    if (is_running)
        self->clock_timer =
            g_timeout_add_once(1000 - model->score->microseconds / 1000 % 1000, show_stats, self);
}

static void show_challenge(KtPlayPage *self)
{
    KtChallenge challenge = self->model.score->challenge;
    g_autofree char *title = kt_challenge_title(challenge);
    g_autofree char *goal = kt_game_goal(&self->model.position, kt_settings_notation());

    gtk_widget_set_visible(self->challenge_bar, title != NULL);
    gtk_label_set_text(self->challenge_title, title ? title : "");
    gtk_label_set_text(self->challenge_goal, goal);
    gtk_widget_set_visible(GTK_WIDGET(self->rules), !title && !self->model.too_large.kind);
    gtk_label_set_text(self->rules, goal);
}

static void show_controls(KtPlayPage *self, const KtScene *scene)
{
    const KtPlayModel *model = &self->model;
    gboolean can_move = !model->too_large.kind && !kt_play_model_is_won(model);
    KtMove listed = scene->is_blind ? 0 : scene->shown;
    const char *state = model->aids.coach ? _("Coach on") : _("Coach off");

    kt_row_list_show(self->moves, fill_row, self, listed, listed);
    gtk_widget_set_visible(GTK_WIDGET(self->moves), !scene->is_blind);
    gtk_widget_set_visible(self->list_heading, !scene->is_blind);
    gtk_label_set_text(self->aids_state, model->aids.blindfold ? _("Blindfold") : state);
    gtk_widget_set_visible(self->typing, can_move);
    gtk_flow_box_set_max_children_per_line(self->controls, can_move ? 2 : 1);
    gtk_entry_set_placeholder_text(self->entry,
                                   kt_play_model_prompt(model, kt_settings_notation()).str);
}

/* A win takes the blindfold off. */
static KtScene scene_of(const KtPlayModel *model)
{
    gboolean is_won = kt_play_model_is_won(model);
    KtScene scene = {model->position,
                     kt_settings_look(),
                     model->path,
                     model->path ? model->path->length : 0,
                     .show_starts = kt_play_model_wants_other_start(model),
                     .is_blind = model->aids.blindfold && !is_won,
                     .style = KT_SCENE_PLAY};

    scene.marks = scene.show_starts ? NULL : model->marks;
    scene.show_free = is_on("show-free") && !scene.is_blind;
    scene.show_systems = model->aids.systems && kt_systems_apply(&model->position) && !is_won;
    if (scene.is_blind)
        scene.look.trail = scene.look.numbers = FALSE;
    return scene;
}

static void kt_play_page_refresh(KtPage *page, KtPageReport *report)
{
    KtPlayPage *self = KT_PLAY_PAGE(page);
    const KtPlayModel *model = &self->model;
    KtScene scene = scene_of(model);

    kt_board_view_set_scene(self->board, &scene, TRUE);
    show_stats(self);
    show_challenge(self);
    show_controls(self, &scene);
    offer_shared_board(self);

    report->statement = kt_play_model_describe(model, kt_settings_notation());
    report->narrates = TRUE;
    report->figure = kt_figure_of(scene);
    report->board = self->board;
    report->can_export = model->path != NULL;
}

static void kt_play_page_attach(KtPage *page, KtWorkspace *workspace)
{
    kt_play_model_init(model_of(page), workspace, (KtNotify){kt_page_changed, page});
}

static void kt_play_page_follow(KtPage *page)
{
    gboolean moves = is_on("show-moves");
    KtAids aids = {is_on("coach"), moves, moves && is_on("show-exits"), moves && is_on("show-ways"),
                   is_on("show-systems")};

    kt_play_model_follow(model_of(page));
    kt_play_model_set_aids(model_of(page), is_on("blindfold") ? (KtAids){.blindfold = TRUE} : aids);
}

static void kt_play_page_set_in_sight(KtPage *page, gboolean in_sight)
{
    KT_PLAY_PAGE(page)->is_in_sight = in_sight;
    follow_sight(KT_PLAY_PAGE(page));
}

static gboolean kt_play_page_pick(KtPage *page, KtSquare square)
{
    kt_play_model_move(model_of(page), square);
    return TRUE;
}

static KtPictureLabel kt_play_page_label(KtPage *page, KtExtent extent, KtNotation notation)
{
    return kt_label_game(&model_of(page)->position, notation);
}

static void kt_play_page_dispose(GObject *object)
{
    g_clear_handle_id(&KT_PLAY_PAGE(object)->clock_timer, g_source_remove);
    kt_play_model_clear(model_of(object));
    G_OBJECT_CLASS(kt_play_page_parent_class)->dispose(object);
}

static gboolean has_moves(gpointer page)
{
    return model_of(page)->path != NULL;
}

static gboolean can_ask_coach(gpointer page)
{
    return !model_of(page)->too_large.kind && !kt_play_model_is_won(model_of(page));
}

static gboolean can_replay(gpointer page)
{
    return !model_of(page)->too_large.kind && kt_play_model_is_won(model_of(page));
}

static gboolean can_give_up(gpointer page)
{
    const KtWork *work = &model_of(page)->workspace->now;

    return (work->score->challenge.kind != KT_CHALLENGE_NONE ||
            !kt_work_game_is_on_shared_board(work)) &&
           !kt_problem_check_exact_size(work->problem.board).kind;
}

const KtAction kt_game_actions[] = {
    {{"take-back", take_back}, has_moves, "BackSpace"},
    {{"hint", hint}, can_ask_coach, "question|<Control>h"},
    {{"finish", finish}, can_ask_coach},
    {{"last-good", go_back}, can_ask_coach},
    {{"start-over", start_over}, has_moves, "<Control>n"},
    {{"give-up", give_up}, can_give_up},
    {{"replay", replay}, can_replay},
    {{"aids", NULL, "s", "'coached'", kt_aid_preset_choose}, .get_state = kt_aid_preset_in_use},
    {{"systems-lesson", teach_systems}},
    {{"try-systems", try_systems}},
    {{NULL}},
};

static void kt_play_page_class_init(KtPlayPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    KtPageClass *page_class = KT_PAGE_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_play_page_dispose;
    page_class->attach = kt_play_page_attach;
    page_class->follow = kt_play_page_follow;
    page_class->set_in_sight = kt_play_page_set_in_sight;
    page_class->refresh = kt_play_page_refresh;
    page_class->pick = kt_play_page_pick;
    page_class->label = kt_play_page_label;

    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/play-page.ui"));
    gtk_widget_class_bind_template_child_full(widget_class, "sidebar", FALSE, 0);
    KT_BIND_CHILDREN(widget_class, KtPlayPage, challenge_bar, challenge_title, challenge_goal,
                     rules, own_board_bar, own_board, give_up, board, stats, typing, entry,
                     progress, moves, list_heading, aids, aids_state, controls);
    gtk_widget_class_bind_template_callback(widget_class, on_move_typed);
    gtk_widget_class_bind_template_callback(widget_class, focus_board);
}

static void kt_play_page_init(KtPlayPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kt_page_watch_board(KT_PAGE(self), self->board);
    /* GTK centres what a menu button holds, and this one is laid out as a row. */
    gtk_widget_set_halign(gtk_widget_get_parent(gtk_menu_button_get_child(self->aids)),
                          GTK_ALIGN_FILL);
    kt_board_view_allow_carrying(self->board);
    kt_move_entry_attach(self->entry, GTK_WIDGET(self->board));
}
