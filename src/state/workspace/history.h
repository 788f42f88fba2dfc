/* The states that undo and redo go back and forth between. */
#pragma once

#include "state/workspace/parts.h"

/* The oldest steps are forgotten past either limit, though never the latest. */
enum {
    KT_MOST_UNDO_STEPS = 5000,
    KT_MOST_UNDO_MEBIBYTES = 128 /* Of opened tours, designs and pictures. */
};

typedef struct {
    KtWork work;
    KtPageId changed_on; /* The page in view when this state gave way to its neighbour. */
} KtHistoryStep;

/* Starts zeroed. Both queues hold KtHistoryStep, the nearest at the head. */
typedef struct {
    GQueue past;
    GQueue future;
} KtHistory;

/* Takes @replaced, and forgets the future. */
void kt_history_record(KtHistory *history, KtWork replaced, KtPageId changed_on);

/* There must be a past. */
void kt_history_forget_last(KtHistory *history);

/* Puts a copy of @work before everything else. */
void kt_history_prepend(KtHistory *history, const KtWork *work, KtPageId changed_on);

/* Exchanges @now for the nearest step of @from, which must have one. Returns the step that now
 * holds the state just left, at the head of @to (transfer none). */
const KtHistoryStep *kt_history_travel(GQueue *from, GQueue *to, KtWork *now);

/* Forgets every change but those of @parts. The steps that remain take all else from @now. */
void kt_history_keep_only(KtHistory *history, KtParts parts, const KtWork *now);

void kt_history_clear(KtHistory *history);
