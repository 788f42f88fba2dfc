/* The one board widget. It shows a scene and reports squares, and knows no solver.
 *
 * "square-activated" carries a KtSquare, and so does "square-painted", for each further square
 * under a drag of the blocking tool. "view-changed" follows a zoom or a pan by the user. */
#pragma once

#include <adwaita.h>

#include "core/check/faults.h"
#include "render/board/scene.h"
#include "render/board/viewport.h"

/* What a click is for. */
typedef enum {
    KT_TOOL_KNIGHT,
    KT_TOOL_END,
    KT_TOOL_BLOCK,
    KT_TOOL_START,
} KtTool;

#define KT_TYPE_BOARD_VIEW (kt_board_view_get_type())
G_DECLARE_FINAL_TYPE(KtBoardView, kt_board_view, KT, BOARD_VIEW, GtkWidget)

/* Keeps a copy. With @may_hop, a knight that has moved by one leap is seen to hop there. */
void kt_board_view_set_scene(KtBoardView *view, const KtScene *scene, gboolean may_hop);

/* While presenting, it draws every scene as for a slide. */
void kt_board_view_set_on_slide(KtBoardView *view, gboolean is_on_slide);

/* Where there is a playback, Left and Right belong to that until the cursor is shown. */
void kt_board_view_set_shares_arrows(KtBoardView *view, gboolean shares);

/* Picks out @fault, or none for NULL, and brings it into sight. Room stays free round the board for
 * wherever any of @faults really landed, so that picking another does not move the board. */
void kt_board_view_show_fault(KtBoardView *view, const KtFaults *faults, const KtFault *fault);

void kt_board_view_set_tool(KtBoardView *view, KtTool tool);

/* Lets the knight be dragged; dropping it activates a square. */
void kt_board_view_allow_carrying(KtBoardView *view);

void kt_board_view_set_follow(KtBoardView *view, gboolean follow);
gboolean kt_board_view_get_follow(KtBoardView *view);

/* About the middle of the view. A factor of 0 fits the board. */
void kt_board_view_zoom(KtBoardView *view, double factor);

gboolean kt_board_view_shows_cursor(KtBoardView *view);

/* Brings @square to the middle, near enough to read its number, and puts the cursor there. */
void kt_board_view_go_to(KtBoardView *view, KtSquare square);

/* Transfer none. */
const KtViewport *kt_board_view_get_viewport(KtBoardView *view);

/* The knight's square and its state in words, or "" with no knight. Transfer full. */
char *kt_board_view_describe_knight(KtBoardView *view);
