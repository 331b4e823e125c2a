/* The home screen, where children choose a game, a level and a language. */
#include "screens/players.h"
#include "screens/screens.h"
#include "ui/board/card_view.h"
#include "ui/level_picker.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { VERB_MODE, VERB_LESSON, VERB_LANGUAGE, VERB_LEVEL, VERB_TEACHER };

static void picture_practice(struct page *page, struct rect area)
{
    card_describe_row(page, &(struct hand){2, {{3, SUIT_CLUBS}, {8, SUIT_DIAMONDS}}}, area);
}

static void picture_sprint(struct page *page, struct rect area)
{
    page_text(page, area, SYMBOL_STOPWATCH,
              (struct lettering){area.height, COLOUR_PAPER, ALIGN_CENTRE});
}

static void picture_table(struct page *page, struct rect area)
{
    area = rect_around(rect_centre(area), area.height * 3 / 2, area.height);
    page_box(page, area, area.height / 6, COLOUR_PANEL);
    seating_describe(page, rect_grown(area, -area.height / 12), (struct seating){4, false}, true);
}

static void picture_class(struct page *page, struct rect area)
{
    area = rect_around(rect_centre(area), min_int(area.width, area.height * 7 / 4), area.height);
    struct rect children = rect_cut_bottom(&area, area.height * 28 / 100);
    rect_cut_bottom(&area, area.height / 14);
    for (int i = 0; i < 5; i++)
        page_text(page, rect_cell(children, 5, 1, 0, i), SYMBOL_PERSON,
                  (struct lettering){children.height, COLOUR_PAPER, ALIGN_CENTRE});
    card_describe_row(
        page, &(struct hand){3, {{1, SUIT_SPADES}, {2, SUIT_HEARTS}, {12, SUIT_CLUBS}}}, area);
}

static const struct game {
    const char *name;
    enum string title, blurb;
    void (*picture)(struct page *page, struct rect area);
    const char *offer; /* the key of the setting that offers it */
    void (*open)(struct context *context);
    bool signs_in; /* the game asks first who is playing */
} modes[] = {
    {"solo", STRING_PRACTICE, STRING_PRACTICE_BLURB, picture_practice, "offer_practice",
     practice_open, true},
    {"sprint", STRING_SPRINT, STRING_SPRINT_BLURB, picture_sprint, "offer_sprint", sprint_open,
     true},
    {"table", STRING_TABLE, STRING_TABLE_BLURB, picture_table, "offer_table", lobby_open},
    {"class", STRING_CLASS, STRING_CLASS_BLURB, picture_class, "offer_class", class_open},
};

static void resume(void *state, struct context *context, int64_t away)
{
    (void)state;
    (void)away;
    players_sign_out(context);
    school_refresh_roster(&context->school);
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
        pin_open(context, false);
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
    button_describe_box(page, &control, false);
    struct rect rest = rect_around(rect_centre(tile), tile.width - scaled(page, 32),
                                   min_int(tile.height - scaled(page, 48), scaled(page, 320)));
    page_text(page, rect_cut_bottom(&rest, scaled(page, 44)), page_string(page, mode->blurb),
              (struct lettering){scaled(page, 28), COLOUR_QUIET, ALIGN_CENTRE});
    page_text(page, rect_cut_bottom(&rest, scaled(page, 72)), control.text,
              (struct lettering){scaled(page, 52), COLOUR_PAPER, ALIGN_CENTRE});
    mode->picture(page, rect_around(rect_centre(rest), rest.width,
                                    min_int(rest.height - scaled(page, 12), scaled(page, 156))));
}

/* Returns whether Practice is among the games on offer. */
static bool describe_modes(struct page *page, const struct context *context, struct rect area)
{
    int offered[LENGTH(modes)] = {0}; /* With no game on offer, there is still Practice. */
    int count = 0;
    for (int i = 0; i < LENGTH(modes); i++) {
        bool fits = modes[i].open != lobby_open ||
                    seating_fits((struct seating){.seats = 2}, &context->panel);
        if (fits && settings_value(&context->settings, setting_named(modes[i].offer)))
            offered[count++] = i;
    }
    count = max_int(count, 1);
    int rows = is_portrait(page) ? min_int(count, 2) : 1;
    for (int i = 0; i < count; i++)
        describe_mode(page, offered[i],
                      rect_cell(area, (count + rows - 1) / rows, rows, scaled(page, MARGIN), i));
    return modes[offered[0]].open == practice_open;
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)state;
    bool portrait = is_portrait(page);
    struct rect rest = page_inside(page);
    struct rect bar = cut_bar_top(page, &rest);
    struct rect lesson = rect_cut_left(&bar, scaled(page, 280));
    button_describe(page, button_of(page, "teacher", STRING_TEACHER, SYMBOL_LOCK, VERB_TEACHER),
                    rect_cut_right(&bar, scaled(page, 120)));
    rect_cut_right(&bar, scaled(page, GAP));
    button_describe(
        page, button_of(page, "language", STRING_OTHER_LANGUAGE, SYMBOL_LANGUAGE, VERB_LANGUAGE),
        rect_cut_right(&bar, scaled(page, 220)));
    struct rect title = rect_cut_top(&rest, scaled(page, portrait ? 170 : 36));
    if (!portrait)
        title =
            rect_around((struct point){rect_centre(title).x, rect_centre(rect_union(title, bar)).y},
                        scaled(page, 500), title.height);
    page_text(page, title, page_string(page, STRING_TITLE),
              (struct lettering){scaled(page, 92), COLOUR_PAPER, ALIGN_CENTRE});

    if (context_ranks_widened(context))
        pill_describe(
            page, rect_moved(rect_cut_bottom(&rest, scaled(page, 56)), 0, scaled(page, 10)),
            &(struct pill){"notice", SYMBOL_SLIDERS, page_string(page, STRING_RANKS_WIDENED),
                           "ranks", COLOUR_PANEL, COLOUR_QUIET, NULL});
    if (context->settings.deals == DEALS_SOLVABLE) {
        level_picker_describe(page, rect_cut_bottom(&rest, scaled_control(page, 96)),
                              &context->dealer.levels, context->settings.level, context->level,
                              VERB_LEVEL);
        page_text(page, rect_cut_bottom(&rest, scaled(page, 52)), page_string(page, STRING_LEVEL),
                  (struct lettering){scaled(page, 28), COLOUR_QUIET, ALIGN_CENTRE});
        rect_cut_bottom(&rest, scaled(page, 12));
    }

    if (describe_modes(page, context, rest))
        button_describe(
            page, button_of(page, "lesson", STRING_HOW_TO_PLAY, SYMBOL_TAP, VERB_LESSON), lesson);
}

const struct screen home_screen = {
    .name = "home", .resume = resume, .for_one_player = true, .describe = describe, .act = act};
