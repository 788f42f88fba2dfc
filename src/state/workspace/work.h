/* Everything that undo and a restart bring back. parts.h divides it up. A solved tour is not part
 * of it, since the same request always gets the same tour. */
#pragma once

#include "core/model/strategy.h"
#include "requests/sketch.h"
#include "state/base/stepper.h"
#include "state/workspace/opened-tour.h"
#include "state/workspace/shelf.h"

typedef enum {
    KT_PAGE_SOLVE,
    KT_PAGE_COMPARE,
    KT_PAGE_PLAY,
    KT_PAGE_DESIGN,
    KT_PAGE_CHECK,
    KT_N_PAGES
} KtPageId;

extern const KtChoice kt_pages[];

/* The rows of kt_parts, in parts.h. */
typedef enum {
    KT_PART_BOARD,
    KT_PART_ORDER,
    KT_PART_SOLVE,
    KT_PART_COMPARE,
    KT_PART_CHECK,
    KT_PART_PLAY,
    KT_PART_PUZZLE,
    KT_PART_SHELF,
    KT_PART_DESIGN,
    KT_PART_LOOK,
    KT_PART_CLASS,
    KT_PART_LESSON,
    KT_N_PARTS
} KtPartId;

/* What the Play page shows. */
typedef enum {
    KT_VIEW_GAME,
    KT_VIEW_PUZZLE,
    KT_VIEW_CHALLENGES,
} KtPlayView;

extern const KtChoice kt_play_views[];

/* The placements after which a race or a survey may give up. Each name is the number. */
extern const KtChoice kt_compare_limits[];

typedef enum {
    KT_COMPARE_RACE,
    KT_COMPARE_SURVEY,
    KT_COMPARE_COUNT,
} KtCompareMode;

extern const KtChoice kt_compare_modes[];

/* What is in view. It is stored with the work, but undo does not cover it. */
typedef struct {
    KtPageId page;
    KtCompareMode compare_mode;
    KtPlayView play_view;
} KtView;

/* What a view shows, and so what Save puts in a document. */
typedef enum {
    KT_SUBJECT_TOUR,
    KT_SUBJECT_COMPARISON,
    KT_SUBJECT_GAME,
    KT_SUBJECT_PUZZLE,
    KT_SUBJECT_DESIGN,
    KT_SUBJECT_OPENED,
    KT_SUBJECT_LESSON, /* No view has it: see kt_workspace_subject(). */
    KT_N_SUBJECTS
} KtSubject;

KtSubject kt_view_subject(KtView view);

typedef struct {
    KtMethod lanes[KT_MAX_LANES];
    gboolean has_third_lane;
    KtMethod survey_method;
    int limit; /* A row of kt_compare_limits. */
} KtCompareChoices;

/* The user's own words for a picture, interned. NULL is not written, so that the usual words are
 * offered; an empty text was emptied on purpose. */
typedef struct {
    const char *title;
    const char *caption;
} KtOwnWords;

/* The files of a class, and the task that was set. Each is interned, and NULL or empty for none. */
typedef struct {
    const char *files; /* The URIs of folders and files, one to a line. */
    const char *board; /* As typed, like the start. */
    const char *start;
} KtClassWork;

/* In lesson.h. */
typedef struct KtLesson KtLesson;

/* A tour is reached by listing all before it. */
#define KT_LAST_BROWSED_TOUR 1000000000

/* Owns what it points to. */
typedef struct {
    KtProblem problem;
    KtStrategy strategy;
    gboolean show_search;
    gboolean longest; /* Where there is no tour, show the longest path. */
    gint64 browsed;  /* Unless 0, the number of the listed tour to show in place of a solved one. */
    gint64 position; /* Where playback was left; 0 if it has yet to begin. */

    KtClassWork class; /* The Check page lists it while no tour is open. */

    KtCompareChoices compare;
    gint64 race_position;

    KtOpenedTour *opened; /* What the Check page shows, or NULL. */
    gint64 opened_position;

    KtOwnWords solve_words, compare_words, game_words, puzzle_words, opened_words;

    KtProblem game;       /* Its start and opening are the moves made. */
    gboolean game_is_own; /* Otherwise the game mirrors the shared board. */
    KtScore *score;

    KtPuzzleGame puzzle;
    KtShelf *shelf;

    KtDesignChoices design;
    GBytes *picture;  /* What the chosen file held, once it has been read; or NULL. */
    KtSketch *sketch; /* The line on show for those choices, or NULL before there is one. */
    KtDesignLook look;

    KtLesson *lesson; /* The user's own, or NULL. */

    const char *files[KT_N_SUBJECTS];   /* The interned URI that Save writes to, or "". */
    gboolean is_unsaved[KT_N_SUBJECTS]; /* Changed since it was begun, opened or saved. */
} KtWork;

/* An empty @board, with the automatic method. */
KtWork kt_work_new(KtBoard board);

static inline gboolean kt_work_has_class(const KtWork *work)
{
    return work->class.files && *work->class.files;
}

/* Gives a copy scores of its own, which the clocks do not change while a worker reads them. */
void kt_work_stop_clocks(KtWork *work);

/* A document goes to other people, so it says nothing of the files on this computer. Nor may
 * whoever wrote one choose which of them are read or written. */
void kt_work_forget_files(KtWork *work);

/* Whether @view shows something of @work that a document or a step of a lesson can hold. */
gboolean kt_work_has_scene(const KtWork *work, KtView view);

/* Makes parts agree that have come from different places. */
void kt_work_reconcile(KtWork *work);

/* Brings the shelf up to date with the game and the puzzle. */
void kt_work_shelve(KtWork *work);

/* Whether the Solve page shows the same for both. */
gboolean kt_work_same_tour(const KtWork *a, const KtWork *b);

/* Whether the game has the same board and moves. */
gboolean kt_work_same_game(const KtWork *a, const KtWork *b);

/* Whether the Design page shows the same. */
gboolean kt_work_same_design(const KtWork *a, const KtWork *b);

/* Whether the design is a portrait, as far as is known before it is woven. */
gboolean kt_work_shows_portrait(const KtWork *work);

/* Keeps the picture of @sketch, and its line if it has one. */
void kt_work_keep_sketch(KtWork *work, KtSketch *sketch);

/* Whether @b shows another game, puzzle or opened tour, which must not be saved over that of @a. */
gboolean kt_work_begins_anew(const KtWork *a, const KtWork *b, KtSubject subject);

/* Whether the game's size, end, closure and blocked squares are those of the shared board. */
gboolean kt_work_game_is_on_shared_board(const KtWork *work);

/* Whether the player has moved, and has not yet won. */
gboolean kt_work_game_is_in_progress(const KtWork *work);

/* Begins a new game at @position, with nothing on the clock. */
void kt_work_new_game(KtWork *work, const KtProblem *position, gboolean is_own);

/* Puts the game on the shared board, with the knight on its start. */
void kt_work_mirror_board(KtWork *work);
