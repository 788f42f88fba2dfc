#include "shapes/stencil.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "core/base/error.h"
#include "support/support.h"

static KtDesignRequest cut(KtStencil stencil, KtDesignSymmetry symmetry)
{
    KtDesignRequest request = {.symmetry = symmetry};
    g_autoptr(GError) error = NULL;

    kt_stencil_cut(&stencil, &request, NULL, &error);
    g_assert_no_error(error);
    return request;
}

static void assert_refused(KtStencil stencil, const char *part)
{
    g_auto(KtDesignRequest) request = {0};
    g_autoptr(GError) error = NULL;

    g_assert_false(kt_stencil_cut(&stencil, &request, NULL, &error));
    kt_assert_contains(error->message, part);
}

static gboolean has(const KtDesignRequest *request, gint64 row, gint64 col)
{
    return kt_shape_has(request->shape ? request->shape : request->texture,
                        kt_board_square(request->board, row, col));
}

static void test_outlines_are_symmetric(void)
{
    for (gint64 side = 12; side < 70; side++) {
        for (KtStencilKind kind = KT_STENCIL_DISC; kind <= KT_STENCIL_STAR; kind++) {
            g_auto(KtDesignRequest) request = cut((KtStencil){kind, {side, side}}, KT_DESIGN_FREE);

            g_assert_false(has(&request, 0, 0));
            g_assert_cmpint(has(&request, side / 2, side / 2), ==, kind != KT_STENCIL_RING);
            for (gint64 i = 0; i < side * side; i++) {
                gboolean here = has(&request, i / side, i % side);

                g_assert_cmpint(here, ==, has(&request, i / side, side - 1 - i % side));
                g_assert_true(kind > KT_STENCIL_RING || here == has(&request, i % side, i / side));
            }
        }
    }
}

static void test_mirror_axis_lies_between_columns(void)
{
    for (gint64 side = 40; side < 46; side++) {
        g_auto(KtDesignRequest) heart =
            cut((KtStencil){KT_STENCIL_HEART, {side, side}}, KT_DESIGN_MIRROR);
        g_auto(KtDesignRequest) letter =
            cut((KtStencil){KT_STENCIL_TEXT, {side, 99}, "H"}, KT_DESIGN_MIRROR);

        g_assert_cmpint(heart.board.cols % 2, ==, 0);
        g_assert_cmpint(letter.board.cols % 2, ==, 0);
    }
}

/* The squares that a rook can reach from the first. */
static gint64 count_first_piece(const KtDesignRequest *request)
{
    KtBoard board = request->board;
    g_autofree gboolean *seen = g_new0(gboolean, kt_board_size(board));
    g_autofree KtSquare *queue = g_new0(KtSquare, kt_board_size(board));
    gint64 count = 1;

    while (!kt_shape_has(request->shape, queue[0]))
        queue[0]++;
    seen[queue[0]] = TRUE;
    for (gint64 i = 0; i < 4 * count; i++) {
        KtSquare next =
            kt_board_square(board, queue[i / 4] / board.cols + (i % 4 == 0) - (i % 4 == 1),
                            queue[i / 4] % board.cols + (i % 4 == 2) - (i % 4 == 3));

        if (kt_shape_has(request->shape, next) && !seen[next]) {
            seen[next] = TRUE;
            queue[count++] = next;
        }
    }
    return count;
}

static void test_words_are_one_piece(void)
{
    static const char *const texts[] = {"TOUR",     "i j",  "BOB", "two\nlines",
                                        "a\n\n“b”", "<b>&", "Zoë!"};

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        KtStencil stencil = {KT_STENCIL_TEXT, .text = texts[i]};

        stencil.invert = i % 3 == 2;
        stencil.board = kt_stencil_usual_board(&stencil);

        g_auto(KtDesignRequest) request = cut(stencil, KT_DESIGN_FREE);
        g_assert_cmpint(request.board.rows, >=, 24);
        g_assert_cmpint(MAX(request.board.rows, request.board.cols), <=, stencil.board.cols);
        g_assert_cmpint(count_first_piece(&request), ==, kt_shape_count(request.shape));
    }
}

