/* The design command. Each tour goes through the check command, which knows nothing of designs. */
#include "support/support.h"

#define DESIGN "kt design --effort 0 "

static void assert_checked(const char *options, const char *fact)
{
    g_auto(KtShellResult) run =
        kt_test_shell(DESIGN "%s --format json | kt check --closed -", options);

    g_assert_cmpint(run.status, ==, 0);
    kt_assert_contains(run.out, fact);
}

static void test_shapes(void)
{
    assert_checked("", "42×42");
    assert_checked("--board 5x6", "5×6");
    assert_checked("--shape disc --board 21", "21×21");
    assert_checked("--shape heart", "50×50");
    assert_checked("--shape star", "66×66");
    assert_checked("--text Hi", "Closed tour");
    assert_checked("--text Hi --as texture --board 30x50", "30×50");
    assert_checked("--board 10 --symmetry quarter", "quarter");
    assert_checked("--magic", "260");
    kt_test_expect("printf '###\\n#.#\\n###\\n' | " DESIGN "--shape - --format numbers | wc -w", 0,
                   "8\n", NULL);
    kt_test_expect(DESIGN "--board 3 --blocked b2 --format numbers | wc -w", 0, "8\n", NULL);
    kt_test_expect("kt solve --board 5 --style dark --size 100 --format png | " DESIGN
                   "--picture - --as texture --board 10x20 --format numbers | wc -w",
                   0, "200\n", NULL);
}

static void test_squares_left_out(void)
{
    kt_test_expect("printf '######\\n######\\n######\\n######\\n######\\n#.....\\n' >map && " DESIGN
                   "--shape map --format numbers | wc -w",
                   0, "30\n", "1 square");
}

static void test_seed_repeats(void)
{
    kt_test_expect(DESIGN "--board 20 --seed 1 >a && " DESIGN
                          "--board 20 --seed 1 | cmp - a && ! " DESIGN
                          "--board 20 --seed 2 | cmp -s - a",
                   0, "", NULL);
}

static void test_proof_writes_nothing(void)
{
    kt_test_expect(DESIGN "--board 8 --symmetry quarter -o none.png", 1, "", NULL);
    kt_test_expect(DESIGN "--board 7", 1, "", NULL);
    kt_test_expect("ls", 0, "", NULL);
}

/* The squares on the axis are dropped, and no round trip is left; the search does not prove it. */
static void test_giving_up_writes_nothing(void)
{
    kt_test_expect(DESIGN "--board 3 --blocked b2 --symmetry mirror -o none.png", 3, "", "Gave up");
    kt_test_expect("ls", 0, "", NULL);
}

static void test_usual_ring_is_whole(void)
{
    kt_test_expect(DESIGN "--symmetry quarter --format numbers 2>&1 >/dev/null", 0, "", NULL);
}

static void test_poster_defaults(void)
{
    kt_test_expect(DESIGN
                   "--board 10 -o a.svg && " DESIGN
                   "--board 10 --theme midnight --corners rounded --format svg | cmp - a.svg",
                   0, "", NULL);
    kt_test_expect(DESIGN "--board 10 --style print --format svg | cmp -s - a.svg || echo differs",
                   0, "differs\n", NULL);
}

static void test_refusals(void)
{
    kt_test_expect(DESIGN "--shape hart", 2, "", "heart");
    kt_test_expect(DESIGN "--shape disc --text O", 2, "", "only one");
    kt_test_expect(DESIGN "--text A --font 'Comic Knight'", 2, "", "Comic Knight");
    kt_test_expect(DESIGN "--text A --font 'Sans Wobbly'", 2, "", "Sans Wobbly");
    kt_test_expect(DESIGN "--font Sans", 2, "", "needs --text");
    kt_test_expect(DESIGN "--text ' '", 2, "", "no ink");
    kt_test_expect(DESIGN "--board 1001", 2, "", "1,000,000");
    kt_test_expect(DESIGN "--board 10 --magic", 2, "", "8×8");
    kt_test_expect(DESIGN "--board 10 --as texture", 2, "", "--text");
    kt_test_expect("echo words | " DESIGN "--picture -", 2, "", "not a picture");
    kt_test_expect("echo '#' | " DESIGN "--shape - --board 8", 2, "", "own size");
    kt_test_expect("kt design --effort 1001", 2, "", "--effort");
}

/* Far more blocked squares than a puzzle may have, in the first version of the format. */
static void test_large_document(void)
{
    kt_test_expect(DESIGN
                   "--shape ring --board 150 -o a.json 2>/dev/null && "
                   "kt convert a.json --format json 2>/dev/null | cmp - a.json && "
                   "kt check --closed a.json >/dev/null && grep -o '\"version\":[0-9]*' a.json",
                   0, "\"version\":1\n", NULL);
}

