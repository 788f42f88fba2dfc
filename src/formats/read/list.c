/* Reading squares in the order of their visit: as names, as pairs or as square numbers. */
#include "formats/read/read-private.h"

enum {
    CHESS_SIDE = 8,
    SAMPLED_STEPS = 200,
    STEPS_THAT_SUGGEST = 8,
    LETTERS = 26,
    MOST_NARRATED_LINES = 10000,
    FIRST_LINES_TRIED = 4, /* Titles and prompts may come first. */
    MOST_TABLE_COLUMNS = 4
};

typedef struct {
    guint32 row; /* Or the rank, for a name. */
    guint32 col;
} Pair;

static int count_leaps(const KtSquare *squares, KtMove length, gint64 width)
{
    int leaps = 0;

    for (KtMove i = 1; i < MIN(length, SAMPLED_STEPS); i++)
        leaps += kt_board_is_leap((KtBoard){1, width}, squares[i - 1], squares[i]);
    return leaps;
}

static gint64 whole_root(gint64 number)
{
    gint64 root = 1;

    while ((root + 1) * (root + 1) <= number)
        root++;
    return root;
}

/* Squares numbered row by row do not state the board's width, but their steps give it away: a
 * leap changes a square's number by width ± 2 or by 2 × width ± 1. So each of the first steps
 * suggests four widths, and a square board suggests one more. Those that make most leaps are
 * kept. */
int kt_guess_widths(const KtSquare *squares, KtMove length, gint64 size,
                    gint64 widths[KT_MAX_WIDTHS])
{
    int most_leaps = -1;
    int count = 0;

    for (KtMove i = 0; i < MIN(length, STEPS_THAT_SUGGEST); i++) {
        gint64 step = i > 0 ? ABS(squares[i] - squares[i - 1]) : 0;
        gint64 suggested[] = {whole_root(size > 0 ? size : length), step - 2, step + 2,
                              (step - 1) / 2, (step + 1) / 2};

        for (gsize j = i > 0; j < (i > 0 ? G_N_ELEMENTS(suggested) : 1); j++) {
            gint64 width = suggested[j];
            int leaps = width >= MIN(length, 3) && width <= KT_MAX_SIDE && size % width == 0
                            ? count_leaps(squares, length, width)
                            : -2;
            gboolean is_new = TRUE;

            if (leaps > most_leaps)
                count = 0;
            for (int k = 0; k < count; k++)
                is_new &= widths[k] != width;
            if (leaps >= most_leaps && is_new && count < KT_MAX_WIDTHS)
                widths[count++] = width;
            most_leaps = MAX(most_leaps, leaps);
        }
    }
    return count;
}

static gboolean fits(KtBoard needed, KtBoard board)
{
    return needed.rows <= board.rows && needed.cols <= board.cols;
}

/* The board for a path that needs at least @needed. A path that fills that is taken at its word;
 * one that leaves much of it empty was probably meant for the stated size, or for a chessboard. */
static KtBoard choose_board(const KtScoring *scoring, KtBoard needed, KtMove length)
{
    KtBoard chess = {CHESS_SIDE, CHESS_SIDE};

    if (kt_board_is_set(scoring->options.board))
        return fits(needed, scoring->options.board) ? scoring->options.board : (KtBoard){0};
    if (MAX(needed.rows, needed.cols) > KT_MAX_SIDE)
        return (KtBoard){0};
    if (length >= kt_board_size(needed))
        return needed;
    if (fits(needed, scoring->hint))
        return scoring->hint;
    return fits(needed, chess) && length < kt_board_size(needed) * 3 / 4 ? chess : needed;
}

