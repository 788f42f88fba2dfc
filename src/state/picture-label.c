#include "state/picture-label.h"

#include <glib/gi18n.h>

#include "core/words/words.h"

static KtText size_of(KtBoard board)
{
    return kt_text_printf("%d×%d", (int)board.rows, (int)board.cols);
}

static KtText start_of(const KtProblem *problem, KtNotation notation)
{
    return kt_square_text(problem->board, problem->start, notation);
}

static char *describe_counters(KtCounters counters)
{
    return g_strdup_printf(_("Tried: %s. Taken back: %s. Deepest: %s."),
                           kt_text_count(counters.placed).str, kt_text_count(counters.undone).str,
                           kt_text_count(counters.deepest).str);
}

static KtText tag_of_move(KtMove move)
{
    /* Translators: part of a file name. */
    return kt_text_printf("%s-%" G_GINT64_FORMAT, C_("file name", "move"), move);
}

static KtText tag_of_step(const char *what, gint64 step)
{
    /* Translators: part of a file name. */
    return kt_text_printf("%s-%s-%" G_GINT64_FORMAT, what, C_("file name", "step"), step);
}

static KtText tag_of_tour(const KtWork *work)
{
    g_autoptr(GString) tag = g_string_new(NULL);

    if (work->problem.closed)
        g_string_append_printf(tag, "-%s", C_("file name", "closed"));
    if (work->problem.end != KT_NO_SQUARE)
        g_string_append_printf(tag, "-%s",
                               kt_square_name(work->problem.board, work->problem.end).str);
    if (work->browsed > 0)
        g_string_append_printf(tag, "-%" G_GINT64_FORMAT, work->browsed);
    else if (work->strategy.method != KT_METHOD_AUTO)
        g_string_append_printf(tag, "-%s", kt_methods[work->strategy.method].name);
    if (work->strategy.seed > 0 && !work->browsed)
        g_string_append_printf(tag, "-%" G_GUINT64_FORMAT, work->strategy.seed + 1);
    return kt_text_printf("%s", tag->str + (tag->len > 0));
}

static KtPictureLabel label_tour(const KtSolveModel *model, const KtTour *tour, KtNotation notation)
{
    return (KtPictureLabel){
        g_strdup_printf(
            _("Knight’s tour, %s to %s"),
            kt_square_text(tour->board, kt_tour_square(tour, 1), notation).str,
            kt_square_text(tour->board, kt_tour_square(tour, tour->length), notation).str),
        /* Translators: a board's size, and the kind of tour. */
        g_strdup_printf(kt_tour_returns(tour) ? _("%s, closed") : _("%s, open"),
                        size_of(tour->board).str),
        tag_of_tour(&model->work),
    };
}

/* The title's first letters and digits, with a hyphen for whatever lies between them. */
static KtText tag_of_title(const char *title)
{
    const gsize most_bytes = 40;
    g_autoptr(GString) tag = g_string_new(NULL);
    gboolean is_after_gap = FALSE;

    for (const char *at = title; *at && tag->len < most_bytes; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        gboolean is_gap = !g_unichar_isalnum(character);

        if (!is_gap && is_after_gap && tag->len > 0)
            g_string_append_c(tag, '-');
        if (!is_gap)
            g_string_append_unichar(tag, g_unichar_tolower(character));
        is_after_gap = is_gap;
    }
    return kt_text_printf("%s", tag->str);
}

static KtPictureLabel label_opened(const KtSolveModel *model, KtNotation notation)
{
    const KtOpenedTour *opened = model->work.opened;
    KtPictureLabel label = {g_strdup(opened->source.title), g_strdup(opened->source.credit),
                            tag_of_title(opened->source.title)};

    if (!label.caption && model->report)
        label.caption =
            kt_describe_verdict(model->report->faults, &opened->problem, opened->tour, notation);
    return label;
}

static KtPictureLabel label_search(const KtSolveModel *model, KtTake take, KtNotation notation)
{
    const KtProblem *problem = &model->work.problem;
    const KtChoice *method = &kt_methods[model->work.strategy.method];
    const KtSearchFrame *frame = model->stepper.frames[0];
    const KtAnswer *answer = kt_solve_model_answer(model);
    /* Translators: a method, then a square. */
    char *title =
        g_strdup_printf(_("%s from %s"), _(method->title), start_of(problem, notation).str);

    if (take == KT_TAKE_SEARCH)
        return (KtPictureLabel){title, g_strdup(size_of(problem->board).str),
                                kt_text_printf("%s-%s", method->name, C_("file name", "search"))};
    return (KtPictureLabel){
        title,
        kt_join_sentences(frame ? kt_describe_frame(frame, problem, notation)
                                : kt_describe_answer(answer, problem, notation),
                          describe_counters(answer->counters)),
        frame ? tag_of_step(method->name, frame->step) : kt_text_printf("%s", method->name),
    };
}

