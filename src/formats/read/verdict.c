/* Reading a stretch of tokens as one tour, or saying what is amiss. */
#include "formats/read/read-private.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/model/notation.h"

static gboolean hold_contest(KtContest *contest, const KtMonitor *monitor, GError **error)
{
    KtStretch bodies[KT_MAX_BODIES];
    int n_bodies = kt_find_bodies(contest->tokens, contest->whole, bodies);

    contest->hint = kt_find_stated_size(contest->tokens, contest->whole);
    for (int i = 0; i < n_bodies; i++) {
        contest->body = bodies[i];
        if (!kt_monitor_check(monitor, i, n_bodies, error))
            return FALSE;
        if (contest->options.read_as != KT_READ_AS_SQUARES)
            kt_try_grids(contest);
        if (contest->options.read_as != KT_READ_AS_GRID && !kt_contest_is_won(contest))
            kt_try_lists(contest);
    }
    return TRUE;
}

/* The rows on one side of a short line look like a smaller grid, but for their large numbers. */
static gboolean check_rows(const KtContest *contest, GError **error)
{
    gboolean is_convincing = kt_reading_is_convincing(kt_first_reading(contest->best));
    KtStretch line;

    if (contest->options.read_as == KT_READ_AS_SQUARES ||
        (is_convincing && !contest->best_overflows))
        return TRUE;

    guint usual = kt_find_ragged_grid(contest->tokens, contest->whole, &line);
    if (usual == 0 || (is_convincing && line.first >= contest->best_body.first &&
                       line.end <= contest->best_body.end))
        return TRUE;
    return kt_fail(
        error, KT_ERROR_INVALID,
        _("This looks like a grid, but line %u has %u numbers where its neighbours have %u"),
        kt_tokens_line_number(contest->tokens, line.first), line.end - line.first, usual);
}

/* In a grid a negative number is an unvisited square, and after a list it is padding. Inside a
 * list it is a knight that has left the board. */
static gboolean check_signs(const KtContest *contest, GError **error)
{
    const guint tokens_per_stray = 8;
    const KtReading *best = kt_first_reading(contest->best);
    gboolean is_list =
        contest->best_form == KT_FORM_PAIRS || contest->best_form == KT_FORM_SQUARE_NUMBERS;
    guint first = 0;
    guint count = 0;
    gboolean is_inside = FALSE;

    if (best && (best->flaws == 0 || !is_list))
        return TRUE;
    for (guint i = contest->whole.first; i < contest->whole.end; i++) {
        KtToken token = kt_token(contest->tokens, i);

        is_inside |= count > 0 && token.kind == KT_TOKEN_NUMBER;
        if (token.kind == KT_TOKEN_BLANK && token.value > 0 && count++ == 0)
            first = i;
    }
    if (!is_inside || count > (contest->whole.end - contest->whole.first) / tokens_per_stray)
        return TRUE;
    return kt_fail(
        error, KT_ERROR_INVALID, _("Line %u has the negative number -%u, which is off the board"),
        kt_tokens_line_number(contest->tokens, first), kt_token(contest->tokens, first).value);
}

/* A tour of 5×6 should not be listed as a wreck on 6×5. */
static gboolean check_board(const KtContest *contest, const KtMonitor *monitor, GError **error)
{
    const KtReading *best = kt_first_reading(contest->best);

    if (!kt_board_is_set(contest->options.board) || kt_reading_is_convincing(best))
        return TRUE;

    g_autoptr(GPtrArray) readings =
        kt_read_stretch(contest->tokens, contest->whole,
                        (KtReadOptions){.read_as = contest->options.read_as}, monitor, NULL);
    const KtReading *other = kt_first_reading(readings);
    if (!other || (best && other->flaws > 0))
        return TRUE;
    return kt_fail(error, KT_ERROR_INVALID,
                   /* Translators: a board, then a phrase such as "square names on 8×8". */
                   _("This text does not fit %s; it reads as %s"),
                   kt_board_name(contest->options.board).str, other->form);
}

static void explain_failure(const KtContest *contest, GError **error)
{
    KtText board = kt_board_name(contest->options.board);

    if (contest->too_large)
        kt_fail(error, KT_ERROR_TOO_LARGE, _("A tour to read may have at most %s squares"),
                kt_text_count(KT_MAX_STORED_SQUARES).str);
    else if (kt_board_is_set(contest->options.board))
        kt_fail(error, KT_ERROR_INVALID, _("No tour or path on %s was found in this text"),
                board.str);
    else
        kt_fail(error, KT_ERROR_INVALID,
                _("No tour was found in this text; it should hold a grid of move numbers or a "
                  "list of squares"));
}

GPtrArray *kt_read_stretch(const KtTokens *tokens, KtStretch whole, KtReadOptions options,
                           const KtMonitor *monitor, GError **error)
{
    g_autoptr(GPtrArray) best = kt_readings_new();
    KtContest contest = {tokens, options, .whole = whole, .best = best};

    if (whole.first < whole.end &&
        !(hold_contest(&contest, monitor, error) && check_rows(&contest, error) &&
          check_signs(&contest, error) && check_board(&contest, monitor, error)))
        return NULL;
    if (best->len > 0)
        return g_steal_pointer(&best);
    explain_failure(&contest, error);
    return NULL;
}
