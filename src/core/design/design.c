#include "core/design/design.h"

#include "core/check/facts.h"
#include "core/design/anneal.h"
#include "core/design/first-tour.h"
#include "core/design/magic.h"
#include "core/design/obstacle.h"

static GArray *list_dropped(const KtShape *shape, const KtTour *tour)
{
    GArray *dropped = g_array_new(FALSE, FALSE, sizeof(KtSquare));

    if (!shape || kt_shape_count(shape) == tour->length)
        return dropped;
    for (KtSquare square = 0; square < kt_board_size(tour->board); square++)
        if (kt_shape_has(shape, square) && kt_tour_move_at(tour, square) == 0)
            g_array_append_val(dropped, square);
    return dropped;
}

/* Makes @tour, which it takes, the tour of @design. */
static void adopt(KtDesign *design, const KtDesignRequest *request, KtTour *tour)
{
    KtFacts facts;

    kt_facts_find(tour, &facts, NULL);
    design->outcome = KT_OUTCOME_TOUR;
    design->turns = facts.turns;
    design->crossings = facts.crossings;
    kt_tour_unref(design->tour);
    design->tour = tour;
    g_clear_pointer(&design->dropped, g_array_unref);
    design->dropped = list_dropped(request->shape, tour);

    kt_problem_assign(&design->problem, &(KtProblem){.board = request->board,
                                                     .start = kt_tour_square(tour, 1),
                                                     .end = KT_NO_SQUARE,
                                                     .closed = TRUE,
                                                     .shape = request->shape});
    if (design->dropped->len > 0)
        kt_problem_set_blocked(&design->problem, &g_array_index(design->dropped, KtSquare, 0),
                               design->dropped->len, TRUE);
}

static void find_first_tour(KtDesign *design, KtFirstTour *first)
{
    while (kt_first_tour_improve(first)) {
        adopt(design, first->request, kt_cover_to_tour(first->best->cover));
        design->drops_are_fewest = kt_first_tour_is_longest(first);
        first->stopped |=
            !kt_monitor_report(first->monitor, (KtProgress){.fraction = -1, .design = design});
    }
    if (first->best)
        design->drops_are_fewest = kt_first_tour_is_longest(first);
    else
        design->outcome = first->stopped ? KT_OUTCOME_STOPPED : KT_OUTCOME_LIMIT;
}

typedef struct {
    KtDesign *design;
    const KtFirstTour *first;
} Showing;

static gboolean show_progress(const KtCover *better, double fraction, gpointer data)
{
    const Showing *showing = data;

    if (better)
        adopt(showing->design, showing->first->request, kt_cover_to_tour(better));
    return kt_monitor_report(
        showing->first->monitor,
        (KtProgress){.fraction = fraction, .design = better ? showing->design : NULL});
}

static void weave(KtDesign *design, KtFirstTour *first)
{
    kt_anneal(first->best->cover, first->request, (int)g_get_num_processors(), show_progress,
              &(Showing){design, first});
    adopt(design, first->request, kt_cover_to_tour(first->best->cover));
}

/* The first tour is not shown, nor kept on a stop, since it is not what was asked for. */
static void find_magic_tour(KtDesign *design, KtFirstTour *first)
{
    KtTour *tour = NULL;

    if (kt_first_tour_improve(first))
        tour = kt_find_magic_tour(first->best->cover, first->request->seed, first->monitor);
    design->outcome = first->best || first->stopped ? KT_OUTCOME_STOPPED : KT_OUTCOME_LIMIT;
    design->drops_are_fewest = tour != NULL;
    if (tour)
        adopt(design, first->request, tour);
}

KtDesign *kt_design(const KtDesignRequest *request, const KtMonitor *monitor)
{
    KtDesign *design = g_new0(KtDesign, 1);
    g_auto(KtFirstTour) first = {0};
    KtMotion motion;

    design->problem = kt_problem(request->board, KT_NO_SQUARE);
    design->problem.closed = TRUE;
    design->problem.shape = kt_shape_ref(request->shape);
    design->obstacle = kt_obstacle_find(request, &motion);
    if (design->obstacle.kind == KT_OBSTACLE_NONE)
        design->obstacle.kind = kt_first_tour_init(
            &first, request, request->magic ? KT_MOTION_HALF_TURN : motion, monitor);
    design->n_pieces = first.n_pieces;
    if (design->obstacle.kind != KT_OBSTACLE_NONE) {
        design->outcome = design->obstacle.kind == KT_OBSTACLE_MAGIC_BOARD ? KT_OUTCOME_LIMIT
                                                                           : KT_OUTCOME_NO_TOUR;
        return design;
    }
    if (request->magic)
        find_magic_tour(design, &first);
    else
        find_first_tour(design, &first);
    if (design->tour && request->effort > 0 && !request->magic && !first.stopped)
        weave(design, &first);
    return design;
}
