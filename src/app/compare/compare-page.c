#include "app/compare/compare-page.h"

#include <glib/gi18n.h>

#include "app/base/action-state.h"
#include "app/base/announce.h"
#include "app/base/settings.h"
#include "app/base/template.h"
#include "app/compare/count-panel.h"
#include "app/compare/race-view.h"
#include "app/widgets/method-row.h"
#include "app/widgets/order-dialog.h"
#include "app/widgets/stats-card.h"
#include "core/words/words.h"
#include "state/base/searches.h"

struct _KtComparePage {
    KtPage parent;
    KtCompareModel model;
    guint arrivals; /* As the workspace counted them when the page last followed it. */
    KtWorkspace *workspace;

    GtkWidget *modes;
    KtRaceView *race;
    GtkWidget *map_view;
    KtBoardView *board;
    GtkDrawingArea *legend;
    GtkDrawingArea *histogram;
    KtStatsCard *stats;
    KtCountPanel *counts;
    GtkWidget *race_group;
    GtkWidget *search_group;
    AdwComboRow *first;
    AdwComboRow *second;
    AdwComboRow *third;
    AdwComboRow *method;
    AdwActionRow *order;
    AdwComboRow *ties;
    AdwComboRow *limit;
    GtkWidget *stop_mapping;
};

G_DEFINE_FINAL_TYPE(KtComparePage, kt_compare_page, KT_TYPE_PAGE)

static void set_mode(GSimpleAction *action, GVariant *state, gpointer page)
{
    int mode = kt_choice_find(kt_compare_modes, g_variant_get_string(state, NULL), NULL);

    if (mode >= 0)
        kt_workspace_set_compare_mode(KT_COMPARE_PAGE(page)->workspace, mode);
}

static void run_again(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_compare_model_run_again(&KT_COMPARE_PAGE(page)->model);
}

/* The shared start, once the model has followed the workspace to its board. */
static KtSquare picked_start(const KtComparePage *self)
{
    const KtProblem *shared = &self->workspace->now.problem;

    return kt_board_equal(shared->board, self->model.comparison.problem.board) ? shared->start
                                                                               : KT_NO_SQUARE;
}

static void count_exactly(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    KtComparePage *self = page;
    const char *which = g_variant_get_string(parameter, NULL);

    if (strcmp(which, "all") == 0)
        kt_counting_ask(&self->model.counting, KT_NO_SQUARE);
    else if (strcmp(which, "start") == 0 && picked_start(self) != KT_NO_SQUARE)
        kt_counting_ask(&self->model.counting, picked_start(self));
}

static void show_stats(KtComparePage *self, const KtMap *map)
{
    gtk_widget_set_visible(GTK_WIDGET(self->counts), map && map->counts);
    if (map && map->counts)
        kt_count_panel_show(self->counts, &self->model.counting, picked_start(self));
    if (!map || map->counts) {
        kt_stats_card_show(self->stats, NULL, 0);
        return;
    }

    if (map->walks) {
        KtStat stats[] = {
            {kt_text_printf("%.1f", kt_walks_mean(map->walks)), _("on average")},
            {kt_text_count(kt_walks_longest(map->walks)), _("at most")},
            {kt_text_count(map->walks->tours), _("full tours")},
        };

        kt_stats_card_show(self->stats, stats, G_N_ELEMENTS(stats));
        return;
    }

    KtMapSummary summary = kt_map_summarise(map);
    KtStat stats[] = {
        {kt_text_count(summary.starts[KT_OUTCOME_TOUR]), _("with a tour")},
        {kt_text_count(summary.starts[KT_OUTCOME_NO_TOUR]), _("with none")},
        {kt_text_count(summary.starts[KT_OUTCOME_STUCK] + summary.starts[KT_OUTCOME_LIMIT]),
         _("given up")},
    };
    kt_stats_card_show(self->stats, stats, G_N_ELEMENTS(stats));
}

/* @slide_font is as in KtPageReport. */
static void size_legend(KtComparePage *self, double slide_font)
{
    const double usual_font = 13;
    const double width = 37;
    double font = MAX(slide_font, usual_font);

    adw_clamp_set_maximum_size(ADW_CLAMP(gtk_widget_get_parent(GTK_WIDGET(self->legend))),
                               (int)(width * font));
    gtk_drawing_area_set_content_height(self->legend, (int)(KT_LEGEND_HEIGHT * font));
    gtk_widget_queue_draw(GTK_WIDGET(self->legend));
}

static void draw_legend(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer page)
{
    const KtMap *map = KT_COMPARE_PAGE(page)->model.map;

    if (map)
        kt_chart_legend(cr, kt_settings_palette(), map, (KtRect){0, 0, width, height});
}

