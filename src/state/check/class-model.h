/* The verdicts on a class's files. They are never stored, but made anew from the files. */
#pragma once

#include "requests/marking.h"
#include "state/base/job.h"
#include "state/base/notify.h"
#include "state/base/statement.h"
#include "state/workspace/work.h"

/* Read the fields freely. */
typedef struct {
    KtClassWork work;
    KtNotation notation;
    KtBoard board; /* That was asked for, or zero. */

    KtJob *job;
    double fraction;  /* Of that job; negative while it lists the files. */
    GPtrArray *files; /* Of KtMarkedFile, which never change; or NULL. */
    guint totals[KT_GRADE_WRONG + 1];
    char *failure; /* Why there is neither a job nor files. */

    KtNotify notify;
} KtClassModel;

void kt_class_model_clear(KtClassModel *model);

/* Marks the files of @work, unless that has been done. It does not notify until the worker does. */
void kt_class_model_follow(KtClassModel *model, KtClassWork work, KtNotation notation);

/* Reads the files anew. */
void kt_class_model_mark(KtClassModel *model);
void kt_class_model_stop(KtClassModel *model);

/* The folder's name, or words for several files. Transfer full. */
char *kt_class_model_title(const KtClassModel *model);

/* The totals, or what stands in their way. Transfer full. */
char *kt_class_model_status(const KtClassModel *model);

/* The row of the file at @uri, or NULL. @uri may be NULL. */
const KtMarkedFile *kt_class_model_find(const KtClassModel *model, const char *uri);

/* Whether the file at @uri, which may be NULL, belongs to the class, marked yet or not. */
gboolean kt_class_model_holds(const KtClassModel *model, const char *uri);

/* How the start was understood, such as "a6, top left"; empty if there is none. Transfer full. */
char *kt_class_model_describe_start(const KtClassModel *model);

gboolean kt_class_model_asks_other_board(const KtClassModel *model, const KtTour *tour);

/* Takes the praise out of a @statement on @opened, if @file, its row, is not right. */
void kt_class_model_amend(const KtClassModel *model, const KtMarkedFile *file,
                          const KtOpenedTour *opened, KtStatement *statement);
