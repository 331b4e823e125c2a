/* Opens the worksheet's screen from elsewhere than the stick's menu. */
#pragma once

#include "screens/context.h"

/* Opens it set for a paper round of a contest. Back returns to the screen that opened it. */
void worksheet_open_round(struct context *context, const struct rules *rules, int hands);
