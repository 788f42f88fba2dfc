#pragma once

#include "app/page/page.h"

G_DECLARE_FINAL_TYPE(KtPlayPage, kt_play_page, KT, PLAY_PAGE, KtPage)

extern const KtAction kt_game_actions[];
extern const KtAction kt_challenge_actions[];
