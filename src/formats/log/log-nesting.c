/* Which square each line of a log hangs from, by one layout. */
#include "formats/log/log-private.h"

enum {
    FEWEST_PLACEMENTS = 6,
    MOST_ENTRIES = 4000000,
    MOST_DEPTH = KT_LOG_MOST_SIDE * KT_LOG_MOST_SIDE,

    /* A slip in a table of moves makes one or two wrong kinds of jump. */
    MOST_KINDS_OF_BAD_JUMP = 2,
};

typedef struct {
    const KtLogLayout *layout;
    KtLogNesting *nesting;
    GArray *path;    /* Of guint: indices of entries. */
    int first_value; /* The depth or the indent of the first placement. */
    int unit;        /* By which that grows with each move; 0 until it has. */
    gint64 retreats;
    gboolean may_name_start; /* A line of another kind before the first placement. */
} Nester;

void kt_log_nesting_clear(KtLogNesting *nesting)
{
    g_clear_pointer(&nesting->entries, g_array_unref);
}

/* The last knight on the path is 1 @back. */
static KtLogEntry *knight(const Nester *self, guint back)
{
    return kt_log_entry(self->nesting->entries,
                        g_array_index(self->path, guint, self->path->len - back));
}

static gboolean read_point(const KtLogLine *line, int slot, KtLogPoint *point)
{
    int row = line->slots[slot];
    int col = line->slots[slot + 1];

    *point = (KtLogPoint){(gint16)row, (gint16)col};
    return MIN(row, col) >= -KT_LOG_MARGIN && MAX(row, col) < KT_LOG_MOST_SIDE;
}

/* From 1, or less if the line fits no depth. */
static int read_depth(Nester *self, const KtLogLine *line)
{
    gboolean is_slot = self->layout->depth == KT_LOG_DEPTH_SLOT;
    int value = is_slot ? line->slots[self->layout->depth_slot] : line->indent;

    if (self->nesting->entries->len == 0) {
        self->first_value = value;
        self->nesting->first_depth = is_slot ? value : -1;
    }

    int rise = value - self->first_value;
    if (rise == 0)
        return 1;
    /* A number may count the squares that are left. */
    if (self->unit == 0)
        self->unit = is_slot ? CLAMP(rise, -1, 1) : ABS(rise);
    return rise % self->unit == 0 ? 1 + rise / self->unit : 0;
}

static void note_origin(Nester *self, const KtLogLine *line, KtLogPoint point)
{
    KtLogNesting *nesting = self->nesting;
    int slot = self->layout->place_slot - 2;

    nesting->has_origin = slot >= 0 && read_point(line, slot, &nesting->origin) &&
                          kt_log_is_leap(nesting->origin, point);
}

static gboolean place(Nester *self, const KtLogLine *line)
{
    KtLogEntry entry = {.line = line->number, .offset = line->offset};
    guint length = self->path->len;
    int depth = (int)length + 1;

    if (!read_point(line, self->layout->place_slot, &entry.point))
        return FALSE;
    /* A program that is killed may leave half a number, so the last line may only go on. */
    if (!line->is_whole && (length == 0 || !kt_log_is_leap(knight(self, 1)->point, entry.point)))
        return TRUE;
    if (self->layout->depth != KT_LOG_DEPTH_NONE)
        depth = read_depth(self, line);
    else if (self->layout->has_silent_refusals && length > 1 && !knight(self, 1)->has_child &&
             kt_log_is_leap(knight(self, 2)->point, entry.point))
        depth--;
    if (!line->is_whole && depth != (int)length + 1)
        return TRUE;
    if (depth < 1 || depth > (int)length + 1)
        return FALSE;

    if (self->nesting->entries->len == 0)
        note_origin(self, line, entry.point);
    entry.depth = (guint32)depth;
    g_array_set_size(self->path, depth - 1);
    if (depth > 1)
        knight(self, 1)->has_child = TRUE;
    if (self->layout->depth != KT_LOG_DEPTH_NONE || self->layout->retreat != KT_LOG_RETREAT_NONE)
        g_array_append_val(self->path, self->nesting->entries->len);
    g_array_append_val(self->nesting->entries, entry);
    return TRUE;
}

