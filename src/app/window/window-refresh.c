/* Shows the workspace, and whatever the current page reports. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

enum {
    LARGEST_SIDE_WITHOUT_ZOOM_BUTTONS = 20,
    REST_MILLISECONDS = 250
};

gboolean kt_window_can_constrain(const KtWindow *self)
{
    return !kt_problem_check_constrained_size(kt_workspace_board(&self->workspace)->board).kind;
}

gboolean kt_window_hides_shared_board(const KtWindow *self)
{
    const KtWork *work = &self->workspace.now;

    if (kt_workspace_shows(&self->workspace, KT_VIEW_GAME))
        return kt_work_game_is_in_progress(work) || !kt_work_game_is_on_shared_board(work);
    return !(kt_view_parts(kt_workspace_view(&self->workspace), work) & KT_PART_BIT(KT_PART_BOARD));
}

static void refresh_board_controls(KtWindow *self)
{
    KtBoardView *view = self->report.board;
    KtBoard board = kt_window_scene(self)->problem.board;
    gboolean can_zoom = self->report.zoom ||
                        (view && (MAX(board.rows, board.cols) > LARGEST_SIDE_WITHOUT_ZOOM_BUTTONS ||
                                  kt_viewport_is_zoomed(kt_board_view_get_viewport(view))));

    gtk_widget_set_visible(self->map_controls,
                           can_zoom && !kt_presentation_is_on(self->presentation));
    /* That button follows the knight. */
    gtk_widget_set_visible(gtk_widget_get_last_child(self->map_controls), view != NULL);
    if (!view)
        return;
    kt_board_view_set_on_slide(view, kt_presentation_is_on(self->presentation));
    kt_board_view_set_tool(view, self->tool);
    kt_board_view_set_shares_arrows(view, self->report.playback && self->tool == KT_TOOL_KNIGHT &&
                                              kt_window_scene(self)->problem.start != KT_NO_SQUARE);
}

static void refresh_tool(KtWindow *self)
{
    if (kt_window_hides_shared_board(self) ||
        (self->tool != KT_TOOL_START && !kt_window_can_constrain(self)))
        self->tool = KT_TOOL_KNIGHT;
    kt_tool_bar_show(self->tool_bar, self->tool);
}

static gboolean on_rested(gpointer window)
{
    KtWindow *self = window;

    self->rest.timer = 0;
    kt_workspace_store_save(&self->store);
    return G_SOURCE_REMOVE;
}

/* Playback moves without the workspace announcing a change. The wait spares the disk while the
 * slider is dragged or a key is held. */
static void store_position_at_rest(KtWindow *self)
{
    const KtPlayback *playback = self->report.playback;
    gint64 position = playback && !playback->playing ? playback->position : 0;

    if (position == self->rest.position)
        return;
    self->rest.position = position;
    g_clear_handle_id(&self->rest.timer, g_source_remove);
    if (position > 0)
        self->rest.timer = g_timeout_add(REST_MILLISECONDS, on_rested, self);
}

void kt_window_refresh(KtWindow *self)
{
    if (!self->page)
        return;
    refresh_tool(self);

    KtPageReport report = {.page = self->page,
                           .tool = self->tool,
                           .is_sidebar_hidden = !adw_flap_get_reveal_flap(self->flap),
                           .slide_font = kt_presentation_font(self->presentation)};

    KT_PAGE_GET_CLASS(self->page)->refresh(self->page, &report);
    kt_statement_clear(&self->report.statement);
    if (report.statement.offer.is_aside &&
        (kt_presentation_is_on(self->presentation) || self->workspace.set_aside))
        report.statement.offer = (KtOffer){0};
    /* Nothing else would show, after a restart, that the user's lesson is still there. */
    if (g_strcmp0(report.statement.offer.action, "win.lesson") == 0 &&
        kt_lesson_length(self->workspace.now.lesson) > 0)
        report.statement.offer =
            (KtOffer){kt_text_printf("%s", _("Show My Lesson")), "win.my-lesson", .is_aside = TRUE};

    gboolean keeps_layout = report.wants_wide_sidebar == self->report.wants_wide_sidebar &&
                            report.has_no_sidebar == self->report.has_no_sidebar &&
                            report.must_stay_in_view == self->report.must_stay_in_view;
    self->report = report;
    if (!keeps_layout && self->width > 0)
        kt_window_adapt(self, self->width);

    kt_sidebar_show(self->sidebar, &report);
    kt_headline_show(self->caption, &report.statement, report.narrates);
    kt_headline_set_busy(self->caption, report.is_busy);
    kt_playback_bar_show(self->playback_bar, self->report.playback);
    kt_header_refresh(self->header);
    refresh_board_controls(self);
    if (report.settings)
        gtk_widget_set_visible(report.settings, !kt_presentation_is_on(self->presentation) &&
                                                    !self->workspace.set_aside);
    kt_lesson_bar_set_presenting(self->lesson_bar, kt_presentation_is_on(self->presentation));
    kt_presentation_refresh(self->presentation);
    kt_window_show_fields(self);
    kt_action_set_refresh(self->actions);
    kt_window_speak(self);
    store_position_at_rest(self);
    kt_toast_move_aside(self->host.toast);
}

void kt_window_follow(KtWindow *self)
{
    KtPage *old = self->page;

    if (!old)
        return;
    self->page = kt_pages_get(self->pages, kt_pages_number_in_sight(&self->workspace));
    if (self->page != old) {
        KT_PAGE_GET_CLASS(old)->set_in_sight(old, FALSE);
        self->tool = KT_TOOL_KNIGHT;
    }
    KT_PAGE_GET_CLASS(self->page)->follow(self->page);
    KT_PAGE_GET_CLASS(self->page)->set_in_sight(self->page, TRUE);
    kt_window_refresh(self);
    kt_pages_raise(self->pages, self->page);
    if (self->page != old && self->report.board)
        gtk_widget_grab_focus(GTK_WIDGET(self->report.board));
}
