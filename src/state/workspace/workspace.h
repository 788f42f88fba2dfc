/* The one model that owns the board, and the history of every change to it. Pages observe it and
 * change it, and never talk to each other.
 *
 * The game mirrors the shared board until the player has moved. From then on it keeps a board of
 * its own, until the player gives it up. An opened tour has its own board too. */
#pragma once

#include "core/play/records.h"
#include "state/base/notify.h"
#include "state/workspace/step-moves.h"

/* The user's own work, while a lesson has the workspace. */
typedef struct {
    KtWork work;
    KtHistory history;
    KtView view;
    KtParts lent; /* The parts that hold scratch work. The rest are still the user's. */

    KtLesson *given; /* The lesson on show, or NULL if that is the user's own. */
    guint step;      /* Its index; 0 in a lesson that has none. */

    KtLessonScene *scene; /* Owned, or NULL. The scratch work is its, even once its step is gone. */
    KtStepMoves *moves;
} KtSetAside;

/* Read the fields freely; change them through the functions, which notify. */
typedef struct {
    KtWork now;
    KtHistory history;
    KtOpenedTour *last_opened; /* The way back, however long ago it was replaced; or NULL. */

    KtSetAside *set_aside; /* Or NULL. */

    /* What is in view. Undo does not cover these. */
    KtPageId page;
    KtCompareMode compare_mode;
    KtPlayView play_view;

    guint arrivals;          /* Rises when work comes with positions that playback is to take up. */
    const KtField *last_set; /* The field that the latest step changed, or NULL. */

    /* Undo does not take back a win. */
    KtRecords *records;
    guint announcement; /* The idle source that will tell of a new best time, or 0. */

    KtNotify notify;
} KtWorkspace;

/* Takes @work. */
void kt_workspace_init(KtWorkspace *workspace, KtWork work, KtNotify notify);
void kt_workspace_clear(KtWorkspace *workspace);

/* Tells the observer of a change. Only the workspace's own files call it. */
void kt_workspace_announce(KtWorkspace *workspace);

/* Takes up @work from an earlier run. Where the user has already changed a part, that change stays
 * in front, and undo leads back to @work. */
void kt_workspace_restore(KtWorkspace *workspace, const KtWork *work, KtView view);

/* Adds a step before all others, which differs from the oldest in having @part of @work. */
void kt_workspace_add_past(KtWorkspace *workspace, const KtWork *work, KtPartId part);

/* A lesson is shown on scratch work, which is never stored. The first sets the user's own aside and
 * shows the step nearest to @index of @given, or with NULL of the user's own lesson. The second may
 * be called at any time, and brings the work back with its history. A game, a design or an opened
 * tour is lent only while a step shows another. Edits of the lesson are no scratch work. Moves
 * made on a step's game or puzzle stay with that step until the lesson closes. */
void kt_workspace_show_step(KtWorkspace *workspace, KtLesson *given, guint index);
void kt_workspace_close_lesson(KtWorkspace *workspace);

/* As the first, but tells nobody. Only the workspace's own files call it. */
void kt_workspace_go_to_step(KtWorkspace *workspace, KtLesson *given, guint index);

/* Makes the scratch work that of @scene, or of none. Likewise only for the workspace's files. */
void kt_workspace_pass_to_scene(KtWorkspace *workspace, KtLessonScene *scene);

/* The lesson on show, or else the user's own; and the step on show. Either may be NULL. */
const KtLesson *kt_workspace_lesson_at_hand(const KtWorkspace *workspace);
const KtLessonStep *kt_workspace_step(const KtWorkspace *workspace);
gboolean kt_workspace_shows_own_lesson(const KtWorkspace *workspace);

/* What Save writes: the user's lesson while that is on show, and otherwise the page. */
KtSubject kt_workspace_subject(const KtWorkspace *workspace);

/* What is to be stored: the work and the view as they would be without scratch work. The first is
 * owned. */
KtWork kt_workspace_own_work(const KtWorkspace *workspace);
KtView kt_workspace_own_view(const KtWorkspace *workspace);

/* The board that a click or the board button changes: an opened tour's while that is in view, and
 * otherwise the shared one. Transfer none. */
const KtProblem *kt_workspace_board(const KtWorkspace *workspace);

KtView kt_workspace_view(const KtWorkspace *workspace);
void kt_workspace_show(KtWorkspace *workspace, KtView view);
void kt_workspace_show_page(KtWorkspace *workspace, KtPageId page);
void kt_workspace_set_compare_mode(KtWorkspace *workspace, KtCompareMode mode);

/* Goes to the Play page. */
void kt_workspace_show_play_view(KtWorkspace *workspace, KtPlayView view);
gboolean kt_workspace_shows(const KtWorkspace *workspace, KtPlayView view);

/* Keeps the time of a win for the challenge of @score, if @game is still that challenge, and for
 * its start if @game is on the whole chessboard. A number puzzle passes NULL. A repeated call
 * changes nothing, and observers hear of it only from the main loop. */
void kt_workspace_record_win(KtWorkspace *workspace, const KtProblem *game, const KtScore *score);
KtBestTimes kt_workspace_best_times(const KtWorkspace *workspace, KtChallenge challenge);

/* As kt_records_next(). */
KtChallenge kt_workspace_next_challenge(const KtWorkspace *workspace, KtChallenge after);

