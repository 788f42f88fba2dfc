/* Reading numbers as move numbers that stand on their squares. */
#include "formats/read/read-private.h"

/* Cells without a number, whose sign may stand for one. Signs that also mark unvisited squares
 * would prove nothing at the end of a path. */
enum {
    KNIGHT_CELL = KT_EMPTY_CELL - 1, /* The first move or the last. */
    START_CELL = KT_EMPTY_CELL - 2,  /* The first. */
    CROSS_CELL = KT_EMPTY_CELL - 3   /* The first, if the numbers begin at 2; it may be a hole. */
};

/* A window on an array of cells, from which labels can be trimmed. */
typedef struct {
    const gint64 *cells;
    gint64 stride;
    KtBoard board;
    gboolean flip_rows;
    gboolean flip_cols;
    gboolean must_be_legal;
    gboolean has_word_cells;
    gboolean has_numbered_signs; /* The two kinds of sign then stand for these numbers. */
    gint64 start_sign;
    gint64 knight_sign;
} Grid;

/* What counts as a cell: a lone dash may be an unvisited square or just a separator, and a word
 * may be a label or stand on a square, as "None" does. In the order in which they are tried. */
typedef enum {
    CELLS_WITH_BLANKS,
    CELLS_OF_NUMBERS,
    CELLS_WITH_WORDS,
} Cells;

typedef struct {
    gint64 number;
    KtSquare square;
} Entry;

static gint64 cell_at(const Grid *grid, KtSquare square)
{
    /* Most grids are neither trimmed nor turned, and dividing would take most of their time. */
    gboolean is_plain = grid->stride == grid->board.cols && !grid->flip_rows && !grid->flip_cols;
    gint64 row = is_plain ? 0 : kt_board_row(grid->board, square);
    gint64 col = square - row * grid->board.cols;
    gint64 cell = grid->cells[(grid->flip_rows ? grid->board.rows - 1 - row : row) * grid->stride +
                              (grid->flip_cols ? grid->board.cols - 1 - col : col)];

    if (cell >= 0 || !grid->has_numbered_signs)
        return cell;
    return cell == KNIGHT_CELL ? grid->knight_sign : grid->start_sign;
}

/* 1 if the cells count up from 0 or 1, -1 if down to there, else 0. No tour does either. */
static int counts(const gint64 *cells, gint64 stride, gint64 length)
{
    if (length < 3)
        return 0;

    gint64 step = cells[stride] - cells[0];
    gint64 least = MIN(cells[0], cells[(length - 1) * stride]);
    for (gint64 i = 1; i < length; i++)
        if (cells[i * stride] - cells[(i - 1) * stride] != step)
            return 0;
    return ABS(step) == 1 && (least == 0 || least == 1) ? (int)step : 0;
}

/* Returns which way the labels of the rows count, or 0 without any. */
static int trim_labels(Grid *grid)
{
    KtBoard *board = &grid->board;
    int direction = 0;

    /* A row of labels may have something in its corners. */
    for (int corners = 0; corners <= 2; corners++) {
        gint64 skip = MIN(corners, 1);

        if (board->rows > 3 && counts(grid->cells + skip, 1, board->cols - corners)) {
            grid->cells += grid->stride;
            board->rows--;
        }
        if (board->rows > 3 &&
            counts(grid->cells + (board->rows - 1) * grid->stride + skip, 1, board->cols - corners))
            board->rows--;
    }
    if (board->cols > 3 && counts(grid->cells, grid->stride, board->rows)) {
        direction = counts(grid->cells++, grid->stride, board->rows);
        board->cols--;
    }
    if (board->cols > 3 && counts(grid->cells + board->cols - 1, grid->stride, board->rows))
        direction = counts(grid->cells + --board->cols, grid->stride, board->rows);
    return direction;
}

const gint64 *kt_cells_within_labels(const gint64 *cells, KtBoard *board)
{
    Grid grid = {cells, board->cols, *board};

    trim_labels(&grid);
    *board = grid.board;
    return grid.cells;
}

/* 1 if the line is file letters from a on, -1 if they run back to a, else 0. */
static int letters_in(const KtTokens *tokens, guint index, gint64 cols)
{
    KtTokenSpan line = kt_tokens_line(tokens, kt_tokens_line_of(tokens, index));
    /* A table's corner is an empty cell. */
    if (line.end - line.first == cols + 1 && kt_token(tokens, line.first).kind == KT_TOKEN_BLANK)
        line.first++;

    KtToken first = kt_token(tokens, line.first);
    KtToken last = kt_token(tokens, line.end - 1);

    if (line.end - line.first != cols || first.kind != KT_TOKEN_WORD || last.kind != KT_TOKEN_WORD)
        return 0;
    return (first.value == 'a') - (last.value == 'a');
}

