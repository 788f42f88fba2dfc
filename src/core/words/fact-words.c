/* What is notable about a tour. */
#include "core/words/words.h"

#include <glib/gi18n.h>

static const char *describe_symmetry(guint symmetries)
{
    if (symmetries & KT_SYMMETRY_QUARTER_TURN)
        return symmetries & KT_SYMMETRY_MIRROR ? _("Symmetry: quarter turn and mirror")
                                               : _("Symmetry: quarter turn");
    if (symmetries & KT_SYMMETRY_HALF_TURN)
        return symmetries & KT_SYMMETRY_MIRROR ? _("Symmetry: half turn and mirror")
                                               : _("Symmetry: half turn");
    return symmetries ? _("Symmetry: mirror") : _("Symmetry: none");
}

GStrv kt_describe_facts(const KtFacts *facts)
{
    KtText rows = kt_text_printf(_("Row sums: all %s"), kt_text_count(facts->row_sum).str);
    KtText cols = kt_text_printf(_("Column sums: all %s"), kt_text_count(facts->col_sum).str);
    KtText turns = kt_text_printf(_("Turns: %s"), kt_text_count(facts->turns).str);
    KtText crossings = kt_text_printf(_("Crossings: %s"), kt_text_count(facts->crossings).str);
    const char *lines[] = {
        facts->closed ? _("Kind: closed") : _("Kind: open"),
        describe_symmetry(facts->symmetries),
        facts->row_sum ? rows.str : _("Row sums: unequal"),
        facts->col_sum ? cols.str : _("Column sums: unequal"),
        turns.str,
        crossings.str,
        NULL,
    };

    return g_strdupv((char **)lines);
}

static char *describe_sums(const KtFacts *facts)
{
    if (facts->row_sum > 0 && facts->row_sum == facts->col_sum)
        return g_strdup_printf(_("Every row and column sums to %s."),
                               kt_text_count(facts->row_sum).str);
    return kt_join_sentences(facts->row_sum > 0 ? g_strdup_printf(_("Every row sums to %s."),
                                                                  kt_text_count(facts->row_sum).str)
                                                : NULL,
                             facts->col_sum > 0 ? g_strdup_printf(_("Every column sums to %s."),
                                                                  kt_text_count(facts->col_sum).str)
                                                : NULL);
}

char *kt_describe_notable_facts(const KtFacts *facts)
{
    const char *turn = NULL;

    /* A line with no corner is symmetric in every way, which is no news. */
    if (facts->turns == 0)
        return NULL;
    if (facts->symmetries & KT_SYMMETRY_QUARTER_TURN)
        turn = _("It looks the same after a quarter turn.");
    else if (facts->symmetries & KT_SYMMETRY_HALF_TURN)
        turn = _("It looks the same after a half turn.");

    char *mirror =
        g_strdup(facts->symmetries & KT_SYMMETRY_MIRROR ? _("It is its own mirror image.") : NULL);
    return kt_join_sentences(kt_join_sentences(g_strdup(turn), mirror), describe_sums(facts));
}