/* Adds the wins of earlier runs to those of this one, and likewise tells of it later. */
void kt_workspace_restore_records(KtWorkspace *workspace, KtRecords *records);

/* In workspace-results.c. The second is told what the file holds. */
void kt_workspace_keep_sketch(KtWorkspace *workspace, KtSketch *sketch);
void kt_workspace_set_file(KtWorkspace *workspace, KtSubject subject, const char *uri,
                           const KtWork *filed);

/* Each of the rest is one step of undo. */

/* Replaces the shared board, unless @problem contradicts itself, and goes from Check to Solve,
 * where that shows. With @joins_last it becomes part of the step before, as the squares of one drag
 * do. */
KtRefusal kt_workspace_set_problem(KtWorkspace *workspace, const KtProblem *problem,
                                   gboolean joins_last);

/* The automatic method has no search to show, so each of the last two may
 * override the other's choice. */
void kt_workspace_set_strategy(KtWorkspace *workspace, const KtStrategy *strategy,
                               gboolean show_search);
void kt_workspace_choose_method(KtWorkspace *workspace, KtMethod method);
void kt_workspace_show_search(KtWorkspace *workspace, gboolean show_search);

/* Sets one of the fields of kt_parts, unless it cannot take @value. The changes that one drag of a
 * slider makes are one step, and so are letters typed one after another. */
gboolean kt_workspace_set_field(KtWorkspace *workspace, const KtField *field, GVariant *value,
                                GError **error);

/* Shows on the Solve page how @method fares from @start. */
void kt_workspace_try_method(KtWorkspace *workspace, KtMethod method, KtSquare start);
/* The first goes to the Check page; the second stays on the page. */
void kt_workspace_open(KtWorkspace *workspace, KtOpenedTour *opened);
void kt_workspace_close_tour(KtWorkspace *workspace);
/* Lists @files, as KtClassWork has them, on the Check page. The same ones are read anew. */
void kt_workspace_open_class(KtWorkspace *workspace, const char *files);
/* Asks for the longest path, until the board or the method changes. */
void kt_workspace_show_longest(KtWorkspace *workspace);
/* Shows the tour with that @number on the Solve page; 0 ends the browsing. */
void kt_workspace_browse(KtWorkspace *workspace, gint64 number);

/* Shows @parts of @work, as @view saw them. Save will write to @uri, unless that is NULL. */
void kt_workspace_take_up(KtWorkspace *workspace, const KtWork *work, KtParts parts, KtView view,
                          const char *uri);

/* These go to the Design page. In the first, letters typed one after another make one step. The
 * second makes the shape a file, and takes what that holds if it has been read. */
void kt_workspace_set_design(KtWorkspace *workspace, const KtDesignChoices *design);
void kt_workspace_design_from_file(KtWorkspace *workspace, const char *path, GBytes *picture);
void kt_workspace_refine_design(KtWorkspace *workspace);

/* Makes or takes back moves of the same game. The start of a challenge stays. */
void kt_workspace_move_game(KtWorkspace *workspace, const KtProblem *position);

/* These begin a new game, and go to the Play page. The first keeps the game's board, and takes
 * KT_NO_SQUARE to leave the start open; a challenge begins again from its own start. The last
 * takes the shared board. */
void kt_workspace_start_game(KtWorkspace *workspace, KtSquare start);
void kt_workspace_play_on(KtWorkspace *workspace, const KtProblem *position);
void kt_workspace_give_up_game(KtWorkspace *workspace);

/* Begins a level, a day or a start, or goes back to it if it is under way. */
void kt_workspace_start_challenge(KtWorkspace *workspace, KtChallenge challenge);

/* Goes back to a game or a number puzzle, unless it is not under way. */
gboolean kt_workspace_resume(KtWorkspace *workspace, KtChallenge challenge);

/* Takes @puzzle, and shows it. */
void kt_workspace_set_puzzle(KtWorkspace *workspace, KtPuzzleGame puzzle);

/* Makes @lesson the user's own, and shows a step. Save will write to @uri, unless that is NULL. */
void kt_workspace_take_lesson(KtWorkspace *workspace, KtLesson *lesson, guint index,
                              const char *uri);

/* Adds what is on show to the user's lesson, which must have room: after its step on show, or else
 * at its end. Returns the index. */
guint kt_workspace_add_step(KtWorkspace *workspace, const char *title, KtLook look);

/* Takes back kt_workspace_add_step(), which must have been the last edit of the lesson, and leaves
 * no step of undo. What is on show stays. Fails if other work has changed since. */
gboolean kt_workspace_withdraw_step(KtWorkspace *workspace);

/* Letters typed one after another make one step of undo. */
void kt_workspace_word_step(KtWorkspace *workspace, guint index, const char *lesson_title,
                            const char *title, const char *note);

/* A step of the user's own lesson must be on show. The first gives it what is on show now. */
void kt_workspace_replace_scene(KtWorkspace *workspace, KtLook look);
void kt_workspace_move_step(KtWorkspace *workspace, guint to);
void kt_workspace_delete_step(KtWorkspace *workspace);

/* Where the change would not show on this page, both go to the page on which it was made. */
gboolean kt_workspace_can_undo(const KtWorkspace *workspace);
gboolean kt_workspace_can_redo(const KtWorkspace *workspace);
void kt_workspace_undo(KtWorkspace *workspace);
void kt_workspace_redo(KtWorkspace *workspace);
