#include "core/design/shortcut.h"

/* Some moves in a row along a cycle. */
typedef struct {
    int moves[KT_MOST_SHORTCUT_LOSS + 1];
    int length;
} Stretch;

/* Ends early at a locked move, and before it comes full circle. */
static Stretch follow(const KtDraft *draft, int move, int most_moves)
{
    int start = kt_link_vertex(move);
    Stretch stretch = {0};

    while (stretch.length < most_moves && kt_link_target(draft->graph, move) != start) {
        int vertex = kt_link_target(draft->graph, move);
        guint onward = kt_draft_loose(draft, vertex) & ~kt_link_bit(draft->graph->twin[move]);

        stretch.moves[stretch.length++] = move;
        if (!onward)
            break;
        move = kt_link(vertex, __builtin_ctz(onward));
    }
    return stretch;
}

/* Gives up the moves up to the one at index @last, and the vertices between them. */
static void cut_out(KtDraft *draft, const Stretch *stretch, int last)
{
    for (int i = 0; i <= last; i++)
        kt_cover_flip(draft->cover, stretch->moves[i]);
    for (int i = 1; i <= last; i++)
        kt_draft_drop(draft, kt_link_vertex(stretch->moves[i]), KT_FATE_BANNED);
}

static gboolean bypass(KtDraft *draft, int bridge, const Stretch *near, const Stretch *far,
                       int loss)
{
    const KtOrbitGraph *graph = draft->graph;

    for (int i = MAX(0, loss + 1 - far->length); i < near->length; i++) {
        int end = kt_link_target(graph, near->moves[i]);

        KT_FOR_LINKS (partner, end, kt_draft_unused(draft, end)) {
            if (kt_link_target(graph, partner) == kt_link_target(graph, far->moves[loss - i])) {
                kt_cover_flip(draft->cover, bridge);
                kt_cover_flip(draft->cover, partner);
                cut_out(draft, near, i);
                cut_out(draft, far, loss - i);
                return TRUE;
            }
        }
    }
    return FALSE;
}

gboolean kt_shortcut_take(KtDraft *draft, int bridge, int loss)
{
    int near = kt_link_vertex(bridge);
    int far = kt_link_target(draft->graph, bridge);

    KT_FOR_LINKS (far_move, far, kt_draft_loose(draft, far)) {
        Stretch far_side = follow(draft, far_move, loss + 1);

        KT_FOR_LINKS (near_move, near, kt_draft_loose(draft, near)) {
            Stretch near_side = follow(draft, near_move, loss + 1);

            if (bypass(draft, bridge, &near_side, &far_side, loss))
                return TRUE;
        }
    }
    return FALSE;
}
