#include "render/web/web-board.h"

#include <math.h>

#include "core/rules/rules.h"
#include "render/board/draw.h"
#include "render/board/trail.h"
#include "render/picture/svg.h"
#include "render/web/markup.h"

enum {
    CELL = 100, /* A square's side, in the picture's units. */

    /* A board's longer side, in pixels, on a phone and on a desktop. */
    SMALL_SCREEN = 340,
    LARGE_SCREEN = 720,

    SMALLEST_KNIGHT = 22,  /* In pixels. */
    LABELS_PER_RULER = 26, /* At most. */
    MOST_CROSSES = 100,    /* More blocked squares are the outside of a shape, and stay blank. */
    RECENT_MOVES = 5,      /* The style sheet makes this many of the last stand out. */
};

/* From the bottom up. The first three have one piece for each move. */
typedef enum {
    SLOT_VISITED,
    SLOT_LINES,
    SLOT_NUMBERS,
    SLOT_SIGNS,
    SLOT_MOVES,
    SLOT_KNIGHT,
} Slot;

G_STATIC_ASSERT(SLOT_KNIGHT + 1 == KT_WEB_BOARD_SLOTS);

struct KtWebBoard {
    KtScene empty;
    KtRegion region;
    KtCanvas canvas; /* Only for measuring. */
    KtNumbering numbering;
    KtRecording *recording;
    int first_slot;
    KtTour *tour; /* Owned. The path in the slots, up to @shown. */
    KtMove shown;
};

/* One picture serves every screen. It has the proportions that suit a phone, unless that would cost
 * it the numbers which a desktop has room for. */
static double resolution_for(const KtScene *scene, KtRegion region)
{
    double side = (double)MAX(region.rows, region.cols);

    return CLAMP(ceil(kt_numbered_cell(scene)), SMALL_SCREEN / side, LARGE_SCREEN / side) / CELL;
}

KtWebBoard *kt_web_board_new(const KtScene *scene, KtRegion region, KtRecording *recording,
                             int first_slot)
{
    KtWebBoard *self = g_new(KtWebBoard, 1);

    *self = (KtWebBoard){
        .empty = {.problem = scene->problem, .look = scene->look},
        .region = region,
        .canvas = {.palette = &kt_palettes[KT_THEME_LIGHT],
                   .view = {.board = scene->problem.board, .cell = CELL, .pitch = {CELL, CELL}},
                   .resolution = resolution_for(scene, region)},
        .recording = recording,
        .first_slot = first_slot};
    self->numbering = kt_numbering_of(&self->canvas, &self->empty);
    return self;
}

void kt_web_board_free(KtWebBoard *self)
{
    kt_tour_unref(self->tour);
    g_free(self);
}

static KtPoint centre_of(const KtWebBoard *self, KtSquare square)
{
    return kt_viewport_centre_of(&self->canvas.view, square);
}

static KtText shape_on(const KtWebBoard *self, const char *shape, KtSquare square)
{
    KtPoint at = centre_of(self, square);

    return kt_text_printf("<use href='#%s' x='%.0f' y='%.0f'/>", shape, at.x, at.y);
}

static KtText tile_on(const KtWebBoard *self, KtSquare square)
{
    return shape_on(self, kt_board_is_dark(self->empty.problem.board, square) ? "dark" : "light",
                    square);
}

/* Stops short of both squares, by @gap or by the room that a number needs. */
static KtText line_between(const KtWebBoard *self, KtSquare from, KtSquare to, KtMove move,
                           double gap)
{
    KtPoint start = centre_of(self, from);
    KtPoint end = centre_of(self, to);
    double length = hypot(end.x - start.x, end.y - start.y);
    double share = fmax(gap, kt_number_gap(&self->numbering, move, start, end)) / length;
    KtPoint first = kt_point_between(start, end, share);
    KtPoint last = kt_point_between(end, start, share);

    return kt_text_printf("d='M%.0f %.0f %.0f %.0f'", first.x, first.y, last.x, last.y);
}

static void add_piece(KtWebBoard *self, Slot slot, const char *piece)
{
    kt_recording_add(self->recording, self->first_slot + (int)slot, "%s", piece);
}

