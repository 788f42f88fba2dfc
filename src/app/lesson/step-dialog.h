/* Edits the words of a step. Every letter goes straight into the workspace, and so into the store.
 */
#pragma once

#include <adwaita.h>

#include "state/workspace/workspace.h"

#define KT_TYPE_STEP_DIALOG (kt_step_dialog_get_type())
G_DECLARE_FINAL_TYPE(KtStepDialog, kt_step_dialog, KT, STEP_DIALOG, AdwWindow)

/* For the step at @index of the user's own lesson. Escape takes back one that @is_new, unless
 * something has been typed; there is then no "close-request". @parent owns @workspace. Transfer
 * none. */
GtkWindow *kt_step_dialog_present(GtkWindow *parent, KtWorkspace *workspace, guint index,
                                  gboolean is_new);
