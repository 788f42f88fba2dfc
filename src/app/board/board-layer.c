#include "app/board/board-layer.h"

#include <math.h>

enum {
    MOST_IMMEDIATE_COST = 170, /* A 12×12 board with a few marks. */
    COARSE_PIXELS = 5000,
    LARGEST_STRETCH = 8
};

struct KtLayerPicture {
    KtLayerKey key;
    KtRect area;
    GdkTexture *texture;
};

GdkTexture *kt_texture_from_surface(cairo_surface_t *surface)
{
    int height = cairo_image_surface_get_height(surface);
    gsize stride = cairo_image_surface_get_stride(surface);

    cairo_surface_flush(surface);

    g_autoptr(GBytes) bytes =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * height,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height,
                                  GDK_MEMORY_DEFAULT, bytes, stride);
}

static KtLayerPicture *picture_new(const KtLayerKey *key)
{
    KtLayerPicture *picture = g_new0(KtLayerPicture, 1);
    KtRect covered = kt_viewport_covered(&key->view);

    picture->key = *key;
    picture->key.scene = kt_scene_copy(&key->scene);
    picture->area = (KtRect){floor(covered.x), floor(covered.y),
                             ceil(covered.x + covered.width) - floor(covered.x),
                             ceil(covered.y + covered.height) - floor(covered.y)};
    return picture;
}

static void picture_free(gpointer data)
{
    KtLayerPicture *picture = data;

    kt_scene_clear(&picture->key.scene);
    g_clear_object(&picture->texture);
    g_free(picture);
}

static void picture_draw(KtLayerPicture *picture, double resolution, int scale_factor,
                         const KtMonitor *monitor)
{
    KtRect area = picture->area;
    int width = MAX((int)ceil(area.width * resolution * scale_factor), 1);
    int height = MAX((int)ceil(area.height * resolution * scale_factor), 1);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);

    cairo_scale(cr, width / fmax(area.width, 1), height / fmax(area.height, 1));
    cairo_translate(cr, -area.x, -area.y);
    kt_draw_ground(&(KtCanvas){cr, picture->key.palette, picture->key.view, resolution, monitor},
                   &picture->key.scene);
    cairo_destroy(cr);
    picture->texture = kt_texture_from_surface(surface);
}

static gpointer draw_in_worker(KtJob *job, gpointer input, GError **error)
{
    KtLayerPicture *picture = input;
    KtMonitor monitor = kt_job_quiet_monitor(job);

    picture_draw(picture, 1, picture->key.scale_factor, &monitor);
    return picture;
}

static void on_drawn(gpointer picture, const GError *error, gpointer owner)
{
    KtBoardLayer *self = owner;

    g_clear_pointer(&self->sharp, picture_free);
    self->sharp = picture;
    gtk_widget_queue_draw(self->widget);
}

static const KtJobClass draw_job = {
    .work = draw_in_worker, .on_done = on_drawn, .free_result = picture_free};

static gboolean shows(const KtLayerPicture *picture, const KtLayerKey *key)
{
    return picture && picture->key.palette == key->palette &&
           picture->key.scale_factor == key->scale_factor &&
           kt_viewport_equal(&picture->key.view, &key->view) &&
           kt_scene_equal(&picture->key.scene, &key->scene);
}

/* Where @picture belongs in @view, or an empty rectangle where it is of no use. */
static KtRect place(const KtLayerPicture *picture, const KtViewport *view)
{
    if (!picture || !kt_board_equal(picture->key.view.board, view->board))
        return (KtRect){0};

    const KtViewport *old = &picture->key.view;
    KtPoint stretch = {view->pitch.x / old->pitch.x, view->pitch.y / old->pitch.y};
    KtRect rect = {round(view->origin.x + (picture->area.x - old->origin.x) * stretch.x),
                   round(view->origin.y + (picture->area.y - old->origin.y) * stretch.y),
                   picture->area.width * stretch.x, picture->area.height * stretch.y};
    KtRect seen = kt_rect_intersect(rect, view->frame);

    return view->cell <= old->cell * LARGEST_STRETCH && seen.width * seen.height >= 1 ? rect
                                                                                      : (KtRect){0};
}

