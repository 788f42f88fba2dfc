#include "core/model/systems.h"

enum {
    SIDE = 8,
    QUARTER = SIDE / 2
};

gboolean kt_systems_apply(const KtProblem *problem)
{
    return kt_board_equal(problem->board, KT_CHESSBOARD) && kt_problem_count_blocked(problem) == 0;
}

KtSystem kt_system_of(KtSquare square)
{
    static const KtSystem quarter[QUARTER][QUARTER] = {
        {0, 2, 3, 1}, {3, 1, 0, 2}, {2, 0, 1, 3}, {1, 3, 2, 0}};

    return quarter[square / SIDE % QUARTER][square % QUARTER];
}

gboolean kt_system_is_diamond(KtSystem system)
{
    return system == KT_SYSTEM_FALLING_DIAMOND || system == KT_SYSTEM_RISING_DIAMOND;
}

gboolean kt_systems_share_shape(KtSquare a, KtSquare b)
{
    return kt_system_of(a) == kt_system_of(b) && a / SIDE / QUARTER == b / SIDE / QUARTER &&
           a % SIDE / QUARTER == b % SIDE / QUARTER;
}

static guint64 bit(KtSquare square)
{
    return (guint64)1 << square;
}

/* The free squares that come next: the rest of the shape, else of the system, else the other kind.
 */
static guint64 goal_of(KtSquare head, guint64 visited)
{
    KtSystem own = kt_system_of(head);
    guint64 shape = 0;
    guint64 system = 0;
    guint64 other_kind = 0;

    for (KtSquare square = 0; square < kt_board_size(KT_CHESSBOARD); square++) {
        if (visited & bit(square))
            continue;
        if (kt_systems_share_shape(square, head))
            shape |= bit(square);
        if (kt_system_of(square) == own)
            system |= bit(square);
        if (kt_system_is_diamond(kt_system_of(square)) != kt_system_is_diamond(own))
            other_kind |= bit(square);
    }
    if (shape)
        return shape;
    return system ? system : other_kind;
}

static int list_steps(KtSquare head, guint64 visited, KtSquare steps[KT_N_LEAPS])
{
    guint64 goal = goal_of(head, visited);
    int neighbours = kt_board_neighbours(KT_CHESSBOARD, head, steps);
    int count = 0;

    for (int i = 0; i < neighbours; i++)
        if (goal & bit(steps[i]))
            steps[count++] = steps[i];
    return count;
}

/* Whether going round the shape by way of @square ends where the knight can jump on. */
static gboolean leads_on(KtSquare square, guint64 visited)
{
    KtSquare steps[KT_N_LEAPS];

    for (visited |= bit(square); list_steps(square, visited, steps) > 0; visited |= bit(square)) {
        if (!kt_systems_share_shape(square, steps[0]))
            return TRUE;
        square = steps[0];
    }
    return visited == G_MAXUINT64;
}

int kt_systems_moves(const KtProblem *position, KtSquare moves[KT_N_LEAPS])
{
    KtSquare head = kt_problem_head(position);
    guint64 visited = bit(position->start);
    int count = 0;

    for (int i = 0; i < position->n_via; i++)
        visited |= bit(position->via[i]);

    int steps = list_steps(head, visited, moves);
    for (int i = 0; i < steps; i++)
        if (!kt_systems_share_shape(head, moves[i]) || leads_on(moves[i], visited))
            moves[count++] = moves[i];
    return count;
}
