#include "screens/teacher/tiles.h"

#include "ui/prose.h"
#include "ui/theme.h"

struct rect tile_place(const struct page *page, struct rect area, int count, int index)
{
    int across = (count + 1) / 2;
    int rows = count > 8 ? 3 : 2;
    return is_portrait(page)
               ? rect_cell(area, 2, across, scaled(page, GAP), index)
               : rect_cell(area, (count + rows - 1) / rows, rows, scaled(page, GAP), index);
}

static void describe_item(struct page *page, struct rect rect, const struct menu_item *item,
                          struct action action)
{
    struct control control = {item->name, page_string(page, item->title), .rect = rect,
                              .action = action};
    button_describe_box(page, &control, false);
    struct rect rest = rect_around(rect_centre(rect), rect.width - scaled(page, 24),
                                   min_int(rect.height - scaled(page, 28), scaled(page, 200)));
    if (rest.height >= scaled(page, 136))
        page_text(page, rect_cut_bottom(&rest, scaled(page, 36)), page_string(page, item->blurb),
                  (struct lettering){scaled(page, 25), COLOUR_QUIET, ALIGN_CENTRE});
    page_text(page, rect_cut_bottom(&rest, scaled(page, 56)), control.text,
              (struct lettering){scaled(page, 38), COLOUR_PAPER, ALIGN_CENTRE});
    page_text(page, rest, item->symbol,
              (struct lettering){rest.height * 3 / 4, COLOUR_RESULT, ALIGN_CENTRE});
}

void menu_describe(struct page *page, struct rect area, const struct menu_item *items, int count,
                   int verb)
{
    for (int i = 0; i < count; i++)
        describe_item(page, tile_place(page, area, count, i), &items[i], (struct action){verb, i});
}

void dial_describe(struct page *page, const struct control *control, enum string caption, int place,
                   int count)
{
    uint32_t ink = button_describe_box(page, control, false);
    struct rect rest =
        rect_around(rect_centre(control->rect), control->rect.width - scaled(page, 24),
                    min_int(control->rect.height - scaled(page, 16), scaled(page, 160)));
    bool is_roomy = rest.height >= scaled(page, 130);
    struct rect dots = rect_cut_bottom(&rest, is_roomy && count > 0 ? scaled(page, 22) : 0);
    uint32_t lit = control->selected ? ink : COLOUR_GOLD;
    uint32_t unlit = control->selected ? COLOUR_QUIET : COLOUR_UNLIT;
    int dot = scaled(page, 12);
    for (int i = 0; i < count && is_roomy; i++)
        page_box(page,
                 rect_moved(rect_around(rect_centre(dots), dot, dot), (2 * i + 1 - count) * dot, 0),
                 dot, i == place ? lit : unlit);
    prose_line(page, rect_cut_top(&rest, rest.height * (is_roomy ? 32 : 44) / 100),
               page_string(page, caption),
               (struct lettering){scaled(page, is_roomy ? 28 : 24),
                                  control->selected ? ink : COLOUR_QUIET, ALIGN_CENTRE});
    prose_line(page, rest, control->text,
               (struct lettering){scaled(page, is_roomy ? 50 : 30), ink, ALIGN_CENTRE});
}

/* A choice that has nothing to show is for settings files only. */
static int count_choices(const struct setting *setting)
{
    int count = 1;
    while (setting->choices[count].words || setting->choices[count].sign)
        count++;
    return count;
}

/* Returns -1 for a value that only a settings file can give. */
static int place_of(const struct setting *setting, int value)
{
    int place = count_choices(setting) - 1;
    while (place >= 0 && setting->choices[place].value != value)
        place--;
    return place;
}

int choice_next(const struct setting *setting, int value)
{
    return setting->choices[(place_of(setting, value) + 1) % count_choices(setting)].value;
}

static struct phrase choice_phrase(const struct page *page, const struct setting *setting,
                                   int value)
{
    const struct choice *choice = &setting->choices[max_int(place_of(setting, value), 0)];
    return choice->sign ? phrase_of("%s", choice->sign)
                        : page_filled(page, choice->words, phrase_of_int(value).text, NULL);
}

void choice_describe(struct page *page, struct rect rect, const struct setting *setting, int value,
                     bool selected, struct action action)
{
    dial_describe(page,
                  &(struct control){setting->key, choice_phrase(page, setting, value).text,
                                    phrase_of_int(value).text, rect, action, .selected = selected},
                  setting->caption, place_of(setting, value), count_choices(setting));
}

void choice_describe_fixed(struct page *page, struct rect rect, const struct setting *setting,
                           int value)
{
    dial_describe(page,
                  &(struct control){setting->key, choice_phrase(page, setting, value).text,
                                    phrase_of_int(value).text, rect, .disabled = true},
                  setting->caption, 0, 0);
}

void choices_take_rules(struct settings *settings, const struct rules *rules)
{
    settings->cards = rules->cards;
    settings->ranks = rules->top_rank;
    settings->operators = rules->operations;
    settings->target = rules->target;
    settings->fractions = rules->fractions;
    settings->negatives = !rules->no_negatives;
}
