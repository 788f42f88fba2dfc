#include "support/support.h"

#define DATA_COMMANDS                                                                              \
    "for f in grid numbers names csv json; do kt solve --format $f; done; kt survey --format "     \
    "csv; kt count --board 5; "                                                                    \
    "kt solve --style line-art --paper letter --margin 7.5 --format svg; kt solve --method "       \
    "warnsdorff --stats 2>&1; kt solve --paper a4 --format svg"

static void test_chinese(void)
{
    kt_test_expect("LANGUAGE=zh_CN kt solve --board 5 --start b5", 1, "", "从 b5 出发无解");
    kt_test_expect("LANGUAGE=zh_CN kt solve --method greedy --start c4", 3, NULL, "走了 60 格");
}

static void test_data_ignores_the_locale(void)
{
    g_auto(KtShellResult) plain = kt_test_shell(DATA_COMMANDS);

    kt_test_expect("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8 && LOCPATH=$PWD LC_ALL=de_DE.UTF-8 "
                   "locale decimal_point",
                   0, ",\n", NULL);
    kt_test_expect("export LOCPATH=$PWD LC_ALL=de_DE.UTF-8 LANGUAGE=zh_CN; " DATA_COMMANDS, 0,
                   plain.out, NULL);
    kt_test_expect("export LC_ALL=C; " DATA_COMMANDS, 0, plain.out, NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/locale/chinese", test_chinese);
    g_test_add_func("/locale/data-ignores-the-locale", test_data_ignores_the_locale);
    return g_test_run();
}
