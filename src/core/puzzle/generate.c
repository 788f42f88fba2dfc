#include "core/puzzle/generate.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/model/notation.h"
#include "core/puzzle/deduce.h"
#include "core/puzzle/grid.h"
#include "core/puzzle/solutions.h"

enum {
    LONGEST_BEGINNER_GAP = 3,
    MOST_BEGINNER_BLANKS = 40, /* In per cent of the squares. */
    MOST_ATTEMPTS = 1000,
    TURNS_PER_SQUARE = 20
};

typedef struct {
    guint64 seed;
    guint64 n_draws;
    const KtMonitor *caller;
    KtMonitor monitor; /* Remembers a stop, which the rules do not tell from being stuck. */
    gboolean stopped;
} Maker;

static gboolean keep_going(const KtProgress *progress, gpointer data)
{
    Maker *maker = data;

    maker->stopped = maker->stopped || !kt_monitor_report(maker->caller, *progress);
    return !maker->stopped;
}

static int draw_below(Maker *maker, int bound)
{
    return (int)(kt_hash(maker->seed, maker->n_draws++) % (guint64)bound);
}

gboolean kt_puzzle_check_board(KtBoard board, KtPuzzleLevel level G_GNUC_UNUSED, GError **error)
{
    gboolean too_large = MAX(board.rows, board.cols) > KT_MAX_PUZZLE_SIDE;

    if (too_large || MIN(board.rows, board.cols) < KT_MIN_PUZZLE_SIDE)
        return kt_fail(error, too_large ? KT_ERROR_TOO_LARGE : KT_ERROR_INVALID,
                       _("Number puzzles are made on boards with sides from %d to %d, not on %s"),
                       KT_MIN_PUZZLE_SIDE, KT_MAX_PUZZLE_SIDE, kt_board_name(board).str);
    return TRUE;
}

/* A searched tour hugs the edge, which a player could use to guess. Each turn joins an end to a
 * square a move away, and reverses the stretch that this cuts off. */
static void stir(Maker *maker, KtClues *tour)
{
    KtLinks links;

    kt_links_init(&links, tour);
    for (int turn = 0; turn < TURNS_PER_SQUARE * links.length; turn++) {
        gboolean at_start = draw_below(maker, 2);
        KtSquare end = kt_clues_find(tour, at_start ? 1 : links.length);
        int pivot = tour->numbers[links.to[end][draw_below(maker, links.count[end])]];
        int low = at_start ? 1 : pivot + 1;
        int high = at_start ? pivot - 1 : links.length;

        for (int square = 0; square < links.size; square++)
            if (tour->numbers[square] >= low && tour->numbers[square] <= high)
                tour->numbers[square] = (gint16)(low + high - tour->numbers[square]);
    }
}

/* How many numbers in a row are missing, of which @number is one. Both ends must be given. */
static int gap_around(const KtClues *clues, int number)
{
    int before = number;
    int after = number;

    while (kt_clues_find(clues, before) == KT_NO_SQUARE)
        before--;
    while (kt_clues_find(clues, after) == KT_NO_SQUARE)
        after++;
    return after - before - 1;
}

/* Whether @clues, which have just lost @number, are still no harder than @level. */
static gboolean can_spare(Maker *maker, const KtClues *clues, int number, KtPuzzleLevel level)
{
    if (level == KT_PUZZLE_BEGINNER &&
        (gap_around(clues, number) > LONGEST_BEGINNER_GAP ||
         100 * kt_clues_count_empty(clues) > MOST_BEGINNER_BLANKS * kt_clues_length(clues)))
        return FALSE;
    return kt_puzzle_yields_to(clues, MAX(level, KT_PUZZLE_EASY), &maker->monitor);
}

/* Rubs out, in a random order, every clue but the ends that @level can do without. */
static void thin(Maker *maker, KtClues *clues, KtPuzzleLevel level)
{
    int length = kt_clues_length(clues);
    int shuffled[KT_MAX_EXACT_SQUARES] = {0};

    for (int square = 0; square < length; square++) {
        int place = draw_below(maker, square + 1);

        shuffled[square] = shuffled[place];
        shuffled[place] = square;
    }
    for (int i = 0; i < length && !maker->stopped; i++) {
        gint16 number = clues->numbers[shuffled[i]];

        if (number <= 1 || number == length)
            continue;
        clues->numbers[shuffled[i]] = KT_NO_CLUE;
        if (!can_spare(maker, clues, number, level))
            clues->numbers[shuffled[i]] = number;
    }
}

static gboolean attempt(Maker *maker, KtBoard board, KtPuzzleLevel level, KtPuzzle *puzzle)
{
    KtClues blank = {.board = board};

    if (!kt_puzzle_any_solution(&blank, draw_below(maker, G_MAXINT), &puzzle->answer,
                                &maker->monitor))
        return FALSE;
    stir(maker, &puzzle->answer);
    puzzle->clues = puzzle->answer;

    /* Looking ahead is slow, so it is tried only on the clues that the other rules need. */
    if (level == KT_PUZZLE_HARD)
        thin(maker, &puzzle->clues, KT_PUZZLE_MEDIUM);
    thin(maker, &puzzle->clues, level);
    return level <= KT_PUZZLE_EASY || !kt_puzzle_yields_to(&puzzle->clues, level - 1, NULL);
}

gboolean kt_puzzle_make(KtBoard board, KtPuzzleLevel level, guint64 seed, KtPuzzle *puzzle,
                        const KtMonitor *monitor, GError **error)
{
    /* With the level in the seed, an easy puzzle does not give away the hard one's answer. People
     * keep the numbers of their puzzles, so these values must never change. */
    static const guint64 salts[KT_N_PUZZLE_LEVELS] = {[KT_PUZZLE_EASY] = 0,
                                                      [KT_PUZZLE_MEDIUM] = 1,
                                                      [KT_PUZZLE_HARD] = 2,
                                                      [KT_PUZZLE_BEGINNER] = 3};
    Maker maker = {kt_hash(seed, salts[level]), .caller = monitor, .monitor = {keep_going, &maker}};

    if (!kt_puzzle_check_board(board, level, error))
        return FALSE;
    for (int i = 0; i < MOST_ATTEMPTS; i++) {
        gboolean made = attempt(&maker, board, level, puzzle);

        if (maker.stopped)
            return kt_fail(error, KT_ERROR_CANCELLED, _("Cancelled"));
        if (made)
            return TRUE;
    }
    return kt_fail(error, KT_ERROR_FAILED, _("No puzzle of this level was found on %s"),
                   kt_board_name(board).str);
}
