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

static void test_count(void)
{
    kt_test_expect("kt count --board 5; kt count --board 5 --start a1; kt count --board 6 "
                   "--closed; kt count --board 1",
                   0, "1728\n304\n9862\n1\n", NULL);
    kt_test_expect("kt count", 2, "", "at most 40 squares");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/compare/survey", test_survey);
    g_test_add_func("/compare/count", test_count);
    return g_test_run();
}
