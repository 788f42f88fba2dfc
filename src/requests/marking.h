/* Marking a class: one verdict for each file, and the table of them. */
#pragma once

#include "io/sink.h"
#include "requests/report.h"

typedef enum {
    KT_REPORT_FULL,
    KT_REPORT_BRIEF,
    KT_REPORT_CSV,
} KtReportKind;

extern const KtChoice kt_report_kinds[];
extern const KtChoice kt_grades[];

/* kt_check_report() on all that a file holds. It takes those bytes, so that they can be freed
 * early. */
KtCheckResult kt_check_bytes(GBytes *taken, const char *name, const KtCheckOptions *options,
                             KtReportFunc print, gpointer print_data, const KtMonitor *monitor,
                             GError **error);

/* A row of the table. */
typedef struct {
    char *path;
    char *name; /* One line of UTF-8, in which other bytes are written like \xff. */
    KtGrade verdict;
    KtCheckSummary summary;
} KtMarkedFile;

/* The row of a check that ended with @result, and with @failure unless that is NULL. Takes what
 * @summary holds. @name is the part of @path to show. Transfer full. */
KtMarkedFile *kt_marked_file_new(const char *path, const char *name, KtCheckResult result,
                                 KtCheckSummary *summary, const GError *failure);
void kt_marked_file_free(KtMarkedFile *file);

/* The reason for the verdict in one line, and the same after the verdict. Transfer full. */
char *kt_marked_file_explain(const KtMarkedFile *file);
char *kt_marked_file_describe(const KtMarkedFile *file);

/* For the command line, where the bug's short name can be searched for. Transfer full. */
char *kt_marked_file_describe_with_bug(const KtMarkedFile *file);

/* A KtMarkedFile for each of @paths, or for everything beneath one that is a folder. Their names
 * leave out the folder that they all lie in. Transfer full. */
GPtrArray *kt_mark_files(const char *const *paths, const KtCheckOptions *options,
                         const KtMonitor *monitor, GError **error);

/* "Right: 21. Wrong: 7. Unreadable: 2.", from a count for each verdict. */
KtText kt_describe_totals(const guint totals[KT_GRADE_WRONG + 1]);

void kt_marks_write_heading(KtSink *sink);
void kt_marks_write_row(KtSink *sink, const KtMarkedFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtMarkedFile, kt_marked_file_free)
