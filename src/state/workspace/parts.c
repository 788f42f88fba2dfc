#include "state/workspace/parts.h"

#include "core/model/order-text.h"
#include "render/picture/picture.h"

#define VIEW_MEMBER "view"
/* Marks a part of which the rest had nothing to keep, such as a game that has only its title. */
#define ONLY_FIELDS_MEMBER "only-fields"
#define AT(member) G_STRUCT_OFFSET(KtWork, member)

static void assign_board(KtWork *work, const KtWork *from)
{
    kt_problem_assign(&work->problem, &from->problem);
}

static gboolean same_board(const KtWork *a, const KtWork *b)
{
    return kt_problem_equal(&a->problem, &b->problem);
}

static JsonObject *write_board(const KtWork *work, KtAttachments *attachments)
{
    JsonObject *object = json_object_new();

    kt_json_set_position(object, &work->problem);
    return object;
}

static gboolean read_board(KtWork *work, JsonObject *object, KtAttachments *attachments,
                           GError **error)
{
    kt_problem_clear(&work->problem);
    return kt_json_get_position(object, &work->problem, error);
}

static void assign_order(KtWork *work, const KtWork *from)
{
    work->strategy.order = from->strategy.order;
}

static gboolean same_order(const KtWork *a, const KtWork *b)
{
    return kt_order_equal(a->strategy.order, b->strategy.order);
}

static JsonObject *write_order(const KtWork *work, KtAttachments *attachments)
{
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "order", kt_order_text(work->strategy.order).str);
    return object;
}

static gboolean read_order(KtWork *work, JsonObject *object, KtAttachments *attachments,
                           GError **error)
{
    return kt_order_parse(kt_json_get_string(object, "order", kt_orders[0].name), FALSE,
                          &work->strategy.order, error);
}

static void assign_puzzle(KtWork *work, const KtWork *from)
{
    KtPuzzleGame copy = kt_puzzle_game_copy(&from->puzzle);

    kt_puzzle_game_clear(&work->puzzle);
    work->puzzle = copy;
}

static gboolean same_puzzle(const KtWork *a, const KtWork *b)
{
    return kt_puzzle_game_equal(&a->puzzle, &b->puzzle);
}

static JsonObject *write_puzzle(const KtWork *work, KtAttachments *attachments)
{
    return work->puzzle.score ? kt_puzzle_game_to_json(&work->puzzle) : NULL;
}

static gboolean read_puzzle(KtWork *work, JsonObject *object, KtAttachments *attachments,
                            GError **error)
{
    kt_puzzle_game_clear(&work->puzzle);
    return kt_puzzle_game_from_json(object, &work->puzzle, error);
}

#define WORDS(prefix, holder)                                                                      \
    {prefix "title", KT_FIELD_TEXT, AT(holder.title), .most = KT_MAX_TITLE_CHARACTERS},            \
    {                                                                                              \
        prefix "caption", KT_FIELD_TEXT, AT(holder.caption), .most = KT_MAX_CAPTION_CHARACTERS     \
    }

static const KtField game_fields[] = {WORDS("", game_words), {NULL}};
static const KtField puzzle_fields[] = {WORDS("", puzzle_words), {NULL}};
static const KtField opened_fields[] = {WORDS("picture-", opened_words), {NULL}};

static const KtField class_fields[] = {
    {"class-files", KT_FIELD_TEXT, AT(class.files), .most = G_MAXINT32},
    {"class-board", KT_FIELD_TEXT, AT(class.board), .most = 32},
    {"class-start", KT_FIELD_TEXT, AT(class.start), .most = 32},
    {NULL},
};

static const KtField order_fields[] = {
    {"ties", KT_FIELD_CHOICE, AT(strategy.ties), .choices = kt_ties},
    {NULL},
};

