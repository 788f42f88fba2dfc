#include "app/design/design-page.h"

#include <glib/gi18n.h>

#include "app/base/settings.h"
#include "app/base/template.h"
#include "app/design/crop-view.h"
#include "app/design/design-panel.h"
#include "app/design/poster.h"
#include "core/design/design.h"
#include "state/design/design-model.h"

struct _KtDesignPage {
    KtPage parent;
    KtWorkspace *workspace;
    KtDesignModel model;

    GtkStack *views;
    KtPoster *poster;
    KtCropView *crop;
    gboolean is_cropping;
    KtBoardView *board;
    GtkWidget *nothing;
    GtkLabel *note;
    KtDesignPanel *sidebar;
};

G_DEFINE_FINAL_TYPE(KtDesignPage, kt_design_page, KT_TYPE_PAGE)

static void show_note(KtDesignPage *self, const KtDesign *on_poster)
{
    g_autofree char *note = kt_join_sentences(
        g_strdup(kt_design_choices_are_textured(&self->model.work.design)
                     ? _("A texture holds two tones, so shading and faces are lost.")
                     : NULL),
        g_strdup(on_poster && on_poster->dropped && on_poster->dropped->len > 0
                     ? _("× marks a square left out. Saved pictures do not show it.")
                     : NULL));

    if (self->is_cropping)
        gtk_label_set_text(self->note,
                           _("Drag on the photograph to crop it. Arrow keys move the frame, Shift "
                             "and arrows resize it, and Delete takes the whole."));
    else
        gtk_label_set_text(self->note, note ? note : "");
}

static void zoom(gconstpointer page, double factor)
{
    GtkWidget *poster = GTK_WIDGET(((const KtDesignPage *)page)->poster);

    kt_poster_zoom(
        KT_POSTER(poster), factor,
        (KtPoint){gtk_widget_get_width(poster) / 2.0, gtk_widget_get_height(poster) / 2.0});
}

static gboolean can_crop(gpointer page)
{
    const KtDesignModel *model = &KT_DESIGN_PAGE(page)->model;

    return model->sketch && model->sketch->photograph && kt_work_shows_portrait(&model->work);
}

static void show_crop(KtDesignPage *self)
{
    self->is_cropping &= can_crop(self);
    if (self->is_cropping)
        kt_crop_view_show(self->crop, self->model.sketch->photograph, self->model.work.design.crop);
    gtk_widget_set_visible(GTK_WIDGET(self->crop), self->is_cropping);
}

static void set_cropping(GSimpleAction *action, GVariant *state, gpointer page)
{
    KtDesignPage *self = page;

    self->is_cropping = g_variant_get_boolean(state);
    kt_page_changed(self);
    gtk_widget_grab_focus(self->is_cropping ? GTK_WIDGET(self->crop) : GTK_WIDGET(self->poster));
}

static GVariant *get_cropping(const KtHost *host)
{
    gpointer page = (gpointer)host->report->page;

    return g_variant_new_boolean(KT_IS_DESIGN_PAGE(page) && KT_DESIGN_PAGE(page)->is_cropping);
}

/* Returns the widget that shows it. */
static gpointer show_sketch(KtDesignPage *self, KtPageReport *report)
{
    const KtSketch *sketch = self->model.sketch;
    KtScene scene = {self->workspace->now.problem, kt_settings_look()};
    gboolean is_editing = report->tool != KT_TOOL_KNIGHT;

    report->has_own_look = sketch && !is_editing &&
                           kt_sketch_draw_as(sketch, &self->model.work.design,
                                             &self->workspace->now.look, &scene, &report->own_look);
    report->figure = kt_figure_of(scene);
    report->shows_own_board = sketch && !is_editing;
    if (!sketch && !is_editing)
        return self->nothing;
    if (report->has_own_look) {
        kt_design_look_add_words(&self->workspace->now.look, &report->figure);
        kt_poster_show(self->poster, &report->figure, &report->own_look, sketch->design->dropped);
        report->zoom = zoom;
        return self->poster;
    }
    kt_board_view_set_scene(self->board, &scene, FALSE);
    report->board = self->board;
    return self->board;
}

