/* Deciding which structures of a text are answers:
 *
 *  1. Structures that make one tour together are one.
 *  2. A structure is an attempt if it numbers its cells, or if it moves like a knight.
 *  3. So is the sibling of an attempt, which is laid out alike, and so is a claim of "no tour".
 *  4. The stages that lead to an attempt are part of it, and so is other working: see working.c.
 *
 * All else is other text, and gets no verdict. */
#include "formats/read/read-private.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/model/notation.h"

enum {
    MOST_PARTS = 64,
    MOST_JOINED_TOKENS = 100000,
    MOST_MODELS = 16,
    MOST_SCRAMBLED_VALUES = 1000000,
    SHORTEST_PATH = 4,
    SHORTEST_FRAGMENT = 5,
    LARGEST_FRAGMENT_VALUE = 256
};

typedef enum {
    EVIDENCE_NONE,
    EVIDENCE_PART,  /* A stretch of a path, or some rows of a grid. */
    EVIDENCE_WHOLE, /* It fills a board, rightly or not. */
} Evidence;

typedef struct {
    const KtTokens *tokens;
    const KtMonitor *monitor;
    GArray *structures;
    Evidence *evidence; /* For each structure. */
    GArray *models;     /* Of KtStructure: a whole attempt of each layout. */
    guint scrambled;    /* Values that fit no reading well, and so were tried in every way. */
} Finder;

static GPtrArray *read_alone(const Finder *self, const KtStructure *structure, KtTokenSpan *used,
                             GError **error)
{
    return kt_read_structure(self->tokens, structure, (KtReadOptions){0}, used, self->monitor,
                             error);
}

/* Whether most of its numbers or names follow one another, which a counter's do and a tour's never.
 */
static gboolean counts_up(const Finder *self, const KtStructure *structure)
{
    guint steps = 0;
    guint last = 0;
    KtToken name = {0};

    for (guint i = structure->span.first; i < structure->span.end; i++) {
        KtToken token = kt_token(self->tokens, i);

        if (token.kind == KT_TOKEN_NUMBER) {
            steps += token.value == last + 1 || token.value + 1 == last;
            last = token.value;
        } else if (token.kind == KT_TOKEN_NAME && structure->values >= KT_SHORTEST_TOUR) {
            steps +=
                ABS((gint64)token.value - name.value) + ABS((gint64)token.detail - name.detail) ==
                1;
            name = token;
        }
    }
    return 4 * steps >= 3 * structure->filled;
}

/* Whether it holds each number up to its largest once, and perhaps a 0. */
static gboolean is_numbered(const KtStructure *structure)
{
    return structure->filled >= KT_SMALLEST_GRID - 1 && structure->distinct == structure->filled &&
           structure->largest == structure->filled && structure->values <= structure->filled + 1;
}

/* Whether it is nothing but numbers, or nothing but square names and their counter. */
static gboolean is_bare_text(const Finder *self, const KtStructure *all)
{
    KtLineSummary text = kt_summarise_line(self->tokens, all->span);
    KtStructure numbers = {.span = all->span, .filled = MAX(text.values - text.names, 1) - 1};

    return text.words == 0 && (text.names == 0 || counts_up(self, &numbers));
}

/* Zero unless the matrix is a square of bare cells. */
static KtBoard square_board_of(const KtStructure *matrix)
{
    return matrix->values == matrix->rows * matrix->rows && matrix->largest <= matrix->values &&
                   matrix->span.end - matrix->span.first == matrix->values
               ? (KtBoard){matrix->rows, matrix->rows}
               : (KtBoard){0};
}

