/* A report in the making. report.c judges answers, and report-log.c the log of a search. */
#pragma once

#include "core/words/log-words.h"
#include "requests/report.h"

/* The log in a text, held against what was asked. */
typedef struct {
    KtSearchLog *log; /* NULL if there is none to diagnose. */
    KtSquare start;   /* That was asked for, or KT_NO_SQUARE. */
    gboolean closed;
    KtLogDiagnosis diagnosis;
} KtLogCheck;

typedef struct {
    KtAnswers answers;
    const KtCheckOptions *options;
    KtReportFunc print;
    gpointer print_data;
    const KtMonitor *monitor;
    gboolean is_brief; /* Among several answers, a correct one gets its verdict alone. */
    gboolean is_stopped;
    gint64 listed_faults;
    guint unread;        /* Answers among several that got no verdict. */
    guint unchecked;     /* Claims that pass only beside an answer that was judged. */
    char *last_form;     /* Of several answers, only one that is read differently says how. */
    KtFinding finding;   /* Of the answer in hand. */
    gboolean is_garbled; /* That answer could not be read, for which only a judge fails it. */
    KtLogCheck log;      /* Of a text that has a log and at most one answer. */
} KtReport;

void kt_report_print_heading(KtReport *self, const char *name, const char *verdict);
void kt_report_print_detail(KtReport *self, const char *detail);

/* Takes @lines. */
void kt_report_print_details(KtReport *self, GStrv lines);

/* Sets @start to KT_NO_SQUARE if any will do. @query may be NULL. */
gboolean kt_report_find_start(const KtReport *self, const KtQuery *query, KtBoard board,
                              KtSquare *start, GError **error);

/* Fills in self->log, if the text has one. The next two need that. */
gboolean kt_report_diagnose_log(KtReport *self, GError **error);

/* For a log that ends with no tour. */
KtCheckResult kt_report_check_log(KtReport *self, const char *name);

/* The answer has had its verdict. The log adds what it cost, or why it is wrong. */
void kt_report_explain_by_log(KtReport *self, KtCheckResult result);