static const KtField solve_fields[] = {
    {"method", KT_FIELD_CHOICE, AT(strategy.method), .choices = kt_methods},
    {"show-search", KT_FIELD_FLAG, AT(show_search)},
    {"longest", KT_FIELD_FLAG, AT(longest)},
    {"seed", KT_FIELD_INTEGER, AT(strategy.seed), .most = G_MAXINT64},
    {"browsed", KT_FIELD_INTEGER, AT(browsed), .most = KT_LAST_BROWSED_TOUR},
    WORDS("", solve_words),
    {NULL},
};

#define FILE_OF(subject)                                                                           \
    {"saved-as", KT_FIELD_TEXT, AT(files[subject]), .most = G_MAXUINT16},                          \
    {                                                                                              \
        "unsaved", KT_FIELD_FLAG, AT(is_unsaved[subject])                                          \
    }

static const KtField solve_places[] = {
    {"position", KT_FIELD_INTEGER, AT(position), .most = KT_FURTHEST_POSITION},
    FILE_OF(KT_SUBJECT_TOUR),
    {NULL},
};

static const KtField compare_places[] = {
    {"position", KT_FIELD_INTEGER, AT(race_position), .most = KT_FURTHEST_POSITION},
    FILE_OF(KT_SUBJECT_COMPARISON),
    {NULL},
};

static const KtField opened_places[] = {
    {"move", KT_FIELD_INTEGER, AT(opened_position), .most = KT_FURTHEST_POSITION},
    FILE_OF(KT_SUBJECT_OPENED),
    {NULL},
};

static const KtField game_places[] = {FILE_OF(KT_SUBJECT_GAME), {NULL}};
static const KtField puzzle_places[] = {FILE_OF(KT_SUBJECT_PUZZLE), {NULL}};
static const KtField look_places[] = {FILE_OF(KT_SUBJECT_DESIGN), {NULL}};
static const KtField lesson_places[] = {FILE_OF(KT_SUBJECT_LESSON), {NULL}};

#define CLASSIC_METHODS .choices = kt_methods, .traits = KT_METHOD_IS_CLASSIC

static const KtField compare_fields[] = {
    {"race-first", KT_FIELD_CHOICE, AT(compare.lanes[0]), CLASSIC_METHODS},
    {"race-second", KT_FIELD_CHOICE, AT(compare.lanes[1]), CLASSIC_METHODS},
    {"race-third", KT_FIELD_CHOICE, AT(compare.lanes[2]), CLASSIC_METHODS},
    {"race-three", KT_FIELD_FLAG, AT(compare.has_third_lane)},
    {"survey-method", KT_FIELD_CHOICE, AT(compare.survey_method), CLASSIC_METHODS},
    {"compare-limit", KT_FIELD_CHOICE, AT(compare.limit), .choices = kt_compare_limits},
    WORDS("compare-", compare_words),
    {NULL},
};

#define IN_LOOK(member) AT(look.member)

static const KtField look_fields[] = {KT_DESIGN_LOOK_FIELDS(IN_LOOK), {NULL}};

static const KtField view_fields[] = {
    {"page", KT_FIELD_CHOICE, G_STRUCT_OFFSET(KtView, page), .choices = kt_pages},
    {"compare", KT_FIELD_CHOICE, G_STRUCT_OFFSET(KtView, compare_mode),
     .choices = kt_compare_modes},
    {"play", KT_FIELD_CHOICE, G_STRUCT_OFFSET(KtView, play_view), .choices = kt_play_views},
    {NULL},
};

static const KtPartClass board_part = {
    .assign = assign_board, .equal = same_board, .write = write_board, .read = read_board};
static const KtPartClass order_part = {
    .assign = assign_order, .equal = same_order, .write = write_order, .read = read_order};
static const KtPartClass puzzle_part = {
    .assign = assign_puzzle, .equal = same_puzzle, .write = write_puzzle, .read = read_puzzle};

