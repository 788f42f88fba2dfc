#include "core/base/monitor.h"

#include <glib/gi18n.h>

#include "core/base/error.h"

gboolean kt_monitor_check(const KtMonitor *monitor, gint64 done, gint64 total, GError **error)
{
    return kt_monitor_report(monitor,
                             (KtProgress){.fraction = (double)done / (double)MAX(total, 1)}) ||
           kt_fail(error, KT_ERROR_CANCELLED, _("Cancelled"));
}