/* Makes one structure of those from @first to @last, if they are one tour. */
static gboolean join(const Finder *self, guint first, guint last, KtStructure *joined)
{
    const KtStructure *head = kt_structure_at(self->structures, first);
    const KtStructure *tail = kt_structure_at(self->structures, last);
    KtTokenSpan used = {0};
    KtStructure all = {.span = {head->span.first, tail->span.end}};
    guint longest = first;

    for (guint i = first; i <= last; i++) {
        const KtStructure *part = kt_structure_at(self->structures, i);

        if (part->layout == KT_LAYOUT_CLAIM || part->width > 0)
            return FALSE;
        if (part->values > kt_structure_at(self->structures, longest)->values)
            longest = i;
        all.filled += part->filled;
        all.distinct = MAX(all.distinct, MAX(part->distinct, part->largest));
    }

    KtStructure whole = *kt_structure_at(self->structures, longest);
    if (is_numbered(&whole) && tail->span.end - head->span.first > MOST_JOINED_TOKENS)
        return FALSE;
    whole.span = all.span;

    g_autoptr(GPtrArray) readings = read_alone(self, &all, &used, NULL);
    const KtReading *reading = kt_first_reading(readings);
    /* The number in a title, as in "Step 5", could pass for the next move of the grid above it. */
    if (!reading ||
        (reading->flaws > 0 &&
         (!reading->fits_holes || kt_summarise_line(self->tokens, tail->span).words > 0)) ||
        kt_tokens_line_of(self->tokens, used.first) >
            kt_tokens_line_of(self->tokens, whole.span.first) ||
        kt_tokens_line_of(self->tokens, used.end - 1) <
            kt_tokens_line_of(self->tokens, whole.span.end - 1))
        return FALSE;

    /* A reading may skip a whole part, which then would get no verdict. */
    for (guint i = first; i <= last; i++) {
        g_autoptr(GPtrArray) alone =
            read_alone(self, kt_structure_at(self->structures, i), NULL, NULL);

        if (alone && kt_first_reading(alone)->tour->length >= reading->tour->length)
            return FALSE;
    }
    *joined = whole;
    return TRUE;
}

static guint lines_between(const Finder *self, const KtStructure *above, const KtStructure *below)
{
    return kt_tokens_line_number(self->tokens, below->span.first) -
           kt_tokens_line_number(self->tokens, above->span.end - 1) - 1;
}

/* Layout can cut a tour apart: at a row with holes, at a blank line, or after a start that is
 * worded unlike the moves. So each structure is tried with all the rest, its paragraph and its
 * neighbours. That takes long, so a long text has it done only near its end, where answers are. */
static void join_parts(Finder *self)
{
    GArray *all = self->structures;
    guint kept = 0;

    for (guint i = 0; i < all->len && kt_read_goes_on(self->monitor, 0); i++) {
        KtStructure structure = *kt_structure_at(all, i);
        gboolean is_near_end = all->len - i <= MOST_PARTS;
        guint paragraph = i;

        while (is_near_end && paragraph + 1 < all->len &&
               lines_between(self, kt_structure_at(all, paragraph),
                             kt_structure_at(all, paragraph + 1)) == 0)
            paragraph++;

        const guint ends[] = {all->len - 1, paragraph, paragraph - 1, i + 2, i + 1};
        for (gsize j = 0; j < G_N_ELEMENTS(ends) && (is_near_end || i + j == 0); j++) {
            if (ends[j] > i && ends[j] < all->len && join(self, i, ends[j], &structure)) {
                i = ends[j];
                break;
            }
        }
        *kt_structure_at(all, kept++) = structure;
    }
    g_array_set_size(all, kept);
}

