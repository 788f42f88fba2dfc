/* A lesson: a row of steps, each a saved scene with a title and a note. Lessons and scenes are
 * immutable and reference-counted, so undo and the workers share them. */
#pragma once

#include "render/board/scene.h"
#include "state/workspace/parts.h"

enum {
    KT_MAX_LESSON_STEPS = 100,
    KT_MAX_LESSON_TITLE_CHARACTERS = 100,
    KT_MAX_LESSON_NOTE_CHARACTERS = 2000,
};

/* What one page showed. It names no file on this computer. */
typedef struct {
    KtWork work; /* Only the parts that the view shows. Copy it with kt_lesson_scene_work(). */
    KtView view;
    KtLook look; /* Its labels, numbers and trail, on which a note may rely. */
} KtLessonScene;

/* Transfer full. */
KtLessonScene *kt_lesson_scene_new(const KtWork *work, KtView view, KtLook look);

/* Both accept NULL. */
KtLessonScene *kt_lesson_scene_ref(KtLessonScene *scene);
void kt_lesson_scene_unref(KtLessonScene *scene);

/* A copy with clocks of its own, which any thread may make. The result is owned. */
KtWork kt_lesson_scene_work(const KtLessonScene *scene);

/* Its texts are plain, and only the note has line breaks. */
typedef struct {
    const char *title;
    const char *note;
    KtLessonScene *scene;
} KtLessonStep;

/* Wherever a lesson is taken, NULL stands for an empty one. */
struct KtLesson {
    char *title; /* May be empty. */
    guint n_steps;
    KtLessonStep steps[];
};

/* Copies what it is given. Longer texts are cut at the limits above. Transfer full. */
KtLesson *kt_lesson_new(const char *title, const KtLessonStep *steps, guint n_steps);
KtLesson *kt_lesson_ref(KtLesson *lesson);
void kt_lesson_unref(KtLesson *lesson);

guint kt_lesson_length(const KtLesson *lesson);
gboolean kt_lesson_equal(const KtLesson *a, const KtLesson *b);

/* Its title, or a general one. Transfer none. */
const char *kt_lesson_name(const KtLesson *lesson);

/* The index of the first step that is not the same in both, or the length of both. */
guint kt_lesson_first_difference(const KtLesson *a, const KtLesson *b);

/* A lesson in which @n_added steps take the place of @n_removed at @index. Transfer full. */
KtLesson *kt_lesson_splice(const KtLesson *lesson, guint index, guint n_removed,
                           const KtLessonStep *added, guint n_added);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtLessonScene, kt_lesson_scene_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtLesson, kt_lesson_unref)
