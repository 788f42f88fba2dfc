#pragma once

#include "app/page/page.h"
#include "state/check/class-model.h"
#include "state/check/log-model.h"

G_DECLARE_FINAL_TYPE(KtCheckPage, kt_check_page, KT, CHECK_PAGE, KtPage)

/* Transfer none. */
KtClassModel *kt_check_page_get_class(KtCheckPage *page);
KtLogModel *kt_check_page_get_log(KtCheckPage *page);
