#include "state/workspace/work.h"

#include <glib/gi18n.h>

#include "core/check/verify.h"
#include "core/count/listing.h"

const KtChoice kt_pages[] = {
    [KT_PAGE_SOLVE] = {"solve"},   [KT_PAGE_COMPARE] = {"compare"}, [KT_PAGE_PLAY] = {"play"},
    [KT_PAGE_DESIGN] = {"design"}, [KT_PAGE_CHECK] = {"check"},     {NULL},
};

const KtChoice kt_play_views[] = {
    [KT_VIEW_GAME] = {"game"},
    [KT_VIEW_PUZZLE] = {"puzzle"},
    [KT_VIEW_CHALLENGES] = {"challenges"},
    {NULL},
};

const KtChoice kt_compare_limits[] = {
    {"1000", N_("1,000")},
    {"100000", N_("100,000")},
    {"1000000", N_("1 million")},
    {"10000000", N_("10 million")},
    {"100000000", N_("100 million")},
    {"1000000000", N_("1 billion")},
    {NULL},
};

const KtChoice kt_compare_modes[] = {
    [KT_COMPARE_RACE] = {"race"},
    [KT_COMPARE_SURVEY] = {"survey"},
    [KT_COMPARE_COUNT] = {"count"},
    {NULL},
};

KtWork kt_work_new(KtBoard board)
{
    KtProblem empty = kt_problem(board, KT_NO_SQUARE);
    KtWork work = {
        .problem = empty,
        .compare = {.lanes = {KT_METHOD_BACKTRACK, KT_METHOD_WARNSDORFF, KT_METHOD_GREEDY},
                    .survey_method = KT_METHOD_WARNSDORFF,
                    .limit = kt_choice_find(kt_compare_limits, "10000000", NULL)},
        .game = empty,
        .score = g_rc_box_new0(KtScore),
        .design = kt_design_choices_default(),
        .look = KT_DEFAULT_DESIGN_LOOK,
    };

    for (KtSubject subject = 0; subject < KT_N_SUBJECTS; subject++)
        work.files[subject] = g_intern_static_string("");
    return work;
}

KtSubject kt_view_subject(KtView view)
{
    switch (view.page) {
    case KT_PAGE_COMPARE:
        return KT_SUBJECT_COMPARISON;
    case KT_PAGE_PLAY:
        return view.play_view == KT_VIEW_PUZZLE ? KT_SUBJECT_PUZZLE : KT_SUBJECT_GAME;
    case KT_PAGE_DESIGN:
        return KT_SUBJECT_DESIGN;
    case KT_PAGE_CHECK:
        return KT_SUBJECT_OPENED;
    default:
        return KT_SUBJECT_TOUR;
    }
}

gboolean kt_work_begins_anew(const KtWork *a, const KtWork *b, KtSubject subject)
{
    return (subject == KT_SUBJECT_OPENED && a->opened != b->opened) ||
           (subject == KT_SUBJECT_GAME && a->score != b->score) ||
           (subject == KT_SUBJECT_PUZZLE && a->puzzle.score != b->puzzle.score);
}

gboolean kt_work_shows_portrait(const KtWork *work)
{
    return work->sketch ? work->sketch->tones != NULL : work->design.portrait == KT_PORTRAIT_YES;
}

void kt_work_keep_sketch(KtWork *work, KtSketch *sketch)
{
    if (sketch->picture && !work->picture)
        work->picture = g_bytes_ref(sketch->picture);
    if (sketch->design->tour) {
        kt_sketch_ref(sketch);
        kt_sketch_unref(work->sketch);
        work->sketch = sketch;
    }
}

static void unshare_score(KtScore **score)
{
    KtScore *shared = *score;

    if (shared) {
        *score = g_rc_box_dup(sizeof(KtScore), shared);
        g_rc_box_release(shared);
    }
}

void kt_work_stop_clocks(KtWork *work)
{
    unshare_score(&work->score);
    unshare_score(&work->puzzle.score);
    kt_shelf_stop_clocks(&work->shelf);
}

void kt_work_forget_files(KtWork *work)
{
    for (KtSubject subject = 0; subject < KT_N_SUBJECTS; subject++) {
        work->files[subject] = g_intern_static_string("");
        work->is_unsaved[subject] = FALSE;
    }
    work->design.path = g_intern_static_string("");
}

