/* The Journey's map: four lands, and a path that winds through the twelve chapters. */
#include <math.h>

#include "screens/journey/look.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "screens/work/task_view.h"
#include "ui/animals.h"
#include "ui/mute.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/widgets.h"

enum { VERB_HOME, VERB_CHAPTER, VERB_EVERY_WAY, VERB_ANIMAL, VERB_TASK };

static const int64_t walk_duration = 700 * MILLISECOND;

struct map {
    int hands_to_solve; /* in the classic game, with fractions */
    int from, at;       /* the child's animal has walked between these chapters */
    int64_t since;
};

void journey_open(struct context *context)
{
    struct rules every_hand = RULES_CLASSIC;
    every_hand.fractions = true;
    int at = journey_chapter(&solo_progress(context)->journey);
    struct map *map = navigator_push(context, &journey_screen);
    *map = (struct map){levels_of_rules(&every_hand).solvable, at, at, LONG_AGO};
    if (context->players.solo.id != NOBODY)
        school_recall_solved(&context->school, context->players.solo.id);
}

static void resume(void *state, struct context *context, int64_t away)
{
    (void)away;
    struct map *map = state;
    int at = journey_chapter(&solo_progress(context)->journey);
    map->from = map->at == CHAPTER_COUNT ? at : map->at;
    map->at = at;
    map->since = map->from == at ? LONG_AGO : context->now;
}

static void act(void *state, struct context *context, struct action action)
{
    (void)state;
    if (action.verb == VERB_CHAPTER)
        chapter_open(context, action.argument);
    else if (action.verb == VERB_EVERY_WAY)
        every_way_open(context);
    else if (action.verb == VERB_ANIMAL)
        avatar_open(context);
    else if (action.verb == VERB_TASK)
        task_open(context);
    else
        navigator_go_home(context);
}

/* The lands lie side by side, or above one another on a portrait page. */
struct map_layout {
    bool is_portrait;
    struct rect field; /* under the bar */
    int side;          /* of a chapter's disc */
    struct rect home, animal, name, totals, every_way, mute;
};

static struct map_layout layout_of(const struct page *page)
{
    struct map_layout layout = {is_portrait(page), page_bounds(page)};
    struct rect inside = page_inside(page);
    struct rect bar = cut_bar_top(page, &inside);
    rect_cut_top(&layout.field, rect_bottom(bar));
    layout.home = cut_square_left(page, &bar);
    layout.animal = cut_square_left(page, &bar);
    layout.mute = mute_cut(page, &bar);
    int narrow = rect_is_empty(layout.mute) ? scaled(page, 150) : bar.height;
    layout.every_way = rect_cut_right(&bar, layout.is_portrait ? narrow : scaled(page, 250));
    rect_cut_right(&bar, scaled(page, GAP));
    layout.totals = layout.is_portrait ? bar : rect_cut_right(&bar, scaled(page, 390));
    layout.name = rect_inset(bar, scaled(page, 4), 0);
    layout.side = layout.is_portrait ? scaled(page, 136)
                                     : min_int(scaled(page, 140), layout.field.height * 21 / 100);
    return layout;
}

static struct rect land_area(const struct map_layout *layout, int land)
{
    return rect_cell(layout->field, layout->is_portrait ? 1 : LAND_COUNT,
                     layout->is_portrait ? LAND_COUNT : 1, 0, land);
}

/* Both measures are in hundredths of the land. `along` runs the way that the path does in it. */
static struct point land_point(const struct map_layout *layout, int land, int along, int across)
{
    struct rect area = land_area(layout, land);
    along = land % 2 == layout->is_portrait ? 100 - along : along;
    int right = layout->is_portrait ? along : across;
    int down = layout->is_portrait ? across : along;
    return (struct point){area.x + area.width * right / 100, area.y + area.height * down / 100};
}

