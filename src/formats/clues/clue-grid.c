#include "formats/clues/clue-grid.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/model/notation.h"
#include "core/puzzle/solutions.h"
#include "formats/clues/clue-columns.h"
#include "formats/clues/clue-rows.h"
#include "formats/read/read-private.h"
#include "io/decode.h"

enum {
    MOST_KIBIBYTES = 64,
    MOST_CELLS = 4 * KT_MAX_EXACT_SQUARES, /* With labels and a spreadsheet's margins. */
    MOST_TRIED_SQUARES = 144, /* On which a search is quick enough to choose a reading. */
    MOST_TRIED_EDGES = 3,
    N_EDGES = 4,
    MOST_SLIPS = 2 /* Numbers that a faulty tour may lack. */
};

/* A window on the cells of the text. */
typedef struct {
    const gint64 *cells;
    gint64 stride;
    KtBoard board;
} Table;

static gint64 cell_at(Table table, KtSquare square)
{
    return table.cells[kt_board_row(table.board, square) * table.stride +
                       kt_board_col(table.board, square)];
}

static gint64 count_of(Table table, gint64 cell)
{
    gint64 count = 0;

    for (KtSquare square = 0; square < kt_board_size(table.board); square++)
        count += cell_at(table, square) == cell;
    return count;
}

static gint64 largest_of(Table table)
{
    gint64 largest = 0;

    for (KtSquare square = 0; square < kt_board_size(table.board); square++)
        largest = MAX(largest, cell_at(table, square));
    return largest;
}

static gboolean writes_its_blanks(Table table)
{
    /* A lone 0 may be the start. */
    return count_of(table, KT_NO_CLUE) > 1 || count_of(table, KT_CELL_SIGN) > 0;
}

static gboolean refuse_size(GError **error)
{
    return kt_fail(error, KT_ERROR_TOO_LARGE, _("A number puzzle has at most %d squares"),
                   KT_MAX_EXACT_SQUARES);
}

/* Editors trim the empty cells at the end of a line, so those are put back. */
static gboolean lay_out(const GArray *rows, gint64 cells[MOST_CELLS], Table *table, GError **error)
{
    const KtClueRow *row = &g_array_index(rows, KtClueRow, 0);
    const KtClueRow *longest = row;
    const KtClueRow *shortest = row;
    gboolean has_unwritten = FALSE;

    for (guint i = 0; i < rows->len; i++) {
        longest = row[i].cells->len > longest->cells->len ? &row[i] : longest;
        shortest = row[i].cells->len < shortest->cells->len ? &row[i] : shortest;
    }
    *table = (Table){cells, longest->cells->len, {rows->len, longest->cells->len}};
    if (kt_board_size(table->board) > MOST_CELLS)
        return refuse_size(error);
    for (KtSquare square = 0; square < kt_board_size(table->board); square++) {
        const GArray *own = row[kt_board_row(table->board, square)].cells;
        gint64 col = kt_board_col(table->board, square);

        cells[square] = col < own->len ? g_array_index(own, gint64, col) : KT_CELL_UNWRITTEN;
        has_unwritten |= col < own->len && cells[square] == KT_CELL_UNWRITTEN;
    }
    return shortest->cells->len == longest->cells->len ||
           (has_unwritten && !writes_its_blanks(*table)) ||
           kt_fail(error, KT_ERROR_INVALID,
                   _("The rows differ in length: %u on line %u, but %u on line %u. Write 0 on the "
                     "squares to fill in."),
                   shortest->cells->len, shortest->line, longest->cells->len, longest->line);
}

/* Sets @rest to @table without one of its edges. Fails if something is written there. */
static gboolean drop_bare_edge(Table table, int edge, Table *rest)
{
    gint64 rows = table.board.rows;
    gint64 cols = table.board.cols;
    const Table rests[N_EDGES] = {{table.cells + table.stride, table.stride, {rows - 1, cols}},
                                  {table.cells, table.stride, {rows - 1, cols}},
                                  {table.cells, table.stride, {rows, cols - 1}},
                                  {table.cells + 1, table.stride, {rows, cols - 1}}};

    *rest = rests[edge];
    return MIN(rest->board.rows, rest->board.cols) >= KT_SHORTEST_ROW &&
           count_of(table, KT_CELL_UNWRITTEN) - count_of(*rest, KT_CELL_UNWRITTEN) ==
               rows * cols - kt_board_size(rest->board);
}

