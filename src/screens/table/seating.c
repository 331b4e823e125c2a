#include "screens/table/seating.h"

#include <math.h>

#include "ui/animals.h"
#include "ui/reach.h"
#include "ui/theme.h"

/* This gives 9 mm even where pixels are as far from square as on the 800 by 480 panel. */
static const float least_control_mm = 9.6F;

struct places {
    struct view seats[SEAT_MAX];
    struct view track;
};

/* The table must be wider than it is high. */
static struct places places_along(struct seating seating, struct rect table)
{
    int side_width = seating.one_a_side ? table.width / 4 : 0;
    struct view left = {rect_cut_left(&table, side_width), TURN_90};
    struct view right = {rect_cut_right(&table, side_width), TURN_270};
    int depth = table.height * 455 / 1000;
    struct rect far = rect_cut_top(&table, depth);
    struct rect near = rect_cut_bottom(&table, depth);
    struct places places = {.track = {table, TURN_0}};
    if (seating.one_a_side) {
        struct view third = seating.seats == 3 ? left : (struct view){far, TURN_180};
        return (struct places){{{near, TURN_0}, right, third, left}, places.track};
    }
    int at_near = (seating.seats + 1) / 2;
    for (int seat = 0; seat < seating.seats; seat++)
        places.seats[seat] = seat < at_near
                                 ? (struct view){rect_cell(near, at_near, 1, 0, seat), TURN_0}
                                 : (struct view){rect_cell(far, seating.seats - at_near, 1, 0,
                                                           seating.seats - 1 - seat),
                                                 TURN_180};
    return places;
}

/* The screen lies flat, so the seats go by its long sides whichever way the picture stands. */
static struct places places_around(struct seating seating, struct rect screen)
{
    struct view table = {screen, screen.height > screen.width ? TURN_90 : TURN_0};
    struct places places = places_along(seating, view_bounds(table));
    for (int i = 0; i <= seating.seats; i++) {
        struct view *place = i < seating.seats ? &places.seats[i] : &places.track;
        *place = (struct view){view_place(table, place->area),
                               (enum turn)((place->turn + table.turn) % 4)};
    }
    return places;
}

/* Each seat is at most as large as `reach`, and stands at its height. */
static struct places places_in_a_row(int seats, struct rect wall, struct rect reach)
{
    struct places places = {.track = {{wall.x, wall.y, wall.width, reach.y - wall.y}, TURN_0}};
    for (int seat = 0; seat < seats; seat++) {
        struct rect cell =
            rect_cell((struct rect){wall.x, reach.y, wall.width, reach.height}, seats, 1, 0, seat);
        places.seats[seat].area =
            rect_around(rect_centre(cell), min_int(cell.width, reach.width), cell.height);
    }
    return places;
}

bool seating_is_in_a_row(struct seating seating, const struct panel *panel)
{
    return !seating.one_a_side &&
           reach_is_wall(view_bounds(panel_view(panel)), panel->pixels_per_mm);
}

/* Lays the cards in `area`, and beside them the button that swaps them. */
static void arrange_cards(struct seat_layout *seat, struct rect area, int cards, int swap_width,
                          int gap)
{
    struct rect column = rect_cut_right(&area, swap_width);
    rect_cut_right(&area, swap_width > 0 ? gap : 0);
    board_layout_cards(&seat->board, area, cards);
    seat->swap =
        rect_around(rect_centre(column), swap_width, min_int(area.height, swap_width * 3 / 2));
}

/* Puts the cards above one row of controls. */
static void arrange_stacked(struct seat_layout *seat, const struct rules *rules, bool has_swap,
                            int gap)
{
    struct rect rest = seat->body;
    int side = min_int((rest.width - 6 * gap) / 6, rest.height * 36 / 100) / 2 * 2;
    struct rect row = rect_cut_bottom(&rest, side);
    row = rect_around(rect_centre(row), min_int(row.width, 7 * side), side);
    rect_cut_bottom(&rest, gap * 3 / 2);
    arrange_cards(seat, rest, rules->cards, has_swap ? side : 0, gap);
    for (int i = SEAT_BUTTONS - 1; i >= 0; i--) {
        seat->buttons[i] = rect_cut_right(&row, side);
        rect_cut_right(&row, i == 0 ? 2 * gap : gap);
    }
    seat->operator_room = row;
    for (int i = 0; i < rules->operations; i++)
        seat->board.operators[i] =
            rect_around(rect_centre(rect_cell(row, rules->operations, 1, gap, i)), side, side);
}

/* Puts the cards beside two rows of controls. */
static void arrange_wide(struct seat_layout *seat, const struct rules *rules, bool has_swap,
                         int gap)
{
    struct rect rest = seat->body;
    int side = min_int((rest.height - gap) / 2, rest.width / 8) / 2 * 2;
    int block = 2 * side + gap;
    struct rect column = rect_around(rect_centre(rect_cut_right(&rest, side)), side, block);
    rect_cut_right(&rest, 2 * gap);
    seat->operator_room = rect_around(rect_centre(rect_cut_right(&rest, block)), block, block);
    rect_cut_right(&rest, 2 * gap);
    rect_cut_top(&rest, gap); /* A finger that points at a card reaches above it. */
    arrange_cards(seat, rest, rules->cards, has_swap ? side : 0, gap);
    for (int i = 0; i < SEAT_BUTTONS; i++)
        seat->buttons[i] = rect_cell(column, 1, SEAT_BUTTONS, gap, i);
    for (int i = 0; i < rules->operations; i++)
        seat->board.operators[i] = rect_cell(seat->operator_room, 2, 2, gap, i);
}

