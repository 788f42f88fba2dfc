#include "support/support.h"

static void test_survey(void)
{
    kt_test_expect(
        "kt survey --method greedy --order left-to-right --format csv | grep stuck | cut -d, -f2",
        0, "d5\nd1\n", NULL);

    kt_test_expect("kt survey --board 5 | tr -s ' ' '\\n' | grep -c none", 0, "12\n", NULL);
    kt_test_expect("kt survey --method backtrack --limit 10 | tr -s ' ' '\\n' | uniq -c | xargs", 0,
                   "64 limit\n", NULL);
    kt_test_expect("kt survey -o map.svg && rsvg-convert map.svg | head -c 4 | tail -c 3", 0, "PNG",
                   NULL);
    kt_test_expect("kt survey --board 101", 2, "", "10,000");
    kt_test_expect("kt survey --format names", 2, "", "grid, csv");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/compare/survey", test_survey);
    return g_test_run();
}
