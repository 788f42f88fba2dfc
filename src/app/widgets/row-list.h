/* A list of one-line rows, such as the moves of a tour. It draws only the rows in view and counts
 * in doubles, since a GListModel would stop at 2^32 rows and a GtkListView builds hundreds of
 * widgets before it shows any. Emits "row-picked" with a gint64, from 1. */
#pragma once

#include <gtk/gtk.h>

#include "core/base/text.h"

typedef struct {
    KtText lead; /* A number, aligned to the right of the first column. */
    KtText text;
    KtText short_text; /* Takes the place of a text that does not fit, unless it is empty. */
    KtText remark;     /* At the right edge, where there is room. */
    gboolean is_faint;
    gboolean is_fault;
    gboolean is_good;
} KtRow;

/* Fills the zeroed @row for @number, from 1. */
typedef void (*KtRowSource)(gpointer data, gint64 number, KtRow *row);

#define KT_TYPE_ROW_LIST (kt_row_list_get_type())
G_DECLARE_FINAL_TYPE(KtRowList, kt_row_list, KT, ROW_LIST, GtkWidget)

/* @source must answer for @count rows until the next call. The list scrolls to @current, which is
 * 0 for none, when that has changed. */
void kt_row_list_show(KtRowList *list, KtRowSource source, gpointer data, gint64 count,
                      gint64 current);

/* For a list of something other than moves: its name for screen readers, and how many rows it
 * asks room for. @title is static and translated. */
void kt_row_list_set_subject(KtRowList *list, const char *title, int least_rows);
