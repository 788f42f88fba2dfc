#include "core/check/faults.h"

#include <glib/gi18n.h>

#include "core/model/answer.h"
#include "core/model/notation.h"

enum {
    MOST_NAMED_SQUARES = 100,
    MOST_COMPARED_TWINS = 8,
    MOVES_PER_REPORT = 1 << 16
};

typedef struct {
    const KtProblem *problem;
    const KtTour *tour;
    KtFaults *faults;
} Check;

/* Counts a fault, and says whether there is room to list it. */
static gboolean found(const Check *check)
{
    return ++check->faults->count <= KT_MOST_LISTED_FAULTS;
}

static void list(const Check *check, char *sentence)
{
    g_ptr_array_add(check->faults->lines, sentence);
}

static void mark(const Check *check, KtMove move)
{
    kt_marks_add(check->faults->marks, (KtMark){KT_MARK_FAULT, kt_tour_square(check->tour, move)});
}

static KtText name_of(const Check *check, KtMove move)
{
    return kt_square_name(check->tour->board, kt_tour_square(check->tour, move));
}

static KtText digits(gint64 number)
{
    return kt_text_printf("%" G_GINT64_FORMAT, number);
}

static KtText number_of(const Check *check, KtMove move)
{
    return digits(kt_tour_number(check->tour, move));
}

static void report_jump(const Check *check, KtMove before, KtMove move)
{
    KtBoard board = check->tour->board;
    KtSquare from = kt_tour_square(check->tour, before);
    KtSquare to = kt_tour_square(check->tour, move);
    gboolean straight = from != to && (kt_board_row(board, from) == kt_board_row(board, to) ||
                                       kt_board_col(board, from) == kt_board_col(board, to));

    if (!found(check))
        return;
    /* Translators: two move numbers, then their two squares. */
    list(check, g_strdup_printf(
                    straight ? _("%s to %s (%s to %s) is a straight jump, not a knight’s move.")
                             : _("%s to %s (%s to %s) is not a knight’s move."),
                    number_of(check, before).str, number_of(check, move).str,
                    name_of(check, before).str, name_of(check, move).str));
    kt_marks_add(check->faults->marks, (KtMark){KT_MARK_BAD_JUMP, to, .from = from});
}

/* Where a number stands twice, one of its squares is the right one, so any leap will do. */
static void check_jump(const Check *check, KtMove before, KtMove first, KtMove end)
{
    for (KtMove from = before; from < MIN(first, before + MOST_COMPARED_TWINS); from++)
        for (KtMove to = first; to < MIN(end, first + MOST_COMPARED_TWINS); to++)
            if (kt_board_is_leap(check->tour->board, kt_tour_square(check->tour, from),
                                 kt_tour_square(check->tour, to)))
                return;
    report_jump(check, before, first);
}

static void check_missing(const Check *check, gint64 first, gint64 last)
{
    if (first > last || !found(check))
        return;
    if (first == last)
        list(check, g_strdup_printf(_("%s is missing."), digits(first).str));
    else
        list(check, g_strdup_printf(first + 1 == last ? _("%s and %s are missing.")
                                                      : _("%s to %s are missing."),
                                    digits(first).str, digits(last).str));
}

static void check_square(const Check *check, KtMove move)
{
    KtSquare square = kt_tour_square(check->tour, move);
    KtMove first_visit = kt_tour_move_at(check->tour, square);

    if (first_visit != move && found(check)) {
        list(check, g_strdup_printf(_("%s is visited twice, at moves %s and %s."),
                                    name_of(check, move).str, number_of(check, first_visit).str,
                                    number_of(check, move).str));
        mark(check, move);
    }
    if (kt_square_set_has(&check->problem->blocked, square) && found(check)) {
        list(check, g_strdup_printf(_("Move %s lands on %s, which is blocked."),
                                    number_of(check, move).str, name_of(check, move).str));
        mark(check, move);
    }
}

/* Checks the moves from @first on that bear one number, and returns the move after them. */
static KtMove check_twins(const Check *check, KtMove first)
{
    KtMove move = first;

    for (; move <= check->tour->length &&
           kt_tour_number(check->tour, move) == kt_tour_number(check->tour, first);
         move++) {
        check_square(check, move);
        if (move > first && found(check)) {
            list(check,
                 g_strdup_printf(_("%s stands twice (%s and %s)."), number_of(check, move).str,
                                 name_of(check, first).str, name_of(check, move).str));
            mark(check, first);
            mark(check, move);
        }
    }
    return move;
}