static Evidence weigh(Finder *self, KtStructure *structure)
{
    gboolean is_bare = structure->span.end - structure->span.first == structure->values;

    if (structure->layout == KT_LAYOUT_CLAIM || structure->filled < 2 ||
        structure->values < SHORTEST_PATH || counts_up(self, structure))
        return EVIDENCE_NONE;
    /* A long structure that stands alone is not read twice. */
    structure->is_path = structure->may_be_tour = is_numbered(structure);
    if ((is_numbered(structure) && (is_bare || structure->values >= KT_SHORTEST_TOUR)) ||
        structure->width > 0 ||
        (self->structures->len == 1 && structure->filled > KT_MOST_TRIED_TOKENS))
        return EVIDENCE_WHOLE;

    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) readings = read_alone(self, structure, NULL, &error);
    const KtReading *reading = kt_first_reading(readings);
    gboolean is_distinct = 5 * structure->distinct >= 4 * structure->filled;

    structure->may_be_tour = reading && reading->flaws == 0;
    structure->is_path = reading && reading->tour->length >= KT_SHORTEST_TOUR &&
                         4 * reading->leaps >= 3 * reading->tour->length;
    /* One long table must not use up the allowance, nor may short lines, which cost little. */
    if (!kt_reading_is_convincing(reading) && structure->layout != KT_LAYOUT_SERIES &&
        structure->values >= KT_SMALLEST_GRID)
        self->scrambled += MIN(structure->values, MOST_JOINED_TOKENS);
    if (g_error_matches(error, KT_ERROR, KT_ERROR_WRONG_ANSWER))
        return structure->values > 2 * KT_SMALLEST_GRID ? EVIDENCE_WHOLE : EVIDENCE_NONE;
    /* Beside a whole answer less will do, or a short wrong one could pass unseen. But squares among
     * words are as likely to be the choices of a search, and any few digits nearly fill a small
     * grid. */
    if (reading && (reading->tour->length >= SHORTEST_PATH || reading->is_grid) &&
        ((2 * reading->leaps >= reading->tour->length &&
          (is_bare || structure->layout == KT_LAYOUT_SERIES || reading->is_full ||
           kt_reading_is_convincing(reading))) ||
         (reading->is_full &&
          ((reading->is_grid && kt_board_size(reading->tour->board) >= KT_SMALLEST_SQUARE_TOUR) ||
           is_distinct))))
        return reading->is_evident && (reading->is_full || reading->fits_holes) ? EVIDENCE_WHOLE
                                                                                : EVIDENCE_PART;
    /* Grids that touch may make one block that cannot be read. It still numbers its cells. */
    if (is_bare && structure->layout == KT_LAYOUT_MATRIX &&
        structure->largest >= KT_SHORTEST_TOUR &&
        10 * structure->distinct >= 9 * structure->largest)
        return EVIDENCE_PART;
    return is_bare && structure->distinct == structure->values &&
                   structure->values >= SHORTEST_FRAGMENT &&
                   structure->largest <= LARGEST_FRAGMENT_VALUE
               ? EVIDENCE_PART
               : EVIDENCE_NONE;
}

static gboolean is_laid_out_alike(const Finder *self, const KtStructure *structure,
                                  const KtStructure *model)
{
    gboolean is_titled_alike = structure->heading != 0 && structure->heading == model->heading;
    gboolean is_alike = structure->skeleton == model->skeleton;
    const KtLine *end = &g_array_index(self->tokens->lines, KtLine, self->tokens->lines->len - 1);
    gboolean is_last = structure->span.end == end->first;
    gboolean breaks_off = is_last && end[-1].number == end->number;

    if (structure->largest > MAX(model->largest, model->values) || structure->values == 0)
        return FALSE;
    if (model->layout == KT_LAYOUT_SERIES)
        return is_alike && is_titled_alike;
    if (model->layout == KT_LAYOUT_MATRIX)
        return is_alike && is_titled_alike && structure->values >= KT_SHORTEST_ROW &&
               structure->values * model->rows == model->values * structure->rows &&
               structure->largest != structure->distinct + 1; /* A table of exits has no 1. */
    if ((structure->rows == 1) != (model->rows == 1) || (structure->skeleton & ~model->skeleton))
        return FALSE;
    /* A few bare numbers are more likely counters, or an echo of the input. */
    return (is_titled_alike && structure->values > 1) ||
           (is_alike && model->skeleton != 0 && structure->values > 1) ||
           (is_alike && structure->filled > 0 &&
            (breaks_off || (structure->distinct == structure->values &&
                            structure->values >= (is_last ? 2 : KT_SHORTEST_ROW))));
}

static gboolean is_sibling(const Finder *self, const KtStructure *structure)
{
    for (guint i = 0; i < self->models->len; i++)
        if (is_laid_out_alike(self, structure, kt_structure_at(self->models, i)))
            return TRUE;
    return FALSE;
}

static void find_models(Finder *self)
{
    for (guint i = 0; i < self->structures->len && self->models->len < MOST_MODELS; i++)
        if (self->evidence[i] == EVIDENCE_WHOLE &&
            !is_sibling(self, kt_structure_at(self->structures, i)))
            g_array_append_vals(self->models, kt_structure_at(self->structures, i), 1);
}

/* In a transcript each answer follows its start, so a last -1 that follows none ends the input. */
static gboolean is_closing_echo(const Finder *self, guint index)
{
    const GArray *all = self->structures;

    return index + 1 == all->len && index >= 2 && kt_structure_at(all, index)->values == 1 &&
           kt_structure_at(all, index - 1)->values > 1 &&
           kt_structure_at(all, index - 2)->values == 1 &&
           kt_structure_at(all, index - 2)->span.end ==
               kt_structure_at(all, index - 1)->span.first &&
           kt_token(self->tokens, kt_structure_at(all, index - 1)->span.first - 1).value ==
               kt_token(self->tokens, kt_structure_at(all, index - 1)->span.first).value;
}

