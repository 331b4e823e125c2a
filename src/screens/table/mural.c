#include "screens/table/mural.h"

enum { THINGS = 10 };

static const int64_t landing_time = 500 * MILLISECOND;

/* The things stand on the ground and float in the sky by turns, so that wide ones can overlap. */
static const struct scene_look {
    uint32_t sky, ground;
    const char *things[2 * THINGS];
} scenes[] = {
    {0xFFA9DCFFU, 0xFF6DBE5BU, {"🏠", "☀",    "🌳", "🎈", "🏰", "🌈",    "🐄", "🕊", "🎡", "☁",
                                "🚂", "🪁", "🌻", "🚁", "🎪", "🦋", "⛲", "🦅", "🚜", "✈"}},
    {0xFF3D9BD9U, 0xFFEBD592U, {"🦀", "🐳",    "🐚", "🐠",    "🐙",    "🐬",    "⚓",
                                "🐡",    "🌿",    "🐢", "🦞", "🦈", "🏺", "🐟",
                                "💎",    "🦑", "🗿", "🦐", "👑",    "🧜"}},
    {0xFF2B2A6BU, 0xFF9A93B8U, {"🚀", "🌍", "👽", "🪐", "🔭", "🛸", "🤖", "🌙", "📡", "☄",
                                "🌋", "⭐", "👾", "🛰", "🚩", "🌟",    "💎",    "🌞", "⛺", "💫"}},
};

static struct rect slice_of(struct rect area, int count, int index)
{
    int left = area.width * index / count;
    return (struct rect){area.x + left, area.y, area.width * (index + 1) / count - left,
                         area.height};
}

static const struct scene_look *scene_of(const struct match *match)
{
    return &scenes[match->rematches % LENGTH(scenes)];
}

void mural_describe_latest(struct page *page, const struct table *table, struct rect area)
{
    const struct match *match = &table->match;
    const struct scene_look *scene = scene_of(match);
    int piece = match->piece_count - 1;
    while (piece > 0 && match->pieces[piece] != page->seat)
        piece--;
    area = rect_around(rect_centre(area), area.height, area.height);
    page_label(page, "new_piece", area, NULL, phrase_of_int(piece).text);
    page_box(page, area, area.height / 6, scene->sky);
    page_picture(page, rect_grown(area, -area.height / 12), scene->things[piece]);
}

void mural_describe(struct page *page, const struct table *table, struct rect area, int own)
{
    const struct match *match = &table->match;
    const struct scene_look *scene = scene_of(match);
    int count = match->phase < PHASE_OPEN ? FAIR_GOAL * __builtin_popcount(match_joined(match))
                                          : match->goal;
    area = rect_around(rect_centre(area), area.width, min_int(area.height, area.width / 3));
    struct phrase done = phrase_of("%d/%d", match->piece_count, count);
    page_label(page, "picture", area, done.text, done.text);
    int width = area.width / max_int(1, count);
    /* A low picture has its tags in the corners, and a high one has them underneath. */
    bool is_low = own == NO_SEAT && area.height * 6 <= area.width;
    int tag = min_int(area.height * (is_low ? 42 : 32) / 100, width * 9 / 10) / 2 * 2;
    struct rect picture = area;
    rect_cut_bottom(&picture, is_low ? 0 : tag * 2 / 3);

    for (int i = 0; i < count; i++) {
        struct rect slice = slice_of(picture, count, i);
        if (i >= match->piece_count) {
            page_box(page, rect_inset(slice, 1 + width / 40, 0), tag / 3,
                     own == NO_SEAT ? COLOUR_PANEL : COLOUR_BUTTON);
            continue;
        }
        page_box(page, slice, 0, scene->sky);
        page_box(page, rect_cut_bottom(&slice, slice.height * 3 / 10), 0, scene->ground);
    }
    int side =
        min_int(picture.height * (is_low ? 85 : 55) / 100, width * (is_low ? 95 : 170) / 100);
    for (int i = 0; i < match->piece_count; i++) {
        bool is_new = i == match->piece_count - 1;
        float landed = is_new ? ease_out(page_progress(page, table->piece_since, landing_time)) : 1;
        struct rect slice = slice_of(picture, count, i);
        int room = picture.height - side;
        struct rect thing = {
            clamp_int(rect_centre(slice).x - side / 2, picture.x, rect_right(picture) - side),
            picture.y + (i % 2 ? room / 10 : room * 8 / 10), side, side};
        page->opacity = landed;
        page_picture(page, rect_moved(thing, 0, round_int((landed - 1) * (float)side / 2)),
                     scene->things[i]);
        page->opacity = 1;

        int seat = match->pieces[i];
        struct rect mark = {is_low ? slice.x + 1 : rect_centre(slice).x - tag / 2,
                            rect_bottom(area) - tag, tag, tag};
        bool stands_out = own == NO_SEAT || own == seat;
        mark = rect_grown(mark, stands_out ? 0 : -tag / 4);
        if (page->seat == NO_SEAT)
            page_label(page, phrase_of("piece%d", i).text, slice, NULL, phrase_of_int(seat).text);
        page_box(page, mark, tag / 5, colour_of_seat(seat));
        if (stands_out && tag >= 20)
            page_picture(page, rect_grown(mark, -tag / 8), seat_animal(table, seat));
        else if (stands_out && page_is_legible(page, tag * 3 / 4))
            page_text(page, mark, seat_symbol(seat),
                      (struct lettering){tag * 3 / 4, COLOUR_INK, ALIGN_CENTRE});
    }
}
