#include "ui/board/guide.h"

#include "ui/board/card_view.h"
#include "ui/board/controls.h"
#include "ui/board/ten_frames.h"
#include "ui/symbols.h"
#include "ui/widgets.h"

static const uint32_t side_colours[2] = {COLOUR_MINT, COLOUR_SKY};

static bool is_to_be_made(unsigned side)
{
    return __builtin_popcount(side) > 1;
}

/* Draws the banner, which is `tenths` of its height wide, and returns the room inside. */
static struct rect describe_banner(struct page *page, struct rect area,
                                   const struct board_layout *layout, int tenths)
{
    int height = min_int(area.height, area.width * 10 / tenths);
    int width = height * tenths / 10;
    area = (struct rect){
        clamp_int(rect_centre(layout->cards).x - width / 2, area.x, rect_right(area) - width),
        rect_centre(area).y - height / 2, width, height};
    page_box(page, area, height * 3 / 10, page->palette.panel);
    return rect_inset(area, height * 24 / 100, height / 10);
}

static void describe_target(struct page *page, struct rect rect, int target)
{
    page_text(page, rect, phrase_of_int(target).text,
              (struct lettering){rect.height * 86 / 100, COLOUR_GOLD, ALIGN_CENTRE});
}

void guide_describe_target(struct page *page, struct rect area, const struct board_layout *layout,
                           int target)
{
    int frames = layout->has_dots ? (target + 9) / 10 : 0;
    struct rect rest = describe_banner(page, area, layout, 20 + frames * (frames > 2 ? 13 : 17));
    page_text(page, rect_cut_left(&rest, rest.height * 7 / 10), SYMBOL_FLAG,
              (struct lettering){rest.height * 52 / 100, COLOUR_GOLD, ALIGN_CENTRE});
    describe_target(page, rect_cut_left(&rest, rest.height * 11 / 10), target);
    rect_cut_left(&rest, rest.height / 8);
    if (layout->has_dots)
        ten_frames_describe(page, rest, target, COLOUR_GOLD, page->palette.ground);
}

static void describe_side(struct page *page, struct rect rect, struct fraction value, bool is_empty,
                          uint32_t colour)
{
    int radius = rect.height / 7;
    if (is_empty)
        page_dashes(page, rect, radius, max_int(2, rect.height / 20), colour);
    else
        page_box(page, rect, radius, COLOUR_PAPER);
    struct lettering ink = {rect.height * 58 / 100, is_empty ? colour : COLOUR_INK, ALIGN_CENTRE};
    rect = rect_grown(rect, -rect.height / 10);
    if (!fraction_is_whole(value)) {
        ink.size = rect.height * 48 / 100;
        page_box(page,
                 rect_around(rect_centre(rect), rect.width * 3 / 4, max_int(2, rect.height / 20)),
                 0, ink.colour);
        page_text(page, rect_cut_bottom(&rect, rect.height * 46 / 100),
                  phrase_of_int(value.denominator).text, ink);
        rect = rect_cut_top(&rect, rect.height * 85 / 100);
    }
    page_text(page, rect, phrase_of_int(value.numerator).text, ink);
}

void guide_describe_aim(struct page *page, struct rect area, const struct board_layout *layout,
                        struct aim aim, const unsigned sides[2], int target)
{
    struct rect rest = describe_banner(page, area, layout, 43);
    page_label(page, "aim", rest,
               step_phrase(aim.left, aim.operation, aim.right, NOTATION_SCHOOL).text,
               step_phrase(aim.left, aim.operation, aim.right, NOTATION_ASCII).text);
    int unit = rest.height;
    for (int side = 0; side < 2; side++) {
        describe_side(page, rect_cut_left(&rest, unit * 88 / 100), side ? aim.right : aim.left,
                      is_to_be_made(sides[side]), side_colours[side]);
        page_text(page, rect_cut_left(&rest, unit * 9 / 10),
                  side ? "=" : operator_symbol(aim.operation),
                  (struct lettering){unit * (side ? 70 : 46) / 100, COLOUR_PAPER, ALIGN_CENTRE});
    }
    describe_target(page, rest, target);
}

