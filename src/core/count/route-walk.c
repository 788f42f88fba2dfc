/* A depth-first search that tries the move with fewest exits first. That alone can spend years
 * beneath one bad move. So when no path has come for a while, the exact solver is asked about the
 * earliest move that has yet to yield one. Either that move is hopeless and is dropped, or the
 * solver's path is followed first. Nothing was listed beneath the move, so nothing repeats.
 * Patience is counted in steps, so the order is always the same. */
#include "core/count/route-walk.h"

enum {
    NONE = -1,
    STEPS_PER_REPORT = 1 << 15,
    PATIENCE_PER_SQUARE = 16, /* In steps: about what a question to the solver costs. */
    STEPS_PER_BRANCH = 16,    /* The solver's budget grows with the patience. */
    MOST_DOUBLINGS = 30
};

typedef struct {
    int n_neighbours;
    gint16 neighbours[KT_N_LEAPS];
    int exits; /* Neighbours that are still free. */
    gboolean is_free;
    gboolean may_end;
} Place;

typedef struct {
    int square;
    int last; /* Where the path must end after this move, or NONE. */
} Move;

/* The moves that are left to try from a square of the path. The best is last. */
typedef struct {
    int n_moves;
    Move moves[KT_N_LEAPS];
    int last;
} Level;

typedef struct {
    const KtRoute *route;
    const KtMonitor *monitor;
    gboolean is_stopped;
    Place places[KT_MAX_EXACT_SQUARES];
    int length;
    int free_ends;
    int depth;
    KtSquare path[KT_MAX_EXACT_SQUARES];
    Level levels[KT_MAX_EXACT_SQUARES];
    int fruitful; /* How much of the path it shares with the last one listed. */
    int doubts;   /* How often in a row the solver could not tell. */
} Walk;

static gboolean keep_going(const KtProgress *progress, gpointer data)
{
    Walk *walk = data;

    walk->is_stopped = walk->is_stopped || !kt_monitor_report(walk->monitor, (KtProgress){-1});
    return !walk->is_stopped;
}

/* Returns the square on which the path must end, if only one will do. */
static int lay_out(Walk *walk)
{
    const KtRoute *route = walk->route;
    gboolean ends_dark = kt_board_is_dark(route->board, route->head) == (walk->length % 2 == 1);
    int end = NONE;

    for (int square = 0; square < kt_board_size(route->board); square++) {
        Place *place = &walk->places[square];
        KtSquare around[KT_N_LEAPS];
        int count = kt_board_neighbours(route->board, square, around);

        for (int i = 0; i < count; i++)
            if (kt_square_set_has(&route->squares, around[i]))
                place->neighbours[place->n_neighbours++] = (gint16)around[i];
        place->exits = place->n_neighbours;
        place->is_free = kt_square_set_has(&route->squares, square);
        place->may_end = place->is_free && kt_square_set_has(&route->ends, square) &&
                         kt_board_is_dark(route->board, square) == ends_dark;
        walk->free_ends += place->may_end;
        end = place->may_end ? square : end;
    }
    return walk->free_ends == 1 ? end : NONE;
}

static inline void add_move(const Walk *walk, Level *level, Move move)
{
    int exits = walk->places[move.square].exits;
    int at = level->n_moves++;

    for (; at > 0 && walk->places[level->moves[at - 1].square].exits <= exits; at--)
        level->moves[at] = level->moves[at - 1];
    level->moves[at] = move;
}

/* A neighbour with one exit must be taken now or else be the end, and there is only one end. */
static inline void add_tight_moves(const Walk *walk, Level *level, int one, int other)
{
    if (level->last == NONE && other != NONE && walk->places[one].may_end)
        add_move(walk, level, (Move){other, one});
    if (other == NONE)
        add_move(walk, level, (Move){one, level->last});
    else if (level->last == NONE && walk->places[other].may_end)
        add_move(walk, level, (Move){one, other});
}

static inline void find_moves(Walk *walk)
{
    const Place *head = &walk->places[walk->path[walk->depth - 1]];
    Level *level = &walk->levels[walk->depth - 1];
    int tight[KT_N_LEAPS] = {NONE, NONE}, loose[KT_N_LEAPS];
    int n_tight = 0, n_loose = 0;

    level->n_moves = 0;
    if (walk->free_ends == 0)
        return;
    for (int i = 0; i < head->n_neighbours; i++) {
        int square = head->neighbours[i];
        const Place *place = &walk->places[square];

        if (!place->is_free)
            continue;
        if (place->exits == 0) {
            if (walk->depth == walk->length - 1)
                add_move(walk, level, (Move){square, square});
            return;
        }
        if (square != level->last && place->exits == 1)
            tight[n_tight++] = square;
        else if (square != level->last)
            loose[n_loose++] = square;
    }
    if (n_tight == 1 || n_tight == 2)
        add_tight_moves(walk, level, tight[0], tight[1]);
    if (n_tight == 0 || (n_tight == 1 && level->last == NONE && walk->places[tight[0]].may_end))
        for (int i = 0; i < n_loose; i++)
            add_move(walk, level, (Move){loose[i], n_tight == 0 ? level->last : tight[0]});
}

