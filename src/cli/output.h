/* Where a command's data goes, and in what form. */
#pragma once

#include "cli/arguments.h"

/* Whether --all or --most asks for many tours. */
gboolean kt_output_is_listing(const KtArguments *arguments);

/* What --format or the name of the --output file asks for. */
gboolean kt_output_format(const KtArguments *arguments, KtFormat *chosen, GError **error);

/* Reads the format and the picture options for @problem, and checks them against the limits, so
 * that a refusal comes before the work. The figure has no tour yet. */
gboolean kt_output_plan(const KtArguments *arguments, const KtProblem *problem, KtExport *export,
                        GError **error);

/* The same without the check, for a command that first gives the picture a look of its own: the
 * line alone has other limits than the board. */
gboolean kt_output_read(const KtArguments *arguments, const KtProblem *problem, KtExport *export,
                        GError **error);

/* The --output file, or standard output. Transfer full. */
KtSink *kt_output_open(const KtArguments *arguments, GError **error);

/* Writes @tour as planned. An animated search may have ended with none. */
gboolean kt_output_write(KtExport *export, KtTour *tour, KtSink *sink, GError **error);
