#include "core/base/error.h"
#include "core/puzzle/generate.h"
#include "core/words/puzzle-words.h"

/* A plain search that shares no code with the engine. It tries every way to fill whichever square,
 * or to place whichever number, has the fewest. */
typedef struct {
    KtClues grid;
    int size;
    int length;
    KtPlacement barred;
    gboolean is_placed[KT_MAX_EXACT_SQUARES + 1];
} Plain;

/* Whether a knight's move from @square leads to one that is marked in @row. */
static gboolean leads_to(const Plain *plain, const guint8 *row, int square)
{
    static const int steps[] = {1, 2, 2, 1, -1, -2, -2, -1};
    int cols = (int)plain->grid.board.cols;
    int from_col = square % cols;

    for (int i = 0; i < 8; i++) {
        int col = from_col + steps[(i + 2) % 8];
        int to = square - from_col + steps[i] * cols + col;

        if (col >= 0 && col < cols && to >= 0 && to < plain->size && row[to])
            return TRUE;
    }
    return FALSE;
}

/* A row for each number, from 1: the squares where it fits if empty ones may be used twice. */
static guint8 *find_fits(const Plain *plain)
{
    guint8 *fits = g_new0(guint8, (gsize)(plain->length + 1) * plain->size);
    guint8 *row = fits;

    for (int number = 1; number <= plain->length; number++) {
        row += plain->size;
        for (int square = 0; square < plain->size; square++)
            row[square] = plain->grid.numbers[square] == (plain->is_placed[number] ? number : 0) &&
                          (number != plain->barred.number || square != plain->barred.square) &&
                          (number == 1 || leads_to(plain, row - plain->size, square));
    }
    for (row -= plain->size; row > fits; row -= plain->size)
        for (int square = 0; square < plain->size; square++)
            row[square] = row[square] && leads_to(plain, row + plain->size, square);
    return fits;
}

static int count_from(Plain *plain, int most)
{
    g_autofree guint8 *fits = find_fits(plain);
    int of_square[KT_MAX_EXACT_SQUARES] = {0};
    int of_number[KT_MAX_EXACT_SQUARES + 1] = {0};
    int n_cells = (plain->length + 1) * plain->size;
    const int *fewest = NULL;
    int count = 0;

    for (int number = 1; number <= plain->length; number++) {
        for (int square = 0; square < plain->size; square++) {
            of_number[number] += fits[number * plain->size + square];
            of_square[square] += fits[number * plain->size + square];
        }
        if (of_number[number] == 0)
            return 0;
        if (!plain->is_placed[number] && (!fewest || of_number[number] < *fewest))
            fewest = &of_number[number];
    }
    for (int square = 0; square < plain->size; square++)
        if (plain->grid.numbers[square] == 0 && (!fewest || of_square[square] < *fewest))
            fewest = &of_square[square];
    for (int cell = 0; cell < n_cells && fewest && count < most; cell++) {
        int number = cell / plain->size;
        int square = cell % plain->size;

        if (!fits[cell] || (fewest != &of_number[number] && fewest != &of_square[square]))
            continue;
        plain->grid.numbers[square] = (gint16)number;
        plain->is_placed[number] = TRUE;
        count += count_from(plain, most - count);
        plain->grid.numbers[square] = 0;
        plain->is_placed[number] = FALSE;
    }
    return fewest ? count : 1;
}

/* Counts up to two answers that do without @barred. */
static int count_without(const KtClues *clues, KtPlacement barred)
{
    Plain plain = {*clues, (int)(clues->board.rows * clues->board.cols), .barred = barred};

    for (int square = 0; square < plain.size; square++) {
        int number = clues->numbers[square];

        if (number > 0 && plain.is_placed[number])
            return 0;
        plain.length += number >= 0;
        plain.is_placed[MAX(number, 0)] = TRUE;
    }
    return count_from(&plain, 2);
}

static int count_plainly(const KtClues *clues)
{
    return count_without(clues, (KtPlacement){0});
}

static KtPuzzle make(KtBoard board, KtPuzzleLevel level, guint64 seed)
{
    g_autoptr(GError) error = NULL;
    KtPuzzle puzzle;

    kt_puzzle_make(board, level, seed, &puzzle, NULL, &error);
    g_assert_no_error(error);
    return puzzle;
}

