#include "app/solve/solve-page.h"

#include "app/base/action-state.h"
#include "app/base/settings.h"
#include "app/base/template.h"
#include "app/solve/browse-bar.h"
#include "app/solve/search-legend.h"
#include "app/solve/search-panel.h"
#include "app/widgets/method-row.h"
#include "app/widgets/order-dialog.h"
#include "app/widgets/tour-rows.h"
#include "app/widgets/tour-summary.h"
#include "core/count/listing.h"
#include "core/words/words.h"
#include "state/base/searches.h"

struct _KtSolvePage {
    KtPage parent;
    KtWorkspace *workspace;
    KtSolveModel model;
    guint arrivals; /* As the workspace counted them when the page last followed it. */

    KtBoardView *board;
    KtStatsCard *stats;
    GtkLabel *facts;
    KtSearchLegend *legend;
    KtSearchPanel *search;
    GtkWidget *results;
    KtBrowseBar *browse_bar;
    KtRowList *moves;
    GtkWidget *search_group;
    AdwComboRow *method;
    AdwActionRow *order;
    AdwComboRow *ties;
};

G_DEFINE_FINAL_TYPE(KtSolvePage, kt_solve_page, KT_TYPE_PAGE)

static void kt_solve_page_seek_dead_end(KtPage *page, gboolean forwards)
{
    kt_stepper_seek_dead_end(&KT_SOLVE_PAGE(page)->model.stepper, forwards);
}

static const KtSearchTree *kt_solve_page_search_tree(KtPage *page)
{
    const KtSearchFrame *frame = KT_SOLVE_PAGE(page)->model.stepper.frames[0];

    return frame ? &frame->tree : NULL;
}

static void find_another(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    KtWorkspace *workspace = KT_SOLVE_PAGE(page)->workspace;
    KtStrategy strategy = workspace->now.strategy;

    strategy.seed++;
    kt_workspace_set_strategy(workspace, &strategy, workspace->now.show_search);
}

static void show_longest(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_workspace_show_longest(KT_SOLVE_PAGE(page)->workspace);
}

static void fill_row(gpointer page, gint64 number, KtRow *row)
{
    KtMove shown;
    const KtTour *path = kt_solve_model_path(&KT_SOLVE_PAGE(page)->model, &shown);

    kt_row_of_move(row, path, number, shown);
}

static void on_row_picked(KtSolvePage *self, gint64 number)
{
    if (self->model.playback.length > 0 && !self->model.playback.is_search)
        kt_playback_seek(&self->model.playback, number);
}

static void refresh_sidebar(KtSolvePage *self, const KtScene *scene)
{
    const KtWork *work = &self->model.work;
    KtMethod method = work->strategy.method;
    KtTourSummary summary = {.answer = kt_solve_model_answer(&self->model),
                             .has_time = !self->model.playback.is_search,
                             .report = self->model.report,
                             .awaits_report = self->model.report_job != NULL};

    kt_tour_summary_show(&summary, self->stats, self->facts);
    kt_row_list_show(self->moves, fill_row, self, scene->tour ? scene->tour->length : 0,
                     scene->shown);

    kt_browse_bar_show(self->browse_bar,
                       work->browsed > 0 && scene->tour ? self->model.tour_number : work->browsed,
                       self->model.total.tours);
    gtk_widget_set_visible(self->search_group, !work->browsed);
    gtk_widget_set_visible(GTK_WIDGET(self->order), kt_method_follows_order(method));
    gtk_widget_set_visible(GTK_WIDGET(self->ties), kt_method_breaks_ties(method));
}

static void kt_solve_page_refresh(KtPage *page, KtPageReport *report)
{
    KtSolvePage *self = KT_SOLVE_PAGE(page);
    KtSolveModel *model = &self->model;
    KtScene scene = kt_solve_model_scene(model, kt_settings_look());

    if (kt_work_same_tour(&model->work, &self->workspace->now))
        self->workspace->now.position = kt_solve_model_bookmark(model);

    /* While the next tour is looked up, the last stays in view: an empty board would flicker. */
    if (!model->work.browsed || !model->job ||
        !kt_board_equal(scene.problem.board, kt_board_view_get_viewport(self->board)->board))
        kt_board_view_set_scene(self->board, &scene, !model->job);
    report->wants_wide_sidebar =
        model->work.show_search && !model->work.longest && !model->work.browsed;
    gtk_widget_set_visible(self->results, !report->wants_wide_sidebar);
    gtk_widget_set_visible(GTK_WIDGET(self->search), report->wants_wide_sidebar);
    gtk_widget_set_visible(GTK_WIDGET(self->legend),
                           report->wants_wide_sidebar && report->slide_font == 0);
    kt_search_legend_show(self->legend, model->work.strategy.method);
    refresh_sidebar(self, &scene);
    if (report->wants_wide_sidebar)
        kt_search_panel_show(self->search, model);

    report->statement = kt_solve_model_describe(model, kt_settings_notation());
    report->narrates = model->playback.is_search;
    report->figure = kt_figure_of(scene);
    if (model->stepper.frames[0])
        report->searches = kt_stepper_searches(&model->work.strategy, &model->stepper);
    report->figure.slide =
        (KtSlide){model->stepper.frames[0], model->work.strategy.method, kt_settings_notation()};
    report->playback = &model->playback;
    report->board = self->board;
    report->is_busy = kt_solve_model_is_busy(model);
    report->can_continue = model->answer && !model->job;
    report->has_save_buttons = TRUE;
    report->can_export = kt_solve_model_answer(model) && !model->job;
}

