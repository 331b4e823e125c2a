/* The home screen, where children choose a game, a level and a language. */
#include <math.h>

#include "screens/journey/look.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "ui/animals.h"
#include "ui/board/card_view.h"
#include "ui/board/feedback_view.h"
#include "ui/level_picker.h"
#include "ui/mute.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum {
    VERB_MODE,
    VERB_LESSON,
    VERB_LANGUAGE,
    VERB_LEVEL,
    VERB_TEACHER,
    VERB_RULES,
    VERB_SWITCH_OFF,
    VERB_CONTEST
};

static void picture_practice(struct page *page, struct rect area)
{
    card_describe_row(page, &(struct hand){2, {{3, SUIT_CLUBS}, {8, SUIT_DIAMONDS}}}, area);
}

static void picture_sprint(struct page *page, struct rect area)
{
    page_picture(page, area, "⏱");
}

static void picture_table(struct page *page, struct rect area)
{
    int side = min_int(area.height, area.width / SEAT_MAX);
    area = rect_around(rect_centre(area), SEAT_MAX * side, side);
    for (int i = 0; i < SEAT_MAX; i++)
        badge_describe(page, rect_grown(rect_cell(area, SEAT_MAX, 1, 0, i), -side / 24),
                       animal_picture(animal_of_seat(i)), colour_of_seat(i));
}

static void picture_class(struct page *page, struct rect area)
{
    page_picture(page, area, "🏫");
}

/* A path climbs past three of the Journey's animals. */
static void picture_journey(struct page *page, struct rect area)
{
    enum { DOTS = 16, CHAPTERS_APART = 3 };
    int side = min_int(area.width * 28 / 100, area.height * 58 / 100);
    int dot = max_int(2, side / 24 * 2);
    struct rect low = {area.x, rect_bottom(area) - side, side, side};
    struct rect high = {rect_right(area) - side, area.y, side, side};
    for (int i = 1; i < DOTS; i++) {
        struct point at = rect_centre(rect_between(low, high, (float)i / DOTS));
        at.y -= round_int(sinf((float)i * 2 * (float)M_PI / DOTS) * (float)side / 6);
        page_box(page, rect_around(at, dot, dot), dot, COLOUR_GOLD);
    }
    for (int i = 0; i < 3; i++)
        badge_describe(page, rect_between(low, high, (float)i / 2),
                       chapter_looks[CHAPTERS_APART * i].animal, COLOUR_PAPER);
    struct rect middle = rect_between(low, high, 0.5F);
    stars_describe(page, (struct rect){middle.x, middle.y - side * 38 / 100, side, side * 42 / 100},
                   STARS_MAX, 0, LONG_AGO);
}

static const struct game {
    const char *name;
    enum string title;
    uint32_t fill;
    void (*picture)(struct page *page, struct rect area);
    const char *offer; /* the key of the setting that offers it */
    void (*open)(struct context *context);
    bool signs_in; /* the game asks first who is playing */
} modes[] = {
    {"solo", STRING_PRACTICE, 0xFF2B7F54U, picture_practice, "offer_practice", practice_open, true},
    {"sprint", STRING_SPRINT, 0xFFA65362U, picture_sprint, "offer_sprint", sprint_open, true},
    {"table", STRING_TABLE, 0xFF514998U, picture_table, "offer_table", lobby_open},
    {"class", STRING_CLASS, 0xFF8A5A14U, picture_class, "offer_class", class_open},
    {"journey", STRING_JOURNEY, 0xFF1F709EU, picture_journey, "offer_journey", journey_open, true},
};
enum { JOURNEY = LENGTH(modes) - 1 };

static void resume(void *state, struct context *context, int64_t away)
{
    (void)state;
    (void)away;
    players_sign_out(context);
    school_refresh_roster(&context->school);
    /* Idling comes home from any screen, and the welcome must wait for its answer. */
    if (context->settings.place == PLACE_ASK)
        navigator_push(context, &welcome_screen);
}

static void act(void *state, struct context *context, struct action action)
{
    (void)state;
    switch (action.verb) {
    case VERB_MODE:
        if (modes[action.argument].signs_in && players_can_sign_in(context))
            sign_in_open(context, modes[action.argument].open);
        else
            modes[action.argument].open(context);
        break;
    case VERB_LESSON:
        context->players.guest.taught = false;
        practice_open(context);
        break;
    case VERB_LANGUAGE:
        context->settings.language = (context->settings.language + 1) % LANGUAGE_COUNT;
        break;
    case VERB_TEACHER:
        pin_guard(context, &teacher_screen);
        break;
    case VERB_RULES:
        pin_guard(context, &rules_screen);
        break;
    case VERB_SWITCH_OFF:
        switch_off_open(context);
        break;
    case VERB_CONTEST:
        sign_in_open_for_pupil(context, contest_open);
        break;
    case VERB_LEVEL:
        context->level = action.argument;
        break;
    }
}

static void describe_mode(struct page *page, int index, struct rect tile)
{
    const struct game *mode = &modes[index];
    struct control control = {mode->name, page_string(page, mode->title), .rect = tile,
                              .action = {VERB_MODE, index}};
    button_describe_filled(page, &control, mode->fill);
    bool is_journey = index == JOURNEY;
    struct rect rest =
        rect_around(rect_centre(tile), min_int(tile.width - scaled(page, 48), scaled(page, 620)),
                    min_int(tile.height - scaled(page, 36), scaled(page, is_journey ? 520 : 260)));
    if (is_journey)
        page_text(page, rect_cut_bottom(&rest, scaled(page, 50)),
                  page_string(page, STRING_JOURNEY_BLURB),
                  (struct lettering){scaled(page, 32), COLOUR_PAPER, ALIGN_CENTRE});
    page_text(page, rect_cut_bottom(&rest, scaled(page, is_journey ? 90 : 64)), control.text,
              (struct lettering){scaled(page, is_journey ? 68 : 46), COLOUR_PAPER, ALIGN_CENTRE});
    mode->picture(page, rect_inset(rest, 0, is_journey ? scaled(page, 14) : scaled(page, 4)));
}