static void assert_answers(const KtClues *answer, const KtClues *clues)
{
    g_assert_cmpint(kt_clues_count_empty(answer), ==, 0);
    g_assert_cmpint(count_plainly(answer), ==, 1);
    for (int square = 0; square < kt_board_size(clues->board); square++)
        if (clues->numbers[square] != KT_NO_CLUE)
            g_assert_cmpint(answer->numbers[square], ==, clues->numbers[square]);
}

/* Hints give the simplest step, so the hardest of them is one that the puzzle needs. */
static KtPuzzleLevel follow_hints(KtPuzzle puzzle)
{
    KtDeductionRule hardest = KT_DEDUCTION_ONLY_EXIT;

    while (kt_clues_count_empty(&puzzle.clues) > 0) {
        KtDeduction step = kt_puzzle_deduce(&puzzle.clues, &puzzle.answer, NULL);

        g_assert_cmpint(puzzle.clues.numbers[step.square], ==, KT_NO_CLUE);
        g_assert_cmpint(puzzle.answer.numbers[step.square], ==, step.number);
        puzzle.clues.numbers[step.square] = (gint16)step.number;
        hardest = MAX(hardest, step.rule);
    }
    g_assert_cmpint(hardest, !=, KT_DEDUCTION_FROM_SOLUTION);
    if (hardest <= KT_DEDUCTION_BETWEEN)
        return KT_PUZZLE_EASY;
    return hardest == KT_DEDUCTION_LOOK_AHEAD ? KT_PUZZLE_HARD : KT_PUZZLE_MEDIUM;
}

static void test_unique_and_graded(void)
{
    static const KtBoard boards[] = {{5, 5}, {6, 6}, {7, 5}, {8, 8}};

    for (gsize i = 0; i < G_N_ELEMENTS(boards); i++)
        for (KtPuzzleLevel level = KT_PUZZLE_EASY; level <= KT_PUZZLE_HARD; level++)
            for (guint64 seed = 1; seed <= 4; seed++) {
                KtPuzzle puzzle = make(boards[i], level, seed);

                assert_answers(&puzzle.answer, &puzzle.clues);
                g_assert_cmpint(count_plainly(&puzzle.clues), ==, 1);
                g_assert_cmpint(follow_hints(puzzle), ==, level);
                g_assert_cmpint(kt_puzzle_solutions(&puzzle.clues, NULL).count, ==,
                                KT_SOLUTIONS_ONE);
            }
}

static void test_beginner(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(29);

    for (int i = 0; i < 60; i++) {
        int most = i % 4 ? 6 : KT_MAX_PUZZLE_SIDE;
        gint64 rows = g_rand_int_range(random, 5, most + 1);
        KtBoard board = {rows, g_rand_int_range(random, 5, most + 1)};
        KtPuzzle puzzle = make(board, KT_PUZZLE_BEGINNER, g_rand_int(random));
        int missing = 0;

        for (int number = 1; number <= kt_board_size(board); number++) {
            missing = kt_clues_find(&puzzle.clues, number) == KT_NO_SQUARE ? missing + 1 : 0;
            g_assert_cmpint(missing, <=, number == 1 ? 0 : 3);
        }
        g_assert_cmpint(missing, ==, 0);
        g_assert_cmpint(kt_clues_count_empty(&puzzle.clues), ==, kt_board_size(board) * 2 / 5);
        assert_answers(&puzzle.answer, &puzzle.clues);
        g_assert_cmpint(count_plainly(&puzzle.clues), ==, 1);
        g_assert_true(kt_puzzle_yields_to(&puzzle.clues, KT_PUZZLE_EASY, NULL));
    }
}

static void test_every_board(void)
{
    KtPuzzle puzzle;

    for (int rows = 4; rows <= KT_MAX_PUZZLE_SIDE + 1; rows++)
        for (int cols = 4; cols <= KT_MAX_PUZZLE_SIDE + 1; cols++) {
            g_autoptr(GError) error = NULL;

            kt_puzzle_make((KtBoard){rows, cols}, KT_PUZZLE_EASY, 1, &puzzle, NULL, &error);
            if (MAX(rows, cols) > KT_MAX_PUZZLE_SIDE) {
                g_assert_error(error, KT_ERROR, KT_ERROR_TOO_LARGE);
            } else if (MIN(rows, cols) == 4) {
                g_assert_error(error, KT_ERROR, KT_ERROR_INVALID);
            } else {
                g_assert_no_error(error);
                assert_answers(&puzzle.answer, &puzzle.clues);
            }
        }
}

