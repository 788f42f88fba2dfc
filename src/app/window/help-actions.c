/* The short help inside the application. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

#include "app/widgets/dialogs.h"

enum {
    MOST_PARAGRAPHS = 8
};

static const struct {
    const char *title;
    const char *paragraphs[MOST_PARAGRAPHS];
} topics[] = {
    {N_("Find a Tour"),
     {N_("In a knight’s tour, the knight visits every square exactly once. Click a square on Solve "
         "to get a tour from there, or the reason why there is none."),
      N_("The bar under the board plays the tour. Space plays or pauses, ← and → step, and the "
         "slider goes to any move.")}},
    {N_("The Methods"),
     {N_("Automatic builds a tour at once, on a board of any size. The other methods search move "
         "by move, and Show the search lets you watch them."),
      N_("Backtracking tries the moves in a fixed order, and takes one back at every dead end. It "
         "can take billions of placements."),
      N_("Warnsdorff’s rule tries first the square with the fewest onward moves, and rarely needs "
         "to take one back. Greedy is the same rule with no taking back, so it can get stuck."),
      N_("Each time that a search puts the knight on a square is one placement. A step is "
         "a placement or a move taken back."),
      N_("A turn is a change of direction. A crossing is a point where two moves cross.")}},
    {N_("Change the Board"),
     {N_("The button at the top left sets the size, the start, the end and the blocked squares. A "
         "closed tour ends one move from its start."),
      N_("Solve, Compare and Play share this board. Only a game in progress keeps its own."),
      N_("Undo and Redo cover every change of board or tour. Your page, board, tour and game are "
         "kept when you quit."),
      N_("Under View in the main menu, choose how squares are written: by name, by number, or by "
         "row and column from 0.")}},
    {N_("Save and Open"),
     {N_("Save PNG and Save SVG write a picture of the whole tour. Export also offers your own "
         "title, colour themes, posters, animations and printing."),
      N_("To check a tour of your own, open its file, drop it on the board, or paste it with "
         "Ctrl+V. A grid of move numbers and a list of squares both work.")}},
    {N_("Compare Methods"),
     {N_("A race runs the search methods side by side. A survey tries a method from every start. A "
         "count finds how many tours begin on each square."),
      N_("A count marked ≈ is an estimate. Exact figures replace the estimates where they are "
         "quick to find; for the others, pick a square and ask in the sidebar. Browse the Tours "
         "shows them one by one.")}},
    {N_("Play by Hand"),
     {N_("Move the knight by clicking a square, or by typing its name and pressing Enter. The ? "
         "key gives a hint, and Backspace takes back a move."),
      N_("The coach tells you whether the tour can still be finished, and what to look out for. An "
         "exit is a free square one move further on. Squares with few exits are best taken early."),
      N_("Under Coach and Aids, turn each aid on or off, play blindfold, or learn the squares and "
         "diamonds, with which you can tour the chessboard from any start.")}},
    {N_("Number Puzzles"),
     {N_("Choose one under Challenges on Play, or paste a grid of clues. Fill in the missing "
         "numbers, each a knight’s move from the one before."),
      N_("A click writes the number that is lit in the sidebar. Type or pick another, or click a "
         "clue to go on from it, and again to go backwards. Click a number of yours to take it "
         "back.")}},
    {N_("Design a Picture"),
     {N_("Design weaves one closed tour through a shape, words or a picture. Choose a symmetry and "
         "a weave; the button at the top left sets the size."),
      N_("The tour improves while you watch, and Stop keeps the best so far. Refine works five "
         "times as long.")}},
    {N_("What the Marks Mean"),
     {N_("A ring is the start. Blue discs are the three squares before the knight’s."),
      N_("The knight’s square is blue on the way, green when the tour is finished, and red at a "
         "dead end."),
      N_("Green dots are the move that closes a tour. Blue dashes are moves that a search has "
         "still to try."),
      N_("A gap with × is a blocked square. A red no-entry sign is a square that the knight can no "
         "longer reach."),
      N_("On Play, an outline is a legal move, a dot is a free square, and a flag is a square that "
         "must come last."),
      N_("In a tour that you opened, red dashes are a fault, and a solid red line is the selected "
         "fault.")}},
};

static void on_lesson_clicked(GtkWidget *button, GtkWidget *window)
{
    gtk_widget_activate_action(window, "win.lesson", NULL);
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(button)));
}

static void offer_lesson(AdwPreferencesPage *page, KtWindow *window)
{
    AdwPreferencesGroup *group = kt_page_dialog_add_group(page, _("New to Backtracking?"));
    GtkWidget *button = gtk_button_new_with_mnemonic(_("Start the Guided _Lesson"));

    adw_preferences_group_set_description(
        group,
        _("See step by step how a program finds a tour. Your own work comes back afterwards."));
    gtk_widget_add_css_class(button, "suggested-action");
    gtk_widget_add_css_class(button, "pill");
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_lesson_clicked), window, 0);
    adw_preferences_group_add(group, button);
    gtk_widget_grab_focus(button);
}

static void show_help(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    AdwPreferencesPage *page = kt_page_dialog_present(window, _("Help"));

    offer_lesson(page, window);
    for (gsize i = 0; i < G_N_ELEMENTS(topics); i++) {
        AdwPreferencesGroup *group = kt_page_dialog_add_group(page, _(topics[i].title));

        /* Rows take the focus, so the keyboard and a screen reader can walk through the text. */
        for (gsize j = 0; j < MOST_PARAGRAPHS && topics[i].paragraphs[j]; j++) {
            GtkWidget *text = g_object_new(GTK_TYPE_LABEL, "label", _(topics[i].paragraphs[j]),
                                           "wrap", TRUE, "xalign", 0.0, NULL);
            GtkWidget *row =
                g_object_new(ADW_TYPE_PREFERENCES_ROW, "activatable", FALSE, "child", text, NULL);

            gtk_widget_add_css_class(text, "help-text");
            gtk_accessible_update_relation(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                           text, NULL, -1);
            adw_preferences_group_add(group, row);
        }
    }
}

const KtAction kt_help_actions[] = {
    {{"help", show_help}, .keys = "F1"},
    {{NULL}},
};
