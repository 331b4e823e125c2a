/* The teacher says what a task is: its kind, which one of that kind, and how many hands. */
#include "jobs/work.h"
#include "screens/await.h"
#include "screens/journey/look.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "screens/teacher/notice.h"
#include "screens/teacher/tiles.h"
#include "screens/work/task_view.h"
#include "ui/board/card_view.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"

enum { VERB_KIND = LIST_VERB_COUNT, VERB_DETAIL, VERB_GOAL, VERB_PICK, VERB_SET };

static const struct {
    const char *name, *symbol;
    enum string words;
    int details, columns, portrait_columns;
} kinds[TASK_KIND_COUNT] = {
    [TASK_LEVEL] = {"level", SYMBOL_STEPS, STRING_LEVEL, 1 + LEVEL_COUNT, 3, 2},
    [TASK_SKILL] = {"step", SYMBOL_DIV, STRING_KIND_OF_STEP, SKILL_COUNT, 2, 1},
    [TASK_CHAPTER] = {"chapter", SYMBOL_FLAG, STRING_A_CHAPTER, CHAPTER_COUNT, 4, 2},
    [TASK_PICKED] = {"picked", SYMBOL_NEW_CARDS, STRING_PICKED_HANDS, HAND_LIST_MAX, 4, 2},
};

static const struct setting goals = {
    "hands",
    0,
    STRING_HOW_MANY_HANDS,
    {{NUMBER_CHOICE(5)}, {NUMBER_CHOICE(10)}, {NUMBER_CHOICE(15)}, {NUMBER_CHOICE(20)}}};

struct new_task {
    struct task_job setting;
    enum task_kind kind;
    int details[TASK_KIND_COUNT];
    int goal;
    struct hand_list picked;
};

void new_task_open(struct context *context, const struct task_job *setting)
{
    *(struct new_task *)navigator_push(context, &new_task_screen) =
        (struct new_task){*setting, .goal = goals.choices[1].value};
}

static void on_chapter_set(struct context *context, const void *job)
{
    const struct task_job *setting = job;
    const struct pupil *pupil = roster_pupil(&context->school.roster, setting->pupils[0]);
    struct message message;
    message_init(&message, STRING_CHAPTER_SET, phrase_of_int(setting->task.detail + 1).text,
                 pupil ? person_name_or_number(&pupil->person) : "");
    notice_tell(context, &message);
}

void new_task_set_chapter(struct context *context, int64_t pupil_id, int chapter)
{
    struct task_job setting = job_set_task(task_of_chapter(chapter));
    setting.pupils[setting.count++] = pupil_id;
    await_job(context, &setting.job, sizeof setting, on_chapter_set);
}

static struct task task_of(const struct new_task *draft, int detail)
{
    return draft->kind == TASK_PICKED    ? task_of_hands(&draft->picked)
           : draft->kind == TASK_CHAPTER ? task_of_chapter(detail)
                                         : (struct task){0, draft->kind, detail, draft->goal};
}

static void act(void *state, struct context *context, struct action action)
{
    struct new_task *draft = state;
    if (action.verb == VERB_KIND) {
        draft->kind = (enum task_kind)action.argument;
        if (draft->kind == TASK_PICKED && draft->picked.count == 0)
            hand_list_open(context, &draft->picked);
    } else if (action.verb == VERB_PICK) {
        hand_list_open(context, &draft->picked);
    } else if (action.verb == VERB_DETAIL) {
        draft->details[draft->kind] = action.argument;
    } else if (action.verb == VERB_GOAL) {
        draft->goal = choice_next(&goals, draft->goal);
    } else if (action.verb == VERB_SET) {
        draft->setting.task = task_of(draft, draft->details[draft->kind]);
        await_job(context, &draft->setting.job, sizeof draft->setting, tasks_return);
    } else {
        navigator_pop(context);
    }
}

static void describe_chapter(struct page *page, const struct control *control, int chapter)
{
    uint32_t ink =
        button_describe_filled(page, control, lands[chapter / CHAPTERS_A_LAND].palette.button);
    struct rect rest = rect_grown(control->rect, -scaled(page, 10));
    page_picture(page, rect_cut_left(&rest, min_int(rest.height, scaled(page, 68))),
                 chapter_looks[chapter].animal);
    rect_cut_left(&rest, scaled(page, 8));
    prose_paragraph(
        page, rest,
        phrase_of("%d. %s", chapter + 1, page_string(page, chapter_looks[chapter].title)).text,
        (struct lettering){scaled(page, 28), ink, ALIGN_LEFT});
}

