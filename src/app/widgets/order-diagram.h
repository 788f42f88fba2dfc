/* The move order in the settings, as numbers round a knight. Dragging one onto another, or
 * activating two, swaps them through the action win.order. */
#pragma once

#include <adwaita.h>

#define KT_TYPE_ORDER_DIAGRAM (kt_order_diagram_get_type())
G_DECLARE_FINAL_TYPE(KtOrderDiagram, kt_order_diagram, KT, ORDER_DIAGRAM, GtkGrid)
