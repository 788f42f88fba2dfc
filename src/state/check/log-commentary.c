/* What the window says of the log of a search, and of a picture of it. */
#include <glib/gi18n.h>

#include "core/words/log-words.h"
#include "core/words/words.h"
#include "state/check/log-model.h"

static gboolean is_unfinished(const KtLogDiagnosis *diagnosis)
{
    return diagnosis->kind == KT_LOG_SLOW || diagnosis->kind == KT_LOG_UNFINISHED;
}

static const char *title_of(KtLogVerdict kind)
{
    switch (kind) {
    case KT_LOG_FINDS_TOUR:
        return _("The search finds a tour");
    case KT_LOG_PASSES_TOUR:
        return _("The search goes on after a tour");
    case KT_LOG_PROVES_NO_TOUR:
    case KT_LOG_HOPELESS_START:
        return _("This start has no tour");
    case KT_LOG_BAD_JUMP:
        return _("A step is no knight’s move");
    case KT_LOG_ENTERED_TWICE:
        return _("A square is entered twice");
    case KT_LOG_OFF_BOARD:
        return _("The knight leaves the board");
    case KT_LOG_NEVER_FREED:
        return _("A square is never freed");
    case KT_LOG_MOVE_NEVER_TRIED:
        return _("A move is never tried");
    case KT_LOG_SQUARE_NEVER_TRIED:
        return _("An edge of the board is never tried");
    case KT_LOG_GIVES_UP_EARLY:
        return _("The search gives up too early");
    case KT_LOG_SLOW:
        return _("Slow, not wrong");
    case KT_LOG_UNFINISHED:
        break;
    }
    return _("No tour yet");
}

static KtTone tone_of(const KtLogDiagnosis *diagnosis)
{
    if (diagnosis->kind == KT_LOG_FINDS_TOUR || diagnosis->kind == KT_LOG_PROVES_NO_TOUR)
        return KT_TONE_GOOD;
    if (is_unfinished(diagnosis) || diagnosis->kind == KT_LOG_PASSES_TOUR)
        return KT_TONE_PLAIN;
    return KT_TONE_FAULT;
}

/* Which sentence of the diagnosis the headline takes: the one that its button shows, or the doubt
 * about the board. */
static guint leading_sentence(const KtLogModel *self)
{
    return is_unfinished(&self->diagnosis) &&
           (kt_log_model_telling_step(self) > 0 || self->diagnosis.board_is_in_doubt);
}

KtStatement kt_log_model_describe(const KtLogModel *self)
{
    if (!self->log)
        return (KtStatement){g_strdup(self->opened->source.title), g_strdup(_("Checking…"))};

    g_auto(GStrv) sentences = kt_describe_log_diagnosis(&self->diagnosis, self->log);
    KtStatement statement = {g_strdup(title_of(self->diagnosis.kind)),
                             g_strdup(sentences[leading_sentence(self)]),
                             tone_of(&self->diagnosis)};

    if (kt_log_model_telling_step(self) > 0)
        statement.offer =
            (KtOffer){kt_text_printf("%s", _("Show That Step")), "win.show-diagnosis"};
    return statement;
}

char *kt_log_model_notes(const KtLogModel *self)
{
    g_auto(GStrv) sentences = kt_describe_log_diagnosis(&self->diagnosis, self->log);
    char *notes = NULL;

    for (guint i = 0; sentences[i]; i++)
        if (i != leading_sentence(self))
            notes =
                notes ? kt_join_sentences(notes, g_strdup(sentences[i])) : g_strdup(sentences[i]);
    return notes;
}

KtPictureLabel kt_label_log(const KtLogModel *self)
{
    return (KtPictureLabel){g_strdup(self->opened->source.title),
                            kt_describe_log_step(self->log, self->frame->step),
                            kt_label_tag_of_step(C_("file name", "search"), self->frame->step)};
}
