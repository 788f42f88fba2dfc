/* Reading a series of records, such as "Step 3: at 1,2 with 5 exits". Each number of the record is
 * a slot. The path is in the two neighbouring slots that move like a knight; the others are
 * counters and remarks. */
#include "formats/read/read-private.h"

enum {
    MOST_SLOTS = 48,
    FEWEST_RECORDS = 4,
    SAMPLED_RECORDS = 200
};

typedef struct {
    GArray *numbers; /* Of gint32: record after record. */
    guint slots;
    guint records;
} Series;

static gint64 slot_at(Series series, guint record, guint slot)
{
    return g_array_index(series.numbers, gint32, record * series.slots + slot);
}

/* How many tokens make a record, or 0. */
static guint find_period(const KtTokens *tokens, KtTokenSpan region)
{
    for (guint period = 2;
         period <= MOST_SLOTS && FEWEST_RECORDS * period <= region.end - region.first; period++) {
        guint i = region.first + period;

        while (
            i < region.end &&
            MAX(kt_token(tokens, i).kind, KT_TOKEN_BLANK) ==
                MAX(kt_token(tokens, i - period).kind, KT_TOKEN_BLANK) &&
            (i - period == region.first || (gboolean)kt_token(tokens, i).starts_line ==
                                               (gboolean)kt_token(tokens, i - period).starts_line))
            i++;
        if (i == region.end)
            return period;
    }
    return 0;
}

static guint count_leaps(Series series, guint slot)
{
    guint leaps = 0;

    for (guint i = 1; i < MIN(series.records, SAMPLED_RECORDS); i++) {
        gint64 down = ABS(slot_at(series, i, slot) - slot_at(series, i - 1, slot));
        gint64 across = ABS(slot_at(series, i, slot + 1) - slot_at(series, i - 1, slot + 1));

        leaps += MIN(down, across) == 1 && MAX(down, across) == 2;
    }
    return leaps;
}

static gboolean is_counter(Series series, guint slot)
{
    for (guint i = 1; i < MIN(series.records, SAMPLED_RECORDS); i++)
        if (slot_at(series, i, slot) != slot_at(series, i - 1, slot) + 1)
            return FALSE;
    return TRUE;
}

/* Records such as "board[2][1] = 5" come square by square. If the last slot numbers them from 0 or
 * 1, puts them in its order, without the squares that were left at 0. */
static void sort_by_last_slot(Series *series)
{
    guint last = series->slots - 1;
    g_autofree guint *record_of = g_new0(guint, series->records + 2); /* From 1. */
    g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(gint32));
    guint zeros = 0;

    for (guint i = 0; i < series->records; i++) {
        zeros += slot_at(*series, i, last) == 0;
        record_of[CLAMP(slot_at(*series, i, last), 0, series->records)] = i + 1;
    }
    for (guint number = zeros != 1; record_of[number]; number++)
        g_array_append_vals(
            sorted,
            &g_array_index(series->numbers, gint32, (gsize)(record_of[number] - 1) * series->slots),
            series->slots);

    guint kept = sorted->len / series->slots;
    if (kept >= KT_SHORTEST_TOUR && kept + (zeros == 1 ? 0 : zeros) == series->records) {
        memcpy(series->numbers->data, sorted->data, sorted->len * sizeof(gint32));
        series->records = kept;
    }
}

void kt_gather_from_slots(KtScoring *scoring, GArray *values)
{
    KtTokenSpan region = scoring->region;
    guint period = find_period(scoring->tokens, region);
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(gint32));
    Series series = {numbers};

    for (guint i = region.first; period > 2 && i < region.end && kt_scoring_goes_on(scoring, i);
         i++) {
        KtToken token = kt_token(scoring->tokens, i);

        if (token.kind <= KT_TOKEN_BLANK) {
            g_array_append_vals(
                numbers, &(gint32){(gint32)CLAMP(kt_token_number(token), -G_MAXINT16, G_MAXINT32)},
                1);
            series.slots += i < region.first + period;
        }
    }
    if (series.slots <= 2 || scoring->is_stopped)
        return;
    series.records = numbers->len / series.slots;
    if (series.slots == 3)
        sort_by_last_slot(&series);

    /* Every pair of slots that moves like a knight is taken, so that "from" and "to" must agree,
     * and a wrong path cannot hide beside a right one. */
    guint moving[MOST_SLOTS];
    guint count = 0;
    gboolean is_record = series.slots < period;
    for (guint slot = 0; slot < series.slots; slot++) {
        is_record |= is_counter(series, slot);
        if (slot + 1 < series.slots && !is_counter(series, slot) && !is_counter(series, slot + 1) &&
            3 * count_leaps(series, slot) >= 2 * (MIN(series.records, SAMPLED_RECORDS) - 1))
            moving[count++] = slot++;
    }
    for (guint i = 0; is_record && i < series.records; i++)
        for (guint j = 0; j < count; j++)
            g_array_append_vals(
                values,
                (gint64[]){slot_at(series, i, moving[j]), slot_at(series, i, moving[j] + 1)}, 2);
}
