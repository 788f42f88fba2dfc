/* The view of the Play page that offers every challenge, and shows which are won. */
#pragma once

#include "app/page/page.h"

G_DECLARE_FINAL_TYPE(KtChallengesPage, kt_challenges_page, KT, CHALLENGES_PAGE, KtPage)
