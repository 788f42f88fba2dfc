/* A board that changes, as SVG in the slots of a recording. Its colours come from the style sheet,
 * and its shapes from kt_web_append_shapes(). */
#pragma once

#include "render/board/scene.h"
#include "render/board/viewport.h"
#include "render/web/recording.h"

enum {
    KT_WEB_BOARD_SLOTS = 6
};

typedef struct KtWebBoard KtWebBoard;

/* Takes its problem and look from @scene, and the slots from @first_slot on. Borrows @recording and
 * what @scene points to. Transfer full. */
KtWebBoard *kt_web_board_new(const KtScene *scene, KtRegion region, KtRecording *recording,
                             int first_slot);
void kt_web_board_free(KtWebBoard *board);

/* Puts the path, the marks and the knight of @scene into the slots. */
void kt_web_board_show(KtWebBoard *board, const KtScene *scene);

/* Appends the picture, with what was shown last. @name is for screen readers. */
void kt_web_board_append(const KtWebBoard *board, const char *name, GString *html);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtWebBoard, kt_web_board_free)
