/* Points for the teams of a class, with undo. In a zeroed struct, no team has any. */
#pragma once

enum { TEAM_MAX = 6, POINT_HISTORY = 256 };

struct teams {
    int points[TEAM_MAX];
    int undoable;
    unsigned char history[POINT_HISTORY]; /* who got the latest points, oldest first */
};

void teams_give_point(struct teams *teams, int team);
/* `undoable` must be above 0. */
void teams_undo_point(struct teams *teams);
