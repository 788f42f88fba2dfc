/* A page of the window. The sentence, the playback bar, the board settings and most actions
 * belong to the window, and work on whatever the current page reports. */
#pragma once

#include "app/board/board-view.h"
#include "render/export/figure.h"
#include "state/playback.h"

/* What can be done just now. An action is enabled when the one it needs is on offer. */
typedef enum {
    KT_ALWAYS = 0,
    KT_CAN_STOP = 1 << 0,
    KT_CAN_STEP = 1 << 1,
    KT_CAN_SEEK_DEAD_END = 1 << 2,
    KT_CAN_SET_PUZZLE = 1 << 3,
    KT_CAN_ZOOM = 1 << 4,
    KT_CAN_EXPORT = 1 << 5,
    KT_CAN_COPY = 1 << 6,
    KT_CAN_CANCEL = 1 << 7,
    KT_CAN_SET_START = 1 << 8,
    KT_CAN_SET_CLOSED = 1 << 9,
    KT_CAN_VARY = 1 << 10,
    KT_CAN_RUN_AGAIN = 1 << 11,
    KT_CAN_UNDO = 1 << 12,
    KT_CAN_REDO = 1 << 13,
    KT_CAN_ASK_COACH = 1 << 14,
    KT_CAN_START_OVER = 1 << 15,
    KT_CAN_REPLAY = 1 << 16,
    KT_CAN_CONTINUE = 1 << 17,
    KT_CAN_READ_AS = 1 << 18,
    KT_CAN_REOPEN = 1 << 19,
} KtAbility;

/* A win.* action. Tables of them end with an empty row. */
typedef struct {
    GActionEntry entry;
    KtAbility needs;
    const char *keys; /* As gtk_shortcut_trigger_parse_string() reads them, or NULL. */
} KtAction;

/* Borrows from the page until that next changes; only the sentence is owned. */
typedef struct {
    char *sentence;
    guint abilities; /* Of KtAbility. The window adds those that follow from the other fields. */
    KtFigure figure; /* Its scene holds the page's problem, even when there is nothing to export. */
    KtPlayback *playback;
    KtBoardView *board;
} KtPageReport;

/* What one page passes to another, which then comes to the front. */
typedef struct {
    const char *page;
    const KtProblem *problem;
    KtTour *tour;      /* To be shown as it is; or NULL. */
    const char *title; /* Of the tour. */
    const char *note;
    gboolean was_read; /* From text, which could be read another way. */
} KtHandOver;

#define KT_TYPE_PAGE (kt_page_get_type())
G_DECLARE_DERIVABLE_TYPE(KtPage, kt_page, KT, PAGE, AdwBin)

struct _KtPageClass {
    AdwBinClass parent;
    const KtAction *actions; /* Their user data is the page. */

    /* Brings the page's own widgets up to date, and fills in the zeroed @report. */
    void (*refresh)(KtPage *page, KtPageReport *report);
    gboolean (*set_problem)(KtPage *page, const KtProblem *problem, GError **error);
    /* A click on a square. NULL makes that square the start. */
    void (*pick)(KtPage *page, KtSquare square);
    void (*stop)(KtPage *page);
    gboolean (*receive)(KtPage *page, const KtHandOver *parcel, GError **error);
};

/* The object called "sidebar" in the page's template. Transfer none. */
GtkWidget *kt_page_get_sidebar(KtPage *page);

/* Emits "changed", upon which the window refreshes the page if it is the current one. */
void kt_page_changed(gpointer page);

/* Emits "hand-over". */
void kt_page_hand_over(gpointer page, KtHandOver parcel);

/* Passes the board's squares on to the window, as "square-activated" and "square-painted". */
void kt_page_watch_board(KtPage *page, KtBoardView *board);
