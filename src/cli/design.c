#include "core/design/design.h"

#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/design-options.h"
#include "cli/output.h"
#include "cli/portrait-options.h"
#include "cli/terminal.h"
#include "core/words/design-words.h"
#include "requests/design-rules.h"

/* Plans the output as other commands do, but as a poster unless a style or no theme is asked for.
 */
static gboolean plan(const KtArguments *arguments, const KtDesignRequest *request,
                     const KtProblem *problem, KtPortrait portrait, KtExport *export,
                     GError **error)
{
    if (!kt_output_read(arguments, problem, export, error))
        return FALSE;
    if (!arguments->text[KT_OPTION_STYLE] && !arguments->text[KT_OPTION_THEME])
        export->picture.ink = KT_INK_MIDNIGHT;
    if (!arguments->text[KT_OPTION_CORNERS] && export->picture.ink != KT_INK_NONE)
        export->picture.corners = KT_CORNERS_ROUNDED;
    if (!arguments->text[KT_OPTION_LINE_WIDTH])
        export->figure.scene.look.line_width =
            kt_design_usual_line_width(request, arguments->text[KT_OPTION_TEXT] != NULL);
    export->figure.statistics =
        arguments->flag[KT_OPTION_STATISTICS] ? KT_STATISTICS_ALWAYS : KT_STATISTICS_NEVER;
    if (export->picture.style != KT_STYLE_LINE_ART)
        export->figure.scene.portrait = portrait;
    export->figure.scene.bridges = request->bridges;
    return kt_export_check(export, error);
}

static KtExit run(const KtArguments *arguments, GError **error)
{
    g_auto(KtDesignRequest) request = {0};
    KtExport export;
    KtPortrait portrait = {0};
    gboolean is_read = kt_portrait_options_read(arguments, &portrait, error);
    g_autoptr(KtTones) tones = portrait.tones;

    if (!is_read || !kt_design_options_read(arguments, tones, &request, error))
        return KT_EXIT_ERROR;

    KtProblem whole = kt_problem(request.board, KT_NO_SQUARE);
    whole.shape = request.shape;
    g_autoptr(KtSink) sink = plan(arguments, &request, &whole, portrait, &export, error)
                                 ? kt_output_open(arguments, error)
                                 : NULL;
    if (!sink)
        return KT_EXIT_ERROR;

    g_autoptr(KtDesign) design = kt_design(&request, kt_terminal_monitor());
    if (design->outcome != KT_OUTCOME_TOUR) {
        g_autofree char *sentence = kt_describe_design(design, &request);

        kt_terminal_say("%s", sentence);
        return design->outcome == KT_OUTCOME_NO_TOUR ? KT_EXIT_NO_TOUR : KT_EXIT_GAVE_UP;
    }
    /* Only now are the tour's squares known. */
    if (!plan(arguments, &request, &design->problem, portrait, &export, error) ||
        !kt_output_write(&export, design->tour, sink, error))
        return KT_EXIT_ERROR;

    if (tones && kt_format_has(export.format, KT_FORMAT_IS_PICTURE) &&
        (export.picture.ink == KT_INK_NONE || !export.figure.scene.portrait.tones))
        kt_terminal_say("%s", _("Only a theme shows the photograph. For a pen of one width, try "
                                "--picture with --as texture."));

    g_autofree char *drops = kt_describe_drops(design);
    if (drops)
        kt_terminal_say("%s", drops);
    return KT_EXIT_OK;
}

const KtCommand kt_design_command = {
    .name = "design",
    .summary = N_("Make one closed tour of any shape, as a picture to hang"),
    .examples = "  knights-tour-cli design --shape heart --output heart.png\n"
                "  knights-tour-cli design --board 30 --symmetry quarter --fill --output tile.svg\n"
                "  knights-tour-cli design --text TOUR --paper a3 --output word.pdf\n"
                "  knights-tour-cli design --magic\n",
    .options = KT_OPTIONS(KT_OPTION_BOARD, KT_OPTION_OUTLINE, KT_OPTION_TEXT, KT_OPTION_FONT,
                          KT_OPTION_PICTURE, KT_OPTION_PHOTO, KT_OPTION_CROP, KT_OPTION_CONTRAST,
                          KT_OPTION_BRIGHTNESS, KT_OPTION_INVERT, KT_OPTION_BLOCKED, KT_OPTION_AS,
                          KT_OPTION_SYMMETRY, KT_OPTION_WEAVE, KT_OPTION_MAGIC, KT_OPTION_SEED,
                          KT_OPTION_EFFORT, KT_OPTION_STATISTICS, KT_OUTPUT_OPTIONS),
    .run = run,
};
