/* The animals that stand for the children, and the stars that they earn. */
#pragma once

#include "ui/page.h"

/* Draws a picture on a disc, in the square at the middle of `area`. */
void badge_describe(struct page *page, struct rect area, const char *picture, uint32_t fill);
/* Draws a child's animal, as in struct progress, on a disc of its own colour. */
void animal_describe(struct page *page, struct rect area, int animal);
/* Draws the animal as a round button, named `animal`. */
void animal_describe_button(struct page *page, struct rect square, int animal, int verb);
const char *animal_picture(int animal);
/* Returns the animal of a guest in this seat. */
int animal_of_seat(int seat);

/* Draws three stars in an arch. The first `lit` are gold, and land in turn from `since` on. */
void stars_describe(struct page *page, struct rect area, int lit, uint32_t unlit, int64_t since);
/* Draws a star, and the text beside it, in the middle of `line`. */
void star_count_describe(struct page *page, struct rect line, const char *text, uint32_t colour);
