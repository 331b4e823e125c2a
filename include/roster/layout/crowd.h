/* Finds the names in a cell that holds several, as the cell of a group does. */
#pragma once

#include "roster/cell.h"

enum crowding {
    ONE_NAME,
    ONE_UNLESS_IN_GROUPS, /* like "Park, Sam" */
    ONE_OR_SEVERAL,       /* like "De Luca, Mary Ann" or 白玛 卓嘎 */
    SEVERAL_NAMES,
};

struct crowd {
    enum crowding crowding;
    struct cell names; /* one to a line; these mean nothing with ONE_NAME */
    int count, full_names;
};

struct crowd crowd_of(const char *cell);
