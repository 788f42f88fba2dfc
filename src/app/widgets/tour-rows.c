#include "app/widgets/tour-rows.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"

static KtText describe_jump(KtBoard board, KtSquare from, KtSquare to, KtNotation notation)
{
    return kt_text_printf("%s  →  %s", kt_square_text(board, from, notation).str,
                          kt_square_text(board, to, notation).str);
}

void kt_row_of_move(KtRow *row, const KtTour *tour, KtMove move, KtMove shown)
{
    KtNotation notation = kt_settings_notation();
    KtSquare square = kt_tour_square(tour, move);

    row->lead = kt_text_count(kt_tour_number(tour, move));
    row->short_text = kt_square_text(tour->board, square, notation);
    row->text = move == 1
                    ? row->short_text
                    : describe_jump(tour->board, kt_tour_square(tour, move - 1), square, notation);
    if (notation == KT_NOTATION_NAMES)
        row->remark = kt_text_printf(_("square no. %s"), kt_text_count(square + 1).str);
    row->is_faint = move > shown;
}

void kt_row_of_fault(KtRow *row, const KtFault *fault, KtBoard board)
{
    static const char *const remarks[] = {
        [KT_FAULT_BAD_JUMP] = N_("not a knight’s move"),
        [KT_FAULT_MISSING_NUMBERS] = N_("missing"),
        [KT_FAULT_SQUARE_TWICE] = N_("visited twice"),
        [KT_FAULT_NUMBER_TWICE] = N_("number used twice"),
        [KT_FAULT_NUMBER_TOO_LARGE] = N_("number too large"),
        [KT_FAULT_ON_BLOCKED] = N_("blocked"),
        [KT_FAULT_WRONG_OPENING] = N_("should be here"),
        [KT_FAULT_WRONG_END] = N_("should end here"),
        [KT_FAULT_NOT_CLOSED] = N_("not closed"),
    };
    KtNotation notation = kt_settings_notation();
    gboolean is_later = fault->kind == KT_FAULT_BAD_JUMP || fault->kind == KT_FAULT_SQUARE_TWICE;

    row->lead = kt_text_count(is_later ? fault->second.number : fault->first.number);
    if (fault->kind == KT_FAULT_BAD_JUMP)
        row->text = describe_jump(board, fault->first.square, fault->second.square, notation);
    else if (fault->kind != KT_FAULT_MISSING_NUMBERS)
        row->text = kt_square_text(board, fault->first.square, notation);
    else if (fault->second.number > fault->first.number)
        row->text = kt_text_printf("… %s", kt_text_count(fault->second.number).str);
    row->remark = kt_text_printf("%s", _(remarks[fault->kind]));
    row->is_fault = TRUE;
}
