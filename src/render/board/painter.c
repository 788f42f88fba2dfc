#include "render/board/painter.h"

#include <math.h>

/* The width of a bold digit, as a share of the font size, in the widest common fonts. */
#define DIGIT_WIDTH 0.7

KtRect kt_canvas_visible(const KtCanvas *canvas)
{
    double left, top, right, bottom;

    cairo_clip_extents(canvas->cr, &left, &top, &right, &bottom);
    return kt_rect_intersect(kt_viewport_covered(&canvas->view),
                             (KtRect){left, top, right - left, bottom - top});
}

gboolean kt_canvas_is_near(const KtCanvas *canvas, KtSquare square)
{
    KtRect frame = canvas->view.frame;
    double margin = 3 * canvas->view.cell;

    return kt_rect_contains((KtRect){frame.x - margin, frame.y - margin, frame.width + 2 * margin,
                                     frame.height + 2 * margin},
                            kt_viewport_centre_of(&canvas->view, square));
}

void kt_path_rect(cairo_t *cr, KtRect rect)
{
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
}

void kt_path_circle(cairo_t *cr, KtPoint centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void kt_path_cross(cairo_t *cr, KtPoint centre, double reach)
{
    cairo_move_to(cr, centre.x - reach, centre.y - reach);
    cairo_rel_line_to(cr, 2 * reach, 2 * reach);
    cairo_move_to(cr, centre.x + reach, centre.y - reach);
    cairo_rel_line_to(cr, -2 * reach, 2 * reach);
}

void kt_path_square(const KtCanvas *canvas, KtSquare square, double inset)
{
    KtPoint centre = kt_viewport_centre_of(&canvas->view, square);
    double width = canvas->view.pitch.x - 2 * inset;
    double height = canvas->view.pitch.y - 2 * inset;

    cairo_rectangle(canvas->cr, centre.x - width / 2, centre.y - height / 2, width, height);
}

void kt_use_plain_font(cairo_t *cr, double size, cairo_font_weight_t weight)
{
    cairo_font_options_t *options = cairo_font_options_create();

    /* The picture may be scaled or laid on another, which rules out subpixel colour. */
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
    cairo_select_font_face(cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, weight);
    cairo_set_font_size(cr, size);
}

void kt_show_centred(cairo_t *cr, KtPoint centre, const char *ascii)
{
    const double digit_height = 0.73;
    cairo_text_extents_t extents;
    cairo_matrix_t font;

    cairo_get_font_matrix(cr, &font);
    cairo_text_extents(cr, ascii, &extents);
    cairo_move_to(cr, centre.x - extents.x_advance / 2, centre.y + font.yy * digit_height / 2);
    cairo_show_text(cr, ascii);
    cairo_new_path(cr);
}

double kt_fitting_font(double width, size_t characters, double largest)
{
    return fmin(largest, width / (DIGIT_WIDTH * (double)characters));
}

KtColour kt_move_colour(const KtCanvas *canvas, const KtScene *scene, KtMove move)
{
    return kt_ramp_at(canvas->palette->trail,
                      (double)(move - 1) / (double)MAX(kt_problem_length(&scene->problem) - 1, 1));
}

double kt_trail_width(const KtCanvas *canvas, const KtScene *scene)
{
    double cell = canvas->view.cell;

    if (scene->look.line_width > 0)
        return cell * scene->look.line_width / 100;
    return fmax(cell * 0.045, fmin(cell * 0.22, 1.6 / canvas->resolution));
}
