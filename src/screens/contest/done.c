/* The end of an attempt. It tells a pupil their own result, and nothing of anybody else's. */
#include "screens/contest/look.h"
#include "screens/contest/screens.h"
#include "screens/players.h"
#include "screens/work/announce.h"
#include "ui/animals.h"
#include "ui/confetti.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/widgets.h"

struct contest_done {
    struct contest_entry entry;
    enum contest_ending ending;
    int64_t since, leaves_at;
};

int64_t contest_leaves_at(const struct context *context)
{
    float minutes = context->settings.idle_sign_out;
    return context->now + round_int(60 * (minutes > 0 ? minutes : 10)) * SECOND;
}

void contest_done_open(struct context *context, const struct contest_entry *entry,
                       enum contest_ending ending)
{
    struct contest_done *done = navigator_push(context, &contest_done_screen);
    *done = (struct contest_done){*entry, ending, context->now, contest_leaves_at(context)};
}

static void advance(void *state, struct context *context)
{
    if (context->now >= ((const struct contest_done *)state)->leaves_at)
        navigator_go_home(context);
}

static void act(void *state, struct context *context, struct action action)
{
    (void)state;
    (void)action;
    navigator_go_home(context);
}

static void describe_pupil(struct page *page, const struct contest_done *done,
                           const struct player *player, struct rect area)
{
    struct phrase name = person_label(page, &player->person);
    struct rect line = rect_cut_bottom(&area, scaled(page, 80));
    page_label(page, "player", line, name.text, player->person.number);
    prose_line(page, line, name.text,
               (struct lettering){scaled(page, 48), COLOUR_PAPER, ALIGN_CENTRE});
    int side = min_int(area.height * 9 / 10, scaled(page, 260));
    struct rect disc = rect_around(rect_centre(area), side, side);
    if (done->ending != ENDED_EARLIER)
        confetti_describe(page, rect_grown(disc, side / 8), (struct rect){0}, done->since);
    animal_describe(page, disc, player->animal);
    /* Everybody has the same ribbon, since nobody knows their place yet. */
    page_picture(page, rect_moved(rect_grown(disc, -side / 4), side * 42 / 100, side * 3 / 10),
                 "🏅");
}

static void describe_result(struct page *page, const struct contest_entry *entry, struct rect area)
{
    page_box(page, area, scaled(page, 32), page->palette.panel);
    struct phrase solved = phrase_of_int(entry->solved);
    page_label(page, "solved", area, solved.text, solved.text);
    area = rect_grown(area, -scaled(page, 20));
    if (entry->solved > 0) {
        struct rect line = rect_cut_bottom(&area, scaled(page, 56));
        struct phrase time = minutes_phrase(entry->milliseconds / 1000);
        page_label(page, "time", line, time.text, phrase_of_int(entry->milliseconds / 1000).text);
        page_text(page, line, phrase_of("%s %s", SYMBOL_STOPWATCH, time.text).text,
                  (struct lettering){scaled(page, 40), COLOUR_QUIET, ALIGN_CENTRE});
    }
    int hands = entry->contest.hands;
    heat_marks_describe(page, rect_cut_bottom(&area, scaled(page, 84)), hands,
                        hands > 10 ? (hands + 1) / 2 : hands, entry->solved_hands, -1);
    page_text(page, rect_cut_bottom(&area, scaled(page, 50)),
              page_string(page, STRING_HANDS_SOLVED),
              (struct lettering){scaled(page, 34), COLOUR_QUIET, ALIGN_CENTRE});
    page_text(page, area, solved.text, (struct lettering){area.height, COLOUR_GOLD, ALIGN_CENTRE});
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct contest_done *done = state;
    const struct contest_entry *entry = &done->entry;
    arena_enter(page);
    page_wake_at(page, done->leaves_at);
    struct rect rest = page_inside(page);
    rest = rect_around(rect_centre(rest), min_int(rest.width, scaled(page, 1040)),
                       min_int(rest.height, scaled(page, 1080)));

    struct button home = button_of(page, "home", STRING_HOME, SYMBOL_HOME, 0);
    home.look = BUTTON_MAIN;
    home.control.disabled =
        done->ending == ENDED_BY_CLOCK && results_block_input(page, done->since);
    struct rect row = rect_cut_bottom(&rest, scaled_control(page, 100));
    button_describe(page, home, rect_around(rect_centre(row), scaled(page, 420), row.height));
    rect_cut_bottom(&rest, scaled(page, 28));

    enum string words = done->ending == ENDED_EARLIER           ? STRING_CONTEST_PLAYED
                        : entry->solved == entry->contest.hands ? STRING_CONTEST_ALL_SOLVED
                        : entry->solved > 0                     ? STRING_CONTEST_WELL_DONE
                                                                : STRING_CONTEST_THANKS;
    prose_line(page, rect_cut_top(&rest, scaled(page, 110)), page_string(page, words),
               (struct lettering){scaled(page, 60), COLOUR_PAPER, ALIGN_CENTRE});
    struct rect pupil = is_portrait(page) ? rect_cut_top(&rest, rest.height * 45 / 100)
                                          : rect_cut_left(&rest, rest.width * 40 / 100);
    announce_to_room(page, &context->players.solo.person);
    describe_result(page, entry, rest);
    describe_pupil(page, done, &context->players.solo, rect_grown(pupil, -scaled(page, 12)));
}

const struct screen contest_done_screen = {.name = "contest_done",
                                           .state_size = sizeof(struct contest_done),
                                           .stays_up = true,
                                           .for_one_player = true,
                                           .advance = advance,
                                           .describe = describe,
                                           .act = act};
