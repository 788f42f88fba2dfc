#include "app/check/check-page.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/base/template.h"
#include "app/check/check-panel.h"
#include "app/check/class-list.h"
#include "app/check/log-panel.h"
#include "app/check/task-row.h"
#include "app/widgets/tour-rows.h"
#include "app/widgets/tour-summary.h"
#include "core/words/log-words.h"
#include "core/words/words.h"
#include "state/check/check-commentary.h"

struct _KtCheckPage {
    KtPage parent;
    KtCheckModel model;
    KtClassModel class;
    guint arrivals; /* As the workspace counted them when the page last followed it. */

    GtkStack *views;
    KtClassList *class_list;
    GtkButton *close_tour;
    GtkLabel *marked;
    GtkLabel *opened_title;
    GtkLabel *diagnosis;
    KtBoardView *board;
    KtCheckPanel *check;
    KtStatsCard *stats;
    GtkLabel *facts;
    GtkWidget *list_group;
    KtRowList *moves;
    GtkWidget *check_buttons;

    KtLogModel log;
    KtTaskRow *log_task;
    KtLogPanel *log_panel;
    GtkButton *switch_log;
    GtkWidget *log_step;
    GtkLabel *log_words;
    GtkLabel *log_line;
};

G_DEFINE_FINAL_TYPE(KtCheckPage, kt_check_page, KT_TYPE_PAGE)

KtClassModel *kt_check_page_get_class(KtCheckPage *self)
{
    return &self->class;
}

static void fill_row(gpointer page, gint64 number, KtRow *row)
{
    const KtCheckModel *model = &KT_CHECK_PAGE(page)->model;

    kt_row_of_move(row, model->opened->tour, number, kt_check_model_shown(model));
}

static void on_row_picked(KtCheckPage *self, gint64 number)
{
    kt_check_model_go_to(&self->model, number);
}

static void refresh_board(KtCheckPage *self, const KtScene *scene)
{
    const KtCheckModel *model = &self->model;
    g_autofree char *cause =
        model->report ? kt_describe_cause(model->report->faults, scene->tour->board,
                                          kt_check_model_notation(model, kt_settings_notation()))
                      : NULL;
    KtFault picked;

    if (model->picked > 0) {
        picked = kt_check_model_fault(model, model->picked);
        picked = kt_fault_locate(&picked, scene->tour);
    }
    kt_board_view_set_scene(self->board, scene, TRUE);
    kt_board_view_show_fault(self->board, kt_check_model_faults(model),
                             model->picked > 0 ? &picked : NULL);
    gtk_label_set_text(self->opened_title, model->opened->source.title);
    gtk_label_set_text(self->diagnosis, cause ? cause : "");
    gtk_widget_set_visible(GTK_WIDGET(self->diagnosis), cause != NULL);
}

static void refresh_sidebar(KtCheckPage *self, const KtScene *scene)
{
    const KtCheckModel *model = &self->model;
    KtTourSummary summary = {.answer = &(KtResult){.path = scene->tour},
                             .report = model->report,
                             .awaits_report = model->job != NULL};

    kt_tour_summary_show(&summary, self->stats, self->facts);
    kt_row_list_show(self->moves, fill_row, self, scene->tour->length, scene->shown);
    gtk_widget_set_visible(self->list_group, !kt_check_model_faults(model));
    gtk_widget_set_visible(self->check_buttons, !model->opened->source.credit);
}

static void refresh_tour(KtCheckPage *self, KtPageReport *report)
{
    KtCheckModel *model = &self->model;
    const KtFaults *faults = model->report ? model->report->faults : NULL;
    KtScene scene = kt_check_model_scene(model, kt_settings_look());

    gtk_stack_set_visible_child_name(self->views, "tour");
    refresh_board(self, &scene);
    refresh_sidebar(self, &scene);

    report->statement =
        kt_describe_opened(model->opened, faults, kt_playback_at_end(&model->playback),
                           kt_check_model_notation(model, kt_settings_notation()));
    if (report->is_sidebar_hidden && model->picked > 0) {
        g_free(report->statement.detail);
        report->statement.detail = kt_describe_picked_fault(model, kt_settings_notation());
    }
    report->figure = kt_figure_of(scene);
    report->playback = &model->playback;
    report->board = self->board;
    report->can_continue = faults && faults->count == 0;
    report->has_save_buttons = TRUE;
    report->can_export = TRUE;
}

static void refresh_log_step(KtCheckPage *self)
{
    const KtLogModel *model = &self->log;

    gtk_button_set_label(self->switch_log,
                         model->opened ? _("Show the Answer") : _("Replay the Search"));
    kt_task_row_show(self->log_task, &self->class);
    gtk_widget_set_visible(GTK_WIDGET(self->log_task), kt_log_model_is_shown(model));
    kt_log_panel_show(self->log_panel, &self->log);
    gtk_widget_set_visible(self->log_step, model->log != NULL);
    if (!model->log)
        return;

    g_autofree char *words = kt_describe_log_step(model->log, model->frame->step);
    gtk_label_set_text(self->log_words, words);
    gtk_label_set_text(self->log_line, kt_search_log_line_text(model->log, model->frame->step).str);
}

