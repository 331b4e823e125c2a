#include "screens/class/ways_view.h"

#include "ui/board/feedback_view.h"
#include "ui/board/way_tiles.h"
#include "ui/sums.h"
#include "ui/symbols.h"
#include "ui/widgets.h"

/* A script may know how many ways there are, even while the text keeps that from the class. */
static void label_ways(struct page *page, const struct round *round, struct rect area,
                       const char *text)
{
    page_label(page, "ways", area, text, phrase_of("%d/%d", round->count, round->ways.count).text);
}

void ways_describe_count(struct page *page, const struct round *round, struct rect area)
{
    struct phrase text = {""};
    if (round->count > 0)
        text = page_filled(page, STRING_WAYS_FOUND, phrase_of_int(round->count).text,
                           phrase_of_int(round->ways.count).text);
    label_ways(page, round, area, text.text);
    page_text(page, area, text.text,
              (struct lettering){scaled(page, 36), COLOUR_PAPER, ALIGN_CENTRE});
}

static void describe_time_up(struct page *page, struct rect area)
{
    page_text(page, rect_inset(area, scaled(page, 24), 0), page_string(page, STRING_TIME_IS_UP),
              (struct lettering){min_int(area.height * 85 / 100, area.width / 5), COLOUR_PAPER,
                                 ALIGN_CENTRE});
}

/* Until the teacher reveals it, a hand with no way looks exactly like any other. */
static void describe_question(struct page *page, const struct classroom *room, struct rect area)
{
    const struct round *round = &room->round;
    struct phrase text = round->is_told_no_way
                             ? no_way_words(page, &round->rules, &round->hand, STRING_ADVICE_NONE)
                             : words_with_target(page, STRING_CAN_THESE_MAKE, &round->rules);
    label_ways(page, round, area, NULL);
    bool is_time_up = classroom_time_is_up(room, page->now);
    if (round->is_told_no_way && !is_time_up) {
        pill_describe(page, rect_around(rect_centre(area), area.width, scaled(page, 120)),
                      &(struct pill){"advice", SYMBOL_NO_WAY, text.text, "none", COLOUR_SKY,
                                     COLOUR_INK, NULL});
        return;
    }
    if (round->ways.count == 0)
        page_label(page, "advice", area, NULL, "none");
    if (round_is_a_question(round))
        page_label(page, "question", area, text.text, NULL);
    if (is_time_up)
        describe_time_up(page, area);
    else
        page_text(page, area, text.text,
                  (struct lettering){scaled(page, 80), COLOUR_PAPER, ALIGN_CENTRE});
}

/* Returns the last term of an entry that is on show. */
static int last_term(const struct round *round, int entry)
{
    return round->entries[entry].expression.count - 1 -
           (entry == round->count - 1 ? round->hidden_steps : 0);
}

/* A way that is still being shown reads as its latest step. */
static struct way_tile tile_of(const struct classroom *room, int entry)
{
    const struct round *round = &room->round;
    if (entry >= round->count)
        return (struct way_tile){0};
    const struct expression *way = &round->entries[entry].expression;
    int last = last_term(round, entry);
    struct way_tile tile = {expression_phrase(way, last, NOTATION_SCHOOL),
                            expression_phrase(way, last, NOTATION_ASCII), entry == room->highlight,
                            .origin = round->entries[entry].by_child ? WAY_FOUND : WAY_SHOWN};
    if (last < way->count - 1)
        phrase_append(&tile.text, " = %s …",
                      fraction_phrase(way->terms[last].value, NOTATION_SCHOOL).text);
    return tile;
}

static struct phrase left_side(const struct expression *way, int term, enum notation notation)
{
    const struct term *step = &way->terms[term];
    return step_phrase(way->terms[step->left].value, step->operation, way->terms[step->right].value,
                       notation);
}