static void append(GtkSnapshot *snapshot, const KtLayerPicture *picture, KtRect rect, KtRect clip)
{
    graphene_rect_t bounds = kt_rect_to_graphene(rect);
    graphene_rect_t clip_bounds = kt_rect_to_graphene(clip);

    if (clip.width <= 0 || clip.height <= 0)
        return;
    gtk_snapshot_push_clip(snapshot, &clip_bounds);
    gtk_snapshot_append_texture(snapshot, picture->texture, &bounds);
    gtk_snapshot_pop(snapshot);
}

/* Only in the strips around @known, since scaling is slow without a GPU. */
static void append_coarse(KtBoardLayer *self, GtkSnapshot *snapshot, const KtLayerKey *key,
                          KtRect known)
{
    /* This is drawn on the spot, so it leaves out what may be costly at any size: marks, blocked
     * squares, and the line of a faulty tour that goes round and round. */
    KtLayerKey plain = *key;

    plain.scene.marks = NULL;
    plain.scene.problem.shape = NULL;
    plain.scene.look.trail &= plain.scene.shown <= kt_board_size(key->view.board);
    if (!shows(self->coarse, &plain)) {
        g_clear_pointer(&self->coarse, picture_free);
        self->coarse = picture_new(&plain);
        picture_draw(self->coarse,
                     fmin(sqrt(COARSE_PIXELS /
                               fmax(self->coarse->area.width * self->coarse->area.height, 1)),
                          0.5),
                     1, NULL);
    }

    KtRect all = self->coarse->area;
    if (known.width <= 0 || known.height <= 0)
        known = (KtRect){all.x, all.y, 0, 0};

    double right = known.x + known.width;
    double bottom = known.y + known.height;
    append(snapshot, self->coarse, all, (KtRect){all.x, all.y, all.width, known.y - all.y});
    append(snapshot, self->coarse, all,
           (KtRect){all.x, bottom, all.width, all.y + all.height - bottom});
    append(snapshot, self->coarse, all, (KtRect){all.x, known.y, known.x - all.x, known.height});
    append(snapshot, self->coarse, all,
           (KtRect){right, known.y, all.x + all.width - right, known.height});
}

gboolean kt_board_layer_is_immediate(const KtLayerKey *key)
{
    return kt_ground_cost(&key->view, &key->scene) <= MOST_IMMEDIATE_COST;
}

void kt_board_layer_snapshot(KtBoardLayer *self, GtkWidget *widget, GtkSnapshot *snapshot,
                             const KtLayerKey *key)
{
    self->widget = widget;
    if (!shows(self->sharp, key) && kt_board_layer_is_immediate(key)) {
        kt_board_layer_clear(self);
        self->sharp = picture_new(key);
        picture_draw(self->sharp, 1, key->scale_factor, NULL);
    }
    if (shows(self->sharp, key)) {
        append(snapshot, self->sharp, self->sharp->area, self->sharp->area);
        return;
    }

    /* A job in hand runs to its end, or steady playback would never let one finish. */
    if (!self->job)
        kt_job_start(&self->job, &draw_job, picture_new(key), self);

    KtRect covered = kt_viewport_covered(&key->view);
    KtRect stale = place(self->sharp, &key->view);
    KtRect known = kt_rect_intersect(stale, covered);
    if (known.width < covered.width - 1 || known.height < covered.height - 1)
        append_coarse(self, snapshot, key, known);
    if (self->sharp)
        append(snapshot, self->sharp, stale, known);
}

void kt_board_layer_clear(KtBoardLayer *self)
{
    kt_job_abandon(&self->job);
    g_clear_pointer(&self->sharp, picture_free);
    g_clear_pointer(&self->coarse, picture_free);
}