static void refresh_log(KtCheckPage *self, KtPageReport *report)
{
    KtLogModel *model = &self->log;
    KtScene scene = kt_log_model_scene(model, kt_settings_look());
    gpointer of_tours[] = {self->diagnosis, self->check, self->stats, self->facts,
                           self->list_group};

    gtk_stack_set_visible_child_name(self->views, "tour");
    gtk_label_set_text(self->opened_title, model->opened->source.title);
    kt_board_view_set_scene(self->board, &scene, TRUE);
    kt_board_view_show_fault(self->board, NULL, NULL);
    kt_row_list_show(self->moves, fill_row, self, 0, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(of_tours); i++)
        gtk_widget_set_visible(of_tours[i], FALSE);
    gtk_widget_set_visible(self->check_buttons, TRUE);

    report->statement = kt_log_model_describe(model);
    report->figure = kt_figure_of(scene);
    report->playback = &model->playback;
    report->board = self->board;
    report->wants_wide_sidebar = TRUE;
    report->has_save_buttons = TRUE;
    report->can_export = model->log != NULL;
}

static void refresh_empty(KtCheckPage *self, KtPageReport *report)
{
    KtScene scene = {kt_page_get_workspace(self)->now.problem, kt_settings_look()};

    gtk_stack_set_visible_child_name(
        self->views, kt_work_has_class(&kt_page_get_workspace(self)->now) ? "class" : "empty");
    /* Neither may go on borrowing from a tour that has been closed. */
    kt_board_view_show_fault(self->board, NULL, NULL);
    kt_row_list_show(self->moves, fill_row, self, 0, 0);

    report->statement.title = g_strdup(_("Check Your Program’s Output"));
    report->figure = kt_figure_of(scene);
    report->has_no_sidebar = TRUE;
}

/* The page judges an opened tour by itself, while its row was also held to the task. A log is held
 * to the task here too, so its row has nothing to add. Transfer full. */
static char *describe_against_task(KtCheckPage *self, const KtMarkedFile *file)
{
    if (kt_log_model_is_shown(&self->log))
        return g_strdup(self->log.objection);
    return file && file->verdict != KT_GRADE_RIGHT && self->model.opened && self->model.report &&
                   (!kt_check_model_faults(&self->model) ||
                    kt_class_model_asks_other_board(&self->class, self->model.opened->tour))
               ? kt_marked_file_describe(file)
               : NULL;
}

static void refresh_place_in_class(KtCheckPage *self, const KtWork *work, KtPageReport *report)
{
    const char *uri = work->opened ? work->opened->source.uri : NULL;
    const KtMarkedFile *file = kt_class_model_find(&self->class, uri);
    g_autofree char *verdict = describe_against_task(self, file);

    if (file)
        kt_class_model_amend(&self->class, file, work->opened, &report->statement);
    /* On a board that was asked for, an empty cell is a square that the knight missed. */
    if (work->opened && self->class.board.rows > 0 && kt_class_model_holds(&self->class, uri) &&
        work->opened->fits_holes && !kt_log_model_is_shown(&self->log))
        report->statement.offer = (KtOffer){0};
    gtk_label_set_text(self->marked, verdict ? verdict : "");
    gtk_widget_set_visible(GTK_WIDGET(self->marked), verdict != NULL);
    gtk_button_set_label(self->close_tour, kt_class_model_holds(&self->class, uri)
                                               ? _("Back to the List")
                                               : _("Close"));
}

static void refresh_class(KtCheckPage *self, KtPageReport *report)
{
    g_free(report->statement.title);
    report->statement.title = kt_class_model_status(&self->class);
    report->is_busy = self->class.job != NULL;
    report->export_action = self->class.files ? "win.export-marks" : NULL;
    kt_class_list_show(self->class_list, kt_page_get_host(self), &self->class);
}

static void kt_check_page_refresh(KtPage *page, KtPageReport *report)
{
    KtCheckPage *self = KT_CHECK_PAGE(page);
    KtWork *work = &kt_page_get_workspace(page)->now;

    if (self->model.opened == work->opened)
        work->opened_position = kt_log_model_is_shown(&self->log)
                                    ? kt_log_model_bookmark(&self->log)
                                    : kt_check_model_bookmark(&self->model);
    kt_check_panel_show(self->check, &self->model, &work->strategy);
    refresh_log_step(self);
    if (kt_log_model_is_shown(&self->log))
        refresh_log(self, report);
    else if (self->model.opened)
        refresh_tour(self, report);
    else
        refresh_empty(self, report);
    if (!self->model.opened && kt_work_has_class(work))
        refresh_class(self, report);
    refresh_place_in_class(self, work, report);
}

static const char *unless_empty(const char *text)
{
    return text && *text ? text : NULL;
}

