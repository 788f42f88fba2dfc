#include "core/base/error.h"
#include "formats/json/document.h"
#include "state/lesson/guided.h"
#include "state/lesson/lesson-page.h"
#include "state/lesson/scene-result.h"
#include "state/store/work-document.h"
#include "support/random-work.h"
#include "support/support.h"

#define LESSON KT_PART_BIT(KT_PART_LESSON)

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KtWorkspace, kt_workspace_clear)

static void begin(KtWorkspace *workspace)
{
    kt_workspace_init(workspace, kt_work_new(KT_CHESSBOARD), (KtNotify){0});
}

static void expect_titles(const KtWorkspace *workspace, const char *wanted)
{
    g_autoptr(GString) titles = g_string_new(NULL);

    for (guint i = 0; i < kt_lesson_length(workspace->now.lesson); i++)
        g_string_append(titles, workspace->now.lesson->steps[i].title);
    g_assert_cmpstr(titles->str, ==, wanted);
}

static void add_board(KtWorkspace *workspace, const char *side)
{
    KtProblem problem = kt_test_problem(side, "a1");

    kt_workspace_set_problem(workspace, &problem, FALSE);
    kt_workspace_add_step(workspace, side, KT_FULL_LOOK);
}

static void test_undo_covers_edits_across_steps(void)
{
    g_auto(KtWorkspace) workspace;
    g_autoptr(KtLesson) guided = kt_guided_lesson_new();

    begin(&workspace);
    add_board(&workspace, "5");
    add_board(&workspace, "6");
    kt_workspace_show_step(&workspace, NULL, 0);
    add_board(&workspace, "7");
    expect_titles(&workspace, "576");
    kt_workspace_move_step(&workspace, 2);
    kt_workspace_show_step(&workspace, NULL, 0);
    kt_workspace_delete_step(&workspace);
    kt_workspace_take_lesson(&workspace, guided, 3, NULL);
    kt_workspace_undo(&workspace);
    expect_titles(&workspace, "67");
    kt_workspace_undo(&workspace);
    expect_titles(&workspace, "567");
    g_assert_cmpint(workspace.now.problem.board.rows, ==, 5);
    kt_workspace_show_step(&workspace, NULL, 2);
    kt_workspace_redo(&workspace);
    expect_titles(&workspace, "67");

    kt_workspace_close_lesson(&workspace);
    const char *const earlier[] = {"567", "576", "56", "5"};
    for (gsize i = 0; i < G_N_ELEMENTS(earlier); i++) {
        kt_workspace_undo(&workspace);
        expect_titles(&workspace, earlier[i]);
        g_assert_cmpint(workspace.now.problem.board.rows, ==, 6);
    }
}

static void test_words_are_bounded(void)
{
    g_auto(KtWorkspace) workspace;
    g_autofree char *endless = g_strnfill(KT_MAX_LESSON_NOTE_CHARACTERS + 1, 'x');

    begin(&workspace);
    add_board(&workspace, "5");
    kt_workspace_word_step(&workspace, 0, "", "a\nb", "a\r\nb\n\nc\td");
    g_assert_cmpstr(workspace.now.lesson->steps[0].note, ==, "a\nb\n\nc d");
    kt_workspace_word_step(&workspace, 0, "", "a\nb", endless);
    expect_titles(&workspace, "a b");
    g_assert_cmpuint(strlen(workspace.now.lesson->steps[0].note), ==,
                     KT_MAX_LESSON_NOTE_CHARACTERS);
    kt_workspace_undo(&workspace);
    expect_titles(&workspace, "5");
}

/* Leaves a lesson with a step from every page, and other work on each. */
static void work_at_random(KtWorkspace *workspace, GRand *random)
{
    const KtView views[] = {{KT_PAGE_PLAY},    {KT_PAGE_PLAY, .play_view = KT_VIEW_PUZZLE},
                            {KT_PAGE_DESIGN},  {KT_PAGE_CHECK},
                            {KT_PAGE_COMPARE}, {KT_PAGE_SOLVE}};

    for (int change = 0; change < 80; change++) {
        KtView view = views[change % G_N_ELEMENTS(views)];

        kt_test_work_at_random(workspace, random);
        if (change / G_N_ELEMENTS(views) == 7 && kt_work_has_scene(&workspace->now, view)) {
            kt_workspace_show(workspace, view);
            kt_workspace_add_step(workspace, "\"Step\" <é>", KT_FULL_LOOK);
        }
    }
    kt_workspace_close_lesson(workspace);
}

