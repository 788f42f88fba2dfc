/* How someone's path compares with a classic search. */
#include "core/words/words.h"

#include <glib/gi18n.h>

char *kt_describe_likeness(const KtLikeness *likeness, KtNotation notation)
{
    const char *method = _(kt_methods[likeness->method].title);
    KtText shared = kt_text_count(likeness->shared);
    KtBoard board = likeness->board;
    g_autofree char *refusal = kt_describe_refusal(likeness->refusal, notation);

    switch (likeness->kind) {
    case KT_LIKENESS_SAME:
        /* Translators: %s is a method, such as Warnsdorff, here and in the next sentences. */
        return g_strdup_printf(_("Your program agrees with %s on every move."), method);
    case KT_LIKENESS_DIFFERS:
        return g_strdup_printf(
            _("Your program first differs at move %s: it goes to %s, and %s to %s."),
            kt_text_count(likeness->shared + 1).str,
            kt_square_text(board, likeness->own, notation).str, method,
            kt_square_text(board, likeness->searched, notation).str);
    case KT_LIKENESS_STOPS_SHORT:
        return g_strdup_printf(
            _("Your program agrees until it stops at move %s, where %s goes on to %s."), shared.str,
            method, kt_square_text(board, likeness->searched, notation).str);
    case KT_LIKENESS_GOES_ON:
        return g_strdup_printf(
            _("Your program first differs at move %s: it goes to %s, and %s has ended."),
            kt_text_count(likeness->shared + 1).str,
            kt_square_text(board, likeness->own, notation).str, method);
    case KT_LIKENESS_NO_TOUR:
        return g_strdup_printf(_("Not compared: %s finds no tour from this start."), method);
    case KT_LIKENESS_GAVE_UP:
        return g_strdup_printf(ngettext("Not compared: %s gave up after %s placement.",
                                        "Not compared: %s gave up after %s placements.",
                                        (gulong)likeness->placed),
                               method, kt_text_count(likeness->placed).str);
    case KT_LIKENESS_REFUSED:
        break;
    }
    /* Translators: %s is a sentence without its full stop. */
    return g_strdup_printf(_("Not compared. %s."), refusal);
}
