/* A page of the window. It observes the workspace, and only while it is in sight. The headline,
 * the playback bar and the export actions belong to the window, and work on what the page reports.
 */
#pragma once

#include "app/page/action.h"
#include "state/base/picture-label.h"
#include "state/base/stepper.h"

#define KT_TYPE_PAGE (kt_page_get_type())
G_DECLARE_DERIVABLE_TYPE(KtPage, kt_page, KT, PAGE, AdwBin)

struct _KtPageClass {
    AdwBinClass parent;

    /* Called once, before the rest. May be NULL. */
    void (*attach)(KtPage *page, KtWorkspace *workspace);
    /* Brings the page's model into line with the workspace and the settings. */
    void (*follow)(KtPage *page);
    /* A page out of sight uses no processor. */
    void (*set_in_sight)(KtPage *page, gboolean in_sight);
    /* Brings the page's own widgets up to date, and fills in @report. */
    void (*refresh)(KtPage *page, KtPageReport *report);
    /* A click on a square. Returns FALSE to have the window make it the shared start. */
    gboolean (*pick)(KtPage *page, KtSquare square);

    /* Needed only by a page that may report that it is busy. */
    void (*stop)(KtPage *page);
    /* For a page whose playback may be a search with dead ends to go to. May be NULL. */
    void (*seek_dead_end)(KtPage *page, gboolean forwards);
    /* Goes with that: the tree of the step on show, or NULL while there is none. Transfer none. */
    const KtSearchTree *(*search_tree)(KtPage *page);
    /* Needed only by a page that may want a wide sidebar. */
    void (*set_sidebar_wide)(KtPage *page, gboolean is_wide);
    /* Asked only while the page reports that it can export. */
    KtPictureLabel (*label)(KtPage *page, KtExtent extent, KtNotation notation);
};

/* The object called "sidebar" in the page's template. Transfer none. */
GtkWidget *kt_page_get_sidebar(KtPage *page);

/* Transfer floating. @host outlives the page's last use of it. */
KtPage *kt_page_new(GType type, const KtHost *host);
const KtHost *kt_page_get_host(gpointer page);
KtWorkspace *kt_page_get_workspace(gpointer page);

/* The predicate of an action that needs nothing but its page to be in sight. */
gboolean kt_page_is_in_sight(gpointer page);

/* Emits "changed", upon which the window refreshes the page if it is the current one. */
void kt_page_changed(gpointer page);

/* Passes the board's squares on to the window, as "square-activated" and "square-painted". */
void kt_page_watch_board(KtPage *page, KtBoardView *board);
