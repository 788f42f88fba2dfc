/* GTK gives a custom widget no accessible children, so the board speaks through its label. */
#include "app/board/board-view-private.h"

#include <glib/gi18n.h>

#include "core/model/notation.h"
#include "core/model/systems.h"
#include "core/rules/rules.h"
#include "core/words/words.h"

static void add_fact(GString *label, const char *fact)
{
    /* Translators: joins the items of a list. */
    g_string_append_printf(label, "%s%s", C_("list", ", "), fact);
}

static void add_marks(GString *label, const GArray *marks, KtSquare square)
{
    static const char *const meanings[] = {
        [KT_MARK_CANDIDATE] = N_("possible move"),
        [KT_MARK_CHOSEN] = N_("chosen move"),
        [KT_MARK_TRIED] = N_("already tried"),
        [KT_MARK_DEAD_END] = N_("dead end"),
        [KT_MARK_CUT_OFF] = N_("cut off"),
        [KT_MARK_MUST_BE_LAST] = N_("must be last"),
        [KT_MARK_BAD_JUMP] = N_("not a knight’s move"),
        [KT_MARK_FAULT] = N_("fault"),
        [KT_MARK_UNVISITED] = N_("left out"),
        [KT_MARK_PREMISE] = N_("part of the hint"),
        [KT_MARK_IN_QUESTION] = N_("the hint’s square"),
        [KT_MARK_RULED_OUT] = N_("ruled out"),
        /* A line belongs to no one square. */
        [KT_MARK_OPEN_LEAP] = NULL,
        [KT_MARK_BARRED_LEAP] = NULL,
    };

    for (guint i = 0; marks && i < marks->len; i++) {
        const KtMark *mark = &g_array_index(marks, KtMark, i);

        if (mark->square != square)
            continue;
        if (mark->kind == KT_MARK_SUPPOSED)
            add_fact(label, kt_text_printf(_("supposed to be %d"), mark->number).str);
        else if (meanings[mark->kind])
            add_fact(label, _(meanings[mark->kind]));
        if ((mark->kind == KT_MARK_CANDIDATE || mark->kind == KT_MARK_CHOSEN) &&
            mark->exits != KT_NO_EXIT_COUNT)
            add_fact(label,
                     kt_text_printf(ngettext("%d exit", "%d exits", mark->exits), mark->exits).str);
        if (mark->has_ways)
            add_fact(label,
                     kt_text_printf(_("ways to finish: %s"), kt_text_brief(mark->ways).str).str);
        if (mark->turn > 0)
            add_fact(label, kt_text_printf(_("number %d to try"), mark->turn).str);
    }
}

static const char *const systems[] = {
    [KT_SYSTEM_FALLING_DIAMOND] = N_("solid diamond"),
    [KT_SYSTEM_RISING_DIAMOND] = N_("hollow diamond"),
    [KT_SYSTEM_FIRST_SQUARE] = N_("solid square"),
    [KT_SYSTEM_SECOND_SQUARE] = N_("hollow square"),
};

static void describe_square(GString *label, const KtScene *scene, KtSquare square)
{
    KtMove move = scene->tour ? kt_tour_move_at(scene->tour, square) : 0;

    g_string_append(
        label, kt_square_text(scene->problem.board, square, kt_look_notation(&scene->look)).str);
    if (scene->map) {
        g_autofree char *result = kt_describe_map_cell(scene->map, square);

        add_fact(label, result);
        return;
    }
    if (square == kt_scene_knight(scene) && scene->look.knight)
        add_fact(label, _("knight"));
    if (!kt_problem_has(&scene->problem, square))
        add_fact(label, _("blocked"));
    else if (scene->puzzle && kt_scene_is_visited(scene, square))
        add_fact(label, kt_text_printf(scene->puzzle->clues.numbers[square] ? _("clue %d")
                                                                            : _("your number %d"),
                                       scene->puzzle->grid.numbers[square])
                            .str);
    else if (kt_scene_is_visited(scene, square))
        add_fact(
            label,
            kt_text_printf(_("move %s"), kt_text_count(kt_tour_number(scene->tour, move)).str).str);
    else if (!scene->is_blind)
        add_fact(label, _("not visited"));
    if (scene->show_systems)
        add_fact(label, _(systems[kt_system_of(square)]));
    if (square == scene->problem.end)
        add_fact(label, _("end square"));
    if (scene->show_starts && kt_rules_forbid_start(scene->problem.board, square) == KT_REASON_NONE)
        add_fact(label, _("a tour starts here"));
    add_marks(label, scene->marks, square);
}

gboolean kt_board_view_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                     GtkTooltip *tooltip)
{
    KtBoardView *self = KT_BOARD_VIEW(widget);
    KtSquare square =
        by_keyboard ? self->cursor : kt_viewport_square_at(&self->view, (KtPoint){x, y});
    g_autoptr(GString) text = g_string_new(NULL);

    /* On small squares a map rounds its numbers, and a tour drops them. */
    gboolean hides_numbers =
        self->scene.map || (self->scene.tour && self->view.cell < kt_numbered_cell(&self->scene));
    if (!hides_numbers || square == KT_NO_SQUARE)
        return FALSE;
    describe_square(text, &self->scene, square);
    gtk_tooltip_set_text(tooltip, text->str);
    return TRUE;
}

char *kt_board_view_describe_knight(KtBoardView *self)
{
    GString *text = g_string_new(NULL);
    KtSquare knight = kt_scene_knight(&self->scene);

    /* The board's name is the square under the cursor, which has thus been spoken already. */
    if (knight != KT_NO_SQUARE && !(self->cursor_shown && self->cursor == knight))
        describe_square(text, &self->scene, knight);
    return g_string_free(text, FALSE);
}

void kt_board_view_speak(KtBoardView *self)
{
    g_autoptr(GString) label = g_string_new(NULL);

    if (self->cursor_shown)
        describe_square(label, &self->scene, self->cursor);
    else
        g_string_printf(label,
                        _("%s board. Press Up or Down for a cursor, and Enter to pick its square."),
                        kt_board_name(self->scene.problem.board).str);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label->str,
                                   -1);
}
