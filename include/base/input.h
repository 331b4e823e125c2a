/* An input is what a finger, a pointer or a key did. Every source gives it in this form. */
#pragma once

#include <stdint.h>

#include "base/geometry.h"

enum input_kind {
    INPUT_DOWN,
    INPUT_MOVE,
    INPUT_UP,
    INPUT_CANCEL, /* the finger is gone, and must press nothing */
    INPUT_HOVER,  /* a mouse moved, and wants its arrow drawn here */
    INPUT_KEY,    /* a key went down; it has no finger and no place */
};

/* These are the keys that the game uses. The prefix KEY_ is taken by the kernel's headers. */
enum key {
    STROKE_1,
    STROKE_2,
    STROKE_3,
    STROKE_4,
    STROKE_ADD,
    STROKE_SUB,
    STROKE_MUL,
    STROKE_DIV,
    STROKE_BACKSPACE,
    STROKE_LEFT,
    STROKE_RIGHT,
    STROKE_UP,
    STROKE_DOWN,
    STROKE_ENTER,
    STROKE_ESCAPE,
    STROKE_PAGE_UP,
    STROKE_PAGE_DOWN,
    STROKE_OTHER,
};

/* A held mouse button counts as this finger. Real fingers are numbered from 0. */
enum { FINGER_POINTER = -1 };

struct input {
    enum input_kind kind;
    int finger;
    struct point at; /* native panel pixels, perhaps off the panel; unused for UP and CANCEL */
    int64_t time;
    enum key key;
};