const KtPart kt_parts[KT_N_PARTS] = {
    [KT_PART_BOARD] = {"board", KT_PAGE_SOLVE, .also_on = KT_PAGE_BIT(KT_PAGE_COMPARE),
                       .rest = &board_part, .took_effort = TRUE},
    [KT_PART_ORDER] = {"order", KT_PAGE_SOLVE,
                       .also_on = KT_PAGE_BIT(KT_PAGE_COMPARE) | KT_PAGE_BIT(KT_PAGE_CHECK),
                       .fields = order_fields, .has_actions = TRUE, .rest = &order_part},
    [KT_PART_SOLVE] = {"solve", KT_PAGE_SOLVE, .fields = solve_fields, .places = solve_places},
    [KT_PART_COMPARE] = {"compare", KT_PAGE_COMPARE, .fields = compare_fields,
                         .places = compare_places, .has_actions = TRUE},
    [KT_PART_CHECK] = {"check", KT_PAGE_CHECK, .fields = opened_fields, .places = opened_places,
                       .rest = &kt_opened_part, .took_effort = TRUE},
    [KT_PART_PLAY] = {"play", KT_PAGE_PLAY, .fields = game_fields, .places = game_places,
                      .rest = &kt_game_part, .took_effort = TRUE},
    [KT_PART_PUZZLE] = {"puzzle", KT_PAGE_PLAY, .fields = puzzle_fields, .places = puzzle_places,
                        .rest = &puzzle_part, .took_effort = TRUE},
    [KT_PART_SHELF] = {"under-way", KT_PAGE_PLAY, .rest = &kt_shelf_part},
    [KT_PART_DESIGN] = {"design", KT_PAGE_DESIGN, .rest = &kt_design_part, .took_effort = TRUE},
    [KT_PART_LOOK] = {"look", KT_PAGE_DESIGN, .fields = look_fields, .places = look_places,
                      .has_actions = TRUE},
    [KT_PART_CLASS] = {"class", KT_PAGE_CHECK, .fields = class_fields, .has_actions = TRUE},
    [KT_PART_LESSON] = {"lesson", KT_PAGE_SOLVE, .also_on = G_MAXUINT, .places = lesson_places,
                        .rest = &kt_lesson_part, .took_effort = TRUE},
};

static const KtPartId main_parts[KT_N_SUBJECTS] = {
    [KT_SUBJECT_TOUR] = KT_PART_SOLVE,    [KT_SUBJECT_COMPARISON] = KT_PART_COMPARE,
    [KT_SUBJECT_GAME] = KT_PART_PLAY,     [KT_SUBJECT_PUZZLE] = KT_PART_PUZZLE,
    [KT_SUBJECT_DESIGN] = KT_PART_DESIGN, [KT_SUBJECT_OPENED] = KT_PART_CHECK,
    [KT_SUBJECT_LESSON] = KT_PART_LESSON,
};

KtPartId kt_view_main_part(KtView view)
{
    return main_parts[kt_view_subject(view)];
}

KtParts kt_subject_parts(KtSubject subject, const KtWork *work)
{
    KtParts parts = KT_PART_BIT(main_parts[subject]);

    if (subject == KT_SUBJECT_TOUR || subject == KT_SUBJECT_COMPARISON)
        parts |= KT_PART_BIT(KT_PART_BOARD) | KT_PART_BIT(KT_PART_ORDER);
    if (subject == KT_SUBJECT_DESIGN)
        parts |=
            KT_PART_BIT(KT_PART_LOOK) | (work->design.uses_board ? KT_PART_BIT(KT_PART_BOARD) : 0);
    return parts;
}

KtParts kt_view_parts(KtView view, const KtWork *work)
{
    return kt_subject_parts(kt_view_subject(view), work);
}

const KtField *kt_parts_field(KtParts parts, const char *ending)
{
    for (KtPartId id = 0; id < KT_N_PARTS; id++)
        for (const KtField *field = kt_parts[id].fields; field && field->name; field++)
            if (parts & KT_PART_BIT(id) && g_str_has_suffix(field->name, ending))
                return field;
    g_return_val_if_reached(NULL);
}