static void draw_histogram(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer page)
{
    const KtMap *map = KT_COMPARE_PAGE(page)->model.map;

    if (map && map->walks)
        kt_chart_walks(cr, kt_settings_palette(), map->walks, (KtRect){0, 0, width, height},
                       CLAMP(MIN(width, height) / 36.0, 13, 20));
}

static void show_walks(KtComparePage *self)
{
    g_autofree char *findings = kt_describe_map(self->model.map, kt_settings_notation());

    kt_widget_describe(GTK_WIDGET(self->histogram), findings);
    gtk_widget_queue_draw(GTK_WIDGET(self->histogram));
}

static void bookmark_race(KtComparePage *self)
{
    KtWorkspace *workspace = self->workspace;
    KtComparison wanted = kt_comparison_of(workspace->compare_mode, &workspace->now);

    if (self->model.race.frames[0] && kt_comparison_equal(&wanted, &self->model.comparison))
        workspace->now.race_position = self->model.playback.position;
}

static void kt_compare_page_refresh(KtPage *page, KtPageReport *report)
{
    KtComparePage *self = KT_COMPARE_PAGE(page);
    KtCompareModel *model = &self->model;
    KtCompareMode mode = model->comparison.mode;
    KtMethod method = model->comparison.strategies[0].method;
    gboolean shows_walks = model->map && model->map->walks;

    gtk_widget_set_visible(GTK_WIDGET(self->race), mode == KT_COMPARE_RACE);
    gtk_widget_set_visible(self->race_group, mode == KT_COMPARE_RACE);
    gtk_widget_set_visible(self->map_view, mode != KT_COMPARE_RACE && !shows_walks);
    gtk_widget_set_visible(GTK_WIDGET(self->histogram), shows_walks);
    gtk_widget_set_visible(GTK_WIDGET(self->order), !shows_walks);
    gtk_widget_set_visible(GTK_WIDGET(self->limit), !shows_walks);
    gtk_widget_set_visible(self->search_group, mode != KT_COMPARE_COUNT);
    gtk_widget_set_visible(GTK_WIDGET(self->method), mode == KT_COMPARE_SURVEY);
    gtk_widget_set_visible(GTK_WIDGET(self->ties),
                           mode == KT_COMPARE_RACE || kt_method_breaks_ties(method));

    show_stats(self, model->map);
    report->settings = self->modes;
    report->statement = kt_compare_model_describe(model, kt_settings_notation());
    report->figure = kt_compare_model_figure(model, kt_settings_look());
    report->is_busy = model->job || model->race.job || model->counting.job;
    report->can_export = model->map || model->race.frames[0];
    /* A map's title leaves no room for Stop beside it. */
    report->has_own_stop = report->narrates = mode != KT_COMPARE_RACE;
    gtk_widget_set_visible(self->stop_mapping, report->has_own_stop && report->is_busy);
    if (report->is_sidebar_hidden && model->map && model->map->counts) {
        g_free(report->statement.detail);
        report->statement.detail = kt_count_panel_summarise(model->map, picked_start(self));
    }
    if (mode == KT_COMPARE_RACE) {
        kt_race_view_show(self->race, model, report->slide_font, &report->figure);
        if (model->race.frames[0])
            report->searches = kt_stepper_searches(model->comparison.strategies, &model->race);
        report->playback = &model->playback;
        bookmark_race(self);
    } else if (shows_walks) {
        show_walks(self);
    } else {
        report->board = self->board;

        /* The picked square is marked on the screen, but not in pictures. */
        KtScene scene = report->figure.scene;
        if (mode == KT_COMPARE_COUNT && model->map)
            scene.problem.start = picked_start(self);
        kt_board_view_set_scene(self->board, &scene, FALSE);
        size_legend(self, report->slide_font);
    }
}

static void kt_compare_page_attach(KtPage *page, KtWorkspace *workspace)
{
    KT_COMPARE_PAGE(page)->workspace = workspace;
}

static void kt_compare_page_follow(KtPage *page)
{
    KtComparePage *self = KT_COMPARE_PAGE(page);
    KtComparison wanted = kt_comparison_of(self->workspace->compare_mode, &self->workspace->now);
    gboolean is_new = !kt_comparison_equal(&wanted, &self->model.comparison);
    gboolean has_arrived = self->arrivals != self->workspace->arrivals;
    gint64 position = self->workspace->now.race_position;

    self->arrivals = self->workspace->arrivals;
    self->model.autoplay = kt_settings_animate();
    if (is_new)
        kt_compare_model_request(&self->model, &wanted);
    if ((is_new || has_arrived) && position > 0 && self->model.playback.length > 0)
        kt_playback_seek(&self->model.playback, position);
}

static void kt_compare_page_set_in_sight(KtPage *page, gboolean in_sight)
{
    kt_compare_model_set_in_sight(&KT_COMPARE_PAGE(page)->model, in_sight);
}

