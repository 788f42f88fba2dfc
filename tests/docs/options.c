/* Holds every place that repeats an option or a choice against the tables that declare them. */
#include "config.h"
#include "formats/read/read.h"
#include "render/export/export.h"
#include "render/export/worksheet.h"
#include "requests/marking.h"
#include "shapes/stencil.h"
#include "state/base/playback.h"
#include "state/compare/compare-model.h"
#include "support/support.h"

typedef struct {
    const char *name;
    const KtChoice *choices;
    guint traits;
    const char *command; /* One that takes the option, where solve does not. */
} Use;

static const Use options[] = {
    {"--method", kt_methods},
    {"--order", kt_orders},
    {"--ties", kt_ties},
    {"--read-as", kt_read_as, .command = "check"},
    {"--report", kt_report_kinds, .command = "check"},
    {"--format", kt_formats},
    {"--style", kt_styles},
    {"--paper", kt_papers},
    {"--orientation", kt_orientations},
    {"--theme", kt_inks},
    {"--corners", kt_corners},
    {"--labels", kt_labels},
    {"--like", kt_methods, KT_METHOD_IS_CLASSIC, "check"},
    {"--as", kt_stencil_uses, .command = "design"},
    {"--symmetry", kt_design_symmetries, .command = "design"},
    {"--weave", kt_weaves, .command = "design"},
    {"--level", kt_puzzle_levels, .command = "puzzle"},
    {"--per-page", kt_per_page, .command = "puzzle"},
};

static const Use keys[] = {
    {"speed", kt_speeds},
    {"labels", kt_labels},
    {"export-format", kt_formats, KT_FORMAT_IS_PICTURE},
    {"export-style", kt_styles},
    {"export-paper", kt_papers},
    {"export-theme", kt_inks},
    {"worksheet-level", kt_puzzle_levels},
    {"worksheet-per-page", kt_per_page},
    {"export-corners", kt_corners},
};

/* Without a man page's changes of font, and the backslash that it writes before each hyphen. */
static char *read_page(const char *path)
{
    g_auto(KtShellResult) run = kt_test_shell("sed 's/\\\\f.//g; s/\\\\//g' $DATA/../../%s", path);

    g_assert_cmpint(run.status, ==, 0);
    return g_steal_pointer(&run.out);
}

/* What the shell offers for the last of @words, with @separator between. */
static char *complete(const char *words, const char *separator)
{
    g_auto(KtShellResult) run = kt_test_shell(
        "bash -c '. $0; COMP_WORDS=(knights-tour-cli %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
        "_knights_tour_cli; IFS=\"%s\"; echo -n \"${COMPREPLY[*]}\"' "
        "$DATA/../../data/knights-tour-cli.bash",
        words, separator);

    g_assert_cmpstr(run.err, ==, "");
    return g_steal_pointer(&run.out);
}

