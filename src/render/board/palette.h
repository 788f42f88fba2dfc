/* Every colour of the board, for each look of the desktop and for print. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef guint32 KtColour; /* 0xRRGGBB */

enum {
    KT_RAMP_STOPS = 5
};

typedef struct {
    KtColour light;
    KtColour dark;
} KtChequer;

/* The squares that a path has visited, and what is drawn on them. */
typedef struct {
    KtChequer squares;
    KtColour trail;
    KtColour number;
} KtPathColours;

typedef struct {
    KtColour paper;
    KtColour ink;
    KtColour faint_ink;
    KtColour accent; /* The knight and its last moves. */
    KtColour good;
    KtColour bad;     /* Only for faults and dead ends. */
    KtColour numeral; /* Legible on accent, good and bad. */
    KtChequer free;
    KtColour free_ink; /* Dots and flags on free squares. */
    KtPathColours tour;
    KtPathColours check;
    const KtColour *journey; /* A ramp from the first move to the last, for a tour from afar. */
    const KtColour *heat;    /* A ramp that darkens steadily, for maps. */
    gboolean spares_toner;   /* Squares are ruled instead of filled, and numbers are large. */
} KtPalette;

typedef enum {
    KT_THEME_LIGHT,
    KT_THEME_DARK,
    KT_THEME_LIGHT_CONTRAST,
    KT_THEME_DARK_CONTRAST,
    KT_THEME_PRINT,
    KT_N_THEMES,
} KtTheme;

extern const KtPalette kt_palettes[KT_N_THEMES];

/* The colour at @fraction, from 0 to 1, of the way along @ramp. */
KtColour kt_ramp_at(const KtColour ramp[KT_RAMP_STOPS], double fraction);

/* The same along the palette's heat, leaping over the middle tones, on which neither black nor
 * white figures read well. */
KtColour kt_heat_at(const KtPalette *palette, double fraction);

KtColour kt_colour_mix(KtColour from, KtColour to, double fraction);

/* The WCAG contrast ratio, from 1 to 21. */
double kt_colour_contrast(KtColour a, KtColour b);

void kt_colour_use(cairo_t *cr, KtColour colour, double opacity);
