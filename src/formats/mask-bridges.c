/* Every piece grows a square at a time. Where two meet that are not yet joined, the ways by which
 * they came make a bar. */
#include "formats/mask-bridges.h"

enum {
    N_SIDES = 4
};

typedef struct {
    KtMask *mask;
    KtSquare *came_from; /* Itself for ink, and KT_NO_SQUARE until reached. */
    KtSquare *leader;    /* A union-find forest of the pieces. */
} Growth;

static KtSquare beside(KtBoard board, KtSquare square, int side)
{
    static const KtLeap steps[N_SIDES] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    return kt_board_square(board, kt_board_row(board, square) + steps[side].rows,
                           kt_board_col(board, square) + steps[side].cols);
}

/* FALSE if they were one piece already. */
static gboolean unite(const Growth *self, KtSquare a, KtSquare b)
{
    while (self->leader[a] != a)
        a = self->leader[a] = self->leader[self->leader[a]];
    while (self->leader[b] != b)
        b = self->leader[b] = self->leader[self->leader[b]];
    self->leader[b] = a;
    return a != b;
}

static void dab(KtMask *mask, KtSquare centre)
{
    for (int i = 0; i < KT_BAR_THICKNESS * KT_BAR_THICKNESS; i++) {
        KtSquare square = kt_board_square(
            mask->board, kt_board_row(mask->board, centre) + i / KT_BAR_THICKNESS - 1,
            kt_board_col(mask->board, centre) + i % KT_BAR_THICKNESS - 1);

        if (square != KT_NO_SQUARE)
            mask->ink[square] = TRUE;
    }
}

static void paint_way_back(const Growth *self, KtSquare square)
{
    for (; self->came_from[square] != square; square = self->came_from[square])
        dab(self->mask, square);
}

void kt_mask_bridge(KtMask *mask)
{
    gint64 size = kt_board_size(mask->board);
    g_autofree KtSquare *came_from = g_new0(KtSquare, size);
    g_autofree KtSquare *leader = g_new0(KtSquare, size);
    g_autofree KtSquare *queue = g_new(KtSquare, size);
    Growth growth = {mask, came_from, leader};
    gint64 queued = 0;

    for (KtSquare square = 0; square < size; square++) {
        leader[square] = square;
        came_from[square] = mask->ink[square] ? square : KT_NO_SQUARE;
        if (mask->ink[square])
            queue[queued++] = square;
    }
    for (gint64 i = 0; i < queued * N_SIDES; i++) {
        KtSquare next = beside(mask->board, queue[i / N_SIDES], (int)(i % N_SIDES));

        if (next != KT_NO_SQUARE && mask->ink[next])
            unite(&growth, queue[i / N_SIDES], next);
    }
    for (gint64 i = 0; i < queued * N_SIDES; i++) {
        KtSquare square = queue[i / N_SIDES];
        KtSquare next = beside(mask->board, square, (int)(i % N_SIDES));

        if (next == KT_NO_SQUARE || !unite(&growth, square, next))
            continue;
        if (came_from[next] == KT_NO_SQUARE) {
            came_from[next] = square;
            queue[queued++] = next;
        } else {
            paint_way_back(&growth, square);
            paint_way_back(&growth, next);
        }
    }
}
