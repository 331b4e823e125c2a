#include "ui/widgets.h"

#include "ui/theme.h"

/* 10 mm, and a little for panels whose pixels are not square. */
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

void button_describe(struct page *page, const struct button *button)
{
    const struct control *control = &button->control;
    bool pressed = page_control(page, control);
    uint32_t fill = control->disabled ? COLOUR_SLOT : COLOUR_BUTTON;
    struct lettering ink = {scaled(page, 44), COLOUR_PAPER, ALIGN_CENTRE};
    if (control->disabled)
        ink.colour = colour_between(fill, COLOUR_QUIET, 0.7F);

    struct rect face = rect_grown(control->rect, pressed ? -scaled(page, 3) : 0);
    page_box(page, face, scaled(page, 26), pressed ? colour_pressed(fill) : fill);

    struct rect label = rect_inset(control->rect, scaled(page, 10), 0);
    if (label.width >= scaled(page, 220)) {
        page_text(page, rect_cut_left(&label, scaled(page, 68)), button->symbol, ink);
        rect_cut_right(&label, scaled(page, 4));
        ink.size = scaled(page, 30);
        ink.align = ALIGN_LEFT;
    } else {
        page_text(page, rect_moved(label, 0, -scaled(page, 18)), button->symbol, ink);
        label.y += scaled(page, 28);
        ink.size = scaled(page, 26);
    }
    page_text(page, label, control->text, ink);
}

void pill_describe(struct page *page, struct rect area, const struct pill *pill)
{
    int margin = area.height * 45 / 100;
    int symbol_room = area.height * 76 / 100;
    int size = page_size_to_fit(page, pill->text, area.height * 50 / 100,
                                area.width - 2 * margin - symbol_room);
    int width = 2 * margin + symbol_room + page_text_width(page, pill->text, size);
    struct rect strip = rect_around(rect_centre(area), width, area.height);
    page_box(page, strip, area.height, pill->fill);
    page_label(page, pill->name, strip, pill->text, pill->value);

    strip = rect_inset(strip, margin, 0);
    page_text(page, rect_cut_left(&strip, symbol_room), pill->symbol,
              (struct lettering){area.height * 54 / 100, pill->ink, ALIGN_LEFT});
    page_text(page, strip, pill->text, (struct lettering){size, pill->ink, ALIGN_LEFT});
}
