#include "platform/keys.h"

#include <linux/input-event-codes.h>

#include "base/util.h"

enum shift { EITHER, PLAIN, SHIFTED };

/* The keypad gives digits whatever Num Lock says, since a muted console never turns that on. */
static const struct {
    uint32_t code;
    enum shift shift;
    enum key key;
} meanings[] = {
    {KEY_1, PLAIN, STROKE_1},
    {KEY_2, PLAIN, STROKE_2},
    {KEY_3, PLAIN, STROKE_3},
    {KEY_4, PLAIN, STROKE_4},
    {KEY_EQUAL, SHIFTED, STROKE_ADD},
    {KEY_MINUS, PLAIN, STROKE_SUB},
    {KEY_8, SHIFTED, STROKE_MUL},
    {KEY_SLASH, PLAIN, STROKE_DIV},
    {KEY_KP1, EITHER, STROKE_1},
    {KEY_KP2, EITHER, STROKE_2},
    {KEY_KP3, EITHER, STROKE_3},
    {KEY_KP4, EITHER, STROKE_4},
    {KEY_KPPLUS, EITHER, STROKE_ADD},
    {KEY_KPMINUS, EITHER, STROKE_SUB},
    {KEY_KPASTERISK, EITHER, STROKE_MUL},
    {KEY_KPSLASH, EITHER, STROKE_DIV},
    {KEY_KPENTER, EITHER, STROKE_ENTER},
    {KEY_ENTER, EITHER, STROKE_ENTER},
    {KEY_BACKSPACE, EITHER, STROKE_BACKSPACE},
    {KEY_ESC, EITHER, STROKE_ESCAPE},
    {KEY_LEFT, EITHER, STROKE_LEFT},
    {KEY_RIGHT, EITHER, STROKE_RIGHT},
    {KEY_UP, EITHER, STROKE_UP},
    {KEY_DOWN, EITHER, STROKE_DOWN},
    {KEY_PAGEUP, EITHER, STROKE_PAGE_UP},
    {KEY_PAGEDOWN, EITHER, STROKE_PAGE_DOWN},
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
        if (meanings[i].code == code && (meanings[i].shift == EITHER || meanings[i].shift == shift))
            *key = meanings[i].key;
    }
    return down;
}
