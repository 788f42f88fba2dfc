#include "render/board/tree-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/search/waste.h"
#include "render/board/painter.h"

enum {
    ROW = 37,
    BOX_HEIGHT = 24,
    GAP = 6,
    NAME_WIDTH = 50,
    COST_WIDTH = 150, /* Of a box that has room for the word after its cost. */
    LABEL_WIDTH = 66,
    FOOT = 20,
    MOST_OVERVIEW_GROWTH = 36
};

static int count_nodes(const KtTreeLevel *level, KtNodeKind kind)
{
    int count = 0;

    for (int i = 0; i < level->n_nodes; i++)
        count += level->nodes[i].kind == kind;
    return count;
}

static void lay_out_level(KtTreeChart *chart, const KtTreeLevel *level, double top)
{
    int failed = count_nodes(level, KT_NODE_FAILED);
    int untried = count_nodes(level, KT_NODE_UNTRIED);
    double left_edge = chart->spine - NAME_WIDTH / 2.0 - 2 * GAP;
    double right_edge = chart->spine + NAME_WIDTH / 2.0 + 2 * GAP;
    double failed_pitch =
        fmin(COST_WIDTH + GAP, (left_edge - chart->rect.x - LABEL_WIDTH) / MAX(failed, 1));
    double untried_pitch =
        fmin(NAME_WIDTH + GAP, (chart->rect.x + chart->rect.width - right_edge) / MAX(untried, 1));
    double left = left_edge - failed * failed_pitch + GAP;

    for (int i = 0; i < level->n_nodes; i++) {
        KtTreeNode node = level->nodes[i];
        KtRect rect = {.x = chart->spine - NAME_WIDTH / 2.0,
                       .y = top,
                       .width = NAME_WIDTH,
                       .height = BOX_HEIGHT};

        if (node.kind == KT_NODE_FAILED) {
            rect = (KtRect){
                .x = left, .y = top, .width = fmax(failed_pitch - GAP, 1), .height = BOX_HEIGHT};
            left += failed_pitch;
        } else if (node.kind == KT_NODE_UNTRIED) {
            rect = (KtRect){.x = right_edge,
                            .y = top,
                            .width = fmax(untried_pitch - GAP / 2.0, 1),
                            .height = BOX_HEIGHT};
            right_edge += untried_pitch;
        }
        chart->boxes[chart->n_boxes++] =
            (KtTreeBox){.node = node, .move = level->move, .rect = rect};
    }
}

static void lay_out_overview(KtTreeChart *chart)
{
    const KtWaste *waste = &chart->overview.waste;
    KtMistake costliest = kt_waste_costliest(waste);

    if (costliest.move == 0)
        return;
    chart->boxes[chart->n_boxes++] = (KtTreeBox){.kind = KT_TREE_BOX_MISTAKE,
                                                 .node = costliest.node,
                                                 .move = costliest.move,
                                                 .rect = kt_tree_overview_words(&chart->overview)};
    for (int i = 0; i < waste->n_bands; i++)
        if (waste->bands[i].wasted > 0)
            chart->boxes[chart->n_boxes++] =
                (KtTreeBox){.kind = KT_TREE_BOX_BAND,
                            .band = i,
                            .node = waste->bands[i].costliest.node,
                            .move = waste->bands[i].costliest.move,
                            .rect = kt_tree_overview_band(&chart->overview, i)};
}

/* The search next places the first untried node of the deepest row that has one. */
static void pick_out(KtTreeChart *chart, const KtSearchFrame *frame)
{
    KtTreeBox *next = NULL;

    for (KtTreeBox *box = chart->boxes; box < chart->boxes + chart->n_boxes; box++) {
        if (box->node.kind == KT_NODE_UNTRIED && (!next || next->move < box->move))
            next = box;
        box->is_dead_end = box->node.kind == KT_NODE_PATH && box->node.square == frame->next.from &&
                           frame->next.n_candidates == 0 &&
                           frame->answer->outcome != KT_OUTCOME_TOUR;
    }
    if (next && frame->next.kind != KT_STEP_NONE)
        next->is_next = TRUE;
}

