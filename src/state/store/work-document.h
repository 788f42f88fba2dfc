/* A document holds a lesson, or what one page shows. Where that includes a path, it is first of all
 * the JSON that the command line writes, and the page's parts are further members. docs/formats.md
 * describes it. */
#pragma once

#include "state/workspace/parts.h"

/* Reference-counted, and owns what it points to. */
typedef struct {
    KtWork work;
    KtView view;
    KtProblem problem; /* Of the path. */
    KtTour *path;      /* The one on show, or NULL. Only writing needs it. */
    gboolean is_lesson;
} KtWorkDocument;

/* A snapshot, which a worker may write. Transfer full. */
KtWorkDocument *kt_work_document_new(const KtWork *work, KtView view, const KtProblem *problem,
                                     KtTour *path);
KtWorkDocument *kt_work_document_of_lesson(const KtLesson *lesson);
KtWorkDocument *kt_work_document_ref(KtWorkDocument *document);
void kt_work_document_unref(KtWorkDocument *document);

/* These two belong on a worker. The second takes what kt_document_with_work() gives, and refuses
 * the whole if any part is damaged. Transfer full. */
gboolean kt_work_document_write(const KtWorkDocument *document, KtSink *sink,
                                const KtMonitor *monitor, GError **error);
KtWorkDocument *kt_work_document_read(JsonObject *object, GError **error);

/* The parts that opening it replaces. */
KtParts kt_work_document_parts(const KtWorkDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtWorkDocument, kt_work_document_unref)
