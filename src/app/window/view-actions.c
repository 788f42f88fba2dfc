/* Actions that change what is in view. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/widgets/dialogs.h"
#include "app/window/shortcuts.h"
#include "core/base/error.h"
#include "core/model/notation.h"

#define ZOOM_PER_STEP 2.0

static KtBoardView *board_of(gpointer window)
{
    return KT_WINDOW(window)->report.board;
}

/* A factor of 0 fits the picture. */
static void zoom(const KtWindow *self, double factor)
{
    if (self->report.zoom)
        self->report.zoom(self->report.page, factor);
    else
        kt_board_view_zoom(self->report.board, factor);
}

static void zoom_in(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    zoom(window, ZOOM_PER_STEP);
}

static void zoom_out(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    zoom(window, 1 / ZOOM_PER_STEP);
}

static void zoom_fit(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    zoom(window, 0);
}

static void set_follow(GSimpleAction *action, GVariant *state, gpointer window)
{
    if (board_of(window))
        kt_board_view_set_follow(board_of(window), g_variant_get_boolean(state));
}

static gboolean find_move(KtWindow *self, gint64 move, KtSquare *square, GError **error)
{
    KtPlayback *playback = self->report.playback;

    if (move < 1 || (move > playback->length && !playback->open_ended))
        return kt_fail(error, KT_ERROR_INVALID, _("The moves run from 1 to %s"),
                       kt_text_count(playback->length).str);
    kt_playback_seek(playback, move);
    *square = kt_scene_knight(kt_window_scene(self));
    return TRUE;
}

/* Takes 1,000,000 as the window prints it, but leaves 12,345 to mean a square where there is one.
 */
static gboolean read_move(const char *text, KtBoard board, gint64 *move)
{
    g_autoptr(GString) digits = g_string_new(text);
    KtSquare square;

    if (g_regex_match_simple("^[1-9][0-9]{0,2}(,[0-9]{3})+$", text, 0, 0) &&
        (strstr(text, ",0") || !kt_square_parse(board, text, &square, NULL)))
        g_string_replace(digits, ",", "", 0);
    return kt_text_to_number(digits->str, move);
}

/* A bare number is a move where there are moves, and a square otherwise. */
static void go_to(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    KtWindow *self = window;
    g_autofree char *text = g_strstrip(g_variant_dup_string(parameter, NULL));
    gboolean has_moves = self->report.playback && self->report.playback->length > 0;
    g_autoptr(GError) error = NULL;
    KtSquare square = KT_NO_SQUARE;
    gint64 move;

    if (has_moves && read_move(text, kt_window_scene(self)->problem.board, &move)
            ? find_move(self, move, &square, &error)
            : kt_square_parse(kt_window_scene(self)->problem.board, text, &square, &error)) {
        gtk_widget_grab_focus(GTK_WIDGET(board_of(self)));
        kt_board_view_go_to(board_of(self), square);
    } else {
        kt_window_notify(self, error->message);
    }
}

static void on_go_to_answered(GtkWidget *window, const char *response, AdwMessageDialog *dialog)
{
    GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));

    gtk_widget_activate_action(window, "win.go-to", "s", gtk_editable_get_text(entry));
}

static void ask_go_to(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(kt_message_dialog_new(
        window, _("Go To"),
        _("A move number, a square’s name (e4), or a row and column from 0 (4,4)")));
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Go To"),
                                   -1);
    adw_message_dialog_set_extra_child(dialog, entry);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "go", _("_Go"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "go", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "go");
    g_signal_connect_object(dialog, "response::go", G_CALLBACK(on_go_to_answered), window,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(entry);
}

static void show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    kt_shortcuts_present(window);
}

static gboolean has_board(gpointer window)
{
    return board_of(window) != NULL;
}

static GVariant *get_follow(const KtHost *host)
{
    return g_variant_new_boolean(host->report->board &&
                                 kt_board_view_get_follow(host->report->board));
}

static gboolean can_zoom(gpointer window)
{
    return has_board(window) || KT_WINDOW(window)->report.zoom;
}

const KtAction kt_view_actions[] = {
    {{"zoom-in", zoom_in}, can_zoom, "plus|equal|KP_Add|<Control>plus|<Control>equal"},
    {{"zoom-out", zoom_out}, can_zoom, "minus|KP_Subtract|<Control>minus"},
    {{"zoom-fit", zoom_fit}, can_zoom, "0|KP_0|<Control>0"},
    {{"follow", NULL, NULL, "false", set_follow},
     .is_enabled = has_board,
     .keys = "f",
     .get_state = get_follow},
    {{"go-to", go_to, "s"}, has_board},
    {{"ask-go-to", ask_go_to}, has_board, "<Control>g"},
    {{"shortcuts", show_shortcuts}, .keys = "<Control>question"},
    {{NULL}},
};
