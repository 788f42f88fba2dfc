/* What the store keeps, and its form as JSON. */
#pragma once

#include "core/play/records.h"
#include "state/workspace/parts.h"

#define KT_BEST_MEMBER "best"
#define KT_DISPLACED_MEMBER "displaced"

/* A part that another instance has written over. Owns what it points to. */
typedef struct {
    JsonNode *entry; /* As the file has it. */
    KtPartId part;
    KtWork work; /* Holds the part. */
} KtDisplaced;

/* Owns everything in it. */
typedef struct {
    KtWork work;
    KtView view;
    KtRecords *records;
    GArray *displaced; /* A load lists those that it found, and a save drops those listed. */
    char *message;     /* What went wrong, or NULL. */
} KtStoredWork;

/* An empty chessboard. Transfer full. */
KtStoredWork *kt_stored_work_new(void);
void kt_stored_work_free(gpointer stored);

/* Reads all that it can of @file into @stored, which is new. Returns the causes of any failures, or
 * NULL. Transfer full. */
char *kt_stored_work_read(KtStoredWork *stored, JsonObject *file, KtAttachments *attachments);

/* Keeps the better of each time in @records and in @file. */
void kt_records_write(KtRecords *records, JsonObject *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtStoredWork, kt_stored_work_free)
