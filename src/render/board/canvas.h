/* Where a board is drawn, in which colours, and at what scale. */
#pragma once

#include "core/base/monitor.h"
#include "render/board/palette.h"
#include "render/board/viewport.h"

typedef struct {
    cairo_t *cr;
    const KtPalette *palette;
    KtViewport view;
    double resolution;        /* Pixels to a unit. It decides how much detail is worth drawing. */
    const KtMonitor *monitor; /* May cut a long drawing short. Or NULL. */
} KtCanvas;
