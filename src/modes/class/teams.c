#include "modes/class/teams.h"

#include <string.h>

void teams_give_point(struct teams *teams, int team)
{
    if (teams->undoable == POINT_HISTORY)
        memmove(teams->history, teams->history + 1, (size_t)--teams->undoable);
    teams->history[teams->undoable++] = (unsigned char)team;
    teams->points[team]++;
}

void teams_undo_point(struct teams *teams)
{
    teams->points[teams->history[--teams->undoable]]--;
}
