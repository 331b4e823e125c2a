#include "screens/teacher/notice.h"

#include "screens/screens.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { VERB_BACK, VERB_AGREE };

enum notice_kind { NOTICE_DONE, NOTICE_WARNING, NOTICE_QUESTION };

struct notice {
    enum notice_kind kind;
    struct message words;
    enum string yes;
    void (*agree)(struct context *context);
};

static void show(struct context *context, struct notice notice)
{
    *(struct notice *)navigator_push(context, &notice_screen) = notice;
}

void notice_tell(struct context *context, const struct message *words)
{
    show(context, (struct notice){NOTICE_DONE, *words});
}

void notice_warn(struct context *context, const struct message *words)
{
    show(context, (struct notice){NOTICE_WARNING, *words});
}

void notice_ask(struct context *context, const struct message *words, enum string yes,
                void (*agree)(struct context *context))
{
    show(context, (struct notice){NOTICE_QUESTION, *words, yes, agree});
}

static void act(void *state, struct context *context, struct action action)
{
    if (action.verb == VERB_AGREE)
        ((const struct notice *)state)->agree(context);
    else
        navigator_pop(context);
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    static const char *const kinds[] = {
        [NOTICE_DONE] = "done", [NOTICE_WARNING] = "warning", [NOTICE_QUESTION] = "question"};
    (void)context;
    const struct notice *notice = state;
    struct rect rest = page_inside(page);
    rest = rect_around(rect_centre(rest), min_int(rest.width, scaled(page, 1000)),
                       min_int(rest.height, scaled(page, is_portrait(page) ? 900 : 640)));
    page_box(page, rest, scaled(page, 36), COLOUR_PANEL);
    rest = rect_grown(rest, -scaled(page, 32));

    bool is_done = notice->kind == NOTICE_DONE;
    page_text(
        page, rect_cut_top(&rest, scaled(page, 120)), is_done ? SYMBOL_TICK : SYMBOL_ALERT,
        (struct lettering){scaled(page, 104), is_done ? COLOUR_GOLD : COLOUR_CORAL, ALIGN_CENTRE});
    struct rect bar = cut_bar_bottom(page, &rest);
    struct error words = page_message(page, notice->words);
    page_label(page, "notice", rest, words.text, kinds[notice->kind]);
    prose_paragraph(page, rest, words.text,
                    (struct lettering){scaled(page, 40), COLOUR_PAPER, ALIGN_CENTRE});

    if (notice->kind != NOTICE_QUESTION) {
        struct button ok = button_of(page, "back", STRING_OK, NULL, VERB_BACK);
        ok.look = BUTTON_MAIN;
        button_describe(page, ok, rect_around(rect_centre(bar), scaled(page, 320), bar.height));
        return;
    }
    bar = rect_around(rect_centre(bar), min_int(bar.width, scaled(page, 720)), bar.height);
    button_describe(page, button_of(page, "back", STRING_CANCEL, SYMBOL_BACK, VERB_BACK),
                    rect_cell(bar, 2, 1, scaled(page, MARGIN), 0));
    struct button yes =
        button_rejecting_palms(button_of(page, "yes", notice->yes, SYMBOL_TICK, VERB_AGREE));
    yes.look = BUTTON_GRAVE;
    button_describe(page, yes, rect_cell(bar, 2, 1, scaled(page, MARGIN), 1));
}

const struct screen notice_screen = {.name = "notice",
                                     .state_size = sizeof(struct notice),
                                     .locks = true,
                                     .describe = describe,
                                     .act = act};
