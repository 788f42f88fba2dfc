#include "core/rules/diagnose.h"

#include "core/exact/exact.h"
#include "core/rules/rules.h"

typedef struct {
    const KtProblem *problem;
    KtSquare head;
    KtSquareSet unvisited;
    KtSquareSet ends;
    int remaining;
} Position;

static KtReason blaming(KtReasonKind kind, KtSquare square)
{
    KtReason reason = {kind};

    kt_square_set_put(&reason.squares, square, TRUE);
    return reason;
}

static int count_neighbours(const Position *position, KtSquare square, const KtSquareSet *among)
{
    KtSquare neighbours[KT_N_LEAPS];
    int count = 0;

    for (int i = kt_board_neighbours(position->problem->board, square, neighbours); i > 0; i--)
        count += kt_square_set_has(among, neighbours[i - 1]);
    return count;
}

static KtReason check_ending(const Position *position)
{
    const KtProblem *problem = position->problem;

    if (position->remaining == 0 && kt_square_set_has(&position->ends, position->head))
        return (KtReason){KT_REASON_NONE};
    if (problem->end != KT_NO_SQUARE && problem->closed &&
        !kt_board_is_leap(problem->board, problem->start, problem->end))
        return blaming(KT_REASON_END_FAR_FROM_START, problem->end);
    if (problem->end != KT_NO_SQUARE && !kt_square_set_has(&position->unvisited, problem->end) &&
        (position->remaining > 0 || position->head != problem->end))
        return blaming(KT_REASON_END_VISITED, problem->end);
    if (problem->closed && count_neighbours(position, problem->start, &position->unvisited) == 0)
        return blaming(KT_REASON_NO_WAY_HOME, problem->start);
    return (KtReason){KT_REASON_NONE};
}

static void strike_out_reachable(KtBoard board, KtSquare from, KtSquareSet *squares)
{
    KtSquare neighbours[KT_N_LEAPS];

    kt_square_set_put(squares, from, FALSE);
    for (int i = kt_board_neighbours(board, from, neighbours); i > 0; i--)
        if (kt_square_set_has(squares, neighbours[i - 1]))
            strike_out_reachable(board, neighbours[i - 1], squares);
}

static KtReason check_reach(const Position *position)
{
    KtReason reason = {KT_REASON_NONE, position->unvisited};

    strike_out_reachable(position->problem->board, position->head, &reason.squares);

    int unreached = kt_square_set_count(&reason.squares);
    if (unreached > 0)
        reason.kind = unreached == position->remaining ? KT_REASON_NO_MOVE : KT_REASON_CUT_OFF;
    return reason;
}

/* Every square but the last needs a way in and another way out. */
static KtReason check_ways_out(const Position *position)
{
    KtBoard board = position->problem->board;
    KtSquare last = KT_NO_SQUARE;

    for (KtSquare square = 0; square < kt_board_size(board) && position->remaining > 1; square++) {
        if (!kt_square_set_has(&position->unvisited, square))
            continue;

        int exits = count_neighbours(position, square, &position->unvisited);
        if (exits == 0)
            return blaming(KT_REASON_TRAP, square);
        if (exits > 1 || kt_board_is_leap(board, position->head, square))
            continue;
        if (last != KT_NO_SQUARE) {
            KtReason reason = blaming(KT_REASON_TWO_ENDS, last);

            kt_square_set_put(&reason.squares, square, TRUE);
            return reason;
        }
        last = square;
    }
    return last == KT_NO_SQUARE || kt_square_set_has(&position->ends, last)
               ? (KtReason){KT_REASON_NONE}
               : blaming(KT_REASON_WRONG_END, last);
}

static KtReason check_colours(const Position *position)
{
    const KtProblem *problem = position->problem;
    gboolean head_is_dark = kt_board_is_dark(problem->board, position->head);
    KtSquareSet of_colour[2] = {0};

    for (KtSquare square = 0; square < kt_board_size(problem->board); square++)
        kt_square_set_put(&of_colour[kt_board_is_dark(problem->board, square)], square,
                          kt_square_set_has(&position->unvisited, square));

    /* The other colour comes first, so it has half of what is left, rounded up. */
    int surplus = kt_square_set_count(&of_colour[head_is_dark]) - position->remaining / 2;
    if (surplus != 0)
        return (KtReason){
            KT_REASON_COLOUR_COUNT, of_colour[surplus > 0 ? head_is_dark : !head_is_dark],
            kt_square_set_count(&of_colour[TRUE]), kt_square_set_count(&of_colour[FALSE])};
    if (problem->closed && kt_problem_length(problem) % 2 == 1)
        return (KtReason){KT_REASON_CLOSED_ODD};
    if (problem->end != KT_NO_SQUARE &&
        (kt_board_is_dark(problem->board, problem->end) != head_is_dark) != position->remaining % 2)
        return blaming(KT_REASON_END_COLOUR, problem->end);
    return (KtReason){KT_REASON_NONE};
}

static KtReason diagnose_puzzle(const KtProblem *problem)
{
    static KtReason (*const checks[])(const Position *) = {check_ending, check_reach, check_colours,
                                                           check_ways_out};
    KtRoute route = kt_route_of(problem);
    Position position = {problem, route.head, route.squares, route.ends,
                         kt_square_set_count(&route.squares) - 1};
    KtReason reason = {KT_REASON_NONE};

    kt_square_set_put(&position.unvisited, position.head, FALSE);
    for (gsize i = 0; i < G_N_ELEMENTS(checks) && reason.kind == KT_REASON_NONE; i++)
        reason = checks[i](&position);
    return reason;
}

KtReason kt_diagnose(const KtProblem *problem)
{
    KtReason reason = {KT_REASON_NONE};

    /* The rules hold for whole rectangles only: 3×3 without its centre has a closed tour. */
    if (kt_problem_count_blocked(problem) == 0)
        reason.kind = problem->closed ? kt_rules_forbid_closed(problem->board)
                                      : kt_rules_forbid_start(problem->board, problem->start);
    return reason.kind == KT_REASON_NONE && kt_problem_is_puzzle(problem) ? diagnose_puzzle(problem)
                                                                          : reason;
}
