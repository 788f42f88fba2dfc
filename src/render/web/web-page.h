/* One HTML file that needs no other, and no network: a tour, a search, a race or a whole lesson. */
#pragma once

#include "render/animation/animation.h"

/* Of each scene's board. */
#define KT_MAX_WEB_SQUARES 2500

/* A tour, a search and a race can be played. Any other figure is a still. It borrows everything. */
typedef struct {
    const char *title;    /* Plain text or NULL, like the next three. */
    const char *note;     /* Its line breaks are kept. */
    const char *headline; /* With the detail, what the window says of the scene. */
    const char *detail;
    KtFigure figure;
    KtAnimation animation; /* Its searches, if any. */
    gint64 position;       /* The move or step at which it opens; 0 for the end. */
} KtWebScene;

/* Refuses at once what lies past a limit. */
gboolean kt_web_page_check(const KtWebScene *scenes, int n_scenes, GError **error);

/* Checks and writes, and leaves @sink open. Several scenes are the steps of a lesson. Without a
 * @title, the page is named after the first scene's board. The words are in the current language.
 */
gboolean kt_write_web_page(const char *title, const KtWebScene *scenes, int n_scenes, KtSink *sink,
                           const KtMonitor *monitor, GError **error);