static void kt_design_page_refresh(KtPage *page, KtPageReport *report)
{
    KtDesignPage *self = KT_DESIGN_PAGE(page);
    const KtDesignModel *model = &self->model;
    gpointer view = show_sketch(self, report);

    gtk_stack_set_visible_child(self->views, view);
    show_crop(self);
    show_note(self, view == self->poster ? model->sketch->design : NULL);
    kt_design_panel_show(self->sidebar, &model->work.design, kt_work_shows_portrait(&model->work));
    kt_design_panel_show_page(self->sidebar, &self->workspace->now.look, &report->figure,
                              report->has_own_look ? &report->own_look : NULL);
    report->statement = kt_design_model_describe(model);
    report->narrates = TRUE;
    report->has_own_stop = TRUE;
    report->is_busy = report->is_improving = model->job != NULL;
    report->must_stay_in_view = TRUE;
    report->has_save_buttons = TRUE;
    report->can_export = kt_design_model_tour(model) && report->figure.scene.tour;
}

static void refine(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    kt_workspace_refine_design(KT_DESIGN_PAGE(page)->workspace);
}

static void kt_design_page_attach(KtPage *page, KtWorkspace *workspace)
{
    KT_DESIGN_PAGE(page)->workspace = KT_DESIGN_PAGE(page)->model.workspace = workspace;
}

static void kt_design_page_follow(KtPage *page)
{
    kt_design_model_follow(&KT_DESIGN_PAGE(page)->model, &KT_DESIGN_PAGE(page)->workspace->now);
}

static void kt_design_page_set_in_sight(KtPage *page, gboolean in_sight)
{
    kt_job_set_paused(KT_DESIGN_PAGE(page)->model.job, !in_sight);
}

/* A closed design has no start to choose. */
static gboolean kt_design_page_pick(KtPage *page, KtSquare square)
{
    return TRUE;
}

static void kt_design_page_stop(KtPage *page)
{
    kt_design_model_stop(&KT_DESIGN_PAGE(page)->model);
}

static KtPictureLabel kt_design_page_label(KtPage *page, KtExtent extent, KtNotation notation)
{
    return kt_design_model_label(&KT_DESIGN_PAGE(page)->model);
}

static void kt_design_page_dispose(GObject *object)
{
    kt_design_model_clear(&KT_DESIGN_PAGE(object)->model);
    G_OBJECT_CLASS(kt_design_page_parent_class)->dispose(object);
}

static gboolean can_refine(gpointer page)
{
    const KtDesignModel *model = &KT_DESIGN_PAGE(page)->model;

    return kt_page_get_host(page)->report->can_export && !model->job && !model->work.design.magic &&
           (model->was_stopped || (model->work.design.effort < KT_REFINED_EFFORT &&
                                   !kt_design_is_engraved(&model->sketch->request)));
}

static void show_paper(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    g_action_group_change_action_state(G_ACTION_GROUP(kt_page_get_host(page)->window), "sidebar",
                                       g_variant_new_boolean(TRUE));
    kt_design_panel_open_page_rows(KT_DESIGN_PAGE(page)->sidebar);
}

const KtAction kt_design_view_actions[] = {
    {{"show-paper", show_paper}, kt_page_is_in_sight},
    {{"refine", refine}, can_refine},
    {{"show-crop", NULL, NULL, "false", set_cropping}, can_crop, .get_state = get_cropping},
    {{NULL}},
};

static void kt_design_page_class_init(KtDesignPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    KtPageClass *page_class = KT_PAGE_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = kt_design_page_dispose;
    page_class->attach = kt_design_page_attach;
    page_class->follow = kt_design_page_follow;
    page_class->set_in_sight = kt_design_page_set_in_sight;
    page_class->refresh = kt_design_page_refresh;
    page_class->pick = kt_design_page_pick;
    page_class->stop = kt_design_page_stop;
    page_class->label = kt_design_page_label;

    g_type_ensure(KT_TYPE_DESIGN_PANEL);
    g_type_ensure(KT_TYPE_CROP_VIEW);
    g_type_ensure(KT_TYPE_POSTER);
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/design-page.ui"));
    KT_BIND_CHILDREN(widget_class, KtDesignPage, views, poster, crop, board, nothing, note,
                     sidebar);
}

static void kt_design_page_init(KtDesignPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kt_page_watch_board(KT_PAGE(self), self->board);
    self->model.notify = (KtNotify){kt_page_changed, self};
}
