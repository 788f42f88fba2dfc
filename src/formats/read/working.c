/* Telling a program's working from its answers. Programs print the board after every move, the path
 * so far, the squares to choose from and their dead ends. Much of that looks like a wrong answer.
 * What gives it away is that there is a line or more for every move, and then a tour. */
#include "formats/read/read-private.h"

enum {
    MOST_READ = 3, /* Of the attempts before a tour; the last ones tell most. */
    MOST_REREAD_GRIDS =
        64 /* In a longer text, a grid that numbers its cells is taken for a tour. */
};

/* A tour, and the attempts since the tour or the claim before it. */
typedef struct {
    const KtTokens *tokens;
    const KtMonitor *monitor;
    const KtStructure *whole;
    const KtTour *tour;
    KtStructure *attempts;
    guint count;
} Run;

/* The squared distance between two moves, which is the same however the board is turned. */
static gint64 distance(const KtTour *tour, KtMove from, KtMove to)
{
    KtSquare a = kt_tour_square(tour, from), b = kt_tour_square(tour, to);
    gint64 down = kt_board_row(tour->board, a) - kt_board_row(tour->board, b);
    gint64 across = kt_board_col(tour->board, a) - kt_board_col(tour->board, b);

    return down * down + across * across;
}

/* Whether @path follows @tour and stops short. A list of moves may leave out the start. */
static gboolean is_beginning(const KtTour *path, const KtTour *tour)
{
    for (KtMove skip = 0;
         skip <= 1 && path->length >= KT_SHORTEST_TOUR - 1 && path->length < tour->length; skip++) {
        KtMove move = 2;

        while (move <= path->length &&
               distance(path, 1, move) == distance(tour, 1 + skip, move + skip) &&
               distance(path, move - 1, move) == distance(tour, 1, 2))
            move++;
        if (move > path->length)
            return TRUE;
    }
    return FALSE;
}

/* Transfer full; NULL if it cannot be read. */
static KtTour *read_path(const Run *run, const KtStructure *attempt, KtBoard board,
                         gboolean *is_tour)
{
    KtStructure alone = *attempt;

    alone.context = alone.span;

    g_autoptr(GPtrArray) readings =
        kt_read_structure(run->tokens, &alone, (KtReadOptions){board}, NULL, run->monitor, NULL);
    *is_tour = readings && kt_first_reading(readings)->flaws == 0;
    return readings ? kt_tour_ref(kt_first_reading(readings)->tour) : NULL;
}

static gboolean has_form_of(const KtStructure *a, const KtStructure *b)
{
    return a->layout == b->layout && a->skeleton == b->skeleton;
}

/* Whether an attempt shows the search that found the tour: it is the tour's beginning, or it has
 * the tour's start and is one of a great many, or a log in another form, which retreats interrupt
 * or make longer than the tour. */
static gboolean is_stage(const Run *run, const KtStructure *attempt, gboolean shows_work)
{
    gboolean is_tour;
    g_autoptr(KtTour) path = read_path(run, attempt, run->tour->board, &is_tour);
    gboolean is_other_form = !has_form_of(attempt, run->whole);
    gboolean is_interrupted =
        run->count > 1 && run->attempts[0].span.end < run->attempts[1].span.first;
    guint steps = run->count + run->whole->stages + attempt->stages;

    if (!path || is_tour || path->length == run->tour->length)
        return FALSE;
    if (is_beginning(path, run->tour))
        return shows_work || (run->count == 1 && is_other_form);
    /* A search never enters its start again, but answers that touch may be read as one. */
    for (KtMove move = 2; move <= path->length; move++)
        if (kt_tour_square(path, move) == kt_tour_square(path, 1))
            return FALSE;
    return kt_tour_square(path, 1) == kt_tour_square(run->tour, 1) &&
           (steps >= KT_SHORTEST_TOUR ||
            (is_other_form && (is_interrupted || path->length > run->tour->length)));
}

