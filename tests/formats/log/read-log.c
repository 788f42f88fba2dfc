/* Logs of searches: reading, replaying and diagnosing them. */
#include "formats/log/read-log.h"
#include "core/log/diagnosis.h"
#include "core/words/log-words.h"
#include "io/source.h"
#include "support/support.h"

typedef enum {
    DEPTH,
    DEPTH_FROM_ONE,
    INDENTED_NAMES,
    RETREATS,
    CANDIDATES,
    SQUARES_ALONE,
    STYLES
} Style;

/* A student's program, with the bug that is to be found; KT_LOG_SLOW for none. */
typedef struct {
    int side;
    KtLeap leaps[KT_N_LEAPS];
    Style style;
    KtLogVerdict bug;
    KtBoard left_out; /* The rows and columns that its bounds wrongly exclude. */
    gboolean is_marked[8][8];
    int placements_left;
    GString *text;
} Program;

static void print_square(Program *self, int row, int col, int move)
{
    if (self->style == DEPTH || self->style == CANDIDATES)
        g_string_append_printf(self->text, "depth %d: (%d, %d)\n", move - 1, row, col);
    else if (self->style == DEPTH_FROM_ONE)
        g_string_append_printf(self->text, "x=%d y=%d d=%d\r\n", row + 1, col + 1, move - 1);
    else if (self->style == INDENTED_NAMES)
        g_string_append_printf(self->text, "%*s%c%d\n", 2 * move, "", 'a' + col, self->side - row);
    else
        g_string_append_printf(self->text, "%d %d\n", row, col);
}

/* Returns TRUE when the program stops. */
static gboolean run(Program *self, int row, int col, int move)
{
    print_square(self, row, col, move);
    self->is_marked[row][col] = TRUE;
    if (move == self->side * self->side || --self->placements_left == 0)
        return TRUE;
    for (int i = self->bug == KT_LOG_MOVE_NEVER_TRIED; i < KT_N_LEAPS; i++) {
        int r = row + self->leaps[i].rows;
        int c = col + self->leaps[i].cols;

        if (MIN(r, c) >= 0 && MAX(r + self->left_out.rows, c + self->left_out.cols) < self->side &&
            !self->is_marked[r][c]) {
            if (run(self, r, c, move + 1))
                return TRUE;
        } else if (self->style == CANDIDATES) {
            print_square(self, r, c, move + 1);
        }
    }
    self->is_marked[row][col] = self->bug == KT_LOG_NEVER_FREED;
    if (self->style == RETREATS)
        g_string_append_printf(self->text, "undo %d %d\n", row, col);
    return FALSE;
}

/* From the top left corner. Transfer full. */
static KtSearchLog *run_and_read(Program *self)
{
    self->text = g_string_new(NULL);
    run(self, 0, 0, 1);

    g_autoptr(GBytes) bytes = g_string_free_to_bytes(self->text);
    return kt_read_log(bytes, (KtLogOptions){{self->side, self->side}, TRUE, 0}, NULL, NULL);
}

static Program shuffled_program(guint seed, int side)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Program program = {side, .style = seed % STYLES, .bug = KT_LOG_SLOW, .placements_left = 400};

    for (int i = 0; i < KT_N_LEAPS; i++) {
        int other = g_rand_int_range(random, 0, i + 1);

        program.leaps[i] = program.leaps[other];
        program.leaps[other] = kt_leaps[i];
    }
    return program;
}

/* A log may prove too little, but it is never blamed for another bug. */
static void test_planted_bugs(void)
{
    static const KtLogVerdict bugs[] = {KT_LOG_BAD_JUMP, KT_LOG_NEVER_FREED,
                                        KT_LOG_MOVE_NEVER_TRIED};
    int found[G_N_ELEMENTS(bugs)] = {0};

    for (guint seed = 0; seed < 180; seed++) {
        Program program = shuffled_program(seed, 6 + (int)(seed % 5) / 2);
        guint planted = seed / STYLES % G_N_ELEMENTS(bugs);
        KtLogDiagnosis diagnosis;

        program.bug = bugs[planted];
        if (program.bug == KT_LOG_BAD_JUMP)
            program.leaps[0].cols = program.leaps[0].rows;

        g_autoptr(KtSearchLog) log = run_and_read(&program);
        if (!log)
            continue;
        g_assert_true(kt_log_diagnose(log, FALSE, &diagnosis, NULL));
        found[planted] += diagnosis.kind == program.bug;
        if (diagnosis.kind != program.bug && diagnosis.kind != KT_LOG_UNFINISHED &&
            diagnosis.kind != KT_LOG_FINDS_TOUR)
            g_test_fail_printf("Seed %u is diagnosed as %d", seed, diagnosis.kind);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(bugs); i++)
        g_assert_cmpint(found[i], >=, 30);
}

