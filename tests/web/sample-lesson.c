/* Prints a lesson's page for browser.py: a tour, a long search, a still, a race and a puzzle. */
#include "support/support.h"

#include "render/web/web-page.h"

int main(void)
{
    KtProblem problem = kt_test_problem("8", "a8");
    g_autoptr(KtTour) tour = kt_test_solve(&problem);
    g_autoptr(KtSink) sink = kt_sink_new_for_stdout();
    KtScene empty = {.problem = problem, .look = KT_FULL_LOOK};
    KtScene toured = {.problem = problem, .look = KT_FULL_LOOK, .tour = tour, .shown = 64};
    KtStrategy backtrack = {.method = KT_METHOD_BACKTRACK, .limit = 100000};
    KtClues answer = {.board = {3, 3}, .numbers = {1, 6, 3, 4, KT_CLUE_HOLE, 8, 7, 2, 5}};
    KtClues clues = {.board = {3, 3}, .numbers = {1, 6, [4] = KT_CLUE_HOLE}};
    KtScene puzzle = {.problem = kt_clues_problem(&clues),
                      .look = KT_FULL_LOOK,
                      .puzzle = &(KtNumberGrid){clues, clues, 0, KT_NO_SQUARE}};
    KtWebScene scenes[] = {
        {.title = "A tour",
         .note = "One line.\nAnother.",
         .figure = kt_figure_of(toured),
         .position = 12,
         .is_lesson_step = TRUE},
        {.title = "A search",
         .note = "Press → a few times.",
         .figure = kt_figure_of(empty),
         .animation = {.n_searches = 1, .strategies = {backtrack}},
         .position = 80000},
        {.title = "A still",
         .note = "Nothing moves.",
         .headline = "Pick a square",
         .detail = "Any will do.",
         .figure = kt_figure_of(empty)},
        {.note = "Who wins?",
         .figure = kt_figure_of(empty),
         .animation = {.n_searches = 2,
                       .strategies = {backtrack, {.method = KT_METHOD_WARNSDORFF}}}},
        {.title = "A puzzle", .figure = kt_figure_of(puzzle), .answer = &answer},
    };

    return !kt_write_web_page("A lesson", scenes, G_N_ELEMENTS(scenes), sink, NULL, NULL) ||
           !kt_sink_commit(sink, NULL);
}