static char *describe_own_work(const KtWorkspace *workspace)
{
    g_auto(KtWork) own = kt_workspace_own_work(workspace);

    return kt_test_describe_work(&own, KT_ALL_PARTS, (KtView){0});
}

static void test_no_step_costs_own_work(void)
{
    for (guint32 seed = 0; seed < 20; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_auto(KtWorkspace) workspace;

        begin(&workspace);
        work_at_random(&workspace, random);

        g_autofree char *before = describe_own_work(&workspace);
        for (guint i = 0; i < kt_lesson_length(workspace.now.lesson); i++) {
            const KtLessonScene *scene = workspace.now.lesson->steps[i].scene;

            kt_workspace_show_step(&workspace, NULL, i);

            KtParts parts = kt_view_parts(scene->view, &scene->work);
            g_autofree char *held = kt_test_describe_work(&scene->work, parts, scene->view);
            g_autofree char *shown = kt_test_describe_work(&workspace.now, parts, scene->view);
            g_assert_cmpstr(shown, ==, held);
            if (kt_view_subject(scene->view) == KT_SUBJECT_GAME)
                kt_workspace_start_challenge(&workspace, (KtChallenge){KT_CHALLENGE_LEVEL, 1});

            g_autofree char *stored = describe_own_work(&workspace);
            g_assert_cmpstr(stored, ==, before);
        }
        kt_workspace_close_lesson(&workspace);

        g_autofree char *after = describe_own_work(&workspace);
        g_assert_cmpstr(after, ==, before);
    }
}

static void test_own_moves_between_steps_are_kept(void)
{
    g_auto(KtWorkspace) workspace;
    KtProblem small = kt_test_problem("5", "a1");
    KtProblem large = kt_test_problem("9", "a1");

    begin(&workspace);
    add_board(&workspace, "6");
    kt_workspace_play_on(&workspace, &small);
    kt_workspace_add_step(&workspace, "Game", KT_FULL_LOOK);
    kt_workspace_show_step(&workspace, NULL, 0);
    kt_workspace_play_on(&workspace, &large);
    kt_workspace_show_step(&workspace, NULL, 1);
    g_assert_cmpint(workspace.now.game.board.rows, ==, 5);
    kt_workspace_close_lesson(&workspace);
    g_assert_cmpint(workspace.now.game.board.rows, ==, 9);
    kt_workspace_undo(&workspace);
    g_assert_cmpint(workspace.now.game.board.rows, ==, 5);
}

static void move_to(KtWorkspace *workspace, KtSquare square)
{
    g_auto(KtProblem) position = kt_problem_copy(&workspace->now.game);

    g_assert_false(kt_problem_move(&position, square).kind);
    kt_workspace_move_game(workspace, &position);
}

static void test_moves_stay_with_their_step(void)
{
    g_auto(KtWorkspace) workspace;
    KtProblem small = kt_test_problem("5", "a5");

    begin(&workspace);
    kt_workspace_play_on(&workspace, &small);
    kt_workspace_add_step(&workspace, "G", KT_FULL_LOOK);
    kt_workspace_show_page(&workspace, KT_PAGE_SOLVE);
    add_board(&workspace, "6");
    kt_workspace_show_step(&workspace, NULL, 0);
    move_to(&workspace, 7);
    move_to(&workspace, 4);

    /* Each is undone in its turn: the deletion, which came later, and then the moves. */
    kt_workspace_show_step(&workspace, NULL, 1);
    kt_workspace_delete_step(&workspace);
    g_assert_cmpint(workspace.now.game.n_via, ==, 2);
    kt_workspace_undo(&workspace);
    expect_titles(&workspace, "G6");
    kt_workspace_word_step(&workspace, 1, "", "7", "");
    kt_workspace_show_step(&workspace, NULL, 0);
    move_to(&workspace, 13);
    kt_workspace_show_step(&workspace, NULL, 1);
    kt_workspace_show_step(&workspace, NULL, 0);
    for (int moves = 3; moves > 1; moves--) {
        g_assert_cmpint(workspace.now.game.n_via, ==, moves);
        kt_workspace_undo(&workspace);
        expect_titles(&workspace, "G7");
    }

    kt_workspace_add_step(&workspace, "X", KT_FULL_LOOK);
    g_assert_true(kt_workspace_withdraw_step(&workspace));
    expect_titles(&workspace, "G7");
    g_assert_cmpuint(workspace.set_aside->step, ==, 0);
    g_assert_cmpint(workspace.now.game.n_via, ==, 1);

    kt_workspace_close_lesson(&workspace);
    g_assert_cmpint(workspace.now.game.n_via, ==, 0);
    kt_workspace_show_step(&workspace, NULL, 0);
    g_assert_cmpint(workspace.now.game.n_via, ==, 0);
}

