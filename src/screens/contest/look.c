#include "screens/contest/look.h"

#include "screens/players.h"
#include "ui/animals.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/widgets.h"

void arena_enter(struct page *page)
{
    page->palette = (struct palette){COLOUR_FESTIVE, 0xFF282258U, 0xFF322C69U, 0xFF544BA3U};
    page_box(page, page_bounds(page), 0, page->palette.ground);
}

void heat_marks_describe(struct page *page, struct rect area, int hands, int across,
                         unsigned solved_hands, int step)
{
    int rows = (hands + across - 1) / across;
    int side = min_int(area.width / across, area.height / rows) / 2 * 2;
    area = rect_around(rect_centre(area), across * side, rows * side);
    for (int i = 0; i < hands; i++) {
        struct rect cell = rect_cell(area, across, rows, 0, i);
        int dot = max_int(2, side * (i == step ? 34 : i < step ? 8 : 18) / 100 * 2);
        struct rect disc = rect_around(rect_centre(cell), dot, dot);
        if (solved_hands >> i & 1)
            page_text(page, cell, SYMBOL_STAR,
                      (struct lettering){side * 86 / 100, COLOUR_GOLD, ALIGN_CENTRE});
        else if (i == step)
            page_ring(page, disc, dot / 2, max_int(2, dot / 7), COLOUR_PAPER);
        else
            page_box(page, disc, dot, COLOUR_LILAC);
    }
}

struct phrase minutes_phrase(int seconds)
{
    return phrase_of("%d:%02d", seconds / 60, seconds % 60);
}

struct grid results_grid(const struct page *page, struct rect area, int count, int page_number)
{
    return grid_of(page, area, (struct size){560, BAR_HEIGHT}, count, page_number);
}

struct rect results_cell(const struct grid *grid, int index)
{
    int down = index - grid->first;
    return grid_cell(grid, grid->first + down % grid->rows * grid->columns + down / grid->rows);
}

static uint32_t colour_of_place(int place)
{
    static const uint32_t medals[] = {COLOUR_GOLD, 0xFFD9E0E8U, 0xFFE8A877U};
    return place >= 1 && place <= LENGTH(medals) ? medals[place - 1] : COLOUR_PANEL;
}

/* A repair may have taken the pupil away, and then both are empty. */
static const char *find_pupil(const struct roster *roster, int64_t id, struct pupil *pupil)
{
    for (const struct school_class *class = roster->classes;
         class < roster->classes + roster->count; class ++) {
        for (int i = 0; i < class->count; i++) {
            if (class->pupils[i].id == id) {
                *pupil = class->pupils[i];
                return class->name;
            }
        }
    }
    *pupil = (struct pupil){0};
    return "";
}

static void describe_place(struct page *page, struct rect disc, int place)
{
    uint32_t fill = colour_of_place(place);
    page_box(page, disc, disc.width, fill);
    page_text(page, rect_inset(disc, disc.width / 14, 0), phrase_of_int(place).text,
              (struct lettering){disc.height * 56 / 100,
                                 colour_is_dark(fill) ? COLOUR_PAPER : COLOUR_INK, ALIGN_CENTRE});
}

/* A tag tells of an attempt that is granted, a place in the final, or play on two devices. */
static void describe_tag(struct page *page, struct rect *rest, const struct result *result,
                         int unit)
{
    if (!result->final_place && !result->may_start && !result->played_twice)
        return;
    struct rect tag = rect_cut_right(rest, unit * 84 / 100);
    rect_cut_right(rest, unit * 8 / 100);
    tag = rect_around(rect_centre(tag), tag.width, unit * 48 / 100);
    uint32_t fill = result->may_start     ? COLOUR_SKY
                    : result->final_place ? colour_of_place(result->final_place)
                                          : COLOUR_CORAL;
    struct phrase text = result->may_start ? phrase_of("%s", SYMBOL_TURN)
                         : result->final_place
                             ? phrase_of("%s %d", SYMBOL_TROPHY, result->final_place)
                             : phrase_of("× 2");
    page_box(page, tag, tag.height / 3, fill);
    page_text(page, tag, text.text,
              (struct lettering){unit * 30 / 100, colour_is_dark(fill) ? COLOUR_PAPER : COLOUR_INK,
                                 ALIGN_CENTRE});
}

