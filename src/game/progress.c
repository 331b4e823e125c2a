#include "game/progress.h"

struct progress progress_start(void)
{
    return (struct progress){.ladder = ladder_start()};
}

int progress_level(const struct progress *progress)
{
    return progress->fixed_level ? progress->fixed_level : ladder_level(progress->ladder);
}

void progress_fix_level(struct progress *progress, int level)
{
    if (level == 0 && progress->fixed_level)
        progress->ladder = ladder_start_at(progress->fixed_level);
    progress->fixed_level = level;
}
