#include "state/play/play-model.h"
#include "core/model/systems.h"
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
    kt_play_model_set_aids(&model, (KtAids){.coach = TRUE, .moves = TRUE});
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
    kt_play_model_set_aids(&model, (KtAids){.coach = TRUE, .moves = TRUE, .ways = TRUE});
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

static void test_reasons(void)
{
    open_game();
    play("e4 c5 b3");
    kt_job_wait_for_all();
    assert_says("a1 has one way in left, so take it now or end there");
    play("d2");
    kt_job_wait_for_all();
    assert_says("a1 has only one way in, so it must come last");
    g_assert_cmpint(marked(KT_MARK_MUST_BE_LAST), ==, 56);

    kt_workspace_start_game(&workspace, kt_test_square(KT_CHESSBOARD, "b1"));
    ask(KT_HELP_HINT);
    assert_says("a3 has the fewest exits");
    close_game();
}

static void test_typed_moves(void)
{
    open_game();
    kt_play_model_type(&model, "a1", KT_NOTATION_NAMES);
    g_assert_cmpstr(kt_play_model_prompt(&model, KT_NOTATION_NAMES).str, ==,
                    "Type a move: b3 or c2");
    kt_play_model_type(&model, "z9", KT_NOTATION_NAMES);
    assert_says("z9");
    kt_play_model_type(&model, "42", KT_NOTATION_NUMBERS);
    g_assert_cmpint(kt_problem_head(&model.position), ==, kt_test_square(KT_CHESSBOARD, "b3"));
    g_assert_null(model.typo);
    kt_play_model_type(&model, "Nc5", KT_NOTATION_NAMES);
    g_assert_cmpint(kt_problem_head(&model.position), ==, kt_test_square(KT_CHESSBOARD, "c5"));
    kt_play_model_type(&model, "b3", KT_NOTATION_NAMES);
    assert_says("The knight has not moved");
    close_game();
}

static void test_blindfold(void)
{
    open_game();
    kt_play_model_set_aids(&model, (KtAids){.blindfold = TRUE});
    play("d4 b3 d4");
    g_assert_cmpuint(model.marks->len, ==, 0);
    g_assert_cmpstr(kt_play_model_prompt(&model, KT_NOTATION_NAMES).str, ==, "Type a move");
    g_assert_false(model.score->was_coached);

    kt_play_model_set_aids(&model, (KtAids){.coach = TRUE});
    play("a1");
    g_assert_true(model.score->was_coached);
    close_game();
}

static void test_hints_follow_the_systems(void)
{
    open_game();
    kt_play_model_set_aids(&model, (KtAids){.systems = TRUE});
    play("e4");
    for (int move = 2; move <= 16; move++) {
        ask(KT_HELP_HINT);

        KtSquare next = marked(KT_MARK_CHOSEN);
        g_assert_cmpint(kt_system_of(next), ==, kt_system_of(model.position.start));
        kt_play_model_move(&model, next);
    }
    close_game();
}

static void assert_coach_says(const char *moves, const char *part)
{
    play(moves);
    kt_wait_until(model.outlook);
    assert_says(part);
}

static void test_coach_teaches_the_systems(void)
{
    open_game();
    kt_play_model_set_aids(&model, (KtAids){.coach = TRUE, .systems = TRUE});
    assert_coach_says("a8 c7", "Go round this shape");
    assert_coach_says("d5 b6", "Jump to the same sign");
    assert_coach_says("a4 c5", "That move left the squares and diamonds");
    close_game();

    open_game();
    kt_play_model_set_aids(&model, (KtAids){.coach = TRUE, .systems = TRUE});
    assert_coach_says("a8 c7 d5 b6 a4 b2 d1 c3 e4 g3", "round the shape the wrong way");
    close_game();
}