static void kt_check_page_follow(KtPage *page)
{
    KtCheckPage *self = KT_CHECK_PAGE(page);
    const KtWorkspace *workspace = kt_page_get_workspace(page);
    gboolean has_arrived = self->arrivals != workspace->arrivals;
    gint64 position = workspace->now.opened_position;

    self->arrivals = workspace->arrivals;
    self->model.autoplay = kt_settings_animate();
    self->log.autoplay = self->model.autoplay;
    kt_log_model_follow(&self->log, workspace->now.opened,
                        (KtLogTask){unless_empty(workspace->now.class.board),
                                    unless_empty(workspace->now.class.start)},
                        position);
    kt_check_model_follow(&self->model, workspace->now.opened, position);
    kt_class_model_follow(&self->class, workspace->now.class, kt_settings_notation());
    if (has_arrived && !workspace->now.opened && !self->class.job)
        kt_class_model_mark(&self->class);
    if (has_arrived && position > 0) {
        kt_check_model_go_to(&self->model, position);
        kt_log_model_go_to(&self->log, position);
    }
}

static void kt_check_page_set_in_sight(KtPage *page, gboolean in_sight)
{
    kt_log_model_set_in_sight(&KT_CHECK_PAGE(page)->log, in_sight);
    kt_job_set_paused(KT_CHECK_PAGE(page)->model.job, !in_sight);
    kt_job_set_paused(KT_CHECK_PAGE(page)->class.job, !in_sight);
}

static void kt_check_page_stop(KtPage *page)
{
    kt_class_model_stop(&KT_CHECK_PAGE(page)->class);
}

static gboolean kt_check_page_pick(KtPage *page, KtSquare square)
{
    KtCheckPage *self = KT_CHECK_PAGE(page);

    if (kt_log_model_is_shown(&self->log))
        kt_log_model_seek_placement(&self->log, square, 0);
    else
        kt_check_model_pick_square(&self->model, square);
    return TRUE;
}

static void kt_check_page_set_sidebar_wide(KtPage *page, gboolean is_wide)
{
    kt_log_panel_set_wide(KT_CHECK_PAGE(page)->log_panel, is_wide);
}

static void kt_check_page_seek_dead_end(KtPage *page, gboolean forwards)
{
    kt_log_model_seek_dead_end(&KT_CHECK_PAGE(page)->log, forwards);
}

static const KtSearchTree *kt_check_page_search_tree(KtPage *page)
{
    const KtSearchFrame *frame = KT_CHECK_PAGE(page)->log.frame;

    return frame ? &frame->tree : NULL;
}

KtLogModel *kt_check_page_get_log(KtCheckPage *self)
{
    return &self->log;
}

static KtPictureLabel kt_check_page_label(KtPage *page, KtExtent extent, KtNotation notation)
{
    if (KT_CHECK_PAGE(page)->log.log)
        return kt_label_log(&KT_CHECK_PAGE(page)->log);
    return kt_label_check(&KT_CHECK_PAGE(page)->model, extent, notation);
}

static void kt_check_page_dispose(GObject *object)
{
    kt_log_model_clear(&KT_CHECK_PAGE(object)->log);
    kt_check_model_clear(&KT_CHECK_PAGE(object)->model);
    kt_class_model_clear(&KT_CHECK_PAGE(object)->class);
    G_OBJECT_CLASS(kt_check_page_parent_class)->dispose(object);
}

static void kt_check_page_class_init(KtCheckPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    KtPageClass *page_class = KT_PAGE_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_check_page_dispose;
    page_class->follow = kt_check_page_follow;
    page_class->set_in_sight = kt_check_page_set_in_sight;
    page_class->refresh = kt_check_page_refresh;
    page_class->pick = kt_check_page_pick;
    page_class->set_sidebar_wide = kt_check_page_set_sidebar_wide;
    page_class->seek_dead_end = kt_check_page_seek_dead_end;
    page_class->search_tree = kt_check_page_search_tree;
    page_class->stop = kt_check_page_stop;
    page_class->label = kt_check_page_label;

    g_type_ensure(KT_TYPE_CLASS_LIST);
    g_type_ensure(KT_TYPE_CHECK_PANEL);
    g_type_ensure(KT_TYPE_LOG_PANEL);
    g_type_ensure(KT_TYPE_TASK_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/check-page.ui"));
    gtk_widget_class_bind_template_child_full(widget_class, "sidebar", FALSE, 0);
    KT_BIND_CHILDREN(widget_class, KtCheckPage, views, class_list, close_tour, marked, opened_title,
                     diagnosis, board, check, stats, facts, list_group, moves, check_buttons);
    gtk_widget_class_bind_template_callback(widget_class, kt_page_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_row_picked);
    KT_BIND_CHILDREN(widget_class, KtCheckPage, log_task, log_panel, switch_log, log_step,
                     log_words, log_line);
}

static void kt_check_page_init(KtCheckPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kt_log_model_init(&self->log, (KtNotify){kt_page_changed, self});
    kt_page_watch_board(KT_PAGE(self), self->board);
    self->class.notify = (KtNotify){kt_page_changed, self};
    kt_check_model_init(&self->model, (KtNotify){kt_page_changed, self});
}
