#include "state/base/statement.h"

#include <glib/gi18n.h>

#include "core/model/strategy.h"
#include "core/words/words.h"

static KtStatement refuse_ties(KtRefusal refusal, const char *why)
{
    KtOffer corner = {kt_text_printf("%s", _("Start in the Corner")), "win.start", {"1"}};
    KtOffer plain = {kt_text_printf("%s", _("Break Ties by Move Order")), "win.ties",
                     kt_text_printf("%s", kt_ties[KT_TIES_FIRST].name)};

    return (KtStatement){
        .title = g_strdup(_("Not with this tie-break")),
        .detail = g_strdup_printf(C_("full stop", "%s."), why),
        .offer = refusal.kind == KT_REFUSAL_TIES_NEED_CORNER ? corner : plain,
    };
}

KtStatement kt_statement_of_refusal(KtRefusal refusal, KtBoard usable, KtNotation notation)
{
    g_autofree char *why = kt_describe_refusal(refusal, notation);
    gboolean keeps_size = kt_board_equal(usable, refusal.board);
    KtText size = kt_board_name(usable);

    if (refusal.kind == KT_REFUSAL_TIES_NEED_SQUARE_BOARD ||
        refusal.kind == KT_REFUSAL_TIES_NEED_CORNER ||
        refusal.kind == KT_REFUSAL_TIES_NEED_ONE_START)
        return refuse_ties(refusal, why);
    return (KtStatement){
        .title = g_strdup(keeps_size ? _("Not with blocked squares or an end")
                                     : _("This board is too large")),
        /* Translators: ends a sentence. */
        .detail = g_strdup_printf(C_("full stop", "%s."), why),
        /* Translators: a button. %s is a size, such as 8×8. */
        .offer = {kt_text_printf(keeps_size ? _("Use the Whole %s Board") : _("Use a Board of %s"),
                                 size.str),
                  "win.plain-board", size},
    };
}

void kt_statement_clear(KtStatement *statement)
{
    g_clear_pointer(&statement->title, g_free);
    g_clear_pointer(&statement->detail, g_free);
}