void kt_work_assign(KtWork *work, const KtWork *from, KtParts parts)
{
    for (KtPartId id = 0; id < KT_N_PARTS; id++) {
        const KtPart *part = &kt_parts[id];

        if (!(parts & KT_PART_BIT(id)))
            continue;
        kt_fields_assign(part->fields, work, from);
        kt_fields_assign(part->places, work, from);
        if (part->rest)
            part->rest->assign(work, from);
    }
}

KtWork kt_work_copy(const KtWork *work)
{
    KtWork copy = {0};

    kt_work_assign(&copy, work, KT_ALL_PARTS);
    return copy;
}

void kt_work_clear(KtWork *work)
{
    kt_work_assign(work, &(KtWork){0}, KT_ALL_PARTS);
}

KtParts kt_work_differences(const KtWork *a, const KtWork *b)
{
    KtParts differences = 0;

    for (KtPartId id = 0; id < KT_N_PARTS; id++) {
        const KtPart *part = &kt_parts[id];

        if (!kt_fields_equal(part->fields, a, b) || (part->rest && !part->rest->equal(a, b)))
            differences |= KT_PART_BIT(id);
    }
    return differences;
}

void kt_work_write(const KtWork *work, KtParts parts, KtView view, KtAttachments *attachments,
                   JsonObject *file)
{
    JsonObject *in_view = json_object_new();

    kt_fields_write(view_fields, &view, in_view);
    json_object_set_object_member(file, VIEW_MEMBER, in_view);
    for (KtPartId id = 0; id < KT_N_PARTS; id++) {
        const KtPart *part = &kt_parts[id];

        if (!(parts & KT_PART_BIT(id)))
            continue;

        JsonObject *object = part->rest ? part->rest->write(work, attachments) : json_object_new();
        if (!object && !kt_fields_equal(part->fields, work, &(KtWork){0})) {
            object = json_object_new();
            json_object_set_boolean_member(object, ONLY_FIELDS_MEMBER, TRUE);
        }
        if (object) {
            kt_fields_write(part->fields, work, object);
            kt_fields_write(part->places, work, object);
            json_object_set_object_member(file, part->name, object);
        }
    }
}

gboolean kt_work_read_part(KtWork *work, KtPartId id, JsonObject *file, KtAttachments *attachments,
                           GError **error)
{
    const KtPart *part = &kt_parts[id];

    if (!json_object_has_member(file, part->name))
        return TRUE;

    JsonObject *object = kt_json_get_object(file, part->name, error);
    g_auto(KtWork) read = kt_work_copy(work);

    if (!object || !kt_fields_read(part->fields, &read, object, error) ||
        !kt_fields_read(part->places, &read, object, error) ||
        (part->rest && !json_object_has_member(object, ONLY_FIELDS_MEMBER) &&
         !part->rest->read(&read, object, attachments, error)))
        return FALSE;
    kt_work_assign(work, &read, KT_PART_BIT(id));
    return TRUE;
}

gboolean kt_view_read(KtView *view, JsonObject *file, GError **error)
{
    if (!json_object_has_member(file, VIEW_MEMBER))
        return TRUE;

    JsonObject *object = kt_json_get_object(file, VIEW_MEMBER, error);
    KtView read = *view;

    if (!object || !kt_fields_read(view_fields, &read, object, error))
        return FALSE;
    *view = read;
    return TRUE;
}

void kt_work_move_opened_to_check(KtWork *work, KtView *view, JsonObject *file)
{
    if (!work->opened ||
        json_object_has_member(json_object_get_object_member(file, kt_parts[KT_PART_CHECK].name),
                               "move"))
        return;
    work->opened_position = work->position;
    work->position = 0;
    work->opened_words = work->solve_words;
    work->files[KT_SUBJECT_OPENED] = work->files[KT_SUBJECT_TOUR];
    work->files[KT_SUBJECT_TOUR] = g_intern_static_string("");
    if (view->page == KT_PAGE_SOLVE)
        view->page = KT_PAGE_CHECK;
}
