#include "screens/teacher/typing.h"

#include <string.h>
#include <uchar.h>
#include <utf8proc.h>

#include "base/utf8.h"
#include "screens/screens.h"
#include "ui/prose.h"
#include "ui/symbols.h"
#include "ui/theme.h"
#include "ui/widgets.h"

enum {
    VERB_BACK,
    VERB_KEY,
    VERB_SHIFT,
    VERB_SCRIPT,
    VERB_LEFT,
    VERB_RIGHT,
    VERB_ERASE,
    VERB_ENTER
};
/* These keys type nothing. */
enum { SHIFT = '^', SCRIPT = '#', LEFT = '<', RIGHT = '>' };

/* A key that is repeated is that much wider. The Chinese keys spell the names of classes. */
struct layout {
    int columns, rows;
    const char32_t *latin, *chinese;
};

/* clang-format off */
static const struct layout wide = {11, 4,
    U"1234567890-" U"qwertyuiop'" U"asdfghjkl<>" U"^zxcvbnm  #",
    U"1234567890-" U"一二三四五六七八九十零" U"年级班组()届数学<>" U"小中大初高甲乙丙丁 #"};
/* Eleven keys in a row are too narrow for a finger on a portrait panel. */
static const struct layout narrow = {6, 8,
    U"abcdef" U"ghijkl" U"mnopqr" U"stuvwx" U"yz-'^^" U"123456" U"7890  " U"##<<>>",
    U"一二三四五六" U"七八九十零届" U"年级班组()" U"小中大初高-" U"甲乙丙丁数学" U"123456" U"7890  "
    U"##<<>>"};
/* clang-format on */

struct typing {
    struct typing_request request;
    char text[NAME_LIMIT + 1];
    size_t cursor; /* in bytes, and always between two characters */
    bool shift_flipped, is_chinese;
};

void typing_open(struct context *context, struct typing_request request, const char *text)
{
    struct typing *typing = navigator_push(context, &typing_screen);
    typing->request = request;
    snprintf(typing->text, sizeof typing->text, "%s", text);
    typing->cursor = strlen(typing->text);
}

static struct phrase before_cursor(const struct typing *typing)
{
    return phrase_of("%.*s", (int)typing->cursor, typing->text);
}

static size_t left_of_cursor(const struct typing *typing)
{
    struct phrase before = before_cursor(typing);
    utf8_drop_last(before.text);
    return strlen(before.text);
}

static size_t right_of_cursor(const struct typing *typing)
{
    const char *next = typing->text + typing->cursor;
    utf8_next(&next);
    return (size_t)(next - typing->text);
}

/* The text's start counts as coming after any of the marks. */
static bool cursor_follows(const struct typing *typing, const char *marks)
{
    return typing->cursor == 0 || strchr(marks, typing->text[typing->cursor - 1]);
}

/* Each word begins with a capital, unless Shift says otherwise. */
static bool types_capitals(const struct typing *typing)
{
    return cursor_follows(typing, " -") != typing->shift_flipped;
}

static struct phrase phrase_of_key(int key)
{
    struct phrase phrase = {""};
    utf8proc_encode_char(key, (uint8_t *)phrase.text);
    return phrase;
}

static bool fits(const struct typing *typing, int key)
{
    return (int)(strlen(typing->text) + strlen(phrase_of_key(key).text)) <= typing->request.limit;
}

/* Replaces what lies between `start` and the cursor. */
static void replace(struct typing *typing, size_t start, const char *with)
{
    char *after = typing->text + typing->cursor;
    typing->cursor = start + strlen(with);
    memmove(typing->text + typing->cursor, after, strlen(after) + 1);
    memcpy(typing->text + start, with, typing->cursor - start);
}

/* Erasing a word leaves spaces side by side, or at an end. */
static struct phrase tidied(const char *text)
{
    struct phrase tidy = {""};
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        size_t length = strcspn(text, " ");
        phrase_append(&tidy, "%s%.*s", tidy.text[0] ? " " : "", (int)length, text);
        text += length;
    }
    return tidy;
}