static struct point stop_at(const struct map_layout *layout, int chapter)
{
    int place = chapter % CHAPTERS_A_LAND;
    int across = layout->is_portrait ? (place == 1 ? 58 : 43) : (place == 1 ? 69 : 38);
    return land_point(layout, chapter / CHAPTERS_A_LAND, 18 + 32 * place, across);
}

/* Discs that reach in turn a little way over the border make it wavy. */
static void describe_shore(struct page *page, const struct map_layout *layout, int land)
{
    struct rect area = land_area(layout, land);
    int length = layout->is_portrait ? area.width : rect_bottom(area);
    int wave = layout->side;
    int radius = wave * 5 / 4;
    int behind = round_int(sqrtf((float)(4 * radius * radius - wave * wave)) / 2);
    for (int i = 0; i * wave < length; i++) {
        bool is_ours = (i + land) % 2;
        int along = i * wave + wave / 2;
        int back = is_ours ? behind : -behind;
        struct point centre = layout->is_portrait ? (struct point){along, area.y + back}
                                                  : (struct point){area.x + back, along};
        int depth = radius - behind + 1;
        int over = is_ours ? -depth : 0;
        struct rect cap = layout->is_portrait ? (struct rect){i * wave, area.y + over, wave, depth}
                                              : (struct rect){area.x + over, i * wave, depth, wave};
        cap = rect_intersection(cap, page_bounds(page));
        struct view whole = page_enter(page, cap, TURN_0);
        page_box(page, rect_moved(rect_around(centre, 2 * radius, 2 * radius), -cap.x, -cap.y),
                 radius, lands[land - !is_ours].palette.ground);
        page->view = whole;
    }
}

static void describe_lands(struct page *page, const struct map_layout *layout)
{
    struct rect whole = page_bounds(page);
    for (int land = 0; land < LAND_COUNT; land++) {
        struct rect area = land_area(layout, land);
        struct point corner = {area.x, layout->is_portrait && land > 0 ? area.y : 0};
        page_box(page,
                 (struct rect){corner.x, corner.y, whole.width - corner.x, whole.height - corner.y},
                 0, lands[land].palette.ground);
    }
    for (int land = 1; land < LAND_COUNT; land++)
        describe_shore(page, layout, land);
    /* Each piece of scenery has a place along its land, a place across it, and a size. */
    static const int places[2][3][3] = {{{50, 20, 70}, {9, 82, 46}, {91, 82, 46}},
                                        {{34, 19, 46}, {33, 88, 36}, {67, 17, 36}}};
    for (int i = 0; i < LAND_COUNT * 3; i++) {
        const int *place = places[layout->is_portrait][i % 3];
        int side = layout->side * place[2] / 100;
        page_picture(page, rect_around(land_point(layout, i / 3, place[0], place[1]), side, side),
                     lands[i / 3].scenery[i % 3]);
    }
}

/* A stop is its disc, with the stars above it and its sign below. */
static struct rect room_of_stop(const struct map_layout *layout, int chapter)
{
    return rect_around(stop_at(layout, chapter), layout->side * 126 / 100,
                       layout->side * 144 / 100);
}

static void describe_path(struct page *page, const struct map_layout *layout, int chapter,
                          uint32_t colour)
{
    struct point from = stop_at(layout, chapter);
    struct point to = stop_at(layout, chapter + 1);
    int dot = max_int(2, layout->side / 20 * 2);
    int length = round_int(hypotf((float)(to.x - from.x), (float)(to.y - from.y)));
    /* The dots keep clear of both discs. */
    int clear = layout->side / 2 + dot;
    int span = length - 2 * clear;
    int gaps = max_int(1, span / (2 * dot));
    for (int i = 0; i <= gaps && span > 0; i++) {
        int along = clear + span * i / gaps;
        struct point at = {from.x + (to.x - from.x) * along / length,
                           from.y + (to.y - from.y) * along / length};
        page_box(page, rect_around(at, dot, dot), dot, colour);
    }
}

