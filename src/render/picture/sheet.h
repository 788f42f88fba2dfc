/* The page that a figure is drawn on, and where the figure and its words go. */
#pragma once

#include "render/picture/lettering.h"
#include "render/picture/options.h"
#include "render/picture/slide.h"

#define KT_PIXELS_PER_MILLIMETRE (300 / 25.4)

/* Measured in pixels, of which there are 300 to the inch on paper. */
typedef struct {
    int width;
    int height;
    KtPoint room;        /* What the figure may fill. */
    KtPoint offset;      /* Where its corner lies. */
    KtPoint millimetres; /* Zero without paper. */
    KtLettering lettering;
    KtSlideLayout slide; /* In place of the lettering, for a figure that is a slide. */
    const char *title;   /* Borrowed from the figure; may be NULL. */
} KtSheet;

/* What a viewer calls the document: one line, never empty, of characters that XML allows.
 * Transfer full. */
char *kt_sheet_document_title(const KtSheet *sheet);

/* It does not depend on how much of a tour is shown, so all frames of an animation share it. */
KtSheet kt_picture_sheet(const KtFigure *figure, const KtPictureOptions *options);

/* As kt_options_draw_line_alone(), except that a map keeps its board in a theme's colours. */
gboolean kt_picture_is_line_alone(const KtFigure *figure, const KtPictureOptions *options);
