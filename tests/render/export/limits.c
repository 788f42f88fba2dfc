/* The largest pictures open in other programs, and can be cancelled. */
#include "core/base/error.h"
#include "support/image.h"
#include "support/support.h"

static void test_svg_opens(gconstpointer options)
{
    kt_test_expect(kt_text_printf("kt solve %s -o a.svg && rsvg-convert -w 40 a.svg -o a.png",
                                  (const char *)options)
                       .str,
                   0, "", NULL);
}

static void test_pdf_fits_acrobat(void)
{
    kt_test_expect("for board in 8 5x40 40x5; do kt solve --board $board --size 16384 -o a.pdf; "
                   "pdfinfo a.pdf | awk '/^Page size/ { print ($3 > $5 ? $3 : $5) }'; done",
                   0, "14400\n14400\n14400\n", NULL);
}

typedef struct {
    int patience;
    int calls;
    GString *bytes;
    gsize size_when_told;
} Canceller;

static gboolean keep_going(const KtProgress *progress, gpointer data)
{
    Canceller *canceller = data;

    if (canceller->calls <= canceller->patience)
        canceller->size_when_told = canceller->bytes->len;
    return canceller->calls++ < canceller->patience;
}

static Canceller write_until(const KtExport *export, int patience)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    g_autoptr(KtSink) sink = kt_sink_new_for_string(bytes);
    g_autoptr(GError) error = NULL;
    Canceller canceller = {patience, .bytes = bytes};

    if (!kt_export_write(export, sink, &(KtMonitor){keep_going, &canceller}, &error))
        g_assert_error(error, KT_ERROR, KT_ERROR_CANCELLED);
    g_assert_true((error != NULL) == (canceller.calls > patience));
    g_assert_cmpuint(bytes->len - canceller.size_when_told, <=, 2 * (gsize)KT_SINK_CAPACITY);
    canceller.bytes = NULL;
    return canceller;
}

/* The work between two questions is bounded, and next to none follows a "stop". */
static void test_cancel_is_heeded(gconstpointer format)
{
    for (int i = 0; i < 3; i++) {
        KtExport export = kt_test_export_of("180", GPOINTER_TO_INT(format));

        kt_test_close_tour(&export.figure);
        export.picture.fill = i > 0;
        export.picture.corners = i == 1;
        export.picture.ink = i == 2 ? KT_INK_INK : KT_INK_NONE;

        int calls = write_until(&export, G_MAXINT).calls;
        g_assert_cmpint(calls, >=, 180 * 180 / 5000);
        for (int patience = 0; patience < calls; patience = 6 * patience + 1)
            g_assert_cmpint(write_until(&export, patience).calls - patience, <=, 8);
        kt_figure_clear(&export.figure);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/limits/svg/most-pixels", "--board 330 --size 16384", test_svg_opens);
    g_test_add_data_func("/limits/svg/most-squares",
                         "--board 1000 --closed --corners rounded --fill", test_svg_opens);
    g_test_add_data_func("/limits/svg/animated", "--board 100 --duration 9", test_svg_opens);
    g_test_add_func("/limits/pdf-fits-acrobat", test_pdf_fits_acrobat);
    g_test_add_data_func("/limits/cancel/svg", GINT_TO_POINTER(KT_FORMAT_SVG),
                         test_cancel_is_heeded);
    g_test_add_data_func("/limits/cancel/pdf", GINT_TO_POINTER(KT_FORMAT_PDF),
                         test_cancel_is_heeded);
    return g_test_run();
}
