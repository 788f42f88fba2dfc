/* Actions that bring a tour or a puzzle in. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

static KtFiles *files_of(gpointer window)
{
    return KT_WINDOW(window)->host.files;
}

void kt_window_open(KtWindow *self, GFile *file)
{
    /* What the file would replace is not known until the stored work is back. */
    if (self->store.loading)
        g_set_object(&self->file_to_open, file);
    else
        kt_files_open(files_of(self), file);
}

static void on_file_chosen(KtFiles *files, GFile *file, gpointer unused)
{
    kt_files_open(files, file);
}

static void choose_file(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    kt_files_choose(files_of(window), &(KtFileRequest){_("Open")}, on_file_chosen, NULL, NULL);
}

static void open_path(GSimpleAction *action, GVariant *path, gpointer window)
{
    g_autoptr(GFile) file = g_file_new_for_path(g_variant_get_string(path, NULL));

    kt_files_open_for_script(files_of(window), file);
}

static void paste(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    kt_files_paste(files_of(window));
}

static void open_famous(GSimpleAction *action, GVariant *name, gpointer window)
{
    kt_files_open_famous(files_of(window), g_variant_get_string(name, NULL));
}

const KtAction kt_open_actions[] = {
    {{"open", choose_file}, .keys = "<Control>o"},
    {{"open-path", open_path, "s"}},
    {{"paste", paste}, .keys = "<Control>v"},
    {{"famous", open_famous, "s"}},
    {{NULL}},
};
