#include "screens/name_tiles.h"

#include <string.h>

#include "screens/players.h"
#include "ui/animals.h"
#include "ui/prose.h"
#include "ui/symbols.h"

/* More names than this are easier to find on pages of wide tiles. */
enum { ONE_PAGE_MAX = 54 };
/* A finger needs 9 mm, and a panel is a little smaller than its name says. */
static const float least_mm = 9.1F;

static struct rect cell_with(const struct grid *grid, int columns, int count)
{
    return rect_cell(grid->area, columns, (count + columns - 1) / columns, grid->gap, 0);
}

/* Returns the columns that suit `count` tiles best, or 0 if no tile would be large enough. */
static int best_columns(const struct page *page, const struct grid *grid, int count)
{
    int least = max_int(min_int(page_mm(page, least_mm), scaled(page, 110)), scaled(page, 84));
    int best = 0;
    for (int columns = 1, most = 0; columns <= count; columns++) {
        struct rect cell = cell_with(grid, columns, count);
        /* A small tile needs width for its name, and a large one height for its animal. */
        int size = min_int(cell.width * (count > 12 ? 2 : 4), cell.height * 3);
        if (min_int(cell.width, cell.height) >= least && size > most) {
            most = size;
            best = columns;
        }
    }
    return best;
}

static struct grid grid_for(const struct page *page, struct rect area,
                            const struct school_class *class, int count, int page_number)
{
    struct grid grid = {area,
                        .gap = scaled(page, count > 36   ? 4
                                            : count > 12 ? 8
                                                         : 20),
                        .end = count, .pages = 1};
    grid.columns = count <= ONE_PAGE_MAX ? best_columns(page, &grid, count) : 0;
    if (grid.columns == 0) {
        bool has_names = false;
        for (int i = 0; i < class->count; i++)
            has_names |= class->pupils[i].person.name[0] != '\0';
        return grid_of(page, area, (struct size){has_names ? 195 : 110, 96}, count, page_number);
    }
    grid.rows = (count + grid.columns - 1) / grid.columns;
    struct size most = count == 1 ? (struct size){460, 540} : (struct size){340, 460};
    grid.area =
        rect_around(rect_centre(area), min_int(area.width, grid.columns * scaled(page, most.width)),
                    min_int(area.height, grid.rows * scaled(page, most.height)));
    return grid;
}

/* A name that is too wide for the tile takes a second line, from its last space on. */
static bool takes_two_lines(const struct page *page, const char *name, int size, int width)
{
    return strchr(name, ' ') &&
           page_text_width(page, name, max_int(size * 3 / 4, prose_least_size(page))) > width;
}

static void describe_name(struct page *page, struct rect rect, const char *name, int size)
{
    const char *space = strrchr(name, ' ');
    struct lettering ink = {size, COLOUR_PAPER, ALIGN_CENTRE};
    if (space && takes_two_lines(page, name, ink.size, rect.width)) {
        ink.size = min_int(size, rect.height * 45 / 100);
        prose_line(page, rect_cut_top(&rect, rect.height / 2),
                   phrase_of("%.*s", (int)(space - name), name).text, ink);
        name = space + 1;
    }
    prose_line(page, rect, name, ink);
}

static void describe_wins(struct page *page, struct rect line, const struct pupil *pupil)
{
    struct phrase wins = phrase_of_int(pupil->progress.table_wins);
    int size = line.height * 78 / 100;
    line = rect_around(
        rect_centre(line),
        min_int(line.width, line.height * 115 / 100 + page_text_width(page, wins.text, size)),
        line.height);
    page_picture(page, rect_cut_left(&line, line.height), "🏆");
    page_text(page, line, wins.text, (struct lettering){size, COLOUR_RESULT, ALIGN_RIGHT});
}

static bool is_large(const struct page *page, struct rect cell)
{
    return cell.height >= scaled(page, 260) && cell.width >= scaled(page, 180);
}

/* A child who cannot read sees that an animal is to be had here. */
static void describe_animals_on_offer(struct page *page, struct rect area)
{
    enum { SHOWN = 3 };
    for (int i = 0; i < SHOWN; i++)
        badge_describe(page, rect_cell(area, SHOWN, 1, scaled(page, 8), i), animal_picture(i + 1),
                       COLOUR_PAPER);
}

static void describe_newcomer(struct page *page, struct rect cell, int verb, bool is_first)
{
    struct control control = {"add_player", page_string(page, STRING_NEW_PLAYER), .rect = cell,
                              .action = {verb, 0}};
    page->epoch = 0;
    struct lettering ink = {0, button_describe_box(page, &control, is_first), ALIGN_CENTRE};
    int unit = min_int(cell.height / 4, cell.width / 5);
    struct rect rest = rect_around(rect_centre(cell), cell.width - unit / 2, unit * 7 / 2);
    if (is_first && is_large(page, cell)) {
        rest = rect_around(rect_centre(cell), rest.width,
                           min_int(cell.height - unit / 2, unit * 11 / 2));
        describe_animals_on_offer(page, rect_cut_top(&rest, rest.height * 4 / 10));
    }
    ink.size = unit * 7 / 10;
    if (page_is_legible(page, ink.size))
        prose_line(page, rect_cut_bottom(&rest, unit), control.text, ink);
    ink.size = unit * 2;
    page_text(page, rest, SYMBOL_ADD, ink);
}

