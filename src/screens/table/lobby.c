/* Before a match at the table, the children choose the game and the seating here. */
#include "screens/screens.h"
#include "screens/table/table.h"
#include "ui/board/feedback_view.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { VERB_HOME, VERB_GAME, VERB_SEATING, VERB_START };

static const struct {
    const char *name;
    struct seating seating;
} seatings[] = {
    {"seats2", {2, false}},       {"seats3", {3, false}},       {"seats4", {4, false}},
    {"seats3_around", {3, true}}, {"seats4_around", {4, true}},
};

/* The children's choices last until the teacher changes a setting. */
struct lobby {
    unsigned settings_epoch;
    enum table_game game;
    struct seating seating;
};

void lobby_open(struct context *context)
{
    struct lobby *lobby = navigator_push(context, &lobby_screen);
    if (lobby->settings_epoch != context->settings_epoch) {
        lobby->game = (enum table_game)context->settings.table_game;
        lobby->seating.seats = context->settings.seats;
    }
    lobby->settings_epoch = context->settings_epoch;
}

static void act(void *state, struct context *context, struct action action)
{
    struct lobby *lobby = state;
    if (action.verb == VERB_GAME)
        lobby->game = (enum table_game)action.argument;
    else if (action.verb == VERB_SEATING)
        lobby->seating = seatings[action.argument].seating;
    else if (action.verb == VERB_START)
        table_open(context, lobby->game, lobby->seating);
    else
        navigator_go_home(context);
}

static void describe_note(struct page *page, struct rect *rest, const char *name, const char *text)
{
    struct rect line = rect_cut_top(rest, scaled(page, 64));
    page_label(page, name, line, text, NULL);
    page_text(page, line, text, (struct lettering){scaled(page, 32), COLOUR_QUIET, ALIGN_CENTRE});
}

static void describe_games(struct page *page, enum table_game chosen, const struct rules *rules,
                           struct rect *rest)
{
    int rows = is_portrait(page) ? 2 : 1;
    struct rect area = rect_cut_top(rest, rows * scaled(page, 134));
    for (int i = 0; i < TABLE_GAME_COUNT; i++) {
        const struct table_game_look *game = &table_games[i];
        struct button button = button_of(page, game->name, game->title, game->symbol, VERB_GAME);
        button.control.action.argument = i;
        button.control.selected = i == (int)chosen;
        button_describe(page, button,
                        rect_cell(area, TABLE_GAME_COUNT / rows, rows, scaled(page, GAP), i));
    }
    describe_note(page, rest, "blurb",
                  words_with_target(page, table_games[chosen].blurb, rules).text);
}

static void describe_seatings(struct page *page, const struct context *context,
                              struct seating chosen, struct rect *rest)
{
    int rows = is_portrait(page) ? 2 : 1;
    struct rect area = rect_cut_top(rest, rows * scaled(page, 176));
    bool all_fit = true;
    for (int i = 0; i < LENGTH(seatings); i++) {
        struct seating seating = seatings[i].seating;
        struct phrase seats = phrase_of_int(seating.seats);
        struct control control = {
            .name = seatings[i].name,
            .text = seats.text,
            .rect =
                rect_cell(area, (LENGTH(seatings) + rows - 1) / rows, rows, scaled(page, GAP), i),
            .action = {VERB_SEATING, i},
            .disabled = !seating_fits(seating, &context->panel),
            .selected = seating.seats == chosen.seats && seating.one_a_side == chosen.one_a_side};
        button_describe_box(page, &control, false);
        struct rect plan =
            rect_around(rect_centre(control.rect), scaled(page, 176), scaled(page, 124));
        seating_describe(page, plan, seating, &context->panel);
        all_fit &= !control.disabled;
    }
    if (!all_fit)
        describe_note(page, rest, "notice", page_string(page, STRING_SEATS_TOO_SMALL));
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct lobby *lobby = state;
    struct seating seating = seating_fitted(lobby->seating, &context->panel);
    struct rect rest = page_inside(page);
    heading_describe(page, &rest, button_of(page, "home", STRING_HOME, SYMBOL_HOME, VERB_HOME),
                     page_string(page, STRING_TABLE));
    struct rect bar = cut_bar_bottom(page, &rest);
    struct button start = button_of(page, "start", STRING_START, SYMBOL_PLAY, VERB_START);
    start.look = BUTTON_MAIN;
    start.control.disabled = seating.seats == 0;
    button_describe(page, start, rect_around(rect_centre(bar), scaled(page, 420), bar.height));

    int spare = rest.height - scaled(page, (is_portrait(page) ? 2 : 1) * (134 + 176) + 2 * 64);
    rect_cut_top(&rest, spare / 2);
    describe_games(page, lobby->game, context_rules(context), &rest);
    rect_cut_top(&rest, spare / 3);
    describe_seatings(page, context, seating, &rest);
}

const struct screen lobby_screen = {.name = "lobby",
                                    .state_size = sizeof(struct lobby),
                                    .keeps_state = true,
                                    .for_one_player = true,
                                    .describe = describe,
                                    .act = act};
