/* A slide: a board, the words about it and, for a search, its code, counters and tree, all large
 * enough for the back row. Present and Export draw the same one; each brings its own board. */
#pragma once

#include "render/picture/figure.h"

#define KT_SLIDE_ASPECT (16.0 / 9)

/* The smallest type, as a share of the height. */
#define KT_SLIDE_FONT_SHARE (28.0 / 1080)

/* A part that has no room, or nothing to show, has no height. */
typedef struct {
    double font;           /* The smallest type. */
    double word_font;      /* Of the sentence, unless that is too long for its room. */
    double headline_scale; /* The headline's type, as a multiple of that. */
    gboolean centres_words;
    KtRect board;
    KtRect words;
    KtRect key;
    KtRect code;
    KtRect counters;
    KtRect tree;
} KtSlideLayout;

/* The smallest type for a screen of @size: 28 pixels at 1920×1080. */
double kt_slide_font(KtPoint size);

typedef struct {
    double aspect; /* The width of the board, as kt_figure_aspect() gives it. */
    gboolean has_search;
    gboolean is_under_title; /* A lesson's title stands above, and must stay the largest type. */
    const char *caption;     /* Of a slide that stands still, which makes room for it; or NULL. */
} KtSlideContent;

/* Nothing in the layout depends on the step, so nothing moves while a search plays. */
KtSlideLayout kt_slide_lay_out(KtPoint size, double font, KtSlideContent content);

/* The words are plain text, and either may be NULL. */
void kt_slide_draw_words(const KtSlide *slide, const char *headline, const char *sentence,
                         const KtSlideLayout *layout, cairo_t *cr, const KtPalette *palette);

/* The key, the code, the counters and the tree, as far as they lie inside the clip. */
void kt_slide_draw_search(const KtSlide *slide, const KtProblem *problem,
                          const KtSlideLayout *layout, cairo_t *cr, const KtPalette *palette);

/* The counters and the lit line, for a screen reader. Transfer full. */
char *kt_slide_describe_search(const KtSlide *slide, const KtProblem *problem);
