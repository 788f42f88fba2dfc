/* The verdict on each of the answers in one text, such as a judge's output. */
#pragma once

#include "formats/read/read.h"

typedef enum {
    KT_VERDICT_OPEN_TOUR,
    KT_VERDICT_CLOSED_TOUR,
    KT_VERDICT_FAULTY,
    KT_VERDICT_UNFINISHED,
    KT_VERDICT_SAYS_NO_TOUR, /* Which cannot be checked without the start. */
    KT_VERDICT_UNREADABLE,
} KtVerdict;

typedef struct {
    KtVerdict verdict;
    guint line;
    KtBoard board;
    KtSquare start; /* KT_NO_SQUARE where there is no path to show. */
    gint64 faults;
} KtListedAnswer;

/* An array of KtListedAnswer, or NULL if the monitor stopped it. Transfer full. */
GArray *kt_answer_list_read(KtTourText *text, KtReadOptions options, const KtMonitor *monitor, GError **error);

static inline gboolean kt_verdict_is_tour(KtVerdict verdict)
{
    return verdict == KT_VERDICT_OPEN_TOUR || verdict == KT_VERDICT_CLOSED_TOUR;
}

static inline gboolean kt_verdict_is_wrong(KtVerdict verdict)
{
    return !kt_verdict_is_tour(verdict) && verdict != KT_VERDICT_SAYS_NO_TOUR;
}

guint kt_answer_list_count(const GArray *answers, gboolean (*counts)(KtVerdict verdict));

/* The one to show first, from 1: the first wrong path, or else the first path. */
guint kt_answer_list_most_telling(const GArray *answers);
