/* A search's costliest mistake, and a bar for the placements wasted at each move. */
#pragma once

#include "core/model/notation.h"
#include "core/search/tree.h"
#include "render/web/recording.h"

enum {
    KT_WEB_WASTE_SLOTS = 3
};

typedef struct {
    KtRecording *recording;
    int first_slot;
    KtBoard board;
    KtNotation notation;
    gint64 most; /* The top of the scale. It serves every frame, so few bars change in each. */
} KtWebWaste;

/* Fills the slots for the frame being recorded. */
void kt_web_waste_show(const KtWebWaste *chart, const KtWaste *waste);

/* The style sheet hides it while nothing has been taken back. */
void kt_web_waste_append(const KtWebWaste *chart, GString *html);
