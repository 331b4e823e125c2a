/* What a finger or a pointer did, the same from every source. */
#pragma once

#include <stdint.h>

#include "base/geometry.h"

enum input_kind {
    INPUT_DOWN,
    INPUT_MOVE,
    INPUT_UP,
    INPUT_CANCEL, /* the finger is gone, and must press nothing */
    INPUT_HOVER,  /* a mouse moved, and wants its arrow drawn here */
};

/* A held mouse button counts as this finger. Real fingers are numbered from 0. */
enum { FINGER_POINTER = -1 };

struct input {
    enum input_kind kind;
    int finger;
    struct point at; /* native panel pixels, perhaps off the panel; unused for UP and CANCEL */
    int64_t time;
};
