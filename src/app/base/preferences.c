#include "app/base/preferences.h"

#include "app/base/settings.h"
#include "core/model/order-text.h"

static gboolean is_storing;

KtWork kt_preferences_work(void)
{
    GSettings *settings = kt_settings();
    KtWork work = kt_work_new(
        (KtBoard){g_settings_get_int(settings, "rows"), g_settings_get_int(settings, "columns")});

    work.problem.closed = g_settings_get_boolean(settings, "closed");
    work.strategy = kt_settings_strategy("method");
    work.show_search =
        g_settings_get_boolean(settings, "show-search") && work.strategy.method != KT_METHOD_AUTO;
    return work;
}

gboolean kt_preferences_have_size(void)
{
    g_autoptr(GVariant) rows = g_settings_get_user_value(kt_settings(), "rows");
    g_autoptr(GVariant) columns = g_settings_get_user_value(kt_settings(), "columns");

    return rows || columns;
}

/* Takes the floating @value. */
static void store(const char *key, GVariant *value)
{
    g_autoptr(GVariant) wanted = g_variant_ref_sink(value);
    g_autoptr(GVariant) stored = g_settings_get_value(kt_settings(), key);

    if (!g_variant_equal(wanted, stored))
        g_settings_set_value(kt_settings(), key, wanted);
}

void kt_preferences_store(const KtWork *work)
{
    const KtChoice *preset = kt_order_find_preset(work->strategy.order);

    is_storing = TRUE;
    store("rows", g_variant_new_int32((gint32)work->problem.board.rows));
    store("columns", g_variant_new_int32((gint32)work->problem.board.cols));
    store("closed", g_variant_new_boolean(work->problem.closed));
    store("ties", g_variant_new_string(kt_ties[work->strategy.ties].name));
    if (preset)
        store("order", g_variant_new_string(preset->name));
    store("own-order", g_variant_new_string(preset ? "" : kt_order_text(work->strategy.order).str));
    if (!work->method_is_lent) {
        store("method", g_variant_new_string(kt_methods[work->strategy.method].name));
        store("show-search", g_variant_new_boolean(work->show_search));
    }
    is_storing = FALSE;
}

gboolean kt_preferences_are_being_stored(void)
{
    return is_storing;
}

void kt_preferences_choose_method(KtWorkspace *workspace, KtMethod method)
{
    KtStrategy strategy = workspace->now.strategy;

    if (method != strategy.method)
        strategy.seed = 0;
    strategy.method = method;
    kt_workspace_set_strategy(workspace, &strategy,
                              workspace->now.show_search && method != KT_METHOD_AUTO);
}

void kt_preferences_show_search(KtWorkspace *workspace, gboolean show_search)
{
    KtStrategy strategy = workspace->now.strategy;

    if (show_search && strategy.method == KT_METHOD_AUTO)
        strategy = (KtStrategy){KT_METHOD_WARNSDORFF, strategy.order, strategy.ties};
    kt_workspace_set_strategy(workspace, &strategy, show_search);
}

void kt_preferences_apply(KtWorkspace *workspace, const char *key)
{
    KtStrategy stored = kt_settings_strategy("method");
    KtStrategy strategy = workspace->now.strategy;
    gboolean is_preferred = !workspace->now.method_is_lent;

    if (is_preferred && strcmp(key, "method") == 0) {
        kt_preferences_choose_method(workspace, stored.method);
    } else if (is_preferred && strcmp(key, "show-search") == 0) {
        kt_preferences_show_search(workspace, g_settings_get_boolean(kt_settings(), key));
    } else if (g_str_has_suffix(key, "order") || strcmp(key, "ties") == 0) {
        strategy.order = strcmp(key, "order") == 0
                             ? kt_order_preset(kt_settings_choice(key, kt_orders))
                             : stored.order;
        strategy.ties = stored.ties;
        kt_workspace_set_strategy(workspace, &strategy, workspace->now.show_search);
    }
}

static void note_values(GVariantBuilder *note, const char *const *keys)
{
    for (const char *const *key = keys; *key; key++) {
        g_autoptr(GVariant) value = g_settings_get_user_value(kt_settings(), *key);

        g_variant_builder_add(note, "{smv}", *key, value);
    }
}

void kt_preferences_lend(const char *const *keys)
{
    static const char *const stored_keys[] = {
        "rows", "columns", "closed", "ties", "order", "own-order", "method", "show-search", NULL};
    GVariantBuilder note = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{smv}"));

    note_values(&note, stored_keys);
    note_values(&note, keys);
    g_settings_set_value(kt_settings(), "lent", g_variant_builder_end(&note));
}

/* Another release may have written the note, and GSettings aborts on a key that it lacks. */
static void restore(const char *key, GVariant *value)
{
    g_autoptr(GSettingsSchema) schema = NULL;

    g_object_get(kt_settings(), "settings-schema", &schema, NULL);
    if (!g_settings_schema_has_key(schema, key))
        return;
    if (value)
        g_settings_set_value(kt_settings(), key, value);
    else
        g_settings_reset(kt_settings(), key);
}

void kt_preferences_take_back(void)
{
    g_autoptr(GVariant) note = g_settings_get_user_value(kt_settings(), "lent");
    GVariantIter entries;
    const char *key;
    GVariant *value;

    if (!note)
        return;
    is_storing = TRUE;
    g_variant_iter_init(&entries, note);
    while (g_variant_iter_loop(&entries, "{&smv}", &key, &value))
        restore(key, value);
    g_settings_reset(kt_settings(), "lent");
    is_storing = FALSE;
}
