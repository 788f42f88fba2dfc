#include "state/lesson/scene-result.h"

#include <glib/gi18n.h>

#include "core/puzzle/solutions.h"
#include "core/words/words.h"
#include "state/base/searches.h"
#include "state/check/check-commentary.h"
#include "state/check/log-model.h"
#include "state/compare/compare-model.h"
#include "state/design/design-model.h"
#include "state/play/play-model.h"
#include "state/play/puzzle-model.h"
#include "state/solve/solve-model.h"

/* Each function fills in @self from the model that its page uses. */
typedef struct {
    const KtWork *work;
    KtView view;
    KtLook look;
    KtNotation notation;
    const KtMonitor *monitor;
} Request;

static void keep_scene(KtSceneResult *self, KtScene scene)
{
    KtFigure figure = kt_figure_of(scene);

    self->figure = kt_figure_copy(&figure);
}

/* Whoever gets the result may play on past the step on show. */
static void keep_searches(KtSceneResult *self, const KtStrategy *strategies,
                          const KtStepper *stepper)
{
    if (!stepper->frames[0])
        return;
    self->searches = kt_stepper_searches(strategies, stepper);
    self->searches.last_step = 0;
}

static void show_tour(KtSceneResult *self, const Request *request)
{
    KtSolveModel model;

    kt_solve_model_init(&model, (KtNotify){0});
    kt_solve_model_work_out(&model, request->work, request->monitor);

    keep_scene(self, kt_solve_model_scene(&model, request->look));
    keep_searches(self, &model.work.strategy, &model.stepper);
    self->position = model.playback.position;
    self->statement = kt_solve_model_describe(&model, request->notation);
    if (model.answer && model.answer->outcome == KT_OUTCOME_TOUR &&
        (!kt_playback_at_end(&model.playback) || model.work.browsed > 0)) {
        g_free(self->statement.detail);
        self->statement.detail = kt_describe_tour(model.answer->path, request->notation);
    }
    kt_solve_model_clear(&model);
}

static void show_comparison(KtSceneResult *self, const Request *request)
{
    KtComparison comparison = kt_comparison_of(request->view.compare_mode, request->work);
    KtCompareModel model;

    kt_compare_model_init(&model, (KtNotify){0});
    kt_compare_model_work_out(&model, &comparison, request->work->race_position, request->monitor);

    KtFigure figure = kt_compare_model_figure(&model, request->look);
    self->figure = kt_figure_copy(&figure);
    keep_searches(self, comparison.strategies, &model.race);
    self->position = model.playback.position;
    self->statement = kt_compare_model_describe(&model, request->notation);
    if (model.map) {
        g_free(self->statement.detail);
        self->statement.detail = kt_describe_map(model.map, request->notation);
    }
    kt_compare_model_clear(&model);
}

static void show_game(KtSceneResult *self, const Request *request)
{
    const KtProblem *game = &request->work->game;
    g_autoptr(KtTour) path = game->start == KT_NO_SQUARE ? NULL : kt_problem_opening(game);

    keep_scene(self, (KtScene){*game, request->look, path, path ? path->length : 0});
    if (!path)
        return;

    KtPictureLabel label = kt_label_game(game, request->notation);
    self->statement = (KtStatement){label.title, label.caption};
}

static void show_puzzle(KtSceneResult *self, const Request *request)
{
    const KtPuzzleGame *game = &request->work->puzzle;
    g_auto(KtScene) scene = {kt_clues_problem(&game->clues), request->look,
                             kt_puzzle_game_tour(game)};

    if (scene.tour) {
        scene.problem.start = kt_tour_square(scene.tour, 1);
        scene.shown = scene.tour->length;
    } else {
        KtPuzzleSolutions solutions = kt_puzzle_solutions(&game->clues, request->monitor);

        if (solutions.count == KT_SOLUTIONS_ONE)
            self->answer = g_memdup2(&solutions.first, sizeof solutions.first);
        scene.puzzle = g_atomic_rc_box_new(KtNumberGrid);
        *scene.puzzle = (KtNumberGrid){game->clues, game->grid, 0, KT_NO_SQUARE};
        self->statement.detail =
            g_strdup_printf(_("Fill in 1 to %d, each a knight’s move from the one before."),
                            kt_clues_length(&game->clues));
    }
    keep_scene(self, scene);
    self->statement.title = kt_puzzle_model_title(&(KtPuzzleModel){.game = *game});
}

static void show_design(KtSceneResult *self, const Request *request)
{
    const KtWork *work = request->work;
    KtScene scene = {work->problem, request->look};

    if (work->sketch) {
        kt_sketch_draw_as(work->sketch, &work->design, &work->look, &scene, &self->poster);
        self->statement =
            kt_design_model_describe(&(KtDesignModel){.work = *work, .sketch = work->sketch});
    }
    keep_scene(self, scene);
}

/* Returns FALSE if the text is no log. */
static gboolean show_log(KtSceneResult *self, const Request *request)
{
    const KtWork *work = request->work;
    KtLogModel model;

    kt_log_model_init(&model, (KtNotify){0});
    if (kt_opened_tour_is_log(work->opened))
        kt_log_model_work_out(&model, work->opened, work->opened_position, request->monitor);

    gboolean is_log = model.log != NULL;
    if (is_log) {
        keep_scene(self, kt_log_model_scene(&model, request->look));
        self->statement = kt_log_model_describe(&model);
    }
    kt_log_model_clear(&model);
    return is_log;
}

static void show_opened(KtSceneResult *self, const Request *request)
{
    const KtWork *work = request->work;
    KtCheckModel model;

    if (show_log(self, request))
        return;
    kt_check_model_init(&model, (KtNotify){0});
    kt_check_model_work_out(&model, work->opened, work->opened_position, request->monitor);

    keep_scene(self, kt_check_model_scene(&model, request->look));
    self->position = model.playback.position;
    self->statement = kt_describe_opened(model.opened, model.report ? model.report->faults : NULL,
                                         TRUE, kt_check_model_notation(&model, request->notation));
    kt_check_model_clear(&model);
}

KtSceneResult *kt_scene_result_new(const KtLessonScene *scene, const KtMonitor *monitor)
{
    static void (*const show[])(KtSceneResult *, const Request *) = {
        [KT_SUBJECT_TOUR] = show_tour,     [KT_SUBJECT_COMPARISON] = show_comparison,
        [KT_SUBJECT_GAME] = show_game,     [KT_SUBJECT_PUZZLE] = show_puzzle,
        [KT_SUBJECT_DESIGN] = show_design, [KT_SUBJECT_OPENED] = show_opened,
    };
    g_auto(KtWork) work = kt_lesson_scene_work(scene);
    KtSceneResult *self = g_new0(KtSceneResult, 1);

    show[kt_view_subject(scene->view)](
        self, &(Request){.work = &work,
                         .view = scene->view,
                         .look = scene->look,
                         .notation = kt_labels_notation(scene->look.labels),
                         .monitor = monitor});
    return self;
}

void kt_scene_result_free(gpointer result)
{
    KtSceneResult *self = result;

    kt_figure_clear(&self->figure);
    kt_statement_clear(&self->statement);
    g_free(self->answer);
    g_free(self);
}
