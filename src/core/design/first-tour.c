/* An attempt has five steps:
 *
 *     Trim    draft.c       Drops squares with under two neighbours, and keeps the largest piece.
 *     Match   gap-search.c  Takes moves greedily, then closes gaps in pairs.
 *     Drop    gaps.c        Moves each gap left to a square with few neighbours, and drops that.
 *     Join    join.c        Makes one cycle of many.
 *     Regain  regain.c      Splices pairs of dropped squares back in.
 *
 * Up to 24 attempts look for fewer drops, while they are cheap. The fewest possible is claimed
 * only with a proof. The matching gives a lower bound (gaps.c), and if the first attempt falls
 * short of it on a small board, the exact solver tries the whole trimmed shape. A symmetric tour
 * claims the fewest only if it loses no more than the trim did. */
#include "core/design/first-tour.h"

#include "core/base/hash.h"
#include "core/construct/construction.h"
#include "core/design/gaps.h"
#include "core/design/join.h"
#include "core/design/regain.h"
#include "core/exact/exact.h"

enum {
    /* Attempts go on until they are this many or have done this much work. */
    ATTEMPTS_TO_FIND = 400,
    ATTEMPTS_TO_IMPROVE = 24,
    WORK_TO_FIND = 400000000,
    WORK_TO_IMPROVE = 40000000,
    EXACT_BUDGET = 20000
};

static KtShape *shape_of_kept(const KtDraft *draft, const KtShape *whole)
{
    const KtOrbitGraph *graph = draft->graph;
    g_autoptr(GArray) dropped = g_array_new(FALSE, FALSE, sizeof(KtSquare));

    for (int vertex = 0; vertex < graph->n_vertices; vertex++) {
        KtSquare square = graph->square[vertex];

        if (draft->fate[vertex] != KT_FATE_KEPT)
            g_array_append_val(dropped, square);
    }
    return kt_shape_new(graph->board, whole, (KtSquare *)(gpointer)dropped->data, dropped->len,
                        FALSE);
}

KtObstacleKind kt_first_tour_init(KtFirstTour *first, const KtDesignRequest *request,
                                  KtMotion motion, const KtMonitor *monitor)
{
    g_autoptr(KtDraft) draft = NULL;
    KtSquare square = 0;
    KtPieces pieces;

    *first = (KtFirstTour){.request = request,
                           .monitor = monitor,
                           .motion = motion,
                           .n_pieces = 1,
                           .longest = kt_board_size(request->board)};
    if (!request->shape)
        return KT_OBSTACLE_NONE;

    draft = kt_draft_new(kt_orbit_graph_new(request->board, request->shape, KT_MOTION_NONE, FALSE),
                         TRUE, 0, monitor);
    pieces = kt_draft_trim(draft);
    first->stopped = draft->stopped;
    first->core = shape_of_kept(draft, request->shape);
    first->n_pieces = pieces.count;
    first->rival_length = pieces.second_size;
    first->longest = draft->n_kept;
    if (pieces.count == 0)
        return KT_OBSTACLE_NO_ROUND_TRIP;
    while (!kt_shape_has(first->core, square))
        square++;
    if (!kt_shape_has(first->core, kt_motion_apply(motion, request->board, square)))
        return KT_OBSTACLE_PIECES;
    return KT_OBSTACLE_NONE;
}

void kt_first_tour_clear(KtFirstTour *first)
{
    g_clear_pointer(&first->core, kt_shape_unref);
    g_clear_pointer(&first->best, kt_draft_free);
}

static gint64 length_of(const KtDraft *draft)
{
    return draft ? (gint64)draft->n_kept * draft->graph->orbit_size : 0;
}

/* Under a half turn, the two moves through the centre are their own images, and an attempt either
 * locks them in or does without (graph.h). A tour of an even number of orbits needs them. An odd
 * number mostly does not, and a shape may do better with a drop, so the attempts take turns. */
static gboolean locks_centre(const KtFirstTour *first)
{
    gboolean is_needed = first->longest / 2 % 2 == 0;

    if (is_needed && !first->core)
        return TRUE;
    return is_needed == (first->n_attempts % 2 == 0);
}

static KtDraft *begin_draft(const KtFirstTour *first)
{
    const KtDesignRequest *request = first->request;
    KtOrbitGraph *graph =
        kt_orbit_graph_new(request->board, first->core, first->motion, locks_centre(first));

    return kt_draft_new(graph, first->core != NULL, kt_hash(request->seed, first->n_attempts),
                        first->monitor);
}

static gboolean match_and_join(KtFirstTour *first, KtDraft *draft)
{
    g_autoptr(KtGapSearch) search = kt_gap_search_new(draft);

    if (first->motion != KT_MOTION_NONE)
        kt_draft_trim(draft);
    kt_gaps_fill(search);
    if (first->motion == KT_MOTION_NONE && first->n_attempts == 0 && !draft->failed)
        first->longest = kt_gaps_bound_length(search);
    if (!kt_join_cycles(search))
        return FALSE;
    kt_regain_pairs(draft);
    return TRUE;
}

/* A rectangle can be constructed, and on a small board the exact solver can tell. */
static gboolean solve_outright(KtFirstTour *first, KtDraft *draft)
{
    KtProblem problem = kt_problem(first->request->board, draft->graph->square[0]);
    g_autoptr(KtTour) tour = NULL;

    problem.closed = TRUE;
    problem.shape = first->core;
    if (!first->core)
        tour = kt_construct(problem.board, 0, draft->seed);
    else if (kt_exact_solve(&problem, (KtEffort){draft->seed, EXACT_BUDGET, first->monitor},
                            &tour) == KT_VERDICT_IMPOSSIBLE)
        first->longest -= 2;
    if (tour)
        kt_cover_set_tour(draft->cover, tour);
    return tour != NULL;
}

static gboolean can_solve_outright(const KtFirstTour *first)
{
    if (first->motion != KT_MOTION_NONE)
        return FALSE;
    if (!first->core)
        return first->n_attempts > 0;
    return first->n_attempts == 1 && first->longest == kt_shape_count(first->core) &&
           kt_board_size(first->request->board) <= KT_MAX_EXACT_SQUARES;
}

static gboolean is_worth_another(const KtFirstTour *first)
{
    if (first->stopped || length_of(first->best) >= first->longest)
        return FALSE;
    if (first->best)
        return first->n_attempts < ATTEMPTS_TO_IMPROVE && first->work < WORK_TO_IMPROVE;
    return first->n_attempts < ATTEMPTS_TO_FIND && first->work < WORK_TO_FIND;
}

gboolean kt_first_tour_improve(KtFirstTour *first)
{
    while (can_solve_outright(first) ? !first->stopped && length_of(first->best) < first->longest
                                     : is_worth_another(first)) {
        g_autoptr(KtDraft) draft = begin_draft(first);
        gboolean found = kt_draft_spend(draft, (gint64)KT_N_LEAPS * draft->graph->n_vertices) &&
                         (can_solve_outright(first) ? solve_outright(first, draft)
                                                    : match_and_join(first, draft));

        first->n_attempts++;
        first->work += draft->work;
        first->stopped = draft->stopped;
        if (found && length_of(draft) > length_of(first->best)) {
            g_clear_pointer(&first->best, kt_draft_free);
            first->best = g_steal_pointer(&draft);
            return TRUE;
        }
    }
    return FALSE;
}

gboolean kt_first_tour_is_longest(const KtFirstTour *first)
{
    return length_of(first->best) >= MAX(first->longest, first->rival_length);
}
