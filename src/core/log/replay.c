#include "core/log/replay.h"

typedef struct {
    KtSquare square;
    guint8 untried; /* A bit for each of kt_leaps that leads to a free square. */
} Level;

typedef struct {
    KtSquare next[KT_N_LEAPS]; /* KT_NO_SQUARE off the board. */
    int exits;
    gboolean is_on_path;
    gint64 left_at;
} Cell;

typedef struct {
    KtReplay *replay;
    KtBoard board;
    Cell *cells;
    Level *levels; /* By move, from 1. */
    KtMove depth;
    gboolean may_hide_start;
} Pass;

static Cell *make_cells(KtBoard board)
{
    Cell *cells = g_new0(Cell, kt_board_size(board));

    for (KtSquare square = 0; square < kt_board_size(board); square++) {
        for (int i = 0; i < KT_N_LEAPS; i++) {
            cells[square].next[i] =
                kt_board_square(board, kt_board_row(board, square) + kt_leaps[i].rows,
                                kt_board_col(board, square) + kt_leaps[i].cols);
            cells[square].exits += cells[square].next[i] != KT_NO_SQUARE;
        }
    }
    return cells;
}

static guint8 edges_of(KtBoard board, KtSquare square)
{
    gint64 row = kt_board_row(board, square);
    gint64 col = kt_board_col(board, square);

    return (guint8)((row == 0) | (col == 0) << 1 | (row == board.rows - 1) << 2 |
                    (col == board.cols - 1) << 3);
}

/* Returns the leaps from @square to free squares. */
static guint8 set_on_path(Pass *self, KtSquare square, gboolean is_on_path)
{
    Cell *cell = &self->cells[square];
    guint8 leaps = 0;

    cell->is_on_path = is_on_path;
    for (int i = 0; i < KT_N_LEAPS; i++) {
        if (cell->next[i] == KT_NO_SQUARE)
            continue;
        self->cells[cell->next[i]].exits += is_on_path ? -1 : 1;
        leaps |= (guint8)(!self->cells[cell->next[i]].is_on_path << i);
    }
    return leaps;
}

/* Returns FALSE if no knight's move leads to @square. */
static gboolean note_choice(Pass *self, KtSquare square)
{
    KtReplay *replay = self->replay;
    Level *level = &self->levels[self->depth];
    const KtSquare *next = self->cells[level->square].next;
    int chosen = 0;

    while (chosen < KT_N_LEAPS && next[chosen] != square)
        chosen++;
    if (chosen == KT_N_LEAPS)
        return FALSE;

    guint8 bit = (guint8)(1U << chosen);
    replay->repeats_a_try |= !(level->untried & bit);
    replay->leaps_made |= bit;
    replay->edges_reached |= edges_of(self->board, square);
    level->untried &= (guint8)~bit;
    for (int i = 0; i < KT_N_LEAPS; i++) {
        if (!(level->untried >> i & 1))
            continue;
        replay->by_order.earlier[i] |= bit;
        if (self->cells[next[i]].left_at == 0)
            replay->by_sure_choices.earlier[i] |= bit;
        if (self->cells[next[i]].exits == self->cells[square].exits)
            replay->by_ties.earlier[i] |= bit;
        replay->ignores_exits |= self->cells[next[i]].exits < self->cells[square].exits;
    }
    return TRUE;
}

/* Returns FALSE for an illegal step. */
static gboolean place(Pass *self, KtSquare square)
{
    if (self->cells[square].is_on_path || (self->depth > 0 && !note_choice(self, square)))
        return FALSE;
    self->replay->enters_again |= self->cells[square].left_at > 0;
    self->levels[++self->depth] = (Level){square, set_on_path(self, square, TRUE)};
    return TRUE;
}

static void note_passed(KtPassedOver *passed, KtPassedOver now)
{
    gint64 times = passed->times;

    if (times == 0 || (passed->may_be_start && !now.may_be_start))
        *passed = now;
    passed->times = times + 1;
}

static void take_back(Pass *self, gint64 step)
{
    KtReplay *replay = self->replay;
    Level level = self->levels[self->depth--];

    for (int i = 0; i < KT_N_LEAPS; i++) {
        if (!(level.untried >> i & 1))
            continue;

        KtSquare square = self->cells[level.square].next[i];
        KtPassedOver now = {.step = step, .square = square, .left_at = self->cells[square].left_at};

        now.may_be_start = self->may_hide_start && now.left_at == 0 &&
                           kt_board_is_leap(self->board, self->levels[1].square, square);
        note_passed(&replay->passed, now);
        note_passed(&replay->passed_leap[i], now);
        if (now.left_at > 0)
            note_passed(&replay->passed_left, now);
        for (int edge = 0; edge < KT_N_EDGES; edge++)
            if (edges_of(self->board, square) >> edge & 1)
                note_passed(&replay->passed_edge[edge], now);
    }
    set_on_path(self, level.square, FALSE);
    self->cells[level.square].left_at = step;
}

gboolean kt_log_replay(const KtSearchLog *log, gboolean closed, KtReplay *replay,
                       const KtMonitor *monitor)
{
    KtBoard board = kt_search_log_form(log)->board;
    g_autofree Cell *cells = make_cells(board);
    g_autofree Level *levels = g_new0(Level, kt_board_size(board) + 1);
    Pass self = {.replay = replay, .board = board, .cells = cells, .levels = levels};

    self.may_hide_start = kt_search_log_form(log)->start == KT_LOG_START_MAYBE_PRINTED;
    *replay = (KtReplay){0};
    for (gint64 i = 1; i <= kt_search_log_length(log) && replay->illegal_step == 0; i++) {
        KtLogStep step = kt_search_log_step(log, i);

        if (i % KT_SEARCH_BATCH == 0 && !kt_monitor_report(monitor, (KtProgress){-1}))
            return FALSE;
        if (step.kind == KT_LOG_TAKE_BACK)
            take_back(&self, i);
        else if (!place(&self, step.square))
            replay->illegal_step = i;
        else if (replay->first_tour == 0 && self.depth == kt_board_size(board) &&
                 (!closed || kt_board_is_leap(board, step.square, levels[1].square)))
            replay->first_tour = i;
    }
    for (KtMove move = 1; move <= self.depth; move++)
        replay->has_moves_left |= levels[move].untried != 0;
    return TRUE;
}
