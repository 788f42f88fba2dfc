#include "state/play-model.h"
#include "support/support.h"

static KtPlayModel model;

static void open_game(void)
{
    g_autofree char *path = kt_test_scratch("game.json");

    kt_play_model_init(&model, path, (KtNotify){0});
    kt_play_model_set_options(&model, TRUE, FALSE);
    kt_job_wait_for_all();
}

static void close_game(void)
{
    kt_play_model_clear(&model);
    kt_job_wait_for_all();
}

static void play(const char *squares)
{
    g_autoptr(KtTour) path = kt_test_path(model.game.position.board, squares);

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
    g_autofree char *sentence = kt_play_model_describe(&model, KT_NOTATION_NAMES);

    kt_assert_contains(sentence, part);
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

        kt_play_model_set_position(&model, &empty, NULL);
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

static void test_undo_and_restart(void)
{
    KtProblem empty = kt_problem((KtBoard){5, 5}, KT_NO_SQUARE);

    open_game();
    play("a1 b3 c5 c6");
    assert_says("c5 to c6 is not a knight’s move");
    ask(KT_HELP_HINT);
    kt_play_model_set_position(&model, &empty, NULL);
    g_assert_cmpint(model.game.hints, ==, 0);
    kt_play_model_undo(&model);
    kt_play_model_undo(&model);
    kt_play_model_redo(&model);
    close_game();

    open_game();
    g_assert_cmpint(model.path->length, ==, 3);
    g_assert_cmpint(model.game.hints, ==, 1);
    kt_play_model_undo(&model);
    g_assert_cmpint(model.path->length, ==, 2);
    close_game();
}

static void test_version_1_opens(void)
{
    kt_test_expect("cp $DATA/game-version-1.json game.json", 0, "", NULL);
    open_game();

    g_autofree char *moves = kt_test_spell(model.path);
    g_assert_cmpstr(moves, ==, "1 14 25");
    g_assert_true(model.game.position.closed && model.game.position.end == 8 &&
                  kt_problem_length(&model.game.position) == 28);
    g_assert_cmpint(model.game.microseconds, ==, 61000000);
    close_game();
}

static void test_damaged_file_is_set_aside(void)
{
    const char *const damage[] = {"head -c 60", "sed s/14,25/14,26/",
                                  "sed s/version.:1/version\\\":2/", "head -c 0"};

    for (gsize i = 0; i < G_N_ELEMENTS(damage); i++) {
        kt_test_expect(
            kt_text_printf("%s $DATA/game-version-1.json | tee game.json >copy", damage[i]).str, 0,
            "", NULL);
        open_game();
        assert_says("It has been kept as");
        play("a1");
        close_game();
        kt_test_expect(kt_text_printf("cmp copy game.json.unread-%d", (int)i + 1).str, 0, "", NULL);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/play-model/no-stale-verdict", test_no_stale_verdict);
    g_test_add_func("/play-model/hints-always-finish", test_hints_always_finish);
    g_test_add_func("/play-model/undo-and-restart", test_undo_and_restart);
    g_test_add_func("/play-model/version-1-opens", test_version_1_opens);
    g_test_add_func("/play-model/damaged-file-is-set-aside", test_damaged_file_is_set_aside);
    return g_test_run();
}
