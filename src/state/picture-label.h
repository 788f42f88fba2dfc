/* The words that a picture of a page is given, until the user writes others. */
#pragma once

#include "state/compare-model.h"
#include "state/solve-model.h"

/* What of the page the picture takes. */
typedef enum {
    KT_TAKE_WHOLE,  /* A tour to its last move; anything else as it stands. */
    KT_TAKE_SO_FAR, /* A tour up to the move shown. */
    KT_TAKE_SEARCH, /* A search or a race, animated from its first step. */
    KT_N_TAKES,
} KtTake;

/* Owns its texts, which are translated and never markup. */
typedef struct {
    char *title;
    char *caption;        /* May be NULL. */
    KtText tag;           /* Tells its file from others of the same board and start, or is empty. */
    gboolean omits_start; /* From the file name. */
} KtPictureLabel;

KtPictureLabel kt_label_solve(const KtSolveModel *model, KtTake take, KtNotation notation);
KtPictureLabel kt_label_comparison(const KtCompareModel *model, KtTake take, KtNotation notation);
KtPictureLabel kt_label_game(const KtProblem *position, KtNotation notation);

KtPictureLabel kt_picture_label_copy(const KtPictureLabel *label);
void kt_picture_label_clear(KtPictureLabel *label);

/* A file name without its extension, such as "knights-tour-8x8-a1-move-20". */
KtText kt_picture_label_file_name(const KtPictureLabel *label, const KtProblem *problem);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KtPictureLabel, kt_picture_label_clear)