static void test_texture_and_inversion(void)
{
    KtStencil stencil = {KT_STENCIL_TEXT, {40, 90}, "I", .as_texture = TRUE, .fills_board = TRUE};
    g_auto(KtDesignRequest) plain = cut(stencil, KT_DESIGN_FREE);

    stencil.invert = TRUE;

    g_auto(KtDesignRequest) inverse = cut(stencil, KT_DESIGN_FREE);
    g_assert_null(plain.shape);
    g_assert_true(kt_board_equal(plain.board, stencil.board));
    g_assert_true(has(&plain, 20, 45) && !has(&plain, 0, 45));
    g_assert_cmpint(kt_shape_count(plain.texture) + kt_shape_count(inverse.texture), ==, 3600);
}

/* 80 by 40 pixels of @ground, with @figure in the top left quarter. Transfer full. */
static GBytes *make_picture(guint32 ground, guint32 figure, const char *type)
{
    g_autoptr(GdkPixbuf) whole = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 80, 40);
    g_autoptr(GdkPixbuf) part = gdk_pixbuf_new_subpixbuf(whole, 0, 0, 40, 20);
    char *data;
    gsize size;

    gdk_pixbuf_fill(whole, ground);
    gdk_pixbuf_fill(part, figure);
    g_assert_true(gdk_pixbuf_save_to_buffer(whole, &data, &size, type, NULL, NULL));
    return g_bytes_new_take(data, size);
}

static void test_pictures(void)
{
    /* Black on white, on transparent black, white on transparent, and two pale greys. */
    static const guint32 colours[][2] = {
        {0xffffffff, 0xff}, {0, 0xff}, {0, 0xffffffff}, {0xeeeeeeff, 0xaaaaaaff}};

    for (gsize i = 0; i < G_N_ELEMENTS(colours); i++) {
        g_autoptr(GBytes) file = make_picture(colours[i][0], colours[i][1], "png");
        g_auto(KtDesignRequest) texture =
            cut((KtStencil){KT_STENCIL_FILE, {40, 40}, .file = file, .as_texture = TRUE},
                KT_DESIGN_FREE);
        g_auto(KtDesignRequest) cropped =
            cut((KtStencil){KT_STENCIL_FILE, {40, 40}, .file = file}, KT_DESIGN_FREE);

        g_assert_true(kt_board_equal(texture.board, (KtBoard){20, 40}));
        g_assert_true(has(&texture, 9, 19));
        g_assert_cmpint(kt_shape_count(texture.texture), ==, 200);
        g_assert_cmpint(kt_shape_count(cropped.shape), >=, 799);
    }
}

static void test_orientation(void)
{
    /* An Exif segment which says that the picture must be turned clockwise. */
    static const char exif[] =
        "\xff\xd8\xff\xe1\0\x22"
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    g_autoptr(GBytes) jpeg = make_picture(0xffffffff, 0xff, "jpeg");
    GString *turned = g_string_new_len(exif, sizeof exif - 1);

    g_string_append_len(turned, (const char *)g_bytes_get_data(jpeg, NULL) + 2,
                        (gssize)g_bytes_get_size(jpeg) - 2);

    g_autoptr(GBytes) file = g_string_free_to_bytes(turned);
    g_auto(KtDesignRequest) request = cut(
        (KtStencil){KT_STENCIL_FILE, {40, 40}, .file = file, .as_texture = TRUE}, KT_DESIGN_FREE);
    g_assert_true(kt_board_equal(request.board, (KtBoard){40, 20}));
    g_assert_true(has(&request, 5, 15) && !has(&request, 5, 5));
}

static void assert_left_half_is_dark(GBytes *file)
{
    g_auto(KtDesignRequest) request = cut(
        (KtStencil){KT_STENCIL_FILE, {40, 40}, .file = file, .as_texture = TRUE}, KT_DESIGN_FREE);

    g_assert_true(kt_board_equal(request.board, (KtBoard){20, 40}));
    g_assert_true(has(&request, 5, 5) && !has(&request, 5, 35));
}

