/* The board and the start of a log, and its steps on that board. */
#include "formats/log/log-private.h"

enum {
    /* Some programs surround the board by two rows of blocked squares. */
    LARGEST_ORIGIN = 2,

    /* Fewer squares of the path that come up again are a fault, such as a start left unmarked. */
    FEWEST_REFUSED_SQUARES = 4,
};

typedef struct {
    const KtLogNesting *nesting;
    KtLogForm form;

    /* The log also prints squares that the program looks at and refuses. */
    gboolean lists_candidates;
    gboolean lists_visited; /* Those of the path among them. */
    const KtLogEntry *last_placement;
    gboolean has_given_up;
} Placer;

static KtSquare square_of(const Placer *self, KtLogPoint point)
{
    KtBoard board = self->form.board;
    int row = point.row - self->form.origin;

    return kt_board_square(board,
                           self->form.notation == KT_NOTATION_NAMES ? board.rows - 1 - row : row,
                           point.col - self->form.origin);
}

/* Where the program lists the visited squares that it looks at, every square that it enters has
 * lines below it. One without was refused, even if it should not have been. */
static gboolean is_refused(const Placer *self, const KtLogEntry *entry)
{
    if (entry->has_child)
        return FALSE;
    if (square_of(self, entry->point) == KT_NO_SQUARE ||
        (self->lists_candidates && entry->is_on_path))
        return TRUE;
    /* The last line may also close a tour, or be where the program was stopped. */
    if (entry == self->last_placement && !(self->has_given_up && self->lists_visited))
        return entry->is_on_path && entry->depth >= kt_board_size(self->form.board);
    return self->lists_visited;
}

static void find_refusals(Placer *self)
{
    const GArray *entries = self->nesting->entries;
    g_autofree guint8 *is_seen = g_new0(guint8, KT_LOG_CELLS);
    int visited = 0;

    for (guint i = 0; i < entries->len; i++) {
        const KtLogEntry *entry = kt_log_entry(entries, i);

        if (entry->is_retreat)
            continue;
        self->last_placement = entry;
        if (entry->has_child)
            continue;
        self->lists_candidates |= MIN(entry->point.row, entry->point.col) < 0;
        if (entry->is_on_path) {
            visited += !is_seen[kt_log_cell(entry->point)];
            is_seen[kt_log_cell(entry->point)] = TRUE;
        }
    }
    self->lists_visited = visited >= FEWEST_REFUSED_SQUARES;
    self->lists_candidates |= self->lists_visited;
}

static void find_board(Placer *self, KtBoard asked)
{
    const GArray *entries = self->nesting->entries;
    KtLogPoint high = {0};
    int low = LARGEST_ORIGIN;

    for (guint i = 0; i < entries->len; i++) {
        const KtLogEntry *entry = kt_log_entry(entries, i);
        KtLogPoint point = entry->point;

        if (entry->is_retreat || (self->lists_candidates && !entry->has_child))
            continue;
        low = CLAMP(MIN(point.row, point.col), 0, low);
        high = (KtLogPoint){MAX(high.row, point.row), MAX(high.col, point.col)};
    }
    self->form.origin = self->form.notation == KT_NOTATION_NAMES ? 1 : low;

    KtBoard seen = {high.row + 1 - self->form.origin, high.col + 1 - self->form.origin};
    gboolean is_turned = (seen.rows > asked.rows || seen.cols > asked.cols) &&
                         seen.rows <= asked.cols && seen.cols <= asked.rows;
    /* A log that puts the column first is read on the board turned over. */
    self->form.board = asked.rows == 0 ? seen
                       : is_turned     ? (KtBoard){asked.cols, asked.rows}
                                       : asked;
}

enum {
    IS_ENTERED = 1 << 0,
    IS_PASSED = 1 << 1, /* A square next to it has been taken back. */
};

