#include "state/play/puzzle-model.h"
#include "support/support.h"

static KtWorkspace workspace;
static KtPuzzleModel model;

static void follow(gpointer unused)
{
    kt_puzzle_model_follow(&model);
}

static void open_model(void)
{
    kt_workspace_init(&workspace, kt_work_new((KtBoard){8, 8}), (KtNotify){follow});
    kt_puzzle_model_init(&model, &workspace, (KtNotify){0});
    kt_puzzle_model_set_in_sight(&model, TRUE);
}

static void open_puzzle(KtPuzzleLevel level, int number)
{
    open_model();
    kt_puzzle_model_open(&model, (KtChallenge){KT_CHALLENGE_PUZZLE, number, level});
    kt_wait_until(model.answers);
    g_assert_cmpint(model.answers->count, ==, KT_SOLUTIONS_ONE);
}

static void close_model(void)
{
    kt_puzzle_model_clear(&model);
    kt_workspace_clear(&workspace);
    kt_job_wait_for_all();
}

static void assert_says(const char *part)
{
    kt_test_assert_states(kt_puzzle_model_describe(&model, KT_NOTATION_NAMES), part);
}

static void ask_hint(void)
{
    kt_puzzle_model_ask_hint(&model);
    kt_wait_until(model.hint);
}

static KtSquare place_of(int number)
{
    return kt_clues_find(&model.answers->first, number);
}

static void test_a_run_of_clicks_solves_it(void)
{
    open_puzzle(KT_PUZZLE_EASY, 1);
    assert_says("Easy puzzle 1");
    for (int left = kt_clues_count_empty(&model.game.grid); left > 0; left--) {
        g_assert_null(model.tour);
        kt_puzzle_model_pick(&model, place_of(model.in_hand));
    }
    assert_says("you needed no hint");

    kt_workspace_undo(&workspace);
    g_assert_null(model.tour);
    g_assert_cmpint(model.game.grid.numbers[place_of(model.in_hand)], ==, KT_NO_CLUE);
    close_model();
}

static void assert_next_press(const char *label)
{
    g_assert_cmpstr(kt_puzzle_model_hint_label(&model), ==, label);
    kt_puzzle_model_ask_hint(&model);
}

static void test_it_begins_at_the_easiest_step(void)
{
    for (KtPuzzleLevel level = 0; kt_puzzle_levels[level].name; level++)
        for (int number = 1; number <= 3; number++) {
            open_puzzle(level, number);

            KtDeduction step = kt_puzzle_deduce(&model.game.clues, &model.answers->first, NULL);
            g_assert_cmpint(model.in_hand, ==, step.number);
            if (step.rule <= KT_DEDUCTION_TWO_WAYS)
                g_assert_cmpint(kt_puzzle_model_anchor(&model), ==, step.from[0].square);
            kt_puzzle_model_pick(&model, step.square);
            kt_puzzle_model_pick(&model, place_of(model.in_hand));
            kt_puzzle_model_start_over(&model);
            g_assert_cmpint(model.in_hand, ==, step.number);
            close_model();
        }
}

static void test_a_hint_counts_once(void)
{
    open_puzzle(KT_PUZZLE_EASY, 1);
    ask_hint();
    assert_next_press("Why?");

    int number = model.in_hand;
    kt_puzzle_model_take(&model, number > 12 ? 1 : 25);
    g_assert_null(kt_puzzle_model_shown_hint(&model));
    assert_next_press("Hint");
    g_assert_cmpint(model.in_hand, ==, number);
    assert_next_press("Answer");
    assert_next_press("Write It");
    kt_workspace_undo(&workspace);
    ask_hint();
    g_assert_cmpint(model.game.score->hints, ==, 1);
    close_model();
}

static void test_hints_solve_every_level(void)
{
    for (KtPuzzleLevel level = 0; kt_puzzle_levels[level].name; level++) {
        open_puzzle(level, 2);

        int empty = kt_clues_count_empty(&model.game.grid);
        for (int i = 0; i < empty; i++) {
            ask_hint();
            assert_next_press("Why?");
            assert_next_press("Answer");
            g_assert_cmpint(model.in_hand, ==, model.hint->step.number);
            assert_next_press("Write It");
        }
        g_assert_nonnull(model.tour);
        g_assert_cmpint(model.game.score->hints, ==, empty);
        close_model();
    }
}

static void test_a_mistake_is_found_and_taken_back(void)
{
    open_puzzle(KT_PUZZLE_MEDIUM, 1);

    int number = model.in_hand;
    KtSquare wrong = 0;

    while (model.game.grid.numbers[wrong] != KT_NO_CLUE || wrong == place_of(number))
        wrong++;
    kt_puzzle_model_pick(&model, wrong);
    ask_hint();
    g_assert_true(model.hint->is_lost);
    g_assert_cmpint(model.hint->mistake.square, ==, wrong);
    assert_says("out of place");

    g_assert_cmpstr(kt_puzzle_model_hint_label(&model), ==, "Take It Back");
    kt_puzzle_model_ask_hint(&model);
    g_assert_null(model.hint);
    g_assert_cmpint(model.in_hand, ==, number);
    g_assert_true(kt_clues_equal(&model.game.grid, &model.game.clues));
    close_model();
}

static void paste(KtClues clues)
{
    kt_workspace_set_puzzle(&workspace, kt_puzzle_game_new(&clues, (KtChallenge){0}));
    kt_wait_until(model.answers);
}

