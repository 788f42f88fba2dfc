#include "core/design/worm.h"

#include "core/base/hash.h"

enum {
    FRACTION_BITS = 10,
    LN_2 = 710,     /* With that many bits after the point. */
    FLIP_STEPS = 2, /* A flip takes about as long as so many tries. */
};

/* In whole numbers, since log() may differ between machines in its last digit. */
static int fixed_log2(guint value)
{
    int result = g_bit_nth_msf(value, -1);
    guint64 mantissa = ((guint64)value << 30) >> result;

    for (int bit = 0; bit < FRACTION_BITS; bit++) {
        int carry;

        mantissa = (mantissa * mantissa) >> 30;
        carry = (int)(mantissa >> 31);
        mantissa >>= carry;
        result = 2 * result + carry;
    }
    return result;
}

KtWorm *kt_worm_new(const KtCosts *costs, const KtCover *cover, guint64 seed)
{
    KtWorm *worm = g_new0(KtWorm, 1);
    int whole = fixed_log2(2 * KT_N_WORM_ODDS);

    worm->costs = costs;
    worm->cover = kt_cover_new(costs->graph);
    worm->price = g_memdup2(costs->alone, costs->n_moves * sizeof *costs->alone);
    worm->random = kt_hash(seed, 0);
    for (int i = 0; i < KT_N_WORM_ODDS; i++)
        worm->unit_allowances[i] = ((whole - fixed_log2(2 * i + 1)) * LN_2) >> FRACTION_BITS;
    kt_worm_assign(worm, cover);
    return worm;
}

void kt_worm_free(KtWorm *worm)
{
    kt_cover_free(worm->cover);
    g_free(worm->price);
    g_free(worm);
}

void kt_worm_heat(KtWorm *worm, int temperature)
{
    for (int i = 0; i < KT_N_WORM_ODDS; i++)
        worm->allowances[i] = (worm->unit_allowances[i] * temperature) >> FRACTION_BITS;
}

/* Knuth's linear congruential generator, of which only the high bits are good. */
static inline guint32 draw(guint64 *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (guint32)(*state >> 32);
}

int kt_worm_random(KtWorm *worm, int limit)
{
    return (int)(((guint64)draw(&worm->random) * limit) >> 32);
}

gboolean kt_worm_accepts(KtWorm *worm, int cost)
{
    return cost <= worm->allowances[draw(&worm->random) % KT_N_WORM_ODDS];
}

static inline void flip(KtWorm *worm, int link)
{
    const KtCosts *costs = worm->costs;
    guint8 *used = worm->cover->used;
    int twin = costs->graph->twin[link];
    int move = MIN(link, twin);
    guint here = used[kt_link_vertex(link)];
    guint there = used[kt_link_vertex(twin)];
    int sign = here & kt_link_bit(link) ? -1 : 1;
    gint16 *price = worm->price;
    gint16 own_price = price[move];

    used[kt_link_vertex(link)] = here ^ kt_link_bit(link);
    used[kt_link_vertex(twin)] = there ^ kt_link_bit(twin);
    worm->signature ^= (move + 1) * 0x9e3779b97f4a7c15U;
    worm->steps += FLIP_STEPS;
    worm->cost += sign * own_price + costs->turn[here ^ kt_link_bit(link)] - costs->turn[here] +
                  costs->turn[there ^ kt_link_bit(twin)] - costs->turn[there];
    if (!costs->crossing)
        return;
    for (int i = 0; i < KT_N_CROSSERS; i++) {
        int other = kt_costs_crosser(costs, move, i);

        price[other] =
            (gint16)(price[other] + sign * (costs->crossing[move] + costs->crossing[other]));
    }
    /* Crossings with its own images are in its price from the start. */
    price[move] = own_price;
    worm->steps += FLIP_STEPS;
}

void kt_worm_flip(KtWorm *worm, int link)
{
    flip(worm, link);
}

void kt_worm_assign(KtWorm *worm, const KtCover *cover)
{
    for (int vertex = 0; vertex < cover->graph->n_vertices; vertex++)
        KT_FOR_LINKS (link, vertex, cover->used[vertex] ^ worm->cover->used[vertex])
            flip(worm, link);
}

void kt_worm_undo(KtWorm *worm)
{
    while (worm->n_trail > 0)
        flip(worm, worm->trail[--worm->n_trail]);
}

static inline void advance(KtWorm *worm, int link)
{
    worm->trail[worm->n_trail++] = link;
    flip(worm, link);
}

/* The first or the last link of @mask. */
static inline int pick_link(int vertex, guint mask, gboolean first)
{
    int low = __builtin_ctz(mask);
    int high = 31 - __builtin_clz(mask);

    return kt_link(vertex, first ? low : high);
}

/* The turn at @link's own vertex, if the link were in use. */
static inline int turn_with(const KtWorm *worm, int link)
{
    return worm->costs->turn[worm->cover->used[kt_link_vertex(link)] | kt_link_bit(link)];
}

/* Leads the gap at @head about, and returns whether it met another. */
static gboolean wander(KtWorm *worm, int head, int tries)
{
    const int *twins = worm->costs->graph->twin;
    const guint8 *live = worm->costs->graph->live;
    const guint8 *used = worm->cover->used;
    const int *turn = worm->costs->turn;

    for (int i = 0; i < tries; i++) {
        guint32 bits = draw(&worm->random);
        int allowance = worm->allowances[bits % KT_N_WORM_ODDS];
        int link = kt_link(head, (int)(bits >> 29));
        int twin, target, cost, old, tail;

        if (!(live[head] & ~used[head] & kt_link_bit(link)))
            continue;
        twin = twins[link];
        target = kt_link_vertex(twin);
        cost = worm->price[MIN(link, twin)] + turn_with(worm, link);
        if (!kt_cover_is_full(worm->cover, target)) {
            if (cost + turn_with(worm, twin) - worm->opening > allowance)
                continue;
            advance(worm, link);
            worm->steps += i;
            return TRUE;
        }
        old = pick_link(target, used[target], (bits >> 28 & 1) != 0);
        tail = kt_link_vertex(twins[old]);
        cost += turn[(used[target] ^ kt_link_bit(old)) | kt_link_bit(twin)] - turn[used[target]] -
                worm->price[MIN(old, twins[old])] - turn[used[tail]];
        if (cost > allowance || !kt_cover_is_full(worm->cover, tail) ||
            !(live[target] & kt_link_bit(old)))
            continue;
        advance(worm, old);
        advance(worm, link);
        head = tail;
    }
    worm->steps += tries;
    return FALSE;
}

gboolean kt_worm_crawl(KtWorm *worm, int vertex, int tries)
{
    const KtOrbitGraph *graph = worm->costs->graph;
    guint loose = worm->cover->used[vertex] & graph->live[vertex];
    guint64 signature = worm->signature;
    int link;

    worm->steps += 2;
    worm->n_trail = 0;
    if (!loose)
        return FALSE;
    link = pick_link(vertex, loose, kt_worm_random(worm, 2));
    if (!kt_worm_accepts(worm, worm->opening - worm->price[kt_link_move(graph, link)] -
                                   turn_with(worm, link) - turn_with(worm, graph->twin[link])))
        return FALSE;
    advance(worm, link);
    if (!wander(worm, vertex, MIN(tries, KT_MAX_WORM_TRIES)))
        kt_worm_undo(worm);
    return worm->signature != signature;
}