/* What the log shows of each square. Transfer full. */
static guint8 *survey_squares(const Placer *self, gint64 *deepest)
{
    const GArray *entries = self->nesting->entries;
    gint64 size = kt_board_size(self->form.board);
    guint8 *flags = g_new0(guint8, size);
    g_autofree guint8 *is_left = g_new0(guint8, size);
    guint shallowest_after = G_MAXUINT;

    for (guint i = entries->len; i > 0; i--) {
        const KtLogEntry *entry = kt_log_entry(entries, i - 1);
        KtSquare square = square_of(self, entry->point);

        if (!entry->is_retreat && square != KT_NO_SQUARE && !is_refused(self, entry)) {
            flags[square] |= IS_ENTERED;
            is_left[square] |= shallowest_after <= entry->depth;
        }
        if (!entry->is_retreat && !is_refused(self, entry))
            *deepest = MAX(*deepest, (gint64)entry->depth);
        shallowest_after = MIN(shallowest_after, (guint)entry->depth);
    }
    for (KtSquare square = 0; square < size; square++) {
        KtSquare neighbours[KT_N_LEAPS];
        int count = is_left[square] ? kt_board_neighbours(self->form.board, square, neighbours) : 0;

        for (int i = 0; i < count; i++)
            flags[neighbours[i]] |= IS_PASSED;
    }
    return flags;
}

static gboolean leads_to_every_root(const Placer *self, KtSquare square)
{
    const GArray *entries = self->nesting->entries;
    guint moves = 0;

    for (guint i = 0; i < entries->len; i++) {
        const KtLogEntry *entry = kt_log_entry(entries, i);
        KtSquare root = square_of(self, entry->point);

        if (entry->is_retreat || entry->depth > 1 || root == KT_NO_SQUARE)
            continue;
        if (!kt_board_is_leap(self->form.board, square, root) || ++moves > KT_N_LEAPS)
            return FALSE;
    }
    return TRUE;
}

/* The first square on the board, or KT_NO_SQUARE. */
static KtSquare first_square(const Placer *self)
{
    const GArray *entries = self->nesting->entries;

    for (guint i = 0; i < entries->len && kt_log_entry(entries, i)->depth == 1; i++) {
        const KtLogEntry *entry = kt_log_entry(entries, i);

        if (!entry->is_retreat && !is_refused(self, entry))
            return square_of(self, entry->point);
    }
    return KT_NO_SQUARE;
}

/* Many programs put the knight on its start before the function that prints. Such a start is a
 * move from the first square, and is never entered. Returns how many squares are like that. */
static int list_unprinted_starts(const Placer *self, KtSquare first, const guint8 *flags,
                                 KtSquare starts[KT_N_LEAPS])
{
    int neighbours = kt_board_neighbours(self->form.board, first, starts);
    int count = 0;

    for (int i = 0; i < neighbours; i++)
        if (!(flags[starts[i]] & IS_ENTERED) && leads_to_every_root(self, starts[i]))
            starts[count++] = starts[i];
    return count;
}

/* The one square that the search always passes over, or KT_NO_SQUARE. */
static KtSquare find_shunned(const Placer *self, const guint8 *flags, gboolean *are_several)
{
    KtSquare shunned = KT_NO_SQUARE;

    *are_several = FALSE;
    for (KtSquare square = 0; square < kt_board_size(self->form.board); square++) {
        if (flags[square] == IS_PASSED) {
            *are_several |= shunned != KT_NO_SQUARE;
            shunned = square;
        }
    }
    return *are_several ? KT_NO_SQUARE : shunned;
}

static gboolean is_among(KtSquare square, const KtSquare *squares, int count)
{
    for (int i = 0; i < count; i++)
        if (squares[i] == square)
            return TRUE;
    return FALSE;
}

/* Sets @unprinted to the start, or to KT_NO_SQUARE if the log begins with it. */
static gboolean find_start(Placer *self, KtLogOptions options, KtSquare *unprinted)
{
    const KtLogNesting *nesting = self->nesting;
    KtSquare first = first_square(self);
    KtSquare asked = options.has_start && kt_board_equal(options.board, self->form.board)
                         ? options.start
                         : KT_NO_SQUARE;

    *unprinted = nesting->has_origin ? square_of(self, nesting->origin) : KT_NO_SQUARE;
    if (first == KT_NO_SQUARE)
        return FALSE;
    if (*unprinted != KT_NO_SQUARE) {
        self->form.start = KT_LOG_START_UNPRINTED;
        return leads_to_every_root(self, *unprinted);
    }
    if (nesting->roots == 1 && (nesting->first_depth == 0 || asked == first))
        return TRUE;

    gint64 deepest = 0;
    gboolean shuns_several;
    g_autofree guint8 *flags = survey_squares(self, &deepest);
    KtSquare starts[KT_N_LEAPS];
    int count = list_unprinted_starts(self, first, flags, starts);
    KtSquare shunned = find_shunned(self, flags, &shuns_several);
    KtSquare corner =
        square_of(self, (KtLogPoint){(gint16)self->form.origin, (gint16)self->form.origin});
    gboolean is_needed = nesting->roots > 1 || nesting->first_depth == 2;

    /* A start that is neither printed nor marked is entered like any square, and the log is then
     * that of a sound search from its first square. Only a full path rules that out. The top left
     * corner and a1 are believed, being the usual starts and hardly ever a first move. */
    gboolean is_usual = !is_needed && (first == 0 || first == corner);
    gboolean may_hide_start = count > 0 || (!is_usual && deepest < kt_board_size(self->form.board));

    self->form.start = KT_LOG_START_UNPRINTED;
    if (may_hide_start && asked != KT_NO_SQUARE && leads_to_every_root(self, asked)) {
        *unprinted = asked;
    } else if (is_among(shunned, starts, count)) {
        *unprinted = shunned;
    } else if (count == 1 && (is_needed || deepest == kt_board_size(self->form.board) - 1)) {
        *unprinted = starts[0];
    } else if (is_among(corner, starts, count) && (is_needed || !shuns_several)) {
        *unprinted = corner;
        self->form.start = KT_LOG_START_MAYBE_UNPRINTED;
    } else {
        self->form.start = may_hide_start ? KT_LOG_START_MAYBE_PRINTED : KT_LOG_START_PRINTED;
        return !is_needed;
    }
    return TRUE;
}

