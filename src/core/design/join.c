/* Cycles that will not join are shaken. After every ten rounds of that, the first of these that
 * applies is done:
 *
 *     1. Relieve a neck (neck.h), such as the bar between a letter with too many dark squares and
 *        one with too many light squares. Dropping one of the excess colour on each side frees it.
 *     2. Take a shortcut (shortcut.h): two moves join two cycles, and up to 16 squares between
 *        them are dropped.
 *     3. Drop a square of each stray cycle, and match again.
 *
 * Cycles that are still apart when the budget ends are left out. */
#include "core/design/join.h"

#include "core/design/gaps.h"
#include "core/design/neck.h"
#include "core/design/shortcut.h"

enum {
    ROUNDS_PER_DROP = 10,
    MOST_ROUNDS = 2000,
    SHAKES_PER_VERTEX = 8,
    SHAKE_TRIES = 200,
    NECK_TRIES = 64,
    WORK_PER_VERTEX = 100,
    BASE_WORK = 100000000
};

/* The cycles of the graph, as sets that merge. */
typedef struct {
    KtDraft *draft;
    int *label;  /* By vertex. */
    int *parent; /* By label. */
    int *size;
    int n_labels;
    int count;
    int largest;
} Cycles;

static int find_cycle(const Cycles *cycles, int vertex)
{
    int label = cycles->label[vertex];

    while (cycles->parent[label] != label)
        label = cycles->parent[label] = cycles->parent[cycles->parent[label]];
    return label;
}

static gboolean is_astray(const Cycles *cycles, int vertex)
{
    return cycles->label[vertex] >= 0 && find_cycle(cycles, vertex) != cycles->largest;
}

/* Returns the number of cycles on the whole board. */
static int label_cycles(Cycles *cycles)
{
    int n_vertices = cycles->draft->graph->n_vertices;
    int on_board = kt_cover_count_cycles(cycles->draft->cover, cycles->label);

    cycles->n_labels = cycles->largest = 0;
    for (int vertex = 0; vertex < n_vertices; vertex++) {
        int label = cycles->label[vertex];

        if (label == cycles->n_labels) {
            cycles->parent[label] = label;
            cycles->size[cycles->n_labels++] = 0;
        }
        if (label >= 0 && ++cycles->size[label] > cycles->size[cycles->largest])
            cycles->largest = label;
    }
    cycles->count = cycles->n_labels;
    kt_draft_spend(cycles->draft, n_vertices);
    return on_board;
}

/* Joins cycles wherever that costs @loss vertices, and returns whether it has joined any. */
static gboolean merge(Cycles *cycles, int loss)
{
    KtDraft *draft = cycles->draft;
    int old_count = cycles->count;

    for (int vertex = 0; vertex < draft->graph->n_vertices && cycles->count > 1; vertex++) {
        if (!is_astray(cycles, vertex) || !kt_draft_spend(draft, 1))
            continue;
        KT_FOR_LINKS (bridge, vertex, kt_draft_unused(draft, vertex)) {
            int near = find_cycle(cycles, vertex);
            int far = find_cycle(cycles, kt_link_target(draft->graph, bridge));

            /* A shortcut may have dropped the far end since the loop began. */
            if (near != far && kt_draft_unused(draft, vertex) & kt_link_bit(bridge) &&
                kt_shortcut_take(draft, bridge, loss)) {
                cycles->parent[near] = far;
                cycles->size[far] += cycles->size[near];
                if (cycles->size[far] > cycles->size[cycles->largest])
                    cycles->largest = far;
                cycles->count--;
            }
        }
    }
    return cycles->count < old_count;
}

static gboolean merge_at_least_loss(Cycles *cycles)
{
    for (int loss = 1; loss <= KT_MOST_SHORTCUT_LOSS; loss++)
        if (merge(cycles, loss))
            return TRUE;
    return FALSE;
}

/* Gives up a move of @vertex, and lets the gap wander until it meets the other, or undoes it all.
 */
static void shake(KtDraft *draft, int vertex)
{
    int trail[2 * SHAKE_TRIES + 1];
    int length = 0;
    int tries = 0;

    for (; tries < SHAKE_TRIES; tries++) {
        guint64 bits = kt_draft_draw(draft);
        int link = kt_link(vertex, (int)(bits % KT_N_LEAPS));
        int target = vertex;
        guint loose;

        if (length > 0) {
            if (!(kt_draft_unused(draft, vertex) & kt_link_bit(link)))
                continue;
            target = kt_link_target(draft->graph, link);
            if (kt_draft_gaps(draft, target)) {
                kt_cover_flip(draft->cover, link);
                length = 0;
                break;
            }
        }
        loose = kt_draft_loose(draft, target);
        if (bits & KT_N_LEAPS)
            loose &= loose - 1;
        if (!loose)
            continue;
        if (length > 0)
            kt_cover_flip(draft->cover, trail[length++] = link);
        link = kt_link(target, __builtin_ctz(loose));
        kt_cover_flip(draft->cover, trail[length++] = link);
        vertex = kt_link_target(draft->graph, link);
    }
    while (length > 0)
        kt_cover_flip(draft->cover, trail[--length]);
    kt_draft_spend(draft, tries);
}

