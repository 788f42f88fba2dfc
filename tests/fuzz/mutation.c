#include "fuzz/readers.h"
#include "support/support.h"

static void mutate(GString *text, GRand *random)
{
    static const char *const scraps[] = {"\n",   "-1",          "0",  " ",   "[",
                                         "]",    "99999999999", "a1", "8x8", ".",
                                         "\xff", "，",          "\"", "row", "\"version\":"};
    gssize at = g_rand_int_range(random, 0, (int)text->len + 1);
    gssize length = MIN(g_rand_int_range(random, 1, 12), (gssize)text->len - at);

    if (g_rand_boolean(random))
        g_string_erase(text, at, CLAMP(length, 0, (gssize)text->len - at));
    if (g_rand_boolean(random))
        g_string_insert(text, at, scraps[g_rand_int_range(random, 0, G_N_ELEMENTS(scraps))]);
}

/* The assertions are in the fuzz target. */
static void test_seeded_damage(void)
{
    g_autoptr(GPtrArray) rows = kt_test_table("tour-files/expected.tsv");
    g_autoptr(GRand) random = g_rand_new_with_seed(6);

    for (guint i = 0; i <= rows->len; i++) {
        g_autofree char *path = g_test_build_filename(
            G_TEST_DIST, "data", i < rows->len ? "tour-files" : "document-version-1.json",
            i < rows->len ? ((char **)rows->pdata[i])[0] : NULL, NULL);
        g_autofree char *sample = kt_test_read(path);

        for (int round = 0; round < 300; round++) {
            g_autoptr(GString) text = g_string_new(sample);

            for (int changes = 1 + round % 5; changes > 0; changes--)
                mutate(text, random);
            LLVMFuzzerTestOneInput((const uint8_t *)text->str, text->len);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mutation/seeded-damage", test_seeded_damage);
    return g_test_run();
}
