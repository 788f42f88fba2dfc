/* Cutting a text into structures. Layout is one guide. The other is that a tour holds each number
 * or name once, so that where they come again, another structure has begun. */
#include "formats/read/read-private.h"

enum {
    LONGEST_RECORD = 8,    /* In lines, and in values on one line. */
    LONGEST_PROMPTS = 100, /* In tokens, on one line. */
    FEWEST_RECORDS = 4,
    NAME_STRIDE = 251, /* A prime, so that the ranks of a board spread evenly. */
    SLOTS_PER_TOKEN = 4,
    FEWEST_SLOTS = 1 << 14,
    MOST_SLOTS = 1 << 24,
    PREFETCH_DISTANCE = 16
};

/* Which values the piece in hand holds. Values that share a slot are taken for one, which blurs
 * the counts only a little. */
typedef struct {
    guint32 *slots; /* Each has the stamp of the last piece that held it. */
    guint n_slots;  /* A power of two. */
    guint32 stamp;
    guint64 filled;
    guint64 distinct;
    guint64 largest;
} Tally;

typedef struct {
    const KtTokens *tokens;
    const KtMonitor *monitor;
    GArray *structures;
    Tally tally;
    guint first; /* The lines of the block in hand. */
    guint end;
    guint values;
    gboolean has_ended; /* In a short line, which is not just a row with holes. */
    gboolean follows_title;
    gboolean is_even; /* They have as many tokens each. */
} Cutter;

static void tally_restart(Tally *self)
{
    *self = (Tally){self->slots, self->n_slots, self->stamp + 1};
}

static guint32 *slot_of(const Tally *self, KtToken token)
{
    guint64 key = token.kind == KT_TOKEN_NAME ? (guint64)token.value * NAME_STRIDE + token.detail
                                              : token.value;

    return &self->slots[key & (self->n_slots - 1)];
}

/* These two take every @stride-th token of @span: a row, or a column. */
static void tally_add(Tally *self, const KtTokens *tokens, KtTokenSpan span, guint stride)
{
    for (guint i = span.first; i < span.end; i += stride) {
        KtToken token = kt_token(tokens, i);

        if (!kt_token_is_filled(token))
            continue;
        if (i + PREFETCH_DISTANCE < tokens->tokens->len)
            __builtin_prefetch(slot_of(self, kt_token(tokens, i + PREFETCH_DISTANCE)));
        self->filled++;
        self->distinct += *slot_of(self, token) != self->stamp;
        self->largest = MAX(self->largest, token.value);
        *slot_of(self, token) = self->stamp;
    }
}

static gboolean comes_again(const Tally *self, const KtTokens *tokens, KtTokenSpan span,
                            guint stride)
{
    gint64 balance = 0;

    for (guint i = span.first; i < span.end; i += stride)
        if (kt_token_is_filled(kt_token(tokens, i)))
            balance += *slot_of(self, kt_token(tokens, i)) == self->stamp ? 1 : -1;
    return balance > 0;
}

static gboolean is_distinct(const Tally *self)
{
    return self->distinct >= KT_SMALLEST_GRID && 5 * self->distinct >= 4 * self->filled;
}

/* Whether nearly all numbers up to the largest are there. */
static gboolean is_complete(const Tally *self)
{
    return is_distinct(self) && 10 * self->distinct >= 9 * self->largest;
}

static gboolean is_claim(const KtTokens *tokens, KtTokenSpan line)
{
    return kt_line_denies(tokens, line, FALSE);
}

static guint64 skeleton_of(const KtTokens *tokens, guint line)
{
    return kt_skeleton_of(kt_tokens_line_text(tokens, line));
}

static guint gap_above(const KtTokens *tokens, guint line)
{
    return line >= kt_tokens_count_lines(tokens)
               ? G_MAXUINT
               : g_array_index(tokens->lines, KtLine, line).number -
                     g_array_index(tokens->lines, KtLine, line - 1).number;
}

