/* Actions that lead from one view of the Play page to another. */
#include "app/play/play-page.h"

#include <glib/gi18n.h>

static void show_play_view(GSimpleAction *action, GVariant *name, gpointer page)
{
    int view = kt_choice_find(kt_play_views, g_variant_get_string(name, NULL), NULL);

    if (view >= 0)
        kt_workspace_show_play_view(kt_page_get_workspace(page), view);
}

static void begin_game(gpointer page, KtChallenge challenge)
{
    kt_workspace_start_challenge(kt_page_get_workspace(page), challenge);
}

/* With no challenge to begin, it shows them all. */
static void begin_challenge(gpointer page, KtChallenge challenge)
{
    if (kt_challenge_is_game(challenge))
        kt_files_begin_challenge(kt_page_get_host(page)->files, challenge, begin_game, page);
    else if (challenge.kind == KT_CHALLENGE_PUZZLE)
        g_action_group_activate_action(G_ACTION_GROUP(kt_page_get_host(page)->window),
                                       "number-puzzle",
                                       g_variant_new_string(kt_challenge_name(challenge).str));
    else
        kt_workspace_show_play_view(kt_page_get_workspace(page), KT_VIEW_CHALLENGES);
}

static void start_challenge(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    const char *name = g_variant_get_string(parameter, NULL);
    KtChallenge challenge = kt_challenge_parse(name);
    g_autofree char *objection =
        g_strdup_printf(_("There is no challenge called “%s”"), kt_text_excerpt(name).str);

    if (challenge.kind)
        begin_challenge(page, challenge);
    else
        kt_toast_show(kt_page_get_host(page)->toast, objection);
}

static void next_challenge(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    const KtWorkspace *workspace = kt_page_get_workspace(page);
    const KtWork *work = &workspace->now;
    gboolean is_puzzle = workspace->play_view == KT_VIEW_PUZZLE && work->puzzle.score;
    const KtScore *score = is_puzzle ? work->puzzle.score : work->score;

    begin_challenge(page, kt_workspace_next_challenge(workspace, score->challenge));
}

/* The puzzle last in view, or else the first easy one that is unsolved. */
static void show_puzzles(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    KtWorkspace *workspace = kt_page_get_workspace(page);
    KtChallenge before_first = {KT_CHALLENGE_PUZZLE, 0, KT_PUZZLE_EASY};

    if (workspace->now.puzzle.score)
        kt_workspace_show_play_view(workspace, KT_VIEW_PUZZLE);
    else
        begin_challenge(page, kt_workspace_next_challenge(workspace, before_first));
}

const KtAction kt_challenge_actions[] = {
    {{"puzzles", show_puzzles}},
    {{"challenge", start_challenge, "s"}},
    {{"next-challenge", next_challenge}},
    {{"play-view", show_play_view, "s"}},
    {{NULL}},
};