/* The equals signs stand in a column, and a line keeps its place as the later ones appear. */
static void describe_lines(struct page *page, const struct round *round, int entry,
                           struct rect area)
{
    const struct expression *way = &round->entries[entry].expression;
    int first = round->hand.count;
    int steps = first - 1;
    page_box(page, area, scaled(page, 28), COLOUR_PANEL);
    area = rect_inset(area, scaled(page, 20), area.height / 24);
    struct phrase lefts[HAND_MAX - 1];
    struct phrase rights[HAND_MAX - 1];
    const int measure = scaled(page, 100);
    int left_width = 0;
    int right_width = 0;
    bool has_fraction = false;
    for (int i = 0; i < steps; i++) {
        lefts[i] = left_side(way, first + i, NOTATION_SCHOOL);
        rights[i] =
            phrase_of("= %s", fraction_phrase(way->terms[first + i].value, NOTATION_SCHOOL).text);
        has_fraction |= !fraction_is_whole(way->terms[first + i].value);
        left_width = max_int(left_width, sum_width(page, lefts[i].text, measure));
        right_width = max_int(right_width, sum_width(page, rights[i].text, measure));
    }
    int width = left_width + measure / 3 + right_width;
    int size = min_int(area.height / steps * (has_fraction ? 60 : 84) / 100,
                       area.width * measure / width * 96 / 100);
    area = rect_around(rect_centre(area), area.width,
                       min_int(area.height, steps * size * (has_fraction ? 17 : 14) / 10));
    for (int i = 0; first + i <= last_term(round, entry); i++) {
        struct rect line = rect_cell(area, 1, steps, 0, i);
        page_label(page, phrase_of("line%d", i).text, line,
                   phrase_of("%s %s", lefts[i].text, rights[i].text).text,
                   phrase_of("%s = %s", left_side(way, first + i, NOTATION_ASCII).text,
                             fraction_phrase(way->terms[first + i].value, NOTATION_ASCII).text)
                       .text);
        int sign_at = (line.width + (left_width - right_width) * size / measure) / 2;
        sum_describe(page, rect_cut_left(&line, sign_at - size / 6), lefts[i].text,
                     (struct lettering){size, COLOUR_PAPER, ALIGN_RIGHT});
        rect_cut_left(&line, size / 3);
        sum_describe(page, line, rights[i].text, (struct lettering){size, COLOUR_GOLD, ALIGN_LEFT});
    }
}

static void describe_part(struct page *page, const char *name, const char *symbol,
                          enum string words, int count, struct rect area)
{
    struct phrase number = phrase_of_int(count);
    struct phrase text = page_filled(page, words, number.text, NULL);
    page_label(page, name, area, text.text, number.text);
    page_text(page, area, phrase_of("%s %s", symbol, text.text).text,
              (struct lettering){scaled(page, 32), COLOUR_PAPER, ALIGN_CENTRE});
}

/* This line is also the key to the marks on the tiles. */
static void describe_tally(struct page *page, const struct round *round, struct rect line)
{
    line = rect_around(rect_centre(line), min_int(line.width, scaled(page, 800)), line.height);
    int found = round_found(round);
    describe_part(page, "found", SYMBOL_STAR, STRING_CLASS_FOUND, found,
                  rect_cell(line, 3, 1, 0, 0));
    describe_part(page, "shown", SYMBOL_EYE, STRING_CLASS_SHOWN, round->count - found,
                  rect_cell(line, 3, 1, 0, 1));
    struct phrase all = way_count_phrase(page, &round->rules, &round->hand, round->ways.count);
    label_ways(page, round, rect_cell(line, 3, 1, 0, 2), all.text);
    page_text(page, rect_cell(line, 3, 1, 0, 2), all.text,
              (struct lettering){scaled(page, 32), COLOUR_PAPER, ALIGN_CENTRE});
}

void ways_describe(struct page *page, const struct classroom *room, struct rect *rest)
{
    const struct round *round = &room->round;
    if (round->count == 0) {
        describe_question(page, room, rect_cut_bottom(rest, rest->height * 28 / 100));
        rect_cut_bottom(rest, scaled(page, 24));
        return;
    }
    /* A hand with many ways gets its tiles as they fill, so the cards stay large for long. */
    int count = round->ways.count;
    if (count > 4)
        count = min_int(round->count + 1, count);
    static const int percent_for_ways[] = {20, 20, 20, 28, 28, 28, 36, 36, 36, 48, 48, 48};
    int percent = percent_for_ways[min_int(count, LENGTH(percent_for_ways)) - 1];
    struct way_tile tiles[WAYS_MAX];
    for (int i = 0; i < count; i++)
        tiles[i] = tile_of(room, i);
    way_tiles_describe(page, rect_cut_bottom(rest, rest->height * percent / 100), tiles, count,
                       way_tiles_first(room->highlight));
    describe_tally(page, round, rect_cut_bottom(rest, scaled(page, 56)));

    struct rect side = is_portrait(page) ? rect_cut_bottom(rest, rest->height * 42 / 100)
                                         : rect_cut_right(rest, rest->width * 44 / 100);
    (is_portrait(page) ? rect_cut_bottom : rect_cut_right)(rest, scaled(page, GAP));
    if (!is_portrait(page)) /* The cards stay in one row, as they lay under the question. */
        *rest = rect_around(rect_centre(*rest), rest->width,
                            min_int(rest->height, rest->width * 2 / 3));
    if (classroom_time_is_up(room, page->now))
        describe_time_up(page, side);
    else
        describe_lines(page, round, room->highlight, side);
}
