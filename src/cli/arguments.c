#include "cli/arguments.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/model/clues.h"
#include "core/model/notation.h"
#include "core/model/order-text.h"
#include "core/words/words.h"
#include "formats/read/read.h"
#include "render/export/worksheet.h"
#include "requests/marking.h"
#include "shapes/stencil.h"

/* What follows an option. GOption turns text from the locale's character set into UTF-8, and
 * leaves a path as the bytes by which the file system knows it. */
typedef struct {
    GOptionArg kind;
    const char *placeholder;
} Value;

/* clang-format off */
#define FLAG {G_OPTION_ARG_NONE}
#define PATH(placeholder) {G_OPTION_ARG_FILENAME, placeholder}
#define TEXT(placeholder) {G_OPTION_ARG_STRING, placeholder}
/* clang-format on */

static const struct {
    const char *name;
    Value value;
    const char *help;
    const KtChoice *choices; /* Where the value is a name from a table. */
    char letter;             /* The short form, if any. */
} options[KT_N_OPTIONS] = {
    [KT_OPTION_BOARD] = {"board", TEXT("B"), N_("The board: 8, or 5x6 for rows and columns")},
    [KT_OPTION_START] =
        {"start", TEXT("SQ"),
         N_("The start: a name (e4), a number from 1 (37), or row,column from 0 (4,4)")},
    [KT_OPTION_CLOSED] = {"closed", FLAG, N_("Only tours that end one move from their start")},
    [KT_OPTION_END] = {"end", TEXT("SQ"), N_("The square to end on")},
    [KT_OPTION_VIA] = {"via", TEXT("'SQ …'"), N_("The moves that follow the start")},
    [KT_OPTION_BLOCKED] = {"blocked", TEXT("'SQ …'"), N_("Squares to leave out")},
    [KT_OPTION_SHAPE] = {"shape", PATH("FILE"),
                         N_("The board as a text map, in which . - _ and space are no square")},
    [KT_OPTION_INVERT] = {"invert", FLAG, N_("Swap the map’s squares and gaps")},
    [KT_OPTION_OUTLINE] = {"shape", PATH("NAME|FILE"),
                           N_("A disc, ring, heart or star, or the file of a text map")},
    [KT_OPTION_TEXT] = {"text", TEXT("WORDS"), N_("The shape of these words")},
    [KT_OPTION_FONT] = {"font", TEXT("NAME"), N_("The font of the words")},
    [KT_OPTION_PICTURE] = {"picture", PATH("FILE"), N_("The shape of this picture’s dark parts")},
    [KT_OPTION_PHOTO] = {"photo", PATH("FILE"),
                         N_("A portrait: the line’s width follows this photograph")},
    [KT_OPTION_CROP] = {"crop", TEXT("X,Y,W,H"),
                        N_("The part of the photograph to use, in percent")},
    [KT_OPTION_CONTRAST] = {"contrast", TEXT("N"), N_("The portrait’s contrast, from -100 to 100")},
    [KT_OPTION_BRIGHTNESS] = {"brightness", TEXT("N"),
                              N_("The portrait’s brightness, from -100 to 100")},
    [KT_OPTION_AS] = {"as", TEXT("A"), N_("Keep to the shape, or shade it on a whole rectangle"),
                      .choices = kt_stencil_uses},
    [KT_OPTION_SYMMETRY] = {"symmetry", TEXT("S"), N_("The tour’s symmetry"),
                            .choices = kt_design_symmetries},
    [KT_OPTION_WEAVE] = {"weave", TEXT("W"), N_("The pattern of the line (default few-crossings)"),
                         .choices = kt_weaves},
    [KT_OPTION_MAGIC] = {"magic", FLAG, N_("On 8×8, give every row and column the same sum")},
    [KT_OPTION_EFFORT] =
        {"effort", TEXT("N"),
         N_("How long to improve the tour: 1 is about a second, and 0 not at all")},
    [KT_OPTION_METHOD] = {"method", TEXT("M"), N_("How to look for a tour"), .choices = kt_methods},
    [KT_OPTION_ORDER] =
        {"order", TEXT("O"),
         N_("The order of moves: eight row,column steps, arrays from source code, or a name"),
         .choices = kt_orders},
    [KT_OPTION_TIES] = {"ties", TEXT("T"), N_("Warnsdorff’s tie-break"), .choices = kt_ties},
    [KT_OPTION_SEED] =
        {"seed", TEXT("N"),
         N_("Picks another automatic tour or puzzle, or other random walks, ties or samples")},
    [KT_OPTION_LIMIT] = {"limit", TEXT("N"), N_("Give up after placing this many knights")},
    [KT_OPTION_TIMEOUT] = {"timeout", TEXT("S"),
                           N_("Give up after this many seconds (default 10; 0 for never)")},
    [KT_OPTION_ANYWAY] = {"anyway", FLAG,
                          N_("Search even where the rules say that no tour exists")},
    [KT_OPTION_LONGEST] = {"longest", FLAG,
                           N_("Where there is no tour, give the longest path found")},
    [KT_OPTION_STATS] = {"stats", FLAG, N_("Write placed=N undone=N to standard error")},
    [KT_OPTION_MOVES] = {"moves", TEXT("FIRST-LAST"), N_("Print only these moves, as a list")},
    [KT_OPTION_WHEN] = {"when", TEXT("SQ"), N_("Print only the move number of this square")},
    [KT_OPTION_ALL] = {"all", FLAG, N_("List every tour")},
    [KT_OPTION_MOST] = {"most", TEXT("N"), N_("List at most this many tours")},
    [KT_OPTION_TRIALS] = {"trials", TEXT("N"), N_("How many random walks (default 100,000)")},
    [KT_OPTION_DISTINCT] = {"distinct", FLAG,
                            N_("Count rotations, reflections and reversals of a tour as one")},
    [KT_OPTION_ESTIMATE] = {"estimate", FLAG, N_("Print an estimate and its standard error")},
    [KT_OPTION_SAMPLING_TIME] = {"timeout", TEXT("S"),
                                 N_("Estimate for this many seconds (default 5)")},
    [KT_OPTION_LEVEL] =
        {"level", TEXT("L"),
         N_("How much reasoning a puzzle needs (default easy), or several with commas"),
         .choices = kt_puzzle_levels},
    [KT_OPTION_COUNT] = {"count", TEXT("N"), N_("Make this many puzzles")},
    [KT_OPTION_PER_PAGE] = {"per-page", TEXT("N"), N_("Puzzles on a page (default 1)"),
                            .choices = kt_per_page},
    [KT_OPTION_NO_ANSWERS] = {"no-answers", FLAG, N_("Leave the answers out of a PDF")},
    [KT_OPTION_SOLVE] = {"solve", PATH("FILE"), N_("Print an answer to this grid of clues")},
    [KT_OPTION_GRID] = {"grid", FLAG, N_("Read “side row column” and print grids")},
    [KT_OPTION_READ_AS] = {"read-as", TEXT("R"), N_("What bare numbers mean"),
                           .choices = kt_read_as},
    [KT_OPTION_HOLES] = {"holes", FLAG, N_("A grid’s empty cells are no part of the board")},
    [KT_OPTION_INPUT] = {"input", PATH("FILE"),
                         N_("What the judge gave the program, which the answers must match")},
    [KT_OPTION_LIKE] = {"like", TEXT("M"), N_("Name the first move that differs from this search"),
                        .choices = kt_methods},
    [KT_OPTION_REPORT] = {"report", TEXT("R"), N_("Every fault, or a line or a row for each file"),
                          .choices = kt_report_kinds},
    [KT_OPTION_FORMAT] = {"format", TEXT("F"),
                          N_("The format; without it, the output file’s extension decides"),
                          .choices = kt_formats},
    [KT_OPTION_OUTPUT] = {"output", PATH("FILE"),
                          N_("Write to this file instead of standard output"), .letter = 'o'},
    [KT_OPTION_ORIGIN] = {"origin", TEXT("0|1"),
                          N_("What rows and columns count from (default 0)")},
    [KT_OPTION_FIRST_NUMBER] = {"first-number", TEXT("0|1"),
                                N_("The start’s move number in a grid (default 1)")},
    [KT_OPTION_LINES] = {"lines", FLAG, N_("Write a square on each line")},
    [KT_OPTION_STYLE] = {"style", TEXT("S"), N_("Pictures: the style"), .choices = kt_styles},
    [KT_OPTION_SIZE] = {"size", TEXT("PIXELS"), N_("Pictures: the longer side (default 1024)")},
    [KT_OPTION_PAPER] = {"paper", TEXT("P"), N_("Pictures: the size of paper"),
                         .choices = kt_papers},
    [KT_OPTION_ORIENTATION] = {"orientation", TEXT("O"), N_("Pictures: which way the paper lies"),
                               .choices = kt_orientations},
    [KT_OPTION_MARGIN] = {"margin", TEXT("MM"), N_("Pictures: the margin on paper (default 15)")},
    [KT_OPTION_LINE_WIDTH] = {"line-width", TEXT("W"),
                              N_("Pictures: in hundredths of a square, or like 0.3mm on paper")},
    [KT_OPTION_LABELS] = {"labels", TEXT("L"), N_("Pictures: how squares are labelled"),
                          .choices = kt_labels},
    [KT_OPTION_NO_LABELS] = {"no-labels", FLAG, N_("Pictures: leave out the labels")},
    [KT_OPTION_NO_BOARD] = {"no-board", FLAG, N_("Pictures: leave out the squares")},
    [KT_OPTION_NO_NUMBERS] = {"no-numbers", FLAG, N_("Pictures: leave out the move numbers")},
    [KT_OPTION_NO_TRAIL] = {"no-trail", FLAG, N_("Pictures: leave out the line")},
    [KT_OPTION_NO_KNIGHT] = {"no-knight", FLAG, N_("Pictures: leave out the knight")},
    [KT_OPTION_TRANSPARENT] = {"transparent", FLAG, N_("Pictures: no background")},
    [KT_OPTION_UP_TO] = {"up-to", TEXT("MOVE"), N_("Stop the picture or the text at this move")},
    [KT_OPTION_REGION] = {"region", TEXT("'SQ SQ'"),
                          N_("Pictures: only the part between two corners")},
    [KT_OPTION_TITLE] = {"title", TEXT("TEXT"), N_("Pictures: a title")},
    [KT_OPTION_CAPTION] = {"caption", TEXT("TEXT"), N_("Pictures: a caption")},
    [KT_OPTION_STATISTICS] = {"statistics", FLAG, N_("Pictures: count the squares and crossings")},
    [KT_OPTION_THEME] = {"theme", TEXT("T"), N_("Pictures: the line alone, in these colours"),
                         .choices = kt_inks},
    [KT_OPTION_COLOURS] = {"colours", TEXT("PAPER,INK"),
                           N_("Pictures: a theme of your own, like ffffff,22324d")},
    [KT_OPTION_CORNERS] = {"corners", TEXT("C"), N_("Pictures: the corners of the line"),
                           .choices = kt_corners},
    [KT_OPTION_FILL] = {"fill", FLAG, N_("Pictures: colour in a closed tour")},
    [KT_OPTION_ANIMATE] = {"animate", FLAG, N_("Make an SVG move, as a GIF does")},
    [KT_OPTION_DURATION] = {"duration", TEXT("SECONDS"), N_("Animations: the length")},
    [KT_OPTION_SHOW_SEARCH] = {"show-search", FLAG,
                               N_("Animations: the search, with its retreats")},
    [KT_OPTION_RACE] = {"race", TEXT("'M M'"), N_("Animations: two or three methods side by side")},
};