void result_describe(struct page *page, const struct roster *roster, const struct result *result,
                     struct control control)
{
    struct pupil pupil;
    const char *class_name = find_pupil(roster, result->pupil, &pupil);
    struct person person = pupil.person;
    struct phrase name = phrase_of("pupil%d", control.action.argument);
    struct phrase label = person_label(page, &person);
    struct phrase time = phrase_of("%s.%d", minutes_phrase(result->milliseconds / 1000).text,
                                   result->milliseconds / 100 % 10);
    struct phrase value = phrase_of("%d %d %s", result->place, result->solved, time.text);
    if (result->final_place)
        phrase_append(&value, " final%d", result->final_place);
    if (result->may_start)
        phrase_append(&value, " granted");
    else if (result->played_twice)
        phrase_append(&value, " twice");
    control.name = name.text;
    control.text = label.text;
    control.value = result->place ? value.text : NULL;
    uint32_t ink = COLOUR_PAPER;
    if (result->place) {
        ink = button_describe_box(page, &control, false);
    } else {
        page_label(page, name.text, control.rect, label.text, NULL);
        page_box(page, control.rect, scaled(page, 20), COLOUR_SLOT);
    }
    uint32_t quiet = ink == COLOUR_PAPER ? COLOUR_QUIET : ink;

    /* The sizes below are in hundredths of this unit, which grows when the list is short. */
    int unit = clamp_int(min_int(control.rect.height, control.rect.width / 7), scaled(page, 100),
                         scaled(page, 150));
    struct rect rest = rect_around(rect_centre(control.rect), control.rect.width - unit * 32 / 100,
                                   unit * 76 / 100);
    bool is_wide = control.rect.width >= scaled(page, 800);
    int spare = control.rect.height - rest.height - scaled(page, 36);
    if (!is_wide && spare >= scaled(page, 80)) {
        rest.y += spare / 2;
        animal_describe(page,
                        (struct rect){rest.x, rest.y - spare, rest.width, spare - scaled(page, 6)},
                        pupil.progress.animal);
    }
    if (result->place) {
        int side = unit * 32 / 100 * 2;
        describe_place(page, rect_around(rect_centre(rect_cut_left(&rest, side)), side, side),
                       result->place);
        rect_cut_left(&rest, scaled(page, GAP));
        page_text(page, rect_cut_right(&rest, unit * 112 / 100), result->solved ? time.text : "–",
                  (struct lettering){unit * 30 / 100, quiet, ALIGN_RIGHT});
        page_text(page, rect_cut_right(&rest, unit * 92 / 100),
                  phrase_of("%d %s", result->solved, SYMBOL_STAR).text,
                  (struct lettering){unit * 34 / 100, ink, ALIGN_RIGHT});
        describe_tag(page, &rest, result, unit);
    }
    if (is_wide)
        animal_describe(page, cut_square_left(page, &rest), pupil.progress.animal);
    prose_line(page, rect_cut_top(&rest, rest.height * 58 / 100), label.text,
               (struct lettering){unit * 34 / 100, ink, ALIGN_LEFT});
    /* The number tells namesakes apart. */
    bool has_both = person.number[0] && person_has_drawable_name(page, &person);
    struct phrase whence =
        phrase_of("%s%s%s", class_name, has_both ? " · " : "", has_both ? person.number : "");
    prose_line(page, rest, whence.text,
               (struct lettering){max_int(unit / 4, scaled(page, 25)), quiet, ALIGN_LEFT});
}
