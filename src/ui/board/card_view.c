#include "ui/board/card_view.h"

#include <stdlib.h>

#include "ui/board/ten_frames.h"
#include "ui/sums.h"
#include "ui/symbols.h"
#include "ui/theme.h"

enum { CORNER_RADIUS = 22, RING_WIDTH = 8 };

int card_scaled(struct rect rect, int length)
{
    return round_int((float)(length * min_int(rect.width * 7, rect.height * 5)) / 1400);
}

struct card_face card_face_of(const struct board *board, int slot)
{
    const struct term *term = board_term(board, slot);
    struct card_face face = {.dealt = term_is_card(term), .value = term->value};
    if (face.dealt)
        face.card = board->hand.cards[slot];
    else
        face.caption = step_phrase(board->expression.terms[term->left].value, term->operation,
                                   board->expression.terms[term->right].value, NOTATION_SCHOOL);
    return face;
}

/* Returns the line across the card that lies `down` from its middle, inside its margins. */
static struct rect line_at(struct rect card, int down)
{
    return rect_moved(rect_inset(card, card_scaled(card, 18), 0), 0, card_scaled(card, down));
}

static void describe_number(struct page *page, struct fraction number, struct rect rect,
                            uint32_t colour)
{
    /* At a table every card is upside down to somebody. */
    bool underlined = page->seat != NO_SEAT && (number.numerator == 6 || number.numerator == 9);
    page_text(page, line_at(rect, underlined ? -12 : -2),
              fraction_phrase(number, NOTATION_SCHOOL).text,
              (struct lettering){card_scaled(rect, 124), colour, ALIGN_CENTRE});
    if (underlined)
        page_box(page,
                 rect_around(rect_centre(line_at(rect, 48)), card_scaled(rect, 64),
                             max_int(2, card_scaled(rect, 9))),
                 rect.width, colour);
}

static void describe_dealt(struct page *page, struct card card, struct rect rect)
{
    static const char *const suits[] = {SYMBOL_SPADE, SYMBOL_HEART, SYMBOL_CLUB, SYMBOL_DIAMOND};
    bool red = card.suit == SUIT_HEARTS || card.suit == SUIT_DIAMONDS;
    struct lettering ink = {.colour = red ? COLOUR_RED : COLOUR_INK};

    /* A small card keeps only the letter of its corner, since the large number says the rest. */
    bool small = !page_is_legible(page, card_scaled(rect, 24));
    bool lettered = card.rank == 1 || card.rank > 10;
    struct rect corner = {rect.x + card_scaled(rect, 11), rect.y + card_scaled(rect, 15),
                          card_scaled(rect, 44), card_scaled(rect, 36)};
    ink.size = card_scaled(rect, small ? 42 : 34);
    if (!small || (lettered && page_is_legible(page, ink.size)))
        page_text(page, corner, rank_name(card.rank), ink);
    ink.size = card_scaled(rect, 24);
    if (!small)
        page_text(page, rect_moved(corner, 0, card_scaled(rect, 36)), suits[card.suit], ink);

    if (small)
        rect.y -= card_scaled(rect, 14); /* The number moves up into the corner's room. */
    describe_number(page, fraction_whole(card.rank), rect, ink.colour);
    ink.size = card_scaled(rect, small ? 58 : 52);
    if (page_is_legible(page, ink.size))
        page_text(page, line_at(rect, 96), suits[card.suit], ink);
}

static void describe_stacked(struct page *page, struct fraction value, struct rect rect)
{
    struct phrase above = phrase_of("%d", abs(value.numerator));
    struct phrase below = phrase_of("%d", value.denominator);
    int sign_room = value.numerator < 0 ? card_scaled(rect, 34) : 0;
    int thickness = max_int(2, card_scaled(rect, 8));
    int overhang = card_scaled(rect, 20);

    int room = line_at(rect, 0).width - sign_room - overhang;
    struct lettering ink = {card_scaled(rect, 82), COLOUR_INK, ALIGN_CENTRE};
    ink.size = page_size_to_fit(page, above.text, ink.size, room);
    ink.size = page_size_to_fit(page, below.text, ink.size, room);
    int width = max_int(page_text_width(page, above.text, ink.size),
                        page_text_width(page, below.text, ink.size));

    struct rect bar =
        rect_around(rect_centre(line_at(rect, -24)), sign_room + width + overhang, thickness);
    struct rect sign = rect_cut_left(&bar, sign_room);
    sign.width = sign.width * 2 / 3;
    page_box(page, sign, thickness, COLOUR_INK);
    page_box(page, bar, thickness, COLOUR_INK);
    int reach = ink.size * 35 / 100 + card_scaled(rect, 20);
    page_text(page, rect_moved(bar, 0, -reach), above.text, ink);
    page_text(page, rect_moved(bar, 0, reach), below.text, ink);
}

