/* What the page in sight tells the window after each change. */
#pragma once

#include "app/board/board-view.h"
#include "render/animation/animation.h"
#include "state/base/playback.h"
#include "state/base/statement.h"

/* Borrows from the page until that next changes; only the statement is owned. */
typedef struct {
    /* The window fills in these four, before the page does the rest. */
    gconstpointer page;
    KtTool tool;
    gboolean is_sidebar_hidden;
    double slide_font; /* The smallest type while presenting, in pixels; otherwise 0. */

    KtStatement statement;
    gboolean narrates;           /* Its sentences follow each other quickly. */
    gboolean has_own_stop;       /* In its sidebar, whose headline then keeps its height. */
    gboolean has_no_sidebar;     /* Nor a headline: it fills the window. */
    gboolean wants_wide_sidebar; /* Where it gets one, the headline moves above the board. */
    gboolean is_busy;            /* With work that stop() would end. */
    gboolean is_improving;       /* That work goes on changing a figure that can be exported. */
    gboolean must_stay_in_view;  /* Its sidebar changes its look, so never lies over it. */
    gboolean has_save_buttons;   /* Save PNG and Save SVG, in its sidebar. */
    gboolean can_export;
    const char *export_action; /* What Export does on a page that shows no figure, or NULL. */
    gboolean
        can_continue; /* Its path is legal and final, so may be played on by hand if unfinished. */
    KtFigure figure; /* Its scene holds the page's problem, even when there is nothing to export. */
    KtAnimation searches;     /* The search or the race on show, if there is one. */
    gboolean shows_own_board; /* The scene is not on the shared board. */
    gboolean has_own_look;    /* The page chooses the colours and the line of its pictures. */
    KtPictureOptions own_look;
    KtPlayback *playback;
    KtBoardView *board;
    void (*zoom)(gconstpointer page, double factor); /* For a picture that is no board, or NULL. */
    GtkWidget *settings; /* Outside its sidebar, or NULL. Presenting and the lesson hide them. */
} KtPageReport;
