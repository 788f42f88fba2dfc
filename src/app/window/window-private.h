/* Shared by the window and the files that hold its actions. */
#pragma once

#include "app/lesson/lesson-actions.h"
#include "app/present/presentation.h"
#include "app/window/action-set.h"
#include "app/window/header.h"
#include "app/window/headline.h"
#include "app/window/playback-bar.h"
#include "app/window/sidebar.h"
#include "app/window/tool-bar.h"
#include "app/window/window.h"
#include "state/store/workspace-store.h"

struct _KtWindow {
    AdwApplicationWindow parent;
    KtWorkspace workspace;
    KtWorkspaceStore store;
    GFile *file_to_open; /* Once the store has loaded; or NULL. */
    KtPage *page;        /* NULL until the window is built, and once it is being destroyed. */
    KtPageReport report;
    KtHost host;
    KtPages *pages;
    KtActionSet *actions;
    KtLessons *lesson;
    KtLessonBar *lesson_bar;
    KtPresentation *presentation;
    int width;
    KtTool tool;
    gboolean blocking; /* What a drag does: the opposite of how its first square was. */
    struct {
        char *statement; /* The last one spoken. */
        gint64 position; /* Of the playback, at that time. */
        guint timer;
        gconstpointer scene; /* Of the lesson's step that was last spoken. Only compared. */
    } speech;
    struct {
        gint64 position; /* Where playback stands, or 0 while it plays. */
        guint timer;     /* Runs until that is stored. */
    } rest;

    KtHeader *header;
    AdwFlap *flap;
    GtkWidget *stage; /* The pages, and what floats over them. */
    AdwViewStack *tabs;
    GtkWidget *map_controls;
    KtToolBar *tool_bar;
    KtHeadline *caption; /* The headline under the board, while the sidebar is out of sight. */
    KtSidebar *sidebar;
    KtPlaybackBar *playback_bar;
};

/* Their owner is the window. */
extern const KtAction kt_problem_actions[];
extern const KtAction kt_workspace_actions[];
extern const KtAction kt_playback_actions[];
extern const KtAction kt_view_actions[];
extern const KtAction kt_export_actions[];
extern const KtAction kt_open_actions[];
extern const KtAction kt_help_actions[];

static inline const KtScene *kt_window_scene(const KtWindow *window)
{
    return &window->report.figure.scene;
}

/* In window-refresh.c. The first puts the workspace's page in front and has it follow. The second
 * shows what that page reports. */
void kt_window_follow(KtWindow *window);
void kt_window_refresh(KtWindow *window);
/* In workspace-actions.c. Gives the fields of the work their actions, with their present values. */
void kt_window_show_fields(KtWindow *window);
/* In window-focus.c. To be called once. */
void kt_window_keep_focus_in_sight(KtWindow *window);
/* In window-speech.c. The first soon announces whatever is new in the report. */
void kt_window_speak(KtWindow *window);
void kt_window_stop_speaking(KtWindow *window);
/* In window-layout.c. Lays the window out for @width pixels, and for what the page reports. */
void kt_window_adapt(KtWindow *window, int width);

/* Hides the controls while presenting, and shows them otherwise. */
void kt_window_show_controls(gpointer window);

/* A click on a square of the current page. */
void kt_window_pick(KtWindow *window, KtSquare square);

/* A further square under a drag of the blocking tool. */
void kt_window_paint(KtWindow *window, KtSquare square);

/* Whether the board in view is a game's or a design's own, which changes to the shared board do not
 * reach. */
gboolean kt_window_hides_shared_board(const KtWindow *window);

/* Whether the shared board is small enough to have an end and blocked squares. */
gboolean kt_window_can_constrain(const KtWindow *window);

/* A passing message, which shows its text as it is. */
static inline void kt_window_notify(KtWindow *window, const char *message)
{
    kt_toast_show(window->host.toast, message);
}