/* Chess labels say where a1 is. Numbers alone are rows and columns, and say nothing. */
static void orient(const KtScoring *scoring, Grid *grid, int ranks)
{
    KtTokenSpan numbers = scoring->region;

    if (kt_token(scoring->tokens, numbers.first).kind == KT_TOKEN_BLANK &&
        letters_in(scoring->tokens, numbers.first, grid->board.cols))
        numbers.first++;
    while (kt_token(scoring->tokens, numbers.first).kind == KT_TOKEN_WORD)
        numbers.first++;
    while (kt_token(scoring->tokens, numbers.end - 1).kind == KT_TOKEN_WORD)
        numbers.end--;

    int files = numbers.first > scoring->context.first
                    ? letters_in(scoring->tokens, numbers.first - 1, grid->board.cols)
                    : 0;
    if (files == 0 && numbers.end < scoring->context.end)
        files = letters_in(scoring->tokens, numbers.end, grid->board.cols);
    grid->flip_rows = files != 0 && ranks > 0;
    grid->flip_cols = files < 0;
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    return (((const Entry *)a)->number > ((const Entry *)b)->number) -
           (((const Entry *)a)->number < ((const Entry *)b)->number);
}

/* Puts the squares in the order of their numbers, and returns how many there are. Each number
 * has a slot; only repeats and strays need sorting. */
static KtMove sort_by_number(KtScoring *scoring, const Grid *grid, int base, KtSquare *squares,
                             gint64 *numbers)
{
    gint64 size = kt_board_size(grid->board);
    g_autofree guint32 *slots = g_new0(guint32, size + 1);
    g_autoptr(GArray) strays = g_array_new(FALSE, FALSE, sizeof(Entry));
    KtMove length = 0;
    guint stray = 0;

    for (KtSquare square = 0; square < size && kt_scoring_goes_on(scoring, square); square++) {
        Entry entry = {cell_at(grid, square), square};

        if (entry.number >= base && entry.number <= size && !slots[entry.number])
            slots[entry.number] = (guint32)square + 1;
        else if (entry.number >= base)
            g_array_append_val(strays, entry);
    }
    if (scoring->is_stopped)
        return 0;
    g_array_sort(strays, compare_entries);
    for (gint64 number = base; number <= size + 1; number++) {
        for (; stray < strays->len &&
               (number > size || g_array_index(strays, Entry, stray).number < number);
             stray++) {
            squares[length] = g_array_index(strays, Entry, stray).square;
            numbers[length++] = g_array_index(strays, Entry, stray).number;
        }
        if (number <= size && slots[number]) {
            squares[length] = slots[number] - 1;
            numbers[length++] = number;
        }
    }
    return length;
}

/* A flat grid comes as one row, whose true width is still to be found. */
static void consider_grid(KtScoring *scoring, KtCandidate candidate)
{
    gint64 size = kt_board_size(candidate.board);
    gint64 widths[KT_MAX_WIDTHS] = {candidate.board.cols};
    int n_widths = 1;

    if (candidate.form == KT_FORM_FLAT_GRID && kt_board_is_set(scoring->options.board))
        widths[0] =
            kt_board_size(scoring->options.board) == size ? scoring->options.board.cols : size;
    else if (candidate.form == KT_FORM_FLAT_GRID)
        n_widths = kt_guess_widths(candidate.squares, candidate.length, size, widths);
    for (int i = 0; i < n_widths; i++) {
        candidate.board = (KtBoard){size / widths[i], widths[i]};
        kt_scoring_consider(scoring, candidate);
    }
}

/* A single 0 may be the start or an unvisited square, so then both are tried. */
static void try_grid(KtScoring *scoring, const Grid *grid, KtForm form)
{
    gint64 size = kt_board_size(grid->board);
    gint64 zeros = 0;
    gint64 blanks = 0;
    gint64 signs = 0;
    gint64 crosses = 0;
    gint64 ones = 0;

    if (size < 1 || size > KT_MAX_STORED_SQUARES) {
        scoring->too_large = TRUE;
        return;
    }
    for (KtSquare square = 0; square < size && kt_scoring_goes_on(scoring, square); square++) {
        gint64 cell = cell_at(grid, square);

        zeros += cell == 0;
        ones += cell == 1;
        blanks += cell < 0;
        signs += cell == START_CELL || cell == KNIGHT_CELL;
        crosses += cell == CROSS_CELL;
    }

    signs += zeros + ones == 0 ? crosses : 0;
    /* Signs may stand for the first move, the last or both, if that makes a tour. */
    for (int is_last = 0;
         is_last <= 1 && signs == blanks && signs > 0 && signs <= 2 && zeros <= is_last &&
         !scoring->options.holes && !kt_scoring_is_settled(scoring);
         is_last++) {
        Grid marked = *grid;

        marked.has_numbered_signs = marked.must_be_legal = TRUE;
        marked.start_sign = zeros == 0 && (ones == 0 || (is_last && signs == 1));
        marked.knight_sign = marked.start_sign + (is_last ? size - 1 : 0);
        try_grid(scoring, &marked, form);
    }

    g_autofree KtSquare *squares = g_new(KtSquare, size);
    g_autofree gint64 *numbers = g_new(gint64, size);
    gboolean may_start_at_zero = (zeros == 1 || zeros == 2) && !scoring->options.counts_from_one;
    int highest_base = may_start_at_zero && zeros == 1 && blanks > 0 ? 0 : 1;
    for (int base = highest_base; base >= !may_start_at_zero; base--) {
        const KtReading *best = kt_first_reading(scoring->best);

        /* Two zeros as starts would only add a fault to a legal path. */
        if (base == 0 && zeros == 2 && best && best->flaws <= 1)
            break;

        KtMove length = sort_by_number(scoring, grid, base, squares, numbers);

        if (length > 0)
            consider_grid(scoring, (KtCandidate){.form = form,
                                                 .board = grid->board,
                                                 .squares = squares,
                                                 .numbers = numbers,
                                                 .length = length,
                                                 .base = base,
                                                 .is_flipped = grid->flip_rows || grid->flip_cols,
                                                 .must_be_legal = grid->must_be_legal,
                                                 .has_word_cells = grid->has_word_cells});
    }
}

