#include "app/files/export-choices.h"

#include "core/base/error.h"

KtExportSubject kt_export_subject_copy(const KtExportSubject *subject)
{
    KtExportSubject copy = *subject;

    copy.figure = kt_figure_copy(&subject->figure);
    for (int extent = 0; extent < KT_N_EXTENTS; extent++)
        copy.labels[extent] = kt_picture_label_copy(&subject->labels[extent]);
    copy.narration = kt_picture_label_copy(&subject->narration);
    return copy;
}

void kt_export_subject_clear(KtExportSubject *subject)
{
    kt_figure_clear(&subject->figure);
    kt_picture_label_clear(&subject->narration);
    for (int extent = 0; extent < KT_N_EXTENTS; extent++)
        kt_picture_label_clear(&subject->labels[extent]);
}

static gboolean is_on(const KtExportSubject *subject, const char *key)
{
    return g_settings_get_boolean(kt_export_settings(subject->kind), key);
}

static int stored_choice(const KtExportSubject *subject, const char *key, const KtChoice *choices)
{
    return kt_settings_choice_in(kt_export_settings(subject->kind), key, choices);
}

KtFormat kt_export_stored_format(const KtExportSubject *subject)
{
    return stored_choice(subject, "export-format", kt_formats);
}

static gboolean can_move(const KtExportSubject *subject)
{
    return subject->searches.n_searches > 0 ||
           (subject->figure.scene.shown > 1 && !subject->figure.scene.map);
}

void kt_export_suit_format(const KtExportSubject *subject)
{
    if (!can_move(subject) &&
        kt_format_has(kt_export_stored_format(subject), KT_FORMAT_IS_ANIMATION))
        g_settings_set_string(kt_export_settings(subject->kind), "export-format",
                              kt_formats[KT_FORMAT_PNG].name);
}

static guint facts_of_motion(const KtExportSubject *subject, KtFormat format)
{
    if (kt_format_has(format, KT_FORMAT_IS_ANIMATION))
        return KT_IS_ANIMATED;
    if (!can_move(subject) || !kt_format_has(format, KT_FORMAT_CAN_ANIMATE))
        return KT_TAKES_PAPER;
    return KT_TAKES_PAPER | KT_MAY_ANIMATE |
           (is_on(subject, "export-animate") ? KT_IS_ANIMATED : 0);
}

/* A web page has its own size and, but for a poster, its own colours. */
static guint facts_of_web_page(const KtExportSubject *subject, KtExportPurpose purpose)
{
    const KtScene *scene = &subject->figure.scene;
    gboolean is_part_played = subject->searches.n_searches > 0 ? subject->searches.last_step > 1
                                                               : subject->shown < scene->shown;

    if (subject->has_own_look)
        return 0;
    return KT_TAKES_WORDS |
           (purpose.has_words && is_on(subject, "export-words") ? KT_HAS_WORDS : 0) |
           (scene->map ? 0 : KT_TAKES_BOARD | KT_HAS_PATH) |
           (purpose.is_previewed && is_part_played ? KT_IS_PART_PLAYED : 0);
}

static guint facts_of_picture(const KtExportSubject *subject, KtExportPurpose purpose)
{
    const KtFigure *figure = &subject->figure;
    const KtScene *scene = &figure->scene;
    guint facts = facts_of_motion(subject, purpose.format);
    gboolean animates_search = facts & KT_IS_ANIMATED && subject->searches.n_searches > 0;
    gboolean is_one_line = scene->tour && figure->n_lanes == 0 && !animates_search;
    gboolean has_theme =
        is_one_line && stored_choice(subject, "export-theme", kt_inks) != KT_INK_NONE;
    gboolean is_line_art = stored_choice(subject, "export-style", kt_styles) == KT_STYLE_LINE_ART;
    gboolean is_chart = scene->map && scene->map->walks;
    gboolean has_paper = subject->has_own_look
                             ? kt_options_paper(&subject->own_look).x > 0
                             : stored_choice(subject, "export-paper", kt_papers) != KT_PAPER_NONE;

    facts |= purpose.printer_paper.x > 0 || (facts & KT_TAKES_PAPER && has_paper) ? KT_IS_ON_PAPER
                                                                                  : KT_IS_IN_PIXELS;
    if (subject->has_own_look)
        return facts;
    facts |= KT_TAKES_PAGE | (scene->map ? 0 : KT_HAS_PATH | KT_TAKES_LINE) |
             (is_one_line ? KT_TAKES_THEME : 0) | (has_theme ? 0 : KT_TAKES_STYLE) |
             (has_theme || is_line_art || is_chart ? 0 : KT_TAKES_BOARD);
    if (is_one_line && kt_problem_is_closed_by(&scene->problem, scene->tour))
        facts |= KT_TAKES_FILL;
    /* Line art is for plotters and cutters, which would trace the letters too. */
    if (purpose.has_words && (has_theme || !is_line_art))
        facts |= KT_TAKES_WORDS | (is_on(subject, "export-words") ? KT_HAS_WORDS : 0);
    if (!purpose.is_previewed)
        return facts;
    if (animates_search ? subject->searches.last_step > 1 : subject->shown < scene->shown)
        facts |= KT_IS_PART_PLAYED;
    if (subject->in_view.rows < figure->region.rows || subject->in_view.cols < figure->region.cols)
        facts |= KT_IS_PART_IN_VIEW;
    return facts;
}

