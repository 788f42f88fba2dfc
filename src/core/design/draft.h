/* One attempt at a first tour, and the record of which squares it leaves out. */
#pragma once

#include "core/base/monitor.h"
#include "core/design/cover.h"

typedef enum {
    KT_FATE_KEPT,
    KT_FATE_SPARE,  /* Dropped to close a gap; it may come back. */
    KT_FATE_BANNED, /* Dropped for good. */
} KtFate;

/* Owns its graph and its cover. */
typedef struct {
    KtOrbitGraph *graph;
    KtCover *cover;
    guint8 *fate; /* By vertex, of KtFate. */
    int n_kept;
    gboolean may_drop;
    /* Whether the symmetry changes a square's colour. The graph is then not bipartite. */
    gboolean swaps_colours;
    gboolean failed; /* This attempt can come to nothing, or was stopped. */
    gboolean stopped;
    guint64 seed;
    guint64 n_draws;
    gint64 work; /* In vertices looked at, so that giving up is repeatable. */
    gint64 next_report;
    const KtMonitor *monitor;
} KtDraft;

/* Takes @graph. Transfer full. */
KtDraft *kt_draft_new(KtOrbitGraph *graph, gboolean may_drop, guint64 seed,
                      const KtMonitor *monitor);
void kt_draft_free(KtDraft *draft);

/* Counts @work, and returns FALSE once the attempt has failed. */
gboolean kt_draft_spend(KtDraft *draft, gint64 work);
guint64 kt_draft_draw(KtDraft *draft);

static inline int kt_draft_gaps(const KtDraft *draft, int vertex)
{
    if (draft->fate[vertex] != KT_FATE_KEPT || kt_cover_is_full(draft->cover, vertex))
        return 0;
    return draft->cover->used[vertex] ? 1 : 2;
}

/* The links that @vertex could take up. */
static inline guint kt_draft_unused(const KtDraft *draft, int vertex)
{
    return draft->graph->live[vertex] & ~draft->cover->used[vertex];
}

/* The links that it could give up. */
static inline guint kt_draft_loose(const KtDraft *draft, int vertex)
{
    return draft->graph->live[vertex] & draft->cover->used[vertex];
}

/* How much a drop would hurt: least at the rim, and most where others would have to follow. */
int kt_draft_harm(const KtDraft *draft, int vertex);

/* Drops @vertex, and all that this leaves with fewer than two neighbours. */
void kt_draft_drop(KtDraft *draft, int vertex, KtFate fate);

/* Keeps a dropped @vertex again, without moves. */
void kt_draft_restore(KtDraft *draft, int vertex);

typedef struct {
    int count;
    int second_size; /* The vertices of the largest piece but one. */
} KtPieces;

/* Bans dead ends, and then all but the largest of the pieces that remain. */
KtPieces kt_draft_trim(KtDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtDraft, kt_draft_free)