/* The options that the help of all commands lists, each with its choices, if any. */
static GHashTable *options_in_help(void)
{
    g_autoptr(GRegex) line =
        g_regex_new("^  (?:-\\w, )?(--[a-z-]+).*?(?:\\[(.*)\\])?$", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *offered = complete("\"\"", " ");
    g_auto(GStrv) commands = g_strsplit(offered, " ", -1);
    GHashTable *found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

    g_assert_true(g_strv_contains((const char *const *)commands, "solve"));
    for (char **command = commands; *command && **command != '-'; command++) {
        g_auto(KtShellResult) help = kt_test_shell("kt %s --help", *command);
        g_autoptr(GMatchInfo) match = NULL;
        int count = 0;

        g_assert_cmpint(help.status, ==, 0);
        for (g_regex_match(line, help.out, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL), count++)
            g_hash_table_insert(found, g_match_info_fetch(match, 1), g_match_info_fetch(match, 2));
        g_assert_cmpint(count, >, 1); /* More than --help itself. */
    }
    return found;
}

static void assert_documented(GHashTable *listed, const char *path)
{
    g_autofree char *page = read_page(path);
    g_autoptr(GRegex) option = g_regex_new("--[a-z][a-z-]*", 0, 0, NULL);
    g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GHashTableIter each;
    gpointer name;

    for (g_regex_match(option, page, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_hash_table_add(named, g_match_info_fetch(match, 0));
    for (g_hash_table_iter_init(&each, listed); g_hash_table_iter_next(&each, &name, NULL);)
        if (!g_hash_table_contains(named, name))
            g_error("%s lacks %s", path, (char *)name);
    for (g_hash_table_iter_init(&each, named); g_hash_table_iter_next(&each, &name, NULL);)
        if (!g_hash_table_contains(listed, name) && strcmp(name, "--version") != 0)
            g_error("%s names %s, which no --help lists", path, (char *)name);
}

static void test_every_option_is_documented(void)
{
    g_autoptr(GHashTable) listed = options_in_help();

    assert_documented(listed, "docs/command-line.md");
    assert_documented(listed, "data/knights-tour-cli.1");
}

static const Use *find_use(const Use *uses, gsize count, const char *name)
{
    for (gsize i = 0; i < count; i++)
        if (strcmp(uses[i].name, name) == 0)
            return &uses[i];
    g_error("“%s” has choices, so this test needs to know its table", name);
}

static void test_man_page_and_completion(void)
{
    g_autofree char *page = read_page("data/knights-tour-cli.1");
    g_autoptr(GHashTable) listed = options_in_help();
    GHashTableIter each;
    gpointer name;
    gpointer choices;
    guint checked = 0;

    for (g_hash_table_iter_init(&each, listed); g_hash_table_iter_next(&each, &name, &choices);) {
        if (!choices || !*(char *)choices)
            continue;

        const Use *use = find_use(options, G_N_ELEMENTS(options), name);
        const char *command = use->command ? use->command : "solve";
        g_autofree char *names = kt_choice_names(use->choices, use->traits, "|");
        g_autofree char *words = g_strdup_printf("%s %s \"\"", command, use->name);
        g_autofree char *offered = complete(words, "|");
        g_autofree char *entry = g_strdup_printf("%s \" \\Q%s\\E[,\"]", use->name, names);

        g_assert_cmpstr(offered, ==, names);
        if (!g_regex_match_simple(entry, page, 0, 0))
            g_error("The man page should give %s as %s", use->name, names);
        checked++;
    }
    g_assert_cmpuint(checked, ==, G_N_ELEMENTS(options));
}

static void test_completion(void)
{
    static const char *const cases[][2] = {
        {"co", "count convert"},
        {"solve --me", "--method"},
        {"solve --method = w", "warnsdorff"},
        {"survey --format \"\"", "png svg pdf grid csv"},
        {"puzzle --format \"\"", "png svg pdf grid"},
        {"solve --output \"\"", ""},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *offered = complete(cases[i][0], " ");

        g_assert_cmpstr(offered, ==, cases[i][1]);
    }
}

static void test_schema(void)
{
    g_autofree char *folder = g_test_build_filename(G_TEST_BUILT, "..", "data", NULL);
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL);
    g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, KT_APP_ID, FALSE);
    g_auto(GStrv) all = g_settings_schema_list_keys(schema);
    guint checked = 0;

    for (char **name = all; *name; name++) {
        g_autoptr(GSettingsSchemaKey) key = g_settings_schema_get_key(schema, *name);
        g_autoptr(GVariant) range = g_settings_schema_key_get_range(key);
        g_autoptr(GVariant) values = NULL;
        const char *kind;

        g_variant_get(range, "(&sv)", &kind, &values);
        if (strcmp(kind, "enum") != 0)
            continue;

        const Use *use = find_use(keys, G_N_ELEMENTS(keys), *name);
        g_auto(GStrv) allowed = g_variant_dup_strv(values, NULL);
        g_autofree char *in_schema = g_strjoinv(" ", allowed);
        g_autofree char *in_table = kt_choice_names(use->choices, use->traits, " ");

        g_assert_cmpstr(in_schema, ==, in_table);
        checked++;
    }
    g_assert_cmpuint(checked, ==, G_N_ELEMENTS(keys));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/options/every-option-is-documented", test_every_option_is_documented);
    g_test_add_func("/options/man-page-and-completion", test_man_page_and_completion);
    g_test_add_func("/options/completion", test_completion);
    g_test_add_func("/options/schema", test_schema);
    return g_test_run();
}