static void test_short_bounds_are_never_sound(void)
{
    int warned = 0;

    for (guint seed = 0; seed < 72; seed++) {
        Program program = shuffled_program(seed, 5 + (int)(seed / STYLES % 4));
        gboolean lacks_row = seed / STYLES % 3 == 0;
        KtLogDiagnosis diagnosis;

        /* Names count their rows from the bottom. */
        lacks_row &= program.style != INDENTED_NAMES;
        program.left_out = (KtBoard){lacks_row, !lacks_row};
        program.text = g_string_new(NULL);
        run(&program, 0, 0, 1);

        g_autoptr(GBytes) bytes = g_string_free_to_bytes(program.text);
        g_autoptr(KtSearchLog) log = kt_read_log(bytes, (KtLogOptions){0}, NULL, NULL);
        if (!log)
            continue;
        g_assert_true(kt_log_diagnose(log, FALSE, &diagnosis, NULL));
        g_assert_cmpint(diagnosis.kind, !=, KT_LOG_SLOW);
        g_assert_cmpint(diagnosis.kind, !=, KT_LOG_PROVES_NO_TOUR);

        g_auto(GStrv) lines = kt_describe_log_diagnosis(&diagnosis, log);
        g_autofree char *text = g_strjoinv(" ", lines);
        warned += strstr(text, lacks_row ? "never reaches row" : "never reaches column") != NULL;
    }
    g_assert_cmpint(warned, >=, 50);
}

static void assert_same_frame(const KtSearchFrame *own, const KtSearchFrame *ours)
{
    g_autofree char *own_path = kt_test_spell(own->answer->path);
    g_autofree char *our_path = kt_test_spell(ours->answer->path);

    g_assert_cmpstr(own_path, ==, our_path);
    g_assert_cmpmem(&own->answer->counters, sizeof(KtCounters), &ours->answer->counters,
                    sizeof(KtCounters));
    g_assert_cmpint(own->tree.n_levels, ==, ours->tree.n_levels);
    for (int i = 0; i < own->tree.n_levels; i++) {
        const KtTreeLevel *level = &own->tree.levels[i];

        g_assert_cmpint(level->n_nodes, ==, ours->tree.levels[i].n_nodes);
        for (int j = 0; j < level->n_nodes; j++) {
            g_assert_cmpint(level->nodes[j].step, ==, ours->tree.levels[i].nodes[j].step);
            g_assert_cmpint(level->nodes[j].cost, ==, ours->tree.levels[i].nodes[j].cost);
        }
    }
}

static void test_sound_logs_replay_as_our_search(void)
{
    for (guint seed = 0; seed < 24; seed++) {
        Program program = shuffled_program(seed, 5);
        g_autoptr(KtSearchLog) log = run_and_read(&program);
        KtLogDiagnosis diagnosis;

        /* An order that succeeds almost at once prints a mere list. */
        if (!log && program.placements_left > 360)
            continue;
        g_assert_true(kt_log_diagnose(log, FALSE, &diagnosis, NULL));
        g_assert_true(diagnosis.kind == KT_LOG_SLOW || diagnosis.kind == KT_LOG_FINDS_TOUR);
        g_assert_false(kt_log_find_parting(log, FALSE, &diagnosis.strategy, NULL).differs);

        KtProblem problem = kt_search_log_problem(log);
        g_autoptr(KtTimeline) timeline = kt_timeline_new(&problem, &diagnosis.strategy);
        for (gint64 step = 1; step <= kt_search_log_length(log); step += 7) {
            kt_timeline_seek(timeline, step, NULL);

            g_autoptr(KtSearchFrame) own = kt_search_log_frame(log, step);
            g_autoptr(KtSearchFrame) ours = kt_timeline_frame(timeline);
            assert_same_frame(own, ours);
        }
    }
}

