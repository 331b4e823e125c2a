/* Before a match at the table, the children choose the game and the seating here. */
#include "screens/screens.h"
#include "screens/table/table.h"
#include "ui/animals.h"
#include "ui/board/feedback_view.h"
#include "ui/prose.h"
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
    struct rect line = rect_cut_bottom(rest, scaled(page, is_portrait(page) ? 84 : 52));
    page_label(page, name, line, text, NULL);
    prose_paragraph(page, line, text,
                    (struct lettering){scaled(page, 30), COLOUR_QUIET, ALIGN_CENTRE});
}

static void describe_games(struct page *page, enum table_game chosen, struct rect area)
{
    int rows = is_portrait(page) ? 2 : 1;
    for (int i = 0; i < TABLE_GAME_COUNT; i++) {
        const struct table_game_look *game = &table_games[i];
        struct rect tile = rect_cell(area, TABLE_GAME_COUNT / rows, rows, scaled(page, GAP), i);
        struct control control = {game->name, page_string(page, game->title), .rect = tile,
                                  .action = {VERB_GAME, i}, .selected = i == (int)chosen};
        uint32_t ink = button_describe_filled(page, &control, game->fill);
        tile = rect_around(rect_centre(tile), tile.width - scaled(page, 32),
                           min_int(tile.height - scaled(page, 32), scaled(page, 230)));
        bool is_low = tile.height < scaled(page, 130);
        struct rect words = is_low ? rect_cut_right(&tile, tile.width * 60 / 100)
                                   : rect_cut_bottom(&tile, scaled(page, 56));
        page_text(page, rect_inset(words, scaled(page, 8), 0), control.text,
                  (struct lettering){scaled(page, is_low ? 32 : 42), ink, ALIGN_CENTRE});
        badge_describe(page, tile, game->picture, control.selected ? COLOUR_RESULT : COLOUR_PAPER);
    }
}

/* The seatings take the bottom of *rest. */
static void describe_seatings(struct page *page, const struct context *context,
                              struct seating chosen, struct rect *rest)
{
    bool all_fit = true;
    for (int i = 0; i < LENGTH(seatings); i++)
        all_fit &= seating_fits(seatings[i].seating, &context->panel);
    if (!all_fit)
        describe_note(page, rest, "notice", page_string(page, STRING_SEATS_TOO_SMALL));

    int rows = is_portrait(page) ? 2 : 1;
    struct rect area = rect_cut_bottom(rest, rows * scaled(page, 160));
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
    }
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

    describe_seatings(page, context, seating, &rest);
    rect_cut_bottom(&rest, scaled(page, 8));
    describe_note(
        page, &rest, "blurb",
        words_with_target(page, table_games[lobby->game].blurb, context_rules(context)).text);
    describe_games(page, lobby->game, rest);
}

const struct screen lobby_screen = {.name = "lobby",
                                    .state_size = sizeof(struct lobby),
                                    .keeps_state = true,
                                    .for_one_player = true,
                                    .describe = describe,
                                    .act = act};
