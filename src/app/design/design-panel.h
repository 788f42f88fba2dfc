/* The Design page's sidebar: shape, symmetry, weave, look and page. It works through actions. */
#pragma once

#include <adwaita.h>

#include "requests/design-choices.h"
#include "requests/design-look.h"

#define KT_TYPE_DESIGN_PANEL (kt_design_panel_get_type())
G_DECLARE_FINAL_TYPE(KtDesignPanel, kt_design_panel, KT, DESIGN_PANEL, AdwBin)

void kt_design_panel_show(KtDesignPanel *panel, const KtDesignChoices *choices,
                          gboolean is_portrait);

/* Follows kt_design_panel_show(). @picture is NULL unless @figure is drawn as a poster. */
void kt_design_panel_show_page(KtDesignPanel *panel, const KtDesignLook *look,
                               const KtFigure *figure, const KtPictureOptions *picture);

/* Does what pressing Paper and Title does. */
void kt_design_panel_open_page_rows(KtDesignPanel *panel);