static guint find_facts(const KtExportSubject *subject, KtExportPurpose purpose)
{
    const KtScene *scene = &subject->figure.scene;
    guint facts = facts_of_picture(subject, purpose);

    if (!kt_format_has(purpose.format, KT_FORMAT_IS_PICTURE) || !(facts & KT_TAKES_PAPER) ||
        subject->has_own_look || purpose.printer_paper.x > 0)
        return facts;
    if (!is_on(subject, "export-slide"))
        return facts | KT_MAY_BE_SLIDE;
    /* A slide stands still and has a size of its own. It always has its board and its words. */
    return (facts & (KT_HAS_PATH | KT_TAKES_LINE | KT_IS_PART_IN_VIEW)) | KT_MAY_BE_SLIDE |
           KT_IS_SLIDE | KT_TAKES_STYLE | KT_HAS_WORDS |
           (scene->map && scene->map->walks ? 0 : KT_TAKES_BOARD) |
           (purpose.is_previewed && subject->shown < scene->shown ? KT_IS_PART_PLAYED : 0);
}

static void make_slide(const KtExportSubject *subject, KtExport *export)
{
    export->figure.is_slide = TRUE;
    export->figure.scene.look.line_width = 0;
    export->picture.size =
        g_settings_get_int(kt_export_settings(subject->kind), "export-slide-width");
    if (export->picture.style == KT_STYLE_LINE_ART)
        export->picture.style = KT_STYLE_PRINT;
}

static KtPictureOptions stored_options(const KtExportSubject *subject, guint facts)
{
    GSettings *settings = kt_export_settings(subject->kind);

    return (KtPictureOptions){
        .style = facts & KT_TAKES_STYLE ? stored_choice(subject, "export-style", kt_styles)
                                        : KT_STYLE_SCREEN,
        .size = g_settings_get_int(settings, "export-size"),
        .paper = facts & KT_IS_ON_PAPER ? stored_choice(subject, "export-paper", kt_papers)
                                        : KT_PAPER_NONE,
        .margin = g_settings_get_double(settings, "export-margin"),
        .transparent = facts & KT_TAKES_PAPER && is_on(subject, "export-transparent"),
        .ink =
            facts & KT_TAKES_THEME ? stored_choice(subject, "export-theme", kt_inks) : KT_INK_NONE,
        .corners = stored_choice(subject, "export-corners", kt_corners),
        .fill = facts & KT_TAKES_FILL && is_on(subject, "export-fill"),
        .line_millimetres =
            facts & KT_IS_ON_PAPER ? g_settings_get_double(settings, "export-line-millimetres") : 0,
    };
}

/* Only what does not show on the page is left to the dialog. */
static KtPictureOptions own_options(const KtExportSubject *subject, guint facts)
{
    KtPictureOptions stored = stored_options(subject, facts);
    KtPictureOptions options = subject->own_look;

    options.size = stored.size;
    options.transparent = stored.transparent;
    if (facts & KT_IS_IN_PIXELS) {
        options.paper = KT_PAPER_NONE;
        options.custom_paper = (KtPoint){0};
    }
    return options;
}

