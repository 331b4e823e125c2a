/* Tells the spellings of a class's name from the names of other classes. */
#pragma once

#include "base/phrase.h"

/* Returns the same text for each spelling, such as 三(1)班, 三1班 and 三年级一班. It is empty for a
 * name without a letter or a digit. The records keep checksums of it, so it must not change. */
struct phrase class_key(const char *name);
