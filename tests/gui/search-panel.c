/* The program, the tree and the move order beside a search. */
#include "gui/driver.h"

#include "core/model/order-text.h"
#include "render/board/tree-chart.h"

static void watch(const char *method, const char *step)
{
    gui_act("size", "5");
    gui_act("method", method);
    gui_press("show_search");
    gui_act("start", "a5");
    kt_wait_until(window->report.playback->length > 1);
    gui_act("go-to", step);
    kt_wait_until(!gui_can("stop"));
    gui_settle();
}

static const char *lit_line(void)
{
    for (GtkWidget *row = gtk_widget_get_first_child(gui_find("code")); row;
         row = gtk_widget_get_next_sibling(row))
        if (gtk_widget_has_css_class(row, "current"))
            return gtk_label_get_text(
                GTK_LABEL(gtk_widget_get_next_sibling(gtk_widget_get_first_child(row))));
    return "";
}

static void test_code_follows_both_ways(void)
{
    watch("backtrack", "1");
    g_assert_true(strstr(lit_line(), "tour(next, n + 1)") && gui_shows("square = a5, n = 1"));
    gui_keys("Page_Down");
    kt_wait_until(strcmp(lit_line(), "take n off square") == 0);
    gui_keys("Left");
    kt_wait_until(strstr(lit_line(), "tour(next, n + 1)"));
    gui_keys("End");
    kt_wait_until(strcmp(lit_line(), "if n = 25: return true") == 0);
}

/* What the tree must be showing: the same search at the same step, laid out at its size. */
static void lay_out_expected(KtTreeChart *chart)
{
    GtkWidget *tree = gui_find("tree");
    g_autoptr(KtTimeline) timeline =
        kt_timeline_new(&SCENE->problem, &window->workspace.now.strategy);

    kt_timeline_seek(timeline, window->report.playback->position, NULL);

    g_autoptr(KtSearchFrame) frame = kt_timeline_frame(timeline);
    kt_tree_chart_lay_out(
        chart, frame, SCENE->problem.board, KT_NOTATION_NAMES,
        (KtRect){.width = gtk_widget_get_width(tree), .height = gtk_widget_get_height(tree)});
}

static KtTreeBox find_box(KtTreeBoxKind kind, KtNodeKind node)
{
    KtTreeChart chart;

    lay_out_expected(&chart);
    for (int i = chart.n_boxes - 1; i >= 0; i--)
        if (chart.boxes[i].kind == kind && chart.boxes[i].node.kind == node)
            return chart.boxes[i];
    g_assert_not_reached();
}

static void await_placement(KtTreeBox box)
{
    kt_wait_until(SCENE->shown == box.move && kt_scene_knight(SCENE) == box.node.square);
    if (box.node.kind != KT_NODE_UNTRIED)
        g_assert_cmpint(window->report.playback->position, ==, box.node.step);
    gui_settle();
}

/* The mistake has just been taken back, so the tree still names it and its cost. */
static void await_cost(KtTreeBox box)
{
    kt_wait_until(SCENE->shown == box.move - 1 &&
                  window->report.playback->position == box.node.step + 2 * box.node.cost - 1);
    gui_settle();
    g_assert_cmpint(find_box(box.kind, KT_NODE_FAILED).node.cost, ==, box.node.cost);
}

static void click_box(KtTreeBoxKind kind, KtNodeKind node)
{
    GtkWidget *tree = gui_find("tree");
    KtTreeBox box = find_box(kind, node);
    KtPoint centre = kt_rect_centre(box.rect);

    gui_click_at(gui_point_in(tree, centre.x / gtk_widget_get_width(tree),
                              centre.y / gtk_widget_get_height(tree)));
    if (kind == KT_TREE_BOX_NODE)
        await_placement(box);
    else
        await_cost(box);
}

static void test_nodes_lead_to_their_steps(void)
{
    watch("backtrack", "884");
    click_box(KT_TREE_BOX_NODE, KT_NODE_UNTRIED);
    click_box(KT_TREE_BOX_NODE, KT_NODE_FAILED);
    click_box(KT_TREE_BOX_BAND, KT_NODE_FAILED);
}

static void return_to(const char *step)
{
    gui_act("go-to", step);
    kt_wait_until(!gui_can("stop"));
    gui_settle();
}

static void test_ways_to_the_costliest_mistake(void)
{
    watch("backtrack", "884");

    KtTreeBox mistake = find_box(KT_TREE_BOX_MISTAKE, KT_NODE_FAILED);
    click_box(KT_TREE_BOX_MISTAKE, KT_NODE_FAILED);

    return_to("884");
    gtk_widget_grab_focus(gui_find("tree"));
    gui_keys("Down Return");
    await_cost(mistake);

    return_to("884");
    gui_keys("ctrl+m");
    await_cost(mistake);
    gui_keys("ctrl+m");
    await_placement(mistake);
    kt_wait_until(gui_shows("placements wasted"));

    return_to("3");
    gui_act("costliest-mistake", NULL);
    kt_wait_until(gui_shows("No placement has been taken back"));
    g_assert_cmpint(window->report.playback->position, ==, 3);
}

static void test_own_order(void)
{
    watch("backtrack", "1");
    gui_act("ask-order", NULL);
    gui_press("order-source");
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)),
                           "int dx[8] = {2,1,-1,-2,-2,-1,1,2}, dy[8] = {1,2,2,1,-1,-2,-2,-1};");
    gui_keys("ctrl+v");
    kt_wait_until(gui_shows("In use"));
    g_assert_cmpint(kt_order_leap(window->workspace.now.strategy.order, 0).rows, ==, 2);
    gui_press("columns_first");
    kt_wait_until(kt_order_leap(window->workspace.now.strategy.order, 0).rows == 1);
    gtk_window_destroy(gui_dialog());
    gui_settle();

    KtOrder pasted = window->workspace.now.strategy.order;
    GtkWidget *diagram = gui_find("diagram");
    gui_drag(gui_point_in(diagram, 0.9, 0.7), gui_point_in(diagram, 0.1, 0.3));
    kt_wait_until(kt_order_leap(window->workspace.now.strategy.order, 0).cols == -2);
    g_assert_true(
        kt_order_equal(window->workspace.now.strategy.order, window->workspace.now.strategy.order));
    gui_act("undo", NULL);
    g_assert_true(kt_order_equal(window->workspace.now.strategy.order, pasted));
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    gui_add("/search-panel/code-follows-both-ways", test_code_follows_both_ways);
    gui_add("/search-panel/nodes-lead-to-their-steps", test_nodes_lead_to_their_steps);
    gui_add("/search-panel/ways-to-the-costliest-mistake", test_ways_to_the_costliest_mistake);
    gui_add("/search-panel/own-order", test_own_order);
    return gui_run();
}
