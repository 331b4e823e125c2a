#include "ui/animals.h"

#include "game/progress.h"
#include "ui/symbols.h"

/* Animals are stored by number, so none may move. None is a chapter's animal. A guest has paws. */
static const char *const pictures[1 + ANIMAL_COUNT] = {
    "🐾",    "🐼",    "🐯",    "🐧",    "🐨",    "🐶",    "🐱",    "🐵", "🐷",    "🐻",    "🐮",
    "🐹",    "🐴",    "🐭",    "🦒", "🐘",    "🦓", "🐬",    "🐠", "🦀", "🦋", "🐝",
    "🐞",    "🦜", "🦕", "🐑",    "🐿", "🦩", "🐊",    "🐌", "🦈", "🦝", "🦚",
    "🦘", "🦥", "🦦", "🦭", "🐪",    "🦛", "🦏", "🐺", "🐔",    "🦆", "🦢",
    "🦖", "🐡",    "🦞", "🦑", "🐛",    "🐐",    "🦙"};

void badge_describe(struct page *page, struct rect area, const char *picture, uint32_t fill)
{
    int side = min_int(area.width, area.height) / 2 * 2;
    struct rect disc = rect_around(rect_centre(area), side, side);
    page_box(page, disc, side, fill);
    page_picture(page, rect_grown(disc, -side * 12 / 100), picture);
}

const char *animal_picture(int animal)
{
    return pictures[animal];
}

int animal_of_seat(int seat)
{
    static const int animals[] = {2, 3, 1, 4};
    return animals[seat % LENGTH(animals)];
}

void animal_describe(struct page *page, struct rect area, int animal)
{
    static const uint32_t fills[] = {COLOUR_CORAL, COLOUR_SKY, COLOUR_GOLD, COLOUR_MINT,
                                     COLOUR_LILAC};
    badge_describe(page, area, animal_picture(animal),
                   animal ? fills[(animal - 1 + (animal - 1) / 10) % LENGTH(fills)] : COLOUR_CORAL);
}

void animal_describe_button(struct page *page, struct rect square, int animal, int verb)
{
    bool pressed =
        page_control(page, &(struct control){"animal",
                                             page_string(page, STRING_PICK_ANIMAL),
                                             animal ? phrase_of_int(animal - 1).text : "",
                                             square,
                                             {verb, 0},
                                             .rejects_palms = true});
    animal_describe(page, rect_grown(square, pressed ? -square.width / 24 : 0), animal);
}

void stars_describe(struct page *page, struct rect area, int lit, uint32_t unlit, int64_t since)
{
    int size = min_int(area.width / STARS_MAX, area.height * 8 / 10);
    for (int i = 0; i < STARS_MAX; i++) {
        struct rect place = rect_moved(rect_around(rect_centre(area), size, size), (i - 1) * size,
                                       i == 1 ? -size / 8 : size / 8);
        float landed = i < lit ? page_progress(page, since + i * MOTION_USUAL, MOTION_SLOW) : 0;
        if (landed < 1)
            page_text(page, place, SYMBOL_STAR, (struct lettering){size, unlit, ALIGN_CENTRE});
        page_text(
            page, rect_moved(place, 0, round_int((ease_out(landed) - 1) * (float)size / 2)),
            SYMBOL_STAR,
            (struct lettering){size, colour_faded(COLOUR_GOLD, ease_out(landed)), ALIGN_CENTRE});
    }
}

void star_count_describe(struct page *page, struct rect line, const char *text, uint32_t colour)
{
    int size = line.height * 78 / 100;
    int star_room = line.height * 115 / 100;
    line = rect_around(rect_centre(line),
                       min_int(line.width, star_room + page_text_width(page, text, size)),
                       line.height);
    page_text(page, rect_cut_left(&line, star_room), SYMBOL_STAR,
              (struct lettering){line.height, COLOUR_GOLD, ALIGN_LEFT});
    page_text(page, line, text, (struct lettering){size, colour, ALIGN_LEFT});
}
