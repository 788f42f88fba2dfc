#include "core/base/error.h"

G_DEFINE_QUARK(kt - error - quark, kt_error)

gboolean kt_fail(GError **error, KtError code, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(KT_ERROR, code, format, arguments));
    va_end(arguments);
    return FALSE;
}
