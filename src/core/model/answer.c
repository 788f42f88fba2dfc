#include "core/model/answer.h"

KtAnswer *kt_answer_new(KtOutcome outcome)
{
    KtAnswer *answer = g_new0(KtAnswer, 1);

    answer->outcome = outcome;
    return answer;
}

void kt_answer_free(KtAnswer *answer)
{
    kt_tour_unref(answer->path);
    g_free(answer);
}
