/* A tour of a large board, made by splicing small blocks together as block.h shows.
 *
 * The blocks form a tree in the shape of a comb. The root, R, has a tour of its own. Every other
 * block is an ear, spliced into its neighbour on the way to the root:
 *
 *     ◄──◄──┌───┐──►──►──►      A spine runs up and down from the root,
 *           │ ▲ │               and teeth run left and right from each
 *     ◄──◄──│ R │──►──►──►      block of the spine.
 *           │ ▼ │
 *     ◄──◄──└───┘──►──►──►
 *
 * Each tooth, and each half of the spine, is a line of ears that are all the same but for the
 * last. Only a few different blocks need solving, therefore, however large the board. This file
 * chooses them, and plan.c finds any move of the tour from them.
 *
 * Ears are 8 long, except the last of a line, which takes up the remainder with 6 to 12. A board
 * 3 or 4 wide is a single line of ears 4 long. Where the board has no closed tour to renumber from
 * the start, the root is laid over the start. */
#include "core/construct/construction.h"

#include "core/construct/plan.h"
#include "core/rules/rules.h"

/* Lengths of blocks, in squares along their line. */
enum {
    EAR = 8,
    SHORTEST_EAR = 6,
    NARROW_EAR = 4,
    SMALLEST_ROOT = 5,
    LARGEST_ROOT = 16
};

typedef struct {
    KtBoard board;
    guint64 seed;
    gboolean is_narrow;     /* A side is 3 or 4, so the comb is a single line. */
    gint64 margin[4];       /* From the root to the edge, by KtDirection. */
    const KtOffset *second; /* The square that must follow the start, or NULL. */
} Layout;

/* The root's extent in one direction. */
typedef struct {
    gint64 first;
    gint64 size;
} Span;

typedef struct {
    KtTour parent;
    KtPlan *root;
    KtOffset corner;
    gint64 rotation; /* The index of move 1 in the root's path. */
} Constructed;

/* Whether a line of ears can cover exactly @margin rows or columns beside the root. */
static gboolean can_fill(const Layout *layout, gint64 margin)
{
    if (layout->is_narrow)
        return margin % NARROW_EAR == 0;
    return margin == 0 || (margin >= SHORTEST_EAR && margin % 2 == 0);
}

static void add_ports(const Layout *layout, KtOutline *outline, KtDirection direction)
{
    if (layout->margin[direction] == 0)
        return;
    outline->ports[outline->n_ports++] = (KtPort){direction, FALSE};
    if (MIN(layout->board.rows, layout->board.cols) == 4)
        outline->ports[outline->n_ports++] = (KtPort){direction, TRUE};
}

static KtOffset offset_to_child(KtBoard parent, KtDirection direction, KtBoard child)
{
    const KtOffset offsets[] = {[KT_RIGHT] = {0, parent.cols},
                                [KT_DOWN] = {parent.rows, 0},
                                [KT_LEFT] = {0, -child.cols},
                                [KT_UP] = {-child.rows, 0}};

    return offsets[direction];
}

static KtPlan *grow_line(const Layout *layout, KtBoard parent, KtPort entrance, gint64 distance);

/* Hangs a line of ears on each port of the plan's block. @entrance is the port by which the
 * block was entered, or NULL for the root. A port that faces the same way continues the block's
 * own line, of which @beyond rows or columns remain after the last copy. Any other port starts a
 * new line, which runs to the edge of the board. */
static void grow_children(const Layout *layout, KtPlan *plan, const KtPort *entrance, gint64 beyond)
{
    const KtOutline *outline = &plan->block.outline;

    for (int i = 0; i < outline->n_ports; i++) {
        KtPort port = outline->ports[i];
        KtLink *link = &plan->links[plan->n_links++];

        link->is_onward = entrance && port.direction == entrance->direction;
        link->child = grow_line(layout, outline->shape, port,
                                link->is_onward ? beyond : layout->margin[port.direction]);
        link->offset =
            offset_to_child(outline->shape, port.direction, link->child->block.outline.shape);
        link->after = kt_block_splice(&plan->block, port, &link->forwards);
    }
    kt_plan_finish(plan, layout->board);
}