static gboolean retreat(Nester *self, const KtLogLine *line)
{
    const KtLogLayout *layout = self->layout;
    guint named = layout->retreat == KT_LOG_RETREAT_TO ? 2 : 1;
    guint length = self->path->len;
    KtLogPoint point;

    /* The start may be taken back without having been printed. */
    if (!line->is_whole)
        return TRUE;
    if (length == 0 && self->retreats > 0 && layout->retreat == KT_LOG_RETREAT_FROM &&
        read_point(line, layout->retreat_slot, &point) &&
        kt_log_is_leap(point, kt_log_entry(self->nesting->entries, 0)->point)) {
        self->nesting->has_origin = TRUE;
        self->nesting->origin = point;
    }
    if (length == 0)
        return self->retreats > 0;
    if (layout->retreat != KT_LOG_RETREAT_BARE && length >= named) {
        if (!read_point(line, layout->retreat_slot, &point))
            return FALSE;
        if (!kt_log_points_equal(point, knight(self, named)->point)) {
            gboolean may_be_refused =
                (layout->has_silent_refusals || layout->depth != KT_LOG_DEPTH_NONE) &&
                !knight(self, 1)->has_child;

            if (!may_be_refused || length == named ||
                !kt_log_points_equal(point, knight(self, named + 1)->point))
                return FALSE;
            length--;
        }
    }

    KtLogEntry entry = {
        .line = line->number, .offset = line->offset, .depth = length, .is_retreat = TRUE};
    g_array_append_val(self->nesting->entries, entry);
    g_array_set_size(self->path, length - 1);
    self->retreats++;
    return TRUE;
}

typedef struct {
    gint64 placements;
    gint64 leaps;
    gint64 second_tries; /* Knight's moves from a square that has had a child before. */
    gint64 repeats;      /* Of the square that was tried just before. */
    gint64 refusals;
    int kinds_of_bad_jump;
    KtLogPoint bad_jumps[MOST_KINDS_OF_BAD_JUMP + 1];
} Evidence;

static void note_jump(Evidence *evidence, KtLogPoint from, KtLogPoint to, gboolean is_second_try)
{
    KtLogPoint jump = {(gint16)(to.row - from.row), (gint16)(to.col - from.col)};

    if (kt_log_is_leap(from, to)) {
        evidence->leaps++;
        evidence->second_tries += is_second_try;
        return;
    }
    for (int i = 0; i < evidence->kinds_of_bad_jump; i++)
        if (kt_log_points_equal(jump, evidence->bad_jumps[i]))
            return;
    if (evidence->kinds_of_bad_jump <= MOST_KINDS_OF_BAD_JUMP)
        evidence->bad_jumps[evidence->kinds_of_bad_jump++] = jump;
}

/* Also counts the roots, and flags the entries that are on the path already. */
static Evidence gather_evidence(KtLogNesting *nesting)
{
    g_autofree KtLogPoint *path = g_new0(KtLogPoint, MOST_DEPTH + 1);
    g_autofree guint32 *visits = g_new0(guint32, KT_LOG_CELLS);
    Evidence evidence = {0};
    guint length = 0;

    for (guint i = 0; i < nesting->entries->len; i++) {
        KtLogEntry *entry = kt_log_entry(nesting->entries, i);
        gboolean is_second_try = entry->depth <= length;

        if (entry->is_retreat)
            continue;
        evidence.repeats +=
            is_second_try && kt_log_points_equal(path[entry->depth - 1], entry->point);
        while (length >= entry->depth)
            visits[kt_log_cell(path[--length])]--;
        if (length > 0)
            note_jump(&evidence, path[length - 1], entry->point, is_second_try);
        else
            nesting->roots++;
        entry->is_on_path = visits[kt_log_cell(entry->point)]++ > 0;
        evidence.refusals +=
            !entry->has_child && (entry->is_on_path || MIN(entry->point.row, entry->point.col) < 0);
        path[length++] = entry->point;
        evidence.placements++;
    }
    return evidence;
}

