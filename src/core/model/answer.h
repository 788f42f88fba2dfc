/* What a request gets: a tour, the reason why none exists, or an honest "gave up". */
#pragma once

#include "core/model/reason.h"
#include "core/search/search.h"

typedef enum {
    KT_OUTCOME_SEARCHING, /* A snapshot of work in progress. */
    KT_OUTCOME_TOUR,
    KT_OUTCOME_NO_TOUR,
    KT_OUTCOME_STUCK,
    KT_OUTCOME_LIMIT,
    KT_OUTCOME_TIMEOUT,
    KT_OUTCOME_STOPPED,
} KtOutcome;

typedef struct {
    KtOutcome outcome;
    KtTour *path;    /* Owned. The tour or the path reached; NULL where there is neither. */
    KtReason reason; /* Set whenever it is known that no tour exists. */
    KtCounters counters;
    gint64 microseconds;
} KtAnswer;

/* Both transfer full. */
KtAnswer *kt_answer_new(KtOutcome outcome);
KtAnswer *kt_answer_from_search(const KtSearch *search);

void kt_answer_free(KtAnswer *answer);

/* What happened, in translated sentences. Transfer full. */
char *kt_answer_describe(const KtAnswer *answer, const KtProblem *problem);

/* "Open tour from a1 to g6." or its closed counterpart. Transfer full. */
char *kt_describe_tour(const KtTour *tour);

/* Joins two sentences as the language does. Frees both; either may be NULL. Transfer full. */
char *kt_join_sentences(char *first, char *second);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtAnswer, kt_answer_free)