/* The completion script finds an option's choices in the brackets at the end of its help. */
static char *describe(KtOption option, guint traits)
{
    if (!options[option].choices)
        return g_strdup(_(options[option].help));

    g_autofree char *names = kt_choice_names(options[option].choices, traits, "|");
    return g_strdup_printf("%s [%s]", _(options[option].help), names);
}

void kt_arguments_declare(KtArguments *self, const KtOption *taken, KtFormatTraits format_traits,
                          GOptionContext *context)
{
    for (; *taken != KT_N_OPTIONS; taken++) {
        KtOption option = *taken;
        gboolean is_flag = options[option].value.kind == G_OPTION_ARG_NONE;

        g_return_if_fail(!self->help[option]); /* Listed twice. */
        self->help[option] = describe(option, option == KT_OPTION_FORMAT ? format_traits
                                              : option == KT_OPTION_LIKE ? KT_METHOD_IS_CLASSIC
                                                                         : KT_ALL_CHOICES);

        GOptionEntry entries[] = {
            {.long_name = options[option].name,
             .short_name = options[option].letter,
             .arg = options[option].value.kind,
             .arg_data = is_flag ? (gpointer)&self->flag[option] : &self->text[option],
             .description = self->help[option],
             .arg_description = options[option].value.placeholder},
            G_OPTION_ENTRY_NULL,
        };
        g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    }

    GOptionEntry rest[] = {
        {G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &self->files},
        G_OPTION_ENTRY_NULL};
    g_option_context_add_main_entries(context, rest, GETTEXT_PACKAGE);
}

