#include "ui/widgets.h"

#include "ui/sums.h"
#include "ui/theme.h"

/* A finger needs 10 mm. The rest allows for panels whose pixels are not square. */
static const float finger_mm = 10.2F;

bool is_portrait(const struct page *page)
{
    return page_bounds(page).height > page_bounds(page).width;
}

int scaled(const struct page *page, int length)
{
    struct rect bounds = page_bounds(page);
    int long_side = max_int(bounds.width, bounds.height);
    int short_side = min_int(bounds.width, bounds.height);
    return round_int((float)(length * min_int(long_side * 9, short_side * 16)) / (1280 * 9));
}

int scaled_control(const struct page *page, int length)
{
    /* Past this, a tiny panel would have room for its buttons and nothing else. */
    int most = max_int(scaled(page, length), scaled(page, 110));
    return clamp_int(page_mm(page, finger_mm), scaled(page, length), most);
}

struct rect cut_square_left(const struct page *page, struct rect *bar)
{
    struct rect square = rect_cut_left(bar, bar->height);
    rect_cut_left(bar, scaled(page, GAP));
    return square;
}

struct rect cut_square_right(const struct page *page, struct rect *bar)
{
    struct rect square = rect_cut_right(bar, bar->height);
    rect_cut_right(bar, scaled(page, GAP));
    return square;
}

struct rect cut_bar_top(const struct page *page, struct rect *area)
{
    struct rect bar = rect_cut_top(area, scaled_control(page, BAR_HEIGHT));
    rect_cut_top(area, scaled(page, GAP));
    return bar;
}

struct rect cut_bar_bottom(const struct page *page, struct rect *area)
{
    struct rect bar = rect_cut_bottom(area, scaled_control(page, BAR_HEIGHT));
    rect_cut_bottom(area, scaled(page, GAP));
    return bar;
}

struct rect page_inside(const struct page *page)
{
    return rect_grown(page_bounds(page), -scaled(page, MARGIN));
}

struct button button_of(const struct page *page, const char *name, enum string label,
                        const char *symbol, int verb)
{
    return (struct button){
        {name, page_string(page, label), .action = {.verb = verb}}, symbol, BUTTON_PLAIN};
}

/* A button's inner sizes are in hundredths of this unit. */
static int unit_of(const struct page *page, struct rect rect)
{
    int side = min_int(rect.width, rect.height);
    /* A seat's controls are in proportion to the seat already. */
    return page->seat == NO_SEAT ? min_int(side, scaled(page, 104)) : side;
}

uint32_t button_describe_box(struct page *page, const struct control *control, bool main)
{
    return button_describe_filled(page, control,
                                  main ? colour_of_seat(page->seat) : page->palette.button);
}

uint32_t button_describe_filled(struct page *page, const struct control *control, uint32_t fill)
{
    bool pressed = page_control(page, control);
    if (control->selected)
        fill = COLOUR_PAPER;
    uint32_t ink = colour_is_dark(fill) ? COLOUR_PAPER : COLOUR_INK;
    if (control->disabled) {
        fill = page->palette.slot;
        ink = colour_between(fill, COLOUR_QUIET, 0.82F);
    }

    int unit = min_int(unit_of(page, control->rect), max_int(scaled(page, 104), page_mm(page, 13)));
    int radius = unit * 26 / 100;
    int ring = max_int(2, unit * 6 / 100);
    struct rect face = rect_grown(control->rect, pressed ? -ring / 2 : 0);
    if (control->marked || control->selected) {
        page_box(page, face, radius, control->marked ? COLOUR_SKY : COLOUR_GOLD);
        face = rect_grown(face, -ring);
        radius -= ring;
    }
    page_box(page, face, radius, pressed ? colour_pressed(fill) : fill);
    return ink;
}

static void describe_side_by_side(struct page *page, const struct button *button, struct rect line,
                                  struct lettering ink)
{
    int unit = unit_of(page, line);
    int symbol_room = unit * 66 / 100;
    const char *label = button->control.text;
    int size =
        page_size_to_fit(page, label, unit * languages[page->language].button_label_percent / 100,
                         line.width - symbol_room - unit / 12);
    if (button->look != BUTTON_LISTED)
        line =
            rect_around(rect_centre(line),
                        symbol_room + page_text_width(page, label, size) + unit / 10, line.height);
    page_text(page, rect_cut_left(&line, symbol_room), button->symbol, ink);
    page_text(page, line, label, (struct lettering){size, ink.colour, ALIGN_LEFT});
}