void kt_tree_chart_lay_out(KtTreeChart *chart, const KtSearchFrame *frame, KtBoard board,
                           KtNotation notation, KtRect rect)
{
    const KtSearchTree *tree = &frame->tree;
    gboolean has_waste = kt_waste_costliest(&tree->waste).move > 0;
    double below = rect.height - (has_waste ? KT_TREE_OVERVIEW_HEIGHT : 0);
    /* A row's parent says more than the words at the foot. */
    double room = below >= 2 * ROW ? fmax(below - FOOT, 2 * ROW) : below - FOOT;
    int rows = CLAMP((int)(room / ROW), 1, KT_TREE_LEVELS);
    int first = MAX(tree->n_levels - rows, 0);
    /* The bars take what is too little for another row. */
    double overview = has_waste ? KT_TREE_OVERVIEW_HEIGHT +
                                      floor(CLAMP(room - rows * ROW, 0, MOST_OVERVIEW_GROWTH))
                                : 0;

    *chart = (KtTreeChart){.board = board,
                           .notation = notation,
                           .rect = rect,
                           .spine = round(rect.x + rect.width * 0.6),
                           .overview = {.board = board,
                                        .notation = notation,
                                        .rect = rect,
                                        .waste = tree->waste,
                                        .first_row = tree->levels[first].move,
                                        .last_row = tree->levels[tree->n_levels - 1].move}};
    chart->overview.rect.height = overview;
    lay_out_overview(chart);
    for (int i = first; i < tree->n_levels; i++)
        lay_out_level(chart, &tree->levels[i],
                      rect.y + overview + (i - first + 1) * ROW - BOX_HEIGHT - 2);
    pick_out(chart, frame);
}

static void draw_link(const KtTreeChart *chart, cairo_t *cr, const KtPalette *palette,
                      const KtTreeBox *box)
{
    const double bend = 5;
    double x = round(kt_rect_centre(box->rect).x) + 0.5;
    double fork = box->rect.y - bend - 1.5;
    gboolean is_path = box->node.kind == KT_NODE_PATH;

    if (box->move == 1)
        return;
    /* The first row has no box above it, and must not seem to hang from a bar. */
    cairo_move_to(cr, chart->spine,
                  box->move == chart->overview.first_row ? fork : box->rect.y - ROW + BOX_HEIGHT);
    cairo_line_to(cr, chart->spine, is_path ? box->rect.y : fork);
    if (!is_path) {
        cairo_line_to(cr, x + (x < chart->spine ? bend : -bend), fork);
        cairo_curve_to(cr, x, fork, x, fork, x, box->rect.y);
    }
    kt_colour_use(cr, box->node.kind == KT_NODE_FAILED ? palette->faint_ink : palette->accent,
                  is_path ? 1 : 0.45);
    cairo_set_line_width(cr, is_path ? 3 : 1);
    cairo_stroke(cr);
}

static void draw_failed(cairo_t *cr, const KtPalette *palette, const KtTreeBox *box,
                        const char *name)
{
    KtRect rect = box->rect;
    KtPoint centre = kt_rect_centre(rect);
    KtText cost = kt_tree_cost_text(box->node.cost);

    kt_path_rounded(cr, rect, 5);
    kt_colour_use(cr, palette->ink, 0.09);
    cairo_fill(cr);
    kt_colour_use(cr, palette->ink, 1);
    if (rect.width < 0.46 * COST_WIDTH) {
        kt_show_words(cr, name, KT_TREE_SMALL_FONT, (KtPoint){centre.x, centre.y - 5.5}, 0.5);
        kt_show_words(cr, cost.str, KT_TREE_SMALL_FONT - 1, (KtPoint){centre.x, centre.y + 5.5},
                      0.5);
        return;
    }
    kt_show_words(cr, kt_text_printf("× %s", name).str, KT_TREE_FONT,
                  (KtPoint){rect.x + GAP, centre.y}, 0);
    /* Translators: the placements that a failed branch of the search cost. */
    kt_show_words(
        cr,
        rect.width >= COST_WIDTH
            ? kt_text_printf(ngettext("%s placement", "%s placements", box->node.cost), cost.str)
                  .str
            : cost.str,
        KT_TREE_SMALL_FONT, (KtPoint){rect.x + rect.width - GAP, centre.y}, 1);
}