void kt_arguments_clear(KtArguments *self)
{
    for (int i = 0; i < KT_N_OPTIONS; i++) {
        g_free(self->text[i]);
        g_free(self->help[i]);
    }
    g_strfreev(self->files);
}

gboolean kt_option_failed(KtOption option, GError **error)
{
    g_prefix_error(error, "--%s: ", options[option].name);
    return FALSE;
}

gboolean kt_arguments_choice(const KtArguments *self, KtOption option, int *value, GError **error)
{
    g_return_val_if_fail(options[option].choices, FALSE);

    if (self->text[option])
        *value = kt_choice_find(options[option].choices, self->text[option], error);
    return *value >= 0 || kt_option_failed(option, error);
}

gboolean kt_arguments_integer(const KtArguments *self, KtOption option, gint64 least, gint64 most,
                              gint64 *value, GError **error)
{
    const char *text = self->text[option];

    if (!text || g_ascii_string_to_signed(text, 10, least, most, value, NULL))
        return TRUE;
    kt_fail(error, KT_ERROR_INVALID, _("“%s” is not a whole number from %s to %s"),
            kt_text_excerpt(text).str, kt_text_count(least).str, kt_text_count(most).str);
    return kt_option_failed(option, error);
}

gboolean kt_arguments_check_no_comma(const KtArguments *self, KtOption option, GError **error)
{
    const char *text = self->text[option];

    if (!text || !strchr(text, ','))
        return TRUE;
    kt_fail(error, KT_ERROR_INVALID, _("“%s” has a comma; write numbers like 1000 or 0.5"),
            kt_text_excerpt(text).str);
    return kt_option_failed(option, error);
}