/* A program that never retreats, and puts the knight on its start before the function that prints,
 * lists the moves from 2 on, on all squares but one. A list of squares has no room for a start that
 * is not printed, while a log has; log-board.c sees whether that square leads to the first. */
static gboolean lacks_only_start(const Nester *self, const Evidence *evidence)
{
    const GArray *entries = self->nesting->entries;
    KtLogPoint low = kt_log_entry(entries, 0)->point;
    KtLogPoint high = low;

    if (self->nesting->first_depth != 2 || self->unit != 1 || self->may_name_start ||
        evidence->leaps + 1 != entries->len)
        return FALSE;
    for (guint i = 0; i < entries->len; i++) {
        const KtLogEntry *entry = kt_log_entry(entries, i);

        if (entry->is_on_path)
            return FALSE;
        low = (KtLogPoint){MIN(low.row, entry->point.row), MIN(low.col, entry->point.col)};
        high = (KtLogPoint){MAX(high.row, entry->point.row), MAX(high.col, entry->point.col)};
    }
    return (high.row - low.row + 1) * (high.col - low.col + 1) == (int)entries->len + 1;
}

static gboolean weigh(Nester *self, gboolean is_endless)
{
    const KtLogLayout *layout = self->layout;
    Evidence evidence = gather_evidence(self->nesting);
    gint64 bad_jumps = evidence.placements - self->nesting->roots - evidence.leaps;
    gboolean retreats_are_named = self->retreats > 1 && layout->retreat != KT_LOG_RETREAT_BARE;

    /* Stated depths and retreats outrank inferred ones, and placements outrank the candidates that
     * a second series may list. */
    self->nesting->score =
        4 * evidence.leaps - 16 * (bad_jumps + evidence.repeats + evidence.refusals) +
        self->retreats + (layout->depth != KT_LOG_DEPTH_NONE ? 2 : 0) + retreats_are_named;
    if (evidence.placements < FEWEST_PLACEMENTS || evidence.leaps <= bad_jumps)
        return FALSE;
    /* A line that comes once is a remark, such as "No solution". */
    if (layout->retreat != KT_LOG_RETREAT_NONE &&
        self->retreats <= (layout->retreat == KT_LOG_RETREAT_BARE))
        return FALSE;
    /* A word between whole answers looks like a retreat, but never like several in a row. */
    if (layout->retreat == KT_LOG_RETREAT_BARE && layout->depth == KT_LOG_DEPTH_NONE &&
        (evidence.second_tries < 3 || self->retreats <= evidence.second_tries + 1))
        return FALSE;
    return retreats_are_named ||
           (evidence.kinds_of_bad_jump <= MOST_KINDS_OF_BAD_JUMP &&
            (evidence.second_tries > 0 || is_endless || lacks_only_start(self, &evidence)));
}

gboolean kt_log_nest(const KtLogLayout *layout, KtLogLineFunc next, gpointer source,
                     gboolean is_endless, KtLogNesting *nesting)
{
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(guint));
    Nester self = {layout, nesting, path};
    KtLogLine line;

    *nesting = (KtLogNesting){g_array_new(FALSE, FALSE, sizeof(KtLogEntry)), -1};
    while (!nesting->is_cut_short && next(source, &line)) {
        self.may_name_start |= nesting->entries->len == 0 && line.series != layout->place_series &&
                               line.n_slots >= (line.has_size ? 4 : 2);
        if (line.series == layout->place_series && !place(&self, &line))
            return FALSE;
        if (line.series == layout->retreat_series && !retreat(&self, &line))
            return FALSE;
        nesting->is_cut_short = nesting->entries->len >= MOST_ENTRIES || path->len >= MOST_DEPTH;
    }
    nesting->is_cut_short |= is_endless;
    if (nesting->entries->len < FEWEST_PLACEMENTS)
        return FALSE;
    if (layout->depth == KT_LOG_DEPTH_NONE && layout->retreat == KT_LOG_RETREAT_NONE &&
        !kt_log_infer_depths(nesting->entries))
        return FALSE;
    return weigh(&self, is_endless);
}
