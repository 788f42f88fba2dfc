#include "core/design/obstacle.h"

#include "core/rules/rules.h"

static const KtBoard magic_board = {8, 8};

/* A motion that changes every square's colour takes a square to its image in an odd number of
 * moves. That number is the half or the quarter of the tour, which must therefore be odd. */
static KtObstacleKind judge_rectangle(KtBoard board, KtDesignSymmetry symmetry)
{
    gint64 width = MIN(board.rows, board.cols);
    gint64 length = MAX(board.rows, board.cols);

    if (kt_rules_forbid_closed(board) != KT_REASON_NONE)
        return KT_OBSTACLE_NEVER_CLOSED;
    if (symmetry == KT_DESIGN_QUARTER_TURN && width != length)
        return KT_OBSTACLE_NOT_SQUARE;
    if (symmetry == KT_DESIGN_QUARTER_TURN && width % 4 != 2)
        return KT_OBSTACLE_QUARTER_PARITY;
    if (symmetry == KT_DESIGN_MIRROR && kt_board_size(board) % 4 != 2)
        return KT_OBSTACLE_MIRROR_PARITY;
    if (symmetry == KT_DESIGN_HALF_TURN &&
        ((width == 3 && length == 12) || (width == 5 && length == 6)))
        return KT_OBSTACLE_HALF_TURN_SEARCHED;
    return KT_OBSTACLE_NONE;
}

/* Of two that are as near, the larger. */
static KtBoard find_nearest(KtBoard board, KtDesignSymmetry symmetry)
{
    const gint64 reach = 10;
    KtBoard centre = board;
    KtBoard nearest = {0};
    gint64 least = G_MAXINT64;

    if (symmetry == KT_DESIGN_QUARTER_TURN) {
        gint64 side = (board.rows + board.cols) / 2;

        while (side * side > KT_MAX_DESIGN_SQUARES)
            side--;
        centre = (KtBoard){side, side};
    }
    for (gint64 rows = MAX(centre.rows - reach, 1); rows <= centre.rows + reach; rows++) {
        for (gint64 cols = MAX(centre.cols - reach, 1); cols <= centre.cols + reach; cols++) {
            KtBoard other = {rows, cols};
            gint64 distance = (rows - board.rows) * (rows - board.rows) +
                              (cols - board.cols) * (cols - board.cols);

            if (kt_board_size(other) > KT_MAX_DESIGN_SQUARES ||
                judge_rectangle(other, symmetry) != KT_OBSTACLE_NONE)
                continue;
            if (distance < least ||
                (distance == least && kt_board_size(other) > kt_board_size(nearest))) {
                least = distance;
                nearest = other;
            }
        }
    }
    return nearest;
}

static gboolean is_own_image(const KtDesignRequest *request, KtMotion motion)
{
    KtBoard board = request->board;

    if (motion == KT_MOTION_QUARTER_TURN && board.rows != board.cols)
        return FALSE;
    if (!request->shape || motion == KT_MOTION_NONE)
        return TRUE;
    for (KtSquare square = 0; square < kt_board_size(board); square++)
        if (kt_shape_has(request->shape, square) &&
            !kt_shape_has(request->shape, kt_motion_apply(motion, board, square)))
            return FALSE;
    return TRUE;
}

static KtMotion choose_motion(const KtDesignRequest *request)
{
    KtMotion mirror = KT_MOTION_FLIP_COLS;

    switch (request->symmetry) {
    case KT_DESIGN_HALF_TURN:
        return KT_MOTION_HALF_TURN;
    case KT_DESIGN_QUARTER_TURN:
        return KT_MOTION_QUARTER_TURN;
    case KT_DESIGN_MIRROR:
        /* Squares on the axis are lost, so an axis that runs between squares is better. */
        if ((request->board.cols % 2 == 1 && request->board.rows % 2 == 0 &&
             is_own_image(request, KT_MOTION_FLIP_ROWS)) ||
            !is_own_image(request, KT_MOTION_FLIP_COLS))
            mirror = KT_MOTION_FLIP_ROWS;
        return mirror;
    default:
        return request->magic ? KT_MOTION_HALF_TURN : KT_MOTION_NONE;
    }
}

KtObstacle kt_obstacle_find(const KtDesignRequest *request, KtMotion *motion)
{
    KtObstacle obstacle = {KT_OBSTACLE_NONE};

    *motion = choose_motion(request);
    if (request->magic && (request->shape || !kt_board_equal(request->board, magic_board)))
        return (KtObstacle){KT_OBSTACLE_MAGIC_BOARD, request->shape ? (KtBoard){0} : magic_board};
    if (request->shape) {
        if (!is_own_image(request, *motion))
            obstacle.kind = KT_OBSTACLE_LOPSIDED_SHAPE;
        return obstacle;
    }
    obstacle.kind = judge_rectangle(request->board, request->symmetry);
    if (obstacle.kind != KT_OBSTACLE_NONE && !request->magic)
        obstacle.nearest = find_nearest(request->board, request->symmetry);
    return obstacle;
}
