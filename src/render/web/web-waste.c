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
    SLOT_CAPTION,
};

G_STATIC_ASSERT(SLOT_CAPTION + 1 == KT_WEB_WASTE_SLOTS);

void kt_web_waste_show(const KtWebWaste *self, const KtWaste *waste)
{
    KtMistake costliest = kt_waste_costliest(waste);
    g_autofree char *name =
        costliest.move > 0 ? kt_name_mistake(costliest, self->board, self->notation) : NULL;
    KtText caption =
        kt_text_printf(_("Waste at moves 1 to %s, log scale"), kt_text_count(waste->span).str);

    kt_recording_set_text(self->recording, self->first_slot + SLOT_MISTAKE, name);
    kt_recording_set_text(self->recording, self->first_slot + SLOT_CAPTION, caption.str);
    kt_recording_keep(self->recording, self->first_slot + SLOT_BARS, 0);
    for (int i = 0; i < waste->n_bands; i++) {
        const KtWasteBand *band = &waste->bands[i];

        if (band->wasted > 0)
            kt_recording_add(self->recording, self->first_slot + SLOT_BARS,
                             "<i%s style='--at:%d;--of:%d;height:%.0f%%'></i>",
                             band->costliest.move == costliest.move ? " class='costliest'" : "", i,
                             waste->n_bands,
                             100 * log1p((double)band->wasted) / log1p((double)self->most));
    }
}

void kt_web_waste_append(const KtWebWaste *self, GString *html)
{
    g_string_append(html, "<div class='waste'><p>");
    kt_recording_append_slot(self->recording, self->first_slot + SLOT_MISTAKE, "span",
                             "class='mistake'", html);
    kt_html_append_text(html, "small", "", _("Costliest so far"));
    g_string_append(html, "</p><div aria-hidden='true'>");
    kt_html_append_text(html, "small", "", kt_tree_cost_text(self->most).str);
    kt_recording_append_slot(self->recording, self->first_slot + SLOT_BARS, "div", "class='plot'",
                             html);
    kt_recording_append_slot(self->recording, self->first_slot + SLOT_CAPTION, "small",
                             "class='caption'", html);
    g_string_append(html, "</div></div>\n");
}