gboolean kt_work_has_scene(const KtWork *work, KtView view)
{
    KtSubject subject = kt_view_subject(view);

    return (subject != KT_SUBJECT_PUZZLE || work->puzzle.score) &&
           (subject != KT_SUBJECT_OPENED || work->opened) &&
           (subject != KT_SUBJECT_GAME || !kt_problem_check_exact_size(work->game.board).kind);
}

/* A game that is won or empty ends only itself, and not another game of the same challenge. */
static void shelve(KtShelf **shelf, const KtShelved *entry, gboolean is_under_way)
{
    const KtShelved *old = kt_shelf_find(*shelf, entry->score->challenge);

    if (is_under_way)
        kt_shelf_put(shelf, entry);
    else if (old && old->score == entry->score)
        kt_shelf_remove(shelf, entry->score->challenge);
}

void kt_work_shelve(KtWork *work)
{
    const KtPuzzleGame *puzzle = &work->puzzle;

    if (work->score->challenge.kind)
        shelve(&work->shelf, &(KtShelved){work->score, work->game},
               kt_work_game_is_in_progress(work));
    if (puzzle->score && puzzle->score->challenge.kind) {
        g_autoptr(KtTour) answer = kt_puzzle_game_tour(puzzle);

        shelve(&work->shelf, &(KtShelved){puzzle->score, .puzzle = *puzzle},
               !answer && !kt_clues_equal(&puzzle->grid, &puzzle->clues));
    }
}

void kt_work_reconcile(KtWork *work)
{
    if (kt_listing_check(&work->problem).kind)
        work->browsed = 0;
    if (work->strategy.method == KT_METHOD_AUTO)
        work->show_search = FALSE;
    if (!work->game_is_own)
        kt_work_mirror_board(work);
    kt_work_shelve(work);
}

/* Without the choices that the method ignores, so that changing those restarts nothing. */
static KtStrategy effective_strategy(const KtWork *work)
{
    KtStrategy strategy = work->strategy;

    if (!kt_method_follows_order(strategy.method))
        strategy.order = kt_order_preset(KT_ORDER_CLOCKWISE);
    if (!kt_method_breaks_ties(strategy.method))
        strategy.ties = KT_TIES_FIRST;
    return strategy;
}

gboolean kt_work_same_tour(const KtWork *a, const KtWork *b)
{
    KtStrategy strategies[] = {effective_strategy(a), effective_strategy(b)};

    if (a->browsed > 0 || b->browsed > 0)
        return a->browsed == b->browsed && kt_problem_equal(&a->problem, &b->problem);
    return kt_problem_equal(&a->problem, &b->problem) && a->show_search == b->show_search &&
           a->longest == b->longest && kt_strategy_equal(&strategies[0], &strategies[1]);
}

gboolean kt_work_same_game(const KtWork *a, const KtWork *b)
{
    return kt_problem_equal(&a->game, &b->game);
}

gboolean kt_work_same_design(const KtWork *a, const KtWork *b)
{
    return kt_design_choices_equal(&a->design, &b->design) && a->sketch == b->sketch &&
           a->picture == b->picture &&
           (!a->design.uses_board || (kt_board_equal(a->problem.board, b->problem.board) &&
                                      kt_shape_equal(a->problem.shape, b->problem.shape)));
}

gboolean kt_work_game_is_on_shared_board(const KtWork *work)
{
    KtProblem game = work->game;
    KtProblem shared = work->problem;

    kt_problem_cut(&game, 0);
    kt_problem_cut(&shared, 0);
    return kt_problem_equal(&game, &shared);
}

gboolean kt_work_game_is_in_progress(const KtWork *work)
{
    g_autoptr(KtTour) moves = work->game.n_via > 0 ? kt_problem_opening(&work->game) : NULL;

    return moves && kt_verify(&work->game, moves) != KT_VERIFY_OK;
}

void kt_work_new_game(KtWork *work, const KtProblem *position, gboolean is_own)
{
    kt_problem_assign(&work->game, position);
    work->game_is_own = is_own;
    g_rc_box_release(work->score);
    work->score = g_rc_box_new0(KtScore);
}

void kt_work_mirror_board(KtWork *work)
{
    KtProblem position = work->problem;

    position.n_via = 0;
    kt_work_new_game(work, &position, FALSE);
}
