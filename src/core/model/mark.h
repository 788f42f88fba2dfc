/* What the board should point out on a square. Searches, the coach and the checker all speak
 * in marks, so one routine draws for them all. */
#pragma once

#include "core/model/board.h"

typedef enum {
    KT_MARK_CANDIDATE,
    KT_MARK_CHOSEN,
    KT_MARK_TRIED,
    KT_MARK_DEAD_END,
    KT_MARK_CUT_OFF,
    KT_MARK_MUST_BE_LAST,
    KT_MARK_BAD_JUMP,
    KT_MARK_FAULT,
    KT_MARK_UNVISITED,
    /* The argument of a number puzzle's hint. */
    KT_MARK_PREMISE,     /* A number on which it rests. */
    KT_MARK_IN_QUESTION, /* The square whose number is sought. */
    KT_MARK_RULED_OUT,
    KT_MARK_SUPPOSED, /* A number that is written for the sake of argument. */
    KT_MARK_OPEN_LEAP,
    KT_MARK_BARRED_LEAP,
} KtMarkKind;

#define KT_NO_EXIT_COUNT (-1)

typedef struct {
    KtMarkKind kind;
    KtSquare square;
    int exits;     /* Of a candidate, chosen or not; or KT_NO_EXIT_COUNT. */
    int turn;      /* From 1, in the order of trying, where that is shown instead of exits; or 0. */
    KtSquare from; /* Of a bad jump or a leap. */
    int number;    /* That is supposed. */
    gboolean has_ways;
    double ways; /* In which a tour can be finished after this move. */
} KtMark;

/* An empty array of KtMark. Transfer full. */
static inline GArray *kt_marks_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(KtMark));
}

static inline void kt_marks_add(GArray *marks, KtMark mark)
{
    g_array_append_val(marks, mark);
}