static void add_move(KtWebBoard *self, const KtTour *tour, KtMove move)
{
    KtSquare square = kt_tour_square(tour, move);
    KtPoint at = centre_of(self, square);

    if (self->empty.look.board)
        add_piece(self, SLOT_VISITED, tile_on(self, square).str);
    /* The start has no line, but still has its piece. */
    if (self->empty.look.trail)
        kt_recording_add(
            self->recording, self->first_slot + SLOT_LINES, "<path %s/>",
            move > 1 ? line_between(self, kt_tour_square(tour, move - 1), square, move, 0).str
                     : "");
    if (self->numbering.font > 0)
        kt_recording_add(self->recording, self->first_slot + SLOT_NUMBERS,
                         "<g transform='translate(%.0f %.0f)'><circle r='%.0f'/>"
                         "<text>%" G_GINT64_FORMAT "</text></g>",
                         at.x, at.y, self->numbering.radius, kt_tour_number(tour, move));
}

static KtMove count_shared_moves(const KtWebBoard *self, const KtScene *scene)
{
    KtMove most = MIN(self->shown, scene->shown);
    KtMove shared = self->tour == scene->tour ? most : 0;

    while (shared < most &&
           kt_tour_square(self->tour, shared + 1) == kt_tour_square(scene->tour, shared + 1))
        shared++;
    return shared;
}

static void show_path(KtWebBoard *self, const KtScene *scene)
{
    KtMove shared = count_shared_moves(self, scene);

    for (int slot = 0; slot < KT_WEB_BOARD_SLOTS; slot++)
        kt_recording_keep(self->recording, self->first_slot + slot,
                          slot <= SLOT_NUMBERS ? (guint)shared : 0);
    for (KtMove move = shared + 1; move <= scene->shown; move++)
        add_move(self, scene->tour, move);
    kt_tour_unref(self->tour);
    self->tour = kt_tour_ref(scene->tour);
    self->shown = scene->shown;
}

/* In a finished tour no move stands out, so empty pieces take the last places. */
static void show_finish(KtWebBoard *self, const KtScene *scene)
{
    for (int i = 0; i < RECENT_MOVES; i++) {
        if (scene->look.trail)
            add_piece(self, SLOT_LINES, "<g/>");
        if (self->numbering.font > 0)
            add_piece(self, SLOT_NUMBERS, "<g/>");
    }
    if (scene->look.trail && kt_tour_returns(scene->tour))
        kt_recording_add(
            self->recording, self->first_slot + SLOT_MOVES, "<path class='closing' %s/>",
            line_between(self, kt_scene_knight(scene), kt_tour_square(scene->tour, 1), 1, 0).str);
}

static void show_candidate(KtWebBoard *self, const KtScene *scene, const KtMark *mark)
{
    int slot = self->first_slot + SLOT_MOVES;
    int number = mark->turn > 0 ? mark->turn : mark->exits;
    KtPoint at = centre_of(self, mark->square);
    KtText name =
        kt_square_text(scene->problem.board, mark->square, kt_look_notation(&scene->look));

    if (mark->kind == KT_MARK_CHOSEN)
        kt_recording_add(
            self->recording, slot, "<path class='next' %s/>",
            line_between(self, kt_scene_knight(scene), mark->square, 1, 0.45 * CELL).str);
    kt_recording_add(
        self->recording, slot,
        "<g class='%s' transform='translate(%.0f %.0f)'><circle r='41'/>%s"
        "<text class='name' y='%d'>%s</text></g>",
        mark->kind == KT_MARK_CHOSEN ? "chosen" : "candidate", at.x, at.y,
        number == KT_NO_EXIT_COUNT ? "" : kt_text_printf("<text y='-11'>%d</text>", number).str,
        number == KT_NO_EXIT_COUNT ? 0 : 20, name.str);
}