static void try_pairs(KtScoring *scoring, const GArray *pairs, KtForm form, gboolean is_flipped)
{
    const Pair *pair = (const Pair *)pairs->data;
    KtBoard needed = {0};
    int base = 1;

    if (pairs->len == 0 || !kt_scoring_goes_on(scoring, 0))
        return;
    for (guint i = 0; i < pairs->len; i++) {
        needed = (KtBoard){MAX(needed.rows, pair[i].row), MAX(needed.cols, pair[i].col)};
        base &= pair[i].row > 0 && pair[i].col > 0;
    }

    KtBoard board = choose_board(scoring, (KtBoard){needed.rows + 1 - base, needed.cols + 1 - base},
                                 pairs->len);
    if (!kt_board_is_set(board) || (form == KT_FORM_NAMES && base == 0))
        return;

    g_autofree KtSquare *squares = g_new(KtSquare, pairs->len);
    for (guint i = 0; i < pairs->len; i++)
        squares[i] = kt_board_square(
            board, form == KT_FORM_NAMES ? board.rows - pair[i].row : pair[i].row - base,
            pair[i].col - base);
    kt_scoring_consider(scoring, (KtCandidate){.form = form,
                                               .board = board,
                                               .squares = squares,
                                               .numbers = NULL,
                                               .length = pairs->len,
                                               .base = base,
                                               .is_flipped = is_flipped});
}

static gboolean same_pair(Pair a, Pair b)
{
    return a.row == b.row && a.col == b.col;
}

/* "a1-b3 b3-d4" names every square twice but the ends. @squares may be of any type. */
static gboolean drop_departures(GArray *squares)
{
    gsize size = g_array_get_element_size(squares);

    if (squares->len < 4 || squares->len % 2 == 1)
        return FALSE;
    for (gsize i = 2; i < squares->len; i += 2)
        if (memcmp(squares->data + i * size, squares->data + (i - 1) * size, size) != 0)
            return FALSE;
    for (gsize i = 1; i <= squares->len / 2; i++)
        memmove(squares->data + i * size, squares->data + (2 * i - 1) * size, size);
    g_array_set_size(squares, squares->len / 2 + 1);
    return TRUE;
}

/* A table of moves may name a square several times: as "from", as "to", and in a remark. Keeps
 * each name once for its row, and once where a row begins as the one above it ended. */
static void drop_table_repeats(KtScoring *scoring, GArray *pairs)
{
    Pair *pair = (Pair *)pairs->data;
    guint taken = 0;
    guint kept = 0;
    guint row = 0;
    gboolean row_begins = TRUE;

    for (guint i = scoring->region.first; taken < pairs->len && kt_scoring_goes_on(scoring, i);
         i++) {
        KtToken token = kt_token(scoring->tokens, i);
        gboolean is_known = FALSE;

        row_begins |= token.starts_line;
        if (token.kind != KT_TOKEN_NAME)
            continue;
        if (row_begins)
            row = kept - (kept > 0 && same_pair(pair[taken], pair[kept - 1]));
        row_begins = FALSE;
        for (guint j = row; j < MIN(kept, row + 2); j++)
            is_known |= same_pair(pair[taken], pair[j]);
        if (!is_known)
            pair[kept++] = pair[taken];
        taken++;
    }
    g_array_set_size(pairs, kept);
}

/* Whether the region is a table with several names, but few, on its middle line. */
static gboolean is_table_of_names(const KtScoring *scoring)
{
    const KtTokens *tokens = scoring->tokens;
    guint middle = kt_tokens_line_of(tokens, (scoring->region.first + scoring->region.end) / 2);
    guint names = kt_summarise_line(tokens, kt_tokens_line(tokens, middle)).names;

    return names >= 2 && names <= MOST_TABLE_COLUMNS;
}

static void try_names(KtScoring *scoring, GArray *pairs)
{
    const guint32 before_na = ('n' - 'a' + 1) * LETTERS;
    gboolean all_knight_moves = TRUE;

    for (guint i = scoring->region.first; i < scoring->region.end && kt_scoring_goes_on(scoring, i);
         i++) {
        KtToken token = kt_token(scoring->tokens, i);

        if (token.kind == KT_TOKEN_NAME) {
            g_array_append_vals(pairs, &(Pair){token.value, token.detail + 1}, 1);
            all_knight_moves &= token.detail >= before_na && token.detail < before_na + LETTERS;
        }
    }
    /* NF3 and nf3, where the case does not tell the piece from the file. */
    for (guint i = 0; all_knight_moves && i < pairs->len; i++)
        g_array_index(pairs, Pair, i).col -= before_na;
    if (is_table_of_names(scoring) && pairs->len >= 2 * KT_SHORTEST_TOUR - 2)
        drop_table_repeats(scoring, pairs);
    drop_departures(pairs);
    try_pairs(scoring, pairs, KT_FORM_NAMES, FALSE);
}

