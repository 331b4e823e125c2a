/* The first screen of a new device, which asks for the language, and whether it is at school. */
#include "screens/screens.h"
#include "ui/symbols.h"
#include "ui/widgets.h"

enum { VERB_PLACE, VERB_LANGUAGE, VERB_BACK };

static void act(void *state, struct context *context, struct action action)
{
    (void)state;
    if (action.verb == VERB_BACK) {
        navigator_pop(context);
    } else if (action.verb == VERB_LANGUAGE) {
        context_change_setting(context, setting_named("language"),
                               (context->settings.language + 1) % LANGUAGE_COUNT);
    } else {
        context_change_setting(context, setting_named("place"), action.argument);
        navigator_go_home(context);
        const struct school *school = &context->school;
        if (action.argument == PLACE_SCHOOL && school->pin_is_known && !pin_is_set(&school->pin))
            pin_choose(context);
    }
}

static void describe_place(struct page *page, struct rect tile, enum venue place, bool is_chosen)
{
    static const struct {
        const char *name, *picture;
        enum string title, blurb;
        uint32_t fill;
    } looks[] = {
        [PLACE_SCHOOL] = {"at_school", "🏫", STRING_PLACE_SCHOOL, STRING_PLACE_SCHOOL_BLURB,
                          0xFF1F709EU},
        [PLACE_HOME] = {"at_home", "🏡", STRING_PLACE_HOME, STRING_PLACE_HOME_BLURB, 0xFF8A5A14U}};
    struct control control = {looks[place].name,   page_string(page, looks[place].title),
                              .rect = tile,        .action = {VERB_PLACE, (int)place},
                              .marked = is_chosen, .rejects_palms = true};
    button_describe_filled(page, &control, looks[place].fill);
    struct rect rest = rect_around(rect_centre(tile), tile.width - scaled(page, 48),
                                   min_int(tile.height - scaled(page, 48), scaled(page, 400)));
    page_text(page, rect_cut_bottom(&rest, scaled(page, 50)), page_string(page, looks[place].blurb),
              (struct lettering){scaled(page, 32), COLOUR_PAPER, ALIGN_CENTRE});
    page_text(page, rect_cut_bottom(&rest, scaled(page, 90)), control.text,
              (struct lettering){scaled(page, 64), COLOUR_PAPER, ALIGN_CENTRE});
    page_picture(page, rest, looks[place].picture);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)state;
    struct rect rest = page_inside(page);
    struct rect bar = cut_bar_top(page, &rest);
    if (context->settings.place != PLACE_ASK)
        button_describe_wordless(page, button_of(page, "back", STRING_BACK, SYMBOL_BACK, VERB_BACK),
                                 cut_square_left(page, &bar));
    struct button language =
        button_of(page, "language", STRING_OTHER_LANGUAGE, SYMBOL_LANGUAGE, VERB_LANGUAGE);
    language.look = BUTTON_MAIN;
    button_describe(page, language, rect_cut_right(&bar, scaled(page, 300)));
    page_text(page,
              rect_inset(is_portrait(page) ? rect_cut_top(&rest, scaled(page, 130)) : bar,
                         scaled(page, GAP), 0),
              page_string(page, STRING_WELCOME),
              (struct lettering){scaled(page, 56), COLOUR_PAPER,
                                 is_portrait(page) ? ALIGN_CENTRE : ALIGN_LEFT});
    int columns = is_portrait(page) ? 1 : 2;
    for (enum venue place = PLACE_SCHOOL; place <= PLACE_HOME; place++)
        describe_place(page,
                       rect_cell(rest, columns, 2 / columns, scaled(page, MARGIN), (int)place),
                       place, context->settings.place == (int)place);
}

const struct screen welcome_screen = {
    .name = "welcome", .for_one_player = true, .describe = describe, .act = act};