static inline void set_free(Walk *walk, KtSquare square, gboolean is_free)
{
    Place *place = &walk->places[square];
    int change = is_free ? 1 : -1, count = place->n_neighbours;

    place->is_free = is_free;
    walk->free_ends += change * place->may_end;
    for (int i = 0; i < count; i++)
        walk->places[place->neighbours[i]].exits += change;
}

static inline void advance(Walk *walk, Move move)
{
    walk->levels[walk->depth].last = move.last;
    walk->path[walk->depth++] = move.square;
    set_free(walk, move.square, FALSE);
    find_moves(walk);
}

static inline void retreat_to(Walk *walk, int depth)
{
    while (walk->depth > depth)
        set_free(walk, walk->path[--walk->depth], TRUE);
    if (depth <= walk->fruitful) {
        walk->fruitful = depth;
        walk->doubts = 0;
    }
}

/* Makes the moves of @guide, a whole path that begins with the present one. */
static void follow(Walk *walk, const KtSquare *guide)
{
    find_moves(walk);
    while (walk->depth < walk->length) {
        Level *level = &walk->levels[walk->depth - 1];
        int at = 0;

        while (at < level->n_moves && level->moves[at].square != guide[walk->depth])
            at++;
        g_assert(at < level->n_moves);

        Move move = level->moves[at];
        memmove(&level->moves[at], &level->moves[at + 1], (--level->n_moves - at) * sizeof move);
        advance(walk, move);
    }
}

static gint64 patience(const Walk *walk)
{
    return (gint64)PATIENCE_PER_SQUARE * walk->length << MIN(walk->doubts, MOST_DOUBLINGS);
}

static void ask_solver(Walk *walk)
{
    int fruitful = walk->fruitful;
    KtRoute rest = *walk->route;
    KtSquare guide[KT_MAX_EXACT_SQUARES];
    KtMonitor monitor = {keep_going, walk};
    KtEffort effort = {walk->doubts, patience(walk) / STEPS_PER_BRANCH, &monitor};

    for (int i = 0; i < fruitful; i++)
        kt_square_set_put(&rest.squares, walk->path[i], FALSE);
    rest.head = walk->path[fruitful];

    KtVerdict verdict = kt_route_find(&rest, effort, guide + fruitful);
    if (verdict == KT_VERDICT_IMPOSSIBLE) {
        retreat_to(walk, fruitful);
    } else if (verdict == KT_VERDICT_POSSIBLE) {
        retreat_to(walk, fruitful + 1);
        follow(walk, guide);
    } else {
        walk->doubts++;
    }
    keep_going(NULL, walk);
}

KtOutcome kt_route_walk(const KtRoute *route, KtPathVisitor visit, gpointer data,
                        const KtMonitor *monitor)
{
    g_autofree Walk *walk = g_new0(Walk, 1);
    KtOutcome outcome = KT_OUTCOME_NO_TOUR;
    gint64 idle_steps = 0;

    walk->route = route;
    walk->monitor = monitor;
    walk->length = kt_square_set_count(&route->squares);
    advance(walk, (Move){(int)route->head, lay_out(walk)});
    for (guint64 step = 0; walk->depth > 0 && !walk->is_stopped; step++) {
        Level *level = &walk->levels[walk->depth - 1];

        if (walk->depth == walk->length && walk->places[walk->path[walk->depth - 1]].may_end) {
            if (!visit(walk->path, walk->length, data))
                return KT_OUTCOME_LIMIT;
            outcome = KT_OUTCOME_TOUR;
            walk->fruitful = walk->length;
            idle_steps = 0;
        }
        if (level->n_moves == 0) {
            retreat_to(walk, walk->depth - 1);
        } else if (++idle_steps > patience(walk) && walk->depth > walk->fruitful) {
            ask_solver(walk);
            idle_steps = 0;
        } else {
            advance(walk, level->moves[--level->n_moves]);
        }
        if (step % STEPS_PER_REPORT == 0)
            keep_going(NULL, walk);
    }
    return walk->is_stopped ? KT_OUTCOME_STOPPED : outcome;
}
