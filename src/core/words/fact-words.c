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
