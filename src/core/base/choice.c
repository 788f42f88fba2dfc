#include "core/base/choice.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/base/text.h"

int kt_choice_find(const KtChoice *choices, const char *name, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);

    for (int i = 0; choices[i].name; i++) {
        if (g_ascii_strcasecmp(choices[i].name, name) == 0)
            return i;
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", choices[i].name);
    }
    kt_fail(error, KT_ERROR_INVALID, _("“%s” is not one of: %s"), kt_text_excerpt(name).str,
            names->str);
    return -1;
}
