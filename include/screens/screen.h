/* What the app needs of a screen. A screen keeps its own state, and describes itself from that
 * state and the time; it never paints and never reads a clock. */
#pragma once

#include <stddef.h>

#include "screens/context.h"
#include "ui/page.h"

struct screen {
    const char *name;
    size_t state_size;
    bool always_resumes; /* once it has been up, it is never started afresh */
    bool stays_up;       /* however long nobody touches it */
    bool locks; /* it is the teacher's, and is left when nobody has touched it for a while */
    /* May be NULL. The state arrives zeroed. */
    void (*enter)(void *state, struct context *context);
    /* May be NULL. It is back, as it was left, after this long. */
    void (*resume)(void *state, struct context *context, int64_t away);
    /* May be NULL. Does what has fallen due. `describe` asks to be woken for it. */
    void (*advance)(void *state, struct context *context);
    void (*describe)(const void *state, const struct context *context, struct page *page);
    void (*act)(void *state, struct context *context, struct press press);
    /* NULL without a board. Puts this hand on every board, at rest. */
    void (*deal)(void *state, struct context *context, const struct hand *hand);
    /* May be NULL, where its hands have as many cards as the rules say. */
    int (*hand_size)(const void *state);
    /* May be NULL. A presenter's remote: Page Down goes forward, and Page Up does not. */
    void (*step)(void *state, struct context *context, bool forward);
    /* May be NULL. A tap that pressed no control, where it began, in native pixels. */
    void (*tap)(void *state, struct context *context, struct point at);
};

extern const struct screen home_screen, solo_screen, ways_screen, sprint_screen, summary_screen;
extern const struct screen lobby_screen, table_screen, setup_screen;
extern const struct screen class_screen, class_options_screen, class_pick_screen;
extern const struct screen sign_in_screen, pin_screen, notice_screen, typing_screen;
extern const struct screen teacher_screen, rules_screen, games_screen;
extern const struct screen classes_screen, new_class_screen, glance_screen, pupil_screen;
extern const struct screen stick_screen, files_screen, preview_screen, worksheet_screen;

/* Every screen, ending in NULL. Each has one state, which lasts while others are shown. */
extern const struct screen *const all_screens[];