/* Every hand's cards are of one size, however many it has. */
static void describe_hand(struct page *page, const struct hand *hand, struct rect rect)
{
    rect = rect_grown(rect, -scaled(page, 10));
    card_describe_row(
        page, hand,
        rect_around(rect_centre(rect), rect.width * hand->count / HAND_MAX, rect.height));
}

static void describe_detail(struct page *page, const struct new_task *draft, int detail,
                            struct rect rect)
{
    static const char *const examples[SKILL_COUNT] = {[SKILL_DIVISION] = "48 ÷ 2",
                                                      [SKILL_TWO_PARTS] = "(1 + 3) × (2 + 4)",
                                                      [SKILL_LARGE_PRODUCT] = "5 × 7 − 11",
                                                      [SKILL_FRACTION] = "8 ÷ ⅓"};
    if (draft->kind == TASK_PICKED) {
        page_box(page, rect, scaled(page, 24), COLOUR_SLOT);
        if (detail < draft->picked.count)
            describe_hand(page, &draft->picked.all[detail].hand, rect);
        return;
    }
    struct task task = task_of(draft, detail);
    struct phrase text = task_phrase(page, &task);
    struct phrase name =
        phrase_of("%s%d", kinds[draft->kind].name, detail + (draft->kind == TASK_CHAPTER));
    struct tile tile = {{name.text, text.text, .rect = rect, .action = {VERB_DETAIL, detail},
                         .selected = detail == draft->details[draft->kind]},
                        .note = draft->kind == TASK_SKILL ? examples[detail] : NULL};
    if (draft->kind == TASK_CHAPTER)
        describe_chapter(page, &tile.control, detail);
    else
        tile_describe(page, &tile);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)context;
    const struct new_task *draft = state;
    int gap = scaled(page, 10);
    struct rect rest = page_inside(page);
    struct rect bar = cut_bar_top(page, &rest);
    button_describe_wordless(page,
                             button_of(page, "back", STRING_BACK, SYMBOL_BACK, VERB_LIST_BACK),
                             cut_square_left(page, &bar));
    for (enum task_kind kind = 0; kind < TASK_KIND_COUNT; kind++) {
        struct button tab =
            button_of(page, kinds[kind].name, kinds[kind].words, kinds[kind].symbol, VERB_KIND);
        tab.control.action.argument = (int)kind;
        tab.control.selected = kind == draft->kind;
        button_describe(page, tab, rect_cell(bar, TASK_KIND_COUNT, 1, gap, (int)kind));
    }

    bar = cut_bar_bottom(page, &rest);
    struct rect left = rect_cell(bar, 2, 1, gap, 0);
    if (draft->kind == TASK_PICKED)
        button_describe(page, button_of(page, "pick", STRING_PICK_HANDS, SYMBOL_ADD, VERB_PICK),
                        left);
    else if (draft->kind != TASK_CHAPTER)
        choice_describe(page, left, &goals, draft->goal, false, (struct action){VERB_GOAL, 0});
    struct phrase words =
        page_filled(page, STRING_SET_FOR_PUPILS, phrase_of_int(draft->setting.count).text, NULL);
    button_describe(page,
                    (struct button){{"set", words.text, .action = {VERB_SET, 0},
                                     .disabled = task_of(draft, 0).goal == 0},
                                    SYMBOL_TICK,
                                    BUTTON_MAIN},
                    rect_cell(bar, 2, 1, gap, 1));

    int count = kinds[draft->kind].details;
    int columns =
        is_portrait(page) ? kinds[draft->kind].portrait_columns : kinds[draft->kind].columns;
    rest = rect_inset(rest, 0, gap);
    for (int i = 0; i < count; i++)
        describe_detail(page, draft, i, rect_cell(rest, columns, count / columns, gap, i));
}

const struct screen new_task_screen = {.name = "new_task",
                                       .state_size = sizeof(struct new_task),
                                       .locks = true,
                                       .describe = describe,
                                       .act = act};