/* The 2 is wrong too, and lower, but it is a knight's move from the 1. */
static void test_the_plainest_mistake_comes_first(void)
{
    open_model();
    paste((KtClues){{3, 4}, {[0] = 1, [4] = 12, [10] = 11}});
    kt_puzzle_model_take(&model, 2);
    kt_puzzle_model_pick(&model, 9);
    kt_puzzle_model_take(&model, 10);
    kt_puzzle_model_pick(&model, 11);
    ask_hint();
    assert_says("10 on d1 is not a knight’s move from 11 on c1. Take back the 10 on d1");
    close_model();
}

static void test_crosses_are_explained(void)
{
    int routes = 0;

    open_puzzle(KT_PUZZLE_HARD, 1);
    while (!model.tour) {
        ask_hint();

        g_autoptr(GArray) marks = kt_puzzle_model_mark(&model, FALSE);
        gboolean has_cross = FALSE;

        for (guint i = 0; i < marks->len; i++)
            has_cross |= g_array_index(marks, KtMark, i).kind == KT_MARK_RULED_OUT;
        if (has_cross && model.hint->step.rule != KT_DEDUCTION_LOOK_AHEAD)
            assert_says("Crossed ");
        routes += has_cross && model.hint->step.rule == KT_DEDUCTION_ONLY_ROUTE;
        if (model.hint->stage == KT_HINT_ANSWER)
            assert_next_press("Write It");
    }
    g_assert_cmpint(routes, >, 0);
    close_model();
}

static void test_a_clue_leads_up_and_then_down(void)
{
    open_model();
    paste((KtClues){{5, 5}, {[12] = 12}});
    assert_says("No answer");
    paste((KtClues){{5, 5}, {[12] = 13}});
    kt_puzzle_model_pick(&model, 12);
    g_assert_cmpint(model.in_hand, ==, 14);
    kt_puzzle_model_pick(&model, 12);
    g_assert_cmpint(model.in_hand, ==, 12);
    kt_puzzle_model_pick(&model, 11);
    g_assert_cmpint(model.in_hand, ==, 11);
    assert_says("12 and 13 must be a knight’s move apart");
    close_model();
}

/* With several answers, the one that the solver met first is no more right than the others. */
static void test_another_answer_is_no_mistake(void)
{
    open_model();
    paste((KtClues){{5, 5}, {[0] = 1}});
    g_assert_cmpint(model.answers->count, ==, KT_SOLUTIONS_SEVERAL);
    kt_puzzle_model_pick(&model, place_of(2) == 7 ? 11 : 7);
    ask_hint();
    g_assert_false(model.hint->is_lost);
    g_assert_cmpint(model.hint->step.number, >, 2);
    close_model();
}

static void test_clues_are_added_until_one_answer_is_left(void)
{
    open_model();
    paste((KtClues){{5, 5}, {[0] = 1}});
    while (model.answers->count == KT_SOLUTIONS_SEVERAL) {
        assert_says("Several answers");
        kt_puzzle_model_pick(&model, place_of(model.in_hand));
        kt_workspace_set_file(&workspace, KT_SUBJECT_PUZZLE, "file:///p.json", &workspace.now);
        kt_puzzle_model_keep_as_clues(&model);
        g_assert_cmpstr(workspace.now.files[KT_SUBJECT_PUZZLE], ==, "file:///p.json");
        kt_wait_until(model.answers);
    }
    assert_says("Exactly one answer");
    close_model();
}

static void test_it_is_stored_whole(void)
{
    KtPuzzleGame read = {0};
    g_autoptr(GError) error = NULL;

    open_puzzle(KT_PUZZLE_MEDIUM, 3);
    ask_hint();
    kt_puzzle_model_pick(&model, model.hint->step.square);

    g_autoptr(JsonObject) object = kt_puzzle_game_to_json(&model.game);
    g_assert_true(kt_puzzle_game_from_json(object, &read, NULL));
    g_assert_true(kt_clues_equal(&read.clues, &model.game.clues));
    g_assert_true(kt_clues_equal(&read.grid, &model.game.grid));
    g_assert_cmpint(read.score->hints, ==, 1);
    g_assert_cmpint(read.score->challenge.number, ==, 3);
    kt_puzzle_game_clear(&read);

    json_object_set_string_member(object, "board", "1000x1000");
    g_assert_false(kt_puzzle_game_from_json(object, &read, &error));
    close_model();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/puzzle-model/a-run-of-clicks-solves-it", test_a_run_of_clicks_solves_it);
    g_test_add_func("/puzzle-model/it-begins-at-the-easiest-step",
                    test_it_begins_at_the_easiest_step);
    g_test_add_func("/puzzle-model/a-hint-counts-once", test_a_hint_counts_once);
    g_test_add_func("/puzzle-model/hints-solve-every-level", test_hints_solve_every_level);
    g_test_add_func("/puzzle-model/a-mistake-is-found-and-taken-back",
                    test_a_mistake_is_found_and_taken_back);
    g_test_add_func("/puzzle-model/a-clue-leads-up-and-then-down",
                    test_a_clue_leads_up_and_then_down);
    g_test_add_func("/puzzle-model/another-answer-is-no-mistake",
                    test_another_answer_is_no_mistake);
    g_test_add_func("/puzzle-model/it-is-stored-whole", test_it_is_stored_whole);
    g_test_add_func("/puzzle-model/clues-are-added-until-one-answer-is-left",
                    test_clues_are_added_until_one_answer_is_left);
    g_test_add_func("/puzzle-model/the-plainest-mistake-comes-first",
                    test_the_plainest_mistake_comes_first);
    g_test_add_func("/puzzle-model/crosses-are-explained", test_crosses_are_explained);
    return g_test_run();
}
