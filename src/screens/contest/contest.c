#include "screens/contest/screens.h"

void contest_open(struct context *context)
{
    (void)context;
}

void contest_setup_open(struct context *context)
{
    (void)context;
}