static void describe_stop(struct page *page, const struct map_layout *layout, int chapter,
                          const struct journey *journey, bool is_current)
{
    const struct chapter_look *look = &chapter_looks[chapter];
    int stars = journey->stars[chapter];
    int side = layout->side;
    page->palette = lands[chapter / CHAPTERS_A_LAND].palette;
    bool pressed = page_control(page, &(struct control){phrase_of("chapter%d", chapter + 1).text,
                                                        page_string(page, look->title),
                                                        phrase_of_int(stars).text,
                                                        room_of_stop(layout, chapter),
                                                        {VERB_CHAPTER, chapter},
                                                        .selected = is_current});
    struct rect disc = rect_around(stop_at(layout, chapter), side, side);
    disc.y += pressed ? side / 30 : 0;
    if (is_current)
        page_box(page, rect_grown(disc, side / 14), side, COLOUR_GOLD);
    badge_describe(page, disc, look->animal,
                   stars > 0 || is_current
                       ? COLOUR_PAPER
                       : colour_between(page->palette.button, COLOUR_PAPER, 0.3F));
    if (stars > 0)
        stars_describe(page, (struct rect){disc.x, disc.y - side * 30 / 100, side, side * 42 / 100},
                       stars, page->palette.panel, LONG_AGO);

    struct rect label =
        rect_around((struct point){rect_centre(disc).x, rect_bottom(disc) + side / 20},
                    side * 118 / 100, side * 34 / 100);
    page_box(page, label, side, is_current ? COLOUR_GOLD : page->palette.panel);
    /* A visit that is under way fills a bar below the sign. */
    int done = max_int(place_unpack(journey->places[chapter]).step - 1, 0);
    struct rect bar = {label.x + side / 6, rect_bottom(label) + side / 40, label.width - side / 3,
                       max_int(2, side / 16)};
    if (done > 0) {
        page_box(page, bar, side, page->palette.panel);
        page_box(page, rect_cut_left(&bar, bar.width * done / (VISIT_STEPS - 1)), side,
                 COLOUR_GOLD);
    }
    page_text(
        page, rect_inset(label, side / 10, 0), look->sign,
        (struct lettering){side * 24 / 100, is_current ? COLOUR_INK : COLOUR_PAPER, ALIGN_CENTRE});
}

/* The child's animal stands beside the chapter's, clear of the stars and the sign. */
static void describe_walker(struct page *page, const struct map_layout *layout,
                            const struct map *map, int animal)
{
    int side = layout->side * 52 / 100;
    float progress = page_progress(page, map->since, walk_duration);
    struct rect disc =
        rect_between(rect_around(stop_at(layout, map->from), side, side),
                     rect_around(stop_at(layout, map->at), side, side), ease_out(progress));
    disc = rect_moved(disc, -layout->side * 54 / 100,
                      -round_int(ease_bump(progress) * (float)side / 2));
    page_box(page, rect_grown(disc, side / 14), side, COLOUR_PAPER);
    animal_describe(page, disc, animal);
}

static void describe_pin(struct page *page, const struct map_layout *layout, int chapter,
                         const char *name, const char *symbol)
{
    int side = layout->side * 44 / 100;
    struct rect disc =
        rect_moved(rect_around(stop_at(layout, chapter), side, side), layout->side * 54 / 100, 0);
    page_label(page, name, disc, NULL, phrase_of("chapter%d", chapter + 1).text);
    symbol_describe_on_disc(page, disc, symbol, COLOUR_SKY);
}

