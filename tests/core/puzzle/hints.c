/* Follows the hints of seeded puzzles, and checks each reason with plain loops that share no code
 * with the rules. */
#include "core/puzzle/argument.h"
#include "core/puzzle/generate.h"
#include "core/words/puzzle-words.h"

enum {
    MOST = 64 /* Squares. */
};

typedef struct {
    KtClues grid;
    int size;
    int place[MOST + 2];         /* Of each number, or -1. */
    guint8 fits[MOST + 2][MOST]; /* By number and square, counting moves over empty squares. */
} Position;

static gboolean is_leap(const Position *at, KtSquare a, KtSquare b)
{
    gint64 cols = at->grid.board.cols;

    return ABS((a / cols - b / cols) * (a % cols - b % cols)) == 2;
}

static gboolean is_missing(const Position *at, int number)
{
    return number >= 1 && number <= at->size && at->place[number] < 0;
}

static gboolean fits_beside(const Position *at, int number, int square)
{
    for (int other = 0; other < at->size; other++)
        if (at->fits[number][other] && is_leap(at, square, other))
            return TRUE;
    return FALSE;
}

static Position position_of(KtClues grid)
{
    Position at = {grid, (int)kt_board_size(grid.board)};

    for (int number = 0; number <= at.size + 1; number++)
        at.place[number] = number ? (int)kt_clues_find(&grid, number) : -1;
    for (int number = 1; number <= at.size; number++)
        for (int square = 0; square < at.size; square++)
            at.fits[number][square] =
                is_missing(&at, number)
                    ? !grid.numbers[square] && fits_beside(&at, number - 1, square)
                    : at.place[number] == square;
    for (int number = at.size; number >= 1; number--)
        for (int square = 0; square < at.size && is_missing(&at, number); square++)
            at.fits[number][square] &= fits_beside(&at, number + 1, square);
    return at;
}

static Position with(const Position *at, int number, KtSquare square)
{
    KtClues grid = at->grid;

    g_assert_true(is_missing(at, number) && !grid.numbers[square]);
    grid.numbers[square] = (gint16)number;
    return position_of(grid);
}

/* Whether @square is the only empty one that is a move from both numbers, which may be the same. */
static gboolean is_only_exit(const Position *at, KtSquare square, int first, int second)
{
    if (at->place[first] < 0 || at->place[second] < 0)
        return FALSE;
    for (int other = 0; other < at->size; other++)
        if ((!at->grid.numbers[other] && is_leap(at, other, at->place[first]) &&
             is_leap(at, other, at->place[second])) != (other == square))
            return FALSE;
    return TRUE;
}

static int count_ways(const Position *at, KtSquare square)
{
    int count = 0;

    for (int other = 0; other < at->size; other++) {
        int number = at->grid.numbers[other];

        count += is_leap(at, square, other) &&
                 (!number || is_missing(at, number - 1) || is_missing(at, number + 1));
    }
    return count;
}

static int count_squares(const Position *at, int number)
{
    int count = 0;

    for (int square = 0; square < at->size; square++)
        count += at->fits[number][square];
    return count;
}

static int count_numbers(const Position *at, KtSquare square)
{
    int count = 0;

    for (int number = 1; number <= at->size; number++)
        count += at->fits[number][square];
    return count;
}

static int nearest(const Position *at, int number, int step)
{
    while (is_missing(at, number))
        number += step;
    return number;
}

static gboolean lacks_only(const Position *at, int beside, int number, KtSquare square)
{
    return at->place[beside] >= 0 && is_leap(at, square, at->place[beside]) &&
           !is_missing(at, 2 * beside - number);
}

/* The first rule, short of looking ahead, that puts @number on @square. */
static KtDeductionRule simplest_rule(const Position *at, int number, KtSquare square)
{
    if (is_only_exit(at, square, number - 1, number - 1) ||
        is_only_exit(at, square, number + 1, number + 1))
        return KT_DEDUCTION_ONLY_EXIT;
    if (is_only_exit(at, square, number - 1, number + 1))
        return KT_DEDUCTION_BETWEEN;
    if (count_ways(at, square) == 2 &&
        (lacks_only(at, number - 1, number, square) || lacks_only(at, number + 1, number, square)))
        return KT_DEDUCTION_TWO_WAYS;
    if (at->fits[number][square] && count_squares(at, number) == 1 &&
        nearest(at, number, 1) - nearest(at, number, -1) <= KT_MAX_ROUTE)
        return KT_DEDUCTION_ONLY_ROUTE;
    if (at->fits[number][square] && count_numbers(at, square) == 1)
        return KT_DEDUCTION_ONLY_NUMBER;
    return KT_DEDUCTION_LOOK_AHEAD;
}

static void assert_flawed(const Position *at, const KtFlaw *flaw)
{
    if (flaw->kind == KT_FLAW_NO_ROUTE) {
        g_assert_cmpint(at->place[flaw->number], ==, flaw->square);
        g_assert_cmpint(at->place[flaw->other_number], ==, flaw->other_square);
        g_assert_cmpint(nearest(at, flaw->number + 1, 1), ==, flaw->other_number);
        g_assert_false(fits_beside(at, flaw->number + 1, (int)flaw->square));
        return;
    }
    g_assert_cmpint(at->grid.numbers[flaw->square], ==, KT_NO_CLUE);
    if (flaw->kind == KT_FLAW_DEAD_END) {
        g_assert_cmpint(count_ways(at, flaw->square), <, 2);
    } else {
        g_assert_cmpint(flaw->kind, ==, KT_FLAW_UNREACHED);
        g_assert_cmpint(count_numbers(at, flaw->square), ==, 0);
    }
}