/* Names in two parts, as in "E 4", ('e', 4) and "4e". Unlike keys, their letters include a, b and
 * c. */
static void try_split_names(KtScoring *scoring, GArray *pairs, gboolean is_rank_first)
{
    guint letters = 0;

    g_array_set_size(pairs, 0);
    for (guint i = scoring->region.first + 1; i < scoring->region.end; i++) {
        KtToken file = kt_token(scoring->tokens, i - !is_rank_first);
        KtToken rank = kt_token(scoring->tokens, i - is_rank_first);

        if (file.kind == KT_TOKEN_WORD && file.value > 0 && rank.kind == KT_TOKEN_NUMBER &&
            !kt_token(scoring->tokens, i).starts_line) {
            g_array_append_vals(pairs, &(Pair){rank.value, file.value - 'a' + 1}, 1);
            letters |= 1U << (file.value - 'a');
        }
    }
    if (pairs->len >= KT_SHORTEST_TOUR && (letters & 7) == 7)
        try_pairs(scoring, pairs, KT_FORM_NAMES, FALSE);
}

/* Objects such as {"col": 2, "row": 0}, whatever else they hold. */
static void try_keyed_pairs(KtScoring *scoring, GArray *pairs)
{
    Pair pair = {0};
    guint seen = 0;

    for (guint i = scoring->region.first;
         i + 1 < scoring->region.end && kt_scoring_goes_on(scoring, i); i++) {
        KtToken key = kt_token(scoring->tokens, i);
        KtToken value = kt_token(scoring->tokens, i + 1);

        if (key.kind != KT_TOKEN_WORD || value.kind != KT_TOKEN_NUMBER ||
            (key.detail != KT_KEYWORD_ROW && key.detail != KT_KEYWORD_COL))
            continue;
        *(key.detail == KT_KEYWORD_ROW ? &pair.row : &pair.col) = value.value;
        seen |= 1U << key.detail;
        if (seen == (1U << KT_KEYWORD_ROW | 1U << KT_KEYWORD_COL)) {
            g_array_append_val(pairs, pair);
            seen = 0;
        }
    }
    try_pairs(scoring, pairs, KT_FORM_PAIRS, FALSE);
}

/* Whether a heading or a key names the column before the row. */
static gboolean is_column_first(const KtScoring *scoring)
{
    guint line = kt_tokens_line_of(scoring->tokens, scoring->region.first);
    guint first =
        MAX(kt_tokens_line(scoring->tokens, MAX(line, 1) - 1).first, scoring->context.first);
    KtTokenSpan head = kt_tokens_line(scoring->tokens, line);

    /* A line above that holds a value is a prompt, and no heading. */
    if (kt_summarise_line(scoring->tokens, (KtTokenSpan){first, head.first}).values > 0)
        first = head.first;
    for (guint i = first; i < head.end; i++) {
        KtToken token = kt_token(scoring->tokens, i);

        if (token.kind == KT_TOKEN_WORD &&
            (token.detail == KT_KEYWORD_ROW || token.detail == KT_KEYWORD_COL))
            return token.detail == KT_KEYWORD_COL;
    }
    return FALSE;
}

static void try_bare_pairs(KtScoring *scoring, const gint64 *values, guint count, GArray *pairs)
{
    gboolean swap = is_column_first(scoring);

    g_array_set_size(pairs, count % 2 == 0 ? count / 2 : 0);
    for (gsize i = 0; i < pairs->len; i++)
        g_array_index(pairs, Pair, i) =
            (Pair){(guint32)values[2 * i + swap], (guint32)values[2 * i + !swap]};
    drop_departures(pairs);
    try_pairs(scoring, pairs, KT_FORM_PAIRS, swap);
}