/* The last ear of a line takes what whole ears leave over: 6, 8, 10 or 12. */
static gint64 last_ear(const Layout *layout, gint64 distance)
{
    return layout->is_narrow ? NARROW_EAR : (distance - SHORTEST_EAR) % EAR + SHORTEST_EAR;
}

/* The plan that covers @distance rows or columns beyond a port of @parent. */
static KtPlan *grow_line(const Layout *layout, KtBoard parent, KtPort entrance, gint64 distance)
{
    gint64 last = last_ear(layout, distance);
    gint64 usual = layout->is_narrow ? NARROW_EAR : EAR;
    gint64 length = distance > last ? usual : last;
    gboolean is_tooth = kt_direction_is_sideways(entrance.direction);
    KtOutline outline = {is_tooth ? (KtBoard){parent.rows, length}
                                  : (KtBoard){length, parent.cols}};
    KtPlan *plan = g_new0(KtPlan, 1);

    if (distance > last)
        outline.ports[outline.n_ports++] = entrance;
    if (!is_tooth) {
        add_ports(layout, &outline, KT_RIGHT);
        add_ports(layout, &outline, KT_LEFT);
    }
    /* There are finitely many ears, and the tests meet every one. */
    if (!kt_block_find_ear(&plan->block, outline, entrance, layout->seed))
        g_assert_not_reached();
    plan->copies = MAX((distance - last) / usual, 1);
    plan->step = offset_to_child(outline.shape, entrance.direction, outline.shape);
    grow_children(layout, plan, &entrance, last);
    return plan;
}

/* The places for the root along one side of the board, which is @side squares long, smallest
 * first. Each covers the row or column @through, and leaves margins that ears can fill. */
static GArray *list_spans(const Layout *layout, gint64 side, gint64 through)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(Span));

    for (gint64 size = MIN(side, SMALLEST_ROOT); size <= MIN(side, LARGEST_ROOT); size++) {
        for (Span span = {MAX(through - size + 1, 0), size};
             span.first <= MIN(through, side - size); span.first++)
            if (can_fill(layout, span.first) && can_fill(layout, side - span.first - size))
                g_array_append_val(spans, span);
    }
    return spans;
}

static gboolean try_root(Layout *layout, Span rows, Span cols, KtOffset head, gboolean closed,
                         KtBlock *block)
{
    KtOutline outline = {{rows.size, cols.size}};
    KtSquare start = kt_board_square(outline.shape, head.row - rows.first, head.col - cols.first);

    if ((closed ? kt_rules_forbid_closed(outline.shape)
                : kt_rules_forbid_start(outline.shape, start)) != KT_REASON_NONE)
        return FALSE;
    layout->margin[KT_UP] = rows.first;
    layout->margin[KT_DOWN] = layout->board.rows - rows.first - rows.size;
    layout->margin[KT_LEFT] = cols.first;
    layout->margin[KT_RIGHT] = layout->board.cols - cols.first - cols.size;
    for (KtDirection direction = KT_RIGHT; direction <= KT_UP; direction++)
        add_ports(layout, &outline, direction);
    if (layout->second) {
        KtSquare second = kt_board_square(outline.shape, layout->second->row - rows.first,
                                          layout->second->col - cols.first);

        return second != KT_NO_SQUARE &&
               kt_block_find_root_via(block, outline, start, second, layout->seed);
    }
    return kt_block_find_root(block, outline, start, closed, layout->seed);
}

/* Chooses the root around @head, the square where its path starts, and grows the whole comb from
 * it. A small root may have no path that makes the moves of all its ports, so larger ones are
 * tried until one does. */
static KtPlan *grow_root(Layout *layout, KtOffset head, gboolean closed)
{
    g_autoptr(GArray) rows = list_spans(layout, layout->board.rows, head.row);
    g_autoptr(GArray) cols = list_spans(layout, layout->board.cols, head.col);
    KtPlan *root = g_new0(KtPlan, 1);

    for (guint i = 0; i < rows->len * cols->len; i++) {
        if (try_root(layout, g_array_index(rows, Span, i / cols->len),
                     g_array_index(cols, Span, i % cols->len), head, closed, &root->block)) {
            root->copies = 1;
            grow_children(layout, root, NULL, 0);
            return root;
        }
    }
    g_assert(layout->second);
    g_free(root);
    return NULL;
}

