/* How a card looks, at any size. */
#pragma once

#include "game/board.h"
#include "ui/page.h"

/* A dealt card, or a result, which has no suit and shows the step that made it. */
struct card_face {
    bool dealt;
    struct card card;
    struct fraction value;
    struct phrase caption;
    bool has_dots; /* in place of the suit */
};

struct card_pose {
    struct rect rect;
    int swell;      /* pixels by which the paper grows while its text keeps its size */
    uint32_t paper; /* 0 for the face's own */
    uint32_t ring;  /* 0 for none */
    bool pressed;
};

struct card_face card_face_of(const struct board *board, int slot);

void card_describe(struct page *page, const struct card_face *face, const struct card_pose *pose);
/* Draws a hand that cannot be tapped, as large as fits in the middle of `area`. */
void card_describe_row(struct page *page, const struct hand *hand, struct rect area);
void card_describe_empty_slot(struct page *page, struct rect rect);

/* Scales a length from a card 200 wide and 280 high to a card that fills `rect`. */
int card_scaled(struct rect rect, int length);
