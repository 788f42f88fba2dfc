#pragma once

#include "app/page/page.h"

G_DECLARE_FINAL_TYPE(KtSolvePage, kt_solve_page, KT, SOLVE_PAGE, KtPage)

extern const KtAction kt_solve_actions[];
