/* Shared by the board (board-view.c), its drawing (board-snapshot.c), input (board-input.c) and
 * speech (board-speech.c). */
#pragma once

#include "app/board/board-layer.h"
#include "app/board/board-view.h"

typedef enum {
    KT_DRAG_NONE,
    KT_DRAG_PRESSED, /* Still a click, unless the pointer moves on. */
    KT_DRAG_PANNING,
    KT_DRAG_IN_OVERVIEW,
    KT_DRAG_PAINTING,
    KT_DRAG_CARRYING,
} KtDragState;

struct _KtBoardView {
    GtkWidget parent;
    KtScene scene;
    KtViewport view;
    KtBoardLayer ground;
    KtBoardLayer overview;
    gboolean follow;
    gboolean is_on_slide;

    gboolean has_fault;
    KtFault fault;
    KtLeap overshoot; /* How many squares of room to leave beyond each edge. */

    KtHop hop;
    AdwAnimation *hop_animation;
    gint64 last_hop;

    KtSquare hovered;
    KtPoint pointer;
    KtSquare cursor;
    gboolean cursor_shown;
    gboolean shares_arrows;

    KtTool tool;
    gboolean may_carry;
    KtDragState drag;
    KtPoint dragged_to;
    double pinch_scale;
};

void kt_board_view_add_input(KtBoardView *view);

/* Fits the viewport to the widget's size, less the room for the scene's labels and sums. */
void kt_board_view_update_frame(KtBoardView *view);

void kt_board_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);

/* The whole board in a corner, which is drawn while zoomed in. */
KtViewport kt_board_view_overview(const KtBoardView *view);

/* To be called after the user has changed the viewport. */
void kt_board_view_moved(KtBoardView *view);

/* Pans if @square is out of sight or close to the edge. */
void kt_board_view_reveal(KtBoardView *view, KtSquare square);

/* The square that a number puzzle's hint points at, or KT_NO_SQUARE. */
KtSquare kt_board_view_hinted_square(const KtScene *scene);

/* Puts the cursor's square and its state in the accessible label. */
void kt_board_view_speak(KtBoardView *view);

gboolean kt_board_view_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                     GtkTooltip *tooltip);
