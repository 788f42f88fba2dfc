#include "support/support.h"

static void test_made_puzzles_are_solved(void)
{
    static const char *const levels[][2] = {
        {"beginner", "5\n"}, {"easy", "5\n"}, {"medium", "6\n"}, {"hard", "8\n"}};

    for (gsize i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autofree char *command = g_strdup_printf(
            "kt puzzle --level %s >p && grep -qw 0 p && kt puzzle --solve p >a 2>said && "
            "test ! -s said && kt check a >/dev/null && xargs -n1 <p >p1 && xargs -n1 <a | "
            "paste p1 - | awk '$1 && $1 != $2' && wc -l <a",
            levels[i][0]);

        kt_test_expect(command, 0, levels[i][1], NULL);
    }
}

static void test_count_takes_consecutive_seeds(void)
{
    kt_test_expect("kt puzzle --seed 7 >a && kt puzzle --seed 8 >b && ! cmp -s a b && "
                   "kt puzzle --seed 7 --count 2 >both && (cat a; echo; cat b) | cmp - both && "
                   "kt puzzle >a && kt puzzle --seed 1 | cmp - a",
                   0, "", NULL);
}

static void test_no_answer_or_several(void)
{
    kt_test_expect("printf '1 2 0 0\\n0 0 0 0\\n0 0 0 0' | kt puzzle --solve -", 1, "",
                   "no answer");
    kt_test_expect("kt solve --board 5 --up-to 1 >p && kt puzzle --solve p >a && kt check a", 0,
                   NULL, "answer");
    kt_test_expect("kt puzzle --solve p -o p.pdf", 2, "", "exactly one answer");
    kt_test_expect("test ! -e p.pdf", 0, "", NULL);
}

static void test_worksheets(void)
{
    kt_test_expect(
        "kt puzzle --count 13 --seed 20 -o w.pdf && pdfinfo w.pdf | grep -o 'Pages.*\\|A4' | xargs",
        0, "Pages: 15 A4\n", NULL);
    kt_test_expect("for p in 13 15; do pdftotext -f $p -l $p w.pdf - | grep -o "
                   "'Answers\\|Name\\|No.*'; done | xargs",
                   0, "Name No. 32 Answers No. 32\n", NULL);
    kt_test_expect("kt puzzle --no-answers --paper letter -o w.pdf && pdfinfo w.pdf | grep -o "
                   "'Pages.*\\|letter' | xargs",
                   0, "Pages: 1 letter\n", NULL);
    kt_test_expect("kt puzzle -o w.png && kt puzzle -o w.svg && rsvg-convert w.svg | head -c4 | "
                   "tail -c3 && head -c4 w.png | tail -c3",
                   0, "PNGPNG", NULL);
}

static void test_levels_share_the_count(void)
{
    kt_test_expect(
        "kt puzzle --level beginner,easy,hard --count 4 --seed 7 >all && "
        "(kt puzzle --level beginner --seed 7 --count 2; echo; kt puzzle --seed 9; echo; "
        "kt puzzle --level hard --seed 10) | cmp - all",
        0, "", NULL);
    kt_test_expect("kt puzzle --level easy,beginner | grep -c .", 0, "10\n", NULL);
}

static void test_booklet(void)
{
    kt_test_expect(
        "kt puzzle --level beginner,medium --count 7 --per-page 6 --seed 50 "
        "--title '<b>3 & 4</b> %s' -o b.pdf && pdfinfo b.pdf | grep 'Title\\|Pages' | xargs",
        0, "Title: <b>3 & 4</b> %s Pages: 3\n", NULL);
    kt_test_expect(
        "pdftotext -layout -f 2 -l 2 b.pdf - | grep 'b>\\|No\\.\\|Page' | tr -d '\\f' | xargs", 0,
        "<b>3 & 4</b> %s 7 Medium · 6×6 · No. 56 Page 2\n", NULL);
    kt_test_expect("labels() { pdftotext -layout -f $1 -l $2 b.pdf - | tr -s ' ' | "
                   "grep -o '[0-9] [A-Z][a-z]* · [^N]*No. [0-9]*'; }; "
                   "test \"$(labels 1 2)\" = \"$(labels 3 3)\" && labels 3 3 | cut -c1 | xargs",
                   0, "1 2 3 4 5 6 7\n", NULL);
    /* The line that names a level is at least 12 points high. */
    kt_test_expect("pdftotext -bbox -l 1 b.pdf - | "
                   "awk -F'\"' '/>Beginner</ { print ($8 - $4 >= 12); exit }'",
                   0, "1\n", NULL);
    kt_test_expect("kt puzzle --per-page 4 -o four.png", 0, "", NULL);
    kt_test_expect("kt puzzle --board 12 --per-page 6 --count 2 --no-answers -o b.pdf && "
                   "pdfinfo b.pdf | grep Pages | xargs",
                   0, "Pages: 2\n", "12×12 go 1 to a page");
}

/* The first page shows the clues and nothing more, and the second the answer. */
static void test_pages_hold_the_numbers(void)
{
    kt_test_expect("page() { pdftotext -layout -f $1 -l $1 w.pdf - | tr -d '\\f' | grep -v "
                   "'[a-zA-Z×]' | xargs; }; "
                   "kt puzzle >p && kt puzzle --solve p -o w.pdf && "
                   "test \"$(page 1)\" = \"$(xargs -n1 <p | grep -vx 0 | xargs)\" && "
                   "test \"$(page 2)\" = \"$(kt puzzle --solve p | xargs)\"",
                   0, "", NULL);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"kt puzzle --count 0", "--count"},
        {"kt puzzle --count 501", "500"},
        {"kt puzzle --level evil", "medium"},
        {"kt puzzle --level easy,", "--level"},
        {"kt puzzle --level ''", "at least one level"},
        {"kt puzzle --level easy,hard,easy", "twice"},
        {"kt puzzle --level easy,hard --count 1", "2 levels need"},
        {"kt puzzle --per-page 3", "--per-page"},
        {"kt puzzle --title $(printf %0121d 0) -o p.pdf", "120 characters"},
        {"kt puzzle --board 1000", "sides from"},
        {"kt puzzle --format csv", "png, svg, pdf, grid"},
        {"kt puzzle --count 2 -o p.png", "a PDF holds many"},
        {"kt puzzle --solve - --seed 2", "leave out"},
        {"kt puzzle --solve missing", "missing: "},
        {"echo hello | kt puzzle --solve -", "No grid of clues"},
        {"kt puzzle --format pdf >/dev/full", "No space"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        kt_test_expect(cases[i][0], 2, "", cases[i][1]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/puzzle/made-puzzles-are-solved", test_made_puzzles_are_solved);
    g_test_add_func("/puzzle/count-takes-consecutive-seeds", test_count_takes_consecutive_seeds);
    g_test_add_func("/puzzle/no-answer-or-several", test_no_answer_or_several);
    g_test_add_func("/puzzle/worksheets", test_worksheets);
    g_test_add_func("/puzzle/levels-share-the-count", test_levels_share_the_count);
    g_test_add_func("/puzzle/booklet", test_booklet);
    g_test_add_func("/puzzle/pages-hold-the-numbers", test_pages_hold_the_numbers);
    g_test_add_func("/puzzle/refusals", test_refusals);
    return g_test_run();
}