gboolean kt_arguments_decimal(const KtArguments *self, KtOption option, double most, double *value,
                              GError **error)
{
    const char *text = self->text[option];
    char *end = NULL;

    if (!text)
        return TRUE;
    if (!kt_arguments_check_no_comma(self, option, error))
        return FALSE;
    *value = g_ascii_strtod(text, &end);
    if (end != text && *end == '\0' && *value >= 0 && *value <= most)
        return TRUE;
    kt_fail(error, KT_ERROR_INVALID, _("“%s” is not a number from 0 to %s"),
            kt_text_excerpt(text).str, kt_text_count((gint64)most).str);
    return kt_option_failed(option, error);
}

gboolean kt_arguments_spelling(const KtArguments *self, KtSpelling *spelling, GError **error)
{
    gint64 origin = 0;
    gint64 first_number = 1;

    if (!kt_arguments_integer(self, KT_OPTION_ORIGIN, 0, 1, &origin, error) ||
        !kt_arguments_integer(self, KT_OPTION_FIRST_NUMBER, 0, 1, &first_number, error))
        return FALSE;
    *spelling = (KtSpelling){(int)origin, first_number == 0, self->flag[KT_OPTION_LINES]};
    return TRUE;
}

gboolean kt_arguments_square(const KtArguments *self, KtOption option, KtBoard board,
                             KtSquare *value, GError **error)
{
    const char *text = self->text[option];
    KtSpelling spelling;

    if (!kt_arguments_spelling(self, &spelling, error))
        return FALSE;
    return !text || kt_square_parse_from(board, text, spelling.origin, value, error) ||
           kt_option_failed(option, error);
}

GArray *kt_arguments_squares(const KtArguments *self, KtOption option, KtBoard board,
                             GError **error)
{
    const char *text = self->text[option];
    KtSpelling spelling;

    if (!kt_arguments_spelling(self, &spelling, error))
        return NULL;

    GArray *squares = kt_squares_parse_from(board, text ? text : "", spelling.origin, error);
    if (!squares)
        kt_option_failed(option, error);
    return squares;
}

