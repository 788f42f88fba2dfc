/* The exact solver: it finds a path or proves that none exists, on boards of up to 400 squares. */
#pragma once

#include "core/exact/cycle.h"

enum {
    KT_MAX_REQUIRED_MOVES = 4
};

/* A path from @head through every square of @squares, that ends on one of @ends. */
typedef struct {
    KtBoard board;
    KtSquareSet squares; /* The head is among them. */
    KtSquare head;
    KtSquareSet ends;
    int n_required;
    KtSquare required[KT_MAX_REQUIRED_MOVES][2]; /* Moves that it must make, either way round. */
} KtRoute;

/* What is left to do of @problem after its opening moves. */
KtRoute kt_route_of(const KtProblem *problem);

/* Where one is possible, fills @path from the head on. */
KtVerdict kt_route_find(const KtRoute *route, KtEffort effort, KtSquare *path);

/* Where one is possible, sets @tour (transfer full). */
KtVerdict kt_exact_solve(const KtProblem *problem, KtEffort effort, KtTour **tour);
