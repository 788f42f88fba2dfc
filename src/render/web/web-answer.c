#include "render/web/web-answer.h"

#include <glib/gi18n.h>

#include "render/web/markup.h"

void kt_web_append_answer(const KtClues *answer, const KtClues *clues, GString *html)
{
    KtBoard board = answer->board;

    g_string_append(html, "<details class='answer'>");
    kt_html_append_text(html, "summary", "", _("Show the Answer"));
    g_string_append(html, "<div><table>");
    for (KtSquare square = 0; square < kt_board_size(board); square++) {
        if (kt_board_col(board, square) == 0)
            g_string_append(html, "\n<tr>");
        if (clues->numbers[square] == KT_CLUE_HOLE)
            g_string_append(html, "<td></td>");
        else
            g_string_append_printf(html, "<td%s>%d</td>",
                                   clues->numbers[square] == KT_NO_CLUE ? "" : " class='clue'",
                                   answer->numbers[square]);
    }
    g_string_append(html, "</table></div></details>\n");
}