static void kt_solve_page_attach(KtPage *page, KtWorkspace *workspace)
{
    KT_SOLVE_PAGE(page)->workspace = workspace;
}

static void kt_solve_page_follow(KtPage *page)
{
    KtSolvePage *self = KT_SOLVE_PAGE(page);
    gboolean has_arrived = self->arrivals != self->workspace->arrivals;
    gint64 position = self->workspace->now.position;

    self->arrivals = self->workspace->arrivals;
    self->model.autoplay = kt_settings_animate();
    kt_solve_model_follow(&self->model, &self->workspace->now);
    if (has_arrived && position > 0)
        kt_solve_model_go_to(&self->model, position);
}

static void kt_solve_page_set_in_sight(KtPage *page, gboolean in_sight)
{
    kt_solve_model_set_in_sight(&KT_SOLVE_PAGE(page)->model, in_sight);
}

/* Picking the start again changes nothing that undo could bring back, but runs the tour anew. */
static gboolean kt_solve_page_pick(KtPage *page, KtSquare square)
{
    KtSolveModel *model = &KT_SOLVE_PAGE(page)->model;

    if (square != model->work.problem.start)
        return FALSE;
    kt_solve_model_restart(model);
    return TRUE;
}

static void kt_solve_page_set_sidebar_wide(KtPage *page, gboolean is_wide)
{
    kt_search_panel_set_wide(KT_SOLVE_PAGE(page)->search, is_wide);
}

static void kt_solve_page_stop(KtPage *page)
{
    kt_solve_model_stop(&KT_SOLVE_PAGE(page)->model);
}

static KtPictureLabel kt_solve_page_label(KtPage *page, KtExtent extent, KtNotation notation)
{
    return kt_label_solve(&KT_SOLVE_PAGE(page)->model, extent, notation);
}

static void kt_solve_page_dispose(GObject *object)
{
    KT_SOLVE_PAGE(object)->workspace = NULL;
    kt_solve_model_clear(&KT_SOLVE_PAGE(object)->model);
    G_OBJECT_CLASS(kt_solve_page_parent_class)->dispose(object);
}

static void browse(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    gint64 number = 1;
    g_autofree char *objection = kt_describe_refusal(
        kt_listing_check(kt_workspace_board(kt_page_get_workspace(page))), kt_settings_notation());

    if (parameter && !kt_text_to_number(g_variant_get_string(parameter, NULL), &number))
        return;
    if (objection && number > 0)
        kt_toast_show(kt_page_get_host(page)->toast, objection);
    else
        kt_workspace_browse(kt_page_get_workspace(page), MIN(number, KT_LAST_BROWSED_TOUR));
}

static gboolean can_vary(gpointer page)
{
    const KtWork *work = &KT_SOLVE_PAGE(page)->model.work;
    gboolean seed_matters = kt_strategy_uses_seed(&work->strategy);

    return seed_matters && kt_page_get_host(page)->report->figure.scene.tour && !work->browsed;
}

const KtAction kt_solve_actions[] = {
    {{"another", find_another}, can_vary, "<Control>r"},
    {{"longest", show_longest}},
    {{"browse", browse}},
    {{"browse-to", browse, "s"}},
    {{NULL}},
};

static void kt_solve_page_class_init(KtSolvePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    KtPageClass *page_class = KT_PAGE_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_solve_page_dispose;
    page_class->attach = kt_solve_page_attach;
    page_class->follow = kt_solve_page_follow;
    page_class->set_in_sight = kt_solve_page_set_in_sight;
    page_class->refresh = kt_solve_page_refresh;
    page_class->pick = kt_solve_page_pick;
    page_class->label = kt_solve_page_label;
    page_class->set_sidebar_wide = kt_solve_page_set_sidebar_wide;
    page_class->seek_dead_end = kt_solve_page_seek_dead_end;
    page_class->search_tree = kt_solve_page_search_tree;
    page_class->stop = kt_solve_page_stop;

    g_type_ensure(KT_TYPE_BROWSE_BAR);
    g_type_ensure(KT_TYPE_SEARCH_LEGEND);
    g_type_ensure(KT_TYPE_SEARCH_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/solve-page.ui"));
    gtk_widget_class_bind_template_child_full(widget_class, "sidebar", FALSE, 0);
    KT_BIND_CHILDREN(widget_class, KtSolvePage, board, stats, facts, legend, results, search,
                     browse_bar, moves, search_group, method, order, ties);
    gtk_widget_class_bind_template_callback(widget_class, on_row_picked);
}

static void kt_solve_page_init(KtSolvePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kt_page_watch_board(KT_PAGE(self), self->board);
    kt_solve_model_init(&self->model, (KtNotify){kt_page_changed, self});

    kt_method_row_bind_action(self->method, "method", KT_ALL_CHOICES);
    kt_order_row_bind(self->order);
    kt_combo_row_bind_action(self->ties, "ties", kt_ties, KT_ALL_CHOICES);
}
