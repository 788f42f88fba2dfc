/* One step of a log, as the views of our own searches show it. */
#include "core/log/search-log.h"

#include "core/log/cut-off.h"
#include "core/search/waste.h"

enum {
    MOST_PLOT_SAMPLES = 32768,
    MOST_CUT_OFF_MARKS = 2000,
};

static void fill_plot(const KtSearchLog *log, gint64 now, KtDepthPlot *plot)
{
    plot->n_columns = (int)MIN(now, KT_PLOT_COLUMNS);
    plot->goal = kt_board_size(kt_search_log_form(log)->board);
    for (gint64 step = now; step > 0; step -= 1 + now / MOST_PLOT_SAMPLES) {
        gint64 column = (step - 1) * plot->n_columns / now;
        KtMove depth = MIN(kt_search_log_step(log, step).depth, plot->goal);

        if (plot->high[column] == 0 || depth < plot->low[column])
            plot->low[column] = depth;
        plot->high[column] = MAX(plot->high[column], depth);
    }
}

static gboolean has_node(const KtTreeLevel *level, KtSquare square)
{
    for (int i = 0; i < level->n_nodes; i++)
        if (level->nodes[i].square == square)
            return TRUE;
    return FALSE;
}

static KtTreeNode node_at(const KtSearchLog *log, gint64 placement, gint64 now)
{
    KtTreeNode node = {KT_NODE_PATH, kt_search_log_step(log, placement).square, placement};
    gint64 undoing = kt_search_log_undoing(log, placement);

    if (placement > now)
        return (KtTreeNode){KT_NODE_UNTRIED, node.square};
    if (undoing > 0 && undoing <= now) {
        node.kind = KT_NODE_FAILED;
        node.cost = (undoing - placement + 1) / 2;
    }
    return node;
}

/* The children of the knight placed at @parent, which is 0 above the start: those of the log in
 * its order, and then the free squares that it never comes to. */
static KtTreeLevel list_children(const KtSearchLog *log, gint64 parent, gint64 now,
                                 const KtTour *path)
{
    KtLogStep knight = kt_search_log_step(log, parent);
    KtTreeLevel level = {knight.depth + 1};
    KtSquare neighbours[KT_N_LEAPS];
    int count = parent > 0 ? kt_board_neighbours(path->board, knight.square, neighbours) : 0;

    for (gint64 child = parent + 1; child <= kt_search_log_length(log) &&
                                    kt_search_log_step(log, child).kind == KT_LOG_PLACE;) {
        gint64 undoing = kt_search_log_undoing(log, child);

        /* A faulty search may try more than fit. The latest then takes the last place. */
        if (level.n_nodes == KT_N_LEAPS && child > now)
            break;
        level.n_nodes = MIN(level.n_nodes + 1, KT_N_LEAPS);
        level.nodes[level.n_nodes - 1] = node_at(log, child, now);
        if (undoing == 0)
            break;
        child = undoing + 1;
    }
    for (int i = 0; i < count && level.n_nodes < KT_N_LEAPS; i++) {
        KtMove move = kt_tour_move_at(path, neighbours[i]);

        if ((move == 0 || move > knight.depth) && !has_node(&level, neighbours[i]))
            level.nodes[level.n_nodes++] = (KtTreeNode){KT_NODE_UNTRIED, neighbours[i]};
    }
    return level;
}

/* Goes back from @now, leaping over each failed branch from its last step to its first. A program
 * may take back a finished tour, to leave its recursion or to find the next, and the branch that
 * held it was no mistake. */
static void add_up_waste(const KtSearchLog *log, gint64 now, KtWaste *waste)
{
    for (gint64 step = now; step > 0; step--) {
        gint64 last = step;

        if (kt_search_log_step(log, step).kind == KT_LOG_PLACE)
            continue;
        step = kt_search_log_knight(log, step - 1);
        if (!kt_search_log_fills_board(log, step, last))
            kt_waste_add(waste,
                         (KtMistake){kt_search_log_step(log, step).depth, node_at(log, step, now)});
    }
}