static gboolean is_cell(KtToken token, Cells kind)
{
    return token.kind == KT_TOKEN_NUMBER ||
           (token.kind == KT_TOKEN_BLANK && kind != CELLS_OF_NUMBERS) ||
           (token.kind == KT_TOKEN_WORD && kind == CELLS_WITH_WORDS);
}

static gint64 cell_of(KtToken token)
{
    int sign = (int)(token.kind == KT_TOKEN_WORD ? token.value : token.detail);

    if (token.kind == KT_TOKEN_NUMBER)
        return token.value;
    if (sign == 'x')
        return CROSS_CELL;
    if (sign == '@' || sign == 'k' || sign == 'e')
        return KNIGHT_CELL;
    return sign == '*' || sign == 'n' || sign == 's' ? START_CELL : KT_EMPTY_CELL;
}

/* Gathers the cells of the region, and returns the width of its rows, or 0 if they differ. */
static gint64 gather(KtScoring *scoring, gboolean by_brackets, Cells kind, GArray *cells)
{
    gint64 width = 0;
    gint64 in_row = 0;
    gboolean ragged = FALSE;
    gboolean row_ended = FALSE;
    guint count = 0;

    g_array_set_size(cells, scoring->region.end - scoring->region.first);
    for (guint i = scoring->region.first; i < scoring->region.end && kt_scoring_goes_on(scoring, i);
         i++) {
        KtToken token = kt_token(scoring->tokens, i);

        row_ended |= by_brackets ? token.follows_bracket : token.starts_line;
        if (!is_cell(token, kind))
            continue;
        if (row_ended && in_row > 0) {
            ragged |= width > 0 && in_row != width;
            width = in_row;
            in_row = 0;
        }
        row_ended = FALSE;
        in_row++;
        g_array_index(cells, gint64, count++) = cell_of(token);
    }
    g_array_set_size(cells, count);
    return scoring->is_stopped || ragged || in_row != width ? 0 : width;
}

static gboolean region_has(const KtScoring *scoring, KtTokenKind kind)
{
    for (guint i = scoring->region.first; i < scoring->region.end; i++)
        if (kt_token(scoring->tokens, i).kind == kind)
            return TRUE;
    return FALSE;
}

static void try_grid_in_columns(KtScoring *scoring, GArray *cells)
{
    gboolean is_sure = FALSE;
    gint64 width = kt_gather_by_columns(scoring, cells, &is_sure);

    if (width < KT_SHORTEST_ROW)
        return;

    Grid grid = {.cells = &g_array_index(cells, gint64, 0),
                 .stride = width,
                 .board = {cells->len / width, width},
                 .must_be_legal = !is_sure && !scoring->options.holes};
    orient(scoring, &grid, trim_labels(&grid));
    try_grid(scoring, &grid, KT_FORM_GRID);
}

void kt_try_grids(KtScoring *scoring)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(gint64));

    if (!region_has(scoring, KT_TOKEN_NUMBER))
        return;

    Cells last = region_has(scoring, KT_TOKEN_WORD) ? CELLS_WITH_WORDS : CELLS_OF_NUMBERS;
    for (Cells kind = region_has(scoring, KT_TOKEN_BLANK) ? CELLS_WITH_BLANKS : CELLS_OF_NUMBERS;
         kind <= last; kind++) {
        gint64 width = gather(scoring, FALSE, kind, cells);

        if (width < 3)
            width = gather(scoring, TRUE, kind, cells);

        const gint64 *first = &g_array_index(cells, gint64, 0);
        if (width >= 3) {
            Grid grid = {.cells = first,
                         .stride = width,
                         .board = {cells->len / width, width},
                         .has_word_cells = kind == CELLS_WITH_WORDS};

            orient(scoring, &grid, trim_labels(&grid));
            try_grid(scoring, &grid, KT_FORM_GRID);
        }
        if (kind != CELLS_WITH_WORDS && !kt_scoring_rules_out_lists(scoring))
            try_grid(scoring, &(Grid){first, cells->len, {1, cells->len}}, KT_FORM_FLAT_GRID);
    }
    if (!kt_scoring_rules_out_lists(scoring))
        try_grid_in_columns(scoring, cells);
}
