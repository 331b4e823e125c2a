/* The limits that a sound database keeps to. base/person.h has the limits of one class. */
#pragma once

#include "base/person.h"

enum { CLASS_MAX = 50 };
