/* The squares and diamonds. A system's sign is a diamond or a square, and solid or hollow, so its
 * colour is only an extra. */
#include "core/model/systems.h"
#include "render/board/painter.h"

static KtColour colour_of(const KtCanvas *canvas, KtSystem system)
{
    const KtColour colours[] = {
        [KT_SYSTEM_FALLING_DIAMOND] = canvas->palette->accent,
        [KT_SYSTEM_RISING_DIAMOND] = canvas->palette->good,
        [KT_SYSTEM_FIRST_SQUARE] = canvas->palette->free_ink,
        [KT_SYSTEM_SECOND_SQUARE] = canvas->palette->ink,
    };

    return colours[system];
}

void kt_paint_system_sign(const KtCanvas *canvas, KtSquare square, gboolean in_corner)
{
    cairo_t *cr = canvas->cr;
    KtSystem system = kt_system_of(square);
    KtPoint centre = kt_viewport_centre_of(&canvas->view, square);
    double aside = in_corner ? canvas->view.cell * 0.31 : 0;
    double half = canvas->view.cell * (in_corner ? 0.055 : 0.12);
    gboolean is_solid = system == KT_SYSTEM_FALLING_DIAMOND || system == KT_SYSTEM_FIRST_SQUARE;

    cairo_save(cr);
    cairo_translate(cr, centre.x + aside, centre.y - aside);
    cairo_rotate(cr, kt_system_is_diamond(system) ? G_PI / 4 : 0);
    cairo_rectangle(cr, -half, -half, 2 * half, 2 * half);
    kt_colour_use(cr, is_solid ? colour_of(canvas, system) : canvas->palette->paper, 1);
    cairo_fill_preserve(cr);
    kt_colour_use(cr, colour_of(canvas, system), 1);
    cairo_set_line_width(cr, half / 3);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void paint_quarters(const KtCanvas *canvas)
{
    KtRect board = kt_viewport_rect_of(&canvas->view, kt_region_of(KT_CHESSBOARD));
    KtPoint centre = kt_rect_centre(board);

    cairo_move_to(canvas->cr, board.x, centre.y);
    cairo_rel_line_to(canvas->cr, board.width, 0);
    cairo_move_to(canvas->cr, centre.x, board.y);
    cairo_rel_line_to(canvas->cr, 0, board.height);
    kt_colour_use(canvas->cr, canvas->palette->faint_ink, 1);
    cairo_set_line_width(canvas->cr, kt_canvas_length(canvas, 0.035, 1.5));
    cairo_stroke(canvas->cr);
}

/* The sides of its shape that lead from @square to free squares. */
static void paint_sides(const KtCanvas *canvas, const KtScene *scene, KtSquare square)
{
    KtSquare others[KT_N_LEAPS];
    int count = kt_board_neighbours(KT_CHESSBOARD, square, others);
    double gap = canvas->view.cell * 0.22;

    for (int i = 0; i < count; i++)
        if (others[i] > square && kt_systems_share_shape(square, others[i]) &&
            !kt_scene_is_visited(scene, others[i]))
            kt_path_between(canvas->cr, kt_viewport_centre_of(&canvas->view, square), gap,
                            kt_viewport_centre_of(&canvas->view, others[i]), gap);
    kt_colour_use(canvas->cr, colour_of(canvas, kt_system_of(square)), 0.55);
    cairo_set_line_width(canvas->cr, kt_canvas_length(canvas, 0.024, 1));
    cairo_stroke(canvas->cr);
}

/* All sixteen shapes at once would be a thicket. So the knight's system is outlined, or without a
 * knight, each system in one quarter. */
static gboolean is_outlined(const KtScene *scene, KtSquare square)
{
    static const KtSquare samples[] = {[KT_SYSTEM_FALLING_DIAMOND] = 0,
                                       [KT_SYSTEM_RISING_DIAMOND] = 7,
                                       [KT_SYSTEM_FIRST_SQUARE] = 33,
                                       [KT_SYSTEM_SECOND_SQUARE] = 38};
    KtSquare knight = kt_scene_knight(scene);

    return knight == KT_NO_SQUARE ? kt_systems_share_shape(square, samples[kt_system_of(square)])
                                  : kt_system_of(square) == kt_system_of(knight);
}

void kt_paint_systems(const KtCanvas *canvas, const KtScene *scene)
{
    paint_quarters(canvas);
    for (KtSquare square = 0; square < kt_board_size(KT_CHESSBOARD); square++) {
        if (kt_scene_is_visited(scene, square))
            continue;
        if (is_outlined(scene, square))
            paint_sides(canvas, scene, square);
        if (square != scene->problem.end && !kt_scene_has_mark(scene, KT_ANY_MARKS, square))
            kt_paint_system_sign(canvas, square, FALSE);
    }
}
