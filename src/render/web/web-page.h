/* One HTML file that needs no other, and no network: a tour, a search, a race or a whole lesson. */
#pragma once

#include "render/web/web-scene.h"

/* Refuses at once a single scene that is too large to play. */
gboolean kt_web_page_check(const KtWebScene *scenes, int n_scenes, GError **error);

/* Writes, and leaves @sink open. Several scenes are the steps of a lesson. Without a
 * @title, the page gets a plain one. The words are in the current language.
 */
gboolean kt_write_web_page(const char *title, const KtWebScene *scenes, int n_scenes, KtSink *sink,
                           const KtMonitor *monitor, GError **error);

/* The same for a poster that is the whole page. Its words are those of its figure. */
gboolean kt_write_web_poster(const KtWebScene *scene, KtSink *sink, const KtMonitor *monitor,
                             GError **error);
