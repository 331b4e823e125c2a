/* A screen that says or asks one thing. Going back finds `back` as it was left; NULL means the
 * screen that is up, or from a notice the one before it. */
#pragma once

#include "screens/context.h"

void notice_tell(struct context *context, const struct message *words, const struct screen *back);
void notice_warn(struct context *context, const struct message *words, const struct screen *back);
/* `agree` is called from the notice screen, and must lead away from it or await an errand. */
void notice_ask(struct context *context, const struct message *words, enum string yes,
                void (*agree)(struct context *context));
