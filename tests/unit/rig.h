/* Drives the whole app through the replay simulator. Any failure fails the test. */
#pragma once

#include "cli/simulator.h"
#include "screens/screens.h"

/* `settings` is like "language=zh start=solo". The word "stick" among them plugs in a fresh copy of
 * the folder of that name, and "state" keeps records in an empty folder. With "unpainted" there
 * are no pixels, so the caller must skip frames and only describe the screen. */
void rig_start(struct simulator *simulator, struct size size, const char *settings, uint64_t seed);

/* Runs replay commands that are joined by ';'. */
void rig_run(struct simulator *simulator, const char *commands);

/* This records which screens a test has met, so that none can be left out. */
struct rig_census {
    bool seen[SCREEN_MAX];
};

/* Returns whether the screen is met for the first time. */
bool rig_census_note(struct rig_census *census, const struct simulator *simulator);
void rig_census_require_all(const struct rig_census *census);
