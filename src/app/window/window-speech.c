/* Chooses what a screen reader hears of the page's report: each result, once. */
#include "app/window/window-private.h"

#include "app/base/announce.h"

/* One click can refresh the window several times, and only the outcome is worth hearing. */
enum {
    SETTLING_MILLISECONDS = 50
};

static void speak_lesson_step(KtWindow *self)
{
    const KtLessonStep *step = kt_workspace_step(&self->workspace);
    const KtLessonScene *scene = step ? step->scene : NULL;

    if (step && scene != self->speech.scene) {
        kt_announce(GTK_WIDGET(self), step->title);
        kt_announce(GTK_WIDGET(self), step->note);
    }
    self->speech.scene = scene;
}

static gboolean speak_report(gpointer window)
{
    KtWindow *self = window;
    const KtPageReport *report = &self->report;
    const KtStatement *statement = &report->statement;
    gboolean is_playing = report->playback && report->playback->playing;
    gint64 position = report->playback ? report->playback->position : 0;

    self->speech.timer = 0;
    speak_lesson_step(self);
    /* Running commentary changes faster than anyone can speak. */
    if (report->is_busy || (is_playing && report->narrates))
        return G_SOURCE_REMOVE;

    g_autofree char *words = g_strjoin("\n", statement->title, statement->detail, NULL);
    gboolean is_new = g_strcmp0(words, self->speech.statement) != 0;

    if (is_new) {
        kt_announce(window, words);
        g_free(self->speech.statement);
        self->speech.statement = g_steal_pointer(&words);
    }
    /* A page that narrates has just said where the knight went. */
    if (report->board && !is_playing && position != self->speech.position &&
        !(is_new && report->narrates)) {
        g_autofree char *knight = kt_board_view_describe_knight(report->board);

        kt_announce(window, knight);
    }
    self->speech.position = position;
    return G_SOURCE_REMOVE;
}

void kt_window_speak(KtWindow *self)
{
    if (!self->speech.timer)
        self->speech.timer = g_timeout_add(SETTLING_MILLISECONDS, speak_report, self);
}

void kt_window_stop_speaking(KtWindow *self)
{
    g_clear_handle_id(&self->speech.timer, g_source_remove);
    g_clear_pointer(&self->speech.statement, g_free);
}
