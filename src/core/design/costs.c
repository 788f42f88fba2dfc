/* The prices, in units of one turn or one crossing:
 *
 *     Organic         0 for a gentle bend, 1 for a right angle or no turn, 2 for a sharp turn
 *     Few turns       1 a turn
 *     Few crossings   1 a crossing, and 1/8 a turn
 *     Many crossings  -1 a crossing
 *     A texture       3 for a shaded move off the hatching's slope, -1 a crossing on the ground
 *
 * A worm keeps every move's price up to date with its crossings, so a try takes constant time. */
#include "core/design/costs.h"

enum {
    MARGIN = 3, /* A move that crosses another begins at most this far from either of its ends. */
};

static int side_of(KtLeap line, int rows, int cols)
{
    int product = line.rows * cols - line.cols * rows;

    return (product > 0) - (product < 0);
}

gboolean kt_leaps_cross(KtLeap a, KtLeap b, int row, int col)
{
    return side_of(a, row, col) * side_of(a, row + b.rows, col + b.cols) < 0 &&
           side_of(b, -row, -col) * side_of(b, a.rows - row, a.cols - col) < 0;
}

static void find_crossers(KtCosts *costs, int width)
{
    for (int direction = 0; direction < KT_N_LEAPS; direction++) {
        int *next = costs->crossers[direction];

        for (int row = -MARGIN; row <= MARGIN; row++)
            for (int col = -MARGIN; col <= MARGIN; col++)
                for (int slope = 0; slope < KT_N_SLOPES; slope++)
                    if (kt_leaps_cross(kt_leaps[direction], kt_leaps[slope], row, col))
                        *next++ = (row * width + col) * KT_N_SLOPES + slope;
    }
}

static void lay_grid(KtCosts *costs)
{
    const KtOrbitGraph *graph = costs->graph;
    int width = (int)graph->board.cols + 2 * MARGIN;
    gsize size = (gsize)width * (graph->board.rows + MARGIN + MARGIN) * KT_N_SLOPES;

    costs->grid = g_new(int, size);
    costs->place = g_new(int, graph->n_vertices);
    for (gsize i = 0; i < size; i++)
        costs->grid[i] = costs->n_moves - 1;
    for (int square = 0; square < kt_board_size(graph->board); square++) {
        int row = (int)kt_board_row(graph->board, square) + MARGIN;
        int place = (row * width + (int)kt_board_col(graph->board, square) + MARGIN) * KT_N_SLOPES;

        if (graph->vertex[square] == KT_NO_VERTEX)
            continue;
        if (graph->power[square] == 0)
            costs->place[graph->vertex[square]] = place;
        for (int slope = 0; slope < KT_N_SLOPES; slope++) {
            int link = kt_link_from_square(graph, square, slope);

            if (graph->twin[link] != KT_NO_LINK)
                costs->grid[place + slope] = kt_link_move(graph, link);
        }
    }
    find_crossers(costs, width);
}

/* A move's own images and the locked moves are there whenever it is. */
static void price_certain_crossings(KtCosts *costs, int move)
{
    for (int i = 0; i < KT_N_CROSSERS; i++) {
        int other = kt_costs_crosser(costs, move, i);
        int price = other == move                 ? costs->crossing[move]
                    : other == costs->graph->lock ? costs->crossing[move] + costs->crossing[other]
                                                  : 0;

        costs->alone[move] = (gint16)(costs->alone[move] + price);
    }
}

/* Parallel lines spread the ink evenly and look dark. Crossings heap it up and leave paper bare. */
static void price_texture(KtCosts *costs, const KtShape *texture)
{
    const KtOrbitGraph *graph = costs->graph;

    costs->hatched = g_new(guint8, graph->n_vertices);
    for (int vertex = 0; vertex < graph->n_vertices; vertex++) {
        costs->hatched[vertex] = kt_shape_has(texture, graph->square[vertex]);
        KT_FOR_LINKS (link, vertex, graph->live[vertex]) {
            int move = kt_link_move(graph, link);

            if (!costs->hatched[vertex])
                costs->crossing[move] -= KT_COST_UNIT / 4;
            else if (kt_link_slope(link) != KT_HATCH_SLOPE)
                costs->alone[move] += 3 * KT_COST_UNIT / 2;
        }
    }
}

/* Shares of a turn's price, in halves, by how far apart its directions are. Four is straight on. */
static const int straights[KT_N_LEAPS] = {0, 2, 2, 2, 0, 2, 2, 2};
/* An organic line bends gently, and neither runs straight nor doubles back. */
static const int curls[KT_N_LEAPS] = {0, 4, 2, 0, 2, 0, 2, 4};

static void price_turns(KtCosts *costs, const int halves[KT_N_LEAPS], int price)
{
    for (int a = 0; a < KT_N_LEAPS; a++)
        for (int b = 0; b < a; b++)
            costs->turn[1 << a | 1 << b] = halves[a - b] * price / 2;
}

KtCosts *kt_costs_new(const KtOrbitGraph *graph, KtWeave weave, const KtShape *texture)
{
    KtCosts *costs = g_new0(KtCosts, 1);

    costs->graph = graph;
    costs->n_moves = KT_N_LEAPS * graph->n_vertices + 1;
    costs->alone = g_new0(gint16, costs->n_moves);
    if (!texture && (weave == KT_WEAVE_ORGANIC || weave == KT_WEAVE_FEW_TURNS)) {
        price_turns(costs, weave == KT_WEAVE_ORGANIC ? curls : straights, KT_COST_UNIT);
        return costs;
    }
    costs->crossing = g_new0(gint8, costs->n_moves);
    if (texture)
        price_texture(costs, texture);
    else
        memset(costs->crossing, (weave == KT_WEAVE_FEW_CROSSINGS ? 1 : -1) * KT_COST_UNIT / 2,
               costs->n_moves);
    /* Zigzags cross no more than straight lines do, but look frayed. */
    if (!texture && weave == KT_WEAVE_FEW_CROSSINGS)
        price_turns(costs, straights, KT_COST_UNIT / 8);
    lay_grid(costs);
    if (graph->orbit_size > 1)
        for (int link = 0; link < costs->n_moves - 1; link++)
            if (link < graph->twin[link])
                price_certain_crossings(costs, link);
    return costs;
}

void kt_costs_free(KtCosts *costs)
{
    g_free(costs->alone);
    g_free(costs->crossing);
    g_free(costs->hatched);
    g_free(costs->grid);
    g_free(costs->place);
    g_free(costs);
}
