#include "screens/table/track.h"

#include <limits.h>
#include <math.h>

#include "screens/table/mural.h"

static const int64_t stride_time = 700 * MILLISECOND;
static const uint32_t sand = 0xFFB98B52U, chalk = 0xFFE9D3A8U;

void track_follow(struct table *table, int64_t now)
{
    const struct match *match = &table->match;
    for (int seat = 0; seat < SEAT_MAX; seat++) {
        struct stride *stride = &table->strides[seat];
        float share = match_share(match, seat);
        if (match->phase < PHASE_OPEN)
            *stride = (struct stride){0};
        else if (share != stride->to)
            *stride = (struct stride){stride->to, share, now};
    }
    if (match->piece_count > table->pieces_shown)
        table->piece_since = now;
    table->pieces_shown = match->piece_count;
}

/* Enters `area` so that what is drawn there is upright for the seat. */
static struct view face_seat(struct page *page, const struct table_layout *layout, int seat,
                             struct rect area)
{
    return page_enter(page, area,
                      (enum turn)((layout->seats[seat].place.turn + 4 - layout->track.turn) % 4));
}

/* Returns where an animal's left edge is at this share of the way. */
static int place_on(struct rect lane, int start, float share)
{
    return lane.x + start + round_int(share * (float)(lane.width - start - 2 * lane.height));
}

static void describe_course(struct page *page, struct rect lane, int start, int steps)
{
    page_box(page, lane, lane.height, sand);
    int dot = max_int(2, lane.height / 12 * 2);
    for (int step = 1; step <= steps; step++) {
        int x = place_on(lane, start, (float)step / (float)steps) + lane.height / 2;
        page_box(page, rect_around((struct point){x, rect_centre(lane).y}, dot, dot), dot, chalk);
    }
    page_picture(page, rect_grown(rect_cut_right(&lane, lane.height), -lane.height / 7), "🏁");
}

/* Animals that would hide each other in one lane queue up behind the one in front. */
static void queue_up(int places[SEAT_MAX], unsigned waiting, int room)
{
    for (int limit = INT_MAX; waiting;) {
        int first = __builtin_ctz(waiting);
        for (int seat = 0; seat < SEAT_MAX; seat++)
            first = waiting >> seat & 1 && places[seat] > places[first] ? seat : first;
        places[first] = min_int(places[first], limit);
        limit = places[first] - room;
        waiting &= ~(1U << first);
    }
}

/* A wall has room for a lane each, and for the picture at its best. */
static bool is_roomy(struct rect area)
{
    return area.height * 6 > area.width;
}

static void describe_race(struct page *page, const struct table *table,
                          const struct table_layout *layout, struct rect area)
{
    const struct match *match = &table->match;
    int runners = __builtin_popcount(match_joined(match));
    int lanes = is_roomy(area) ? max_int(1, runners) : 1;
    int side = min_int(area.height / lanes * (lanes > 1 ? 88 : 100) / 100, area.width / 10) / 2 * 2;
    int room = lanes > 1 ? 0 : side / 2;
    int start = max_int(0, runners - 1) * room;
    struct rect courses[SEAT_MAX];
    for (int lane = 0; lane < lanes; lane++) {
        courses[lane] =
            rect_around(rect_centre(rect_cell(area, 1, lanes, 0, lane)), area.width, side);
        describe_course(page, courses[lane], start, match->game->hands ? 2 * FAIR_GOAL : FAIR_GOAL);
    }

    int places[SEAT_MAX];
    float hops[SEAT_MAX];
    for (int seat = 0; seat < SEAT_MAX; seat++) {
        struct stride stride = table->strides[seat];
        float done = stride.from == stride.to ? 1 : page_progress(page, stride.since, stride_time);
        float share = stride.from + (stride.to - stride.from) * ease_out(done);
        places[seat] = place_on(courses[0], start, share);
        hops[seat] = fabsf(stride.to - stride.from) > 0.07F ? ease_bump(done) : 0;
    }
    if (lanes == 1)
        queue_up(places, match_joined(match), room);
    int lane = 0;
    for (page->seat = 0; page->seat < match->seat_count; page->seat++) {
        int seat = page->seat;
        if (!match->seats[seat].joined)
            continue;
        struct rect spot = courses[lane++ % lanes];
        spot = (struct rect){places[seat], spot.y, side, side};
        struct view outer =
            face_seat(page, layout, seat, rect_grown(spot, round_int(hops[seat] * 4) * side / 24));
        page_label(page, "runner", page_bounds(page), NULL,
                   phrase_of_int(round_int(100 * table->strides[seat].to)).text);
        seat_describe_badge(page, table, seat, page_bounds(page));
        page->view = outer;
    }
    page->seat = NO_SEAT;
}

static void describe_tally(struct page *page, const struct table *table,
                           const struct table_layout *layout, struct rect area)
{
    const struct match *match = &table->match;
    int count = __builtin_popcount(match_joined(match));
    int side = min_int(area.height, area.width / (3 * SEAT_MAX)) / 2 * 2;
    area = rect_around(rect_centre(area), min_int(area.width, count * side * 4), side);
    int cell = 0;
    for (page->seat = 0; page->seat < match->seat_count; page->seat++) {
        int seat = page->seat;
        if (!match->seats[seat].joined)
            continue;
        struct rect place =
            rect_around(rect_centre(rect_cell(area, count, 1, 0, cell++)), side * 28 / 10, side);
        page_box(page, place, side, COLOUR_PANEL);
        struct phrase wins = phrase_of_int(match->seats[seat].wins);
        page_label(page, "tally", place, wins.text, wins.text);
        bool is_opposite = (layout->seats[seat].place.turn + 2) % 4 == layout->track.turn;
        struct view outer = page_enter(page, place, is_opposite ? TURN_180 : TURN_0);
        place = page_bounds(page);
        seat_describe_badge(page, table, seat, rect_cut_left(&place, side));
        page_picture(page, rect_grown(rect_cut_left(&place, side * 9 / 10), -side / 10), "🏆");
        page_text(page, place, wins.text,
                  (struct lettering){side * 7 / 10, COLOUR_PAPER, ALIGN_LEFT});
        page->view = outer;
    }
    page->seat = NO_SEAT;
}

void track_describe(struct page *page, const struct table *table, const struct table_layout *layout)
{
    const struct match *match = &table->match;
    struct view whole = page_enter(page, layout->track.area, layout->track.turn);
    struct rect area = page_bounds(page);
    area = rect_inset(area, area.height / 10, area.height / 20);
    bool is_between =
        match->phase == PHASE_RESULTS || (match->phase == PHASE_JOINING && match->rematches > 0);
    if (is_between && !(match->piece_count > 0 && is_roomy(area)))
        describe_tally(page, table, layout, area);
    else if (match->game->is_cooperative)
        mural_describe(page, table, area, NO_SEAT);
    else
        describe_race(page, table, layout, area);
    page->view = whole;
}