/* On a square that a move's mark takes up, a sign goes into the corner, and on top. */
static void show_sign(KtWebBoard *self, const KtScene *scene, const char *shape, KtSquare square)
{
    guint moves =
        KT_MARKS_OF(KT_MARK_CANDIDATE) | KT_MARKS_OF(KT_MARK_CHOSEN) | KT_MARKS_OF(KT_MARK_TRIED);
    KtPoint at = centre_of(self, square);
    gboolean is_near_knight =
        kt_board_is_leap(scene->problem.board, kt_scene_knight(scene), square);

    if (kt_scene_is_visited(scene, square) ||
        (is_near_knight && kt_scene_has_mark(scene, moves, square)))
        kt_recording_add(self->recording, self->first_slot + SLOT_MOVES,
                         "<use href='#%s' transform='translate(%.0f %.0f) scale(.6)'/>", shape,
                         at.x - 0.31 * CELL, at.y - 0.31 * CELL);
    else
        add_piece(self, SLOT_SIGNS, shape_on(self, shape, square).str);
}

static void show_marks(KtWebBoard *self, const KtScene *scene)
{
    guint count = scene->marks ? scene->marks->len : 0;

    for (guint i = 0; i < count; i++) {
        const KtMark *mark = &g_array_index(scene->marks, KtMark, i);

        if (mark->kind == KT_MARK_CANDIDATE || mark->kind == KT_MARK_CHOSEN)
            show_candidate(self, scene, mark);
        else if (mark->kind == KT_MARK_TRIED)
            add_piece(self, SLOT_MOVES, shape_on(self, "failed", mark->square).str);
    }
    for (guint i = 0; i < count; i++) {
        const KtMark *mark = &g_array_index(scene->marks, KtMark, i);

        if (mark->kind == KT_MARK_CUT_OFF)
            show_sign(self, scene, "cut-off", mark->square);
        else if (mark->kind == KT_MARK_UNVISITED)
            show_sign(self, scene, "left-out", mark->square);
        else if (mark->kind == KT_MARK_MUST_BE_LAST && mark->square != scene->problem.end)
            show_sign(self, scene, "flag", mark->square);
    }
    if (scene->problem.end != KT_NO_SQUARE)
        show_sign(self, scene, "flag", scene->problem.end);
}

static void show_starts(KtWebBoard *self, const KtProblem *problem)
{
    for (KtSquare square = 0; square < kt_board_size(problem->board); square++)
        if (kt_problem_has(problem, square) &&
            kt_rules_forbid_start(problem->board, square) == KT_REASON_NONE)
            add_piece(self, SLOT_SIGNS, shape_on(self, "tick", square).str);
}

static void show_knight(KtWebBoard *self, const KtScene *scene)
{
    KtSquare square = kt_scene_knight(scene);
    KtPoint at = centre_of(self, square);
    double scale = kt_canvas_length(&self->canvas, 1, SMALLEST_KNIGHT) / CELL;
    const char *shape = kt_scene_is_finished(scene) ? "knight-finished" : "knight";

    if (kt_scene_has_mark(scene, KT_MARKS_OF(KT_MARK_DEAD_END), square))
        shape = "knight-stuck";
    kt_recording_add(
        self->recording, self->first_slot + SLOT_KNIGHT,
        "<g class='knight' style='transform:translate(%.0fpx,%.0fpx) scale(%s)'>"
        "<use href='#%s'/>%s</g>",
        at.x, at.y, kt_svg_number(round(scale * 10) / 10).str, shape,
        self->numbering.font > 0
            ? kt_text_printf("<text x='-44' y='-34'>%" G_GINT64_FORMAT "</text>", scene->shown).str
            : "");
}

void kt_web_board_show(KtWebBoard *self, const KtScene *scene)
{
    show_path(self, scene);
    if (kt_scene_is_finished(scene))
        show_finish(self, scene);
    if (scene->show_starts)
        show_starts(self, &scene->problem);
    show_marks(self, scene);
    if (scene->look.knight && scene->shown > 0)
        show_knight(self, scene);
}

static void append_ground(const KtWebBoard *self, GString *html)
{
    const KtProblem *problem = &self->empty.problem;
    gboolean has_crosses = kt_problem_count_blocked(problem) <= MOST_CROSSES;

    g_string_append(html, "<g class='free'>");
    for (KtSquare square = 0; square < kt_board_size(problem->board); square++) {
        if (kt_problem_has(problem, square))
            g_string_append(html, tile_on(self, square).str);
        else if (has_crosses)
            g_string_append(html, shape_on(self, "blocked", square).str);
    }
    g_string_append(html, "</g>\n");
}

static void append_label(GString *html, KtPoint at, const char *label)
{
    g_string_append_printf(html, "<text x='%.0f' y='%.0f'>%s</text>", at.x, at.y, label);
}