/* People keep and share seeds, so a seed must keep its puzzle. */
static void test_pinned(void)
{
    static const char *const expected[] = {
        "e5=21 b4=13 e3=17 a2=12 b2=1 a1=25 e1=19 ",
        "a6=36 a5=3 d5=12 b4=29 d4=7 c3=13 b2=23 a1=1 b1=16 ",
        ("a8=44 d8=39 d7=16 g7=1 h7=14 d6=49 h6=7 a5=59 b5=46 h5=2 d4=37 f4=27 g4=18 c3=53 d3=24 "
         "e2=30 h1=64 "),
    };

    for (KtPuzzleLevel level = KT_PUZZLE_EASY; level <= KT_PUZZLE_HARD; level++) {
        KtClues clues = make(kt_puzzle_level_board(level), level, 1 + level - KT_PUZZLE_EASY).clues;
        g_autoptr(GString) text = g_string_new(NULL);

        for (int square = 0; square < kt_board_size(clues.board); square++)
            if (clues.numbers[square] != KT_NO_CLUE)
                g_string_append_printf(text, "%s=%d ", kt_square_name(clues.board, square).str,
                                       clues.numbers[square]);
        g_assert_cmpstr(text->str, ==, expected[level - KT_PUZZLE_EASY]);
    }
}

/* A tour, perhaps cut short so as to leave holes, with most of its numbers rubbed out. */
static KtPuzzle random_grid(GRand *random)
{
    KtBoard board = {5, g_rand_int_range(random, 5, 7)};
    KtPuzzle puzzle = make(board, KT_PUZZLE_EASY, g_rand_int(random));
    int length = (int)kt_board_size(board) - g_rand_int_range(random, 0, 8);
    int one_in = g_rand_int_range(random, 3, 7);

    for (int square = 0; square < kt_board_size(board); square++) {
        gint16 *number = &puzzle.answer.numbers[square];

        if (*number > length)
            *number = KT_CLUE_HOLE;
        puzzle.clues.numbers[square] = *number;
        if (*number > 0 && g_rand_int_range(random, 0, one_in) > 0)
            puzzle.clues.numbers[square] = KT_NO_CLUE;
    }
    return puzzle;
}

static void test_solver_agrees(void)
{
    static const KtSolutionCount verdicts[] = {KT_SOLUTIONS_NONE, KT_SOLUTIONS_ONE,
                                               KT_SOLUTIONS_SEVERAL};
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    int seen[3] = {0};

    for (int i = 0; i < 400; i++) {
        KtClues clues = random_grid(random).clues;
        int stray = g_rand_int_range(random, 0, (int)kt_board_size(clues.board));

        if (i % 2 && clues.numbers[stray] != KT_CLUE_HOLE)
            clues.numbers[stray] = (gint16)g_rand_int_range(random, 1, kt_clues_length(&clues) + 1);

        KtPuzzleSolutions answers = kt_puzzle_solutions(&clues, NULL);
        int count = count_plainly(&clues);

        g_assert_cmpint(answers.count, ==, verdicts[count]);
        seen[count]++;
        if (count > 0)
            assert_answers(&answers.first, &clues);
        if (count > 1) {
            assert_answers(&answers.second, &clues);
            g_assert_false(kt_clues_equal(&answers.first, &answers.second));
        }
    }
    g_assert_cmpint(MIN(seen[0], MIN(seen[1], seen[2])), >, 20);
}

/* A sound step loses no answer, even where there are many. */
static void test_rules_are_sound(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    int seen[KT_DEDUCTION_FROM_SOLUTION + 1] = {0};

    for (int i = 0; i < 600; i++) {
        KtPuzzle puzzle = random_grid(random);

        while (kt_clues_count_empty(&puzzle.clues) > 0) {
            KtDeduction step = kt_puzzle_deduce(&puzzle.clues, &puzzle.answer, NULL);

            g_assert_cmpint(puzzle.clues.numbers[step.square], ==, KT_NO_CLUE);
            g_assert_cmpint(puzzle.answer.numbers[step.square], ==, step.number);
            if (step.rule != KT_DEDUCTION_FROM_SOLUTION)
                g_assert_cmpint(
                    count_without(&puzzle.clues, (KtPlacement){step.number, step.square}), ==, 0);
            puzzle.clues.numbers[step.square] = (gint16)step.number;
            seen[step.rule]++;
        }
    }
    for (gsize rule = 0; rule < G_N_ELEMENTS(seen); rule++)
        g_assert_cmpint(seen[rule], >, 5);
}

