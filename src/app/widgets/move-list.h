/* The moves of a tour. It draws only the rows in view and counts in doubles, since a GListModel
 * would stop at 2^32 moves. Emits "move-picked" with a KtMove. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/tour.h"

#define KT_TYPE_MOVE_LIST (kt_move_list_get_type())
G_DECLARE_FINAL_TYPE(KtMoveList, kt_move_list, KT, MOVE_LIST, GtkWidget)

/* Scrolls to @current when that has changed. @tour may be NULL. */
void kt_move_list_show(KtMoveList *list, KtTour *tour, KtMove current);
