/* The end of a visit: its stars, how each hand went, and the friend that three stars make. */
#include "modes/journey/visit.h"
#include "screens/journey/look.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "screens/work/task_view.h"
#include "ui/animals.h"
#include "ui/confetti.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/widgets.h"

enum { VERB_BACK, VERB_AGAIN, VERB_NEXT };

struct chapter_done {
    int chapter, stars;
    bool is_new_friend;
    struct place place;
    int64_t since;
};

void chapter_done_open(struct context *context, const struct visit *visit)
{
    struct chapter_done *done = navigator_push(context, &chapter_done_screen);
    *done = (struct chapter_done){visit->chapter, visit->stars,
                                  visit->stars == STARS_MAX && visit->stars_before < STARS_MAX,
                                  visit->place, context->now};
}

static void act(void *state, struct context *context, struct action action)
{
    int chapter = ((const struct chapter_done *)state)->chapter + (action.verb == VERB_NEXT);
    navigator_pop(context);
    if (chapter == CHAPTER_COUNT)
        every_way_open(context);
    else if (action.verb != VERB_BACK)
        chapter_open(context, chapter);
}

/* With three stars, the child's animal comes to stand beside its friend. */
static void describe_animals(struct page *page, const struct chapter_done *done, struct rect area,
                             int animal)
{
    int side = min_int(area.height, scaled(page, 230));
    struct rect disc = rect_around(rect_centre(area), side, side);
    if (done->stars > 1)
        confetti_describe(page, rect_grown(disc, side / 4), (struct rect){0}, done->since);
    if (done->stars == STARS_MAX) {
        float met = ease_out(page_progress(page, done->since, 3 * MOTION_USUAL));
        int apart = round_int((float)side * (1.2F - 0.48F * met));
        page_picture(page, rect_grown(disc, -side * 31 / 100), "💛");
        animal_describe(page, rect_moved(disc, -apart, 0), animal);
        disc.x += apart;
    }
    badge_describe(page, disc, chapter_looks[done->chapter].animal, COLOUR_PAPER);
}

static void describe_buttons(struct page *page, const struct chapter_done *done, struct rect bar)
{
    struct button buttons[] = {
        button_of(page, "back", STRING_TO_THE_MAP, SYMBOL_BACK, VERB_BACK),
        button_of(page, "again", STRING_AGAIN, SYMBOL_TURN, VERB_AGAIN),
        button_of(page, "next", STRING_GO_ON, SYMBOL_PLAY, VERB_NEXT),
    };
    if (done->chapter == CHAPTER_COUNT - 1)
        buttons[VERB_NEXT].control.text = page_string(page, STRING_EVERY_WAY);
    buttons[done->stars > 1 ? VERB_NEXT : VERB_AGAIN].look = BUTTON_MAIN;
    for (int i = 0; i < LENGTH(buttons); i++)
        button_describe(page, buttons[i], rect_cell(bar, LENGTH(buttons), 1, scaled(page, GAP), i));
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    static const enum string words[] = {STRING_ONE_STAR, STRING_TWO_STARS, STRING_THREE_STARS};
    const struct chapter_done *done = state;
    land_enter(page, done->chapter);
    struct rect rest = page_inside(page);
    rest = rect_around(rect_centre(rest), min_int(rest.width, scaled(page, 860)),
                       min_int(rest.height, scaled(page, 900)));
    for (int i = 0; i < 2; i++) {
        struct rect corner = page_inside(page);
        corner = (i ? rect_cut_right : rect_cut_left)(&corner, scaled(page, 150));
        page_picture(page, (i ? rect_cut_top : rect_cut_bottom)(&corner, scaled(page, 150)),
                     lands[done->chapter / CHAPTERS_A_LAND].scenery[i]);
    }
    describe_buttons(page, done, rect_cut_bottom(&rest, scaled_control(page, 104)));

    struct rect stars = rect_cut_top(&rest, rest.height * 28 / 100);
    rect_cut_bottom(&rest, scaled(page, 24));
    visit_marks_describe(page, rect_cut_bottom(&rest, scaled(page, 60)), done->place, FIRST_ALONE,
                         VISIT_STEPS);
    struct rect line = rect_cut_bottom(&rest, scaled(page, is_portrait(page) ? 150 : 84));
    describe_animals(page, done, rest, solo_progress(context)->animal);
    const char *text =
        page_string(page, done->is_new_friend ? STRING_NEW_FRIEND : words[done->stars - 1]);
    const struct task *task = &solo_progress(context)->task;
    if (task->id && task->kind == TASK_CHAPTER && task->detail == done->chapter &&
        !task_is_pending(task))
        task_describe_done(page, rect_around(rect_centre(line), line.width, scaled(page, 76)),
                           done->since);
    else
        prose_paragraph(page, line, text,
                        (struct lettering){scaled(page, 40), COLOUR_PAPER, ALIGN_CENTRE});
    page_label(page, "stars", stars, text, phrase_of_int(done->stars).text);
    stars_describe(page, stars, done->stars, page->palette.panel, done->since + MOTION_QUICK);
}

const struct screen chapter_done_screen = {.name = "chapter_done",
                                           .state_size = sizeof(struct chapter_done),
                                           .for_one_player = true,
                                           .describe = describe,
                                           .act = act};