static void draw_box(const KtTreeChart *chart, cairo_t *cr, const KtPalette *palette,
                     const KtTreeBox *box)
{
    KtText name = kt_square_text(chart->board, box->node.square, chart->notation);

    if (box->node.kind == KT_NODE_FAILED) {
        draw_failed(cr, palette, box, name.str);
        return;
    }
    kt_path_rounded(cr, box->rect, fmin(BOX_HEIGHT, box->rect.width) / 2);
    if (box->node.kind == KT_NODE_PATH) {
        kt_colour_use(cr, box->is_dead_end ? palette->bad : palette->accent, 1);
        cairo_fill(cr);
    } else {
        kt_colour_use(cr, palette->accent, box->is_next ? 0.16 : 0);
        cairo_fill_preserve(cr);
        kt_colour_use(cr, palette->accent, box->is_next ? 1 : 0.6);
        cairo_set_dash(cr, (double[]){4, 2.5}, 2, 0);
        cairo_set_line_width(cr, box->is_next ? 1.8 : 1);
        cairo_stroke(cr);
        cairo_set_dash(cr, NULL, 0, 0);
    }
    kt_colour_use(cr, box->node.kind == KT_NODE_PATH ? palette->numeral : palette->ink, 1);
    kt_show_words(cr, name.str, kt_fitting_font(box->rect.width, strlen(name.str), KT_TREE_FONT),
                  kt_rect_centre(box->rect), 0.5);
}

static void draw_labels(const KtTreeChart *chart, cairo_t *cr, const KtPalette *palette, int first)
{
    double foot = chart->rect.y + chart->rect.height - FOOT / 2.0;
    double aside = NAME_WIDTH / 2.0 + 2 * GAP;

    kt_colour_use(cr, palette->faint_ink, 1);
    for (int i = first; i < chart->n_boxes; i++)
        if (i == first || chart->boxes[i].move != chart->boxes[i - 1].move)
            kt_show_words(
                cr, kt_text_printf(_("Move %s"), kt_text_count(chart->boxes[i].move).str).str,
                KT_TREE_FONT, (KtPoint){chart->rect.x, kt_rect_centre(chart->boxes[i].rect).y}, 0);

    KtRect last = chart->boxes[chart->n_boxes - 1].rect;
    if (last.y + last.height > foot - FOOT / 2.0)
        return;
    kt_show_words(cr, _("Failed branches"), KT_TREE_SMALL_FONT,
                  (KtPoint){chart->spine - aside, foot}, 1);
    kt_show_words(cr, _("Path"), KT_TREE_SMALL_FONT, (KtPoint){chart->spine, foot}, 0.5);
    kt_show_words(cr, _("Still to try"), KT_TREE_SMALL_FONT, (KtPoint){chart->spine + aside, foot},
                  0);
}

void kt_tree_chart_draw(const KtTreeChart *chart, cairo_t *cr, const KtPalette *palette, int focus)
{
    int first_node = 0;

    while (first_node < chart->n_boxes && chart->boxes[first_node].kind != KT_TREE_BOX_NODE)
        first_node++;
    if (chart->overview.rect.height > 0)
        kt_tree_overview_draw(&chart->overview, cr, palette);
    for (int i = first_node; i < chart->n_boxes; i++)
        draw_link(chart, cr, palette, &chart->boxes[i]);
    for (int i = first_node; i < chart->n_boxes; i++)
        draw_box(chart, cr, palette, &chart->boxes[i]);
    if (first_node < chart->n_boxes)
        draw_labels(chart, cr, palette, first_node);
    if (focus >= 0 && focus < chart->n_boxes) {
        const KtTreeBox *box = &chart->boxes[focus];
        /* The words reach the chart's edges, so their outline lies inside them. */
        KtRect outline = kt_rect_grow(box->rect, box->kind == KT_TREE_BOX_MISTAKE ? -1 : 2.5);

        kt_path_rounded(cr, outline, fmin(7, outline.width / 2));
        kt_colour_use(cr, palette->ink, 1);
        cairo_set_line_width(cr, 2);
        cairo_stroke(cr);
    }
}

int kt_tree_chart_box_at(const KtTreeChart *chart, KtPoint point)
{
    for (int i = 0; i < chart->n_boxes; i++)
        if (kt_rect_contains(chart->boxes[i].rect, point))
            return i;
    return -1;
}