static void test_clock_stands_out_of_sight(void)
{
    open_game();
    g_assert_false(kt_play_model_read_clock(&model));
    play("a1");
    kt_wait_until(kt_play_model_read_clock(&model) && model.score->microseconds > 0);
    kt_play_model_set_in_sight(&model, FALSE);

    gint64 time = model.score->microseconds;
    g_usleep(1000);
    g_assert_false(kt_play_model_read_clock(&model));
    g_assert_cmpint(model.score->microseconds, ==, time);
    close_game();
}

static void test_challenge(void)
{
    KtChallenge challenge = {KT_CHALLENGE_START, 0};

    open_game();
    kt_workspace_start_challenge(&workspace, challenge);
    play("e4");
    kt_play_model_take_back(&model);
    g_assert_cmpint(model.position.start, ==, 0);

    ask(KT_HELP_FINISH);
    g_assert_false(kt_records_has(workspace.records, challenge));

    g_autofree char *tour = kt_test_spell(model.path);
    kt_workspace_start_game(&workspace, KT_NO_SQUARE);
    kt_play_model_set_aids(&model, (KtAids){.moves = TRUE});
    play(tour);
    g_assert_cmpint(kt_workspace_best_times(&workspace, challenge).unaided, >, 0);
    assert_says("Best time:");
    close_game();
}

static void test_several_typed_moves(void)
{
    open_game();
    play("a1 b3 b4");
    g_assert_cmpint(marked(KT_MARK_FAULT), !=, KT_NO_SQUARE);
    kt_play_model_type(&model, "b5 d4 c2 a1", KT_NOTATION_NAMES);
    assert_says("one move at a time");
    g_assert_cmpint(marked(KT_MARK_FAULT), ==, KT_NO_SQUARE);
    close_game();
}

static void test_long_notation(void)
{
    static const char *const moves[] = {"a1-b3", "Nb3-d4", "d4e2", "e2 → c1"};

    open_game();
    play("a1");
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
        kt_play_model_type(&model, moves[i], KT_NOTATION_NAMES);
        g_assert_cmpint(workspace.now.game.n_via, ==, i + 1);
    }
    kt_play_model_type(&model, "b4-a2", KT_NOTATION_NAMES);
    g_assert_cmpint(workspace.now.game.n_via, ==, G_N_ELEMENTS(moves));
    close_game();
}

static void test_repeated_advice_is_no_hint(void)
{
    for (int coach = 0; coach < 2; coach++) {
        open_game();
        kt_play_model_set_aids(&model, (KtAids){.coach = coach});
        play("b3 a1");
        ask(KT_HELP_HINT);
        assert_says("c2 is your only move");
        g_assert_cmpint(model.score->hints, ==, coach ? 0 : 1);
        close_game();
    }
}

static void test_caption_of_a_finished_game(void)
{
    open_game();
    play("a1");
    ask(KT_HELP_FINISH);

    g_auto(KtPictureLabel) label = kt_label_game(&model.position, KT_NOTATION_NAMES);

    g_assert_cmpstr(label.caption, ==, "8×8, every square once");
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
    g_test_add_func("/play-model/reasons", test_reasons);
    g_test_add_func("/play-model/typed-moves", test_typed_moves);
    g_test_add_func("/play-model/blindfold", test_blindfold);
    g_test_add_func("/play-model/hints-follow-the-systems", test_hints_follow_the_systems);
    g_test_add_func("/play-model/clock-stands-out-of-sight", test_clock_stands_out_of_sight);
    g_test_add_func("/play-model/challenge", test_challenge);
    g_test_add_func("/play-model/coach-teaches-the-systems", test_coach_teaches_the_systems);
    g_test_add_func("/play-model/several-typed-moves", test_several_typed_moves);
    g_test_add_func("/play-model/long-notation", test_long_notation);
    g_test_add_func("/play-model/repeated-advice-is-no-hint", test_repeated_advice_is_no_hint);
    g_test_add_func("/play-model/caption-of-a-finished-game", test_caption_of_a_finished_game);
    return g_test_run();
}