void guide_group_slots(struct board_layout *layout, int count, unsigned right_side, float share)
{
    const struct board_layout plain = *layout;
    struct rect card = plain.slots[0];
    bool has_rows = plain.cards.height > card.height;
    int gap = plain.slots[1].x - rect_right(card);
    int sizes[2] = {count - __builtin_popcount(right_side), __builtin_popcount(right_side)};
    int widest = max_int(sizes[0], sizes[1]);
    int width = min_int(card.width, (plain.cards.width + gap) / widest - gap);
    int placed[2] = {0};
    for (int slot = 0; slot < count; slot++) {
        int side = right_side >> slot & 1;
        int place = placed[side]++;
        struct rect to = plain.slots[side * sizes[0] + place];
        if (has_rows)
            to = (struct rect){rect_centre(plain.cards).x +
                                   (2 * place - sizes[side]) * (width + gap) / 2 + gap / 2,
                               side ? rect_bottom(plain.cards) - card.height : plain.cards.y, width,
                               card.height};
        struct rect now = rect_between(plain.slots[slot], to, share);
        layout->slots[slot] = to;
        layout->strays[slot] = (struct point){now.x - to.x, now.y - to.y};
    }
}

/* Returns how many of the slots lie before this one, in the order of reading. */
static int place_of(const struct board_layout *layout, int count, int slot)
{
    struct rect own = layout->slots[slot];
    int before = 0;
    for (const struct rect *other = layout->slots; other < layout->slots + count; other++)
        before += other->y < own.y || (other->y == own.y && other->x < own.x);
    return before;
}

/* A frame holds those cards of one side that lie together in a row. */
struct frame {
    struct rect rect;
    int side;
};

static int find_frames(const struct board *board, const struct board_layout *layout,
                       const struct hint *hint, struct frame frames[HAND_MAX])
{
    int count = 0;
    int open = -1; /* the side of the frame that the next card may join */
    int cards = board->hand.count;
    for (int i = 0; i < cards * cards; i++) {
        int slot = i % cards;
        if (place_of(layout, cards, slot) != i / cards || !board_term(board, slot))
            continue;
        int side = hint->sides[1] >> slot & 1;
        struct rect card = layout->slots[slot];
        if (count > 0 && side == open && card.y == frames[count - 1].rect.y)
            frames[count - 1].rect = rect_union(frames[count - 1].rect, card);
        else if (is_to_be_made(hint->sides[side]))
            frames[count++] = (struct frame){card, side};
        open = is_to_be_made(hint->sides[side]) ? side : -1;
    }
    return count;
}

static bool has_row_below(const struct board_layout *layout, struct rect cards)
{
    return rect_bottom(cards) + cards.height / 2 < rect_bottom(layout->cards);
}

/* The frame is wider at its outer edges, where a chosen card rises and the tag lies. */
static struct rect outline_of(const struct board_layout *layout, struct rect cards)
{
    int near = card_scaled(layout->slots[0], cards.height < layout->cards.height ? 7 : 11);
    int top = cards.y == layout->cards.y ? 2 * near + near / 3 : near;
    struct rect outline = rect_grown(cards, near);
    rect_cut_top(&outline, near - top);
    rect_cut_bottom(&outline, has_row_below(layout, cards) ? 0 : -near);
    return outline;
}

void guide_describe_frames(struct page *page, const struct board *board,
                           const struct board_layout *layout, const struct hint *hint)
{
    struct frame frames[HAND_MAX];
    struct rect card = layout->slots[0];
    for (int i = find_frames(board, layout, hint, frames) - 1; i >= 0; i--) {
        struct rect outline = outline_of(layout, frames[i].rect);
        uint32_t colour = side_colours[frames[i].side];
        page_box(page, outline, card_scaled(card, 32),
                 colour_between(page->palette.ground, colour, 0.22F));
        page_dashes(page, outline, card_scaled(card, 32), max_int(2, card_scaled(card, 5)), colour);
    }
}

bool guide_describe_tags(struct page *page, const struct board *board,
                         const struct board_layout *layout, const struct hint *hint)
{
    struct frame frames[HAND_MAX];
    bool takes_line = false;
    for (int i = find_frames(board, layout, hint, frames) - 1; i >= 0; i--) {
        struct rect outline = outline_of(layout, frames[i].rect);
        bool is_above = has_row_below(layout, frames[i].rect);
        int height = layout->feedback.height * 95 / 100;
        struct point centre = {rect_centre(outline).x, is_above
                                                           ? outline.y - height / 4
                                                           : rect_bottom(outline) + height / 6};
        struct phrase number =
            fraction_phrase(frames[i].side ? hint->aim.right : hint->aim.left, NOTATION_SCHOOL);
        bool is_one_card = frames[i].rect.width == layout->slots[0].width;
        pill_describe(
            page, rect_around(centre, outline.width, height),
            &(struct pill){phrase_of("group%d", i).text, SYMBOL_FLAG,
                           is_one_card
                               ? number.text
                               : page_filled(page, STRING_MAKE_FROM_THESE, number.text, NULL).text,
                           number.text, side_colours[frames[i].side], COLOUR_INK, number.text});
        takes_line |= !is_above;
    }
    return takes_line;
}
