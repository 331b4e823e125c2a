#include "cli/machines.h"

#include <stdio.h>
#include <sys/stat.h>

static bool has_real_stick(const struct machine_parts *parts)
{
    return parts->is_real && !parts->stick_folder;
}

static bool is_folder(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool open_stick(void *data, bool writable, char folder[PATH_MAX], struct message *message)
{
    struct machine_parts *parts = data;
    if (has_real_stick(parts) && !stick_open(&parts->stick, writable, message))
        return false;
    if (!has_real_stick(parts) && !is_folder(parts->stick_folder))
        return message_set(message, STRING_STICK_NONE, NULL, NULL);
    snprintf(folder, PATH_MAX, "%s",
             has_real_stick(parts) ? parts->stick.folder : parts->stick_folder);
    return true;
}

static bool close_stick(void *data, struct message *message)
{
    struct machine_parts *parts = data;
    return !has_real_stick(parts) || stick_close(&parts->stick, message);
}

static bool switch_off(void *data, struct message *message)
{
    const struct machine_parts *parts = data;
    return !parts->is_real || machine_switch_off(message);
}

struct machine machine_of_parts(struct machine_parts *parts)
{
    return (struct machine){parts, open_stick, close_stick, switch_off};
}
