#include "state/workspace/lesson.h"

#include <glib/gi18n.h>

#include "core/model/systems.h"

KtLessonScene *kt_lesson_scene_new(const KtWork *work, KtView view, KtLook look)
{
    KtLessonScene *self = g_atomic_rc_box_new(KtLessonScene);

    *self = (KtLessonScene){kt_work_new(KT_CHESSBOARD), view, KT_FULL_LOOK};
    self->look.labels = look.labels;
    self->look.numbers = look.numbers;
    self->look.trail = look.trail;
    kt_work_assign(&self->work, work, kt_view_parts(view, work));
    kt_work_stop_clocks(&self->work);
    kt_work_forget_files(&self->work);
    self->work.game_is_own = TRUE;
    if (!kt_design_choices_use_picture(&self->work.design))
        g_clear_pointer(&self->work.picture, g_bytes_unref);
    return self;
}

KtLessonScene *kt_lesson_scene_ref(KtLessonScene *self)
{
    return self ? g_atomic_rc_box_acquire(self) : NULL;
}

static void scene_clear(gpointer scene)
{
    kt_work_clear(&((KtLessonScene *)scene)->work);
}

void kt_lesson_scene_unref(KtLessonScene *self)
{
    if (self)
        g_atomic_rc_box_release_full(self, scene_clear);
}

/* A score's references are not counted atomically, so the scene's own must never gain one. */
KtWork kt_lesson_scene_work(const KtLessonScene *self)
{
    KtWork borrowed = self->work;

    borrowed.score = borrowed.puzzle.score = NULL;

    KtWork work = kt_work_copy(&borrowed);
    work.score = g_rc_box_dup(sizeof(KtScore), self->work.score);
    if (self->work.puzzle.score)
        work.puzzle.score = g_rc_box_dup(sizeof(KtScore), self->work.puzzle.score);
    return work;
}

/* Every kind of line break becomes @line_break, and other controls a space. Transfer full. */
static char *as_plain_text(const char *text, int most_characters, char line_break)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *plain = g_string_new(NULL);

    for (const char *at = valid; *at && most_characters-- > 0; at = g_utf8_next_char(at)) {
        if (g_str_has_prefix(at, "\r\n"))
            at++;

        gunichar character = g_utf8_get_char(at);
        GUnicodeType type = g_unichar_type(character);

        if (character == '\n' || character == '\r' || type == G_UNICODE_LINE_SEPARATOR ||
            type == G_UNICODE_PARAGRAPH_SEPARATOR)
            g_string_append_c(plain, line_break);
        else
            g_string_append_unichar(plain, type == G_UNICODE_CONTROL ? ' ' : character);
    }
    return g_string_free(plain, FALSE);
}

KtLesson *kt_lesson_new(const char *title, const KtLessonStep *steps, guint n_steps)
{
    KtLesson *self = g_atomic_rc_box_alloc(sizeof *self + n_steps * sizeof *steps);

    self->title = as_plain_text(title, KT_MAX_LESSON_TITLE_CHARACTERS, ' ');
    self->n_steps = n_steps;
    for (guint i = 0; i < n_steps; i++)
        self->steps[i] =
            (KtLessonStep){as_plain_text(steps[i].title, KT_MAX_LESSON_TITLE_CHARACTERS, ' '),
                           as_plain_text(steps[i].note, KT_MAX_LESSON_NOTE_CHARACTERS, '\n'),
                           kt_lesson_scene_ref(steps[i].scene)};
    return self;
}

KtLesson *kt_lesson_ref(KtLesson *self)
{
    return self ? g_atomic_rc_box_acquire(self) : NULL;
}

static void lesson_clear(gpointer lesson)
{
    KtLesson *self = lesson;

    for (guint i = 0; i < self->n_steps; i++) {
        g_free((char *)self->steps[i].title);
        g_free((char *)self->steps[i].note);
        kt_lesson_scene_unref(self->steps[i].scene);
    }
    g_free(self->title);
}

void kt_lesson_unref(KtLesson *self)
{
    if (self)
        g_atomic_rc_box_release_full(self, lesson_clear);
}

guint kt_lesson_length(const KtLesson *self)
{
    return self ? self->n_steps : 0;
}

static const char *title_of(const KtLesson *self)
{
    return self ? self->title : "";
}

const char *kt_lesson_name(const KtLesson *self)
{
    return *title_of(self) ? self->title : _("My Lesson");
}

static gboolean same_step(const KtLessonStep *a, const KtLessonStep *b)
{
    return a->scene == b->scene && g_str_equal(a->title, b->title) && g_str_equal(a->note, b->note);
}

guint kt_lesson_first_difference(const KtLesson *a, const KtLesson *b)
{
    guint index = 0;

    while (a && b && index < MIN(a->n_steps, b->n_steps) &&
           same_step(&a->steps[index], &b->steps[index]))
        index++;
    return index;
}

gboolean kt_lesson_equal(const KtLesson *a, const KtLesson *b)
{
    return a == b ||
           (kt_lesson_length(a) == kt_lesson_length(b) && g_str_equal(title_of(a), title_of(b)) &&
            kt_lesson_first_difference(a, b) == kt_lesson_length(a));
}

KtLesson *kt_lesson_splice(const KtLesson *self, guint index, guint n_removed,
                           const KtLessonStep *added, guint n_added)
{
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(KtLessonStep));

    if (self)
        g_array_append_vals(steps, self->steps, self->n_steps);
    if (n_removed > 0)
        g_array_remove_range(steps, index, n_removed);
    g_array_insert_vals(steps, index, added, n_added);
    return kt_lesson_new(title_of(self), (const KtLessonStep *)(gpointer)steps->data, steps->len);
}
