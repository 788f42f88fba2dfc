#include "state/workspace-store.h"
#include "support/support.h"

static KtWorkspace workspace;
static KtWorkspaceStore store;
static char *warning;

static void save(gpointer unused)
{
    kt_workspace_store_save(&store);
}

static void warn(gpointer unused, const char *message)
{
    g_free(warning);
    warning = g_strdup(message);
}

static void begin_launch(gboolean size_is_set)
{
    kt_workspace_init(&workspace, kt_work_new((KtBoard){8, 8}), (KtNotify){save});
    store = (KtWorkspaceStore){kt_test_scratch("."), &workspace, warn, NULL, size_is_set};
    kt_workspace_store_load(&store);
}

static void launch(void)
{
    begin_launch(FALSE);
    kt_job_wait_for_all();
}

static void quit(void)
{
    kt_workspace_store_close(&store);
    kt_workspace_clear(&workspace);
    kt_job_wait_for_all();
    g_clear_pointer(&warning, g_free);
}

static void choose(const char *board, const char *start)
{
    KtProblem problem = kt_test_problem(board, start);

    kt_workspace_set_problem(&workspace, &problem, FALSE);
}

static void open_text(const char *text)
{
    g_auto(KtTourSource) source = {g_strdup("mine.txt"), NULL, g_bytes_new(text, strlen(text))};
    g_autoptr(KtOpenedTour) opened = kt_opened_tour_read(&source, NULL, NULL);

    kt_workspace_open(&workspace, opened);
}

static void test_reopens_as_it_was_left(void)
{
    g_auto(KtProblem) problem = kt_test_problem("30x7", "c2");

    problem.closed = TRUE;
    kt_problem_set_blocked(&problem, (KtSquare[]){3, 200}, 2, TRUE);
    launch();
    kt_workspace_set_problem(&workspace, &problem, FALSE);
    kt_workspace_set_strategy(&workspace, &(KtStrategy){.seed = 4}, FALSE);
    kt_workspace_show_page(&workspace, KT_PAGE_COMPARE);
    quit();

    launch();
    g_assert_true(kt_problem_equal(&workspace.now.problem, &problem));
    g_assert_cmpuint(workspace.now.strategy.seed, ==, 4);
    g_assert_cmpint(workspace.page, ==, KT_PAGE_COMPARE);
    open_text("a1 b3 c5 c8");
    open_text("a1 b3 c5 c7");
    quit();

    launch();
    g_assert_cmpstr(workspace.now.opened->source.title, ==, "mine.txt");
    g_assert_cmpint(kt_tour_square(workspace.now.opened->tour, 4), ==, 10);
    kt_test_expect("ls opened-* | wc -l", 0, "1\n", NULL);
    quit();
}

static void test_a_size_in_the_settings_wins(void)
{
    launch();
    choose("6", "a1");
    quit();
    begin_launch(TRUE);
    kt_job_wait_for_all();
    g_assert_cmpint(workspace.now.problem.board.rows, ==, 8);
    quit();
}

static void test_version_1_game_opens(void)
{
    kt_test_expect("cp $DATA/game-version-1.json game.json", 0, "", NULL);
    begin_launch(FALSE);
    /* Someone who is quicker than the disk must lose neither their choice nor the game. */
    choose("7", "a1");
    kt_job_wait_for_all();
    g_assert_cmpint(workspace.now.problem.board.rows, ==, 7);
    quit();

    launch();

    const KtProblem *game = &workspace.now.game;
    g_autoptr(KtTour) path = kt_problem_opening(game);
    g_autofree char *moves = kt_test_spell(path);
    g_assert_cmpstr(moves, ==, "1 14 25");
    g_assert_true(game->closed && game->end == 8 && kt_problem_length(game) == 28);
    g_assert_cmpint(workspace.now.score->microseconds, ==, 61000000);

    kt_workspace_show_page(&workspace, KT_PAGE_PLAY);
    kt_workspace_undo(&workspace);
    g_assert_cmpint(game->n_via, ==, 1);
    quit();
}

static void test_damaged_files_are_set_aside(void)
{
    const char *const names[] = {"game.json", "session.json"};
    const char *const damage[] = {"head -c 60", "sed 's/moves.:.[0-9]*/&,1,1/'",
                                  "sed s/version.:1/version\\\":2/", "head -c 0"};

    for (gsize n = 0; n < G_N_ELEMENTS(names); n++) {
        for (gsize i = 0; i < G_N_ELEMENTS(damage); i++) {
            launch();
            choose("6", "a1");
            quit();
            kt_test_expect(
                kt_text_printf("%s %s >copy && cp copy %s", damage[i], names[n], names[n]).str, 0,
                "", NULL);
            launch();
            kt_assert_contains(warning, "It has been kept as");
            choose("5", "a1");
            quit();
            kt_test_expect(kt_text_printf("cmp copy %s.unread-%d", names[n], (int)i + 1).str, 0, "",
                           NULL);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/workspace-store/reopens-as-it-was-left", test_reopens_as_it_was_left);
    g_test_add_func("/workspace-store/a-size-in-the-settings-wins",
                    test_a_size_in_the_settings_wins);
    g_test_add_func("/workspace-store/version-1-game-opens", test_version_1_game_opens);
    g_test_add_func("/workspace-store/damaged-files-are-set-aside",
                    test_damaged_files_are_set_aside);
    return g_test_run();
}
