/* The page that a figure is drawn on. */
#pragma once

#include "render/board/viewport.h"

/* Measured in pixels, of which there are 300 to the inch on paper. */
typedef struct {
    int width;
    int height;
    KtPoint room;        /* What the figure may fill. */
    KtPoint offset;      /* Where its corner lies. */
    KtPoint millimetres; /* Zero without paper. */
} KtSheet;
