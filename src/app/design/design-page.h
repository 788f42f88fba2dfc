/* The page on which one line is woven through a shape. */
#pragma once

#include "app/page/page.h"

G_DECLARE_FINAL_TYPE(KtDesignPage, kt_design_page, KT, DESIGN_PAGE, KtPage)

extern const KtAction kt_design_view_actions[];
extern const KtAction kt_design_actions[];