static void test_traces(void)
{
    g_autoptr(GPtrArray) rows = kt_test_table("traces/expected.tsv");

    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        g_auto(KtShellResult) check = kt_test_shell("kt check \"$DATA\"/traces/%s", row[0]);
        char *text = kt_test_read(g_test_get_filename(G_TEST_DIST, "data", "traces", row[0], NULL));
        g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
        g_autoptr(KtSearchLog) log = kt_read_log(bytes, (KtLogOptions){0}, NULL, NULL);
        gint64 length = kt_search_log_length(log);
        g_autoptr(KtTour) path = kt_search_log_path(log, length);
        g_auto(GStrv) tour = g_strsplit(row[4], " ", -1);

        g_assert_cmpint(check.status, ==, kt_test_number(row[2]));
        g_assert_cmpint(path->board.rows, ==, kt_test_number(row[1]));
        g_assert_cmpint(kt_search_log_counters(log, length).placed, ==, kt_test_number(row[3]));
        for (int move = 1; tour[move - 1]; move++)
            g_assert_cmpint(kt_tour_square(path, move) + 1, ==, kt_test_number(tour[move - 1]));
    }
}

static void assert_check_says(const char *command, int status, const char *part)
{
    g_auto(KtShellResult) check = kt_test_shell("T=\"$DATA\"/traces; %s", command);

    kt_assert_contains(check.out, part);
    g_assert_cmpint(check.status, ==, status);
}

static void test_command_line(void)
{
    assert_check_says("kt check \"$T\"/cut-off.txt", 1, "This order needs 8,250,733 placements");
    assert_check_says("kt check --report csv \"$T\"/never-unmarks.txt", 1, ",never-freed\n");
    assert_check_says("sed 1d \"$T\"/never-unmarks.txt | kt check -", 1, "taken to be (0,0)");
    assert_check_says("sed '3s/ /\302\240/' \"$T\"/both-ways.txt | kt check -", 0, "41 placements");
    assert_check_says("sed 1,3d \"$T\"/cut-off.txt | kt check -", 1, "first moves are missing");
    assert_check_says("sed 1,3d \"$T\"/cut-off.txt | kt check --report csv -", 1, ",unfinished\n");
    assert_check_says("kt check --like backtrack \"$T\"/indented.txt", 0, "agrees with");
    assert_check_says("(cat \"$T\"/cut-off.txt; kt solve) | kt check -", 0, "tour from");
    assert_check_says("(cat \"$T\"/never-unmarks.txt; yes 'the program prints this for ever') | "
                      "kt check -",
                      1, "judged by this beginning");
    assert_check_says("(cat \"$T\"/cut-off.txt; yes 'and so on') | kt check --report csv -", 2,
                      ",unreadable,");
}

/* Prints a tour from (0,0) as a program does that never retreats and never prints its start. */
#define FROM_STEP_2                                                                                \
    "kt solve --start 0,0 | awk '{for (i = 1; i <= NF; i++) if ($i > 1) "                          \
    "print \"step \" $i \": move to (\" NR - 1 \", \" i - 1 \")\"}' | sort -k2n"

static void test_tour_from_its_second_move(void)
{
    assert_check_says(FROM_STEP_2 " | kt check -", 0, "Its start is not printed");
    assert_check_says(FROM_STEP_2 " | kt check --start 0,0 -", 0, "tour from a8");
    assert_check_says("(echo Board 8x8; " FROM_STEP_2 ") | kt check -", 0, "tour from a8");
    /* Counted from 1, the steps do not show whether the start is among them. */
    kt_test_expect(FROM_STEP_2 " | awk '{$2 = $2 - 1 \":\"; print}' | kt check -", 2, "",
                   "if it starts on (0,0)");

    static const char *const spoilt[] = {
        FROM_STEP_2 " | kt check --start 3,3 -",
        FROM_STEP_2 " | kt check --start 4,4 -",
        FROM_STEP_2 " | kt check --board 9 -",
        FROM_STEP_2 " | sed 1d | kt check -",
        FROM_STEP_2 " | sed 30d | kt check -",
        FROM_STEP_2 " | sed '$d' | kt check -",
        FROM_STEP_2 " | sed '$s/(.*/(0, 0)/' | kt check -",
        "(echo 'Start at (4, 4)'; " FROM_STEP_2 ") | kt check -",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(spoilt); i++) {
        g_auto(KtShellResult) result = kt_test_shell("%s", spoilt[i]);

        g_test_message("%s", spoilt[i]);
        g_assert_cmpint(result.status, ==, 1);
    }
}