gboolean kt_arguments_board(const KtArguments *self, KtBoard *value, GError **error)
{
    const char *text = self->text[KT_OPTION_BOARD];

    return !text || kt_board_parse(text, value, error) || kt_option_failed(KT_OPTION_BOARD, error);
}

/* Transfer full. */
static GArray *read_squares(const KtArguments *self, KtOption option, KtBoard board, GError **error)
{
    g_autoptr(GArray) squares = kt_arguments_squares(self, option, board, error);
    KtRefusal refusal = option == KT_OPTION_VIA ? kt_problem_check_exact_size(board)
                                                : kt_problem_check_constrained_size(board);

    if (!squares || squares->len == 0 || kt_accepted(refusal, error))
        return g_steal_pointer(&squares);
    kt_option_failed(option, error);
    return NULL;
}

static gboolean read_opening(const KtArguments *self, KtProblem *problem, GError **error)
{
    g_autoptr(GArray) via = read_squares(self, KT_OPTION_VIA, problem->board, error);

    for (guint i = 0; via && i < via->len; i++)
        if (!kt_accepted(kt_problem_move(problem, g_array_index(via, KtSquare, i)), error))
            return kt_option_failed(KT_OPTION_VIA, error);
    return via != NULL;
}

gboolean kt_arguments_constraints(const KtArguments *self, KtProblem *problem, GError **error)
{
    g_autoptr(GArray) blocked = read_squares(self, KT_OPTION_BLOCKED, problem->board, error);

    problem->closed |= self->flag[KT_OPTION_CLOSED];
    if (blocked)
        kt_problem_set_blocked(problem, (const KtSquare *)blocked->data, blocked->len, TRUE);
    return blocked != NULL;
}

gboolean kt_arguments_demands(const KtArguments *self, KtProblem *problem, GError **error)
{
    return kt_arguments_square(self, KT_OPTION_END, problem->board, &problem->end, error) &&
           kt_arguments_constraints(self, problem, error) && read_opening(self, problem, error);
}

gboolean kt_arguments_problem(const KtArguments *self, KtProblem *problem, GError **error)
{
    *problem = kt_problem((KtBoard){8, 8}, 0);
    return kt_arguments_board(self, &problem->board, error) &&
           kt_arguments_square(self, KT_OPTION_START, problem->board, &problem->start, error) &&
           kt_arguments_demands(self, problem, error);
}

gboolean kt_arguments_seed(const KtArguments *self, guint64 *seed, GError **error)
{
    const char *text = self->text[KT_OPTION_SEED];

    if (!text || g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, seed, NULL))
        return TRUE;
    kt_fail(error, KT_ERROR_INVALID, _("“%s” is not a whole number from %s to %s"),
            kt_text_excerpt(text).str, "0", "2^64 − 1");
    return kt_option_failed(KT_OPTION_SEED, error);
}

static gboolean read_order(const KtArguments *self, KtOrder *order, GError **error)
{
    const char *text = self->text[KT_OPTION_ORDER];

    return !text || kt_order_parse(text, FALSE, order, error) ||
           kt_option_failed(KT_OPTION_ORDER, error);
}

gboolean kt_arguments_strategy(const KtArguments *self, KtStrategy *strategy, GError **error)
{
    const double longest_timeout = 1e9;
    int method = (int)strategy->method;

    int ties = (int)strategy->ties;
    double seconds = (double)strategy->timeout / G_USEC_PER_SEC;

    if (!kt_arguments_choice(self, KT_OPTION_METHOD, &method, error) ||
        !read_order(self, &strategy->order, error) ||
        !kt_arguments_choice(self, KT_OPTION_TIES, &ties, error) ||
        !kt_arguments_seed(self, &strategy->seed, error) ||
        !kt_arguments_integer(self, KT_OPTION_LIMIT, 1, G_MAXINT64, &strategy->limit, error) ||
        !kt_arguments_decimal(self, KT_OPTION_TIMEOUT, longest_timeout, &seconds, error))
        return FALSE;
    strategy->method = method;
    strategy->ties = ties;
    strategy->timeout = seconds > 0 ? MAX((gint64)(seconds * G_USEC_PER_SEC), 1) : 0;
    strategy->anyway = self->flag[KT_OPTION_ANYWAY];
    return TRUE;
}
