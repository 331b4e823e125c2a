#include "screens/table/seat_result.h"

#include "screens/table/mural.h"
#include "ui/confetti.h"
#include "ui/prose.h"

static const int64_t rising_time = 600 * MILLISECOND;

/* Lists the seats as a podium has them, with the best second from the left. */
static int line_up(const struct match *match, int seats[SEAT_MAX])
{
    int count = 0;
    for (int place = 1; place <= SEAT_MAX; place++) {
        for (int seat = 0; seat < SEAT_MAX; seat++) {
            if (match->seats[seat].joined && match_place(match, seat) == place)
                seats[count++] = seat;
        }
    }
    int best = seats[0];
    seats[0] = seats[count > 2];
    seats[count > 2] = best;
    return count;
}

static void describe_podium(struct page *page, const struct table *table, struct rect area)
{
    const struct match *match = &table->match;
    int seats[SEAT_MAX] = {0};
    int count = line_up(match, seats);
    int width = min_int(area.width / count, area.height * 55 / 100);
    int side = min_int(width * 9 / 10, area.height * 34 / 100) / 2 * 2;
    area = rect_around(rect_centre(area), count * width, min_int(area.height, 4 * side));
    int lowest = side * 7 / 10;
    int highest = area.height - side * 3 / 2;
    float risen = ease_out(page_progress(page, match->ended_at, rising_time));
    for (int i = 0; i < count; i++) {
        int seat = seats[i];
        bool is_own = seat == page->seat;
        bool has_won = match_winners(match) >> seat & 1;
        int steps = match_result(match, seat) > 0 ? SEAT_MAX - match_place(match, seat) : 0;
        struct rect column = rect_inset(rect_cell(area, count, 1, 0, i), 1 + width / 50, 0);
        struct rect step = rect_cut_bottom(
            &column,
            lowest + round_int(risen * (float)((highest - lowest) * steps) / (SEAT_MAX - 1)));
        struct rect animal = rect_around(rect_centre(rect_cut_bottom(&column, side)), side, side);
        if (is_own)
            page_label(page, "place", step, NULL, phrase_of_int(match_place(match, seat)).text);
        if (is_own && has_won)
            confetti_describe(page, rect_grown(animal, side / 2), (struct rect){0},
                              match->ended_at);
        page_box(page, step, side / 6, is_own ? colour_of_seat(seat) : COLOUR_BUTTON);
        page_text(
            page, rect_cut_top(&step, lowest), phrase_of_int(match_result(match, seat)).text,
            (struct lettering){lowest * 8 / 10, is_own ? COLOUR_INK : COLOUR_PAPER, ALIGN_CENTRE});
        seat_describe_badge(page, table, seat, animal);
        if (has_won)
            page_picture(page, rect_moved(rect_cut_bottom(&column, side * 6 / 10), 0, side / 8),
                         "👑");
    }
}

static void describe_verdict(struct page *page, const struct table *table, struct rect area,
                             int size)
{
    static const struct verdict {
        const char *value;
        enum string words;
    } played = {"played", STRING_WELL_PLAYED}, won = {"win", STRING_YOU_WIN},
      drew = {"draw", STRING_A_DRAW}, together = {"together", STRING_WE_DID_IT};
    const struct match *match = &table->match;
    unsigned winners = match_winners(match);
    bool has_one_winner = !match->game->is_cooperative && __builtin_popcount(winners) == 1;
    const struct verdict *verdict = !(winners >> page->seat & 1)  ? &played
                                    : match->game->is_cooperative ? &together
                                    : has_one_winner              ? &won
                                                                  : &drew;
    area = rect_around(rect_centre(area), area.width, min_int(area.height, size * 5 / 2));
    if (has_one_winner) {
        struct rect line = rect_cut_bottom(&area, area.height * 2 / 5);
        struct phrase words = page_filled(
            page, STRING_WON_BY, seat_name(page, table, __builtin_ctz(winners)).text, NULL);
        page_label(page, "status", line, words.text, "winner");
        prose_line(page, line, words.text,
                   (struct lettering){size * 55 / 100, COLOUR_QUIET, ALIGN_CENTRE});
    }
    page_label(page, "result", area, page_string(page, verdict->words), verdict->value);
    page_text(page, area, page_string(page, verdict->words),
              (struct lettering){size,
                                 verdict == &played ? COLOUR_PAPER : colour_of_seat(page->seat),
                                 ALIGN_CENTRE});
}

static void describe_outcome(struct page *page, const struct table *table, struct rect area)
{
    if (table->match.game->is_cooperative)
        mural_describe(page, table, area, page->seat);
    else
        describe_podium(page, table, area);
}

struct rect seat_describe_result(struct page *page, const struct table *table,
                                 const struct seat_layout *layout)
{
    int unit = layout->buttons[0].height;
    struct rect rest = layout->body;
    bool is_cooperative = table->match.game->is_cooperative;
    bool is_side_by_side =
        is_cooperative ? rest.width > rest.height * 3 : rest.width >= rest.height * 3 / 2;
    if (!is_side_by_side) {
        struct rect row = rect_cut_bottom(&rest, unit);
        rect_cut_bottom(&rest, unit / 8);
        bool is_wide = row.width >= 6 * unit && rest.height < 3 * unit;
        describe_verdict(page, table,
                         is_wide ? rect_inset(rect_cut_left(&row, row.width * 2 / 5), unit / 10, 0)
                                 : rect_cut_bottom(&rest, unit * 5 / 4),
                         unit * 6 / 10);
        describe_outcome(page, table, rest);
        return row;
    }
    int width = rest.width * (is_cooperative ? 70 : 50) / 100;
    describe_outcome(page, table, rect_cut_left(&rest, min_int(width, rest.width - unit * 13 / 4)));
    rect_cut_left(&rest, unit / 8);
    struct rect row = rect_cut_bottom(&rest, unit);
    describe_verdict(page, table, rect_inset(rest, unit / 8, 0), unit * 6 / 10);
    return row;
}