static void test_spelling_changes_no_diagnosis(void)
{
    static const char *const edits[] = {
        "1y/abcdefghijklmnopqrstuvwxyz/ABCDEFGHIJKLMNOPQRSTUVWXYZ/",
        "1{s/(/（/;s/)/）/;s/, /，/;s/:/：/}",
        "s/[0-9][0-9]*/\033[32m&\033[0m/g",
        "5s/(/(\033[1;31m/",
        "7s/1/１/g",
    };
    Program program = {.side = 8,
                       .bug = KT_LOG_MOVE_NEVER_TRIED,
                       .placements_left = 400,
                       .text = g_string_new(NULL)};

    memcpy(program.leaps, kt_leaps, sizeof program.leaps);
    run(&program, 0, 0, 1);

    g_autofree char *text = g_string_free(program.text, FALSE);
    g_auto(KtShellResult) plain = kt_test_shell("echo '%s' | kt check -", text);

    kt_assert_contains(plain.out, "is never tried");
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_auto(KtShellResult) edited =
            kt_test_shell("echo '%s' | sed '%s' | kt check -", text, edits[i]);

        g_assert_cmpstr(edited.out, ==, plain.out);
    }
}

static void test_named_board_settles_the_doubt(void)
{
    Program program = {.side = 8,
                       .bug = KT_LOG_SLOW,
                       .left_out = {1, 0},
                       .placements_left = 400,
                       .text = g_string_new(NULL)};

    memcpy(program.leaps, kt_leaps, sizeof program.leaps);
    run(&program, 0, 0, 1);

    g_autofree char *text = g_string_free(program.text, FALSE);
    static const char *const cases[][2] = {{"", "never reaches row 7"},
                                           {"--start 0,0", "never reaches row 7"},
                                           {"--board 8", "an edge of the board is never tried"},
                                           {"--board 7x8", "slow, not wrong"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *command = g_strdup_printf("echo '%s' | kt check %s -", text, cases[i][0]);

        assert_check_says(command, 1, cases[i][1]);
    }
}

/* A program that neither prints nor marks its start prints the log of a sound search from its
 * second square. So only the start that is given tells the two apart. */
static void test_unshown_start_bears_no_verdict(void)
{
    for (int side = 7; side <= 8; side++) {
        Program program = {.side = side,
                           .style = RETREATS,
                           .bug = KT_LOG_SLOW,
                           .placements_left = 400,
                           .text = g_string_new(NULL)};

        memcpy(program.leaps, kt_leaps, sizeof program.leaps);
        run(&program, 1, 2, 1);

        g_autofree char *text = g_string_free(program.text, FALSE);
        const char *const cases[][2] = {
            {"--report csv", ",unfinished\n"},
            {"", "does not show which square is its start"},
            {"", side == 7 ? "If (1,2) is its start, it cannot succeed" : "--start"},
            {"--start 1,2", side == 7 ? "no tour starts on (1,2)" : "slow, not wrong"},
            {"--start 3,3", "(3,3) is entered twice"}};
        for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
            g_autofree char *command =
                g_strdup_printf("echo '%s' | kt check %s -", text, cases[i][0]);

            assert_check_says(command, 1, cases[i][1]);
        }
    }
}

