/* What a page says about its board: a headline, a sentence or two, and perhaps a way on. */
#pragma once

#include "core/model/notation.h"
#include "core/model/reason.h"

typedef enum {
    KT_TONE_PLAIN,
    KT_TONE_GOOD,
    KT_TONE_FAULT,
    KT_TONE_FINISHED, /* Every square has been visited. */
} KtTone;

/* A button that gets the user out of a corner. */
typedef struct {
    KtText label;
    const char *action; /* Such as "win.method". NULL for no offer. */
    KtText target;      /* The action's string parameter, or empty. */
    gboolean is_aside;  /* Only a suggestion, which must not outshine the board. */
} KtOffer;

/* Owns its two texts, which are translated and never markup. */
typedef struct {
    char *title;
    char *detail;
    KtTone tone;
    KtOffer offer;
} KtStatement;

/* Why a page cannot use the shared board, with the offer of one that it can. */
KtStatement kt_statement_of_refusal(KtRefusal refusal, KtBoard usable, KtNotation notation);

void kt_statement_clear(KtStatement *statement);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KtStatement, kt_statement_clear)
