/* Linked into every test program: ONLY_CASE=name runs that case alone. */
#include "unit.h"

#include <stdlib.h>

__attribute__((constructor)) static void select_case(void)
{
    const char *name = getenv("ONLY_CASE");
    if (name)
        cmocka_set_test_filter(name);
}