static void test_last_words_are_no_retreat(void)
{
    for (Style style = DEPTH; style < SQUARES_ALONE; style++) {
        Program program = {.side = 7,
                           .style = style,
                           .bug = KT_LOG_NEVER_FREED,
                           .placements_left = 400,
                           .text = g_string_new(NULL)};

        memcpy(program.leaps, kt_leaps, sizeof program.leaps);
        run(&program, 4, 1, 1);

        g_autofree char *text = g_string_free(program.text, FALSE);
        g_autofree char *command = g_strdup_printf("echo '%sNo solution' | kt check -", text);
        g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
        g_autofree char *range = g_strdup_printf("lines 1 to %u ", g_strv_length(lines) - 1);

        assert_check_says(command, 1, "a square is never freed");
        assert_check_says(command, 1, range);
    }
}

/* However few squares of the path a short log lists among its candidates. */
static void test_candidates_are_not_entered(void)
{
    for (guint seed = CANDIDATES; seed < 240; seed += STYLES) {
        Program program = shuffled_program(seed, 5);
        KtLogDiagnosis diagnosis;

        program.placements_left = 5 + (int)(seed % 5);

        g_autoptr(KtSearchLog) log = run_and_read(&program);
        if (!log)
            continue;
        g_assert_true(kt_log_diagnose(log, FALSE, &diagnosis, NULL));
        g_assert_cmpint(diagnosis.kind, !=, KT_LOG_ENTERED_TWICE);
    }
}

static void test_kept_beginning_reads_as_the_whole(void)
{
    g_autoptr(GString) text = g_string_new("0 0 depth 1\n2 1 depth 2\n4 2 depth 3\n");
    g_autofree char *chatter = g_strnfill(1 << 20, '.');
    g_autoptr(GError) error = NULL;

    g_string_append(text, "6 3 depth 4\n7 5 depth 5\n5 6 depth 6\n7 7 depth 7\n6 5 depth 8\n"
                          "3 7 depth 7\n1 6 depth 8\n0 4 depth 9\n");
    gsize log_length = text->len;
    while (kt_source_check_size(text->len - log_length, NULL))
        g_string_append_c(g_string_append(text, chatter), '\n');

    g_autoptr(GBytes) whole = g_bytes_new_static(text->str, text->len);
    g_autoptr(GBytes) kept = kt_log_keep_beginning(whole, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(kt_source_check_size(g_bytes_get_size(kept), NULL));

    g_autoptr(KtSearchLog) of_whole = kt_read_log(whole, (KtLogOptions){0}, NULL, NULL);
    g_autoptr(KtSearchLog) of_kept = kt_read_log(kept, (KtLogOptions){0}, NULL, NULL);
    g_assert_true(kt_search_log_form(of_kept)->is_cut_short);
    g_assert_cmpint(kt_search_log_length(of_kept), ==, kt_search_log_length(of_whole));

    g_autoptr(GBytes) no_log = g_bytes_new_from_bytes(whole, log_length, text->len - log_length);
    g_assert_null(kt_log_keep_beginning(no_log, NULL, &error));
    g_assert_nonnull(strstr(error->message, "larger than the limit"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/read-log/traces", test_traces);
    g_test_add_func("/read-log/command-line", test_command_line);
    g_test_add_func("/read-log/sound-logs-replay-as-our-search",
                    test_sound_logs_replay_as_our_search);
    g_test_add_func("/read-log/tour-from-its-second-move", test_tour_from_its_second_move);
    g_test_add_func("/read-log/spelling-changes-no-diagnosis", test_spelling_changes_no_diagnosis);
    g_test_add_func("/read-log/planted-bugs", test_planted_bugs);
    g_test_add_func("/read-log/short-bounds-are-never-sound", test_short_bounds_are_never_sound);
    g_test_add_func("/read-log/named-board-settles-the-doubt", test_named_board_settles_the_doubt);
    g_test_add_func("/read-log/unshown-start-bears-no-verdict",
                    test_unshown_start_bears_no_verdict);
    g_test_add_func("/read-log/last-words-are-no-retreat", test_last_words_are_no_retreat);
    g_test_add_func("/read-log/candidates-are-not-entered", test_candidates_are_not_entered);
    g_test_add_func("/read-log/kept-beginning-reads-as-the-whole",
                    test_kept_beginning_reads_as_the_whole);
    return g_test_run();
}
