/* Where a hand was played, and how it ended for the player. Both are stored by number, so new
 * values go at the end. */
#pragma once

enum mode { MODE_PRACTICE, MODE_SPRINT, MODE_TABLE, MODE_CLASS, MODE_JOURNEY, MODE_CONTEST };

enum outcome {
    OUTCOME_ALONE,  /* solved without help */
    OUTCOME_HELPED, /* solved after a hint, which counts as a miss */
    OUTCOME_MISSED, /* given up, left after a real try, or played by the hint */
    OUTCOME_PASSED, /* says nothing of the child: skipped in a sprint, or another seat was first */
};

/* How one player's hand went. */
struct attempt {
    enum outcome outcome;
    int points;       /* that it added to their score in that mode; on the Journey, stars */
    int wrong_ends;   /* times that the last card was not the target */
    int milliseconds; /* that the player spent on it */
};
