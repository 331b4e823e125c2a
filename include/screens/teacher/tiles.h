/* The large tiles of the teacher's screens: jobs to start, and settings that a tap steps through.
 */
#pragma once

#include "base/settings.h"
#include "ui/widgets.h"

struct menu_item {
    const char *name, *symbol;
    enum string title, blurb;
};

/* Fills the area. A press has this verb, and the job's place as its argument. */
void menu_describe(struct page *page, struct rect area, const struct menu_item *items, int count,
                   int verb);

/* The control's text under a caption, and a dot for each of `count` values. */
void dial_describe(struct page *page, const struct control *control, enum string caption, int place,
                   int count);

enum { OPTION_MAX = 7 };

/* A setting that is an int. An option is shown by its sign if it has one, and else by its words,
 * with the value for {0}. */
struct choice {
    const char *name;
    size_t offset;
    enum string caption;
    int count;
    struct choice_option {
        int value;
        enum string words;
        const char *sign;
    } options[OPTION_MAX];
};

/* The first two members of a choice. */
#define SETTING(field) #field, offsetof(struct settings, field)

extern const struct choice cards_choice, ranks_choice, operators_choice, fractions_choice;

/* The option after this value. */
int choice_next(const struct choice *choice, int value);
void choice_describe(struct page *page, struct rect rect, const struct choice *choice, int value,
                     struct action action);
/* Cell `index` of `count` tiles that fill the area. */
struct rect tile_place(const struct page *page, struct rect area, int count, int index);