static void apply_stored_look(const KtExportSubject *subject, KtLook *look)
{
    look->board = is_on(subject, "export-board");
    look->trail = is_on(subject, "export-trail");
    look->numbers = is_on(subject, "export-numbers");
    look->knight = is_on(subject, "export-knight");
    look->line_width =
        g_settings_get_double(kt_export_settings(subject->kind), "export-line-width");
    if (!is_on(subject, "export-labels"))
        look->labels = KT_LABELS_NONE;
    else if (look->labels == KT_LABELS_NONE)
        look->labels = KT_LABELS_NAMES;
}

KtExportPlan kt_export_plan(const KtExportSubject *subject, KtExportPurpose purpose)
{
    gboolean is_web_page = kt_format_has(purpose.format, KT_FORMAT_IS_WEB_PAGE);
    guint facts = is_web_page ? facts_of_web_page(subject, purpose) : find_facts(subject, purpose);
    gboolean is_so_far = facts & KT_IS_PART_PLAYED && is_on(subject, "export-so-far");
    KtExport export = {purpose.format, subject->figure, .picture = stored_options(subject, facts)};
    KtFigure *figure = &export.figure;
    KtExtent extent = is_so_far ? KT_EXTENT_SO_FAR : KT_EXTENT_WHOLE;

    if (is_web_page)
        export.picture = KT_DEFAULT_PICTURE;
    if (subject->has_own_look)
        export.picture = own_options(subject, is_web_page ? KT_IS_IN_PIXELS : facts);
    else
        apply_stored_look(subject, &figure->scene.look);
    if (purpose.printer_paper.x > 0)
        export.picture.custom_paper = purpose.printer_paper;
    if (facts & KT_IS_SLIDE)
        make_slide(subject, &export);
    if (is_so_far)
        figure->scene.shown = subject->shown;
    if (facts & KT_IS_PART_IN_VIEW && is_on(subject, "export-in-view"))
        figure->region = subject->in_view;
    if (subject->searches.n_searches > 0)
        export.position = subject->searches.last_step;
    else if (!is_so_far && subject->shown < figure->scene.shown)
        export.position = subject->shown;
    if (facts & KT_IS_ANIMATED || is_web_page) {
        export.animation = subject->searches;
        export.animation.is_wanted = TRUE;
        export.animation.seconds =
            g_settings_get_int(kt_export_settings(subject->kind), "export-seconds");
        export.animation.last_step = is_so_far ? subject->searches.last_step : 0;
        extent = subject->searches.n_searches > 0 ? KT_EXTENT_SEARCH : extent;
        if (purpose.format == KT_FORMAT_GIF)
            *figure = kt_animation_gif_figure(&export.animation, figure, &export.picture);
    }

    const KtPictureLabel *label = &subject->labels[extent];
    const KtPictureLabel *slide = facts & KT_IS_SLIDE ? &subject->narration : label;
    const char *usual_title = slide->title ? slide->title : label->title;
    const char *usual_caption = slide->title || slide->caption ? slide->caption : label->caption;
    const char *title = subject->own_words.title ? subject->own_words.title : usual_title;
    const char *caption = subject->own_words.caption ? subject->own_words.caption : usual_caption;

    if (facts & KT_HAS_WORDS) {
        figure->title = (char *)title;
        figure->caption = (char *)caption;
    }
    return (KtExportPlan){
        .export = export, .label = label, .title = title, .caption = caption, .facts = facts};
}

gboolean kt_export_is_worth_making(const KtExport *export, GError **error)
{
    if (!kt_export_check(export, error))
        return FALSE;

    g_autofree char *why_blank =
        kt_format_has(export->format, KT_FORMAT_IS_PICTURE) && export->animation.n_searches == 0
            ? kt_picture_why_blank(&export->figure, &export->picture)
            : NULL;
    return !why_blank || kt_fail(error, KT_ERROR_INVALID, "%s", why_blank);
}

KtExport *kt_export_dup(const KtExport *export)
{
    KtExport *copy = g_memdup2(export, sizeof *export);

    copy->figure = kt_figure_copy(&export->figure);
    return copy;
}

void kt_export_free(gpointer export)
{
    kt_figure_clear(&((KtExport *)export)->figure);
    g_free(export);
}
