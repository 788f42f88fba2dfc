/* The header bar: the board's button, the pages' tabs and the main menu. */
#pragma once

#include <adwaita.h>

#include "app/page/host.h"

#define KT_TYPE_HEADER (kt_header_get_type())
G_DECLARE_FINAL_TYPE(KtHeader, kt_header, KT, HEADER, AdwBin)

/* Called once, when @tabs is full, since a switcher makes all its buttons again for each tab added.
 * @bottom_tabs shows them when the header has no room. */
void kt_header_attach(KtHeader *header, const KtHost *host, AdwViewStack *tabs,
                      AdwViewSwitcherBar *bottom_tabs);

/* Shows the workspace's board, or the size of a design that has its own. */
void kt_header_refresh(KtHeader *header);

/* Opens the popover of whichever of those two is shown. */
void kt_header_ask_board(KtHeader *header);

/* Hides or shows the header, and the tabs at the bottom with it. */
void kt_header_set_shown(KtHeader *header, gboolean shown);

/* Open and Export stay only while it @is_roomy; the tabs leave when it @is_narrow. */
void kt_header_set_room(KtHeader *header, gboolean is_roomy, gboolean is_narrow);
void kt_header_offer_sidebar(KtHeader *header, gboolean is_offered);
