/* The parts of which work is made. Undo, the store and documents are loops over this table, so a
 * new part needs a row here and members in KtWork, and nothing else. */
#pragma once

#include "formats/json/fields.h"
#include "state/workspace/part-class.h"

/* A set of parts. */
typedef guint KtParts;

#define KT_PART_BIT(part) (1U << (part))
#define KT_PAGE_BIT(page) (1U << (page))
#define KT_ALL_PARTS (KT_PART_BIT(KT_N_PARTS) - 1)

typedef struct {
    const char *name; /* Of its member in a file. */
    KtPageId page;
    guint also_on; /* The bits of other pages that show it. */

    const KtField *fields; /* Or NULL. */
    gboolean has_actions;  /* The window has an action for each of the fields, of the same name. */
    const KtField *places; /* How far playback has got, and where Save writes: no step of undo. */
    const KtPartClass *rest; /* Or NULL. */

    gboolean took_effort; /* It cannot be made again with a click or two. */
} KtPart;

extern const KtPart kt_parts[KT_N_PARTS];

/* The first field of @parts whose name has that @ending. There must be one. */
const KtField *kt_parts_field(KtParts parts, const char *ending);

/* The part in whose form the shelf stores the challenge called @name. */
KtPartId kt_part_of_challenge(const char *name);

/* The parts of @work that @view shows, and the one among them that it cannot do without. */
KtParts kt_view_parts(KtView view, const KtWork *work);
KtPartId kt_view_main_part(KtView view);
KtParts kt_subject_parts(KtSubject subject, const KtWork *work);

KtWork kt_work_copy(const KtWork *work);
void kt_work_clear(KtWork *work);
void kt_work_assign(KtWork *work, const KtWork *from, KtParts parts);
KtParts kt_work_differences(const KtWork *a, const KtWork *b);

/* Sets a member of @file for each of @parts that has something to keep, and one for @view. */
void kt_work_write(const KtWork *work, KtParts parts, KtView view, KtAttachments *attachments,
                   JsonObject *file);

/* Both read their member of @file, if it has one, and change nothing on a failure. Follow the first
 * with kt_work_reconcile(). It may take seconds, so it belongs on a worker. */
gboolean kt_work_read_part(KtWork *work, KtPartId part, JsonObject *file,
                           KtAttachments *attachments, GError **error);
gboolean kt_view_read(KtView *view, JsonObject *file, GError **error);

/* In a @file from before there was a Check page, an opened tour lay over Solve and used that page's
 * position, words and file. Call this once @work and @view have been read from it. */
void kt_work_move_opened_to_check(KtWork *work, KtView *view, JsonObject *file);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KtWork, kt_work_clear)