static void try_numbers_from(KtScoring *scoring, const gint64 *values, guint count, int base)
{
    g_autofree KtSquare *squares = g_new(KtSquare, count);
    gint64 widths[KT_MAX_WIDTHS] = {scoring->options.board.cols};
    KtSquare last = 0;

    for (guint i = 0; i < count; i++) {
        squares[i] = values[i] - base;
        if (squares[i] < 0)
            return;
        last = MAX(last, squares[i]);
    }

    int n_widths =
        kt_board_is_set(scoring->options.board) ? 1 : kt_guess_widths(squares, count, 0, widths);
    for (int i = 0; i < n_widths; i++) {
        KtBoard needed = {last / widths[i] + 1, widths[i]};
        KtBoard board = choose_board(scoring, needed, count);

        if (kt_board_is_set(board))
            kt_scoring_consider(scoring,
                                (KtCandidate){.form = KT_FORM_SQUARE_NUMBERS,
                                              .board = board.cols == needed.cols ? board : needed,
                                              .squares = squares,
                                              .length = count,
                                              .base = base});
    }
}

/* A path without a 0 may count from there all the same, and just not have come to that square. */
static void try_square_numbers(KtScoring *scoring, const gint64 *values, guint count)
{
    gboolean has_zero = FALSE;

    try_numbers_from(scoring, values, count, 1);
    for (guint i = 0; i < count; i++)
        has_zero |= values[i] == 0;
    if (has_zero ||
        (count >= KT_SHORTEST_TOUR && count <= KT_MOST_TRIED_TOKENS &&
         (!kt_first_reading(scoring->best) || kt_first_reading(scoring->best)->flaws > 1)))
        try_numbers_from(scoring, values, count, 0);
}

/* Numbers such as 23, for row 2 and column 3. */
static void try_digit_pairs(KtScoring *scoring, const gint64 *values, guint count, GArray *pairs)
{
    g_array_set_size(pairs, 0);
    for (guint i = 0; i < count && count >= KT_SHORTEST_TOUR && count < 100 && values[i] < 100; i++)
        g_array_append_vals(pairs, &(Pair){(guint32)values[i] / 10, (guint32)values[i] % 10}, 1);
    if (pairs->len == count)
        try_pairs(scoring, pairs, KT_FORM_PAIRS, FALSE);
}

/* Takes out a column of move numbers, if the values come in groups of @group with such a one. */
static gboolean drop_move_numbers(GArray *values, guint group)
{
    gint64 *value = &g_array_index(values, gint64, 0);

    for (guint column = 0; column < group && values->len % group == 0 && values->len >= 3 * group;
         column++) {
        gboolean counts_up = value[column] <= 1;
        guint kept = 0;

        for (guint i = column + group; counts_up && i < values->len; i += group)
            counts_up = value[i] == value[i - group] + 1;
        if (!counts_up)
            continue;
        for (guint i = 0; i < values->len; i++)
            if (i % group != column)
                value[kept++] = value[i];
        g_array_set_size(values, kept);
        return TRUE;
    }
    return FALSE;
}

/* Pairs in brackets, with a few counters and remarks between them. More could be another answer. */
static void try_bracketed_pairs(KtScoring *scoring, GArray *values, GArray *pairs)
{
    const KtTokens *tokens = scoring->tokens;
    const guint most_between = 6;
    guint numbers = 0;
    guint last_pair = 0;

    g_array_set_size(values, 0);
    for (guint i = scoring->region.first; i < scoring->region.end && kt_scoring_goes_on(scoring, i);
         i++) {
        KtToken token = kt_token(tokens, i);
        KtToken before = kt_token(tokens, MAX(i, 1) - 1);

        numbers += token.kind == KT_TOKEN_NUMBER;
        if (token.kind == KT_TOKEN_NUMBER && before.kind == KT_TOKEN_NUMBER && !token.starts_line &&
            (i + 1 == tokens->tokens->len || (gboolean)kt_token(tokens, i + 1).follows_bracket)) {
            g_array_append_vals(values, (gint64[]){before.value, token.value}, 2);
            last_pair = numbers;
        }
        if (numbers - last_pair >= most_between)
            return;
    }
    if (values->len >= KT_SHORTEST_TOUR && values->len < numbers)
        try_bare_pairs(scoring, &g_array_index(values, gint64, 0), values->len, pairs);
}