static void append_square_numbers(const KtWebBoard *self, GString *html)
{
    const KtScene *scene = &self->empty;

    g_string_append(html, "<g class='square-numbers'>");
    for (KtSquare square = 0; square < kt_board_size(scene->problem.board); square++) {
        KtPoint at = centre_of(self, square);
        gint64 number = square + kt_notation_origin(kt_look_notation(&scene->look));

        if (kt_problem_has(&scene->problem, square))
            append_label(html, (KtPoint){at.x - 0.44 * CELL, at.y - 0.35 * CELL},
                         kt_text_printf("%" G_GINT64_FORMAT, number).str);
    }
    g_string_append(html, "</g>\n");
}

static void append_rulers(const KtWebBoard *self, KtRect area, double gutter, GString *html)
{
    KtRegion region = self->region;
    gboolean by_name = self->empty.look.labels == KT_LABELS_NAMES;
    int origin = kt_notation_origin(kt_look_notation(&self->empty.look));
    gint64 apart = MAX(region.rows, region.cols) <= LABELS_PER_RULER
                       ? 1
                       : 5 * (1 + MAX(region.rows, region.cols) / (3 * (gint64)LABELS_PER_RULER));

    g_string_append_printf(html, "<g class='rulers' font-size='%.0f'>", 0.56 * gutter);
    for (gint64 col = region.col; col < region.col + region.cols; col += apart)
        append_label(html, (KtPoint){((double)col + 0.5) * CELL, area.y + area.height + gutter / 2},
                     by_name ? kt_file_name(col).str : kt_text_printf("%d", (int)col + origin).str);
    for (gint64 row = region.row; row < region.row + region.rows; row++) {
        gint64 label = by_name ? self->empty.problem.board.rows - row : row + origin;

        if (label % apart == 0)
            append_label(html, (KtPoint){area.x - gutter / 2, ((double)row + 0.5) * CELL},
                         kt_text_printf("%d", (int)label).str);
    }
    g_string_append(html, "</g>\n");
}

static void append_slot(const KtWebBoard *self, Slot slot, const char *attributes, GString *html)
{
    kt_recording_append_slot(self->recording, self->first_slot + (int)slot, "g", attributes, html);
}

static KtText view_box(KtRect rect)
{
    return kt_text_printf("viewBox='%.0f %.0f %.0f %.0f'", rect.x, rect.y, rect.width, rect.height);
}

void kt_web_board_append(const KtWebBoard *self, const char *name, GString *html)
{
    const KtLook *look = &self->empty.look;
    g_autofree char *escaped = kt_html_escape(name);
    KtRect area = kt_viewport_rect_of(&self->canvas.view, self->region);
    double gutter = kt_look_has_rulers(look) ? fmax(area.width, area.height) / 20 : 0;

    g_string_append_printf(
        html,
        "<svg class='board%s' role='img' aria-label='%s' %s style='--line:%spx'>\n"
        "<svg aria-hidden='true' x='%.0f' y='%.0f' width='%.0f' height='%.0f' %s>",
        self->numbering.font > 0 ? "" : " unnumbered", escaped,
        view_box((KtRect){.x = area.x - gutter,
                          .y = area.y,
                          .width = area.width + gutter,
                          .height = area.height + gutter})
            .str,
        kt_svg_number(kt_trail_width(&self->canvas, &self->empty)).str, area.x, area.y, area.width,
        area.height, view_box(area).str);
    if (look->board)
        append_ground(self, html);
    append_slot(self, SLOT_VISITED, "class='visited'", html);
    if (look->labels == KT_LABELS_NUMBERS)
        append_square_numbers(self, html);
    append_slot(self, SLOT_LINES, "class='lines'", html);
    append_slot(self, SLOT_NUMBERS,
                kt_text_printf("class='numbers' font-size='%.0f'", self->numbering.font).str, html);
    for (Slot slot = SLOT_SIGNS; slot <= SLOT_KNIGHT; slot++)
        append_slot(self, slot, "", html);
    g_string_append(html, "</svg>");
    if (gutter > 0)
        append_rulers(self, area, gutter, html);
    g_string_append(html, "</svg>\n");
}