static void constructed_read(const KtTour *tour, KtMove first, gint64 count, KtSquare *squares)
{
    const Constructed *self = (const Constructed *)tour;
    KtSquare corner = kt_board_square(tour->board, self->corner.row, self->corner.col);

    while (count > 0) {
        gint64 index = first - 1 + self->rotation;
        KtRun run = kt_plan_run_at(self->root, tour->board, corner,
                                   index < tour->length ? index : index - tour->length);
        KtPattern pattern = run.pattern;
        gint64 taken = MIN(pattern.count, count);

        if (taken > pattern.period) {
            constructed_read(tour, first, pattern.period, squares);
            for (gint64 i = pattern.period; i < taken; i++)
                squares[i] = squares[i - pattern.period] + pattern.shift;
        } else {
            taken = MIN(run.count, count);
            for (gint64 i = 0; i < taken; i++)
                squares[i] = run.corner + run.squares[i * run.stride];
        }
        squares += taken;
        first += taken;
        count -= taken;
    }
}

static KtOffset offset_from_root(const Constructed *self, KtSquare square)
{
    return (KtOffset){kt_board_row(self->parent.board, square) - self->corner.row,
                      kt_board_col(self->parent.board, square) - self->corner.col};
}

static KtMove move_of_index(gint64 index, gint64 rotation, KtMove length)
{
    gint64 before = index - rotation;
    /* A mask from the sign bit, since SSE2 cannot compare 64-bit numbers two at a time. */
    gint64 wraps = -(gint64)((guint64)before >> 63);

    return before + (length & wraps) + 1;
}

static KtMove constructed_move_at(const KtTour *tour, KtSquare square)
{
    const Constructed *self = (const Constructed *)tour;

    return move_of_index(kt_plan_index_of(self->root, offset_from_root(self, square)),
                         self->rotation, tour->length);
}

static void constructed_read_moves(const KtTour *tour, KtSquare first, gint64 count, KtMove *moves)
{
    const Constructed *self = (const Constructed *)tour;
    gint64 rotation = self->rotation;
    KtMove length = tour->length;

    for (gint64 done = 0; done < count;) {
        gint64 left_in_row = tour->board.cols - kt_board_col(tour->board, first + done);
        KtStrip strip = {offset_from_root(self, first + done), MIN(left_in_row, count - done),
                         moves + done};

        kt_plan_read_strip(self->root, strip);
        done += strip.count;
    }
    for (gint64 i = 0; i < count; i++)
        moves[i] = move_of_index(moves[i], rotation, length);
}

static void constructed_clear(gpointer tour)
{
    kt_plan_free(((Constructed *)tour)->root);
}

static KtTour *construct(KtBoard board, KtSquare start, const KtOffset *second, guint64 seed)
{
    static const KtTourClass class = {
        .read = constructed_read,
        .move_at = constructed_move_at,
        .read_moves = constructed_read_moves,
        .clear = constructed_clear,
    };
    Layout layout = {board, seed, MIN(board.rows, board.cols) <= 4, .second = second};
    /* A closed tour passes through every start. So where one exists, it is built from the
     * corner, and its move numbers are rotated until @start is move 1. */
    gboolean as_cycle = !second && kt_rules_forbid_closed(board) == KT_REASON_NONE;
    KtOffset head = {kt_board_row(board, start), kt_board_col(board, start)};

    KtPlan *root = grow_root(&layout, as_cycle ? (KtOffset){0, 0} : head, as_cycle);
    if (!root)
        return NULL;

    Constructed *self = kt_tour_alloc(&class, sizeof *self, board, kt_board_size(board));
    self->root = root;
    self->corner = (KtOffset){layout.margin[KT_UP], layout.margin[KT_LEFT]};
    self->rotation = constructed_move_at(&self->parent, start) - 1;
    return &self->parent;
}

KtTour *kt_construct(KtBoard board, KtSquare start, guint64 seed)
{
    return construct(board, start, NULL, seed);
}

KtTour *kt_construct_via(KtBoard board, KtSquare start, KtSquare second, guint64 seed)
{
    return construct(board, start,
                     &(KtOffset){kt_board_row(board, second), kt_board_col(board, second)}, seed);
}