static void describe_result(struct page *page, const struct card_face *face, struct rect rect)
{
    if (fraction_is_whole(face->value))
        describe_number(page, face->value, rect, COLOUR_INK);
    else
        describe_stacked(page, face->value, rect);
    struct rect line = line_at(rect, 102);
    int size = sum_size_to_fit(
        page, face->caption.text,
        max_int(card_scaled(rect, 32), min_int(card_scaled(rect, 42), page_mm(page, 3))),
        line.width);
    if (page_is_legible(page, size))
        sum_describe(page, line, face->caption.text,
                     (struct lettering){size, COLOUR_CAPTION, ALIGN_CENTRE});
}

static void describe_dots(struct page *page, const struct card_face *face, struct rect rect)
{
    static const uint32_t colours[SUIT_COUNT] = {0xFF1F709EU, COLOUR_RED, 0xFF2D8458U, 0xFF7A55C7U};
    rect = rect_inset(rect, card_scaled(rect, 14), card_scaled(rect, 16));
    struct lettering ink = {card_scaled(rect, 150), COLOUR_INK, ALIGN_CENTRE};
    struct lettering small = {card_scaled(rect, 36), COLOUR_CAPTION, ALIGN_CENTRE};
    struct rect figure =
        rect_cut_top(&rect, rect.height * (face->value.numerator > 10 ? 46 : 58) / 100);
    if (!face->dealt && page_is_legible(page, small.size))
        page_text(page, rect_cut_top(&figure, small.size), face->caption.text, small);
    ink.size = min_int(ink.size, figure.height);
    page_text(page, figure, fraction_phrase(face->value, NOTATION_SCHOOL).text, ink);
    ten_frames_describe(page, rect, face->value.numerator,
                        face->dealt ? colours[face->card.suit] : 0xFFB5640AU, 0x1A1D2B33U);
}

void card_describe(struct page *page, const struct card_face *face, const struct card_pose *pose)
{
    int radius = card_scaled(pose->rect, CORNER_RADIUS);
    int ring = pose->ring ? max_int(3, card_scaled(pose->rect, RING_WIDTH)) : 0;
    struct rect face_rect =
        rect_moved(pose->rect, 0, pose->pressed ? card_scaled(pose->rect, 4) : 0);
    struct rect outline = rect_grown(face_rect, pose->swell + ring * 3 / 4);
    uint32_t paper = pose->paper ? pose->paper : face->dealt ? COLOUR_PAPER : COLOUR_RESULT;

    /* A card hides the sides of its shadow, whose thin strips are dear to move. */
    int blur = max_int(1, card_scaled(face_rect, 11));
    struct rect shade = rect_inset(pose->rect, max_int(0, blur - ring * 3 / 4), 0);
    page_shadow(page, rect_moved(shade, 0, card_scaled(face_rect, ring ? 16 : 7)), radius, blur,
                COLOUR_SHADOW);
    if (pose->ring)
        page_box(page, outline, radius + ring * 3 / 4, pose->ring);
    page_box(page, rect_grown(outline, -ring), radius - ring / 4,
             pose->pressed ? colour_pressed(paper) : paper);
    if (face->has_dots)
        describe_dots(page, face, face_rect);
    else if (face->dealt)
        describe_dealt(page, face->card, face_rect);
    else
        describe_result(page, face, face_rect);
}

void card_describe_row(struct page *page, const struct hand *hand, struct rect area)
{
    int height = min_int(area.height, area.width * 14 / (11 * hand->count));
    int width = height * 10 / 14;
    int gap = width / 10;
    struct rect row = rect_around(rect_centre(area), hand->count * (width + gap) - gap, height);
    for (int i = 0; i < hand->count; i++)
        card_describe(page, &(struct card_face){.dealt = true, .card = hand->cards[i]},
                      &(struct card_pose){.rect = rect_cell(row, hand->count, 1, gap, i)});
}

void card_describe_empty_slot(struct page *page, struct rect rect)
{
    page_box(page, rect, card_scaled(rect, CORNER_RADIUS), page->palette.slot);
}