/* Drops one bare edge. Unless the blanks are otherwise written out, that must be on the way to a
 * square board that still holds every clue. */
static gboolean trim_margin(Table *table)
{
    for (int edge = 0; edge < N_EDGES; edge++) {
        Table rest;

        if (!drop_bare_edge(*table, edge, &rest))
            continue;

        gboolean is_squarer =
            ABS(rest.board.rows - rest.board.cols) < ABS(table->board.rows - table->board.cols) &&
            largest_of(*table) <= kt_board_size(rest.board);
        if (writes_its_blanks(*table) || is_squarer) {
            *table = rest;
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean take_clues(Table table, KtClues *clues, GError **error)
{
    gint64 size = kt_board_size(table.board);

    if (size > KT_MAX_EXACT_SQUARES)
        return refuse_size(error);
    *clues = (KtClues){table.board};
    for (KtSquare square = 0; square < size; square++) {
        gint64 cell = cell_at(table, square);

        if (cell == KT_CLUE_HOLE)
            clues->numbers[square] = KT_CLUE_HOLE;
        else
            clues->numbers[square] = (gint16)CLAMP(cell, KT_NO_CLUE, size);
    }
    if (kt_clues_length(clues) == 0)
        return kt_fail(error, KT_ERROR_INVALID, _("This grid has only holes"));
    return largest_of(table) <= kt_clues_length(clues) ||
           kt_fail(error, KT_ERROR_INVALID,
                   _("The clue %s is too large: on this %s grid the last number is %d"),
                   kt_text_count(largest_of(table)).str, kt_board_name(table.board).str,
                   kt_clues_length(clues));
}

/* A 0 is a blank, unless it is alone and the blanks are written in another way. */
static gboolean counts_from_zero(Table table)
{
    return count_of(table, KT_NO_CLUE) == 1 &&
           count_of(table, KT_CELL_SIGN) + count_of(table, KT_CELL_UNWRITTEN) > 1;
}

static KtSolutionCount count_answers(Table table)
{
    KtClues clues;

    if (kt_board_size(table.board) > MOST_TRIED_SQUARES)
        return KT_SOLUTIONS_UNKNOWN;
    return take_clues(table, &clues, NULL) ? kt_puzzle_solutions(&clues, NULL).count
                                           : KT_SOLUTIONS_NONE;
}

/* Looks for the board with exactly one answer that is left by dropping @count bare edges. Taking
 * the edges in order from @first tries each board once. */
static gboolean find_sound_rest(Table *table, int first, int count)
{
    if (count == 0)
        return count_answers(*table) == KT_SOLUTIONS_ONE;
    for (int edge = first; edge < N_EDGES; edge++) {
        Table rest;

        if (drop_bare_edge(*table, edge, &rest) && find_sound_rest(&rest, edge, count - 1)) {
            *table = rest;
            return TRUE;
        }
    }
    return FALSE;
}

/* Where empty cells are the blanks, an empty edge looks the same whether it is a margin or part of
 * the board. It stays unless the puzzle is sound only without it. Returns whether there is one. */
static gboolean settle_margin(Table *table)
{
    Table trimmed = *table;
    gboolean has_bare_edge = FALSE;

    for (int edge = 0; edge < N_EDGES; edge++)
        has_bare_edge |= drop_bare_edge(*table, edge, &(Table){0});
    while (trim_margin(&trimmed))
        continue;
    if (!has_bare_edge || writes_its_blanks(*table)) {
        *table = trimmed;
        return FALSE;
    }

    KtSolutionCount answers = count_answers(*table);
    if (kt_board_size(table->board) > KT_MAX_EXACT_SQUARES ||
        (answers != KT_SOLUTIONS_ONE &&
         kt_board_size(trimmed.board) < kt_board_size(table->board) &&
         count_answers(trimmed) == KT_SOLUTIONS_ONE)) {
        *table = trimmed;
        return TRUE;
    }
    for (int count = 1; answers == KT_SOLUTIONS_NONE && count <= MOST_TRIED_EDGES; count++)
        if (find_sound_rest(table, 0, count))
            break;
    return TRUE;
}

gboolean kt_clue_grid_read_guessing(GBytes *bytes, KtClues *clues, KtClueGuesses *guesses,
                                    GError **error)
{
    gint64 cells[MOST_CELLS] = {0};
    Table table;

    if (g_bytes_get_size(bytes) > (gsize)MOST_KIBIBYTES * 1024)
        return kt_fail(error, KT_ERROR_TOO_LARGE, _("A grid of clues takes at most %d KiB"),
                       MOST_KIBIBYTES);

    g_autoptr(GBytes) decoded = kt_decode(bytes, error);
    if (!decoded)
        return FALSE;

    const char *text = g_bytes_get_data(decoded, NULL);
    g_autofree char *separated = kt_clue_columns_separate(text);
    g_autoptr(GArray) rows = kt_clue_rows_find(separated ? separated : text, error);
    if (!rows || !lay_out(rows, cells, &table, error))
        return FALSE;
    kt_drop_labels(cells, &table.board);
    table.stride = table.board.cols;
    guesses->counts_from_zero = counts_from_zero(table);
    for (int i = 0; guesses->counts_from_zero && i < MOST_CELLS; i++)
        cells[i] += cells[i] >= 0;
    guesses->size = settle_margin(&table) || separated;
    return take_clues(table, clues, error);
}

gboolean kt_clue_grid_read(GBytes *bytes, KtClues *clues, GError **error)
{
    return kt_clue_grid_read_guessing(bytes, clues, &(KtClueGuesses){0}, error);
}

char *kt_clue_guesses_describe(KtClueGuesses guesses, KtBoard board)
{
    return kt_join_sentences(
        guesses.size
            ? g_strdup_printf(_("The grid was read as %s. To settle its size, write a dot on "
                                "every square to fill in."),
                              kt_board_name(board).str)
            : NULL,
        g_strdup(guesses.counts_from_zero ? _("The only 0 was read as the start. If it is a square "
                                              "to fill in, write it like the others.")
                                          : NULL));
}

void kt_clue_grid_explain(GBytes *bytes, GError **error)
{
    if (!error || !g_error_matches(*error, KT_ERROR, KT_ERROR_INVALID) ||
        g_bytes_get_size(bytes) > (gsize)MOST_KIBIBYTES * 1024)
        return;

    g_autoptr(GBytes) text = kt_decode(bytes, NULL);
    GError *cause = NULL;
    KtClues clues;

    if (text && kt_clue_rows_are_mostly_blank(g_bytes_get_data(text, NULL)) &&
        !kt_clue_grid_read(bytes, &clues, &cause)) {
        g_error_free(*error);
        *error = cause;
    }
}

/* A tour that stops short lacks only its last numbers, and a faulty one few others. A program that
 * forgets to clear its squares repeats many. */
gboolean kt_clue_grid_is_puzzle(const KtClues *clues)
{
    int given = kt_clues_length(clues) - kt_clues_count_empty(clues);
    int distinct = 0;
    int largest = 0;

    for (int number = 1; number <= kt_clues_length(clues); number++) {
        if (kt_clues_find(clues, number) != KT_NO_SQUARE) {
            distinct++;
            largest = number;
        }
    }
    return largest - given > MOST_SLIPS && given - distinct <= 1;
}

char *kt_clue_grid_text(const KtClues *clues)
{
    GString *text = g_string_new(NULL);
    int width = (int)strlen(kt_text_printf("%d", kt_clues_length(clues)).str);

    for (KtSquare square = 0; square < kt_board_size(clues->board); square++) {
        if (clues->numbers[square] == KT_CLUE_HOLE)
            g_string_append_printf(text, "%*s", width, "#");
        else
            g_string_append_printf(text, "%*d", width, clues->numbers[square]);
        g_string_append_c(text, (square + 1) % clues->board.cols == 0 ? '\n' : ' ');
    }
    return g_string_free(text, FALSE);
}
