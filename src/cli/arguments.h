/* The options of all commands, and their conversion into the engine's values. */
#pragma once

#include "core/model/problem.h"
#include "core/model/strategy.h"
#include "render/export/export.h"

typedef enum {
    KT_OPTION_BOARD,
    KT_OPTION_START,
    KT_OPTION_CLOSED,
    KT_OPTION_END,
    KT_OPTION_VIA,
    KT_OPTION_BLOCKED,
    KT_OPTION_METHOD,
    KT_OPTION_ORDER,
    KT_OPTION_TIES,
    KT_OPTION_SEED,
    KT_OPTION_LIMIT,
    KT_OPTION_TIMEOUT,
    KT_OPTION_ANYWAY,
    KT_OPTION_STATS,
    KT_OPTION_MOVES,
    KT_OPTION_WHEN,
    KT_OPTION_GRID,
    KT_OPTION_READ_AS,
    KT_OPTION_FORMAT,
    KT_OPTION_OUTPUT,
    KT_OPTION_STYLE,
    KT_OPTION_SIZE,
    KT_OPTION_PAPER,
    KT_OPTION_MARGIN,
    KT_OPTION_LINE_WIDTH,
    KT_OPTION_LABELS,
    KT_OPTION_NO_LABELS,
    KT_OPTION_NO_BOARD,
    KT_OPTION_NO_NUMBERS,
    KT_OPTION_NO_TRAIL,
    KT_OPTION_NO_KNIGHT,
    KT_OPTION_TRANSPARENT,
    KT_OPTION_UP_TO,
    KT_OPTION_REGION,
    KT_N_OPTIONS,
} KtOption;

typedef guint64 KtOptionSet;

#define KT_TAKES(option) (G_GUINT64_CONSTANT(1) << KT_OPTION_##option)
#define KT_TAKES_RANGE(first, last) ((KT_TAKES(last) << 1) - KT_TAKES(first))

typedef struct {
    char *text[KT_N_OPTIONS]; /* NULL where absent. */
    gboolean flag[KT_N_OPTIONS];
    GStrv files;
} KtArguments;

/* Has @context fill @arguments. */
void kt_arguments_declare(KtArguments *arguments, KtOptionSet options, GOptionContext *context);
void kt_arguments_clear(KtArguments *arguments);

/* Puts the option's name in front of @error. Returns FALSE. */
gboolean kt_option_failed(KtOption option, GError **error);

/* These leave @value alone where the option is absent. */
gboolean kt_arguments_choice(const KtArguments *arguments, KtOption option, const KtChoice *choices,
                             int *value, GError **error);
gboolean kt_arguments_integer(const KtArguments *arguments, KtOption option, gint64 least,
                              gint64 most, gint64 *value, GError **error);
gboolean kt_arguments_decimal(const KtArguments *arguments, KtOption option, double most,
                              double *value, GError **error);
gboolean kt_arguments_square(const KtArguments *arguments, KtOption option, KtBoard board,
                             KtSquare *value, GError **error);
gboolean kt_arguments_board(const KtArguments *arguments, KtBoard *value, GError **error);

gboolean kt_arguments_problem(const KtArguments *arguments, KtProblem *problem, GError **error);

/* Adds --closed and --blocked to a problem that has its board. */
gboolean kt_arguments_constraints(const KtArguments *arguments, KtProblem *problem, GError **error);

/* Changes only what the options name, so @strategy comes in holding the command's defaults. */
gboolean kt_arguments_strategy(const KtArguments *arguments, KtStrategy *strategy, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KtArguments, kt_arguments_clear)
