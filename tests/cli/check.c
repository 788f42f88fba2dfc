#include "support/support.h"

static void assert_prints(const char *command, int status, const char *first, const char *second)
{
    g_auto(KtShellResult) run = kt_test_shell("%s", command);

    g_assert_cmpint(run.status, ==, status);
    kt_assert_contains(run.out, first);
    kt_assert_contains(run.out, second);
}

static void test_faults(void)
{
    assert_prints("kt check $DATA/tour-files/wrong-jumps.txt", 1, "10 to 11 (e2 to a3)",
                  "13 to 14 (d4 to b1)");
    assert_prints("kt check $DATA/tour-files/wrong-twice.txt", 1, "2 faults",
                  "16 is missing.\n  27 stands twice (c8 and g1)");
    assert_prints("kt check $DATA/tour-files/wrong-unfinished.txt", 1, "after 60 of 64",
                  "f8 h8 e6 g6");
    assert_prints("echo a1 b3 b6 c4 d2 b3 | kt check -", 1, "(b3 to b6) is a straight jump",
                  "b3 is visited twice, at moves 2 and 6");
    assert_prints("kt solve | sed s/64/32767/ | kt check -", 1, "more than the board has",
                  "64 is missing");
    kt_test_expect("kt convert $DATA/tour-files/wrong-twice.txt -o a.json; kt convert a.json | cmp "
                   "- $DATA/tour-files/wrong-twice.txt",
                   0, "", "Not a tour");
}

static void test_facts(void)
{
    assert_prints("kt check $DATA/../../resources/tours/beverley.txt", 0, "Row sums: all 260",
                  "Column sums: all 260");
    assert_prints("kt check $DATA/../../resources/tours/euler.txt", 0, "Closed tour",
                  "Symmetry: half turn");
}

static void test_judge_output(void)
{
    kt_test_expect(
        "seq 64 | kt judge >out && kt check out >verdicts && grep -c 'tour from' verdicts", 0,
        "64\n", NULL);
    assert_prints("seq 3 | kt judge --board 5 | sed '3s/ [0-9]*$//' | kt check -", 1, ":2: -1",
                  ":3: Not a tour");
}

static void test_ambiguous_list(void)
{
    kt_test_expect("echo '" KT_TWO_READINGS "' | kt check -", 2, "", "--read-as");
    kt_test_expect("echo '" KT_TWO_READINGS "' | kt convert - --read-as grid --format numbers", 0,
                   "1 7 9 2 8 10 3 12 6 4 11 5\n", "flattened grid");
    kt_test_expect("echo '" KT_TWO_READINGS "' | kt convert - --read-as squares --format numbers",
                   0, "5 11 4 6 12 3 10 8 2 9 7 1\n", "line 2");
}

static void test_version_1_document(void)
{
    assert_prints("kt check $DATA/document-version-1.json", 0, "Closed tour from a3 to b1",
                  "a saved tour on 3×3");
    assert_prints("{ echo '```json'; cat $DATA/document-version-1.json; echo '```'; } | kt check -",
                  0, "Closed tour from a3 to b1", "a saved tour on 3×3");
    kt_test_expect("kt convert $DATA/document-version-1.json --format json | cmp - "
                   "$DATA/document-version-1.json",
                   0, "", NULL);
}

static void test_unreadable(void)
{
    kt_test_expect("kt check nothing.txt", 2, "", "No such file");
    kt_test_expect("kt check /dev/zero", 2, "", "64 MiB");
    kt_test_expect("kt check", 2, "", "Name a file");
    kt_test_expect("kt solve | kt check - --board 5", 2, "", "5×5");
    kt_test_expect("kt solve --board 1001 --format json", 2, "", "1,000,000");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/check/faults", test_faults);
    g_test_add_func("/check/facts", test_facts);
    g_test_add_func("/check/judge-output", test_judge_output);
    g_test_add_func("/check/ambiguous-list", test_ambiguous_list);
    g_test_add_func("/check/version-1-document", test_version_1_document);
    g_test_add_func("/check/unreadable", test_unreadable);
    return g_test_run();
}
