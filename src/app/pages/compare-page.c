#include "app/pages/compare-page.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/pages/race-view.h"
#include "config.h"
#include "core/count/count.h"

struct _KtComparePage {
    KtPage parent;
    KtCompareModel model;
    KtProblem set_aside; /* Too large to count, and waiting for the other modes; or zero. */

    KtRaceView *race;
    GtkWidget *map_view;
    KtBoardView *board;
    GtkDrawingArea *legend;
    GtkWidget *race_group;
    GtkWidget *search_group;
    AdwComboRow *first;
    AdwComboRow *second;
    AdwComboRow *third;
    GtkSwitch *three;
    AdwComboRow *method;
    AdwComboRow *order;
    AdwComboRow *ties;
    AdwComboRow *limit;
};

G_DEFINE_FINAL_TYPE(KtComparePage, kt_compare_page, KT_TYPE_PAGE)

static const KtChoice modes[] = {[KT_COMPARE_RACE] = {"race"},
                                 [KT_COMPARE_SURVEY] = {"survey"},
                                 [KT_COMPARE_COUNT] = {"count"},
                                 {NULL}};

static KtStrategy stored_strategy(const char *method_key)
{
    KtStrategy strategy = kt_settings_strategy(method_key);

    strategy.limit = g_ascii_strtoll(
        kt_compare_limits[kt_settings_choice("compare-limit", kt_compare_limits)].name, NULL, 10);
    return strategy;
}

static KtComparison stored_comparison(KtCompareMode mode, const KtProblem *problem)
{
    static const char *const lane_keys[KT_MAX_LANES] = {"race-first", "race-second", "race-third"};
    KtComparison comparison = {mode, *problem};

    if (mode == KT_COMPARE_RACE)
        comparison.n_strategies = g_settings_get_boolean(kt_settings(), "race-three") ? 3 : 2;
    else
        comparison.n_strategies = mode == KT_COMPARE_SURVEY;
    for (int i = 0; i < comparison.n_strategies; i++)
        comparison.strategies[i] =
            stored_strategy(mode == KT_COMPARE_RACE ? lane_keys[i] : "survey-method");
    return comparison;
}

static void request(KtComparePage *self, KtCompareMode mode, const KtProblem *problem)
{
    KtComparison comparison = stored_comparison(mode, problem);

    self->model.autoplay = kt_settings_animate();
    kt_compare_model_request(&self->model, &comparison);
    if (self->set_aside.board.rows == 0)
        kt_settings_set_board("compare-", comparison.problem.board);
}

/* Some settings are shared with the Solve page. A hidden page must not set all cores to work. */
static void bring_up_to_date(KtComparePage *self)
{
    const KtComparison *current = &self->model.comparison;
    KtComparison stored = stored_comparison(current->mode, &current->problem);

    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && !kt_comparison_equal(&stored, current))
        request(self, current->mode, &current->problem);
}

static void set_mode(GSimpleAction *action, GVariant *state, gpointer page)
{
    KtComparePage *self = page;
    int mode = kt_choice_find(modes, g_variant_get_string(state, NULL), NULL);

    if (mode < 0)
        return;
    g_simple_action_set_state(action, state);
    g_auto(KtProblem) problem = self->set_aside.board.rows > 0
                                    ? self->set_aside
                                    : kt_problem_copy(&self->model.comparison.problem);
    self->set_aside = (KtProblem){0};
    if (mode == KT_COMPARE_COUNT && kt_board_size(problem.board) > KT_MAX_COUNT_SQUARES) {
        self->set_aside = problem;
        problem = kt_problem((KtBoard){5, 5}, KT_NO_SQUARE);
    }
    request(self, mode, &problem);
}

static void run_again(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    KtComparePage *self = page;

    request(self, self->model.comparison.mode, &self->model.comparison.problem);
}

static void draw_legend(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer page)
{
    const KtMap *map = KT_COMPARE_PAGE(page)->model.map;

    if (map)
        kt_chart_legend(cr, kt_settings_palette(), map, (KtRect){0, 0, width, height});
}

static void kt_compare_page_refresh(KtPage *page, KtPageReport *report)
{
    KtComparePage *self = KT_COMPARE_PAGE(page);
    KtCompareModel *model = &self->model;
    KtCompareMode mode = model->comparison.mode;

    gtk_widget_set_visible(GTK_WIDGET(self->race), mode == KT_COMPARE_RACE);
    gtk_widget_set_visible(self->race_group, mode == KT_COMPARE_RACE);
    gtk_widget_set_visible(self->map_view, mode != KT_COMPARE_RACE);
    gtk_widget_set_visible(self->search_group, mode != KT_COMPARE_COUNT);
    gtk_widget_set_visible(GTK_WIDGET(self->method), mode == KT_COMPARE_SURVEY);
    gtk_widget_set_visible(GTK_WIDGET(self->ties),
                           mode == KT_COMPARE_RACE ||
                               model->comparison.strategies[0].method != KT_METHOD_BACKTRACK);

    report->sentence = kt_compare_model_describe(model, KT_NOTATION_NAMES);
    report->figure =
        kt_figure_of((KtScene){model->comparison.problem, kt_settings_look(), .map = model->map});
    report->abilities = (model->job || model->race.job ? KT_CAN_STOP : 0) |
                        (model->map || model->race.frames[0] ? KT_CAN_EXPORT : 0) |
                        (mode != KT_COMPARE_COUNT ? KT_CAN_SET_CLOSED : 0) |
                        (model->stopped ? KT_CAN_RUN_AGAIN : 0);
    if (mode == KT_COMPARE_RACE) {
        kt_race_view_show(self->race, model, &report->figure);
        report->playback = &model->playback;
        report->abilities |= KT_CAN_SET_START;
    } else {
        report->figure.scene.look.knight = FALSE;
        report->board = self->board;
        kt_board_view_set_scene(self->board, &report->figure.scene, FALSE);
        gtk_widget_queue_draw(GTK_WIDGET(self->legend));
    }
}

