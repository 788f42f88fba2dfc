/* A result for every start: what a method cost there, or how many tours begin there. */
#pragma once

#include "core/model/answer.h"

typedef enum {
    KT_MAP_SURVEY,
    KT_MAP_COUNT,
} KtMapKind;

typedef struct {
    KtOutcome outcome; /* KT_OUTCOME_SEARCHING until it is known. */
    gint64 value;      /* Placements, or tours. */
    gint64 undone;
    gboolean blocked; /* No start at all: the other fields stay zero. */
} KtMapCell;

/* Reference-counted, and not changed once it is shared. */
typedef struct KtMap {
    KtMapKind kind;
    KtBoard board;
    gint64 closed_tours; /* Of a count; negative until it is known. */
    KtMapCell cells[];
} KtMap;

/* All four transfer full. kt_map_for() marks the blocked squares of @problem. */
KtMap *kt_map_new(KtMapKind kind, KtBoard board);
KtMap *kt_map_for(KtMapKind kind, const KtProblem *problem);
KtMap *kt_map_copy(const KtMap *map);
KtMap *kt_map_ref(KtMap *map);
void kt_map_unref(KtMap *map);

typedef struct {
    gint64 n_starts;                       /* The squares that are not blocked. */
    gint64 starts[KT_OUTCOME_STOPPED + 1]; /* By outcome. */
    gint64 least;                          /* The rest are over the starts with a tour. */
    gint64 most;
    gint64 total;
    KtSquare costliest; /* The first of the n_costliest starts whose value is the most. */
    gint64 n_costliest;
} KtMapSummary;

KtMapSummary kt_map_summarise(const KtMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtMap, kt_map_unref)
