#include "render/board/scene.h"

#include <glib/gi18n.h>

const KtChoice kt_labels[] = {
    [KT_LABELS_NONE] = {"none", N_("No labels")},
    [KT_LABELS_NAMES] = {"names", N_("Chess names")},
    [KT_LABELS_NUMBERS] = {"numbers", N_("Square numbers")},
    [KT_LABELS_COORDINATES] = {"coordinates", N_("Row and column from 0")},
    {NULL, NULL},
};

KtNotation kt_labels_notation(KtLabels labels)
{
    if (labels == KT_LABELS_NUMBERS)
        return KT_NOTATION_NUMBERS;
    return labels == KT_LABELS_COORDINATES ? KT_NOTATION_COORDINATES : KT_NOTATION_NAMES;
}

void kt_look_use_notation(KtLook *look, KtNotation notation)
{
    if (look->labels == KT_LABELS_NONE)
        return;
    look->notation = notation;
    if (notation == KT_NOTATION_NUMBERS || notation == KT_NOTATION_NUMBERS_FROM_0)
        look->labels = KT_LABELS_NUMBERS;
    else
        look->labels = notation == KT_NOTATION_NAMES ? KT_LABELS_NAMES : KT_LABELS_COORDINATES;
}

KtNotation kt_look_notation(const KtLook *look)
{
    return look->notation != KT_NOTATION_NAMES ? look->notation : kt_labels_notation(look->labels);
}

KtScene kt_scene_copy(const KtScene *scene)
{
    KtScene copy = *scene;

    copy.problem = kt_problem_copy(&scene->problem);
    kt_tour_ref(scene->tour);
    kt_tones_ref(scene->portrait.tones);
    kt_shape_ref(scene->bridges);
    if (scene->marks)
        g_array_ref(scene->marks);
    if (scene->map)
        kt_map_ref(scene->map);
    if (scene->puzzle)
        g_atomic_rc_box_acquire(scene->puzzle);
    return copy;
}

void kt_scene_clear(KtScene *scene)
{
    kt_problem_clear(&scene->problem);
    g_clear_pointer(&scene->tour, kt_tour_unref);
    g_clear_pointer(&scene->portrait.tones, kt_tones_unref);
    g_clear_pointer(&scene->bridges, kt_shape_unref);
    g_clear_pointer(&scene->marks, g_array_unref);
    g_clear_pointer(&scene->map, kt_map_unref);
    g_clear_pointer(&scene->puzzle, g_atomic_rc_box_release);
}

static gboolean looks_equal(const KtLook *a, const KtLook *b)
{
    return a->board == b->board && a->trail == b->trail && a->numbers == b->numbers &&
           a->knight == b->knight && a->labels == b->labels && a->notation == b->notation &&
           a->line_width == b->line_width && a->rounded == b->rounded && a->filled == b->filled &&
           a->is_quiet == b->is_quiet && a->is_for_slide == b->is_for_slide;
}

gboolean kt_scene_equal(const KtScene *a, const KtScene *b)
{
    return a->tour == b->tour && a->shown == b->shown && a->arriving == b->arriving &&
           a->marks == b->marks && a->map == b->map && a->puzzle == b->puzzle &&
           a->bridges == b->bridges && a->show_starts == b->show_starts &&
           a->show_systems == b->show_systems && a->show_free == b->show_free &&
           a->is_blind == b->is_blind && a->style == b->style && a->row_sum == b->row_sum &&
           a->col_sum == b->col_sum && a->portrait.tones == b->portrait.tones &&
           a->portrait.contrast == b->portrait.contrast &&
           a->portrait.brightness == b->portrait.brightness && looks_equal(&a->look, &b->look) &&
           kt_problem_equal(&a->problem, &b->problem);
}

KtSquare kt_scene_knight(const KtScene *scene)
{
    return scene->tour && scene->shown > 0 ? kt_tour_square(scene->tour, scene->shown)
                                           : scene->problem.start;
}

gboolean kt_scene_has_mark(const KtScene *scene, guint kinds, KtSquare square)
{
    for (guint i = 0; scene->marks && i < scene->marks->len; i++) {
        const KtMark *mark = &g_array_index(scene->marks, KtMark, i);

        if ((kinds & KT_MARKS_OF(mark->kind)) && (square == KT_NO_SQUARE || mark->square == square))
            return TRUE;
    }
    return FALSE;
}

gboolean kt_scene_is_visited(const KtScene *scene, KtSquare square)
{
    KtMove move = scene->tour ? kt_tour_move_at(scene->tour, square) : 0;

    if (scene->puzzle)
        return scene->puzzle->grid.numbers[square] > 0;
    return move > 0 && move <= scene->shown && !scene->is_blind;
}

gboolean kt_scene_is_finished(const KtScene *scene)
{
    const KtProblem *problem = &scene->problem;

    return scene->tour && !scene->arriving && scene->style != KT_SCENE_CHECK &&
           scene->shown == kt_problem_length(problem) && scene->shown == scene->tour->length &&
           (!problem->closed || kt_tour_returns(scene->tour)) &&
           (problem->end == KT_NO_SQUARE || problem->end == kt_scene_knight(scene)) &&
           !kt_scene_has_mark(scene, KT_FAULT_MARKS | KT_MARKS_OF(KT_MARK_UNVISITED), KT_NO_SQUARE);
}
