/* Actions that change the current page's problem. */
#include "app/window/window-private.h"

#include "core/model/notation.h"
#include "core/words/words.h"

static const KtChoice tools[] = {
    [KT_TOOL_KNIGHT] = {"knight"}, [KT_TOOL_END] = {"end"}, [KT_TOOL_BLOCK] = {"block"}, {NULL}};

static void apply(KtWindow *self, const KtProblem *problem)
{
    g_autoptr(GError) error = NULL;

    if (!kt_accepted(kt_problem_check(problem), &error) ||
        !KT_PAGE_GET_CLASS(self->page)->set_problem(self->page, problem, &error))
        kt_window_notify(self, error->message);
}

/* An empty text means no square. Complains of a bad one. */
static gboolean read_square(KtWindow *self, GVariant *parameter, KtSquare *square)
{
    const char *text = g_variant_get_string(parameter, NULL);
    g_autoptr(GError) error = NULL;

    *square = KT_NO_SQUARE;
    if (*text && !kt_square_parse(kt_window_scene(self)->problem.board, text, square, &error))
        kt_window_notify(self, error->message);
    return !error;
}

static void start_on(KtWindow *self, KtSquare square)
{
    KtProblem problem = kt_window_scene(self)->problem;

    problem.start = square;
    problem.n_via = 0;
    apply(self, &problem);
}

static void end_on(KtWindow *self, KtSquare square)
{
    KtProblem problem = kt_window_scene(self)->problem;

    problem.end = square;
    apply(self, &problem);
}

void kt_window_paint(KtWindow *self, KtSquare square)
{
    g_auto(KtProblem) problem = kt_problem_copy(&kt_window_scene(self)->problem);

    if (self->tool != KT_TOOL_BLOCK || kt_problem_has(&problem, square) != self->blocking)
        return;
    /* Blocking a bare start or the end takes it away. Moves made are worth a complaint. */
    kt_problem_set_blocked(&problem, &square, 1, self->blocking);
    if (square == problem.start && problem.n_via == 0)
        problem.start = KT_NO_SQUARE;
    if (square == problem.end)
        problem.end = KT_NO_SQUARE;
    apply(self, &problem);
}

void kt_window_pick(KtWindow *self, KtSquare square)
{
    KtPageClass *class = KT_PAGE_GET_CLASS(self->page);
    const KtProblem *problem = &kt_window_scene(self)->problem;

    if (self->tool == KT_TOOL_BLOCK) {
        self->blocking = kt_problem_has(problem, square);
        kt_window_paint(self, square);
    } else if (self->tool == KT_TOOL_END) {
        self->tool = KT_TOOL_KNIGHT;
        end_on(self, square == problem->end ? KT_NO_SQUARE : square);
        kt_window_refresh(self);
    } else if (class->pick) {
        class->pick(self->page, square);
    } else {
        start_on(self, square);
    }
}

const char *kt_window_tool_name(const KtWindow *self)
{
    return tools[self->tool].name;
}

static void set_tool(GSimpleAction *action, GVariant *state, gpointer window)
{
    int tool = kt_choice_find(tools, g_variant_get_string(state, NULL), NULL);

    KT_WINDOW(window)->tool = MAX(tool, KT_TOOL_KNIGHT);
    kt_window_refresh(window);
}

static void set_end(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    KtSquare square;

    if (read_square(window, parameter, &square))
        end_on(window, square);
}

static void clear_puzzle(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_auto(KtProblem) problem = kt_problem_copy(&kt_window_scene(window)->problem);

    problem.end = KT_NO_SQUARE;
    kt_problem_unblock_all(&problem);
    apply(window, &problem);
}

static void pick(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    KtSquare square;

    if (read_square(window, parameter, &square) && square != KT_NO_SQUARE)
        kt_window_pick(window, square);
}

static void set_size(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GError) error = NULL;
    KtProblem problem = kt_problem((KtBoard){0}, KT_NO_SQUARE);

    problem.closed = kt_window_scene(window)->problem.closed;
    if (kt_board_parse(g_variant_get_string(parameter, NULL), &problem.board, &error))
        apply(window, &problem);
    else
        kt_window_notify(window, error->message);
}

static void set_start(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    KtSquare square;

    if (read_square(window, parameter, &square))
        start_on(window, square);
}

static void set_closed(GSimpleAction *action, GVariant *state, gpointer window)
{
    KtProblem problem = kt_window_scene(window)->problem;

    problem.closed = g_variant_get_boolean(state);
    apply(window, &problem);
}

static void stop(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    KtPage *page = KT_WINDOW(window)->page;

    KT_PAGE_GET_CLASS(page)->stop(page);
}

const KtAction kt_problem_actions[] = {
    {{"pick", pick, "s"}},
    {{"size", set_size, "s"}},
    {{"start", set_start, "s"}, KT_CAN_SET_START},
    {{"closed", NULL, NULL, "false", set_closed}, KT_CAN_SET_CLOSED},
    {{"end", set_end, "s"}, KT_CAN_SET_PUZZLE},
    {{"tool", NULL, "s", "'knight'", set_tool}, KT_CAN_SET_PUZZLE},
    {{"clear-puzzle", clear_puzzle}, KT_CAN_SET_PUZZLE},
    {{"stop", stop}, KT_CAN_STOP, "Escape"},
    {{NULL}},
};