static void assert_looks_ahead(const Position *at, const KtDeduction *step)
{
    Position supposed = with(at, step->number, step->other);

    g_assert_cmpint(count_squares(at, step->number), ==, 2);
    g_assert_true(at->fits[step->number][step->square] && at->fits[step->number][step->other]);
    g_assert_cmpint(step->square, !=, step->other);
    for (int i = 0; i < step->n_forced; i++) {
        const KtForcedNumber *forced = &step->forced[i];

        g_assert_cmpint(simplest_rule(&supposed, forced->number, forced->square), ==, forced->rule);
        supposed = with(&supposed, forced->number, forced->square);
    }
    assert_flawed(&supposed, &step->flaw);
}

static void assert_true_and_simplest(const KtPuzzle *puzzle, const KtDeduction *step)
{
    Position at = position_of(puzzle->clues);
    const KtPlacement *from = step->from;

    g_assert_cmpint(puzzle->answer.numbers[step->square], ==, step->number);
    g_assert_cmpint(simplest_rule(&at, step->number, step->square), ==, step->rule);
    for (int square = 0; square < at.size; square++)
        if (!at.grid.numbers[square])
            g_assert_cmpint(simplest_rule(&at, puzzle->answer.numbers[square], square), >=,
                            step->rule);
    for (int end = 0; end < 2 && from[end].number; end++)
        g_assert_cmpint(at.place[from[end].number], ==, from[end].square);

    if (step->rule == KT_DEDUCTION_ONLY_EXIT) {
        g_assert_true(is_only_exit(&at, step->square, from[0].number, from[0].number));
    } else if (step->rule == KT_DEDUCTION_TWO_WAYS) {
        g_assert_true(lacks_only(&at, from[0].number, step->number, step->square));
        g_assert_true(is_leap(&at, step->square, step->other) && step->other != from[0].square);
    } else {
        g_assert_cmpint(from[0].number, ==, nearest(&at, step->number, -1));
        g_assert_cmpint(from[1].number, ==, nearest(&at, step->number, 1));
    }
    if (step->rule == KT_DEDUCTION_LOOK_AHEAD)
        assert_looks_ahead(&at, step);
}

static gboolean has_word(const char *text, KtText word)
{
    return g_regex_match_simple(kt_text_printf("\\b%s\\b", word.str).str, text, 0, 0);
}

static void assert_told_in_stages(const KtClues *grid, const KtDeduction *step)
{
    KtText square = kt_square_text(grid->board, step->square, KT_NOTATION_NAMES);

    for (KtHintStage stage = KT_HINT_WHERE; stage <= KT_HINT_ANSWER; stage++) {
        g_autofree char *text = kt_describe_deduction(step, stage, grid->board, KT_NOTATION_NAMES);
        g_autoptr(GArray) marks = kt_marks_new();
        gboolean says_number = has_word(text, kt_text_printf("%d", step->number));
        gboolean shows_square = FALSE;
        /* A supposition often fails on the very square that the number should have had. */
        gboolean supposes = stage == KT_HINT_WHY && step->rule == KT_DEDUCTION_LOOK_AHEAD;

        kt_deduction_mark(step, grid, stage, marks);
        g_assert_cmpuint(marks->len, >, 0);
        for (guint i = 0; i < marks->len; i++) {
            const KtMark *mark = &g_array_index(marks, KtMark, i);

            if (mark->kind == KT_MARK_OPEN_LEAP || mark->kind == KT_MARK_BARRED_LEAP)
                g_assert_true(kt_board_is_leap(grid->board, mark->from, mark->square));
            if (mark->square == step->square && !supposes) {
                g_assert_cmpint(mark->kind, !=, KT_MARK_RULED_OUT);
                shows_square = TRUE;
            }
        }
        if (stage == KT_HINT_ANSWER)
            g_assert_true(says_number && has_word(text, square) && shows_square);
        else if (!kt_deduction_names_number(step, stage))
            g_assert_false(says_number);
        else if (!supposes)
            g_assert_false(has_word(text, square) || shows_square);
    }
}

static void test_every_reason_is_true_and_simplest(void)
{
    int seen[KT_DEDUCTION_FROM_SOLUTION] = {0};

    for (KtPuzzleLevel level = 0; kt_puzzle_levels[level].name; level++)
        for (guint64 seed = 1; seed <= (g_test_thorough() ? 300 : 12); seed++) {
            KtPuzzle puzzle;

            g_assert_true(
                kt_puzzle_make(kt_puzzle_level_board(level), level, seed, &puzzle, NULL, NULL));
            while (kt_clues_count_empty(&puzzle.clues) > 0) {
                KtDeduction step = kt_puzzle_deduce(&puzzle.clues, &puzzle.answer, NULL);

                assert_true_and_simplest(&puzzle, &step);
                assert_told_in_stages(&puzzle.clues, &step);
                puzzle.clues.numbers[step.square] = (gint16)step.number;
                seen[step.rule]++;
            }
        }
    for (gsize rule = 0; rule < G_N_ELEMENTS(seen); rule++) {
        g_test_message("rule %d: %d hints", (int)rule, seen[rule]);
        g_assert_cmpint(seen[rule], >, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hints/every-reason-is-true-and-simplest",
                    test_every_reason_is_true_and_simplest);
    return g_test_run();
}