static gboolean kt_compare_page_pick(KtPage *page, KtSquare square)
{
    KtComparePage *self = KT_COMPARE_PAGE(page);
    const KtComparison *comparison = &self->model.comparison;
    const KtMap *map = self->model.map;

    if (comparison->mode == KT_COMPARE_RACE && square == comparison->problem.start) {
        run_again(NULL, NULL, self);
        return TRUE;
    }
    if (!map || map->walks || !kt_problem_has(&comparison->problem, square))
        return FALSE;

    if (map->counts && kt_board_size(map->board) > KT_MOST_SQUARES_COUNTED_AT_ONCE &&
        square != picked_start(self))
        return FALSE;

    /* Only a survey has a search to show, and a crossed-out square calls for the reason instead. */
    gboolean has_search =
        map->kind == KT_MAP_SURVEY && map->cells[square].outcome != KT_OUTCOME_NO_TOUR;
    kt_workspace_try_method(self->workspace,
                            has_search ? comparison->strategies[0].method : KT_METHOD_AUTO, square);
    return TRUE;
}

static void kt_compare_page_stop(KtPage *page)
{
    kt_compare_model_stop(&KT_COMPARE_PAGE(page)->model);
}

static KtPictureLabel kt_compare_page_label(KtPage *page, KtExtent extent, KtNotation notation)
{
    return kt_label_comparison(&KT_COMPARE_PAGE(page)->model, extent, notation);
}

static void kt_compare_page_dispose(GObject *object)
{
    kt_compare_model_clear(&KT_COMPARE_PAGE(object)->model);
    G_OBJECT_CLASS(kt_compare_page_parent_class)->dispose(object);
}

static void count(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_workspace_set_compare_mode(kt_page_get_workspace(page), KT_COMPARE_COUNT);
    kt_workspace_show_page(kt_page_get_workspace(page), KT_PAGE_COMPARE);
}

static gboolean was_stopped(gpointer page)
{
    const KtCompareModel *model = &KT_COMPARE_PAGE(page)->model;

    return model->stopped || model->counting.stopped;
}

static GVariant *get_mode(const KtHost *host)
{
    return g_variant_new_string(kt_compare_modes[host->workspace->compare_mode].name);
}

const KtAction kt_compare_actions[] = {
    {{"compare", NULL, "s", "'race'", set_mode}, .get_state = get_mode},
    {{"count-exactly", count_exactly, "s"}},
    {{"run-again", run_again}, was_stopped, "<Control>r"},
    {{"count", count}},
    {{NULL}},
};

static void kt_compare_page_class_init(KtComparePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    KtPageClass *page_class = KT_PAGE_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_compare_page_dispose;
    page_class->attach = kt_compare_page_attach;
    page_class->follow = kt_compare_page_follow;
    page_class->set_in_sight = kt_compare_page_set_in_sight;
    page_class->refresh = kt_compare_page_refresh;
    page_class->pick = kt_compare_page_pick;
    page_class->label = kt_compare_page_label;
    page_class->stop = kt_compare_page_stop;

    g_type_ensure(KT_TYPE_COUNT_PANEL);
    g_type_ensure(KT_TYPE_RACE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/compare-page.ui"));
    gtk_widget_class_bind_template_child_full(widget_class, "sidebar", FALSE, 0);
    KT_BIND_CHILDREN(widget_class, KtComparePage, race, modes, map_view, board, legend, histogram,
                     stats, counts, race_group, search_group, first, second, third, method, order,
                     ties, limit, stop_mapping);
}

static void kt_compare_page_init(KtComparePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kt_page_watch_board(KT_PAGE(self), self->board);
    kt_race_view_attach(self->race, KT_PAGE(self));
    kt_compare_model_init(&self->model, (KtNotify){kt_page_changed, self});
    gtk_drawing_area_set_draw_func(self->legend, draw_legend, self, NULL);
    kt_settings_watch_palette(GTK_WIDGET(self->legend));
    gtk_drawing_area_set_draw_func(self->histogram, draw_histogram, self, NULL);
    kt_settings_watch_palette(GTK_WIDGET(self->histogram));

    kt_method_row_bind_action(self->first, "race-first", KT_METHOD_IS_CLASSIC);
    kt_method_row_bind_action(self->second, "race-second", KT_METHOD_IS_CLASSIC);
    kt_method_row_bind_action(self->third, "race-third", KT_METHOD_IS_CLASSIC);
    kt_method_row_bind_action(self->method, "survey-method", KT_METHOD_IS_CLASSIC);
    kt_order_row_bind(self->order);
    kt_combo_row_bind_action(self->ties, "ties", kt_ties, KT_ALL_CHOICES);
    kt_combo_row_bind_action(self->limit, "compare-limit", kt_compare_limits, KT_ALL_CHOICES);
}
