#include "screens/sign_in.h"

#include <string.h>

#include "screens/players.h"
#include "screens/screen.h"
#include "ui/listing.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { VERB_PUPIL = LIST_VERB_COUNT, VERB_GUEST, VERB_CLASSES, VERB_CLASS };

/* At the table the list opens under other children's fingers, which were on their way elsewhere. */
static const int64_t blocked_at_table = 700 * MILLISECOND;

struct asking {
    int64_t blocked_until;
    bool shows_classes;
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

bool sign_in_is_offered(const struct context *context)
{
    return classes_with_pupils(&context->school.roster, (int[CLASS_MAX]){0}) > 0;
}

static void ask(struct context *context, int seat, enum turn turn, const struct screen *to)
{
    context->sign_in =
        (struct sign_in){seat, turn, context->current, to, context->sign_in.class_id};
    context_go(context, &sign_in_screen);
}

void sign_in_for_solo(struct context *context, const struct screen *screen)
{
    ask(context, NO_SEAT, TURN_0, screen);
}

void sign_in_for_seat(struct context *context, int seat, enum turn turn)
{
    ask(context, seat, turn, NULL);
}

/* NULL while a class has to be chosen. */
static const struct school_class *class_shown(const struct asking *asking,
                                              const struct context *context)
{
    const struct roster *roster = &context->school.roster;
    int places[CLASS_MAX];
    if (classes_with_pupils(roster, places) == 1)
        return &roster->classes[places[0]];
    const struct school_class *last = roster_class(roster, context->sign_in.class_id);
    return asking->shows_classes || !last || last->count == 0 ? NULL : last;
}

/* A pupil who sits elsewhere moves, so that two can change places. */
static void seat_player(struct context *context, int seat, struct player player)
{
    for (int i = 0; i < SEAT_MAX; i++) {
        if (context->seated[i].id == player.id)
            context->seated[i] = (struct player){0};
    }
    context->seated[seat] = player;
}

static void answer(struct context *context, const struct pupil *pupil)
{
    const struct sign_in *sign_in = &context->sign_in;
    struct player player = pupil ? (struct player){pupil->id, pupil->person} : (struct player){0};
    if (sign_in->seat == NO_SEAT) {
        if (player.id != context->player.id)
            context_sign_out(context);
        context->player = player;
        context_go(context, sign_in->to);
    } else {
        seat_player(context, sign_in->seat, player);
        context_go_back(context, sign_in->from);
    }
}

static void enter(void *state, struct context *context)
{
    bool at_table = context->sign_in.seat != NO_SEAT;
    ((struct asking *)state)->blocked_until = at_table ? context->now + blocked_at_table : LONG_AGO;
}

static void act(void *state, struct context *context, struct press press)
{
    struct asking *asking = state;
    if (context->now < asking->blocked_until)
        return;
    switch (press.verb) {
    case VERB_LIST_BACK:
        context_go_back(context, context->sign_in.from);
        break;
    case VERB_LIST_PAGE:
        asking->page = press.argument;
        break;
    case VERB_PUPIL:
        answer(context, &class_shown(asking, context)->pupils[press.argument]);
        break;
    case VERB_GUEST:
        answer(context, NULL);
        break;
    case VERB_CLASSES:
        *asking = (struct asking){asking->blocked_until, .shows_classes = true};
        break;
    case VERB_CLASS:
        context->sign_in.class_id = context->school.roster.classes[press.argument].id;
        *asking = (struct asking){asking->blocked_until};
        context_go_back(context, &sign_in_screen);
        break;
    }
}

static struct grid describe_pupils(struct page *page, const struct school_class *shown,
                                   int page_number)
{
    bool has_names = false;
    for (int i = 0; i < shown->count; i++)
        has_names |= shown->pupils[i].person.name[0] != '\0';
    struct grid grid = grid_of(page, toolbar_rest(page), (struct size){has_names ? 195 : 110, 96},
                               shown->count, page_number);
    for (int i = grid.first; i < grid.end; i++) {
        const struct person *person = &shown->pupils[i].person;
        bool named = person_has_drawable_name(page, person) || !person->number[0];
        tile_describe(page, &(struct tile){{phrase_of("pupil%d", i).text,
                                            named ? person->name : person->number,
                                            person->number,
                                            grid_cell(&grid, i),
                                            {VERB_PUPIL, i}},
                                           named && person->number[0] ? person->number : NULL,
                                           .is_figure = !named && strlen(person->number) <= 3});
    }
    return grid;
}

static struct grid describe_classes(struct page *page, const struct roster *roster, int page_number)
{
    int places[CLASS_MAX];
    struct grid grid = grid_of(page, toolbar_rest(page), (struct size){300, 120},
                               classes_with_pupils(roster, places), page_number);
    for (int i = grid.first; i < grid.end; i++)
        tile_describe(
            page,
            &(struct tile){{phrase_of("class%d", places[i]).text, roster->classes[places[i]].name,
                            .rect = grid_cell(&grid, i), .action = {VERB_CLASS, places[i]}}});
    return grid;
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct asking *asking = state;
    const struct roster *roster = &context->school.roster;
    const struct school_class *shown = class_shown(asking, context);
    struct view whole = page_enter(page, page_bounds(page), context->sign_in.turn);
    if (context->sign_in.seat != NO_SEAT)
        page_ring(page, page_bounds(page), scaled(page, 24), scaled(page, 8),
                  colour_of_seat(context->sign_in.seat));

    page->epoch = context->school.roster_epoch;
    struct grid grid = shown ? describe_pupils(page, shown, asking->page)
                             : describe_classes(page, roster, asking->page);
    page->epoch = 0;
    struct toolbar toolbar = {page_string(page, shown ? STRING_WHO_IS_PLAYING : STRING_WHICH_CLASS),
                              .grid = &grid};
    if (shown && classes_with_pupils(roster, (int[CLASS_MAX]){0}) > 1)
        toolbar.tools[toolbar.count++] =
            button_of(page, "classes", STRING_OTHER_CLASS, SYMBOL_PEOPLE, VERB_CLASSES);
    toolbar.tools[toolbar.count++] =
        button_of(page, "guest", STRING_GUEST, SYMBOL_PLAY, VERB_GUEST);
    toolbar_describe(page, &toolbar);
    page->view = whole;
}

void sign_in_describe_button(struct page *page, struct rect area, const struct player *player,
                             int verb, bool disabled)
{
    struct phrase name = player->id == NOBODY ? phrase_of("%s", page_string(page, STRING_GUEST))
                                              : person_label(page, &player->person);
    struct lettering ink = {scaled(page, 36), 0, ALIGN_LEFT};
    int symbol_room = scaled(page, 52);
    int margin = scaled(page, 20);
    int width = 2 * margin + symbol_room + page_text_width(page, name.text, ink.size);
    area = rect_around(rect_centre(area), min_int(area.width, width), area.height);
    ink.colour = button_describe_ground(page,
                                        &(struct control){"who",
                                                          name.text,
                                                          player->person.number,
                                                          area,
                                                          {verb, 0},
                                                          .disabled = disabled,
                                                          .rejects_palms = true},
                                        false);
    area = rect_inset(area, margin, 0);
    page_text(page, rect_cut_left(&area, symbol_room), SYMBOL_PERSON, ink);
    prose_line(page, area, name.text, ink);
}

const struct screen sign_in_screen = {.name = "sign_in",
                                      .state_size = sizeof(struct asking),
                                      .enter = enter,
                                      .describe = describe,
                                      .act = act};
