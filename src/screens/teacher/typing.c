#include "screens/teacher/typing.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "screens/screens.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum { VERB_BACK, VERB_KEY, VERB_SHIFT, VERB_ERASE, VERB_ENTER };
enum { SHIFT = '^', KEY_COUNT = 40 };

/* Ten keys in a row are too narrow for a finger on a portrait panel. */
static const struct layout {
    int columns, rows;
    char keys[KEY_COUNT + 1];
} wide = {10, 4, "1234567890qwertyuiopasdfghjkl-^zxcvbnm' "},
  narrow = {6, 7, "abcdefghijklmnopqrstuvwxyz-'^ 1234567890"};

struct typing {
    struct typing_request request;
    char text[NAME_LIMIT + 1];
    bool shift_flipped;
};

void typing_open(struct context *context, struct typing_request request, const char *text)
{
    struct typing *typing = navigator_push(context, &typing_screen);
    typing->request = request;
    snprintf(typing->text, sizeof typing->text, "%s", text);
}

/* Each word begins with a capital, unless Shift says otherwise. */
static bool types_capitals(const struct typing *typing)
{
    bool begins_word = !typing->text[0] || strchr(" -", typing->text[strlen(typing->text) - 1]);
    return begins_word != typing->shift_flipped;
}

static void act(void *state, struct context *context, struct action action)
{
    struct typing *typing = state;
    char *text = typing->text;
    size_t length = strlen(text);
    typing->shift_flipped = action.verb == VERB_SHIFT && !typing->shift_flipped;
    if (action.verb == VERB_BACK) {
        navigator_pop(context);
    } else if (action.verb == VERB_KEY) {
        text[length] = (char)action.argument;
        text[length + 1] = '\0';
    } else if (action.verb == VERB_ERASE) {
        utf8_drop_last(text);
    } else if (action.verb == VERB_ENTER) {
        if (length > 0 && text[length - 1] == ' ')
            text[length - 1] = '\0';
        typing->request.accept(context, text);
    }
}

static void describe_key(struct page *page, struct rect rect, char key, const struct typing *typing)
{
    size_t length = strlen(typing->text);
    bool capitals = types_capitals(typing);
    char face[] = {(char)(capitals ? toupper(key) : key), '\0'};
    struct phrase name = key == ' ' ? phrase_of("space") : phrase_of("key%c", key);
    struct button button = {{name.text, face, .action = {VERB_KEY, face[0]},
                             .disabled = (int)length >= typing->request.limit},
                            key == ' ' ? SYMBOL_SPACE : face};
    if (key == ' ')
        button.control.disabled |= length == 0 || typing->text[length - 1] == ' ';
    if (key == SHIFT) {
        button = button_of(page, "shift", STRING_CAPITALS, SYMBOL_SHIFT, VERB_SHIFT);
        button.control.selected = capitals;
    }
    button_describe_wordless(page, button, rect);
}

static void describe_field(struct page *page, struct rect rect, const struct typing *typing)
{
    page_box(page, rect, scaled(page, 20), COLOUR_PAPER);
    page_label(page, "typed", rect, typing->text, typing->text);
    rect = rect_inset(rect, scaled(page, 24), scaled(page, 4));
    page_text(page, rect_cut_top(&rect, scaled(page, 32)),
              page_string(page, typing->request.prompt),
              (struct lettering){scaled(page, 24), COLOUR_CAPTION, ALIGN_LEFT});
    prose_line_end(page, rect, phrase_of("%s|", typing->text).text,
                   (struct lettering){scaled(page, 38), COLOUR_INK, ALIGN_LEFT});
}

static void describe(const void *state, const struct context *context, struct page *page)
{
    (void)context;
    const struct typing *typing = state;
    struct rect rest = page_inside(page);
    int height = scaled_control(page, 104);
    struct rect bar = rect_cut_top(&rest, height);
    button_describe_wordless(page, button_of(page, "back", STRING_CANCEL, SYMBOL_BACK, VERB_BACK),
                             cut_square_left(page, &bar));
    struct button enter = button_of(page, "enter", STRING_OK, SYMBOL_TICK, VERB_ENTER);
    enter.look = BUTTON_MAIN;
    enter.control.disabled = !typing->text[0] && !typing->request.may_be_empty;
    button_describe(page, enter, rect_cut_right(&bar, scaled(page, 210)));
    rect_cut_right(&bar, scaled(page, GAP));
    if (is_portrait(page)) {
        rect_cut_top(&rest, scaled(page, GAP));
        bar = rect_cut_top(&rest, height);
    }
    button_describe_wordless(page, button_of(page, "erase", STRING_ERASE, SYMBOL_ERASE, VERB_ERASE),
                             cut_square_right(page, &bar));
    describe_field(page, bar, typing);

    rect_cut_top(&rest, scaled(page, MARGIN));
    const struct layout *layout = is_portrait(page) ? &narrow : &wide;
    int gap = scaled(page, is_portrait(page) ? 6 : 8);
    for (int i = 0; i < KEY_COUNT; i++)
        describe_key(page, rect_cell(rest, layout->columns, layout->rows, gap, i), layout->keys[i],
                     typing);
}

const struct screen typing_screen = {.name = "typing",
                                     .state_size = sizeof(struct typing),
                                     .locks = true,
                                     .describe = describe,
                                     .act = act};