static void act(void *state, struct context *context, struct action action)
{
    struct typing *typing = state;
    typing->shift_flipped = action.verb == VERB_SHIFT && !typing->shift_flipped;
    if (action.verb == VERB_BACK)
        navigator_pop(context);
    else if (action.verb == VERB_KEY && fits(typing, action.argument))
        replace(typing, typing->cursor, phrase_of_key(action.argument).text);
    else if (action.verb == VERB_ERASE)
        replace(typing, left_of_cursor(typing), "");
    else if (action.verb == VERB_LEFT)
        typing->cursor = left_of_cursor(typing);
    else if (action.verb == VERB_RIGHT)
        typing->cursor = right_of_cursor(typing);
    else if (action.verb == VERB_SCRIPT)
        typing->is_chinese = !typing->is_chinese;
    else if (action.verb == VERB_ENTER)
        typing->request.accept(context, tidied(typing->text).text);
}

static void describe_character(struct page *page, struct rect rect, int key,
                               const struct typing *typing)
{
    int typed = types_capitals(typing) ? utf8proc_toupper(key) : key;
    struct phrase face = phrase_of_key(typed);
    struct phrase name =
        key == ' ' ? phrase_of("space") : phrase_of("key%s", phrase_of_key(key).text);
    struct button button = {
        {name.text, face.text, .action = {VERB_KEY, typed},
         .disabled = !fits(typing, typed) || (key == ' ' && cursor_follows(typing, " "))},
        key == ' ' ? SYMBOL_SPACE : face.text};
    button_describe_wordless(page, button, rect);
}

static void describe_key(struct page *page, struct rect rect, int key, const struct typing *typing)
{
    struct button button;
    if (key == SHIFT) {
        button = button_of(page, "shift", STRING_CAPITALS, SYMBOL_SHIFT, VERB_SHIFT);
        button.control.selected = types_capitals(typing);
    } else if (key == SCRIPT) {
        button = button_of(page, "chinese", STRING_CHINESE_KEYS, "汉", VERB_SCRIPT);
        button.control.selected = typing->is_chinese;
    } else if (key == LEFT) {
        button = button_of(page, "left", STRING_CURSOR_LEFT, SYMBOL_BACK, VERB_LEFT);
    } else if (key == RIGHT) {
        button = button_of(page, "right", STRING_CURSOR_RIGHT, SYMBOL_NEXT, VERB_RIGHT);
    } else {
        describe_character(page, rect, key, typing);
        return;
    }
    button_describe_wordless(page, button, rect);
}

static void describe_keys(struct page *page, struct rect area, const struct typing *typing)
{
    const struct layout *layout = is_portrait(page) ? &narrow : &wide;
    const char32_t *keys = typing->is_chinese ? layout->chinese : layout->latin;
    int gap = scaled(page, 6);
    for (int i = 0; keys[i]; i++) {
        struct rect rect = rect_cell(area, layout->columns, layout->rows, gap, i);
        while (keys[i + 1] == keys[i])
            rect = rect_union(rect, rect_cell(area, layout->columns, layout->rows, gap, ++i));
        describe_key(page, rect, (int)keys[i], typing);
    }
}

/* A text that is too long loses what follows the cursor first, so that the cursor stays in view. */
static struct phrase line_with_cursor(const struct page *page, const struct typing *typing,
                                      int size, int width)
{
    struct phrase line =
        phrase_of("%s|%s", before_cursor(typing).text, typing->text + typing->cursor);
    size_t whole = strlen(line.text);
    while (strlen(line.text) > right_of_cursor(typing) + 1 &&
           page_text_width(page, line.text, size) > width)
        utf8_drop_last(line.text);
    if (strlen(line.text) < whole)
        phrase_append(&line, "…");
    return line;
}

static void describe_field(struct page *page, struct rect rect, const struct typing *typing)
{
    page_box(page, rect, scaled(page, 20), COLOUR_PAPER);
    page_label(page, "typed", rect, typing->text, typing->text);
    rect = rect_inset(rect, scaled(page, 24), scaled(page, 4));
    page_text(page, rect_cut_top(&rect, scaled(page, 32)),
              page_string(page, typing->request.prompt),
              (struct lettering){scaled(page, 24), COLOUR_CAPTION, ALIGN_LEFT});
    int size = scaled(page, 38);
    prose_line_end(page, rect, line_with_cursor(page, typing, size, rect.width).text,
                   (struct lettering){size, COLOUR_INK, ALIGN_LEFT});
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
    enter.control.disabled = !tidied(typing->text).text[0] && !typing->request.may_be_empty;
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
    describe_keys(page, rest, typing);
}

const struct screen typing_screen = {.name = "typing",
                                     .state_size = sizeof(struct typing),
                                     .locks = true,
                                     .describe = describe,
                                     .act = act};
