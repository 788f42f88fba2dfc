/* One scene of a page, as something to play or as a still. */
#pragma once

#include "render/animation/animation.h"

/* Of a board that is played. In a lesson, a larger one is a still. */
#define KT_MAX_WEB_SQUARES 10000

/* A tour, a search and a race can be played. Any other figure is a still, and so is a poster: the
 * line alone, in its own colours. It borrows everything.
 *
 * A search goes on to its limit or to the animation's last step. A tour goes on to the move that
 * the figure shows or, if it has a position, to its end. */
typedef struct {
    const char *title;    /* Plain text or NULL, like the next three. */
    const char *note;     /* Its line breaks are kept. */
    const char *headline; /* With the detail, what the window says of the scene. */
    const char *detail;
    KtFigure figure;
    KtAnimation animation;   /* Its searches, if any. */
    gint64 position;         /* The move or step at which it opens; 0 for the end. */
    KtPictureOptions look;   /* Heeded only for a poster, and then without its size and paper. */
    const KtClues *answer;   /* To the figure's puzzle, or NULL. */
    gboolean is_lesson_step; /* Without scripts it shows its position, and not its end. */
} KtWebScene;

gboolean kt_web_scene_is_poster(const KtWebScene *scene);

/* How a poster is drawn on the page. */
KtPictureOptions kt_web_poster_options(const KtWebScene *scene);

/* Appends a poster, with the words of its figure in it, as a data: address. */
gboolean kt_web_append_poster_address(const KtWebScene *scene, GString *html,
                                      const KtMonitor *monitor, GError **error);

gboolean kt_web_scene_can_play(const KtWebScene *scene);

/* Both append the stage, which holds the boards, and the panel of words beside it. */
gboolean kt_web_append_player(const KtWebScene *scene, GString *html, const KtMonitor *monitor,
                              GError **error);
gboolean kt_web_append_still(const KtWebScene *scene, GString *html, const KtMonitor *monitor,
                             GError **error);