static void fill_tree(const KtSearchLog *log, gint64 now, const KtTour *path, KtSearchTree *tree)
{
    gint64 parent = kt_search_log_knight(log, now);
    gboolean has_children = list_children(log, parent, now, path).n_nodes > 0;

    if (!has_children)
        parent = kt_search_log_knight(log, parent - 1);
    tree->n_levels = (int)MIN(path->length + has_children, KT_TREE_LEVELS);
    for (int i = tree->n_levels - 1; i >= 0; i--) {
        tree->levels[i] = list_children(log, parent, now, path);
        parent = kt_search_log_knight(log, MAX(parent - 1, 0));
    }
    kt_waste_begin(&tree->waste, path->length + has_children, kt_board_size(path->board));
    add_up_waste(log, now, &tree->waste);
}

static void mark_next(const KtSearchLog *log, const KtTour *path, KtSearchFrame *frame)
{
    KtTreeLevel children =
        list_children(log, kt_search_log_knight(log, frame->step), frame->step, path);
    KtStep *next = &frame->next;

    next->from = kt_tour_square(path, path->length);
    if (frame->step < frame->furthest) {
        gint64 knight = kt_search_log_knight(log, frame->step + 1);

        next->to = knight > 0 ? kt_search_log_step(log, knight).square : KT_NO_SQUARE;
    }
    for (int i = 0; i < children.n_nodes; i++) {
        KtTreeNode node = children.nodes[i];
        KtMarkKind kind = node.kind == KT_NODE_FAILED ? KT_MARK_TRIED
                          : node.square == next->to   ? KT_MARK_CHOSEN
                                                      : KT_MARK_CANDIDATE;

        kt_marks_add(frame->marks, (KtMark){kind, node.square, KT_NO_EXIT_COUNT});
        if (node.kind != KT_NODE_FAILED)
            next->candidates[next->n_candidates++] = (KtStepCandidate){.square = node.square};
    }

    /* Nothing can be reached from a dead end, so look from the square before it. */
    gboolean is_dead_end = children.n_nodes == 0 && path->length < kt_board_size(path->board);
    g_autoptr(GArray) lost = kt_cut_off_squares(path, MAX(path->length - is_dead_end, 1));

    for (guint i = 0; i < MIN(lost->len, MOST_CUT_OFF_MARKS); i++)
        kt_marks_add(frame->marks, (KtMark){KT_MARK_CUT_OFF, g_array_index(lost, KtSquare, i)});
    if (is_dead_end)
        kt_marks_add(frame->marks, (KtMark){KT_MARK_DEAD_END, next->from});
}

/* Returns whether the path has none. */
static gboolean mark_faults(const KtTour *path, GArray *marks)
{
    guint before = marks->len;

    for (KtMove move = 2; move <= path->length; move++) {
        KtSquare from = kt_tour_square(path, move - 1);
        KtSquare to = kt_tour_square(path, move);

        if (!kt_board_is_leap(path->board, from, to))
            kt_marks_add(marks, (KtMark){.kind = KT_MARK_BAD_JUMP, .square = to, .from = from});
        if (kt_tour_move_at(path, to) != move)
            kt_marks_add(marks, (KtMark){KT_MARK_FAULT, to});
    }
    return marks->len == before;
}

KtSearchFrame *kt_search_log_frame(const KtSearchLog *log, gint64 step)
{
    KtSearchFrame *frame = g_atomic_rc_box_new0(KtSearchFrame);
    gint64 length = kt_search_log_length(log);
    gint64 now = CLAMP(step, 1, length);
    KtTour *path = kt_search_log_path(log, now);

    *frame =
        (KtSearchFrame){.answer = kt_result_new(KT_OUTCOME_SEARCHING),
                        .marks = kt_marks_new(),
                        .next = {.from = KT_NO_SQUARE, .to = KT_NO_SQUARE, .lost = KT_NO_SQUARE},
                        .step = now,
                        .furthest = length,
                        .end_is_known = TRUE};
    frame->answer->counters = kt_search_log_counters(log, now);
    fill_plot(log, now, &frame->plot);
    fill_tree(log, now, path, &frame->tree);

    /* A log that gives up proves nothing about the board, so it is never "no tour". */
    if (mark_faults(path, frame->marks) && path->length == kt_board_size(path->board))
        frame->answer->outcome = KT_OUTCOME_TOUR;
    else if (now == length)
        frame->answer->outcome = KT_OUTCOME_STOPPED;
    if (path->length > 0) {
        mark_next(log, path, frame);
        frame->answer->path = path;
    } else {
        kt_tour_unref(path);
    }
    return frame;
}
