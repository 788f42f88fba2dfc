/* The stored choices for a picture, and which of them apply to what is being exported. */
#pragma once

#include "app/base/settings.h"
#include "render/export/export.h"
#include "state/base/picture-label.h"
#include "state/workspace/work.h"

/* A whole figure, the ways to take less of it, and the words for each. */
typedef struct {
    KtFigure figure;
    KtMove shown;
    KtRegion in_view;
    KtAnimation searches;
    gboolean has_own_look; /* Which stands in for the stored paper, colours, line and words. */
    KtPictureOptions own_look;
    KtPictureLabel labels[KT_N_EXTENTS];
    KtOwnWords own_words;     /* Which stand in for those of every label. */
    KtPictureLabel narration; /* What the page says of the whole figure, for a slide; or empty. */
    KtPictureKind kind;
} KtExportSubject;

KtExportSubject kt_export_subject_copy(const KtExportSubject *subject);
void kt_export_subject_clear(KtExportSubject *subject);

/* What is true of an export. A choice applies, and is offered, when all that it needs is true. */
typedef enum {
    KT_MAY_ANIMATE = 1 << 0,
    KT_IS_ANIMATED = 1 << 1,
    KT_TAKES_PAPER = 1 << 2,
    KT_IS_ON_PAPER = 1 << 3,
    KT_IS_IN_PIXELS = 1 << 4,
    KT_HAS_PATH = 1 << 5,
    KT_TAKES_THEME = 1 << 6,
    KT_TAKES_STYLE = 1 << 7,
    KT_TAKES_FILL = 1 << 8,
    KT_TAKES_BOARD = 1 << 9,
    KT_TAKES_WORDS = 1 << 10,
    KT_HAS_WORDS = 1 << 11,
    KT_IS_PART_PLAYED = 1 << 12,
    KT_IS_PART_IN_VIEW = 1 << 13,
    KT_TAKES_LINE = 1 << 14,
    KT_TAKES_PAGE = 1 << 15, /* The dialog chooses the paper, as it does not for a design. */
    KT_MAY_BE_SLIDE = 1 << 16,
    KT_IS_SLIDE = 1 << 17,
} KtExportFacts;

/* Where the picture goes. Only with a preview in sight may a stored choice leave out moves or
 * squares: elsewhere nobody would see that it had. */
typedef struct {
    KtFormat format;
    gboolean is_previewed;
    gboolean has_words;
    KtPoint printer_paper; /* In millimetres, or zero. */
} KtExportPurpose;

typedef struct {
    KtExport export; /* Borrows from the subject. */
    const KtPictureLabel *label;
    const char *title; /* The user's or the label's, whether or not the export shows them. */
    const char *caption;
    guint facts; /* Of KtExportFacts. */
} KtExportPlan;

KtExportPlan kt_export_plan(const KtExportSubject *subject, KtExportPurpose purpose);

KtFormat kt_export_stored_format(const KtExportSubject *subject);

/* Goes back to the usual format if the stored one is an animation and @subject cannot move. */
void kt_export_suit_format(const KtExportSubject *subject);

/* Adds to kt_export_check() that the picture must show something. */
gboolean kt_export_is_worth_making(const KtExport *export, GError **error);

/* A copy on the heap that owns its figure, for a job to take. */
KtExport *kt_export_dup(const KtExport *export);
void kt_export_free(gpointer export);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KtExportSubject, kt_export_subject_clear)