/* Whether a board soon comes again with one square more filled. */
static gboolean is_filled_later(const Finder *self, guint index)
{
    const KtStructure *board = kt_structure_at(self->structures, index);

    for (guint i = 1; i < MIN(self->structures->len - index, MOST_MODELS); i++)
        if (board[i].values == board->values && board[i].rows == board->rows &&
            board[i].filled == board->filled + 1)
            return TRUE;
    return FALSE;
}

static gboolean is_attempt(const Finder *self, guint index)
{
    const KtStructure *structure = kt_structure_at(self->structures, index);
    KtToken first = kt_token(self->tokens, structure->span.first);

    if (structure->layout == KT_LAYOUT_CLAIM)
        return !is_closing_echo(self, index);
    /* A board of zeros may be a judge's "no tour"; one of signs and letters is a drawing. */
    if (kt_structure_is_empty_board(structure))
        return !is_filled_later(self, index) &&
               (first.kind == KT_TOKEN_NUMBER || (first.kind == KT_TOKEN_BLANK && first.value > 0));
    return self->evidence[index] != EVIDENCE_NONE || is_sibling(self, structure);
}

/* Whether @stage only shows the way to @next, the attempt after it. */
static gboolean leads_to(const Finder *self, const KtStructure *stage, const KtStructure *next,
                         KtAnswerList *answers)
{
    if (stage->layout != KT_LAYOUT_MATRIX || stage->width > 0)
        return FALSE;
    if (next->layout == KT_LAYOUT_CLAIM)
        return stage->filled + 1 < stage->values && next->values == 0 && next->heading == 0;
    if (kt_structure_is_empty_board(stage) &&
        (stage->heading == 0 || stage->heading != next->heading))
        return next->filled > stage->filled;
    if (next->span.end - next->span.first != stage->span.end - stage->span.first)
        return FALSE;

    /* Snapshots of one search differ in a cell or two, or only where one of them is empty. */
    guint changed = 0;
    guint replaced = 0;
    for (guint i = 0; i < stage->span.end - stage->span.first; i++) {
        KtToken was = kt_token(self->tokens, stage->span.first + i);
        KtToken is = kt_token(self->tokens, next->span.first + i);

        changed += kt_token_is_filled(was) != kt_token_is_filled(is);
        replaced += kt_token_is_filled(was) && kt_token_is_filled(is) && was.value != is.value;
    }

    gboolean is_snapshot = replaced == 0 && changed > 0 && stage->filled > 0 &&
                           (changed <= 2 || stage->filled > 1) && next->filled > 0;
    answers->is_last_snapshot |= is_snapshot;
    return is_snapshot;
}

static void keep_attempts(const Finder *self, KtAnswerList *answers)
{
    GArray *list = answers->list;

    for (guint i = 0; i < self->structures->len; i++) {
        KtStructure attempt = *kt_structure_at(self->structures, i);
        KtStructure *last = list->len > 0 ? kt_structure_at(list, list->len - 1) : NULL;

        if (!is_attempt(self, i))
            continue;
        /* The board on which a search gave up belongs to its claim. */
        if (last && last->layout == KT_LAYOUT_CLAIM &&
            kt_token(self->tokens, last->span.end - 1).kind != KT_TOKEN_BLANK &&
            attempt.heading == 0 && attempt.layout == KT_LAYOUT_MATRIX &&
            kt_structure_is_empty_board(&attempt)) {
            last->shown = square_board_of(&attempt);
            continue;
        }
        attempt.context = (KtTokenSpan){last ? MIN(last->span.end, attempt.span.first) : 0,
                                        self->tokens->tokens->len};
        if (last)
            last->context.end = MAX(last->span.end, attempt.span.first);
        if (last && leads_to(self, last, &attempt, answers)) {
            attempt.shown = square_board_of(last);
            attempt.stages = last->stages + 1;
            attempt.is_path |= attempt.layout == KT_LAYOUT_MATRIX;
            *last = attempt;
        } else {
            g_array_append_val(list, attempt);
        }
    }
}

