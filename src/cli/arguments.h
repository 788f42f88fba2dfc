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
    KT_OPTION_SHAPE,
    KT_OPTION_INVERT,
    KT_OPTION_OUTLINE,
    KT_OPTION_TEXT,
    KT_OPTION_FONT,
    KT_OPTION_PICTURE,
    KT_OPTION_PHOTO,
    KT_OPTION_CROP,
    KT_OPTION_CONTRAST,
    KT_OPTION_BRIGHTNESS,
    KT_OPTION_AS,
    KT_OPTION_SYMMETRY,
    KT_OPTION_WEAVE,
    KT_OPTION_MAGIC,
    KT_OPTION_EFFORT,
    KT_OPTION_METHOD,
    KT_OPTION_ORDER,
    KT_OPTION_TIES,
    KT_OPTION_SEED,
    KT_OPTION_LIMIT,
    KT_OPTION_TIMEOUT,
    KT_OPTION_ANYWAY,
    KT_OPTION_LONGEST,
    KT_OPTION_STATS,
    KT_OPTION_MOVES,
    KT_OPTION_WHEN,
    KT_OPTION_ALL,
    KT_OPTION_MOST,
    KT_OPTION_TRIALS,
    KT_OPTION_DISTINCT,
    KT_OPTION_ESTIMATE,
    KT_OPTION_SAMPLING_TIME,
    KT_OPTION_LEVEL,
    KT_OPTION_COUNT,
    KT_OPTION_PER_PAGE,
    KT_OPTION_NO_ANSWERS,
    KT_OPTION_SOLVE,
    KT_OPTION_GRID,
    KT_OPTION_READ_AS,
    KT_OPTION_HOLES,
    KT_OPTION_INPUT,
    KT_OPTION_LIKE,
    KT_OPTION_REPORT,
    KT_OPTION_FORMAT,
    KT_OPTION_OUTPUT,
    KT_OPTION_ORIGIN,
    KT_OPTION_FIRST_NUMBER,
    KT_OPTION_LINES,
    KT_OPTION_STYLE,
    KT_OPTION_SIZE,
    KT_OPTION_PAPER,
    KT_OPTION_ORIENTATION,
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
    KT_OPTION_TITLE,
    KT_OPTION_CAPTION,
    KT_OPTION_STATISTICS,
    KT_OPTION_THEME,
    KT_OPTION_COLOURS,
    KT_OPTION_CORNERS,
    KT_OPTION_FILL,
    KT_OPTION_ANIMATE,
    KT_OPTION_DURATION,
    KT_OPTION_SHOW_SEARCH,
    KT_OPTION_RACE,
    KT_N_OPTIONS,
} KtOption;

/* A command's list of options and groups of options. KT_N_OPTIONS marks its end. */
#define KT_OPTIONS(...) ((const KtOption[]){__VA_ARGS__, KT_N_OPTIONS})

#define KT_PROBLEM_OPTIONS                                                                         \
    KT_OPTION_BOARD, KT_OPTION_START, KT_OPTION_CLOSED, KT_OPTION_END, KT_OPTION_VIA,              \
        KT_OPTION_BLOCKED
#define KT_STRATEGY_OPTIONS                                                                        \
    KT_OPTION_METHOD, KT_OPTION_ORDER, KT_OPTION_TIES, KT_OPTION_SEED, KT_OPTION_LIMIT
#define KT_INPUT_OPTIONS                                                                           \
    KT_OPTION_BOARD, KT_OPTION_CLOSED, KT_OPTION_BLOCKED, KT_OPTION_READ_AS, KT_OPTION_HOLES
#define KT_SHAPE_OPTIONS KT_OPTION_SHAPE, KT_OPTION_INVERT
#define KT_COUNTING_OPTIONS KT_OPTION_ORIGIN, KT_OPTION_FIRST_NUMBER
#define KT_FILE_OPTIONS KT_OPTION_FORMAT, KT_OPTION_OUTPUT
#define KT_SHEET_OPTIONS                                                                           \
    KT_OPTION_STYLE, KT_OPTION_SIZE, KT_OPTION_PAPER, KT_OPTION_ORIENTATION, KT_OPTION_MARGIN,     \
        KT_OPTION_TITLE, KT_OPTION_CAPTION
