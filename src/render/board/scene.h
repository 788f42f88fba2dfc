/* Everything that a picture of one board shows, as a plain value. */
#pragma once

#include "core/base/choice.h"
#include "core/model/clues.h"
#include "core/model/map.h"
#include "core/model/mark.h"
#include "core/model/notation.h"
#include "core/model/problem.h"
#include "core/model/tones.h"

typedef enum {
    KT_LABELS_NONE,
    KT_LABELS_NAMES,
    KT_LABELS_NUMBERS,
    KT_LABELS_COORDINATES,
} KtLabels;

extern const KtChoice kt_labels[];

/* How squares are written beside a board with these labels. Without labels, by name. */
KtNotation kt_labels_notation(KtLabels labels);

typedef enum {
    KT_SCENE_TOUR,
    KT_SCENE_PLAY,  /* The moves on offer stand out; the trail is faint. */
    KT_SCENE_CHECK, /* A tour with faults: all is grey but those. */
} KtSceneStyle;

typedef struct {
    gboolean board;
    gboolean trail;
    gboolean numbers;
    gboolean knight;
    KtLabels labels;
    KtNotation notation; /* For kt_look_use_notation() alone. */
    double line_width;   /* In hundredths of a square; 0 picks one that suits the size. */
    gboolean rounded;  /* The line curves from the middle of each move to the middle of the next. */
    gboolean filled;   /* What a closed tour encloses an odd number of times is coloured in. */
    gboolean is_quiet; /* The knight stands on its square with no coloured tile. */
    gboolean is_for_slide; /* Numbers and lines are as large as their squares allow. */
} KtLook;

#define KT_FULL_LOOK                                                                               \
    ((KtLook){.board = TRUE,                                                                       \
              .trail = TRUE,                                                                       \
              .numbers = TRUE,                                                                     \
              .knight = TRUE,                                                                      \
              .labels = KT_LABELS_NAMES,                                                           \
              .line_width = 0})

/* Has the labels, if there are any, count as @notation does. */
void kt_look_use_notation(KtLook *look, KtNotation notation);
KtNotation kt_look_notation(const KtLook *look);

static inline gboolean kt_look_has_rulers(const KtLook *look)
{
    return look->labels == KT_LABELS_NAMES || look->labels == KT_LABELS_COORDINATES;
}

/* A number puzzle, which is drawn in place of a tour. It is a GAtomicRcBox. */
typedef struct {
    KtClues clues;
    KtClues grid;    /* The clues, and the player's numbers. */
    int in_hand;     /* What a click would write, or 0. */
    KtSquare anchor; /* The number from which the player is going on, or KT_NO_SQUARE. */
} KtNumberGrid;

/* A scene built on the stack borrows what it points to; kt_scene_copy() makes one that owns it.
 * None of that is changed afterwards, so threads may share it. */
typedef struct {
    KtProblem problem;
    KtLook look;
    KtTour *tour;          /* Or NULL. */
    KtMove shown;          /* The knight's move; later ones are hidden. */
    gboolean arriving;     /* The knight is still in the air, so the last line is not yet drawn. */
    gboolean show_starts;  /* Marks the squares on which a tour can start. */
    gboolean show_systems; /* Of squares and diamonds. Only for a board that they apply to. */
    gboolean show_free;    /* Puts a dot on each free square. */
    gboolean is_blind;     /* Visited squares look like free ones. */
    GArray *marks;         /* Of KtMark, or NULL. */
    KtMap *map;            /* Colours the squares, or NULL. */
    KtNumberGrid *puzzle;  /* Or NULL. */
    KtPortrait portrait;   /* Where the line is drawn alone. The tour must be closed. */
    KtShape *bridges;      /* A poster draws its line faintly on these squares. Or NULL. */
    KtSceneStyle style;
    gint64 row_sum; /* What every row adds up to, or 0. Drawn once all moves are shown. */
    gint64 col_sum;
} KtScene;

KtScene kt_scene_copy(const KtScene *scene);
void kt_scene_clear(KtScene *scene);
gboolean kt_scene_equal(const KtScene *a, const KtScene *b);

/* Where the knight stands: on the move shown, else on the start, else KT_NO_SQUARE. */
KtSquare kt_scene_knight(const KtScene *scene);

/* Sets of mark kinds, for kt_scene_has_mark(). */
#define KT_MARKS_OF(kind) (1U << (kind))
#define KT_ANY_MARKS G_MAXUINT
#define KT_FAULT_MARKS (KT_MARKS_OF(KT_MARK_BAD_JUMP) | KT_MARKS_OF(KT_MARK_FAULT))

/* Whether a mark of one of @kinds is on @square, or anywhere for KT_NO_SQUARE. */
gboolean kt_scene_has_mark(const KtScene *scene, guint kinds, KtSquare square);

gboolean kt_scene_is_visited(const KtScene *scene, KtSquare square);

/* Whether the knight has landed on the last square of a whole tour that has no fault. */
gboolean kt_scene_is_finished(const KtScene *scene);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KtScene, kt_scene_clear)