static void shake_borders(const Cycles *cycles)
{
    KtDraft *draft = cycles->draft;

    for (int vertex = 0; vertex < draft->graph->n_vertices && !draft->failed; vertex++) {
        gboolean is_border = FALSE;

        if (!is_astray(cycles, vertex))
            continue;
        KT_FOR_LINKS (link, vertex, draft->graph->live[vertex])
            is_border |= find_cycle(cycles, kt_link_target(draft->graph, link)) !=
                         find_cycle(cycles, vertex);
        for (int i = 0; is_border && i < SHAKES_PER_VERTEX; i++)
            shake(draft, vertex);
    }
}

/* Tries some of the unused moves between cycles, from a random vertex on. */
static gboolean relieve_a_neck(const Cycles *cycles, KtGapSearch *search)
{
    KtDraft *draft = cycles->draft;
    int n_vertices = draft->graph->n_vertices;
    int first = (int)(kt_draft_draw(draft) % n_vertices);
    int tries = 0;

    for (int i = 0; i < n_vertices && tries < NECK_TRIES; i++) {
        int vertex = (first + i) % n_vertices;

        if (!is_astray(cycles, vertex))
            continue;
        KT_FOR_LINKS (bridge, vertex, kt_draft_unused(draft, vertex)) {
            if (find_cycle(cycles, kt_link_target(draft->graph, bridge)) ==
                find_cycle(cycles, vertex))
                continue;
            if (kt_neck_relieve(search, bridge))
                return TRUE;
            tries++;
        }
    }
    return FALSE;
}

/* Bans a vertex of every cycle but the largest, or of the only one. That may make other drops
 * needless, so they are all made afresh. */
static void ban_and_rematch(const Cycles *cycles, KtGapSearch *search)
{
    KtDraft *draft = cycles->draft;
    int n_vertices = draft->graph->n_vertices;
    g_autofree int *victims = g_new(int, cycles->n_labels);

    memset(victims, KT_NO_VERTEX, cycles->n_labels * sizeof *victims);
    for (int vertex = 0; vertex < n_vertices; vertex++) {
        if (cycles->count == 1 ? cycles->label[vertex] >= 0 : is_astray(cycles, vertex)) {
            int *victim = &victims[find_cycle(cycles, vertex)];

            if (*victim == KT_NO_VERTEX ||
                kt_draft_harm(draft, vertex) < kt_draft_harm(draft, *victim))
                *victim = vertex;
        }
    }
    for (int label = 0; label < cycles->n_labels; label++)
        if (victims[label] != KT_NO_VERTEX)
            kt_draft_drop(draft, victims[label], KT_FATE_BANNED);
    /* The spares are the vertices that were dropped only to close gaps. They get another chance,
     * unless the graph has just one cycle. That cycle's length was even and must be odd (see
     * kt_join_cycles()), and a spare that came back would undo the ban that has just shortened it
     * by one. */
    for (int vertex = 0; vertex < n_vertices && cycles->count > 1; vertex++)
        if (draft->fate[vertex] == KT_FATE_SPARE)
            kt_draft_restore(draft, vertex);
    kt_draft_trim(draft);
    kt_gap_search_match(search);
    kt_gaps_settle(search);
}

static void drop_strays(const Cycles *cycles)
{
    for (int vertex = 0; vertex < cycles->draft->graph->n_vertices; vertex++)
        if (is_astray(cycles, vertex) && cycles->draft->fate[vertex] == KT_FATE_KEPT)
            kt_draft_drop(cycles->draft, vertex, KT_FATE_BANNED);
}

gboolean kt_join_cycles(KtGapSearch *search)
{
    KtDraft *draft = search->draft;
    int n_vertices = draft->graph->n_vertices;
    g_autofree int *labels = g_new(int, n_vertices);
    g_autofree int *parents = g_new0(int, n_vertices);
    g_autofree int *sizes = g_new0(int, n_vertices);
    Cycles cycles = {.draft = draft, .label = labels, .parent = parents, .size = sizes};
    gint64 most_work;

    kt_gaps_settle(search);
    most_work = draft->work + BASE_WORK + (gint64)WORK_PER_VERTEX * n_vertices;
    for (int round = 1; !draft->failed; round++) {
        if (label_cycles(&cycles) == 1)
            return !draft->failed;
        if (cycles.count == 1) {
            /* The graph has one cycle, but the board has several: once round the cycle leads back
             * to the first square, or to its half-turned image, and not on to the next image. A
             * symmetry that swaps colours puts the next image on the other colour, an odd number
             * of moves away, so this cycle's length is even, and dropping one vertex mends it.
             * With any other symmetry it is bad luck, and another attempt will do better. */
            if (!draft->swaps_colours || round > MOST_ROUNDS || draft->work > most_work)
                return FALSE;
            ban_and_rematch(&cycles, search);
            continue;
        }
        merge(&cycles, 0);
        if (cycles.count == 1 || draft->failed)
            continue;
        if (round >= MOST_ROUNDS || draft->work > most_work)
            drop_strays(&cycles);
        else if (!draft->may_drop || round % ROUNDS_PER_DROP != 0)
            shake_borders(&cycles);
        else if (!relieve_a_neck(&cycles, search) && !merge_at_least_loss(&cycles))
            ban_and_rematch(&cycles, search);
    }
    return FALSE;
}
