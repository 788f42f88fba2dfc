/* Designs at effort 0. They are judged by the verifier, the facts and plain backtracking, none of
 * which shares code with the engine. */
#include "core/design/design.h"
#include "core/words/design-words.h"
#include "support/support.h"

static const guint symmetry_facts[] = {
    [KT_DESIGN_HALF_TURN] = KT_SYMMETRY_HALF_TURN,
    [KT_DESIGN_QUARTER_TURN] = KT_SYMMETRY_QUARTER_TURN,
    [KT_DESIGN_MIRROR] = KT_SYMMETRY_MIRROR,
};

static void assert_sound(const KtDesign *design, const KtDesignRequest *request)
{
    KtProblem whole = {.board = request->board, .shape = request->shape};
    guint wanted = symmetry_facts[request->symmetry];
    guint n_dropped = 0;
    KtFacts facts;

    g_assert_cmpint(design->outcome, ==, KT_OUTCOME_TOUR);
    g_assert_true(design->problem.closed);
    g_assert_cmpint(kt_verify(&design->problem, design->tour), ==, KT_VERIFY_OK);
    g_assert_true(kt_facts_find(design->tour, &facts, NULL));
    g_assert_cmpuint(facts.symmetries & wanted, ==, wanted);
    g_assert_cmpint(design->turns, ==, facts.turns);
    g_assert_cmpint(design->crossings, ==, facts.crossings);
    for (KtSquare square = 0; square < kt_board_size(request->board); square++) {
        if (kt_tour_move_at(design->tour, square) > 0) {
            g_assert_true(kt_problem_has(&whole, square));
        } else if (kt_problem_has(&whole, square)) {
            g_assert_cmpuint(n_dropped, <, design->dropped->len);
            g_assert_cmpint(g_array_index(design->dropped, KtSquare, n_dropped), ==, square);
            n_dropped++;
        }
    }
    g_assert_cmpuint(design->dropped->len, ==, n_dropped);
    g_assert_true(request->shape || n_dropped == 0);
}

static KtDesign *design_soundly(const KtDesignRequest *request)
{
    KtDesign *design = kt_design(request, NULL);

    assert_sound(design, request);
    return design;
}

static void assert_says(const KtDesignRequest *request, KtOutcome outcome, const char *part)
{
    g_autoptr(KtDesign) design = kt_design(request, NULL);
    g_autofree char *words = kt_describe_design(design, request);

    g_assert_cmpint(design->outcome, ==, outcome);
    if (outcome == KT_OUTCOME_TOUR)
        assert_sound(design, request);
    kt_assert_contains(words, part);
}

/* Takes a rectangle out of the shape. */
static void cut_out(KtDesignRequest *request, KtSquare corner, KtBoard size)
{
    g_autoptr(KtShape) old = request->shape;
    g_autofree KtSquare *squares = g_new(KtSquare, kt_board_size(size));

    for (gint64 i = 0; i < kt_board_size(size); i++)
        squares[i] = corner + i / size.cols * request->board.cols + i % size.cols;
    request->shape = kt_shape_new(request->board, old, squares, kt_board_size(size), FALSE);
}

/* Every round trip, by backtracking. */
typedef struct {
    KtBoard board;
    guint64 neighbours[64];
    KtSquare path[64];
    int longest;
    guint symmetries; /* Of any tour of the whole board. */
} Census;

static void extend(Census *census, int length, guint64 unvisited)
{
    guint64 next = census->neighbours[census->path[length - 1]];

    if (length > 2 && next >> census->path[0] & 1) {
        census->longest = MAX(census->longest, length);
        if (length == kt_board_size(census->board)) {
            g_autoptr(KtTour) tour = kt_tour_new(census->board, census->path, length);
            KtFacts facts;

            kt_facts_find(tour, &facts, NULL);
            census->symmetries |= facts.symmetries;
        }
    }
    if (!(census->neighbours[census->path[0]] & unvisited))
        return;
    for (next &= unvisited; next; next &= next - 1) {
        census->path[length] = __builtin_ctzll(next);
        extend(census, length + 1, unvisited & ~(1ULL << census->path[length]));
    }
}

static Census take_census(KtBoard board, const KtShape *shape)
{
    Census census = {.board = board};
    guint64 unvisited = 0;

    for (KtSquare a = 0; a < kt_board_size(board); a++) {
        unvisited |= (guint64)(!shape || kt_shape_has(shape, a)) << a;
        for (KtSquare b = 0; b < kt_board_size(board); b++)
            census.neighbours[a] |= (guint64)kt_board_is_leap(board, a, b) << b;
    }
    while (__builtin_popcountll(unvisited) > census.longest) {
        census.path[0] = __builtin_ctzll(unvisited);
        unvisited &= unvisited - 1;
        extend(&census, 1, unvisited);
    }
    return census;
}

