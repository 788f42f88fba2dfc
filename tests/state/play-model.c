#include "state/play-model.h"
#include "support/support.h"

static KtWorkspace workspace;
static KtPlayModel model;

static void follow(gpointer unused)
{
    kt_play_model_follow(&model);
}

static void open_game(void)
{
    kt_workspace_init(&workspace, kt_work_new((KtBoard){8, 8}), (KtNotify){follow});
    kt_play_model_init(&model, &workspace, (KtNotify){0});
    kt_workspace_show_page(&workspace, KT_PAGE_PLAY);
    kt_play_model_set_in_sight(&model, TRUE);
    kt_play_model_set_aids(&model, (KtAids){TRUE, FALSE});
}

static void close_game(void)
{
    kt_play_model_clear(&model);
    kt_workspace_clear(&workspace);
    kt_job_wait_for_all();
}

static void play(const char *squares)
{
    g_autoptr(KtTour) path = kt_test_path(model.position.board, squares);

    for (KtMove move = 1; move <= path->length; move++)
        kt_play_model_move(&model, kt_tour_square(path, move));
}

static void ask(KtHelp help)
{
    kt_play_model_ask(&model, help);
    kt_wait_until(!model.job);
}

static void assert_says(const char *part)
{
    kt_test_assert_states(kt_play_model_describe(&model, KT_NOTATION_NAMES), part);
}

static KtSquare marked(KtMarkKind kind)
{
    for (guint i = 0; i < model.marks->len; i++)
        if (g_array_index(model.marks, KtMark, i).kind == kind)
            return g_array_index(model.marks, KtMark, i).square;
    return KT_NO_SQUARE;
}

static void test_no_stale_verdict(void)
{
    open_game();
    play("b3 d4");
    kt_wait_until(model.advice);
    g_assert_cmpint(model.advice->verdict, ==, KT_VERDICT_POSSIBLE);
    play("c2 e3 g4 f2 e4 g3 f5");
    g_assert_null(model.advice);
    kt_job_wait_for_all();
    assert_says("a1 and h1 are cut off");
    g_assert_cmpint(marked(KT_MARK_CUT_OFF), ==, 56);

    ask(KT_HELP_GO_BACK);
    g_assert_cmpint(model.path->length, ==, 2);
    ask(KT_HELP_FINISH);
    g_assert_true(kt_play_model_is_won(&model));
    assert_says("with 63 hints");
    close_game();
}

/* Wanders at random, and each time that loses, goes back and takes a hint. */
static void test_hints_always_finish(void)
{
    const char *const boards[] = {"5", "3x10", "4x7", "6", "8", "7x9"};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);

    open_game();
    for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
        KtProblem empty = kt_problem(kt_test_problem(boards[i], "1").board, KT_NO_SQUARE);

        kt_workspace_set_problem(&workspace, &empty, FALSE);
        for (int turn = 0; !kt_play_model_is_won(&model); turn++) {
            g_assert_cmpint(turn, <, kt_board_size(empty.board));
            if (g_rand_boolean(random) && marked(KT_MARK_CANDIDATE) != KT_NO_SQUARE)
                kt_play_model_move(&model, marked(KT_MARK_CANDIDATE));
            ask(KT_HELP_GO_BACK);
            ask(KT_HELP_HINT);
            if (!kt_play_model_is_won(&model))
                kt_play_model_move(&model, marked(KT_MARK_CHOSEN));
        }
    }
    close_game();
}

static void test_undo_keeps_the_score(void)
{
    open_game();
    play("a1 b3 c5 c6");
    assert_says("c5 to c6 is not a knight’s move");
    ask(KT_HELP_HINT);
    kt_workspace_start_game(&workspace, KT_NO_SQUARE);
    g_assert_cmpint(model.score->hints, ==, 0);
    kt_workspace_undo(&workspace);
    kt_workspace_undo(&workspace);
    g_assert_cmpint(model.path->length, ==, 2);
    g_assert_cmpint(model.score->hints, ==, 1);
    close_game();
}

static void test_shared_start_is_a_suggestion(void)
{
    KtProblem shared = kt_test_problem("8", "e4");

    open_game();
    kt_workspace_set_problem(&workspace, &shared, FALSE);
    play("a1");
    g_assert_cmpint(workspace.now.problem.start, ==, kt_test_square(shared.board, "a1"));
    play("h8");
    assert_says("a1 to h8 is not a knight’s move");
    close_game();
}

static void test_ways_to_finish(void)
{
    KtProblem small = kt_test_problem("5", "a1");

    open_game();
    kt_play_model_set_aids(&model, (KtAids){.coach = TRUE, .ways = TRUE});
    kt_workspace_set_problem(&workspace, &small, FALSE);
    kt_job_wait_for_all();
    assert_says("304 ways");
    g_assert_cmpfloat(g_array_index(model.marks, KtMark, 0).ways, ==, 152);

    /* What a move promised is what remains after it, down to the last. */
    while (!kt_play_model_is_won(&model)) {
        KtMark best = {0};

        for (guint i = 0; i < model.marks->len; i++)
            if (g_array_index(model.marks, KtMark, i).ways > best.ways)
                best = g_array_index(model.marks, KtMark, i);
        g_assert_cmpfloat(best.ways, >, 0);
        kt_play_model_move(&model, best.square);
        g_assert_null(model.ways);
        kt_job_wait_for_all();
        g_assert_cmpfloat(model.ways ? model.ways->total : 1, ==, best.ways);
    }
    close_game();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/play-model/no-stale-verdict", test_no_stale_verdict);
    g_test_add_func("/play-model/hints-always-finish", test_hints_always_finish);
    g_test_add_func("/play-model/undo-keeps-the-score", test_undo_keeps_the_score);
    g_test_add_func("/play-model/shared-start-is-a-suggestion", test_shared_start_is_a_suggestion);
    g_test_add_func("/play-model/ways-to-finish", test_ways_to_finish);
    return g_test_run();
}
