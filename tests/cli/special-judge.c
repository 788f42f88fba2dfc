/* check with --start and --input. */
#include "support/support.h"

#define FROM_ZERO "awk '{ for (i = 1; i <= NF; i++) $i -= 1; print }'"

/* Checks what @answers prints, with @queries in the file "in". */
static void expect(const char *queries, const char *answers, const char *options, int status,
                   const char *part)
{
    g_auto(KtShellResult) run = kt_test_shell(
        "printf '%s' > in && (%s) > out; kt check %s out 2>&1", queries, answers, options);

    kt_assert_contains(run.out, part);
    g_assert_cmpint(run.status, ==, status);
}

static void test_start(void)
{
    expect("", "kt solve --start e4", "--start e4", 0, "from e4");
    expect("", "kt solve --start e4", "--start 0,0", 1, "should start on a8, not on e4");
    expect("", "echo 1 1 2 | kt judge", "--start 1", 1, "should start on a8, not on b8");
    expect("", "kt solve --board 5", "--start h8", 2, "--start: ");
    expect("", "kt solve --start 2 --format numbers | " FROM_ZERO, "--start 1", 1, "counts from 0");
}

static void test_queries(void)
{
    const char *queries = "4\\n9\\n4\\n-1\\n";

    expect(queries, "kt judge < in", "--input in", 0, "out:3: ");
    expect(queries, "echo 4 9 | kt judge", "--input in", 1, "1 answer is missing");
    expect(queries, "echo 4 | kt judge", "--input in", 1, "2 answers are missing");
    expect(queries, "true", "--input in", 1, "missing");
    expect(queries, "echo 4 9 4 4 | kt judge", "--input in", 1, "out:4: This answer is left over");
    expect(queries, "echo 4 4 9 | kt judge", "--input in", 1, "should start on a7");
    expect(queries, "kt judge --board 6 < in", "--input in", 1, "8×8");
    expect(queries, "kt judge < in | " FROM_ZERO, "--input in", 1, "counts from 0");
}

static void test_grids(void)
{
    const char *queries = "5 0 0\\n6 1 2\\n5 0 1\\n";

    expect(queries, "kt judge --grid < in", "--input in", 0, "rightly says");
    expect(queries, "echo 5 0 0 6 2 1 5 0 1 | kt judge --grid", "--input in", 1,
           "should start on c5");
    expect("5 0 0", "kt solve --board 5 | " FROM_ZERO, "--input in", 1, "counts from 0");
    expect("5\\n0\\n0\\n", "kt solve --board 5", "--input in --grid", 0, "tour from a5");
}

static void test_other_numberings(void)
{
    const char *options = "--input in --origin 1 --first-number 0";

    expect("5 1 1", "kt judge --grid --origin 1 --first-number 0 < in", options, 0, "tour from a5");
    expect("5 1 1", "kt solve --board 5", options, 1, "should begin at 0");
    expect("", "kt solve", "--start 1,1 --origin 1", 0, "tour from a8");
    expect("4 9 4", "kt judge < in", "--input in", 0, "out:3: ");
}

static void test_no_tour(void)
{
    expect("1\\n2\\n", "kt judge --board 5 < in", "--board 5 --input in", 0, "no tour from b5");
    expect("1\\n3\\n", "echo 1 2 | kt judge --board 5", "--board 5 --input in", 1, "one from c5");
    expect("2\\n", "echo -1", "--board 5 --input in", 0, "rightly");
    expect("2\\n4\\n", "echo -1; echo -1", "--board 5 --input in", 0, "no tour from d5");
    expect("1\\n", "echo -1", "--board 5 --input in", 1, "one from a5");
    expect("1\\n", "echo -1", "--board 5 --closed --input in", 0, "rightly");
    expect("4 0 0\\n3 1 1\\n", "kt judge --grid < in", "--input in", 0, "no tour from b2");
    expect("5 0 1\\n", "echo 4 0 1 | kt judge --grid", "--input in", 1, "");
}

static void test_to_and_fro(void)
{
    expect("1\\n", "yes 0,0 1,2 | head -32", "--board 8 --input in", 1, "enters squares twice");
}

static void test_bad_input(void)
{
    expect("4\\n65\\n", "kt solve", "--input in", 2, "--input: Line 2: “65”");
    expect("", "kt solve", "--input in", 2, "no query");
    expect("1", "kt solve", "--input in --start 1", 2, "leave out --start");
    expect("1", "kt solve", "--input absent", 2, "--input: ");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/special-judge/start", test_start);
    g_test_add_func("/special-judge/queries", test_queries);
    g_test_add_func("/special-judge/grids", test_grids);
    g_test_add_func("/special-judge/other-numberings", test_other_numberings);
    g_test_add_func("/special-judge/no-tour", test_no_tour);
    g_test_add_func("/special-judge/to-and-fro", test_to_and_fro);
    g_test_add_func("/special-judge/bad-input", test_bad_input);
    return g_test_run();
}
