/* A screen that says or asks one thing, and then goes back. A new notice replaces one on show. */
#pragma once

#include "screens/context.h"

void notice_tell(struct context *context, const struct message *words);
void notice_warn(struct context *context, const struct message *words);
/* `agree` is called while the notice is on top, and must leave it or await a job. */
void notice_ask(struct context *context, const struct message *words, enum string yes,
                void (*agree)(struct context *context));