#define KT_LOOK_OPTIONS                                                                            \
    KT_OPTION_LINE_WIDTH, KT_OPTION_LABELS, KT_OPTION_NO_LABELS, KT_OPTION_NO_BOARD,               \
        KT_OPTION_NO_NUMBERS, KT_OPTION_NO_TRAIL, KT_OPTION_NO_KNIGHT, KT_OPTION_TRANSPARENT,      \
        KT_OPTION_THEME, KT_OPTION_COLOURS, KT_OPTION_CORNERS, KT_OPTION_FILL
#define KT_OUTPUT_OPTIONS                                                                          \
    KT_FILE_OPTIONS, KT_COUNTING_OPTIONS, KT_OPTION_LINES, KT_SHEET_OPTIONS, KT_LOOK_OPTIONS,      \
        KT_OPTION_UP_TO, KT_OPTION_REGION, KT_OPTION_ANIMATE, KT_OPTION_DURATION

typedef struct {
    char *text[KT_N_OPTIONS]; /* UTF-8, or the bytes of a path. NULL where absent. */
    gboolean flag[KT_N_OPTIONS];
    GStrv files;
    char *help[KT_N_OPTIONS]; /* Kept here because a GOptionContext only borrows its texts. */
} KtArguments;

/* Has @context fill @arguments from the options in @taken. The help for --format lists the formats
 * that have @format_traits. */
void kt_arguments_declare(KtArguments *arguments, const KtOption *taken,
                          KtFormatTraits format_traits, GOptionContext *context);
void kt_arguments_clear(KtArguments *arguments);

/* Puts the option's name in front of @error. Returns FALSE. */
gboolean kt_option_failed(KtOption option, GError **error);

/* These leave @value alone where the option is absent. */
gboolean kt_arguments_choice(const KtArguments *arguments, KtOption option, int *value,
                             GError **error);
gboolean kt_arguments_integer(const KtArguments *arguments, KtOption option, gint64 least,
                              gint64 most, gint64 *value, GError **error);
/* Numbers take a decimal point in every locale, so that a script means the same everywhere. */
gboolean kt_arguments_check_no_comma(const KtArguments *arguments, KtOption option, GError **error);
gboolean kt_arguments_decimal(const KtArguments *arguments, KtOption option, double most,
                              double *value, GError **error);
gboolean kt_arguments_square(const KtArguments *arguments, KtOption option, KtBoard board,
                             KtSquare *value, GError **error);
gboolean kt_arguments_seed(const KtArguments *arguments, guint64 *value, GError **error);
gboolean kt_arguments_board(const KtArguments *arguments, KtBoard *value, GError **error);

/* Empty where the option is absent. Transfer full. */
GArray *kt_arguments_squares(const KtArguments *arguments, KtOption option, KtBoard board,
                             GError **error);

/* --origin, --first-number and --lines. */
gboolean kt_arguments_spelling(const KtArguments *arguments, KtSpelling *spelling, GError **error);

gboolean kt_arguments_problem(const KtArguments *arguments, KtProblem *problem, GError **error);

/* Adds --end, the constraints and --via to a problem that has its board and start. */
gboolean kt_arguments_demands(const KtArguments *arguments, KtProblem *problem, GError **error);

/* Adds --closed and --blocked to a problem that has its board. */
gboolean kt_arguments_constraints(const KtArguments *arguments, KtProblem *problem, GError **error);

/* Changes only what the options name, so @strategy comes in holding the command's defaults. */
gboolean kt_arguments_strategy(const KtArguments *arguments, KtStrategy *strategy, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KtArguments, kt_arguments_clear)
