#include "core/base/choice.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/base/text.h"

gboolean kt_choice_has(const KtChoice *choice, guint traits)
{
    return (choice->traits & traits) == traits;
}

char *kt_choice_names(const KtChoice *choices, guint traits, const char *separator)
{
    GString *names = g_string_new(NULL);

    for (const KtChoice *choice = choices; choice->name; choice++)
        if (kt_choice_has(choice, traits))
            g_string_append_printf(names, "%s%s", names->len > 0 ? separator : "", choice->name);
    return g_string_free(names, FALSE);
}

int kt_choice_find(const KtChoice *choices, const char *name, GError **error)
{
    for (int i = 0; choices[i].name; i++)
        if (g_ascii_strcasecmp(choices[i].name, name) == 0)
            return i;

    g_autofree char *names = kt_choice_names(choices, KT_ALL_CHOICES, ", ");
    kt_fail(error, KT_ERROR_INVALID, _("“%s” is not one of: %s"), kt_text_excerpt(name).str, names);
    return -1;
}
