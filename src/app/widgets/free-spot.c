#include "app/widgets/free-spot.h"

#include "app/board/board-view.h"
#include "app/widgets/row-list.h"

/* What it costs to cover one pixel. */
enum {
    BOARD_COST = 1,
    CONTROL_COST = 1000
};

typedef struct {
    GdkRectangle area;
    int cost;
} Obstacle;

static int cost_of(GtkWidget *widget)
{
    if (GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SWITCH(widget) ||
        GTK_IS_SCALE(widget) || GTK_IS_EDITABLE(widget) || GTK_IS_TEXT_VIEW(widget) ||
        GTK_IS_LIST_BOX_ROW(widget))
        return CONTROL_COST;
    if (gtk_widget_has_css_class(widget, "headline-title") ||
        gtk_widget_has_css_class(widget, "headline-detail") ||
        gtk_widget_has_css_class(widget, "lesson-bar"))
        return CONTROL_COST;
    if (KT_IS_BOARD_VIEW(widget) ||
        gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) == GTK_ACCESSIBLE_ROLE_IMG)
        return BOARD_COST;

    /* The search tree draws its own rows, and so has no children. */
    gboolean is_list = KT_IS_ROW_LIST(widget) ||
                       (gtk_widget_get_focusable(widget) && !gtk_widget_get_first_child(widget));
    return is_list ? CONTROL_COST : 0;
}

static void collect(GtkWidget *widget, GtkWidget *view, GArray *obstacles)
{
    graphene_rect_t bounds;

    if (!gtk_widget_get_mapped(widget) || GTK_IS_NATIVE(widget))
        return;
    if (cost_of(widget) > 0 && gtk_widget_compute_bounds(widget, view, &bounds)) {
        Obstacle obstacle = {{(int)bounds.origin.x, (int)bounds.origin.y, (int)bounds.size.width,
                              (int)bounds.size.height},
                             cost_of(widget)};

        g_array_append_val(obstacles, obstacle);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        collect(child, view, obstacles);
}

static gint64 cost_of_covering(const GArray *obstacles, GdkRectangle spot)
{
    gint64 cost = 0;

    for (guint i = 0; i < obstacles->len; i++) {
        const Obstacle *obstacle = &g_array_index(obstacles, Obstacle, i);
        GdkRectangle covered;

        if (gdk_rectangle_intersect(&obstacle->area, &spot, &covered))
            cost += (gint64)covered.width * covered.height * obstacle->cost;
    }
    return cost;
}

GdkRectangle kt_find_free_spot(GtkWidget *view, GdkRectangle wanted)
{
    g_autoptr(GArray) obstacles = g_array_new(FALSE, FALSE, sizeof(Obstacle));
    GdkRectangle best = wanted;
    GdkRectangle spot = wanted;
    const int sides[] = {wanted.x, gtk_widget_get_width(view) - wanted.x - wanted.width};
    gint64 least = G_MAXINT64;

    collect(view, view, obstacles);
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        spot.x = sides[i];
        for (spot.y = 0; spot.y + spot.height <= gtk_widget_get_height(view); spot.y++) {
            gint64 cost =
                cost_of_covering(obstacles, spot) + ABS(spot.y - wanted.y) + ABS(spot.x - wanted.x);

            if (cost < least) {
                least = cost;
                best = spot;
            }
        }
    }
    return best;
}