/* A control at the end of the track reaches into the top line of the seats beside it. */
static void make_way(struct rect *line, struct view place, struct rect control)
{
    struct rect taken =
        rect_around(view_upright_point(place, rect_centre(control)), control.width, control.height);
    if (rect_is_empty(rect_intersection(taken, *line)))
        return;
    if (rect_centre(taken).x < rect_centre(*line).x)
        rect_cut_left(line, rect_right(taken) - line->x);
    else
        rect_cut_right(line, rect_right(*line) - taken.x);
}

static struct seat_layout seat_layout_of(struct view place, const struct table_layout *table,
                                         const struct rules *rules, bool has_swap)
{
    struct rect bounds = view_bounds(place);
    int gap = max_int(2, min_int(bounds.width / 80, bounds.height / 32));
    struct seat_layout seat = {.place = place, .frame = rect_grown(bounds, -gap / 2)};
    seat.body = rect_grown(bounds, -2 * gap);
    struct rect line =
        rect_cut_top(&seat.body, min_int(bounds.height * 13 / 100, bounds.width * 8 / 100));
    line.y -= gap / 2;
    bool is_wide = bounds.width > bounds.height * 11 / 4;
    rect_cut_top(&seat.body, is_wide ? gap : 2 * gap);
    make_way(&line, place, table->hub);
    make_way(&line, place, table->mute);
    seat.badge = rect_cut_left(&line, line.height);
    seat.score = rect_cut_right(&line, line.height * 7 / 4);
    seat.board.feedback = rect_inset(line, gap, 0);
    if (is_wide)
        arrange_wide(&seat, rules, has_swap, gap);
    else
        arrange_stacked(&seat, rules, has_swap, gap);
    return seat;
}

static int least_control(const struct panel *panel)
{
    return (int)ceilf(least_control_mm * panel->pixels_per_mm);
}

/* Takes a round control off one end of the track. At a wall it lies low, for a child to reach. */
static struct rect cut_control(struct view *track, int side, bool at_start, bool lies_low)
{
    struct rect rest = view_bounds(*track);
    struct rect end = (at_start ? rect_cut_left : rect_cut_right)(&rest, side + 4);
    struct rect control =
        rect_around(rect_centre(lies_low ? rect_cut_bottom(&end, side + 4) : end), side, side);
    control = view_place(*track, control);
    track->area = view_place(*track, rest);
    return control;
}

struct table_layout table_layout_of(struct seating seating, const struct panel *panel,
                                    const struct table_needs *needs)
{
    struct rect screen = view_bounds(panel_view(panel));
    bool in_a_row = seating_is_in_a_row(seating, panel);
    struct places places =
        in_a_row ? places_in_a_row(seating.seats, screen, reach_area(screen, panel->pixels_per_mm))
                 : places_around(seating, screen);
    int side = max_int(least_control(panel) + 2, min_int(screen.width, screen.height) / 12) / 2 * 2;
    struct table_layout layout = {.track = places.track};
    layout.hub = cut_control(&layout.track, side, true, in_a_row);
    if (needs->has_mute)
        layout.mute = cut_control(&layout.track, side, false, in_a_row);
    for (int seat = 0; seat < seating.seats; seat++)
        layout.seats[seat] =
            seat_layout_of(places.seats[seat], &layout, needs->rules[seat], needs->has_swap);
    return layout;
}

bool seating_fits(struct seating seating, const struct panel *panel)
{
    const struct rules *most = &RULES_CLASSIC;
    struct table_layout layout =
        table_layout_of(seating, panel, &(struct table_needs){{most, most, most, most}, true});
    for (const struct seat_layout *seat = layout.seats; seat < layout.seats + seating.seats;
         seat++) {
        if (min_int(seat->buttons[0].width, seat->board.slots[0].width) < least_control(panel))
            return false;
    }
    return true;
}

struct seating seating_fitted(struct seating seating, const struct panel *panel)
{
    while (!seating_fits(seating, panel)) {
        if (seating.one_a_side)
            seating.one_a_side = false;
        else if (--seating.seats < 2)
            return (struct seating){0};
    }
    return seating;
}

void seating_describe(struct page *page, struct rect area, struct seating seating,
                      const struct panel *panel)
{
    struct rect lower = area;
    struct places places =
        seating_is_in_a_row(seating, panel)
            ? places_in_a_row(seating.seats, area, rect_cut_bottom(&lower, area.height * 2 / 3))
            : places_around(seating, area);
    bool fits = seating_fits(seating, panel);
    int gap = max_int(1, area.height / 60);
    for (int seat = 0; seat < seating.seats; seat++) {
        struct view outer = page_enter(page, places.seats[seat].area, places.seats[seat].turn);
        struct rect rect = rect_grown(page_bounds(page), -gap);
        page_box(page, rect, 6 * gap, fits ? colour_of_seat(seat) : COLOUR_UNLIT);
        if (fits)
            page_picture(page, rect_grown(rect, -2 * gap), animal_picture(animal_of_seat(seat)));
        page->view = outer;
    }
}
