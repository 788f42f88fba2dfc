#include "app/pages/solve-page.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/widgets/counters-view.h"
#include "app/widgets/move-list.h"
#include "app/widgets/report-view.h"
#include "config.h"
#include "render/board/chart.h"
#include "state/solve-model.h"

/* The last tour from elsewhere, kept so that a stray click does not lose it. */
typedef struct {
    KtProblem problem;
    KtTour *tour;
    char *title;
    char *note;
    gboolean was_read;
} OpenedTour;

struct _KtSolvePage {
    KtPage parent;
    KtSolveModel model;

    OpenedTour opened;

    KtBoardView *board;
    KtReportView *source; /* On top, for a tour from elsewhere. */
    KtReportView *about;  /* At the bottom, for our own. */
    GtkWidget *search_group;
    GtkWidget *another;
    GtkWidget *reopen;
    GtkLabel *reopen_label;
    AdwComboRow *method;
    AdwComboRow *order;
    AdwComboRow *ties;
    KtCountersView *counters;
    GtkWidget *plot_group;
    GtkDrawingArea *plot;
    KtMoveList *moves;
};

G_DEFINE_FINAL_TYPE(KtSolvePage, kt_solve_page, KT_TYPE_PAGE)

static KtStrategy stored_strategy(guint64 seed)
{
    KtStrategy strategy = kt_settings_strategy("method");

    strategy.seed = seed;
    return strategy;
}

static void request(KtSolvePage *self, const KtProblem *problem, guint64 seed)
{
    KtStrategy strategy = stored_strategy(seed);

    kt_settings_set_board("", problem->board);
    if (g_settings_get_boolean(kt_settings(), "closed") != problem->closed)
        g_settings_set_boolean(kt_settings(), "closed", problem->closed);
    self->model.autoplay = kt_settings_animate();
    kt_solve_model_request(&self->model, problem, &strategy,
                           g_settings_get_boolean(kt_settings(), "show-search"));
}

static void on_setting_changed(KtSolvePage *self, const char *key)
{
    KtStrategy stored = stored_strategy(self->model.strategy.seed);
    gboolean show_search = g_settings_get_boolean(kt_settings(), "show-search");

    /* The automatic method has no search to show, so the older of the two choices gives way. */
    if (show_search && stored.method == KT_METHOD_AUTO && strcmp(key, "method") == 0)
        g_settings_set_boolean(kt_settings(), "show-search", FALSE);
    else if (show_search && stored.method == KT_METHOD_AUTO)
        g_settings_set_string(kt_settings(), "method", kt_methods[KT_METHOD_WARNSDORFF].name);
    else if (!kt_strategy_equal(&stored, &self->model.strategy) ||
             show_search != self->model.show_search)
        request(self, &self->model.problem, 0);
}

static void draw_plot(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer page)
{
    const KtSearchFrame *frame = KT_SOLVE_PAGE(page)->model.stepper.frames[0];

    if (frame)
        kt_chart_depth(cr, kt_settings_palette(), &frame->plot, (KtRect){0, 0, width, height});
}

static void seek_dead_end(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_stepper_seek_dead_end(&KT_SOLVE_PAGE(page)->model.stepper,
                             g_str_has_prefix(g_action_get_name(G_ACTION(action)), "next"));
}

static void on_move_picked(KtSolvePage *self, KtMove move)
{
    if (self->model.playback.length > 0 && !self->model.playback.is_search)
        kt_playback_seek(&self->model.playback, move);
}

static void find_another(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    KtSolvePage *self = page;

    request(self, &self->model.problem, self->model.strategy.seed + 1);
}

static void continue_by_hand(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    KtProblem position;

    if (kt_solve_model_unfinished(&KT_SOLVE_PAGE(page)->model, &position))
        kt_page_hand_over(page, (KtHandOver){"play", &position});
}

static void opened_tour_clear(OpenedTour *opened)
{
    kt_problem_clear(&opened->problem);
    kt_tour_unref(opened->tour);
    g_free(opened->title);
    g_free(opened->note);
    *opened = (OpenedTour){0};
}

static void show_opened(KtSolvePage *self)
{
    const OpenedTour *opened = &self->opened;

    self->model.autoplay = kt_settings_animate();
    kt_solve_model_present(&self->model, &opened->problem, opened->tour, opened->title,
                           opened->note);
}