static char *write_document(const KtLesson *lesson)
{
    g_autoptr(KtWorkDocument) document = kt_work_document_of_lesson(lesson);
    GString *text = g_string_new(NULL);
    g_autoptr(KtSink) sink = kt_sink_new_for_string(text);

    g_assert_true(kt_work_document_write(document, sink, NULL, NULL));
    return g_string_free(text, FALSE);
}

static KtWorkDocument *read_document(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    gboolean is_document;
    g_autoptr(JsonObject) object = kt_document_with_work(bytes, &is_document);

    g_assert_nonnull(object);
    return kt_work_document_read(object, error);
}

static void test_document_round_trip(void)
{
    for (guint32 seed = 0; seed < 20; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_auto(KtWorkspace) workspace;
        g_autoptr(GError) error = NULL;

        begin(&workspace);
        work_at_random(&workspace, random);
        kt_workspace_set_file(&workspace, KT_SUBJECT_TOUR, "file:///home/private.json",
                              &workspace.now);
        kt_workspace_set_file(&workspace, KT_SUBJECT_LESSON, "file:///home/private.json",
                              &workspace.now);
        kt_workspace_show_page(&workspace, KT_PAGE_SOLVE);
        kt_workspace_add_step(&workspace, "Saved", (KtLook){.labels = KT_LABELS_NUMBERS});

        g_autofree char *text = write_document(workspace.now.lesson);
        g_autoptr(KtWorkDocument) read = read_document(text, &error);
        g_assert_no_error(error);
        g_assert_true(read->is_lesson);
        g_assert_null(strstr(text, "private"));

        g_autofree char *again = write_document(read->work.lesson);
        g_assert_cmpstr(again, ==, text);
        g_assert_cmpuint(read->work.lesson->n_steps, ==, workspace.now.lesson->n_steps);
    }
}

static void expect_refusal(const char *steps, const char *cause)
{
    g_autofree char *text = g_strdup_printf(
        "{\"format\":\"knights-tour\",\"version\":2,\"view\":{},\"lesson\":{\"steps\":%s}}", steps);
    g_autoptr(GError) error = NULL;

    g_assert_null(read_document(text, &error));
    kt_assert_contains(error->message, cause);
}

static void test_damaged_documents(void)
{
    g_autoptr(GString) many = g_string_new("[{\"solve\":{}}");

    for (int i = 0; i < KT_MAX_LESSON_STEPS; i++)
        g_string_append(many, ",{\"solve\":{}}");
    expect_refusal(g_string_append_c(many, ']')->str, "at most 100 steps");
    expect_refusal("3", "a list");
    expect_refusal("[{\"solve\":{}},7]", "Step 2 of the lesson: It holds no scene");
    expect_refusal("[{\"solve\":{},\"note\":[]}]", "“note” must be a text");
    expect_refusal("[{\"view\":{\"page\":\"check\"},\"check\":{\"only-fields\":true}}]",
                   "no scene");
}

static void expect_result(const KtLesson *lesson, guint index, const char *words, gint64 position)
{
    KtSceneResult *result = kt_scene_result_new(lesson->steps[index].scene, NULL);

    g_assert_cmpint(result->position, ==, position);
    kt_test_assert_states(result->statement, words);
    result->statement = (KtStatement){0};
    kt_scene_result_free(result);
}

static void test_results_are_those_of_the_window(void)
{
    g_autoptr(KtLesson) guided = kt_guided_lesson_new();

    expect_result(guided, 0, "Every square, once", 64);
    expect_result(guided, 2, "a1", 36);
    expect_result(guided, 8, "60", 60);
    expect_result(guided, 9, "62", 0);
    expect_result(guided, 12, "No tour from b5", 0);
}

