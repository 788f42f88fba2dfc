/* The order in which a search tries the knight's eight moves: any permutation of them. */
#pragma once

#include "core/base/choice.h"
#include "core/model/board.h"

/* Each place holds how far along kt_leaps its move lies from the clockwise order's, so that a
 * zeroed order is a valid one: clockwise. Read it with kt_order_leap(). */
typedef struct {
    guint8 shift[KT_N_LEAPS];
} KtOrder;

typedef enum {
    KT_ORDER_CLOCKWISE,
    KT_ORDER_LEFT_TO_RIGHT,
    KT_ORDER_TEXTBOOK,
} KtOrderPreset;

extern const KtChoice kt_orders[];

KtOrder kt_order_preset(KtOrderPreset preset);

/* Returns the index of the first of @leaps that is no knight's move or repeats an earlier one.
 * Where there is none, sets @order and returns -1. */
int kt_order_from_leaps(const KtLeap leaps[KT_N_LEAPS], KtOrder *order);

/* The move that is tried at @place, from 0. */
KtLeap kt_order_leap(KtOrder order, int place);

gboolean kt_order_equal(KtOrder a, KtOrder b);

/* Its row of kt_orders, or NULL. */
const KtChoice *kt_order_find_preset(KtOrder order);