static void reopen(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    show_opened(page);
    gtk_widget_grab_focus(GTK_WIDGET(KT_SOLVE_PAGE(page)->board));
}

static void refresh_sidebar(KtSolvePage *self, const KtScene *scene, gboolean can_vary)
{
    const KtSolveModel *model = &self->model;
    gboolean is_classic = model->strategy.method != KT_METHOD_AUTO;

    gtk_widget_set_visible(self->reopen, self->opened.tour && !model->title);
    gtk_widget_set_visible(self->another, can_vary);
    gtk_widget_set_visible(GTK_WIDGET(self->order), is_classic);
    gtk_widget_set_visible(GTK_WIDGET(self->ties),
                           is_classic && model->strategy.method != KT_METHOD_BACKTRACK);
    gtk_widget_set_visible(GTK_WIDGET(self->counters), is_classic && !model->title);
    gtk_widget_set_visible(self->search_group, !model->title);
    gtk_widget_set_visible(GTK_WIDGET(model->title ? self->about : self->source), FALSE);
    kt_report_view_show(model->title ? self->source : self->about, model);
    gtk_widget_set_visible(self->plot_group, model->show_search && !model->title);
    gtk_widget_queue_draw(GTK_WIDGET(self->plot));
    kt_counters_view_show(self->counters, kt_solve_model_answer(model));
    kt_move_list_show(self->moves, scene->tour, scene->shown);
}

static void kt_solve_page_refresh(KtPage *page, KtPageReport *report)
{
    KtSolvePage *self = KT_SOLVE_PAGE(page);
    KtSolveModel *model = &self->model;
    const KtStrategy *strategy = &model->strategy;
    gboolean busy = kt_solve_model_is_busy(model);
    gboolean can_vary =
        strategy->method == KT_METHOD_AUTO ||
        (strategy->method != KT_METHOD_BACKTRACK && strategy->ties == KT_TIES_RANDOM);
    KtProblem position;
    KtScene scene = {model->problem, kt_settings_look(), .marks = kt_solve_model_marks(model)};

    scene.tour = kt_solve_model_path(model, &scene.shown);
    scene.show_starts = model->answer && model->answer->outcome == KT_OUTCOME_NO_TOUR &&
                        kt_reason_blames_start(&model->answer->reason);
    kt_board_view_set_scene(self->board, &scene, !model->job);
    refresh_sidebar(self, &scene, can_vary);

    report->sentence = kt_solve_model_describe(model, KT_NOTATION_NAMES);
    report->figure = kt_figure_of(scene);
    report->playback = &model->playback;
    report->board = self->board;
    report->abilities = KT_CAN_SET_START | KT_CAN_SET_PUZZLE | KT_CAN_SET_CLOSED |
                        (busy ? KT_CAN_STOP : 0) |
                        (kt_solve_model_answer(model) && !model->job ? KT_CAN_EXPORT : 0) |
                        (model->playback.is_search ? KT_CAN_SEEK_DEAD_END : 0) |
                        (can_vary && scene.tour && !model->title ? KT_CAN_VARY : 0) |
                        (model->title && self->opened.was_read ? KT_CAN_READ_AS : 0) |
                        (!model->title && self->opened.tour ? KT_CAN_REOPEN : 0) |
                        (kt_solve_model_unfinished(model, &position) ? KT_CAN_CONTINUE : 0);
}

static gboolean kt_solve_page_set_problem(KtPage *page, const KtProblem *problem, GError **error)
{
    request(KT_SOLVE_PAGE(page), problem, 0);
    return TRUE;
}

static gboolean kt_solve_page_receive(KtPage *page, const KtHandOver *parcel, GError **error)
{
    KtSolvePage *self = KT_SOLVE_PAGE(page);

    if (!parcel->tour) {
        request(self, parcel->problem, 0);
        return TRUE;
    }

    /* Translators: %s is the name of a file or of a famous tour. */
    g_autofree char *way_back = g_strdup_printf(_("Back to “%s”"), parcel->title);
    gtk_label_set_text(self->reopen_label, way_back);
    opened_tour_clear(&self->opened);
    self->opened = (OpenedTour){kt_problem_copy(parcel->problem), kt_tour_ref(parcel->tour),
                                g_strdup(parcel->title), g_strdup(parcel->note), parcel->was_read};
    show_opened(self);
    return TRUE;
}

