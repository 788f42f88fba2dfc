#include "core/base/monitor.h"

#include <glib/gi18n.h>

#include "core/base/error.h"

gboolean kt_monitor_check(const KtMonitor *monitor, gint64 done, gint64 total, GError **error)
{
    return kt_monitor_report(monitor,
                             (KtProgress){.fraction = (double)done / (double)MAX(total, 1)}) ||
           kt_fail(error, KT_ERROR_CANCELLED, _("Cancelled"));
}

static gboolean report_stage(const KtProgress *progress, gpointer data)
{
    const KtStage *stage = data;

    return kt_monitor_report(
        stage->whole, (KtProgress){stage->begins + stage->share * MAX(progress->fraction, 0)});
}

KtMonitor kt_stage_monitor(KtStage *stage)
{
    return (KtMonitor){report_stage, stage};
}