static void test_verdicts(void)
{
    static const struct {
        KtClues clues;
        const char *ending;
    } cases[] = {
        {{{1, 1}, {0}}, "exactly one answer."},
        {{{3, 4}, {13}}, "a3 holds 13, but the numbers run from 1 to 12."},
        {{{3, 4}, {2, 2}}, "2 is on both a3 and b3."},
        {{{3, 4}, {1, 2}}, "1 on a3 is not a knight’s move from 2 on b3."},
        {{{3, 4}, {1, 3}}, "from 1 on a3 to 3 on b3 in 2 moves."},
        {{{3, 4}, {-1, 0, -1}}, "two squares more than the other."},
        {{{3, 3}, {0}}, "No missing number can reach b2."},
        {{{4, 4}, {0}}, "Every way to fill it in comes to a dead end."},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        KtPuzzleSolutions answers = kt_puzzle_solutions(&cases[i].clues, NULL);
        g_autofree char *text = kt_describe_solutions(&answers, &cases[i].clues, KT_NOTATION_NAMES);

        g_test_message("%s", text);
        g_assert_true(g_str_has_suffix(text, cases[i].ending));
    }
}

static void test_hint_words(void)
{
    KtClues answer = {{3, 4}, {1, 4, 7, 10, 12, 9, 2, 5, 3, 6, 11, 8}};
    KtClues grid = {{3, 4}, {1, [8] = 3}};
    KtDeduction step = kt_puzzle_deduce(&grid, &answer, NULL);
    g_autofree char *text =
        kt_describe_deduction(&step, KT_HINT_ANSWER, grid.board, KT_NOTATION_NAMES);

    g_assert_cmpstr(text, ==,
                    "2 goes on c2, the only empty square a knight’s move from both 1 and 3.");
}

static void test_largest_grid(void)
{
    KtClues blank = {.board = {20, 20}};
    KtPuzzleSolutions answers = kt_puzzle_solutions(&blank, NULL);

    g_assert_cmpint(answers.count, ==, KT_SOLUTIONS_SEVERAL);
    assert_answers(&answers.first, &blank);
    assert_answers(&answers.second, &blank);
}

static gboolean count_down(const KtProgress *progress G_GNUC_UNUSED, gpointer data)
{
    int *left = data;

    return (*left)-- > 0;
}

static void test_stop(void)
{
    KtClues blank = {.board = {6, 6}};
    KtSolutionCount count = KT_SOLUTIONS_UNKNOWN;
    gboolean was_partial = FALSE;
    int left;
    KtMonitor monitor = {count_down, &left};

    for (int calls = 0; count != KT_SOLUTIONS_SEVERAL; calls++) {
        g_autoptr(GError) error = NULL;
        KtPuzzle puzzle;

        left = calls;
        count = kt_puzzle_solutions(&blank, &monitor).count;
        g_assert_true(count != KT_SOLUTIONS_NONE && count != KT_SOLUTIONS_ONE);
        was_partial |= count == KT_SOLUTIONS_AT_LEAST_ONE;

        left = calls * 5;
        kt_puzzle_make((KtBoard){8, 8}, KT_PUZZLE_HARD, 1, &puzzle, &monitor, &error);
        g_assert_error(error, KT_ERROR, KT_ERROR_CANCELLED);
        g_assert_cmpint(left, ==, -1);
    }
    g_assert_true(was_partial);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/puzzle/unique-and-graded", test_unique_and_graded);
    g_test_add_func("/puzzle/beginner", test_beginner);
    g_test_add_func("/puzzle/every-board", test_every_board);
    g_test_add_func("/puzzle/pinned", test_pinned);
    g_test_add_func("/puzzle/solver-agrees", test_solver_agrees);
    g_test_add_func("/puzzle/rules-are-sound", test_rules_are_sound);
    g_test_add_func("/puzzle/verdicts", test_verdicts);
    g_test_add_func("/puzzle/hint-words", test_hint_words);
    g_test_add_func("/puzzle/largest-grid", test_largest_grid);
    g_test_add_func("/puzzle/stop", test_stop);
    return g_test_run();
}
