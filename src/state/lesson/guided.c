#include "state/lesson/guided.h"

#include <glib/gi18n.h>

#include "core/model/notation.h"
#include "state/base/playback.h"

typedef struct {
    const char *title;
    const char *note;
    KtPageId page;
    KtCompareMode compare_mode;
    int side;
    const char *start; /* Or NULL. */
    KtMethod method;
    KtOrderPreset order;
    gint64 position; /* KT_FURTHEST_POSITION for the end. */
} Row;

/* tests/gui/lesson.c checks every figure and square in these texts against the window. */
static const Row rows[] = {
    {N_("The puzzle"),
     N_("A knight moves in an L: two squares one way, then one to the side. In a tour it visits "
        "all 64 squares, once each, as the numbers show. How could a program find one?"),
     .page = KT_PAGE_SOLVE, .side = 8, .start = "a8", .method = KT_METHOD_AUTO,
     .position = KT_FURTHEST_POSITION},
    {N_("Try the moves in order"),
     N_("The simplest plan is to list the knight’s moves in a fixed order, and always take the "
        "first that leads to a free square. From a8 that is c7. Press → a few times to watch."),
     .page = KT_PAGE_SOLVE, .side = 8, .start = "a8", .method = KT_METHOD_BACKTRACK, .position = 1},
    {N_("A dead end"),
     N_("All goes well until move 36. The knight is on a1, and has already visited every square "
        "that it could jump to."),
     .page = KT_PAGE_SOLVE, .side = 8, .start = "a8", .method = KT_METHOD_BACKTRACK,
     .position = 36},
    {N_("Take a move back"),
     N_("So the search takes back its last move, returns to b3, and tries the next move in the "
        "order. That is backtracking. It misses nothing, so it finds a tour if there is one."),
     .page = KT_PAGE_SOLVE, .side = 8, .start = "a8", .method = KT_METHOD_BACKTRACK,
     .position = 37},
    {N_("Lost without knowing it"),
     N_("Now no path can reach a1, which has the red sign. The search cannot see that. It will try "
        "every arrangement of the later moves before it takes back the one that did the harm."),
     .page = KT_PAGE_SOLVE, .side = 8, .start = "a8", .method = KT_METHOD_BACKTRACK,
     .position = 38},
    {N_("Backtracking drowns"),
     N_("It does find a tour in the end. But to fill one chessboard, it has placed the knight "
        "8,250,733 times and taken back 8,250,669 moves."),
     .page = KT_PAGE_SOLVE, .side = 8, .start = "a8", .method = KT_METHOD_BACKTRACK,
     .position = KT_FURTHEST_POSITION},
    {N_("Warnsdorff’s rule"),
     N_("Count each candidate’s exits, the free squares one move further on, and go where there "
        "are fewest: here to a6. Awkward squares get used before they are cut off. Press → "
        "to watch."),
     .page = KT_PAGE_SOLVE, .side = 8, .start = "a8", .method = KT_METHOD_WARNSDORFF,
     .position = 2},
    {N_("The race"),
     N_("From the same start, Warnsdorff’s rule needs 64 placements where backtracking needs "
        "8,250,733. That is 129,000 times fewer. Each line of the chart is ten times the one "
        "before."),
     .page = KT_PAGE_COMPARE, .compare_mode = KT_COMPARE_RACE, .side = 8, .start = "a8",
     .method = KT_METHOD_WARNSDORFF, .position = KT_FURTHEST_POSITION},
    {N_("Greedy is not enough"),
     N_("The rule is a good guess, not a guarantee. Greedy follows it and never takes a move back. "
        "From c4 it gets stuck after 60 squares."),
     .page = KT_PAGE_SOLVE, .side = 8, .start = "c4", .method = KT_METHOD_GREEDY,
     .position = KT_FURTHEST_POSITION},
    {N_("Every start at once"),
     N_("A survey tries every start. With the moves tried left to right, Greedy finds a tour from "
        "62 of the 64. It now gets stuck from d5 and d1, because the order settles ties."),
     .page = KT_PAGE_COMPARE, .compare_mode = KT_COMPARE_SURVEY, .side = 8,
     .method = KT_METHOD_GREEDY, .order = KT_ORDER_LEFT_TO_RIGHT},
    {N_("The rule, with a way back"),
     N_("With backtracking behind the rule, all 64 starts succeed. A bad guess can still be "
        "costly: d5 takes 67,771 placements. Other starts take as few as 64."),
     .page = KT_PAGE_COMPARE, .compare_mode = KT_COMPARE_SURVEY, .side = 8,
     .method = KT_METHOD_WARNSDORFF, .order = KT_ORDER_LEFT_TO_RIGHT},
    {N_("Some starts have no tour"),
     N_("On this small board, only 13 of the 25 starts have a tour. They lie like the dark squares "
        "of a chessboard. Can you see why?"),
     .page = KT_PAGE_COMPARE, .compare_mode = KT_COMPARE_SURVEY, .side = 5,
     .method = KT_METHOD_BACKTRACK},
    {N_("Sometimes no search is needed"),
     N_("A knight changes colour with every move. With 13 dark squares and 12 light ones, a tour "
        "must start on a dark one, and b5 is light. That takes no search at all."),
     .page = KT_PAGE_SOLVE, .side = 5, .start = "b5", .method = KT_METHOD_AUTO},
    {N_("Think first, then search"),
     N_("Backtracking reaches the same answer the hard way, after 1,829,421 placements. A good "
        "guess shortens a search, and a good argument replaces it. That ends the lesson."),
     .page = KT_PAGE_SOLVE, .side = 5, .start = "b5", .method = KT_METHOD_BACKTRACK,
     .position = KT_FURTHEST_POSITION},
};

static KtLessonScene *scene_of(const Row *row)
{
    g_auto(KtWork) work = kt_work_new((KtBoard){row->side, row->side});

    if (row->start)
        kt_square_parse(work.problem.board, row->start, &work.problem.start, NULL);
    work.strategy = (KtStrategy){row->method, kt_order_preset(row->order), KT_TIES_FIRST};
    work.show_search = row->method != KT_METHOD_AUTO;
    if (row->compare_mode == KT_COMPARE_SURVEY)
        work.compare.survey_method = row->method;
    work.position = work.race_position = row->position;
    return kt_lesson_scene_new(&work, (KtView){row->page, row->compare_mode}, KT_FULL_LOOK);
}

KtLesson *kt_guided_lesson_new(void)
{
    KtLessonStep steps[G_N_ELEMENTS(rows)];

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        steps[i] = (KtLessonStep){_(rows[i].title), _(rows[i].note), scene_of(&rows[i])};

    KtLesson *lesson = kt_lesson_new(_("How a Program Finds a Tour"), steps, G_N_ELEMENTS(rows));
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        kt_lesson_scene_unref(steps[i].scene);
    return lesson;
}