static gboolean stop_at_once(const KtProgress *progress, gpointer unused)
{
    return FALSE;
}

static void test_page_of_every_kind(void)
{
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "data", "fuzz-seeds", "saved-lesson.json", NULL);
    g_autofree char *text = kt_test_read(path);
    g_autoptr(KtWorkDocument) document = read_document(text, NULL);
    const KtLesson *lesson = document->work.lesson;
    g_autoptr(GString) page = g_string_new(NULL);
    g_autoptr(KtSink) sink = kt_sink_new_for_string(page);
    g_autoptr(GError) error = NULL;

    g_assert_true(kt_lesson_write_page(lesson, sink, NULL, NULL));
    for (guint i = 0; i < lesson->n_steps; i++) {
        g_autoptr(KtLesson) alone = kt_lesson_new("", &lesson->steps[i], 1);

        kt_assert_contains(page->str, lesson->steps[i].title);
        g_assert_false(kt_lesson_write_page(alone, sink, &(KtMonitor){stop_at_once}, &error));
        g_assert_error(error, KT_ERROR, KT_ERROR_CANCELLED);
        g_clear_error(&error);
    }
}

static void test_only_a_single_answer_is_offered(void)
{
    /* The ring of a 3×3 board runs either way from its 1, until a second clue settles which. */
    for (int second = 0; second <= 6; second += 6) {
        KtText grid = kt_text_printf("[1,%d,0,0,-1,0,0,0,0]", second);
        g_autofree char *text = g_strdup_printf(
            "{\"format\":\"knights-tour\",\"version\":2,\"view\":{},\"lesson\":{\"steps\":[{"
            "\"view\":{\"page\":\"play\",\"play\":\"puzzle\"},"
            "\"puzzle\":{\"board\":\"3×3\",\"clues\":%s,\"grid\":%s,"
            "\"microseconds\":0,\"hints\":0,\"level\":\"easy\",\"number\":0}}]}}",
            grid.str, grid.str);
        g_autoptr(KtWorkDocument) document = read_document(text, NULL);
        g_autoptr(GString) page = g_string_new(NULL);
        g_autoptr(KtSink) sink = kt_sink_new_for_string(page);

        g_assert_true(kt_lesson_write_page(document->work.lesson, sink, NULL, NULL));
        g_assert_cmpint(strstr(page->str, "<table>") != NULL, ==, second > 0);
        if (second > 0)
            kt_assert_contains(page->str, "<tr><td>7</td><td>2</td><td>5</td>");
    }
}

static void test_page_of_one_large_step(void)
{
    g_auto(KtWorkspace) workspace;
    g_autoptr(GString) page = g_string_new(NULL);
    g_autoptr(KtSink) sink = kt_sink_new_for_string(page);

    begin(&workspace);
    add_board(&workspace, "101");
    kt_workspace_word_step(&workspace, 0, "", "Large", "One\nTwo");

    g_autofree char *text = write_document(workspace.now.lesson);
    g_autoptr(KtWorkDocument) read = read_document(text, NULL);
    g_assert_true(kt_lesson_write_page(read->work.lesson, sink, NULL, NULL));
    kt_assert_contains(page->str, "One\nTwo");
    kt_assert_contains(page->str, "data:image/png;");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lesson/undo-covers-edits-across-steps", test_undo_covers_edits_across_steps);
    g_test_add_func("/lesson/words-are-bounded", test_words_are_bounded);
    g_test_add_func("/lesson/no-step-costs-own-work", test_no_step_costs_own_work);
    g_test_add_func("/lesson/own-moves-between-steps-are-kept",
                    test_own_moves_between_steps_are_kept);
    g_test_add_func("/lesson/moves-stay-with-their-step", test_moves_stay_with_their_step);
    g_test_add_func("/lesson/document-round-trip", test_document_round_trip);
    g_test_add_func("/lesson/damaged-documents", test_damaged_documents);
    g_test_add_func("/lesson/results-are-those-of-the-window",
                    test_results_are_those_of_the_window);
    g_test_add_func("/lesson/page-of-every-kind", test_page_of_every_kind);
    g_test_add_func("/lesson/only-a-single-answer-is-offered",
                    test_only_a_single_answer_is_offered);
    g_test_add_func("/lesson/page-of-one-large-step", test_page_of_one_large_step);
    return g_test_run();
}
