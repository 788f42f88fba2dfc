/* `check` on the folder of a class. */
#include "support/support.h"

static void assert_output(const char *command, int status, const char *out)
{
    g_auto(KtShellResult) run = kt_test_shell("%s", command);

    g_assert_cmpstr(run.out, ==, out);
    g_assert_cmpint(run.status, ==, status);
}

static void test_every_file_gets_a_row(void)
{
    assert_output("mkdir -p c/b && kt solve --board 5 --start a1 >c/a && : >c/b/empty && "
                  "sed s/25/24/ c/a >c/b/twice && echo Segmentation fault >c/crash && "
                  "seq 3 | kt judge | sed '3s/ [0-9]*$//' >c/judged && mkfifo c/pipe && "
                  "ln -s .. c/loop && ln -s nowhere c/lost && ln -s /dev/zero c/zero",
                  0, "");
    assert_output("kt check --report csv c 2>&1 | cut -d, -f1-6", 0,
                  "file,verdict,answers,right,board,start\n"
                  "c/a,right,1,1,5x5,a1\n"
                  "c/b/empty,unreadable,0,0,,\n"
                  "c/b/twice,wrong,1,0,5x5,a1\n"
                  "c/crash,unreadable,0,0,,\n"
                  "c/judged,wrong,3,2,8x8,c8\n"
                  "c/loop,unreadable,0,0,,\n"
                  "c/lost,unreadable,0,0,,\n"
                  "c/pipe,unreadable,0,0,,\n"
                  "c/zero,unreadable,0,0,,\n");
    kt_test_expect("kt check --report brief c | wc -l", 0, "9\n",
                   "Right: 1. Wrong: 2. Unreadable: 6.");
    assert_output("kt check c/b/* >named 2>&1; kt check c/b 2>&1 | cmp - named", 0, "");
    assert_output("kt check --report csv c >/dev/null", 2, "");
    assert_output("kt check --report csv c/a c/judged >/dev/null", 1, "");
    assert_output("kt check --report csv --start c3 c/a | cut -d, -f2", 0, "verdict\nwrong\n");
    assert_output("(kt solve --board 5; echo No tour) | kt check --report brief - | cut -d. -f2", 0,
                  " Right answers: 1; not checked: 1\n");
    kt_test_expect("mkdir none; kt check none", 2, "", "holds no files");
}

static void test_unreadable_before_a_judge(void)
{
    assert_output("mkdir j; seq 2 >in; kt judge <in >j/all; head -1 j/all >j/half; : >j/empty; "
                  "echo Killed >j/killed; kt check --report csv --input in j | cut -d, -f1,2",
                  0,
                  "file,verdict\nj/all,right\nj/empty,unreadable\nj/half,wrong\n"
                  "j/killed,unreadable\n");
}

static void test_names_stay_text(void)
{
    assert_output("mkdir n; cd n; for name in =1+1 +a -a @a 007 'a,b' 'a\"b' 'a;=b' "
                  "\"$(printf 'a\\nb')\" \"$(printf 'z\\376')\" \"$(printf 'z\\377')\"; do "
                  ": >./\"$name\"; kt check --report csv -- \"$name\" | "
                  "sed '1d; s/,unreadable.*//'; done",
                  0,
                  "./=1+1\n./+a\n./-a\n./@a\n./007\n\"a,b\"\n\"a\"\"b\"\n\"a;=b\"\na\\x0ab\n"
                  "z\\xfe\nz\\xff\n");
}

static void test_bug(void)
{
    assert_output("echo 1 >in; kt judge <in | tr ' ' '\\n' | awk '{print $1 - 1}' | xargs | "
                  "kt check --report csv --input in - | sed '1d; s/.*,//'",
                  0, "counts-from-zero\n");
    assert_output("mkdir logs; cp $DATA/traces/never-unmarks.txt logs/a; "
                  "kt check --report csv logs | sed '1d; s/,\".*,/,/'",
                  0, "logs/a,wrong,1,0,6x6,a6,never-freed\n");
}

static void test_other_board(void)
{
    assert_output("mkdir o; kt solve --board 5 --start a1 >o/grid; echo 1 >o/one; "
                  "kt solve --board 5 --start a1 --format json >o/saved; "
                  "kt check --board 6 --report csv o | grep asked | cut -d, -f1,2",
                  0, "o/grid,wrong\no/saved,wrong\n");
    kt_test_expect("kt check --board 6 --report full o/grid", 2, "", "does not fit");
}

static void test_white_space_is_empty(void)
{
    assert_output("mkdir w; : >w/a; printf ' \\t\\r\\n' >w/b; printf '\\343\\200\\200' >w/c; "
                  "kt check --board 6 --start 0,0 --report csv w | grep -c 'unreadable.*is empty'",
                  0, "3\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/marking/rows", test_every_file_gets_a_row);
    g_test_add_func("/marking/judge", test_unreadable_before_a_judge);
    g_test_add_func("/marking/names", test_names_stay_text);
    g_test_add_func("/marking/bug", test_bug);
    g_test_add_func("/marking/other-board", test_other_board);
    g_test_add_func("/marking/empty", test_white_space_is_empty);
    return g_test_run();
}