static void test_missing_loader(void)
{
    kt_test_expect(
        "printf 'RIFF\\0\\0\\0\\0WEBPVP8 ' >p.webp; export GDK_PIXBUF_MODULE_FILE=/dev/null; "
        "kt design --picture p.webp",
        2, "", "install webp-pixbuf-loader");
}

static void test_page(void)
{
    kt_test_expect("for asked in '' --statistics; do "
                   "kt design --board 8 --effort 1 --title Ada --paper a4 $asked -o a.pdf && "
                   "pdftotext a.pdf - | grep -c '64 squares'; done",
                   0, "0\n1\n", NULL);
    kt_test_expect("kt design --board 10 --effort 1 --style line-art --paper a4 --margin 5 "
                   "-o a.svg 2>&1 | cut -d. -f1-3 && grep -c 'z\"/>' a.svg",
                   0, "The drawing is 180 × 180 mm. Its line is 4.47 m long and 1\n1\n", NULL);
}

static void test_damaged_document(void)
{
    static const char *const damage[][2] = {
        {"shape", "\"hear\""}, {"size", "\"14×\""},   {"text", "7"},       {"font", "7"},
        {"invert", "2"},       {"portrait", "\"x\""}, {"crop", "\"0,0\""}, {"symmetry", "null"},
        {"weave", "\"few\""},  {"seed", "-1"},        {"effort", "\"2\""}, {"picture", "\"!\""},
    };

    kt_test_expect("kt convert $DATA/fuzz-seeds/saved-design.json -o a.svg", 0, "", NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(damage); i++) {
        /* Of two members with one name, the later counts. */
        g_autofree char *command =
            g_strdup_printf("sed 's/\"line\":/\"%s\":%s,&/' $DATA/fuzz-seeds/saved-design.json | "
                            "kt convert - -o a.svg",
                            damage[i][0], damage[i][1]);

        kt_test_expect(command, 2, "", damage[i][0]);
    }
}

/* The pixels' worth of ink in two strokes on a bar, as a viewer without animation shows it. */
static double ink_of(const char *options)
{
    g_auto(KtShellResult) run = kt_test_shell(
        DESIGN "--text '| |' --board 24x40 --colours 000000,ffffff --size 400 %s -o a.svg && "
               "rsvg-convert a.svg -f pdf | pdftoppm -gray -r 96 | od -An -v -tu1 -w1 | "
               "awk '{sum += $1} END {print int(sum / 255)}'",
        options);

    g_assert_cmpint(run.status, ==, 0);
    return g_ascii_strtod(run.out, NULL);
}

/* At full strength, a bridge reads as a stroke of the letters. */
static void test_animated_bridges_are_faint(void)
{
    static const char *const looks[] = {"", "--fill"};

    for (gsize i = 0; i < G_N_ELEMENTS(looks); i++) {
        g_autofree char *animated = g_strconcat(looks[i], " --animate", NULL);
        double share = ink_of(animated) / ink_of(looks[i]);

        g_assert_cmpfloat(share, >, 0.9);
        g_assert_cmpfloat(share, <, 1.1);
    }
}

static void test_poster_has_the_limits_of_a_line(void)
{
    kt_test_expect(DESIGN "--board 102 --animate --format svg | grep -c pathLength", 0, "1\n",
                   NULL);
    kt_test_expect(DESIGN "--board 102 --animate --theme none -o a.svg", 2, "", "at most 10,000");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/design/shapes", test_shapes);
    g_test_add_func("/design/squares-left-out", test_squares_left_out);
    g_test_add_func("/design/seed-repeats", test_seed_repeats);
    g_test_add_func("/design/proof-writes-nothing", test_proof_writes_nothing);
    g_test_add_func("/design/giving-up-writes-nothing", test_giving_up_writes_nothing);
    g_test_add_func("/design/usual-ring-is-whole", test_usual_ring_is_whole);
    g_test_add_func("/design/poster-defaults", test_poster_defaults);
    g_test_add_func("/design/refusals", test_refusals);
    g_test_add_func("/design/large-document", test_large_document);
    g_test_add_func("/design/missing-loader", test_missing_loader);
    g_test_add_func("/design/page", test_page);
    g_test_add_func("/design/damaged-document", test_damaged_document);
    g_test_add_func("/design/animated-bridges-are-faint", test_animated_bridges_are_faint);
    g_test_add_func("/design/poster-has-the-limits-of-a-line",
                    test_poster_has_the_limits_of_a_line);
    return g_test_run();
}