void button_describe(struct page *page, struct button button, struct rect rect)
{
    button.control.rect = rect;
    int unit = unit_of(page, rect);
    struct lettering ink = {
        unit * 44 / 100,
        button.look == BUTTON_GRAVE
            ? button_describe_filled(page, &button.control, COLOUR_CORAL)
            : button_describe_box(page, &button.control, button.look == BUTTON_MAIN),
        ALIGN_CENTRE};
    struct rect line = rect_inset(rect, unit * 8 / 100, 0);
    const char *label = button.control.text;
    int rim = unit / (button.control.selected ? 5 : 10);
    int size = page_size_to_fit(page, label, unit * 25 / 100, rect.width - rim);
    bool has_width = rect.width >= unit * 19 / 10 &&
                     page_text_width(page, label, size) <= line.width - unit * 3 / 4;

    if (!button.symbol) {
        ink.size = unit * 36 / 100;
        page_text(page, rect_inset(line, unit / 20, 0), label, ink);
    } else if (button.look != BUTTON_WORDLESS && has_width) {
        describe_side_by_side(page, &button, line, ink);
    } else if (button.look == BUTTON_WORDLESS || !page_is_legible(page, size + 1)) {
        ink.size = unit * 54 / 100;
        page_text(page, line, button.symbol, ink);
    } else {
        ink.size = unit * 42 / 100;
        page_text(page, rect_moved(line, 0, -unit * 16 / 100), button.symbol, ink);
        ink.size = size;
        page_text(page, rect_moved(rect, 0, unit * 25 / 100), label, ink);
    }
}

struct button button_rejecting_palms(struct button button)
{
    button.control.rejects_palms = true;
    return button;
}

void button_describe_wordless(struct page *page, struct button button, struct rect rect)
{
    button.look = BUTTON_WORDLESS;
    button_describe(page, button, rect);
}

void title_describe(struct page *page, struct rect rect, const char *text)
{
    page_text(page, rect, text, (struct lettering){scaled(page, 46), COLOUR_PAPER, ALIGN_CENTRE});
}

void heading_describe(struct page *page, struct rect *area, struct button exit, const char *title)
{
    struct rect bar = cut_bar_top(page, area);
    button_describe_wordless(page, exit, cut_square_left(page, &bar));
    cut_square_right(page, &bar);
    title_describe(page, bar, title);
}

void dots_describe(struct page *page, struct rect rect, int lit, int count, uint32_t colour,
                   uint32_t unlit)
{
    int dot = min_int(rect.height, rect.width * 2 / (3 * count)) / 2 * 2;
    for (int i = 0; i < count; i++) {
        int side = i < lit ? dot : dot / 4 * 2 + 2;
        page_box(page,
                 rect_moved(rect_around(rect_centre(rect), side, side),
                            (2 * i + 1 - count) * dot * 3 / 4, 0),
                 side, i < lit ? colour : unlit);
    }
}

void symbol_describe_on_disc(struct page *page, struct rect disc, const char *symbol, uint32_t fill)
{
    page_box(page, disc, disc.width, fill);
    page_text(page, disc, symbol,
              (struct lettering){disc.width * 62 / 100, COLOUR_INK, ALIGN_CENTRE});
}

void pill_describe(struct page *page, struct rect area, const struct pill *pill)
{
    int margin = area.height * 42 / 100;
    int symbol_room = area.height * 76 / 100;
    int room = area.width - 2 * margin - symbol_room;
    int usual = area.height * (page->seat == NO_SEAT ? 50 : 58) / 100;
    const char *text = pill->text;
    int size = sum_size_to_fit(page, text, usual, room);
    if (pill->brief && (size < usual * 2 / 3 || !page_is_legible(page, size))) {
        text = pill->brief;
        size = sum_size_to_fit(page, text, usual, room);
    }
    int width = 2 * margin + symbol_room + sum_width(page, text, size);
    struct rect strip = rect_around(rect_centre(area), width, area.height);
    page_box(page, strip, area.height, pill->fill);
    page_label(page, pill->name, strip, text, pill->value);

    strip = rect_inset(strip, margin, 0);
    page_text(page, rect_cut_left(&strip, symbol_room), pill->symbol,
              (struct lettering){area.height * 56 / 100, pill->ink, ALIGN_LEFT});
    sum_describe(page, strip, text, (struct lettering){size, pill->ink, ALIGN_LEFT});
}

bool results_block_input(struct page *page, int64_t ended_at)
{
    int64_t blocked_until = ended_at + 2 * SECOND;
    page_wake_at(page, blocked_until);
    return page->now < blocked_until;
}
