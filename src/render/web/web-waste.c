#include "render/web/web-waste.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/search/waste.h"
#include "core/words/tree-words.h"
#include "render/board/tree-overview.h"
#include "render/web/markup.h"

enum {
    SLOT_MISTAKE,
    SLOT_BARS,
    SLOT_LAST_MOVE,
};

G_STATIC_ASSERT(SLOT_LAST_MOVE + 1 == KT_WEB_WASTE_SLOTS);

static KtText name_move(KtMove move)
{
    return kt_text_printf(_("Move %s"), kt_text_count(move).str);
}

void kt_web_waste_show(const KtWebWaste *self, const KtWaste *waste)
{
    KtMistake costliest = kt_waste_costliest(waste);
    g_autofree char *name =
        costliest.move > 0 ? kt_name_mistake(costliest, self->board, self->notation) : NULL;
    g_autofree char *label = g_markup_printf_escaped("<b>%s</b>", name_move(costliest.move).str);

    kt_recording_set_text(self->recording, self->first_slot + SLOT_MISTAKE, name);
    kt_recording_set_text(self->recording, self->first_slot + SLOT_LAST_MOVE,
                          name_move(waste->span).str);
    kt_recording_keep(self->recording, self->first_slot + SLOT_BARS, 0);
    for (int i = 0; i < waste->n_bands; i++) {
        const KtWasteBand *band = &waste->bands[i];
        gboolean is_costliest = band->costliest.move == costliest.move;

        if (band->wasted > 0)
            kt_recording_add(self->recording, self->first_slot + SLOT_BARS,
                             "<i%s style='--at:%d;--of:%d;height:%.0f%%'>%s</i>",
                             is_costliest ? " class='costliest'" : "", i, waste->n_bands,
                             100 * log1p((double)band->wasted) / log1p((double)self->most),
                             is_costliest ? label : "");
    }
}

void kt_web_waste_append(const KtWebWaste *self, GString *html)
{
    g_string_append(html, "<div class='waste'><p>");
    kt_recording_append_slot(self->recording, self->first_slot + SLOT_MISTAKE, "span",
                             "class='mistake'", html);
    kt_html_append_text(html, "small", "", _("Costliest so far"));
    g_string_append(html, "</p><div aria-hidden='true'><div class='costs'>");
    kt_html_append_text(html, "small", "", kt_tree_cost_text(self->most).str);
    g_string_append(html, "<small>0</small></div>");
    kt_recording_append_slot(self->recording, self->first_slot + SLOT_BARS, "div", "class='plot'",
                             html);
    g_string_append(html, "<div class='moves'>");
    kt_html_append_text(html, "small", "", name_move(1).str);
    kt_recording_append_slot(self->recording, self->first_slot + SLOT_LAST_MOVE, "small", "", html);
    g_string_append(html, "</div>");
    kt_html_append_text(html, "small", "class='caption'",
                        _("Placements wasted by wrong choices at each move (log scale)"));
    g_string_append(html, "</div></div>\n");
}
