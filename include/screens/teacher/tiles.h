/* The large tiles of the teacher's screens: menu items, and settings that a tap steps through. */
#pragma once

#include "base/settings_table.h"
#include "game/rules.h"
#include "ui/widgets.h"

struct menu_item {
    const char *name, *symbol;
    enum string title, blurb;
};

/* Fills the area with the items. A press has this verb, and the item's place as its argument. */
void menu_describe(struct page *page, struct rect area, const struct menu_item *items, int count,
                   int verb);

/* Shows the control's text under a caption, and a dot for each of `count` values. */
void dial_describe(struct page *page, const struct control *control, enum string caption, int place,
                   int count);

/* Returns the value of the choice that follows this value. */
int choice_next(const struct setting *setting, int value);
void choice_describe(struct page *page, struct rect rect, const struct setting *setting, int value,
                     bool selected, struct action action);
/* Shows a choice that cannot be changed for now. */
void choice_describe_fixed(struct page *page, struct rect rect, const struct setting *setting,
                           int value);
/* Sets the choices that stand for these rules. */
void choices_take_rules(struct settings *settings, const struct rules *rules);

/* Returns cell `index` of `count` tiles that fill the area. */
struct rect tile_place(const struct page *page, struct rect area, int count, int index);
