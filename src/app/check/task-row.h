/* The entries for the board and the start that were asked for, of a class or of a single log. */
#pragma once

#include <adwaita.h>

#include "state/check/class-model.h"

#define KT_TYPE_TASK_ROW (kt_task_row_get_type())
G_DECLARE_FINAL_TYPE(KtTaskRow, kt_task_row, KT, TASK_ROW, GtkBox)

void kt_task_row_show(KtTaskRow *row, const KtClassModel *model);