/* Returns how many entries come before the knight leaves the board. */
static guint find_end(Placer *self)
{
    const GArray *entries = self->nesting->entries;

    for (guint i = 0; i < entries->len; i++) {
        const KtLogEntry *entry = kt_log_entry(entries, i);
        KtLogPoint point = entry->point;

        if (entry->has_child && square_of(self, point) == KT_NO_SQUARE) {
            self->form.off_board_line = entry->line;
            self->form.off_board_square =
                self->form.notation == KT_NOTATION_NAMES
                    ? kt_text_printf("%c%d", 'a' + point.col - 1, point.row)
                    : kt_text_printf("(%d,%d)", point.row, point.col);
            return i;
        }
    }
    return entries->len;
}

static void add_steps(const Placer *self, KtSearchLog *log, KtSquare unprinted, guint end)
{
    const GArray *entries = self->nesting->entries;
    guint length = 0;

    if (unprinted != KT_NO_SQUARE)
        kt_search_log_place(log, unprinted, self->form.first_line,
                            kt_log_entry(entries, 0)->offset);
    for (guint i = 0; i <= end && i < entries->len; i++) {
        const KtLogEntry *entry = kt_log_entry(entries, i);
        KtSquare square = square_of(self, entry->point);

        for (; length >= entry->depth; length--)
            kt_search_log_take_back(log, entry->line, entry->offset);
        if (i < end && !entry->is_retreat && !is_refused(self, entry) &&
            (entry->has_child || square != unprinted || !self->lists_candidates)) {
            kt_search_log_place(log, square, entry->line, entry->offset);
            length++;
        }
    }
}

KtSearchLog *kt_log_put_on_board(const KtLogNesting *nesting, gboolean has_names,
                                 KtLogOptions options, GBytes *text)
{
    const GArray *entries = nesting->entries;
    Placer self = {nesting,
                   {.notation = has_names ? KT_NOTATION_NAMES : KT_NOTATION_COORDINATES,
                    .board_is_inferred = options.board.rows == 0 || options.board_is_inferred,
                    .first_line = kt_log_entry(entries, 0)->line,
                    .last_line = kt_log_entry(entries, entries->len - 1)->line,
                    .is_cut_short = nesting->is_cut_short},
                   .has_given_up = options.has_given_up};
    KtSquare unprinted;

    find_refusals(&self);
    find_board(&self, options.board);

    KtBoard board = self.form.board;
    if (MIN(board.rows, board.cols) < 1 || MAX(board.rows, board.cols) > KT_LOG_MOST_SIDE ||
        !find_start(&self, options, &unprinted))
        return NULL;

    /* A number that counts the squares left begins at about the size of the board. */
    self.form.lacks_beginning =
        nesting->first_depth > 2 && nesting->first_depth < kt_board_size(board) - 2;

    guint end = find_end(&self);
    KtSearchLog *log = kt_search_log_new(&self.form, text);

    add_steps(&self, log, unprinted, end);
    while (options.has_given_up && end == entries->len &&
           kt_search_log_knight(log, kt_search_log_length(log)) > 0)
        kt_search_log_take_back(log, self.form.last_line,
                                kt_log_entry(entries, entries->len - 1)->offset);
    return log;
}