static void test_rectangles(void)
{
    for (int i = 0; i < 18 * 18 * 4; i++) {
        KtDesignRequest request = {
            {i % 18 + 1, i / 18 % 18 + 1}, .symmetry = i / (18 * 18), .seed = i};
        g_autoptr(KtDesign) design = kt_design(&request, NULL);

        if (design->outcome == KT_OUTCOME_NO_TOUR) {
            g_autofree char *words = kt_describe_design(design, &request);

            kt_assert_contains(words, kt_board_name(design->obstacle.nearest).str);
            request.board = design->obstacle.nearest;
            kt_design_free(design_soundly(&request));
        } else {
            assert_sound(design, &request);
            g_assert_true(design->drops_are_fewest);
        }
    }
}

static void test_obstacles_are_true(void)
{
    const KtBoard boards[] = {{3, 8}, {3, 10}, {3, 12}, {4, 5}, {5, 6}};

    for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
        Census census = take_census(boards[i], NULL);

        for (KtDesignSymmetry symmetry = KT_DESIGN_HALF_TURN; symmetry <= KT_DESIGN_MIRROR;
             symmetry++) {
            g_autoptr(KtDesign) design =
                kt_design(&(KtDesignRequest){boards[i], .symmetry = symmetry}, NULL);

            g_assert_cmpint(design->outcome, ==,
                            census.symmetries & symmetry_facts[symmetry] ? KT_OUTCOME_TOUR
                                                                         : KT_OUTCOME_NO_TOUR);
        }
    }
}

static void test_reasons(void)
{
    g_auto(KtDesignRequest) request = {{8, 8}, .symmetry = KT_DESIGN_QUARTER_TURN};

    assert_says(&request, KT_OUTCOME_NO_TOUR, "so on. The nearest size that works is 10×10.");
    request.symmetry = KT_DESIGN_MIRROR;
    assert_says(&request, KT_OUTCOME_NO_TOUR, "one odd side");
    cut_out(&request, 0, (KtBoard){1, 2});
    assert_says(&request, KT_OUTCOME_NO_TOUR, "The shape is not the same when flipped");
    request.symmetry = KT_DESIGN_FREE;
    cut_out(&request, 16, (KtBoard){6, 8});
    assert_says(&request, KT_OUTCOME_NO_TOUR, "too small or too thin");
    cut_out(&request, 0, request.board);
    assert_says(&request, KT_OUTCOME_NO_TOUR, "too small or too thin");
    assert_says(&(KtDesignRequest){{7, 7}}, KT_OUTCOME_NO_TOUR, "an even number of squares");
    assert_says(&(KtDesignRequest){{12, 12}, .magic = TRUE}, KT_OUTCOME_LIMIT,
                "only on the whole 8×8");
}

static void test_drops(void)
{
    g_auto(KtDesignRequest) request = {{30, 30}};

    cut_out(&request, 0, (KtBoard){1, 1});
    assert_says(&request, KT_OUTCOME_TOUR, "1 square is left out, the fewest possible.");
    cut_out(&request, 30 * 30 - 1, (KtBoard){1, 1});
    assert_says(&request, KT_OUTCOME_TOUR, "2 squares are left out, the fewest possible.");
}

static void test_pieces(void)
{
    g_auto(KtDesignRequest) unequal = {{6, 16}};
    g_auto(KtDesignRequest) twins = {{6, 14}, .symmetry = KT_DESIGN_MIRROR};

    cut_out(&unequal, 6, (KtBoard){6, 2});
    assert_says(&unequal, KT_OUTCOME_TOUR,
                "2 separate pieces, so the tour keeps to the largest and leaves out 36 squares.");
    cut_out(&twins, 6, (KtBoard){6, 2});
    assert_says(&twins, KT_OUTCOME_NO_TOUR, "2 separate pieces, which no tour can join.");
}

/* Takes a random square out of the shape, and its images. */
static void punch(KtDesignRequest *request, GRand *random)
{
    KtBoard board = request->board;
    gint64 row = g_rand_int_range(random, 0, (int)board.rows);
    gint64 col = g_rand_int_range(random, 0, (int)board.cols);

    for (int i = 0; i < 4; i++) {
        gint64 old_row = row;

        cut_out(request, kt_board_square(board, row, col), (KtBoard){1, 1});
        if (request->symmetry == KT_DESIGN_QUARTER_TURN) {
            row = board.cols - 1 - col;
            col = old_row;
        } else if (request->symmetry != KT_DESIGN_FREE) {
            row = request->symmetry == KT_DESIGN_MIRROR ? row : board.rows - 1 - row;
            col = board.cols - 1 - col;
        }
    }
}