/* Borders and double spacing leave a gap after every row, so only a wider one ends a block. */
static gboolean is_set_apart(const Cutter *self, KtLineSummary head, KtLineSummary next)
{
    guint gap = gap_above(self->tokens, self->end);

    if (self->end - self->first > 1)
        return gap > gap_above(self->tokens, self->end - 1);
    return gap > gap_above(self->tokens, self->end + 1) ||
           (gap > 1 && head.values >= KT_SHORTEST_TOUR && head.values != next.values);
}

static KtLineSummary summary_of(const Cutter *self, guint line)
{
    return kt_summarise_line(self->tokens, kt_tokens_line(self->tokens, line));
}

/* Whether a line may be part of a record, and has the skeleton of the line @period above it. */
static gboolean repeats_record(const Cutter *self, guint line, guint period)
{
    if (line >= kt_tokens_count_lines(self->tokens))
        return FALSE;

    KtTokenSpan span = kt_tokens_line(self->tokens, line);
    if (span.end - span.first > KT_LONGEST_SENTENCE)
        return FALSE;

    KtLineSummary here = summary_of(self, line);
    return here.values <= (here.words > 0 ? LONGEST_RECORD : 2) &&
           here.shape == summary_of(self, line - period).shape &&
           skeleton_of(self->tokens, line) == skeleton_of(self->tokens, line - period) &&
           (line - period == self->first ||
            gap_above(self->tokens, line) <= gap_above(self->tokens, line - period)) &&
           !is_claim(self->tokens, span);
}

/* Whether the first number of a record counted up so far, and now begins again. */
static gboolean counter_restarts(const Cutter *self, guint line, guint period)
{
    KtTokenSpan span = kt_tokens_line(self->tokens, line);
    guint slot = 0;

    while (span.first + slot + 1 < span.end &&
           kt_token(self->tokens, span.first + slot).kind != KT_TOKEN_NUMBER)
        slot++;

    guint first =
        kt_token(self->tokens, kt_tokens_line(self->tokens, self->first).first + slot).value;
    guint last =
        kt_token(self->tokens, kt_tokens_line(self->tokens, line - period).first + slot).value;
    guint records = (line - self->first) / period;
    return records >= KT_SHORTEST_TOUR && last == first + records - 1 &&
           kt_token(self->tokens, span.first + slot).value == first;
}

/* The line after the series that begins on the first line in hand, or 0 if none does. */
static guint find_series_end(const Cutter *self)
{
    KtLineSummary head = summary_of(self, self->first);

    for (guint period = 1; period <= LONGEST_RECORD && head.words > 0; period++) {
        guint end = self->first + period;

        while (repeats_record(self, end, period) && kt_read_goes_on(self->monitor, end) &&
               !((end - self->first) % period == 0 && counter_restarts(self, end, period)))
            end++;
        /* A few rows with a label each are a matrix. */
        if (end - self->first >=
            period *
                (head.values > KT_SHORTEST_ROW * head.words ? KT_SHORTEST_TOUR : FEWEST_RECORDS))
            return end;
    }
    return 0;
}

/* Whether a line ends in just @length values, after some words or a colon. */
static gboolean ends_in_row(const KtTokens *tokens, guint line, guint length)
{
    KtTokenSpan span = kt_tokens_line(tokens, line);
    guint first = span.end - length;

    return span.end - span.first > length &&
           kt_summarise_line(tokens, (KtTokenSpan){first, span.end}).words == 0 &&
           ((gboolean)kt_token(tokens, first).follows_colon ||
            (kt_token_is_word(kt_token(tokens, first - 1)) && first > span.first + 1));
}

/* Whether the block in hand is a square that the next lines repeat, but for a move more or less. */
static gboolean is_drawn_again(const Cutter *self)
{
    guint first = kt_tokens_line(self->tokens, self->first).first;
    guint size = kt_tokens_line(self->tokens, self->end).first - first;
    guint rows = self->end - self->first;
    guint changed = 0;

    if (size != rows * rows || size < KT_SMALLEST_SQUARE_TOUR || !self->is_even ||
        self->end + rows > kt_tokens_count_lines(self->tokens))
        return FALSE;
    for (guint i = first; i < first + size && changed <= 1; i++)
        changed += i + size >= self->tokens->tokens->len ||
                   kt_token_number(kt_token(self->tokens, i)) !=
                       kt_token_number(kt_token(self->tokens, i + size));
    return changed == 1;
}

