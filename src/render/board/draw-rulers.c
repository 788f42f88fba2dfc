/* File letters and rank numbers, thinned out until they no longer touch. */
#include "render/board/draw.h"
#include "render/board/painter.h"

#include <math.h>

#include "core/model/notation.h"

#define FONT_PER_GUTTER 0.46

static KtText rank_name(gint64 rank)
{
    return kt_text_printf("%d", (int)rank);
}

double kt_ranks_width(KtBoard board, double gutter)
{
    return round(gutter * (0.7 + 0.3 * (double)strlen(rank_name(board.rows).str)));
}

/* The least of 1, 2, 5, 10, 20 and so on that puts labels @room apart. */
static gint64 label_interval(double pitch, double room)
{
    static const int leading[] = {1, 2, 5};

    for (gint64 power = 1;; power *= 10)
        for (gsize i = 0; i < G_N_ELEMENTS(leading); i++)
            if ((double)(power * leading[i]) * pitch >= room)
                return power * leading[i];
}

void kt_draw_rulers(const KtCanvas *canvas, const KtScene *scene, double gutter)
{
    const KtViewport *view = &canvas->view;
    cairo_t *cr = canvas->cr;
    KtRect covered = kt_viewport_covered(view);
    KtRegion region = kt_viewport_region_in(view, covered, 0);
    double font = gutter * FONT_PER_GUTTER;
    size_t letters = strlen(kt_file_name(view->board.cols - 1).str);
    gint64 files_apart = label_interval(view->pitch.x, font * (0.6 + 0.8 * (double)letters));
    gint64 ranks_apart = label_interval(view->pitch.y, font * 1.4);

    if (scene->look.labels != KT_LABELS_NAMES)
        return;
    kt_use_plain_font(cr, font, CAIRO_FONT_WEIGHT_NORMAL);
    kt_colour_use(cr, canvas->palette->faint_ink, 1);

    for (gint64 col = region.col / files_apart * files_apart; col < region.col + region.cols;
         col += files_apart) {
        double x = view->origin.x + ((double)col + 0.5) * view->pitch.x;

        if (x >= covered.x && x <= covered.x + covered.width)
            kt_show_centred(cr, (KtPoint){x, covered.y + covered.height + gutter / 2},
                            kt_file_name(col).str);
    }
    gint64 top_rank = view->board.rows - region.row;
    for (gint64 rank = top_rank / ranks_apart * ranks_apart; rank > top_rank - region.rows;
         rank -= ranks_apart) {
        double y = view->origin.y + ((double)(view->board.rows - rank) + 0.5) * view->pitch.y;

        if (y >= covered.y && y <= covered.y + covered.height)
            kt_show_centred(cr, (KtPoint){covered.x - kt_ranks_width(view->board, gutter) / 2, y},
                            rank_name(rank).str);
    }
}
