#include "core/words/pseudo-code.h"

#include <glib/gi18n.h>

/* What a line does, which decides when it is lit and which values stand beside it. */
typedef enum {
    ROLE_ENTER,
    ROLE_PREPARE, /* Runs once for each square, before its first move is tried. */
    ROLE_TEST,
    ROLE_EXITS,
    ROLE_EACH_MOVE,
    ROLE_NEXT,
    ROLE_LOOP,
    ROLE_ADVANCE,
    ROLE_RETREAT,
    ROLE_FAIL,
} Role;

typedef struct {
    int indent;
    Role role;
    const char *text;
} Line;

/* Translators: these are lines of pseudo-code. Keep the variables' names, and the keywords in bold.
 */
static const Line backtracking[] = {
    {0, ROLE_ENTER, N_("tour(square, n):")},
    {1, ROLE_PREPARE, N_("put n on square")},
    {1, ROLE_TEST, NULL},
    {1, ROLE_EACH_MOVE, N_("<b>for each</b> move, 1 to 8:")},
    {2, ROLE_NEXT, N_("next = square + move")},
    {2, ROLE_LOOP, N_("<b>if</b> next is on the board <b>and</b> free:")},
    {3, ROLE_ADVANCE, N_("<b>if</b> tour(next, n + 1): <b>return</b> true")},
    {1, ROLE_RETREAT, N_("take n off square")},
    {1, ROLE_FAIL, N_("<b>return</b> false")},
};

static const Line warnsdorff[] = {
    {0, ROLE_ENTER, N_("tour(square, n):")},
    {1, ROLE_PREPARE, N_("put n on square")},
    {1, ROLE_TEST, NULL},
    {1, ROLE_PREPARE, N_("moves = free squares a leap away")},
    {1, ROLE_EXITS, N_("sort moves by exits")},
    {1, ROLE_NEXT, N_("<b>for each</b> next <b>in</b> moves:")},
    {2, ROLE_ADVANCE, N_("<b>if</b> tour(next, n + 1): <b>return</b> true")},
    {1, ROLE_RETREAT, N_("take n off square")},
    {1, ROLE_FAIL, N_("<b>return</b> false")},
};

static const Line greedy[] = {
    {0, ROLE_ENTER, N_("tour(square, n):")},
    {1, ROLE_PREPARE, N_("put n on square")},
    {1, ROLE_TEST, NULL},
    {1, ROLE_PREPARE, N_("moves = free squares a leap away")},
    {1, ROLE_FAIL, N_("<b>if</b> there are none: <b>return</b> false")},
    {1, ROLE_EXITS, N_("sort moves by exits")},
    {1, ROLE_NEXT, N_("next = the first of moves")},
    {1, ROLE_ADVANCE, N_("<b>return</b> tour(next, n + 1)")},
};

static const Line random_walk[] = {
    {0, ROLE_ENTER, N_("tour(square, n):")},
    {1, ROLE_PREPARE, N_("put n on square")},
    {1, ROLE_TEST, NULL},
    {1, ROLE_PREPARE, N_("moves = free squares a leap away")},
    {1, ROLE_FAIL, N_("<b>if</b> there are none: <b>return</b> false")},
    {1, ROLE_NEXT, N_("next = one of moves, at random")},
    {1, ROLE_ADVANCE, N_("<b>return</b> tour(next, n + 1)")},
};

static KtText word_test(const KtProblem *problem)
{
    KtText length = kt_text_printf("%" G_GINT64_FORMAT, kt_problem_length(problem));

    return kt_text_printf(problem->closed
                              ? _("<b>if</b> n = %s <b>and</b> it closes: <b>return</b> true")
                              : _("<b>if</b> n = %s: <b>return</b> true"),
                          length.str);
}

static Role current_role(const KtSearchFrame *frame)
{
    switch (frame->next.kind) {
    case KT_STEP_NONE:
        if (frame->answer->outcome == KT_OUTCOME_TOUR)
            return ROLE_TEST;
        return frame->answer->outcome == KT_OUTCOME_LIMIT ? ROLE_ADVANCE : ROLE_FAIL;
    case KT_STEP_DEAD_END:
    case KT_STEP_ALL_FAILED:
    case KT_STEP_WRONG_END:
    case KT_STEP_START_FAILED:
        return ROLE_RETREAT;
    default:
        return ROLE_ADVANCE;
    }
}

/* In rising order, as the sort leaves them. */
static KtText list_exits(const KtStep *step)
{
    g_autoptr(GString) list = g_string_new(NULL);

    for (int exits = 0; exits < KT_N_LEAPS; exits++)
        for (int i = 0; i < step->n_candidates; i++)
            if (step->candidates[i].exits == exits)
                g_string_append_printf(list, "%s %d", list->len > 0 ? "," : "", exits);
    return list->len > 0 ? kt_text_printf("exits =%s", list->str) : (KtText){""};
}

static KtText values_of(Role role, const KtSearchFrame *frame, KtNotation notation)
{
    const KtTour *path = frame->answer->path;
    gboolean advances = frame->next.place > 0;

    if (path && role == ROLE_ENTER)
        return kt_text_printf(
            "square = %s, n = %" G_GINT64_FORMAT,
            kt_square_text(path->board, kt_tour_square(path, path->length), notation).str,
            path->length);
    if (role == ROLE_EXITS)
        return list_exits(&frame->next);
    if (advances && role == ROLE_EACH_MOVE)
        return kt_text_printf("move = %d", frame->next.place);
    if (path && advances && role == ROLE_NEXT)
        return kt_text_printf("next = %s",
                              kt_square_text(path->board, frame->next.to, notation).str);
    return (KtText){""};
}

static void follow(KtPseudoCode *code, const Line *lines, const KtSearchFrame *frame,
                   KtNotation notation)
{
    Role current = current_role(frame);
    gboolean is_before = TRUE;

    for (int i = 0; i < code->n_lines; i++) {
        Role role = lines[i].role;
        gboolean runs = role > ROLE_EXITS ? role != ROLE_ADVANCE : !frame->next.has_tried;

        code->lines[i].values = values_of(role, frame, notation);
        code->lines[i].is_current = role == current;
        is_before &= role != current;
        code->lines[i].is_passed = is_before && runs && frame->next.kind != KT_STEP_NONE;
    }
}

KtPseudoCode kt_pseudo_code(KtMethod method, const KtProblem *problem, const KtSearchFrame *frame,
                            KtNotation notation)
{
    const Line *lines = method == KT_METHOD_BACKTRACK ? backtracking : warnsdorff;
    KtPseudoCode code = {G_N_ELEMENTS(backtracking)};

    G_STATIC_ASSERT(sizeof backtracking == sizeof warnsdorff);
    if (method == KT_METHOD_GREEDY) {
        lines = greedy;
        code.n_lines = G_N_ELEMENTS(greedy);
    } else if (method == KT_METHOD_RANDOM) {
        lines = random_walk;
        code.n_lines = G_N_ELEMENTS(random_walk);
    }
    for (int i = 0; i < code.n_lines; i++)
        code.lines[i] =
            (KtCodeLine){lines[i].indent, lines[i].text ? kt_text_printf("%s", _(lines[i].text))
                                                        : word_test(problem)};
    if (frame)
        follow(&code, lines, frame, notation);
    return code;
}