/* Lists the games on offer, apart from the Journey, and returns how many there are. */
static int find_offered(const struct context *context, int offered[JOURNEY])
{
    int count = 0;
    for (int i = 0; i < JOURNEY; i++) {
        bool fits = modes[i].open != lobby_open ||
                    seating_fits((struct seating){.seats = 2}, &context->panel);
        fits &= modes[i].open != class_open || !context_is_home(context);
        if (fits && settings_value(&context->settings, setting_named(modes[i].offer)))
            offered[count++] = i;
    }
    return max_int(count, 1); /* With none on offer, there is still Practice. */
}

/* At home these two take the place of Class. */
static void describe_tools(struct page *page, struct rect tile)
{
    int columns = tile.height < 2 * page_mm(page, 9.6F) + scaled(page, 10) ? 2 : 1;
    struct button tools[] = {
        button_of(page, "rules", STRING_RULES, SYMBOL_SLIDERS, VERB_RULES),
        button_of(page, "switch_off", STRING_SWITCH_OFF, SYMBOL_POWER, VERB_SWITCH_OFF)};
    for (int i = 0; i < LENGTH(tools); i++)
        button_describe(page, tools[i], rect_cell(tile, columns, 2 / columns, scaled(page, 10), i));
}

static void describe_modes(struct page *page, const int *offered, int games, struct rect area)
{
    int count = games + page->is_home;
    int gap = scaled(page, MARGIN);
    int rows = area.width > 2 * area.height ? 1 : min_int(count, 2);
    int columns = (count + rows - 1) / rows;
    for (int i = 0; i < count; i++) {
        struct rect tile = rect_cell(area, columns, rows, gap, i);
        if (i == count - 1)
            tile = rect_union(tile, rect_cell(area, columns, rows, gap, columns * rows - 1));
        if (i < games)
            describe_mode(page, offered[i], tile);
        else
            describe_tools(page, tile);
    }
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)state;
    bool portrait = is_portrait(page);
    struct rect rest = page_inside(page);
    struct rect bar = cut_bar_top(page, &rest);
    struct rect lesson = rect_cut_left(&bar, scaled(page, 280));
    button_describe(page,
                    button_of(page, "teacher", STRING_TEACHER,
                              page->is_home ? SYMBOL_PEOPLE : SYMBOL_LOCK, VERB_TEACHER),
                    rect_cut_right(&bar, scaled(page, 120)));
    rect_cut_right(&bar, scaled(page, GAP));
    button_describe(
        page, button_of(page, "language", STRING_OTHER_LANGUAGE, SYMBOL_LANGUAGE, VERB_LANGUAGE),
        rect_cut_right(&bar, scaled(page, 220)));
    rect_cut_right(&bar, scaled(page, GAP));
    struct rect title = portrait ? cut_bar_top(page, &rest) : bar;
    mute_describe(page, mute_cut(page, &title));
    page_text(page, title, words_with_target(page, STRING_MAKE_TARGET, context_rules(context)).text,
              (struct lettering){scaled(page, 76), COLOUR_PAPER, ALIGN_CENTRE});

    /* A ruined card has lost its pupils and its PIN, so it would pass for a new one. */
    bool is_ruined = context->school.is_ruined;
    struct message note = {STRING_SAVING_RUINED};
    if (is_ruined || context_rules_widened(context, &note)) {
        struct rect place = rect_cut_bottom(&rest, scaled(page, portrait ? 90 : 52));
        rect_cut_top(&place, scaled(page, 10));
        page_label(page, "notice", place, page_message(page, note).text,
                   is_ruined ? "ruined" : "ranks");
        prose_paragraph(page, place, page_message(page, note).text,
                        (struct lettering){scaled(page, 28),
                                           is_ruined ? COLOUR_RESULT : COLOUR_QUIET, ALIGN_CENTRE});
    }
    if (context->school.roster.contest.is_open) {
        struct button contest =
            button_of(page, "contest", STRING_CONTEST, SYMBOL_TROPHY, VERB_CONTEST);
        contest.look = BUTTON_MAIN;
        button_describe(page, contest, cut_bar_top(page, &rest));
    }
    int offered[JOURNEY] = {0};
    int count = find_offered(context, offered);
    if (context->settings.offer_journey) {
        int share = portrait ? 38 : 40;
        describe_mode(page, JOURNEY,
                      portrait ? rect_cut_top(&rest, rest.height * share / 100)
                               : rect_cut_left(&rest, rest.width * share / 100));
        (portrait ? rect_cut_top : rect_cut_left)(&rest, scaled(page, MARGIN));
    }
    if (context_offers_levels(context)) {
        level_picker_describe(page, rect_cut_bottom(&rest, scaled_control(page, 96)),
                              &context->dealer.levels, context->settings.level, context->level,
                              VERB_LEVEL);
        rect_cut_bottom(&rest, scaled(page, MARGIN));
    }

    describe_modes(page, offered, count, rest);
    if (modes[offered[0]].open == practice_open &&
        (players_may_be_guests(context) || !players_can_sign_in(context)))
        button_describe(
            page, button_of(page, "lesson", STRING_HOW_TO_PLAY, SYMBOL_TAP, VERB_LESSON), lesson);
}

const struct screen home_screen = {
    .name = "home", .resume = resume, .for_one_player = true, .describe = describe, .act = act};