static gboolean check_moves(const Check *check, const KtMonitor *monitor)
{
    const KtTour *tour = check->tour;
    gint64 expected = MIN(kt_tour_number(tour, 1), 1);
    gint64 last_expected = expected + tour->length - 1;
    gint64 largest = MAX(last_expected, kt_board_size(tour->board));

    for (KtMove before = 0, move = 1; move <= tour->length;) {
        gint64 number = kt_tour_number(tour, move);
        KtMove next = check_twins(check, move);

        if (move % MOVES_PER_REPORT == 0 && !kt_monitor_check(monitor, move, tour->length, NULL))
            return FALSE;
        if (number <= largest) {
            check_missing(check, expected, number - 1);
            if (before > 0 && number == expected)
                check_jump(check, before, move, next);
            expected = number + 1;
        } else if (found(check)) {
            list(check, g_strdup_printf(_("%s, on %s, is too large for this board."),
                                        digits(number).str, name_of(check, move).str));
            mark(check, move);
        }
        before = move;
        move = next;
    }
    check_missing(check, expected, last_expected);
    return TRUE;
}

static void check_constraints(const Check *check)
{
    const KtProblem *problem = check->problem;
    const KtTour *tour = check->tour;

    for (KtMove move = 2; move <= MIN(problem->n_via + 1, tour->length); move++)
        if (kt_tour_square(tour, move) != problem->via[move - 2] && found(check))
            list(check, g_strdup_printf(_("Move %s should be %s."), digits(move).str,
                                        kt_square_name(tour->board, problem->via[move - 2]).str));
    if (check->faults->unvisited > 0)
        return;
    if (problem->end != KT_NO_SQUARE && kt_tour_square(tour, tour->length) != problem->end &&
        found(check))
        list(check, g_strdup_printf(_("The tour should end on %s."),
                                    kt_square_name(tour->board, problem->end).str));
    if (problem->closed && !kt_tour_returns(tour) && found(check))
        list(check, g_strdup(_("The tour should be closed, and is not.")));
}

/* Returns their names. Transfer full. */
static char *find_unvisited(const Check *check)
{
    KtBoard board = check->tour->board;
    GString *names = g_string_new(NULL);

    for (KtSquare square = 0; square < kt_board_size(board); square++) {
        if (kt_tour_move_at(check->tour, square) > 0 ||
            kt_square_set_has(&check->problem->blocked, square))
            continue;
        if (++check->faults->unvisited <= KT_MOST_LISTED_FAULTS)
            kt_marks_add(check->faults->marks, (KtMark){KT_MARK_UNVISITED, square});
        if (check->faults->unvisited <= MOST_NAMED_SQUARES + 1)
            g_string_append_printf(names, " %s",
                                   check->faults->unvisited > MOST_NAMED_SQUARES
                                       ? "…"
                                       : kt_square_name(board, square).str);
    }
    return g_strchug(g_string_free(names, FALSE));
}

KtFaults *kt_faults_find(const KtProblem *problem, const KtTour *tour, const KtMonitor *monitor)
{
    g_autoptr(KtFaults) faults = g_new0(KtFaults, 1);
    Check check = {problem, tour, faults};

    faults->lines = g_ptr_array_new_with_free_func(g_free);
    faults->marks = kt_marks_new();
    if (!check_moves(&check, monitor))
        return NULL;

    g_autofree char *unvisited = find_unvisited(&check);
    check_constraints(&check);
    if (faults->count > KT_MOST_LISTED_FAULTS)
        list(&check, g_strdup_printf(_("Further faults, not listed: %s."),
                                     kt_text_count(faults->count - KT_MOST_LISTED_FAULTS).str));
    if (faults->unvisited > 0)
        list(&check, g_strdup_printf(_("Unvisited: %s"), unvisited));
    return g_steal_pointer(&faults);
}

void kt_faults_free(KtFaults *faults)
{
    g_ptr_array_unref(faults->lines);
    g_array_unref(faults->marks);
    g_free(faults);
}

char *kt_faults_describe(const KtFaults *faults, const KtProblem *problem, const KtTour *tour)
{
    gint64 all = faults->count + (faults->unvisited > 0);

    if (faults->count > 0)
        return g_strdup_printf(ngettext("Not a tour: %s fault.", "Not a tour: %s faults.", all),
                               kt_text_count(all).str);
    if (faults->unvisited > 0)
        return g_strdup_printf(
            _("Not a tour: every move is legal, but the path stops after %s of %s squares."),
            kt_text_count(tour->length).str, kt_text_count(kt_problem_length(problem)).str);
    return kt_describe_tour(tour);
}