static void test_huge_svg_after_a_comment(void)
{
    g_autofree char *comment = g_strnfill(10000, 'c');
    char *text =
        g_strdup_printf("<!-- %s -->\n<svg xmlns='http://www.w3.org/2000/svg' width='200000' "
                        "height='100000' viewBox='0 0 2 1'><path d='M0 0h1v1H0z'/></svg>",
                        comment);
    g_autoptr(GBytes) file = g_bytes_new_take(text, strlen(text));

    assert_left_half_is_dark(file);
}

static void test_webp(void)
{
    if (g_getenv("GDK_PIXBUF_MODULE_FILE")) {
        g_test_skip("The loaders of build-aux/test-newest have no WebP");
        return;
    }

    g_autoptr(GBytes) file = make_picture(0xffffffff, 0xff, "webp");
    g_autoptr(GBytes) cut_off = g_bytes_new_from_bytes(file, 0, g_bytes_get_size(file) - 10);

    assert_left_half_is_dark(file);
    assert_refused((KtStencil){KT_STENCIL_FILE, {40, 40}, .file = cut_off}, "damaged");
}

static void test_refusals(void)
{
    /* The beginning of a PNG that is 30,000 pixels square. */
    static const char huge[] =
        "\211PNG\r\n\32\n\0\0\0\15IHDR\0\0\165\60\0\0\165\60\10\0\0\0\0\103\114\247\146"
        "\0\1\0\0IDAT";
    g_autoptr(GBytes) white = make_picture(0xffffffff, 0xffffffff, "png");
    g_autoptr(GBytes) cut_off = g_bytes_new_from_bytes(white, 0, g_bytes_get_size(white) - 20);
    g_autoptr(GBytes) jpeg = make_picture(0xffffffff, 0xff, "jpeg");
    g_autoptr(GBytes) short_jpeg = g_bytes_new_from_bytes(jpeg, 0, g_bytes_get_size(jpeg) - 20);
    g_autoptr(GBytes) enormous = g_bytes_new_static(huge, sizeof huge);
    g_autofree char *essay = g_strnfill(201, 'a');

    assert_refused((KtStencil){KT_STENCIL_FILE, {40, 40}, .file = white}, "blank");
    assert_refused((KtStencil){KT_STENCIL_FILE, {40, 40}, .file = cut_off}, "damaged");
    assert_refused((KtStencil){KT_STENCIL_FILE, {40, 40}, .file = short_jpeg}, "damaged");
    assert_refused((KtStencil){KT_STENCIL_FILE, {40, 40}, .file = enormous}, "70 megapixels");
    assert_refused((KtStencil){KT_STENCIL_TEXT, {40, 40}, " \n "}, "no ink");
    assert_refused((KtStencil){KT_STENCIL_TEXT, {40, 40}, essay}, "200 characters");
    assert_refused((KtStencil){KT_STENCIL_TEXT, {9, 9}, "long words"}, "too small");
    assert_refused((KtStencil){KT_STENCIL_RING, {1, 1}}, "no squares");
    assert_refused((KtStencil){KT_STENCIL_DISC, {1000000, 1000000}}, "1,000,000");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stencil/outlines-are-symmetric", test_outlines_are_symmetric);
    g_test_add_func("/stencil/mirror-axis", test_mirror_axis_lies_between_columns);
    g_test_add_func("/stencil/words-are-one-piece", test_words_are_one_piece);
    g_test_add_func("/stencil/texture-and-inversion", test_texture_and_inversion);
    g_test_add_func("/stencil/pictures", test_pictures);
    g_test_add_func("/stencil/orientation", test_orientation);
    g_test_add_func("/stencil/huge-svg-after-a-comment", test_huge_svg_after_a_comment);
    g_test_add_func("/stencil/webp", test_webp);
    g_test_add_func("/stencil/refusals", test_refusals);
    return g_test_run();
}
