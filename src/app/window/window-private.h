/* Shared by the window and the files that hold its actions. */
#pragma once

#include "app/files/file-task-bar.h"
#include "app/widgets/playback-bar.h"
#include "app/widgets/toast.h"
#include "app/window/problem-editor.h"
#include "app/window/window.h"

struct _KtWindow {
    AdwApplicationWindow parent;
    KtPage *page; /* NULL until the window is built, and once it is being destroyed. */
    KtPageReport report;
    GPtrArray *actions; /* Of const KtAction. */
    GtkShortcutController *keys;
    GtkFileChooserNative *chooser;
    guint busy_timer;
    int width;
    GBytes *text_read; /* The last, in case it is to be read another way. */
    char *text_title;
    KtTool tool;
    gboolean blocking; /* What a drag does: the opposite of how its first square was. */

    AdwViewSwitcherTitle *switcher_title;
    AdwViewSwitcherBar *switcher_bar;
    GtkWidget *open_button;
    GtkWidget *export_button;
    AdwFlap *flap;
    GtkWidget *stage; /* The pages, and what floats over them. */
    KtToast *toast;
    AdwViewStack *pages;
    GtkStack *sidebars;
    GtkWidget *map_controls;
    GtkSpinner *spinner;
    GtkLabel *sentence;
    GtkWidget *stop_button;
    KtFileTaskBar *task_bar;
    KtPlaybackBar *playback_bar;
    KtProblemEditor *editor;
};

/* Their user data is the window. */
extern const KtAction kt_problem_actions[];
extern const KtAction kt_playback_actions[];
extern const KtAction kt_view_actions[];
extern const KtAction kt_export_actions[];
extern const KtAction kt_open_actions[];
extern const KtAction kt_help_actions[];

static inline const KtScene *kt_window_scene(const KtWindow *window)
{
    return &window->report.figure.scene;
}

void kt_window_refresh(KtWindow *window);
void kt_window_hand_over(KtWindow *window, const KtHandOver *parcel);
void kt_window_accept_drops(KtWindow *window);

/* A click on a square of the current page. */
void kt_window_pick(KtWindow *window, KtSquare square);

/* A further square under a drag of the blocking tool. */
void kt_window_paint(KtWindow *window, KtSquare square);

const char *kt_window_tool_name(const KtWindow *window);

/* A passing message, and one that must be dismissed. Both show their text as it is. */
void kt_window_notify(KtWindow *window, const char *message);
void kt_window_alert(KtWindow *window, const char *heading, const char *message);

/* A file's name, fit to be shown. Transfer full. */
char *kt_file_title(GFile *file);

typedef void (*KtFileChosen)(KtWindow *window, GFile *file, gpointer data);

/* Asks for a file to open or, given a @suggested_name, to write. Takes @data. */
void kt_window_choose_file(KtWindow *window, const char *title, const char *suggested_name,
                           KtFileChosen chosen, gpointer data, GDestroyNotify free_data);