static gboolean kt_compare_page_set_problem(KtPage *page, const KtProblem *problem, GError **error)
{
    KtComparePage *self = KT_COMPARE_PAGE(page);

    kt_problem_assign(&self->set_aside, &(KtProblem){0});
    request(self, self->model.comparison.mode, problem);
    return TRUE;
}

static void kt_compare_page_pick(KtPage *page, KtSquare square)
{
    KtComparePage *self = KT_COMPARE_PAGE(page);
    const KtComparison *comparison = &self->model.comparison;
    KtProblem problem = comparison->problem;

    problem.start = square;
    if (comparison->mode == KT_COMPARE_RACE) {
        request(self, KT_COMPARE_RACE, &problem);
        return;
    }
    if (comparison->mode == KT_COMPARE_SURVEY) {
        g_settings_set_string(kt_settings(), "method",
                              kt_methods[comparison->strategies[0].method].name);
        g_settings_set_boolean(kt_settings(), "show-search", TRUE);
    }
    problem.closed &= comparison->mode == KT_COMPARE_SURVEY;
    kt_page_hand_over(self, (KtHandOver){"solve", &problem});
}

static void kt_compare_page_stop(KtPage *page)
{
    kt_compare_model_stop(&KT_COMPARE_PAGE(page)->model);
}

static void kt_compare_page_dispose(GObject *object)
{
    g_signal_handlers_disconnect_by_data(kt_settings(), object);
    kt_problem_clear(&KT_COMPARE_PAGE(object)->set_aside);
    kt_compare_model_clear(&KT_COMPARE_PAGE(object)->model);
    G_OBJECT_CLASS(kt_compare_page_parent_class)->dispose(object);
}

static void kt_compare_page_class_init(KtComparePageClass *class)
{
    static const KtAction actions[] = {
        {{"compare", NULL, "s", "'race'", set_mode}},
        {{"run-again", run_again}, KT_CAN_RUN_AGAIN, "<Control>r"},
        {{NULL}},
    };
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    KtPageClass *page_class = KT_PAGE_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_compare_page_dispose;
    page_class->actions = actions;
    page_class->refresh = kt_compare_page_refresh;
    page_class->set_problem = kt_compare_page_set_problem;
    page_class->pick = kt_compare_page_pick;
    page_class->stop = kt_compare_page_stop;

    g_type_ensure(KT_TYPE_RACE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/compare-page.ui"));
    gtk_widget_class_bind_template_child_full(widget_class, "sidebar", FALSE, 0);
    gtk_widget_class_bind_template_child(widget_class, KtComparePage, race);
    gtk_widget_class_bind_template_child(widget_class, KtComparePage, map_view);
    gtk_widget_class_bind_template_child(widget_class, KtComparePage, board);
    gtk_widget_class_bind_template_child(widget_class, KtComparePage, legend);
    gtk_widget_class_bind_template_child(widget_class, KtComparePage, race_group);
    gtk_widget_class_bind_template_child(widget_class, KtComparePage, search_group);
    gtk_widget_class_bind_template_child(widget_class, KtComparePage, first);
    gtk_widget_class_bind_template_child(widget_class, KtComparePage, second);
    gtk_widget_class_bind_template_child(widget_class, KtComparePage, third);
    gtk_widget_class_bind_template_child(widget_class, KtComparePage, three);
    gtk_widget_class_bind_template_child(widget_class, KtComparePage, method);
    gtk_widget_class_bind_template_child(widget_class, KtComparePage, order);
    gtk_widget_class_bind_template_child(widget_class, KtComparePage, ties);
    gtk_widget_class_bind_template_child(widget_class, KtComparePage, limit);
    gtk_widget_class_bind_template_callback(widget_class, bring_up_to_date);
}

static void kt_compare_page_init(KtComparePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kt_page_watch_board(KT_PAGE(self), self->board);
    kt_race_view_attach(self->race, KT_PAGE(self));
    kt_compare_model_init(&self->model, kt_settings_board("compare-"),
                          (KtNotify){kt_page_changed, self});
    gtk_drawing_area_set_draw_func(self->legend, draw_legend, self, NULL);
    kt_settings_watch_palette(GTK_WIDGET(self->legend));

    kt_settings_bind_choice("race-first", self->first, kt_methods, KT_METHOD_IS_CLASSIC);
    kt_settings_bind_choice("race-second", self->second, kt_methods, KT_METHOD_IS_CLASSIC);
    kt_settings_bind_choice("race-third", self->third, kt_methods, KT_METHOD_IS_CLASSIC);
    kt_settings_bind_choice("survey-method", self->method, kt_methods, KT_METHOD_IS_CLASSIC);
    kt_settings_bind_choice("order", self->order, kt_orders, KT_ALL_CHOICES);
    kt_settings_bind_choice("ties", self->ties, kt_ties, KT_ALL_CHOICES);
    kt_settings_bind_choice("compare-limit", self->limit, kt_compare_limits, KT_ALL_CHOICES);
    g_settings_bind(kt_settings(), "race-three", self->three, "active", G_SETTINGS_BIND_DEFAULT);
    g_signal_connect_swapped(kt_settings(), "changed", G_CALLBACK(bring_up_to_date), self);
}
