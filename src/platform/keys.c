#include "platform/keys.h"

#include <linux/input-event-codes.h>

#include "base/util.h"

enum shift { EITHER, PLAIN, SHIFTED };

/* The keypad gives digits whatever Num Lock says, since a muted console never turns that on. */
static const struct {
    enum key key;
    uint32_t code;
    enum shift shift;
    uint32_t keypad_code; /* or 0; Shift makes no difference on the keypad */
} meanings[] = {
    {STROKE_1, KEY_1, PLAIN, KEY_KP1},
    {STROKE_2, KEY_2, PLAIN, KEY_KP2},
    {STROKE_3, KEY_3, PLAIN, KEY_KP3},
    {STROKE_4, KEY_4, PLAIN, KEY_KP4},
    {STROKE_ADD, KEY_EQUAL, SHIFTED, KEY_KPPLUS},
    {STROKE_SUB, KEY_MINUS, PLAIN, KEY_KPMINUS},
    {STROKE_MUL, KEY_8, SHIFTED, KEY_KPASTERISK},
    {STROKE_DIV, KEY_SLASH, PLAIN, KEY_KPSLASH},
    {STROKE_ENTER, KEY_ENTER, EITHER, KEY_KPENTER},
    {STROKE_BACKSPACE, KEY_BACKSPACE, EITHER},
    {STROKE_ESCAPE, KEY_ESC, EITHER},
    {STROKE_LEFT, KEY_LEFT, EITHER},
    {STROKE_RIGHT, KEY_RIGHT, EITHER},
    {STROKE_UP, KEY_UP, EITHER},
    {STROKE_DOWN, KEY_DOWN, EITHER},
    {STROKE_PAGE_UP, KEY_PAGEUP, EITHER},
    {STROKE_PAGE_DOWN, KEY_PAGEDOWN, EITHER},
};

bool keys_follow(struct keys *keys, uint32_t code, bool down, enum key *key)
{
    if (code == KEY_LEFTSHIFT || code == KEY_RIGHTSHIFT) {
        *(code == KEY_LEFTSHIFT ? &keys->left_shift : &keys->right_shift) = down;
        return false;
    }
    enum shift shift = keys->left_shift || keys->right_shift ? SHIFTED : PLAIN;
    *key = STROKE_OTHER;
    for (int i = 0; i < LENGTH(meanings); i++) {
        bool shift_fits = meanings[i].shift == EITHER || meanings[i].shift == shift;
        if ((meanings[i].code == code && shift_fits) || (code && meanings[i].keypad_code == code))
            *key = meanings[i].key;
    }
    return down;
}