/* Whether an attempt amid working is an answer all the same. */
static gboolean stands_out(const KtStructure *attempt, const KtStructure *whole)
{
    gboolean is_titled_alike = attempt->heading == whole->heading;

    return attempt->is_path || kt_structure_is_empty_board(attempt) ||
           (is_titled_alike && (attempt->heading & ~KT_TITLED) != 0) ||
           (is_titled_alike && has_form_of(attempt, whole) && attempt->values <= whole->values);
}

/* Whether the line after an attempt takes it back, as "Stuck, trying again" does. */
static gboolean is_withdrawn(const KtTokens *tokens, const KtStructure *attempt)
{
    KtTokenSpan line = kt_tokens_line(tokens, kt_tokens_line_of(tokens, attempt->span.end));

    for (guint i = line.first; i < line.end; i++) {
        KtKeyword key = kt_token_keyword(kt_token(tokens, i));

        if (key == KT_KEYWORD_RETRY ||
            (key == KT_KEYWORD_AGAIN &&
             kt_token_keyword(kt_token(tokens, i - 1)) == KT_KEYWORD_HEDGE))
            return TRUE;
    }
    return FALSE;
}

/* Moves the attempts that are answers to the front, and returns how many they are. @lines lie
 * between the answer before them and the tour. */
static guint keep_answers(const Run *run, gint64 lines)
{
    const KtStructure *last = &run->attempts[run->count - 1];
    gboolean shows_work =
        2 * (lines - (last->is_path ? MIN(last->rows, run->tour->length) : 0)) >= run->tour->length;
    gboolean has_stage = FALSE;
    guint kept = 0;

    for (guint i = run->count, read = 0; i-- > 0 && read < MOST_READ && !has_stage;
         read += run->attempts[i].is_path)
        has_stage = run->attempts[i].is_path && is_stage(run, &run->attempts[i], shows_work);
    for (guint i = 0; i < run->count; i++) {
        const KtStructure *attempt = &run->attempts[i];
        /* A search that numbers every cell has ended, rightly or not. */
        gboolean is_finished = attempt->may_be_tour && attempt->filled == attempt->values;

        if (is_finished || (!has_stage && (!shows_work || stands_out(attempt, run->whole)) &&
                            !is_withdrawn(run->tokens, attempt)))
            run->attempts[kept++] = *attempt;
    }
    return kept;
}

void kt_drop_working(const KtTokens *tokens, GArray *list, const KtMonitor *monitor)
{
    KtStructure *attempts = kt_structure_at(list, 0);
    guint kept = 0;
    guint first = 0; /* Of the run in hand. */

    for (guint i = 0; list->len > 1 && i < list->len && kt_read_goes_on(monitor, 0); i++) {
        KtStructure whole = attempts[i];
        KtStructure *next =
            i + 1 < list->len && !has_form_of(&attempts[i + 1], &whole) ? &attempts[i + 1] : NULL;
        Run run = {.tokens = tokens,
                   .monitor = monitor,
                   .whole = &whole,
                   .attempts = attempts + first,
                   .count = kept - first};
        gboolean is_tour = whole.may_be_tour;
        g_autoptr(KtTour) tour =
            is_tour && (run.count > 0 || next || whole.stages > 0 || list->len <= MOST_REREAD_GRIDS)
                ? read_path(&run, &whole, (KtBoard){0}, &is_tour)
                : NULL;

        run.tour = tour;
        if (is_tour && run.count > 0) {
            gint64 top = first > 0 ? kt_tokens_line_of(tokens, attempts[first - 1].span.end) : 0;

            kept = first + keep_answers(&run, kt_tokens_line_of(tokens, whole.span.first) - top);
        }
        /* The tour may be told again after it, too. */
        if (is_tour && next) {
            g_autoptr(KtTour) path = read_path(&run, next, tour->board, &(gboolean){0});

            i += path && is_beginning(path, tour);
        }
        attempts[kept++] = whole;
        if (is_tour || whole.layout == KT_LAYOUT_CLAIM)
            first = kept;
    }
    if (list->len > 1)
        g_array_set_size(list, kept);
}
