/* Writes a contest's certificates: a PDF with a page for each pupil who took part. */
#pragma once

#include "export/pdf.h"
#include "records/contests.h"

enum { PRIZE_COUNT = 3 };

/* How many first, second and third prizes are given. Any of them may be 0. */
struct prizes {
    int counts[PRIZE_COUNT];
};

/* Returns a number that is lower for a better pupil, and the same for pupils who tie. */
int prize_rank(const struct result *result);
/* Returns the prize, from 0, of a pupil with so many ahead, or PRIZE_COUNT if none is left. */
int prize_after(int ahead, struct prizes prizes);

/* The pages go from the best pupil down. Finalists rank by the final, ahead of the rest. Pupils who
 * tie all get the better prize, and one who solved nothing and played no final gets none. It fails
 * if nobody took part, and never replaces a file. Any thread may call it. */
bool certificates_write(const struct standings *standings, struct prizes prizes,
                        enum language language, enum paper paper, const char *path,
                        struct message *message);
