#include "ui/board/way_tiles.h"

#include "ui/board/feedback_view.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

/* A four-card expression is about this many ems wide. A tile's number and margins take 2 more. */
enum { USUAL_EMS = 9, OTHER_EMS = 2, LARGEST_SIZE = 64 };

static int rows_for(int count, int columns)
{
    return (count + columns - 1) / columns;
}

static struct rect cell_with(const struct page *page, struct rect area, int count, int columns)
{
    return rect_cell(area, columns, rows_for(count, columns), scaled(page, 10), 0);
}

static int size_with(const struct page *page, struct rect area, int count, int columns)
{
    struct rect cell = cell_with(page, area, count, columns);
    int size = min_int(cell.width / (USUAL_EMS + OTHER_EMS), cell.height * 62 / 100);
    return min_int(size, scaled(page, LARGEST_SIZE));
}

static void describe_tile(struct page *page, struct rect rect, const struct way_tile *tile,
                          int number, int room, int size)
{
    int radius = room * 45 / 100;
    if (!tile->text.text[0]) {
        page_box(page, rect, radius, page->palette.button);
        page_text(page, rect, "?", (struct lettering){room, COLOUR_QUIET, ALIGN_CENTRE});
        return;
    }
    struct phrase name = phrase_of("way%d", number);
    uint32_t fill = tile->selected ? COLOUR_SKY : tile->highlighted ? COLOUR_GOLD : COLOUR_PAPER;
    if (!tile->action)
        page_label(page, name.text, rect, tile->text.text, tile->value.text);
    else if (page_control(page, &(struct control){name.text, tile->text.text, tile->value.text,
                                                  rect, *tile->action, .selected = tile->selected}))
        fill = colour_pressed(fill);
    if (tile->selected)
        page_box(page, rect_grown(rect, scaled(page, 5)), radius + scaled(page, 5), COLOUR_PAPER);
    page_box(page, rect, radius, fill);
    bool is_shown = tile->origin == WAY_SHOWN;
    int edge = max_int(2, scaled(page, 4));
    if (is_shown)
        page_box(page, rect_grown(rect, -edge), max_int(0, radius - edge), page->palette.panel);
    uint32_t colour = is_shown ? fill : COLOUR_INK;
    struct rect badge = rect_around(rect_centre(rect_cut_left(&rect, room * 3 / 2)), room, room);
    struct lettering ink = {room * 60 / 100, COLOUR_PAPER, ALIGN_CENTRE};
    if (page_is_legible(page, ink.size))
        page_box(page, badge, room, page->palette.ground);
    else
        ink = (struct lettering){room * 85 / 100, is_shown ? fill : page->palette.panel,
                                 ALIGN_CENTRE};
    page_text(page, badge, tile->symbol ? tile->symbol : phrase_of_int(number + 1).text, ink);
    rect_cut_right(&rect, room / 2);
    if (tile->origin != WAY_UNMARKED) {
        struct rect mark = rect_cut_right(&rect, room);
        page_label(page, phrase_of("origin%d", number).text, mark, NULL,
                   is_shown ? "shown" : "found");
        page_text(page, mark, is_shown ? SYMBOL_EYE : SYMBOL_STAR,
                  (struct lettering){room * 85 / 100, colour, ALIGN_RIGHT});
    }
    page_text(page, rect, tile->text.text, (struct lettering){size, colour, ALIGN_CENTRE});
}

int way_tiles_first(int way)
{
    return max_int(way, 0) / WAYS_A_PAGE * WAYS_A_PAGE;
}

void way_tiles_describe(struct page *page, struct rect area, const struct way_tile *tiles,
                        int count, int first)
{
    tiles += first;
    count = min_int(count - first, WAYS_A_PAGE);
    int columns = 1;
    int finger = tiles[0].action ? min_int(scaled_control(page, 0), page_mm(page, 9.5F)) : 0;
    for (int more = 2; more <= min_int(count, 4); more++) {
        if (size_with(page, area, count, more) > size_with(page, area, count, columns) ||
            cell_with(page, area, count, columns).height < finger)
            columns = more;
    }
    int room = size_with(page, area, count, columns);
    int rows = rows_for(count, columns);
    int gap = scaled(page, 10);
    int height = max_int(room * 22 / 10, tiles[0].action ? scaled_control(page, 0) : 0);
    area = rect_around(rect_centre(area), min_int(area.width, columns * room * 14),
                       min_int(area.height, rows * (height + gap)));

    int size = room;
    int other_ems = OTHER_EMS + (tiles[0].origin != WAY_UNMARKED);
    int width = rect_cell(area, columns, rows, gap, 0).width - other_ems * room;
    for (int i = 0; i < count; i++)
        size = page_size_to_fit(page, tiles[i].text.text, size, width);
    for (int i = 0; i < count; i++)
        describe_tile(page, rect_cell(area, columns, rows, gap, i), &tiles[i], first + i, room,
                      size);
}

struct phrase way_count_phrase(const struct page *page, const struct rules *rules,
                               const struct hand *hand, int count)
{
    if (count == 0)
        return no_way_words(page, rules, hand, STRING_ADVICE_NONE);
    enum string words = count == 1 ? STRING_ONE_WAY : STRING_MANY_WAYS;
    return page_filled(page, words, phrase_of_int(count).text, NULL);
}