/* The text of a line from its first token on. */
static const char *text_of(const KtTokens *tokens, guint line)
{
    const char *text = kt_tokens_line_text(tokens, line);

    return text + strspn(text, " \t");
}

/* Lines such as "At (0, 0), could go to (1, 2) (2, 1)" are no series, since they differ in length
 * or have lines of choices between them. Takes the first pair of those that begin like line @model.
 */
static void try_first_pairs(KtScoring *scoring, guint model, GArray *values, GArray *pairs)
{
    const KtTokens *tokens = scoring->tokens;
    gsize wording = strcspn(text_of(tokens, model), "0123456789\r\n");
    guint last = kt_tokens_line_of(tokens, scoring->region.end - 1);
    guint lengths = 0; /* A bit for each. */

    g_array_set_size(values, 0);
    for (guint i = model; i <= last && kt_scoring_goes_on(scoring, i); i++) {
        KtTokenSpan line = kt_tokens_line(tokens, i);
        guint at = line.first;

        while (at < line.end && kt_token(tokens, at).kind == KT_TOKEN_WORD)
            at++;
        if (at == line.first)
            return;
        lengths |= 1U << (line.end - at) % 32;
        if (at + 2 <= line.end && kt_token(tokens, at).kind == KT_TOKEN_NUMBER &&
            kt_token(tokens, at + 1).kind == KT_TOKEN_NUMBER &&
            strncmp(text_of(tokens, i), text_of(tokens, model), wording) == 0)
            g_array_append_vals(
                values, (gint64[]){kt_token(tokens, at).value, kt_token(tokens, at + 1).value}, 2);
    }
    if (values->len >= 2 * KT_SHORTEST_TOUR && __builtin_popcount(lengths) > 3)
        try_bare_pairs(scoring, &g_array_index(values, gint64, 0), values->len, pairs);
}

void kt_try_lists(KtScoring *scoring)
{
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(gint64));

    try_names(scoring, pairs);
    try_split_names(scoring, pairs, FALSE);
    try_split_names(scoring, pairs, TRUE);
    g_array_set_size(pairs, 0);
    try_keyed_pairs(scoring, pairs);
    kt_gather_from_slots(scoring, values);
    try_bare_pairs(scoring, (const gint64 *)values->data, values->len, pairs);
    try_bracketed_pairs(scoring, values, pairs);

    guint top = kt_tokens_line_of(scoring->tokens, scoring->region.first);
    guint lines = kt_tokens_line_of(scoring->tokens, scoring->region.end - 1) + 1 - top;
    for (guint i = 0; scoring->tokens->plain && lines >= KT_SHORTEST_TOUR &&
                      lines <= MOST_NARRATED_LINES && i < FIRST_LINES_TRIED;
         i++)
        try_first_pairs(scoring, top + i, values, pairs);

    guint count = 0;
    g_array_set_size(values, scoring->region.end - scoring->region.first);
    for (guint i = scoring->region.first; i < scoring->region.end && kt_scoring_goes_on(scoring, i);
         i++)
        if (kt_token(scoring->tokens, i).kind == KT_TOKEN_NUMBER)
            g_array_index(values, gint64, count++) = kt_token(scoring->tokens, i).value;
    g_array_set_size(values, count);
    if (values->len == 0 || scoring->is_stopped)
        return;

    /* A short tour may count up in one column by chance, so try it whole first. */
    const gint64 *first = &g_array_index(values, gint64, 0);
    if (!scoring->is_coordinates)
        try_square_numbers(scoring, first, values->len);
    try_bare_pairs(scoring, first, values->len, pairs);
    try_digit_pairs(scoring, first, values->len, pairs);

    /* An unfinished path may come in an array that is padded with zeros. */
    guint filled = values->len;
    while (filled > 1 && first[filled - 1] == 0)
        filled--;
    if (filled < values->len && !scoring->is_coordinates)
        try_square_numbers(scoring, first, filled);

    if (drop_departures(values) || drop_move_numbers(values, 2))
        try_square_numbers(scoring, first, values->len);
    else if (drop_move_numbers(values, 3))
        try_bare_pairs(scoring, first, values->len, pairs);
}