static gboolean continues(const Cutter *self, KtLineSummary head, KtLineSummary next)
{
    KtTokenSpan line = kt_tokens_line(self->tokens, self->end);
    guint rows = self->end - self->first;
    gboolean is_as_long = head.values + head.words == next.values + next.words;
    gboolean repeats =
        is_distinct(&self->tally) && comes_again(&self->tally, self->tokens, line, 1);

    if (is_set_apart(self, head, next) || is_drawn_again(self) || is_claim(self->tokens, line) ||
        (2 * head.names > head.values) != (2 * next.names > next.values))
        return FALSE;
    if (head.values < KT_SHORTEST_ROW && head.shape == next.shape && head.words == 0)
        return !repeats || next.values > 1 || next.names > 0 || !is_complete(&self->tally) ||
               self->tally.largest > self->tally.distinct;
    if (head.values < KT_SHORTEST_ROW || self->has_ended)
        return FALSE;
    if (kt_line_is_labels(self->tokens, line) ||
        (rows == 1 && kt_line_is_labels(self->tokens, kt_tokens_line(self->tokens, self->first))))
        return (head.words == next.words &&
                MAX(head.values, next.values) <= 2 * MIN(head.values, next.values)) ||
               is_as_long;
    /* Bare rows are no part of a list in brackets. */
    if (rows == 1 && head.values >= KT_SHORTEST_TOUR && !is_as_long &&
        next.values >= KT_SHORTEST_ROW && skeleton_of(self->tokens, self->end) == 0 &&
        ((gboolean)kt_token(self->tokens, line.first).follows_bracket ||
         (gboolean)kt_token(self->tokens, line.first - 1).follows_bracket))
        return FALSE;
    if (head.names > 0 && next.values < KT_SHORTEST_ROW && next.words == 0 && rows > 1)
        return TRUE;
    /* A grid that is wrong may repeat its numbers. */
    if (repeats && ((is_complete(&self->tally) && self->tally.distinct + 1 >= self->tally.filled) ||
                    (rows >= KT_SHORTEST_ROW && (head.names > 0 || !is_as_long))))
        return FALSE;
    if (head.names == 0 && is_complete(&self->tally) && self->is_even && rows != 2 && !is_as_long)
        return FALSE;
    /* A word between two numbers of a narrow grid stands on a square. */
    if (is_as_long && head.words == 0 && next.words == 1 &&
        kt_token(self->tokens, line.first).kind == KT_TOKEN_NUMBER &&
        kt_token(self->tokens, line.end - 1).kind == KT_TOKEN_NUMBER && next.values == 2)
        return TRUE;
    /* A wrapped list may begin with a label, and end in a short line. */
    if (next.values < KT_SHORTEST_ROW)
        return next.words == 0 && rows > 1 && self->tally.filled > 0;
    /* A piped reply is not echoed, so the first row may follow a prompt on its line. */
    if (next.words == 0 && ends_in_row(self->tokens, self->first, next.values))
        return TRUE;
    return head.words == next.words || is_as_long ||
           (next.words == 0 && head.values >= KT_SMALLEST_GRID && head.values > 4 * head.words);
}

/* Asks the monitor about as often as a loop over the tokens of such rows would. */
static gboolean row_goes_on(const Cutter *self, guint row, guint length)
{
    return (guint64)row * length % KT_STEPS_PER_REPORT >= length ||
           kt_read_goes_on(self->monitor, 0);
}