/* One text has one convention, which its whole answers show. */
static KtReadOptions find_convention(const Finder *self, const GArray *attempts)
{
    KtReadOptions usual = {0};
    gint64 balance = 0;
    guint tried = 0;

    for (guint i = 0; i < attempts->len; i++) {
        const KtStructure *attempt = kt_structure_at(attempts, i);

        if (attempt->layout == KT_LAYOUT_MATRIX && is_numbered(attempt))
            balance += attempt->values == attempt->filled ? 1 : -1;
        if (kt_board_is_set(usual.board) || attempt->filled < KT_SMALLEST_GRID ||
            tried++ > MOST_MODELS)
            continue;

        /* A judge prints squares, so a wrong line must not be taken for a flattened grid. */
        for (int any = attempt->rows > 1; any <= 1 && !kt_board_is_set(usual.board); any++) {
            KtReadOptions options = {.read_as = any ? KT_READ_AS_ANY : KT_READ_AS_SQUARES};
            g_autoptr(GPtrArray) readings =
                kt_read_structure(self->tokens, attempt, options, NULL, self->monitor, NULL);

            if (kt_reading_is_convincing(kt_first_reading(readings)) &&
                kt_first_reading(readings)->is_full)
                usual = (KtReadOptions){kt_first_reading(readings)->problem.board, options.read_as};
        }
    }
    usual.counts_from_one = balance > 0;
    return usual;
}

gboolean kt_find_answers(const KtTokens *tokens, gboolean needs_one, KtAnswerList *answers,
                         const KtMonitor *monitor, GError **error)
{
    g_autoptr(GArray) structures = kt_find_structures(tokens, monitor);
    g_autoptr(GArray) models = g_array_new(FALSE, FALSE, sizeof(KtStructure));
    g_autofree Evidence *evidence = g_new0(Evidence, structures->len);
    Finder self = {.tokens = tokens,
                   .monitor = monitor,
                   .structures = structures,
                   .evidence = evidence,
                   .models = models};
    KtStructure all = {.span = {0, tokens->tokens->len}};
    gboolean has_claims = FALSE;

    *answers = (KtAnswerList){g_array_new(FALSE, FALSE, sizeof(KtStructure))};
    if (structures->len > KT_MOST_STRUCTURES)
        return kt_fail(error, KT_ERROR_TOO_LARGE,
                       _("A text to read may have at most %s answers and other parts"),
                       kt_text_count(KT_MOST_STRUCTURES).str);
    join_parts(&self);
    for (guint i = 0; i < structures->len && kt_read_goes_on(monitor, 0); i++) {
        evidence[i] = weigh(&self, kt_structure_at(structures, i));
        if (self.scrambled > MOST_SCRAMBLED_VALUES)
            return kt_fail(error, KT_ERROR_TOO_LARGE,
                           _("A text to read may have at most %s numbers in grids and lists that "
                             "are far from any tour"),
                           kt_text_count(MOST_SCRAMBLED_VALUES).str);
    }
    find_models(&self);
    keep_attempts(&self, answers);
    kt_drop_working(tokens, answers->list, monitor);
    kt_find_closed_claim(tokens, answers->list);
    for (guint i = 0; i < answers->list->len; i++)
        has_claims |= kt_structure_at(answers->list, i)->layout == KT_LAYOUT_CLAIM;
    for (guint i = 0; i < structures->len; i++) {
        all.filled += kt_structure_at(structures, i)->filled;
        all.distinct = MAX(all.distinct, kt_structure_at(structures, i)->distinct);
    }

    /* Without a whole answer, nothing shows where one ends and the next begins. */
    if (needs_one && models->len == 0 && !has_claims && !answers->is_last_snapshot) {
        g_autoptr(GPtrArray) readings =
            answers->list->len == 1 ? read_alone(&self, &all, NULL, NULL) : NULL;
        g_autoptr(GPtrArray) alone =
            answers->list->len == 1 && !readings
                ? read_alone(&self, kt_structure_at(answers->list, 0), NULL, NULL)
                : NULL;

        /* In a long text, a few moves like a knight's may be chance. */
        if (!alone ||
            (structures->len > KT_SHORTEST_TOUR && !kt_structure_at(answers->list, 0)->is_path))
            g_array_append_val(g_array_set_size(answers->list, 0), all);
    }
    answers->needs_evidence = models->len == 0 && !is_bare_text(&self, &all);
    if (answers->list->len > 1) {
        answers->usual = find_convention(&self, answers->list);
        kt_relate_claims(answers);
    }
    return TRUE;
}
