#include "cli/saved-look.h"

#include <glib/gi18n.h>

#include "cli/terminal.h"
#include "formats/json/inline-attachments.h"
#include "requests/sketch-json.h"

#define IN_LOOK(member) G_STRUCT_OFFSET(KtDesignLook, member)

static const KtField look_fields[] = {KT_DESIGN_LOOK_FIELDS(IN_LOOK), {NULL}};

static void apply(const KtArguments *arguments, const KtFigure *page, const KtPictureOptions *saved,
                  KtExport *export)
{
    char *const *given = (char *const *)arguments->text;
    KtPictureOptions *picture = &export->picture;

    if (!given[KT_OPTION_THEME] && !given[KT_OPTION_COLOURS] && !given[KT_OPTION_STYLE]) {
        picture->ink = saved->ink;
        picture->style = saved->style;
        picture->has_own_colours = saved->has_own_colours;
        picture->own_paper = saved->own_paper;
        picture->own_line = saved->own_line;
        picture->fill |= saved->fill;
    }
    if (!given[KT_OPTION_CORNERS])
        picture->corners = saved->corners;
    if (!given[KT_OPTION_SIZE] && !given[KT_OPTION_PAPER] && export->format != KT_FORMAT_GIF &&
        export->format != KT_FORMAT_HTML) {
        picture->size = saved->size;
        picture->paper = saved->paper;
        picture->custom_paper = saved->custom_paper;
    }
    if (!given[KT_OPTION_MARGIN])
        picture->margin = saved->margin;
    if (picture->style == KT_STYLE_LINE_ART)
        return;
    export->figure.statistics = page->statistics;
    if (!given[KT_OPTION_TITLE])
        export->figure.title = page->title;
    if (!given[KT_OPTION_CAPTION])
        export->figure.caption = page->caption;
}

gboolean kt_saved_look_apply(const KtArguments *arguments, JsonObject *document, KtExport *export,
                             KtSketch **lender, GError **error)
{
    JsonObject *design = document ? kt_json_get_object(document, "design", NULL) : NULL;
    JsonObject *line = design ? kt_json_get_object(design, "line", NULL) : NULL;

    if (!line || !kt_format_has(export->format, KT_FORMAT_IS_PICTURE))
        return TRUE;

    JsonObject *saved_look = kt_json_get_object(document, "look", error);
    KtDesignLook look = KT_DEFAULT_DESIGN_LOOK;
    if (!saved_look || !kt_fields_read(look_fields, &look, saved_look, error))
        return FALSE;

    KtDesignChoices choices;
    g_autoptr(GBytes) picture = NULL;
    if (!kt_stored_design_read(design, kt_inline_attachments(), &choices, &picture, error))
        return FALSE;

    g_autoptr(KtSketch) sketch =
        kt_sketch_from_json(line, &choices, picture, kt_inline_attachments(), error);
    KtScene scene = {.look = export->figure.scene.look};
    KtPictureOptions saved;

    if (!sketch)
        return FALSE;
    if (!kt_sketch_draw_as(sketch, &choices, &look, &scene, &saved))
        return TRUE;
    if (!arguments->text[KT_OPTION_LINE_WIDTH])
        export->figure.scene.look.line_width = scene.look.line_width;
    export->figure.scene.bridges = scene.bridges;
    *lender = kt_sketch_ref(sketch);

    KtFigure page = kt_figure_of(scene);
    kt_design_look_add_words(&look, &page);
    apply(arguments, &page, &saved, export);
    if (export->picture.style != KT_STYLE_LINE_ART)
        export->figure.scene.portrait = (KtPortrait){sketch->tones, look.contrast, look.brightness};
    else if (sketch->tones)
        kt_terminal_say("%s", _("Only a theme shows the photograph. For a pen of one width, try "
                                "--picture with --as texture."));
    return TRUE;
}
