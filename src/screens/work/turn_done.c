/* The end of a turn: the game thanks the child, and shows who is next. */
#include "jobs/work.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "screens/sounds.h"
#include "screens/work/announce.h"
#include "ui/animals.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/widgets.h"

enum { VERB_HOME, VERB_ABSENT, VERB_WHO, VERB_NEXT };

struct turn_done {
    void (*game)(struct context *context);
    struct player last;
    int solved;
    int64_t class_id;
    int passed; /* children who were called, and are not here */
    int64_t since;
};

void turn_done_open(struct context *context, void (*then)(struct context *context))
{
    navigator_go_home(context);
    const struct roster *roster = &context->school.roster;
    struct players *players = &context->players;
    const struct pupil *pupil = roster_pupil(roster, players->solo.id);
    struct turn_done *done = navigator_push(context, &turn_done_screen);
    *done = (struct turn_done){then, players->solo, players->turn.solved,
                               pupil                ? context_class_of(context, pupil->id)->id
                               : roster->count == 1 ? roster->classes[0].id
                                                    : players->last_class,
                               .since = context->now};
    done->last.animal = solo_progress(context)->animal;
    /* A child who has thought about one hand for their whole turn has had it too. */
    if (pupil && !pupil->progress.had_turn) {
        player_progress(context, &players->solo)->had_turn = true;
        player_save_progress(context, pupil->id);
    }
    players_sign_out(context);
    players->turn = (struct player_turn){0};
    sounds_ask(context, CUE_FINISH, NO_SEAT);
}

/* The class is called in list order from the last player on, first those who have had no turn.
 * Returns NULL when there is nobody to call. */
static const struct pupil *next_pupil(const struct turn_done *done, const struct context *context)
{
    const struct school_class *class = roster_class(&context->school.roster, done->class_id);
    int start = 0;
    for (int i = 0; class && i < class->count; i++)
        start = class->pupils[i].id == done->last.id ? i + 1 : start;
    int passed = done->passed;
    for (int i = 0; class && i < 2 * class->count; i++) {
        const struct pupil *pupil = &class->pupils[(start + i) % class->count];
        if (pupil->progress.had_turn == i / class->count && pupil->id != done->last.id &&
            passed-- == 0)
            return pupil;
    }
    return NULL;
}

static void act(void *state, struct context *context, struct action action)
{
    struct turn_done *done = state;
    const struct pupil *next = next_pupil(done, context);
    if (action.verb == VERB_HOME) {
        navigator_go_home(context);
    } else if (action.verb == VERB_ABSENT) {
        done->passed++;
        done->passed = next_pupil(done, context) ? done->passed : 0;
    } else if (action.verb == VERB_WHO || !next) {
        sign_in_open(context, done->game);
    } else {
        /* Everyone who is here has had a turn, so a new round begins. */
        if (next->progress.had_turn)
            school_clear_turns(&context->school, done->class_id);
        sign_in_as(context, next, done->game);
    }
}

static void describe_child(struct page *page, struct rect area, int animal, const char *words,
                           const char *name, uint32_t ink, float hop)
{
    area = rect_around(rect_centre(area), area.width - scaled(page, 48),
                       min_int(area.height - scaled(page, 48), scaled(page, 580)));
    prose_line(page, rect_cut_top(&area, scaled(page, 64)), words,
               (struct lettering){scaled(page, 46), ink, ALIGN_CENTRE});
    prose_line(page, rect_cut_bottom(&area, scaled(page, 84)), name,
               (struct lettering){scaled(page, 64), ink, ALIGN_CENTRE});
    int side = min_int(min_int(area.width, area.height) - scaled(page, 32), scaled(page, 340));
    area = rect_moved(rect_around(rect_centre(area), side, side), 0,
                      -round_int(hop * (float)scaled(page, 14)));
    page_box(page, area, side, COLOUR_PAPER);
    animal_describe(page, rect_grown(area, -side / 30), animal);
}

static void describe_thanks(struct page *page, const struct turn_done *done, struct rect area)
{
    struct phrase name = done->last.id == NOBODY ? phrase_of("%s", page_string(page, STRING_GUEST))
                                                 : person_label(page, &done->last.person);
    page_box(page, area, scaled(page, 28), COLOUR_PANEL);
    page_label(page, "thanks", area, name.text, phrase_of_int(done->solved).text);
    if (done->solved > 0) {
        struct rect line = rect_cut_bottom(&area, scaled(page, 64));
        page_text(
            page, rect_moved(line, 0, -scaled(page, 20)),
            page_filled(page, STRING_TURN_SOLVED, phrase_of_int(done->solved).text, NULL).text,
            (struct lettering){scaled(page, 36), COLOUR_GOLD, ALIGN_CENTRE});
    }
    describe_child(page, area, done->last.animal, page_string(page, STRING_THANK_YOU), name.text,
                   COLOUR_PAPER, ease_bump(page_progress(page, done->since, 2 * MOTION_USUAL)));
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct turn_done *done = state;
    const struct pupil *next = next_pupil(done, context);
    bool is_blocked = results_block_input(page, done->since);
    struct rect rest = page_inside(page);
    struct rect bar = cut_bar_bottom(page, &rest);
    struct button buttons[] = {
        button_of(page, "home", STRING_HOME, SYMBOL_HOME, VERB_HOME),
        button_of(page, "who", STRING_SOMEONE_ELSE, SYMBOL_PEOPLE, VERB_WHO),
        button_of(page, "absent", STRING_NOT_HERE, SYMBOL_PASS, VERB_ABSENT)};
    int count = LENGTH(buttons) - !next;
    for (int i = 0; i < count; i++) {
        buttons[i].control.disabled = is_blocked;
        button_describe(page, buttons[i], rect_cell(bar, count, 1, scaled(page, GAP), i));
    }
    if (!next) {
        describe_thanks(page, done, rest);
        return;
    }
    announce_to_room(page, &next->person);
    bool portrait = is_portrait(page);
    describe_thanks(page, done,
                    portrait ? rect_cut_top(&rest, rest.height * 43 / 100)
                             : rect_cut_left(&rest, rest.width * 40 / 100));
    page_text(page, (portrait ? rect_cut_top : rect_cut_left)(&rest, scaled(page, 96)),
              portrait ? SYMBOL_DOWN : SYMBOL_NEXT,
              (struct lettering){scaled(page, 64), COLOUR_QUIET, ALIGN_CENTRE});
    struct phrase name = person_label(page, &next->person);
    page->epoch = (unsigned)next->id;
    struct control control = {"next", name.text,      next->person.number,
                              rest,   {VERB_NEXT, 0}, .disabled = is_blocked};
    uint32_t ink = button_describe_box(page, &control, true);
    describe_child(page, rest, next->progress.animal, page_string(page, STRING_YOUR_TURN),
                   name.text, ink, 0);
}

const struct screen turn_done_screen = {.name = "turn_done",
                                        .state_size = sizeof(struct turn_done),
                                        .for_one_player = true,
                                        .describe = describe,
                                        .act = act};