static void take_block(Cutter *self)
{
    KtLineSummary head = kt_summarise_line(self->tokens, kt_tokens_line(self->tokens, self->first));
    KtLineSummary next = head;

    tally_restart(&self->tally);
    self->end = self->first;
    self->values = 0;
    self->is_even = TRUE;
    do {
        tally_add(&self->tally, self->tokens, kt_tokens_line(self->tokens, self->end), 1);
        self->values += next.values;
        self->has_ended =
            next.values < KT_SHORTEST_ROW && is_distinct(&self->tally) == is_complete(&self->tally);
        self->is_even &= head.values + head.words == next.values + next.words;
        if (++self->end == kt_tokens_count_lines(self->tokens) ||
            !row_goes_on(self, self->end, next.values))
            return;
        next = kt_summarise_line(self->tokens, kt_tokens_line(self->tokens, self->end));
    } while (continues(self, head, next));
}

/* The lines in hand, with what the tally has counted. */
static KtStructure describe(const Cutter *self, KtLayout layout)
{
    return (KtStructure){.span = {kt_tokens_line(self->tokens, self->first).first,
                                  kt_tokens_line(self->tokens, self->end - 1).end},
                         .layout = layout,
                         .skeleton = skeleton_of(self->tokens, self->first),
                         .heading = self->first > 0 && self->follows_title
                                        ? skeleton_of(self->tokens, self->first - 1) | KT_TITLED
                                        : 0,
                         .rows = self->end - self->first,
                         .values = self->values,
                         .filled = self->tally.filled,
                         .distinct = self->tally.distinct,
                         .largest = self->tally.largest};
}

static void add_panel(Cutter *self, guint first_cell, guint width)
{
    KtStructure panel = describe(self, KT_LAYOUT_MATRIX);

    panel.first_cell = first_cell;
    panel.width = width;
    panel.values = width * panel.rows;
    g_array_append_val(self->structures, panel);
}

/* Adds the grids that stand side by side in @block, if there are several. */
static gboolean add_panels(Cutter *self, KtTokenSpan block)
{
    guint width = (block.end - block.first) / (self->end - self->first);
    GArray *answers = self->structures;
    guint before = answers->len;
    guint first = 0;

    tally_restart(&self->tally);
    for (guint cell = 0; cell <= width && row_goes_on(self, cell, self->end - self->first);
         cell++) {
        KtTokenSpan column = {block.first + cell, block.end};

        /* A counter between words is complete too, but has only one number in a row. */
        if (cell - first >= KT_SHORTEST_ROW && is_complete(&self->tally) &&
            self->tally.filled > self->end - self->first &&
            (cell == width || (cell + KT_SHORTEST_ROW <= width &&
                               comes_again(&self->tally, self->tokens, column, width)))) {
            add_panel(self, first, cell - first);
            tally_restart(&self->tally);
            first = cell;
        }
        tally_add(&self->tally, self->tokens, column, width);
    }
    if (first > 0 && first < width)
        add_panel(self, first, width - first);
    if (answers->len < before + 2)
        g_array_set_size(answers, before);
    return answers->len > before;
}

static KtLayout layout_of(const Cutter *self)
{
    guint rows = self->end - self->first;

    return rows >= KT_SHORTEST_ROW && self->values > 2 * rows ? KT_LAYOUT_MATRIX : KT_LAYOUT_LIST;
}

/* Adds the lines up to @end, and goes on after them. A list may turn out to be a matrix. */
static void add_lines(Cutter *self, guint end, KtLayout layout)
{
    if (end == self->first)
        return;
    self->end = end;

    KtTokenSpan span = describe(self, layout).span;
    tally_restart(&self->tally);
    tally_add(&self->tally, self->tokens, span, 1);
    self->values = kt_summarise_line(self->tokens, span).values;

    KtStructure structure = describe(self, layout == KT_LAYOUT_LIST ? layout_of(self) : layout);
    g_array_append_val(self->structures, structure);
    self->first = end;
    self->follows_title = FALSE;
}

/* A piped reply is not echoed, so the first record of the series that was last added, which begins
 * on @line, may follow a prompt on the line above. */
