/* Replaces all that the device holds with a backup from the stick. */
#pragma once

#include "screens/context.h"

/* Looks into the desk's file, and asks first. */
void restore_begin(struct context *context);
