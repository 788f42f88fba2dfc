#include "core/design/neck.h"

#include "core/design/gaps.h"

enum {
    SIDE = 1000, /* The vertices to look at on each side. */
    MOUTH = 20,  /* Of those beside open ground, the first so many are kept, */
    NEARBY = 80  /* and the drop is among the first so many. */
};

static gboolean is_beside_open_ground(const KtOrbitGraph *graph, int vertex)
{
    KT_FOR_LINKS (link, vertex, graph->live[vertex])
        if (graph->live[kt_link_target(graph, link)] == G_MAXUINT8)
            return TRUE;
    return FALSE;
}

/* A drop in the mouth of the neck would narrow it, and one far off may lie beyond the next neck. */
static int find_victim(const KtGapSearch *search)
{
    int victim = KT_NO_VERTEX;
    int least_harm = G_MAXINT;
    int n_seen = 0;

    for (int i = 0; i < search->n_reached && n_seen < NEARBY; i++) {
        int vertex = search->reached[i];
        int harm = kt_draft_harm(search->draft, vertex);

        if (is_beside_open_ground(search->draft->graph, vertex) && ++n_seen > MOUTH &&
            harm < least_harm) {
            least_harm = harm;
            victim = vertex;
        }
    }
    return victim;
}

/* Taking up @bridge would open a gap next to its near end. Finds a drop for that gap, unless the
 * gap can come round to the far end, which shows that the bridge needs none. */
static int find_victim_behind(KtGapSearch *search, int bridge)
{
    const KtDraft *draft = search->draft;
    int near = kt_link_vertex(bridge);
    int far = kt_link_target(draft->graph, bridge);
    int victim = KT_NO_VERTEX;

    KT_FOR_LINKS (move, near, kt_draft_loose(draft, near)) {
        kt_gap_search_from(search, kt_link_target(draft->graph, move), SIDE);
        if (search->steps[far].stamp == search->stamp)
            return KT_NO_VERTEX;
        if (victim == KT_NO_VERTEX)
            victim = find_victim(search);
    }
    return victim;
}

gboolean kt_neck_relieve(KtGapSearch *search, int bridge)
{
    KtDraft *draft = search->draft;
    int near = find_victim_behind(search, bridge);
    int far = near == KT_NO_VERTEX ? KT_NO_VERTEX
                                   : find_victim_behind(search, draft->graph->twin[bridge]);

    if (far == KT_NO_VERTEX)
        return FALSE;
    kt_draft_drop(draft, near, KT_FATE_BANNED);
    kt_draft_drop(draft, far, KT_FATE_BANNED);
    kt_gap_search_match(search);
    kt_gaps_settle(search);
    return TRUE;
}