static void describe_large(struct page *page, struct rect rest, const struct pupil *pupil,
                           const char *name)
{
    int unit = min_int(rest.height / 8, rest.width / 5);
    rest = rect_grown(rest, -unit / 3);
    struct rect line = rect_cut_bottom(&rest, unit);
    describe_name(page, rect_cut_bottom(&rest, 2 * unit), name, unit);
    animal_describe(page, rect_inset(rest, unit / 2, unit / 6), pupil->progress.animal);
    if (page->is_home)
        describe_wins(page, rect_inset(rect_cut_right(&line, line.width / 2), 0, unit / 12), pupil);
    else if (name == pupil->person.name && pupil->person.number[0])
        prose_line_end(page, rect_cut_left(&line, line.width / 2), pupil->person.number,
                       (struct lettering){unit * 7 / 10, COLOUR_RESULT, ALIGN_CENTRE});
    star_count_describe(page, rect_inset(line, 0, unit / 12),
                        phrase_of_int(journey_stars(&pupil->progress.journey)).text, COLOUR_RESULT);
}

/* The number stands beside the animal, or under it on a narrow tile that has no name. */
static void describe_number(struct page *page, struct rect *rest, const char *number, bool is_named)
{
    bool is_under = !is_named && rest->width < rest->height * 3 / 2;
    struct rect place =
        is_under ? rect_cut_bottom(rest, rest->height * 38 / 100)
                 : rect_cut_right(rest, rest->width - min_int(rest->height, rest->width / 2));
    int size = is_named ? scaled(page, 28) : place.height * (is_under ? 85 : 55) / 100;
    place = rect_inset(place, scaled(page, 3), 0);
    size = max_int(page_size_to_fit(page, number, size, place.width), prose_least_size(page));
    prose_line_end(page, place, number, (struct lettering){size, COLOUR_RESULT, ALIGN_CENTRE});
}

static void describe_small(struct page *page, struct rect rest, const struct pupil *pupil,
                           bool is_named)
{
    /* A narrow tile gives its margins to the name. */
    int margin = scaled(page, rest.width < scaled(page, 140) ? 3 : 9);
    rest = rect_inset(rest, margin, scaled(page, 5));
    int size = min_int(scaled(page, 32), rest.height * 32 / 100);
    int share = takes_two_lines(page, pupil->person.name, size, rest.width) ? 54 : 36;
    if (is_named) {
        rect_cut_bottom(&rest, scaled(page, 13) - margin); /* The name clears the round corners. */
        describe_name(page, rect_cut_bottom(&rest, rest.height * share / 100), pupil->person.name,
                      size);
    }
    rest = rect_inset(rest, scaled(page, 9) - margin, 0);
    if (pupil->person.number[0])
        describe_number(page, &rest, pupil->person.number, is_named);
    animal_describe(page, rest, pupil->progress.animal);
}

/* The tick lies on the corner that has the animal, where it covers no name and no number. */
static void describe_tick(struct page *page, struct rect cell, int place)
{
    int side =
        clamp_int(min_int(cell.width, cell.height) * 34 / 100, scaled(page, 36), scaled(page, 56));
    struct rect disc = {cell.x, cell.y, side, side};
    page_label(page, phrase_of("had_turn%d", place).text, disc, NULL, NULL);
    page_picture(page, disc, "✅");
}

struct grid name_tiles_describe(struct page *page, struct rect area,
                                const struct school_class *class, int page_number, int verb,
                                int add_verb, const struct players *seated, bool ticks_turns)
{
    struct grid grid =
        grid_for(page, area, class, class->count + (add_verb != NO_NEWCOMERS), page_number);
    for (int i = grid.first; i < grid.end; i++) {
        if (i == class->count) {
            describe_newcomer(page, grid_cell(&grid, i), add_verb, i == 0);
            break;
        }
        const struct pupil *pupil = &class->pupils[i];
        const struct person *person = &pupil->person;
        bool is_named = person_has_drawable_name(page, person) || !person->number[0];
        struct phrase label = person_label(page, person);
        const char *name = is_named ? person->name : page->is_home ? label.text : person->number;
        struct rect cell = grid_cell(&grid, i);
        bool has_seat = false;
        for (int seat = 0; seated && seat < SEAT_MAX; seat++)
            has_seat |= seated->seated[seat].id == pupil->id;
        page->epoch = (unsigned)pupil->id;
        bool is_ticked = ticks_turns && pupil->progress.had_turn;
        struct phrase key = phrase_of("pupil%d", i);
        struct control control = {key.text, name,      person->number,
                                  cell,     {verb, i}, .disabled = has_seat};
        button_describe_filled(page, &control,
                               is_ticked ? page->palette.panel : page->palette.button);
        if (page->is_home)
            page_label(page, phrase_of("wins%d", i).text, cell, NULL,
                       phrase_of_int(pupil->progress.table_wins).text);
        if (is_large(page, cell))
            describe_large(page, cell, pupil, name);
        else
            describe_small(page, cell, pupil, is_named);
        if (is_ticked)
            describe_tick(page, cell, i);
    }
    return grid;
}
