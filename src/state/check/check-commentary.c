#include "state/check/check-commentary.h"

#include <glib/gi18n.h>

#include "core/check/evidence.h"
#include "core/words/words.h"

/* The tone is that of the whole text, whichever answer is on the board. */
static KtStatement describe_several(const KtOpenedTour *opened)
{
    guint count = opened->answers->len;
    KtStatement statement = {.detail = g_strdup_printf(_("%s, answer %s. %s"), opened->source.title,
                                                       kt_text_count(opened->source.answer).str,
                                                       opened->note)};

    if (opened->n_tours == count) {
        statement.title =
            g_strdup_printf(ngettext("The %s answer is a tour", "All %s answers are tours", count),
                            kt_text_count(count).str);
        statement.tone = KT_TONE_FINISHED;
    } else {
        statement.title = g_strdup_printf(
            ngettext("%s of %s answers is a tour", "%s of %s answers are tours", opened->n_tours),
            kt_text_count(opened->n_tours).str, kt_text_count(count).str);
        statement.tone = opened->n_wrong > 0 ? KT_TONE_FAULT : KT_TONE_PLAIN;
    }
    return statement;
}

/* Counts the two kinds of row in the list of faults. Transfer full. */
static char *count_faults(const KtFaults *faults)
{
    char *text = g_strdup_printf(ngettext("It has %s fault.", "It has %s faults.", faults->count),
                                 kt_text_count(faults->count).str);

    if (faults->unvisited == 0)
        return text;
    return kt_join_sentences(
        text, g_strdup_printf(ngettext("%s square is never visited.",
                                       "%s squares are never visited.", faults->unvisited),
                              kt_text_count(faults->unvisited).str));
}

static KtStatement describe_one(const KtOpenedTour *opened, const KtFaults *faults,
                                gboolean is_walked, KtNotation notation)
{
    KtStatement statement = {g_strdup(opened->source.title)};

    if (!faults) {
        statement.detail = g_strdup(_("Checking…"));
        return statement;
    }

    gboolean title_says_no_tour = faults->count > 0 && !opened->source.credit;
    statement.detail = kt_join_sentences(
        title_says_no_tour ? count_faults(faults)
                           : kt_describe_verdict(faults, &opened->problem, opened->tour, notation),
        g_strdup(*opened->note ? opened->note : NULL));
    /* Whoever brings their own tour wants the tick at once. A famous one earns it by the walk. */
    if (kt_faults_none(faults))
        statement.tone = is_walked || !opened->source.credit ? KT_TONE_FINISHED : KT_TONE_GOOD;
    else if (faults->count > 0)
        statement.tone = KT_TONE_FAULT;
    if (!opened->source.credit && statement.tone != KT_TONE_PLAIN) {
        g_free(statement.title);
        /* Translators: %s is a file's name, or "Pasted text". */
        statement.title = g_strdup_printf(
            faults->count > 0 ? _("%s is not a tour") : _("%s is a tour"), opened->source.title);
    }
    return statement;
}

KtStatement kt_describe_opened(const KtOpenedTour *opened, const KtFaults *faults,
                               gboolean is_walked, KtNotation notation)
{
    KtStatement statement = opened->answers ? describe_several(opened)
                                            : describe_one(opened, faults, is_walked, notation);

    if (opened->fits_holes)
        statement.offer =
            (KtOffer){kt_text_printf("%s", _("Read Empty Cells as Holes")), "win.read-holes"};
    return statement;
}

char *kt_describe_picked_fault(const KtCheckModel *model, KtNotation usual)
{
    KtNotation notation = kt_check_model_notation(model, usual);
    KtBoard board = model->opened->tour->board;
    KtFault fault = kt_check_model_fault(model, model->picked);

    if (model->picked > model->report->faults->list->len)
        return g_strdup_printf(_("The knight never lands on %s."),
                               kt_square_text(board, fault.first.square, notation).str);
    if (fault.wraps)
        return g_strdup_printf(_("Move %s lands past the edge, and comes back in on %s."),
                               kt_text_count(fault.second.number).str,
                               kt_square_text(board, fault.second.square, notation).str);
    if (fault.kind == KT_FAULT_MISSING_NUMBERS)
        return kt_join_sentences(kt_describe_fault(&fault, board, notation),
                                 g_strdup(_("The moves next to the gap are marked.")));
    return kt_join_sentences(
        kt_describe_fault(&fault, board, notation),
        g_strdup(kt_fault_fits_wrapping(&fault, board)
                     ? _("It would be one if the board wrapped round, as with a negative index.")
                     : NULL));
}
