#include "app/window/window-private.h"

#include "core/search/waste.h"
#include "core/words/tree-words.h"

static KtPlayback *playback_of(gpointer window)
{
    return KT_WINDOW(window)->report.playback;
}

static void go_first(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    kt_playback_seek(playback_of(window), 1);
}

static void go_back(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    kt_playback_seek(playback_of(window), playback_of(window)->position - 1);
}

static void play_or_pause(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    kt_playback_set_playing(playback_of(window), !playback_of(window)->playing);
}

static void go_forward(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    kt_playback_seek(playback_of(window), playback_of(window)->position + 1);
}

static void go_last(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    kt_playback_seek_end(playback_of(window));
}

static gboolean can_step(gpointer window)
{
    return playback_of(window) && playback_of(window)->length > 0;
}

static void seek_dead_end(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    KtPage *page = KT_WINDOW(window)->page;

    KT_PAGE_GET_CLASS(page)->seek_dead_end(
        page, g_str_has_prefix(g_action_get_name(G_ACTION(action)), "next"));
}

static void go_to_costliest_mistake(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    KtPage *page = KT_WINDOW(window)->page;
    const KtSearchTree *tree = KT_PAGE_GET_CLASS(page)->search_tree(page);

    if (!tree)
        return;

    KtMistake costliest = kt_waste_costliest(&tree->waste);
    const KtScene *scene = kt_window_scene(window);
    g_autofree char *words =
        kt_describe_waste(&tree->waste, scene->problem.board, kt_look_notation(&scene->look));

    /* The tree of the step that made the mistake does not know what it will cost. */
    kt_window_notify(window, words);
    if (costliest.move == 0)
        return;
    /* A log need not spend a step on each move that it takes back. */
    kt_playback_seek(playback_of(window),
                     KT_WINDOW(window)->workspace.page == KT_PAGE_CHECK
                         ? costliest.node.step
                         : kt_waste_step_to_show(costliest.node, playback_of(window)->position));
}

static gboolean shows_search(gpointer window)
{
    KtPage *page = KT_WINDOW(window)->page;

    return page && KT_PAGE_GET_CLASS(page)->seek_dead_end && playback_of(window) &&
           playback_of(window)->is_search;
}

/* Stepping past either end does nothing, but stays enabled: a key that no action takes would
 * move the focus off the board. */
const KtAction kt_playback_actions[] = {
    {{"first", go_first}, can_step, "Home"},
    {{"back", go_back}, can_step, "Left"},
    {{"play", play_or_pause}, can_step, "space"},
    {{"forward", go_forward}, can_step, "Right"},
    {{"last", go_last}, can_step, "End"},
    {{"next-dead-end", seek_dead_end}, shows_search, "Page_Down"},
    {{"previous-dead-end", seek_dead_end}, shows_search, "Page_Up"},
    {{"costliest-mistake", go_to_costliest_mistake}, shows_search, "<Control>m"},
    {{NULL}},
};
