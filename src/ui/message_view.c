#include "ui/message_view.h"

#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

static const struct {
    const char *value;
    enum string words;
    const char *symbol;
    uint32_t fill;
} toasts[] = {
    [TOAST_ZERO] = {"zero", STRING_ZERO, SYMBOL_CROSS, COLOUR_CORAL},
    [TOAST_REMAINDER] = {"remainder", STRING_REMAINDER, SYMBOL_CROSS, COLOUR_CORAL},
    [TOAST_WIN] = {"win", STRING_WIN, SYMBOL_TICK, COLOUR_GOLD},
    [TOAST_WRONG] = {"wrong", STRING_WRONG, SYMBOL_RESET, COLOUR_CORAL},
};

static void describe_toast(struct page *page, const struct play *play, struct rect area)
{
    float arrived = ease_out(page_progress(page, play->toast_since, MOTION_QUICK));
    page_wake_at(page, play->toast_since + TOAST_DURATION);
    pill_describe(page, rect_moved(area, 0, round_int((1 - arrived) * (float)area.height / 5)),
                  &(struct pill){.name = "toast",
                                 .symbol = toasts[play->toast].symbol,
                                 .text = page_string(page, toasts[play->toast].words),
                                 .value = toasts[play->toast].value,
                                 .fill = toasts[play->toast].fill,
                                 .ink = COLOUR_INK});
}

static void describe_prompt(struct page *page, const struct play *play, struct rect area)
{
    struct pill pill = {
        .name = "prompt", .symbol = SYMBOL_TAP, .fill = COLOUR_PANEL, .ink = COLOUR_QUIET};
    struct phrase step;
    if (play->selected == NO_SLOT) {
        pill.text = page_string(page, STRING_PICK_CARD);
        pill.value = "first";
    } else if (play->operation == NO_OPERATION) {
        pill.text = page_string(page, STRING_PICK_OPERATION);
        pill.value = "operator";
    } else {
        struct fraction first = board_term(&play->board, play->selected)->value;
        step = phrase_of("%s %s ?", fraction_phrase(first, NOTATION_SCHOOL).text,
                         operation_sign((enum operation)play->operation, NOTATION_SCHOOL));
        pill.text = step.text;
        pill.value = "second";
    }
    pill_describe(page, area, &pill);
}

void message_describe(struct page *page, const struct play *play, struct rect area)
{
    if (play->toast != TOAST_NONE)
        describe_toast(page, play, area);
    else
        describe_prompt(page, play, area);
}