/* The stars and the count of hands lie side by side, or above each other in portrait. */
static void describe_totals(struct page *page, struct rect rect, const struct map *map, int stars,
                            int solved)
{
    page_box(page, rect, scaled(page, 44), 0xFF14303AU);
    rect = rect_inset(rect, scaled(page, 14), scaled(page, 8));
    struct rect line = is_portrait(page) ? rect_cut_top(&rect, rect.height * 55 / 100)
                                         : rect_cut_left(&rect, rect.width * 48 / 100);
    struct phrase text = phrase_of("%d / %d", stars, STARS_MAX * CHAPTER_COUNT);
    page_label(page, "stars", line, text.text, phrase_of_int(stars).text);
    star_count_describe(page, rect_around(rect_centre(line), line.width, scaled(page, 42)),
                        text.text, COLOUR_PAPER);

    text = phrase_of("%d / %d", solved, map->hands_to_solve);
    page_label(page, "solved", rect, text.text, phrase_of_int(solved).text);
    struct lettering ink = {scaled(page, 27), COLOUR_QUIET, ALIGN_LEFT};
    rect = rect_around(
        rect_centre(rect),
        min_int(rect.width, scaled(page, 40) + page_text_width(page, text.text, ink.size)),
        rect.height);
    page_text(page, rect_cut_left(&rect, scaled(page, 40)), SYMBOL_NEW_CARDS, ink);
    page_text(page, rect, text.text, ink);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    const struct map *map = state;
    const struct progress *progress = solo_progress(context);
    const struct journey *journey = &progress->journey;
    const struct experience *experience = solo_experience(context);
    struct map_layout layout = layout_of(page);
    describe_lands(page, &layout);
    for (int chapter = 0; chapter + 1 < CHAPTER_COUNT; chapter++)
        describe_path(page, &layout, chapter,
                      journey->stars[chapter] > 0 ? COLOUR_GOLD : 0x60FFFFFFU);
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        describe_stop(page, &layout, chapter, journey, chapter == map->at);
    int offered = journey_offer(experience);
    if (offered != NO_CHAPTER)
        describe_pin(page, &layout, offered, "offer", SYMBOL_HINT);
    else if (journey_stars(journey) == 0) /* A child who cannot read is shown where to begin. */
        describe_pin(page, &layout, map->at, "pointer", SYMBOL_TAP);
    if (map->at < CHAPTER_COUNT)
        describe_walker(page, &layout, map, progress->animal);

    page->palette = lands[0].palette;
    page->palette.button = page->palette.panel;
    button_describe_wordless(page, button_of(page, "home", STRING_HOME, SYMBOL_HOME, VERB_HOME),
                             layout.home);
    animal_describe_button(page, layout.animal, progress->animal, VERB_ANIMAL);
    if (!layout.is_portrait && context->players.solo.id != NOBODY) {
        struct phrase name = person_label(page, &context->players.solo.person);
        struct lettering ink = {scaled(page, 32), COLOUR_PAPER, ALIGN_CENTRE};
        struct rect tag = rect_inset(layout.name, 0, layout.name.height / 6);
        tag.width = min_int(tag.width - scaled(page, GAP),
                            page_text_width(page, name.text, ink.size) + tag.height);
        page_box(page, tag, tag.height, page->palette.panel);
        page_label(page, "player", tag, name.text, context->players.solo.person.number);
        prose_line(page, rect_inset(tag, tag.height / 3, 0), name.text, ink);
    }
    if (task_is_pending(&progress->task))
        task_describe_button(page, layout.totals, &progress->task, VERB_TASK, false);
    else
        describe_totals(page, layout.totals, map, journey_stars(journey),
                        experience_solved(experience));
    page->palette = lands[LAND_COUNT - 1].palette;
    struct button puzzle =
        button_of(page, "every_way", STRING_EVERY_WAY, SYMBOL_WAYS, VERB_EVERY_WAY);
    puzzle.look = map->at == CHAPTER_COUNT ? BUTTON_MAIN : BUTTON_PLAIN;
    bool is_square = layout.every_way.width == layout.every_way.height;
    (is_square ? button_describe_wordless : button_describe)(page, puzzle, layout.every_way);
    mute_describe(page, layout.mute);
}

const struct screen journey_screen = {.name = "journey",
                                      .state_size = sizeof(struct map),
                                      .for_one_player = true,
                                      .resume = resume,
                                      .describe = describe,
                                      .act = act};