KtPictureLabel kt_label_solve(const KtSolveModel *model, KtTake take, KtNotation notation)
{
    const KtProblem *problem = &model->work.problem;
    const KtAnswer *answer = kt_solve_model_answer(model);
    KtMove shown;
    const KtTour *path = kt_solve_model_path(model, &shown);
    KtPictureLabel label;

    if (model->work.opened)
        label = label_opened(model, notation);
    else if (model->stepper.frames[0] ||
             (answer->outcome != KT_OUTCOME_TOUR && answer->counters.placed > 0))
        label = label_search(model, take, notation);
    else if (answer->outcome == KT_OUTCOME_TOUR)
        label = label_tour(model, path, notation);
    else
        label = (KtPictureLabel){
            answer->reason.kind ? kt_title_of_no_tour(&answer->reason, problem, notation) : NULL,
            kt_describe_answer(answer, problem, notation)};

    if (take == KT_TAKE_SO_FAR && path && shown < path->length) {
        g_free(label.caption);
        label.caption = g_strdup_printf(_("%s, up to move %s of %s"), size_of(problem->board).str,
                                        kt_text_count(shown).str, kt_text_count(path->length).str);
        label.tag = kt_text_printf("%s%s%s", label.tag.str, *label.tag.str ? "-" : "",
                                   tag_of_move(shown).str);
    }
    return label;
}

static KtPictureLabel label_race(const KtCompareModel *model, KtTake take, KtNotation notation)
{
    const KtProblem *problem = &model->comparison.problem;
    const char *race = C_("file name", "race");
    KtPictureLabel label = {g_strdup_printf(_("A race from %s"), start_of(problem, notation).str),
                            .tag = kt_text_printf("%s", race)};

    if (take == KT_TAKE_SEARCH) {
        label.caption = g_strdup(size_of(problem->board).str);
    } else if (kt_playback_at_end(&model->playback)) {
        g_auto(KtStatement) result = kt_compare_model_describe(model, notation);

        /* Translators: a board's size, the result of a race, and a sentence or two about it. */
        label.caption = g_strdup_printf(_("%s: %s. %s"), size_of(problem->board).str, result.title,
                                        result.detail);
    } else {
        /* Translators: a board's size, then a number. */
        label.caption = g_strdup_printf(_("%s, at step %s"), size_of(problem->board).str,
                                        kt_text_count(model->playback.position).str);
        label.tag = tag_of_step(race, model->playback.position);
    }
    return label;
}

KtPictureLabel kt_label_comparison(const KtCompareModel *model, KtTake take, KtNotation notation)
{
    const KtStrategy *strategy = &model->comparison.strategies[0];
    const KtChoice *method = &kt_methods[strategy->method];

    if (!model->map)
        return label_race(model, take, notation);

    char *findings = kt_describe_map(model->map, notation);
    if (model->map->kind == KT_MAP_COUNT)
        return (KtPictureLabel){kt_title_of_count(&model->comparison.problem, notation), findings,
                                kt_text_printf("%s", C_("file name", "count"))};
    return (KtPictureLabel){
        g_strdup_printf(_("%s from every start"), _(method->title)),
        kt_join_sentences(g_strdup_printf(_("Each search stops after %s placements."),
                                          kt_text_count(strategy->limit).str),
                          findings),
        kt_text_printf("%s-%s", C_("file name", "survey"), method->name),
    };
}

KtPictureLabel kt_label_game(const KtProblem *position, KtNotation notation)
{
    KtMove made = kt_problem_moves_made(position);

    return (KtPictureLabel){
        g_strdup_printf(_("By hand, from %s"), start_of(position, notation).str),
        g_strdup_printf(_("%s, up to move %s of %s"), size_of(position->board).str,
                        kt_text_count(made).str, kt_text_count(kt_problem_length(position)).str),
        kt_text_printf("%s-%s", C_("file name", "game"), tag_of_move(made).str),
    };
}

KtPictureLabel kt_picture_label_copy(const KtPictureLabel *label)
{
    return (KtPictureLabel){g_strdup(label->title), g_strdup(label->caption), label->tag,
                            label->omits_start};
}

void kt_picture_label_clear(KtPictureLabel *label)
{
    g_clear_pointer(&label->title, g_free);
    g_clear_pointer(&label->caption, g_free);
}

KtText kt_picture_label_file_name(const KtPictureLabel *label, const KtProblem *problem)
{
    KtText start = problem->start == KT_NO_SQUARE || label->omits_start
                       ? (KtText){""}
                       : kt_text_printf("-%s", kt_square_name(problem->board, problem->start).str);

    /* Translators: the beginning of a suggested file name. */
    return kt_text_printf("%s-%dx%d%s%s%s", _("knights-tour"), (int)problem->board.rows,
                          (int)problem->board.cols, start.str, *label->tag.str ? "-" : "",
                          label->tag.str);
}