static void test_fewest_is_true(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    int n_proven = 0;
    int n_best = 0;

    for (int i = 0; i < 150; i++) {
        g_auto(KtDesignRequest) request = {{5, 6}, .seed = i};
        g_autoptr(KtDesign) design = NULL;
        int longest;

        for (int holes = 4 + i % 16; holes > 0; holes--)
            punch(&request, random);
        longest = take_census(request.board, request.shape).longest;
        design = kt_design(&request, NULL);
        if (longest == 0) {
            g_assert_cmpint(design->outcome, ==, KT_OUTCOME_NO_TOUR);
            continue;
        }
        assert_sound(design, &request);
        g_assert_true(!design->drops_are_fewest || design->tour->length == longest);
        n_proven += design->drops_are_fewest;
        n_best += design->tour->length == longest;
    }
    g_test_message("%d are the longest, and %d are proven to be", n_best, n_proven);
    g_assert_cmpint(n_proven, >, 60);
    g_assert_cmpint(n_best, >, 120);
}

static void test_random_shapes(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(16);

    for (int i = 0; i < 120; i++) {
        int rows = g_rand_int_range(random, 12, 30);
        g_auto(KtDesignRequest) request = {
            {rows, g_rand_int_range(random, 12, 30)}, .symmetry = i % 4, .seed = i};
        g_autoptr(KtDesign) design = NULL;

        if (request.symmetry == KT_DESIGN_QUARTER_TURN)
            request.board.cols = rows;
        for (int holes = 1 + rows * (i % 3) / 4; holes > 0; holes--)
            punch(&request, random);
        design = design_soundly(&request);
        g_assert_cmpint(design->dropped->len, <, design->tour->length / 3);
    }
}

static void test_seeds(void)
{
    g_autoptr(KtDesign) first = design_soundly(&(KtDesignRequest){{24, 24}, .seed = 1});
    g_autoptr(KtDesign) again = design_soundly(&(KtDesignRequest){{24, 24}, .seed = 1});
    g_autoptr(KtDesign) other = design_soundly(&(KtDesignRequest){{24, 24}, .seed = 2});
    g_autofree char *first_text = kt_test_spell(first->tour);
    g_autofree char *again_text = kt_test_spell(again->tour);
    g_autofree char *other_text = kt_test_spell(other->tour);

    g_assert_cmpstr(first_text, ==, again_text);
    g_assert_cmpstr(first_text, !=, other_text);
}

typedef struct {
    const KtDesignRequest *request;
    int reports_left;
    gboolean has_shown;
} Countdown;

static gboolean count_down(const KtProgress *progress, gpointer data)
{
    Countdown *countdown = data;

    g_assert_cmpint(countdown->reports_left, >=, 0);
    if (progress->design) {
        assert_sound(progress->design, countdown->request);
        countdown->has_shown = TRUE;
    }
    return countdown->reports_left-- > 0;
}

static void test_stop(void)
{
    g_auto(KtDesignRequest) request = {{120, 120}, .symmetry = KT_DESIGN_HALF_TURN};
    Countdown countdown = {.reports_left = -1};

    cut_out(&request, 50 * 120 + 50, (KtBoard){20, 20});
    for (int reports = 0; countdown.reports_left < 0; reports++) {
        g_autoptr(KtDesign) design = NULL;

        countdown = (Countdown){&request, reports};
        design = kt_design(&request, &(KtMonitor){count_down, &countdown});
        if (countdown.has_shown)
            assert_sound(design, &request);
        else
            g_assert_cmpint(design->outcome, ==, KT_OUTCOME_STOPPED);
    }
    g_assert_true(countdown.has_shown);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/first-tour/rectangles", test_rectangles);
    g_test_add_func("/first-tour/obstacles-are-true", test_obstacles_are_true);
    g_test_add_func("/first-tour/reasons", test_reasons);
    g_test_add_func("/first-tour/drops", test_drops);
    g_test_add_func("/first-tour/pieces", test_pieces);
    g_test_add_func("/first-tour/fewest-is-true", test_fewest_is_true);
    g_test_add_func("/first-tour/random-shapes", test_random_shapes);
    g_test_add_func("/first-tour/seeds", test_seeds);
    g_test_add_func("/first-tour/stop", test_stop);
    return g_test_run();
}
