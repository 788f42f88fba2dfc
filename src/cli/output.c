#include "cli/output.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/animation-options.h"
#include "cli/picture-options.h"
#include "cli/terminal.h"
#include "core/base/error.h"
#include "render/picture/plot.h"
#include "render/web/web-scene.h"
#include "requests/sums.h"

static const char *output_path(const KtArguments *arguments)
{
    const char *path = arguments->text[KT_OPTION_OUTPUT];

    return g_strcmp0(path, "-") == 0 ? NULL : path;
}

gboolean kt_output_is_listing(const KtArguments *arguments)
{
    return arguments->flag[KT_OPTION_ALL] || arguments->text[KT_OPTION_MOST];
}

gboolean kt_output_format(const KtArguments *arguments, KtFormat *chosen, GError **error)
{
    const char *path = output_path(arguments);
    gboolean is_listing = kt_output_is_listing(arguments);
    KtFormat usual =
        is_listing || arguments->text[KT_OPTION_MOVES] || arguments->flag[KT_OPTION_LINES]
            ? KT_FORMAT_NUMBERS
            : KT_FORMAT_GRID;
    int format = (int)(path ? kt_format_for_path(path, usual) : usual);

    if (!kt_arguments_choice(arguments, KT_OPTION_FORMAT, &format, error))
        return FALSE;
    if (path && !arguments->text[KT_OPTION_FORMAT] && !kt_format_check_extension(path, error))
        return FALSE;
    *chosen = format;
    if (is_listing && kt_format_has(format, KT_FORMAT_IS_PICTURE))
        return kt_fail(error, KT_ERROR_INVALID,
                       _("A picture shows one tour; --all and --most write tours as text"));
    if (!path && isatty(STDOUT_FILENO) && kt_format_has(format, KT_FORMAT_IS_BINARY))
        return kt_fail(error, KT_ERROR_INVALID,
                       _("A terminal cannot show this format; name a file with --output"));
    return TRUE;
}

static gboolean read_moves(const KtArguments *arguments, KtMove length, KtExport *export,
                           GError **error)
{
    const char *text = arguments->text[KT_OPTION_MOVES];

    if (!text)
        return TRUE;

    g_auto(GStrv) ends = g_strsplit(text, "-", 2);
    g_autofree char *lists = kt_choice_names(kt_formats, KT_FORMAT_IS_LIST, ", ");
    KtMove *last = &export->figure.scene.shown;
    if (!ends[0] || !kt_text_to_number(ends[0], &export->first) ||
        !kt_text_to_number(ends[1] ? ends[1] : ends[0], last) || export->first < 1 ||
        export->first > *last || *last > length)
        kt_fail(error, KT_ERROR_INVALID,
                _("“%s” is not a range of moves; write FIRST-LAST, from 1 to %s"),
                kt_text_excerpt(text).str, kt_text_count(length).str);
    else if (!kt_format_has(export->format, KT_FORMAT_IS_LIST))
        kt_fail(error, KT_ERROR_INVALID,
                /* Translators: %s is a list of formats, such as “numbers, names”. */
                _("A range of moves needs a list format, one of: %s"), lists);
    else
        return TRUE;
    return kt_option_failed(KT_OPTION_MOVES, error);
}

static gboolean read_spelling(const KtArguments *arguments, KtExport *export, GError **error)
{
    if (!arguments->flag[KT_OPTION_LINES] || kt_format_has(export->format, KT_FORMAT_IS_LIST))
        return kt_arguments_spelling(arguments, &export->spelling, error);

    g_autofree char *lists = kt_choice_names(kt_formats, KT_FORMAT_IS_LIST, ", ");
    /* Translators: %s is a list of formats, such as “numbers, names”. */
    kt_fail(error, KT_ERROR_INVALID, _("A square on each line needs a list format, one of: %s"),
            lists);
    return kt_option_failed(KT_OPTION_LINES, error);
}

gboolean kt_output_read(const KtArguments *arguments, const KtProblem *problem, KtExport *export,
                        GError **error)
{
    KtMove length = kt_problem_length(problem);
    KtScene *scene = &export->figure.scene;

    *export =
        (KtExport){.figure = kt_figure_of((KtScene){*problem, .shown = G_MAXINT64}), .first = 1};
    return kt_output_format(arguments, &export->format, error) &&
           read_spelling(arguments, export, error) &&
           kt_arguments_integer(arguments, KT_OPTION_UP_TO, 1, length, &scene->shown, error) &&
           read_moves(arguments, length, export, error) &&
           kt_picture_options_read(arguments, export, error) &&
           kt_animation_options_read(arguments, export, error);
}

gboolean kt_output_plan(const KtArguments *arguments, const KtProblem *problem, KtExport *export,
                        GError **error)
{
    return kt_output_read(arguments, problem, export, error) && kt_export_check(export, error);
}

KtSink *kt_output_open(const KtArguments *arguments, GError **error)
{
    const char *path = output_path(arguments);

    return path ? kt_sink_new_for_chosen_path(path, error) : kt_sink_new_for_stdout();
}

static void say_what_a_web_page_ignores(const KtExport *export)
{
    const KtPictureOptions *picture = &export->picture;
    gboolean is_poster = kt_web_scene_is_poster(
        &(KtWebScene){.animation = export->animation, .look = export->picture});
    const struct {
        const char *name;
        gboolean is_ignored;
    } options[] = {
        {"--size", picture->size != KT_DEFAULT_PICTURE.size},
        {"--paper", kt_options_paper(picture).x > 0},
        {"--line-width", picture->line_millimetres > 0},
        {"--transparent", picture->transparent},
        {"--duration", export->animation.seconds > 0},
        {"--animate", is_poster && export->animation.is_wanted && export->animation.seconds == 0},
        {"--style", !is_poster && picture->style != KT_STYLE_SCREEN},
        {picture->has_own_colours ? "--colours" : "--theme",
         !is_poster && picture->ink != KT_INK_NONE},
        {"--corners", !is_poster && picture->corners != KT_CORNERS_STRAIGHT},
        {"--fill", !is_poster && picture->fill},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(options); i++)
        if (options[i].is_ignored)
            /* Translators: %s is an option, such as --paper. */
            kt_terminal_say(_("%s changes nothing on this web page."), options[i].name);
}

gboolean kt_output_write(KtExport *export, KtTour *tour, KtSink *sink, GError **error)
{
    /* Progress would garble text on the same terminal. */
    gboolean shares_terminal = kt_sink_is_terminal(sink);

    kt_terminal_clear_progress();
    export->figure.scene.tour = tour;
    export->figure.scene.shown = tour ? MIN(export->figure.scene.shown, tour->length) : 0;
    if (kt_format_has(export->format, KT_FORMAT_IS_PICTURE) &&
        kt_scene_is_finished(&export->figure.scene))
        kt_scene_add_sums(&export->figure.scene, NULL);
    if (!kt_export_write(export, sink, shares_terminal ? NULL : kt_terminal_monitor(), error))
        return FALSE;
    if (kt_format_has(export->format, KT_FORMAT_IS_WEB_PAGE)) {
        say_what_a_web_page_ignores(export);
        return TRUE;
    }

    g_autofree char *plot = kt_format_has(export->format, KT_FORMAT_IS_PICTURE)
                                ? kt_plot_describe(&export->figure, &export->picture)
                                : NULL;
    if (plot)
        kt_terminal_say("%s", plot);
    return TRUE;
}