static void take_record_after_prompt(Cutter *self, guint line)
{
    KtStructure *series = kt_structure_at(self->structures, self->structures->len - 1);
    KtTokenSpan record = kt_tokens_line(self->tokens, line);
    KtTokenSpan above = kt_tokens_line(self->tokens, MAX(line, 1) - 1);
    guint length = record.end - record.first;
    KtTokenSpan tail = {above.end - length, above.end};

    if (above.end - above.first <= length || above.end - above.first > LONGEST_PROMPTS ||
        kt_summarise_line(self->tokens, tail).shape != summary_of(self, line).shape)
        return;

    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(KtPlace));
    kt_tokens_place(self->tokens, line - 1, places);
    if (kt_skeleton_of(g_array_index(places, KtPlace, places->len - length).text) !=
        series->skeleton)
        return;
    series->span.first = tail.first;
    if (self->structures->len > 1 && series[-1].layout != KT_LAYOUT_CLAIM)
        series[-1].span.end = MIN(series[-1].span.end, tail.first);
}

/* Rows and columns come again within one tour, so only reading a line shows that it is whole. */
static gboolean has_tour_on_a_line(const Cutter *self)
{
    for (guint i = self->first; i < MIN(self->end, self->first + KT_SHORTEST_ROW); i++) {
        KtStructure line = {.span = kt_tokens_line(self->tokens, i)};
        g_autoptr(GPtrArray) readings =
            summary_of(self, i).values >= KT_SHORTEST_TOUR &&
                    line.span.end - line.span.first <= KT_MOST_TRIED_TOKENS
                ? kt_read_structure(self->tokens, &line, (KtReadOptions){0}, NULL, self->monitor,
                                    NULL)
                : NULL;

        if (readings && kt_first_reading(readings)->flaws == 0)
            return TRUE;
    }
    return FALSE;
}

static void add_block(Cutter *self)
{
    take_block(self);

    guint end = self->end;
    KtStructure block = describe(self, layout_of(self));
    gboolean may_be_several = block.rows > 1 && block.values > KT_SHORTEST_TOUR &&
                              (block.distinct < block.filled || block.largest != block.filled);

    if (block.values == 0 || (block.rows == 1 && kt_line_is_labels(self->tokens, block.span)))
        return;
    if (may_be_several && has_tour_on_a_line(self)) {
        while (self->first < end && self->structures->len <= KT_MOST_STRUCTURES)
            add_lines(self, self->first + 1, KT_LAYOUT_LIST);
        return;
    }
    if (block.rows >= KT_SHORTEST_ROW && self->is_even && !is_distinct(&self->tally) &&
        add_panels(self, block.span))
        return;
    g_array_append_val(self->structures, block);
}

GArray *kt_find_structures(const KtTokens *tokens, const KtMonitor *monitor)
{
    guint n_slots =
        MIN(1U << g_bit_storage(SLOTS_PER_TOKEN * tokens->tokens->len + FEWEST_SLOTS), MOST_SLOTS);
    g_autofree guint32 *slots = g_new0(guint32, n_slots);
    Cutter self = {.tokens = tokens,
                   .monitor = monitor,
                   .structures = g_array_new(FALSE, FALSE, sizeof(KtStructure)),
                   .tally = {slots, n_slots}};

    for (; self.first < kt_tokens_count_lines(tokens) && kt_read_goes_on(monitor, 0) &&
           self.structures->len <= KT_MOST_STRUCTURES;
         self.first = self.end) {
        guint first = self.first = kt_skip_stages(tokens, self.first);
        gboolean claims = is_claim(tokens, kt_tokens_line(tokens, self.first));
        guint series_end = claims ? 0 : find_series_end(&self);

        if (claims) {
            add_lines(&self, first + 1, KT_LAYOUT_CLAIM);
        } else if (series_end > 0) {
            add_lines(&self, series_end, KT_LAYOUT_SERIES);
            take_record_after_prompt(&self, first);
        } else {
            add_block(&self);
        }
        self.follows_title = self.values <= LONGEST_RECORD && self.end == self.first + 1;
    }
    return self.structures;
}
