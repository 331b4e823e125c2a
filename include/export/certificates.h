/* Writes a contest's certificates: a PDF with a page for each pupil who took part. */
#pragma once

#include "export/pdf.h"
#include "records/contests.h"

enum { PRIZE_COUNT = 3 };

/* How many first, second and third prizes are given. Any of them may be 0. */
struct prizes {
    int counts[PRIZE_COUNT];
};