static void kt_solve_page_stop(KtPage *page)
{
    kt_solve_model_stop(&KT_SOLVE_PAGE(page)->model);
}

static void kt_solve_page_dispose(GObject *object)
{
    g_signal_handlers_disconnect_by_data(kt_settings(), object);
    opened_tour_clear(&KT_SOLVE_PAGE(object)->opened);
    kt_solve_model_clear(&KT_SOLVE_PAGE(object)->model);
    G_OBJECT_CLASS(kt_solve_page_parent_class)->dispose(object);
}

static void kt_solve_page_class_init(KtSolvePageClass *class)
{
    static const KtAction actions[] = {
        {{"another", find_another}, KT_CAN_VARY, "<Control>r"},
        {{"continue", continue_by_hand}, KT_CAN_CONTINUE},
        {{"reopen", reopen}, KT_CAN_REOPEN},
        {{"next-dead-end", seek_dead_end}, KT_CAN_SEEK_DEAD_END, "Page_Down"},
        {{"previous-dead-end", seek_dead_end}, KT_CAN_SEEK_DEAD_END, "Page_Up"},
        {{NULL}},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    KtPageClass *page_class = KT_PAGE_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_solve_page_dispose;
    page_class->actions = actions;
    page_class->refresh = kt_solve_page_refresh;
    page_class->set_problem = kt_solve_page_set_problem;
    page_class->receive = kt_solve_page_receive;
    page_class->stop = kt_solve_page_stop;

    g_type_ensure(KT_TYPE_COUNTERS_VIEW);
    g_type_ensure(KT_TYPE_MOVE_LIST);
    g_type_ensure(KT_TYPE_REPORT_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/solve-page.ui"));
    gtk_widget_class_bind_template_child_full(widget_class, "sidebar", FALSE, 0);
    gtk_widget_class_bind_template_child(widget_class, KtSolvePage, board);
    gtk_widget_class_bind_template_child(widget_class, KtSolvePage, source);
    gtk_widget_class_bind_template_child(widget_class, KtSolvePage, about);
    gtk_widget_class_bind_template_child(widget_class, KtSolvePage, search_group);
    gtk_widget_class_bind_template_child(widget_class, KtSolvePage, another);
    gtk_widget_class_bind_template_child(widget_class, KtSolvePage, reopen);
    gtk_widget_class_bind_template_child(widget_class, KtSolvePage, reopen_label);
    gtk_widget_class_bind_template_child(widget_class, KtSolvePage, method);
    gtk_widget_class_bind_template_child(widget_class, KtSolvePage, order);
    gtk_widget_class_bind_template_child(widget_class, KtSolvePage, ties);
    gtk_widget_class_bind_template_child(widget_class, KtSolvePage, counters);
    gtk_widget_class_bind_template_child(widget_class, KtSolvePage, plot_group);
    gtk_widget_class_bind_template_child(widget_class, KtSolvePage, plot);
    gtk_widget_class_bind_template_child(widget_class, KtSolvePage, moves);
    gtk_widget_class_bind_template_callback(widget_class, on_move_picked);
}

static void kt_solve_page_init(KtSolvePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kt_page_watch_board(KT_PAGE(self), self->board);
    kt_solve_model_init(&self->model, kt_settings_board(""), (KtNotify){kt_page_changed, self});
    self->model.problem.closed = g_settings_get_boolean(kt_settings(), "closed");
    self->model.strategy = stored_strategy(0);
    self->model.show_search = g_settings_get_boolean(kt_settings(), "show-search");
    gtk_drawing_area_set_draw_func(self->plot, draw_plot, self, NULL);
    kt_settings_watch_palette(GTK_WIDGET(self->plot));

    kt_settings_bind_choice("method", self->method, kt_methods, KT_ALL_CHOICES);
    kt_settings_bind_choice("order", self->order, kt_orders, KT_ALL_CHOICES);
    kt_settings_bind_choice("ties", self->ties, kt_ties, KT_ALL_CHOICES);
    g_signal_connect_swapped(kt_settings(), "changed", G_CALLBACK(on_setting_changed), self);
}
