/* Which pictures of the board go to the worker. */
#include "app/board/board-layer.h"
#include "support/support.h"

static gboolean goes_to_the_worker(const KtScene *scene)
{
    KtBoard board = scene->problem.board;
    KtLayerKey key = {*scene, kt_viewport_fit(board, kt_region_of(board), (KtRect){0, 0, 300, 300}),
                      &kt_palettes[KT_THEME_LIGHT], 1};
    g_autoptr(GtkSnapshot) snapshot = gtk_snapshot_new();
    KtBoardLayer layer = {0};

    kt_board_layer_snapshot(&layer, NULL, snapshot, &key);

    gboolean has_job = layer.job != NULL;
    kt_board_layer_clear(&layer);
    kt_job_wait_for_all();
    return has_job;
}

static void test_many_faults_on_few_squares(void)
{
    KtProblem problem = kt_test_problem("8", "1");
    g_auto(KtScene) scene = {problem, KT_FULL_LOOK, kt_test_solve(&problem), 64,
                             .marks = kt_marks_new()};

    g_assert_false(goes_to_the_worker(&scene));
    for (KtSquare square = 0; square < 64; square++)
        kt_marks_add(scene.marks, (KtMark){KT_MARK_BAD_JUMP, square, .from = 63 - square});
    g_assert_true(goes_to_the_worker(&scene));
}

static void test_a_long_path_on_few_squares(void)
{
    KtProblem problem = kt_test_problem("8", "1");
    KtSquare to_and_fro[2000];

    for (gsize i = 0; i < G_N_ELEMENTS(to_and_fro); i++)
        to_and_fro[i] = i % 2 ? 10 : 0;

    g_auto(KtScene) scene = {problem, KT_FULL_LOOK,
                             kt_tour_new(problem.board, to_and_fro, G_N_ELEMENTS(to_and_fro)),
                             G_N_ELEMENTS(to_and_fro)};
    g_assert_true(goes_to_the_worker(&scene));
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    g_test_add_func("/board-layer/many-faults-on-few-squares", test_many_faults_on_few_squares);
    g_test_add_func("/board-layer/a-long-path-on-few-squares", test_a_long_path_on_few_squares);
    return g_test_run();
}
