/* Linked with the game's own objects, in place of two functions, to make the program of twin.py.
 * Its disk and its stick then behave as the guest's do, whatever the host's are like. A mishap is
 * on while a file of its name is in the working folder. */
#include <stdio.h>
#include <unistd.h>

#include "cli/machines.h"

bool is_fleeting(const char *folder) __asm__("__wrap_state_folder_is_fleeting");
struct machine twin_machine(struct machine_parts *parts) __asm__("__wrap_machine_of_parts");
struct machine usual_machine(struct machine_parts *parts) __asm__("__real_machine_of_parts");

static bool is_on(const char *mishap)
{
    return access(mishap, F_OK) == 0;
}

bool is_fleeting(const char *folder)
{
    (void)folder;
    return is_on("overlay");
}

static bool open_stick(void *data, bool writable, char folder[PATH_MAX], struct message *message)
{
    bool opened = usual_machine(data).open_stick(data, writable, folder, message);
    if (is_on("pulled"))
        snprintf(folder, PATH_MAX, "gone");
    return opened;
}

static bool close_stick(void *data, struct message *message)
{
    (void)data;
    return !is_on("pulled") || message_set(message, STRING_STICK_PULLED, NULL, NULL);
}

struct machine twin_machine(struct machine_parts *parts)
{
    struct machine machine = usual_machine(parts);
    machine.open_stick = open_stick;
    machine.close_stick = close_stick;
    return machine;
}
