/* Choosing the move order: a preset, the diagram, or source code. */
#pragma once

#include <adwaita.h>

/* Changes go to @parent's action win.order at once. */
void kt_order_dialog_present(GtkWindow *parent);

/* Makes @row name the order in the settings, and open the dialog. */
void kt_order_row_bind(AdwActionRow *row);
