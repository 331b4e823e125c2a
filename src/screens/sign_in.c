/* A child says who they are by tapping their name or number. That lasts until the home screen. */
#include <stdio.h>

#include "base/parse.h"
#include "jobs/edit.h"
#include "screens/await.h"
#include "screens/name_tiles.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "screens/work/turn.h"
#include "ui/listing.h"
#include "ui/mute.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_PUPIL = LIST_VERB_COUNT, VERB_GUEST, VERB_CLASSES, VERB_CLASS, VERB_ANIMAL, VERB_ADD };

/* At the table the list opens under other children's fingers, which were on their way elsewhere. */
static const int64_t blocked_at_table = 700 * MILLISECOND;

struct sign_in {
    int seat;       /* at the table, or NO_SEAT */
    enum turn turn; /* that makes the screen upright for that seat */
    void (*then)(struct context *context);
    int64_t blocked_until;
    bool shows_classes, bars_the_seated, is_for_contest;
    int page;
};

static int classes_with_pupils(const struct roster *roster, int places[CLASS_MAX])
{
    int count = 0;
    for (int i = 0; i < roster->count; i++) {
        if (roster->classes[i].count > 0)
            places[count++] = i;
    }
    return count;
}

void sign_in_open(struct context *context, void (*then)(struct context *context))
{
    struct sign_in *sign_in = navigator_push(context, &sign_in_screen);
    *sign_in = (struct sign_in){NO_SEAT, TURN_0, then, LONG_AGO};
}

void sign_in_open_for_pupil(struct context *context, void (*then)(struct context *context))
{
    struct sign_in *sign_in = navigator_push(context, &sign_in_screen);
    *sign_in = (struct sign_in){NO_SEAT, TURN_0, then, LONG_AGO, .is_for_contest = true};
}

void sign_in_open_for_seat(struct context *context, int seat, enum turn turn, bool may_swap)
{
    struct sign_in *sign_in = navigator_push(context, &sign_in_screen);
    *sign_in = (struct sign_in){seat, turn, NULL, context->now + blocked_at_table,
                                .bars_the_seated = !may_swap};
}

/* Returns NULL while a class has to be chosen. */
static const struct school_class *class_shown(const struct sign_in *sign_in,
                                              const struct context *context)
{
    const struct roster *roster = &context->school.roster;
    int places[CLASS_MAX];
    if (context_is_home(context))
        return players_family(context);
    if (classes_with_pupils(roster, places) == 1)
        return roster_class(roster, roster->classes[places[0]].id);
    const struct school_class *last = roster_class(roster, context->players.last_class);
    return sign_in->shows_classes || !last || last->count == 0 ? NULL : last;
}

/* A pupil who sits elsewhere moves, so that two can change places. */
static void seat_player(struct context *context, int seat, struct player player)
{
    for (int i = 0; i < SEAT_MAX; i++) {
        if (context->players.seated[i].id == player.id)
            context->players.seated[i] = (struct player){0};
    }
    context->players.seated[seat] = player;
}

static struct player player_of(const struct pupil *pupil)
{
    return pupil ? (struct player){pupil->id, pupil->person, pupil->progress.animal}
                 : (struct player){0};
}

static void play_alone(struct context *context, const struct pupil *pupil)
{
    struct player player = player_of(pupil);
    /* A game that is under way ends first, so that its hand goes to the child who played it. */
    navigator_go_home(context);
    if (player.id != context->players.solo.id)
        players_sign_out(context);
    context->players.solo = player;
    if (pupil)
        school_follow_pupil(&context->school, player.id);
}

void sign_in_as(struct context *context, const struct pupil *pupil,
                void (*then)(struct context *context))
{
    play_alone(context, pupil);
    turn_start(context, then);
    then(context);
}

static void answer(const struct sign_in *sign_in, struct context *context,
                   const struct pupil *pupil)
{
    if (sign_in->seat != NO_SEAT) {
        navigator_pop(context);
        seat_player(context, sign_in->seat, player_of(pupil));
    } else if (sign_in->is_for_contest) {
        play_alone(context, pupil);
        sign_in->then(context);
    } else {
        sign_in_as(context, pupil, sign_in->then);
    }
}

static void on_added(struct context *context, const void *job)
{
    navigator_pop_to(context, &sign_in_screen);
    answer(navigator_state(context, &sign_in_screen), context,
           roster_pupil(&context->school.roster, ((const struct edit *)job)->id));
}

static bool has_number(const struct school_class *family, int wanted)
{
    for (int i = 0, number; i < family->count; i++) {
        if (parse_int(family->pupils[i].person.number, wanted, wanted, &number))
            return true;
    }
    return false;
}

