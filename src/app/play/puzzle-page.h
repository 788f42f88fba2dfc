#pragma once

#include "app/page/page.h"

G_DECLARE_FINAL_TYPE(KtPuzzlePage, kt_puzzle_page, KT, PUZZLE_PAGE, KtPage)

extern const KtAction kt_puzzle_actions[];
