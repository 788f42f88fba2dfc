#include "app/window/problem-editor.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/model/notation.h"

struct _KtProblemEditor {
    AdwBin parent;
    KtProblem shown;
    gboolean updating;

    GtkSpinButton *rows;
    GtkSpinButton *cols;
    GtkWidget *start_row;
    GtkEditable *start;
    GtkWidget *closed_row;
    AdwExpanderRow *puzzle_row;
    GtkEditable *end;
};

G_DEFINE_FINAL_TYPE(KtProblemEditor, kt_problem_editor, ADW_TYPE_BIN)

static void show_size(KtProblemEditor *self)
{
    self->updating = TRUE;
    gtk_spin_button_set_value(self->rows, (double)self->shown.board.rows);
    gtk_spin_button_set_value(self->cols, (double)self->shown.board.cols);
    self->updating = FALSE;
}

static void show_square(KtProblemEditor *self, GtkEditable *entry, KtSquare square)
{
    gtk_editable_set_text(
        entry, square == KT_NO_SQUARE ? "" : kt_square_name(self->shown.board, square).str);
    gtk_widget_remove_css_class(GTK_WIDGET(entry), "error");
}

static void on_size_changed(KtProblemEditor *self)
{
    KtBoard board = {gtk_spin_button_get_value_as_int(self->rows),
                     gtk_spin_button_get_value_as_int(self->cols)};

    if (self->updating)
        return;
    gtk_widget_activate_action(GTK_WIDGET(self), "win.size", "s", kt_board_name(board).str);
    /* The page may have refused. */
    show_size(self);
}

static void on_square_entered(KtProblemEditor *self, GtkEditable *entry)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(entry));
    KtSquare square;

    if (*text && !kt_square_parse(self->shown.board, text, &square, NULL))
        gtk_widget_add_css_class(GTK_WIDGET(entry), "error");
    else
        gtk_widget_remove_css_class(GTK_WIDGET(entry), "error");
    gtk_widget_activate_action(GTK_WIDGET(self), entry == self->end ? "win.end" : "win.start", "s",
                               text);
}

/* A tool that is out of sight must not stay in hand. */
static void on_puzzle_folded(KtProblemEditor *self)
{
    if (!adw_expander_row_get_expanded(self->puzzle_row))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.tool", "s", "knight");
}

static void show_puzzle(KtProblemEditor *self)
{
    int blocked = (int)kt_problem_count_blocked(&self->shown);

    show_square(self, self->end, self->shown.end);
    adw_expander_row_set_subtitle(
        self->puzzle_row,
        blocked > 0
            ? kt_text_printf(ngettext("%d square blocked", "%d squares blocked", blocked), blocked)
                  .str
            : "");
}

void kt_problem_editor_show(KtProblemEditor *self, const KtProblem *problem, guint abilities)
{
    gtk_widget_set_visible(self->start_row, (abilities & KT_CAN_SET_START) != 0);
    gtk_widget_set_visible(self->closed_row, (abilities & KT_CAN_SET_CLOSED) != 0);
    gtk_widget_set_visible(GTK_WIDGET(self->puzzle_row), (abilities & KT_CAN_SET_PUZZLE) != 0);
    /* Leave alone what the user may be typing. */
    if (kt_problem_equal(problem, &self->shown))
        return;
    kt_problem_assign(&self->shown, problem);
    show_size(self);
    show_square(self, self->start, problem->start);
    show_puzzle(self);
}

static void kt_problem_editor_finalize(GObject *object)
{
    kt_problem_clear(&KT_PROBLEM_EDITOR(object)->shown);
    G_OBJECT_CLASS(kt_problem_editor_parent_class)->finalize(object);
}

static void kt_problem_editor_class_init(KtProblemEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = kt_problem_editor_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, KT_RESOURCE("ui/problem-editor.ui"));
    gtk_widget_class_bind_template_child(widget_class, KtProblemEditor, rows);
    gtk_widget_class_bind_template_child(widget_class, KtProblemEditor, cols);
    gtk_widget_class_bind_template_child(widget_class, KtProblemEditor, start_row);
    gtk_widget_class_bind_template_child(widget_class, KtProblemEditor, start);
    gtk_widget_class_bind_template_child(widget_class, KtProblemEditor, closed_row);
    gtk_widget_class_bind_template_child(widget_class, KtProblemEditor, puzzle_row);
    gtk_widget_class_bind_template_child(widget_class, KtProblemEditor, end);
    gtk_widget_class_bind_template_callback(widget_class, on_puzzle_folded);
    gtk_widget_class_bind_template_callback(widget_class, on_size_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_square_entered);
}

static void kt_problem_editor_init(KtProblemEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->updating = TRUE;
    gtk_spin_button_configure(self->rows, gtk_adjustment_new(1, 1, KT_MAX_SIDE, 1, 10, 0), 1, 0);
    gtk_spin_button_configure(self->cols, gtk_adjustment_new(1, 1, KT_MAX_SIDE, 1, 10, 0), 1, 0);
    self->updating = FALSE;
}
