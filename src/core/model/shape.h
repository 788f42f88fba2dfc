/* Which squares of a rectangle belong to the board. Shapes are immutable and reference-counted,
 * so problems and threads share them freely. */
#pragma once

#include "core/model/board.h"

/* A shape keeps a bit for every square of its rectangle. */
#define KT_MAX_SHAPE_SQUARES 16000000

typedef struct KtShape KtShape;

/* @base with @squares put in or, unless @present, taken out. A NULL @base is the whole of @board.
 * Transfer full. */
KtShape *kt_shape_new(KtBoard board, const KtShape *base, const KtSquare *squares, gsize count,
                      gboolean present);

/* Both accept NULL. */
KtShape *kt_shape_ref(KtShape *shape);
void kt_shape_unref(KtShape *shape);

/* FALSE off the rectangle. */
gboolean kt_shape_has(const KtShape *shape, KtSquare square);

gint64 kt_shape_count(const KtShape *shape);
gboolean kt_shape_equal(const KtShape *a, const KtShape *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtShape, kt_shape_unref)
