#include "core/model/shape.h"

struct KtShape {
    KtBoard board;
    gint64 count;
    guint8 missing[]; /* A bit for each square, so that a zeroed shape is the whole rectangle. */
};

static gsize bitmap_bytes(KtBoard board)
{
    return (gsize)(kt_board_size(board) + 7) / 8;
}

KtShape *kt_shape_new(KtBoard board, const KtShape *base, const KtSquare *squares, gsize count,
                      gboolean present)
{
    g_assert(kt_board_size(board) <= KT_MAX_SHAPE_SQUARES);
    g_assert(!base || kt_board_equal(base->board, board));

    KtShape *self = g_atomic_rc_box_alloc0(sizeof *self + bitmap_bytes(board));
    self->board = board;
    self->count = base ? base->count : kt_board_size(board);
    if (base)
        memcpy(self->missing, base->missing, bitmap_bytes(board));

    for (const KtSquare *square = squares; square < squares + count; square++) {
        g_assert(*square >= 0 && *square < kt_board_size(board));
        if (kt_shape_has(self, *square) != !!present) {
            self->missing[*square / 8] ^= 1U << (*square % 8);
            self->count += present ? 1 : -1;
        }
    }
    return self;
}

KtShape *kt_shape_ref(KtShape *shape)
{
    return shape ? g_atomic_rc_box_acquire(shape) : NULL;
}

void kt_shape_unref(KtShape *shape)
{
    if (shape)
        g_atomic_rc_box_release(shape);
}

gboolean kt_shape_has(const KtShape *self, KtSquare square)
{
    return square >= 0 && square < kt_board_size(self->board) &&
           !(self->missing[square / 8] >> (square % 8) & 1);
}

gint64 kt_shape_count(const KtShape *self)
{
    return self->count;
}

gboolean kt_shape_equal(const KtShape *a, const KtShape *b)
{
    return a == b || (a && b && kt_board_equal(a->board, b->board) &&
                      memcmp(a->missing, b->missing, bitmap_bytes(a->board)) == 0);
}
