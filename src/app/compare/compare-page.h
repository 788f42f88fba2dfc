#pragma once

#include "app/page/page.h"

G_DECLARE_FINAL_TYPE(KtComparePage, kt_compare_page, KT, COMPARE_PAGE, KtPage)

extern const KtAction kt_compare_actions[];
