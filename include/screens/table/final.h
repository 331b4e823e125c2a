/* The final of a contest: a Race whose seats the teacher has filled, and whose result is kept. */
#pragma once

#include "screens/context.h"

/* Seats two or more pupils, who must fit the panel face to face. */
void final_open(struct context *context, const struct rules *rules, const struct player *players,
                int count);
