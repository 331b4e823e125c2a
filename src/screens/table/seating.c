#include "screens/table/seating.h"

#include "ui/symbols.h"
#include "ui/theme.h"

/* This gives 9 mm even where pixels are as far from square as on the 800 by 480 panel. */
static const float least_control_mm = 9.6F;

/* The table must be wider than it is high. */
static struct view place_along(struct seating seating, struct rect table, int seat)
{
    if (seating.one_a_side) {
        struct rect left = rect_cut_left(&table, table.width / 4);
        struct rect right = rect_cut_right(&table, left.width);
        struct rect far = rect_cut_top(&table, table.height / 2);
        struct view places[] = {
            {table, TURN_0}, {right, TURN_270}, {far, TURN_180}, {left, TURN_90}};
        return places[seating.seats == 3 && seat == 2 ? 3 : seat];
    }
    int near = (seating.seats + 1) / 2;
    int far = seating.seats - near;
    struct rect top = rect_cut_top(&table, table.height / 2);
    if (seat < near)
        return (struct view){rect_cell(table, near, 1, 0, seat), TURN_0};
    return (struct view){rect_cell(top, far, 1, 0, seating.seats - 1 - seat), TURN_180};
}

/* The screen lies flat, so the seats go by its long sides whichever way the picture stands. */
static struct view place_of(struct seating seating, struct rect screen, int seat)
{
    bool turned = screen.height > screen.width;
    struct view table = {screen, turned ? TURN_90 : TURN_0};
    struct view place = place_along(seating, view_bounds(table), seat);
    return (struct view){view_place(table, place.area), (enum turn)((place.turn + table.turn) % 4)};
}

/* Puts the cards above one row of controls. */
static void arrange_stacked(struct seat_layout *seat, const struct rules *rules, int gap)
{
    struct rect rest = seat->body;
    int side = min_int((rest.width - 6 * gap) / 6, rest.height * 36 / 100) / 2 * 2;
    struct rect row = rect_cut_bottom(&rest, side);
    row = rect_around(rect_centre(row), min_int(row.width, 7 * side), side);
    rect_cut_bottom(&rest, gap * 3 / 2);
    board_layout_cards(&seat->board, rest, rules->cards);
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
static void arrange_wide(struct seat_layout *seat, const struct rules *rules, int gap)
{
    struct rect rest = seat->body;
    int side = min_int((rest.height - gap) / 2, rest.width / 8) / 2 * 2;
    int block = 2 * side + gap;
    struct rect column = rect_around(rect_centre(rect_cut_right(&rest, side)), side, block);
    rect_cut_right(&rest, 2 * gap);
    seat->operator_room = rect_around(rect_centre(rect_cut_right(&rest, block)), block, block);
    rect_cut_right(&rest, 2 * gap);
    board_layout_cards(&seat->board, rest, rules->cards);
    for (int i = 0; i < SEAT_BUTTONS; i++)
        seat->buttons[i] = rect_cell(column, 1, SEAT_BUTTONS, gap, i);
    for (int i = 0; i < rules->operations; i++)
        seat->board.operators[i] = rect_cell(seat->operator_room, 2, 2, gap, i);
}

/* The hub reaches into the top line, at its middle or at one end. */
static void arrange_top_line(struct seat_layout *seat, struct rect line, struct rect hub, int gap)
{
    struct rect taken = rect_around(view_upright_point(seat->place, rect_centre(hub)),
                                    hub.width + gap, hub.height + gap);
    bool reached = !rect_is_empty(rect_intersection(taken, line));
    bool at_left = rect_centre(taken).x < line.x + line.width / 4;
    if (reached && at_left)
        rect_cut_left(&line, rect_right(taken) - line.x);
    else if (reached && rect_centre(taken).x > line.x + line.width * 3 / 4)
        rect_cut_right(&line, rect_right(line) - taken.x);
    seat->score = rect_cut_right(&line, line.height * 7 / 4);
    rect_cut_right(&line, reached && !at_left ? max_int(gap, rect_right(line) - taken.x) : gap);
    seat->board.feedback = line;
}

static struct seat_layout seat_layout_of(struct view place, struct rect hub,
                                         const struct rules *rules)
{
    struct rect bounds = view_bounds(place);
    int gap = max_int(2, min_int(bounds.width / 80, bounds.height / 32));
    struct seat_layout seat = {.place = place, .frame = rect_grown(bounds, -gap / 2)};
    seat.body = rect_grown(bounds, -2 * gap);
    struct rect line =
        rect_cut_top(&seat.body, min_int(bounds.height * 13 / 100, bounds.width * 8 / 100));
    rect_cut_top(&seat.body, max_int(2 * gap, hub.height / 2 - seat.body.y));
    arrange_top_line(&seat, line, hub, gap);
    if (bounds.width > bounds.height * 11 / 4)
        arrange_wide(&seat, rules, gap);
    else
        arrange_stacked(&seat, rules, gap);
    return seat;
}

static int least_control(const struct panel *panel)
{
    return round_int(least_control_mm * panel->pixels_per_mm);
}

struct table_layout table_layout_of(struct seating seating, const struct panel *panel,
                                    const struct rules *const rules[SEAT_MAX])
{
    struct rect screen = view_bounds(panel_view(panel));
    int side = max_int(least_control(panel) + 2, min_int(screen.width, screen.height) / 12) / 2 * 2;
    struct table_layout layout = {.hub = rect_around(rect_centre(screen), side, side)};
    for (int seat = 0; seat < seating.seats; seat++)
        layout.seats[seat] =
            seat_layout_of(place_of(seating, screen, seat), layout.hub, rules[seat]);
    return layout;
}

bool seating_fits(struct seating seating, const struct panel *panel)
{
    const struct rules *most = &RULES_CLASSIC;
    const struct rules *rules[SEAT_MAX] = {most, most, most, most};
    struct table_layout layout = table_layout_of(seating, panel, rules);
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

void seating_describe(struct page *page, struct rect area, struct seating seating, bool lit)
{
    int gap = max_int(1, area.height / 40);
    for (int seat = 0; seat < seating.seats; seat++) {
        struct view place = place_of(seating, area, seat);
        struct view outer = page_enter(page, place.area, place.turn);
        struct rect rect = rect_grown(page_bounds(page), -gap);
        page_box(page, rect, 4 * gap, lit ? colour_of_seat(seat) : COLOUR_UNLIT);
        int size = area.height / 4;
        if (page_is_legible(page, size))
            page_text(page, rect, SYMBOL_PERSON,
                      (struct lettering){size, lit ? COLOUR_INK : 0xFF000000U, ALIGN_CENTRE});
        page->view = outer;
    }
}