static void add_player(struct context *context, int animal)
{
    const struct school_class *family = players_family(context);
    struct edit edit =
        job_edit(EDIT_ADD_PLAYER, family->id, string_in(context_language(context), STRING_FAMILY));
    int number = 1;
    while (has_number(family, number))
        number++;
    snprintf(edit.person.number, sizeof edit.person.number, "%d", number);
    edit.animal = animal;
    await_job(context, &edit.job, sizeof edit, on_added);
}

static void act(void *state, struct context *context, struct action action)
{
    struct sign_in *sign_in = state;
    if (context->now < sign_in->blocked_until)
        return;
    switch (action.verb) {
    case VERB_LIST_BACK:
        navigator_pop(context);
        break;
    case VERB_LIST_PAGE:
        sign_in->page = action.argument;
        break;
    case VERB_PUPIL:
        answer(sign_in, context, &class_shown(sign_in, context)->pupils[action.argument]);
        break;
    case VERB_GUEST:
        answer(sign_in, context, NULL);
        break;
    case VERB_ADD:
        avatar_open_for_newcomer(context, sign_in->turn, add_player);
        break;
    case VERB_ANIMAL:
        navigator_pop(context);
        avatar_open(context);
        break;
    case VERB_CLASSES:
        sign_in->shows_classes = true;
        sign_in->page = 0;
        break;
    case VERB_CLASS:
        context->players.last_class = context->school.roster.classes[action.argument].id;
        sign_in->shows_classes = false;
        sign_in->page = 0;
        /* This counts as a change of screen, so that a double tap cannot pick a pupil. */
        navigator_pop_to(context, &sign_in_screen);
        break;
    }
}

static struct grid describe_classes(struct page *page, const struct roster *roster, int page_number)
{
    int places[CLASS_MAX];
    struct grid grid = grid_of(page, toolbar_rest(page), (struct size){300, 120},
                               classes_with_pupils(roster, places), page_number);
    for (int i = grid.first; i < grid.end; i++) {
        page->epoch = (unsigned)roster->classes[places[i]].id;
        tile_describe(
            page,
            &(struct tile){{phrase_of("class%d", places[i]).text, roster->classes[places[i]].name,
                            .rect = grid_cell(&grid, i), .action = {VERB_CLASS, places[i]}}});
    }
    return grid;
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct sign_in *sign_in = state;
    const struct roster *roster = &context->school.roster;
    const struct school_class *shown = class_shown(sign_in, context);
    struct view whole = page_enter(page, page_bounds(page), sign_in->turn);
    if (sign_in->seat != NO_SEAT)
        page_ring(page, page_bounds(page), scaled(page, 24), scaled(page, 8),
                  colour_of_seat(sign_in->seat));

    struct grid grid =
        shown ? name_tiles_describe(page, toolbar_rest(page), shown, sign_in->page, VERB_PUPIL,
                                    page->is_home ? VERB_ADD : NO_NEWCOMERS,
                                    sign_in->bars_the_seated ? &context->players : NULL,
                                    turns_are_on(context) && sign_in->seat == NO_SEAT &&
                                        !sign_in->is_for_contest)
              : describe_classes(page, roster, sign_in->page);
    page->epoch = 0;
    struct toolbar toolbar = {page_string(page, shown ? STRING_WHO_IS_PLAYING : STRING_WHICH_CLASS),
                              .grid = &grid};
    if (sign_in->seat == NO_SEAT && page->speaker != SPEAKER_NONE)
        toolbar.tools[toolbar.count++] = mute_button(page);
    if (sign_in->seat == NO_SEAT && context->players.solo.id != NOBODY)
        toolbar.tools[toolbar.count++] =
            button_of(page, "animal", STRING_MY_ANIMAL, SYMBOL_HEART, VERB_ANIMAL);
    if (shown && !page->is_home && classes_with_pupils(roster, (int[CLASS_MAX]){0}) > 1)
        toolbar.tools[toolbar.count++] =
            button_of(page, "classes", STRING_OTHER_CLASS, SYMBOL_PEOPLE, VERB_CLASSES);
    if (!sign_in->is_for_contest && (sign_in->seat != NO_SEAT || players_may_be_guests(context)))
        toolbar.tools[toolbar.count++] =
            button_of(page, "guest", STRING_GUEST, SYMBOL_PLAY, VERB_GUEST);
    toolbar_describe(page, &toolbar);
    /* Scripts that turned the page of a class which now fits on one must go on working. */
    for (int i = 0; i < 2 && grid.pages == 1; i++)
        page_put_away(page, i ? "next" : "previous");
    page->view = whole;
}

const struct screen sign_in_screen = {.name = "sign_in",
                                      .state_size = sizeof(struct sign_in),
                                      .for_one_player = true,
                                      .describe = describe,
                                      .act = act};
