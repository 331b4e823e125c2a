#include "screens/handedness.h"

#include "screens/players.h"
#include "ui/symbols.h"
#include "ui/widgets.h"

bool handedness_is_left(struct context *context)
{
    int chosen = player_progress(context, &context->players.solo)->handedness;
    return chosen ? chosen == LEFT_HANDED : context->settings.left_handed;
}

void handedness_switch(struct context *context)
{
    player_progress(context, &context->players.solo)->handedness =
        handedness_is_left(context) ? RIGHT_HANDED : LEFT_HANDED;
    player_save_progress(context, context->players.solo.id);
}

void handedness_describe_button(struct page *page, struct rect rect, int verb)
{
    bool left = page->left_handed;
    uint32_t ink = button_describe_box(page,
                                       &(struct control){"other_hand",
                                                         page_string(page, STRING_OTHER_HAND),
                                                         left ? "left" : "right",
                                                         rect,
                                                         {verb, 0},
                                                         .rejects_palms = true},
                                       false);
    rect = rect_grown(rect, -rect.width / 12);
    struct rect arrow = (left ? rect_cut_right : rect_cut_left)(&rect, rect.width * 2 / 5);
    page_text(page, arrow, left ? SYMBOL_NEXT : SYMBOL_BACK,
              (struct lettering){arrow.width, ink, ALIGN_CENTRE});
    page_picture(page, rect, "✋");
}
