/* Makes input devices in the guest. Each request on standard input ends in a NUL, and is answered
 * once all its lines are done. N is the host's number for a device.
 *
 *   open N                   bit N TYPE CODE          axis N CODE MOST       property N CODE
 *   create N NAME            close N                  sleep MILLISECONDS
 *   emit N TYPE CODE VALUE [TYPE CODE VALUE]...       all in one write
 */
#include <errno.h>
#include <fcntl.h>
#include <linux/uinput.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { DEVICE_MAX = 32, EVENT_MAX = 256 };

static int devices[DEVICE_MAX];

static int next_number(char **rest)
{
    return (int)strtol(*rest, rest, 10);
}

static bool set_bit(int fd, char *rest)
{
    static const unsigned long requests[EV_CNT] = {
        [EV_KEY] = UI_SET_KEYBIT, [EV_REL] = UI_SET_RELBIT, [EV_ABS] = UI_SET_ABSBIT};
    int type = next_number(&rest);
    return ioctl(fd, UI_SET_EVBIT, type) == 0 && ioctl(fd, requests[type], next_number(&rest)) == 0;
}

static bool set_axis(int fd, char *rest)
{
    struct uinput_abs_setup axis = {.code = (__u16)next_number(&rest)};
    axis.absinfo.maximum = next_number(&rest);
    return ioctl(fd, UI_SET_EVBIT, EV_ABS) == 0 && ioctl(fd, UI_ABS_SETUP, &axis) == 0;
}

static bool create(int fd, const char *name)
{
    struct uinput_setup setup = {.id.bustype = BUS_VIRTUAL};
    snprintf(setup.name, sizeof setup.name, "%s", name + strspn(name, " "));
    return ioctl(fd, UI_DEV_SETUP, &setup) == 0 && ioctl(fd, UI_DEV_CREATE) == 0;
}

static bool emit(int fd, char *rest)
{
    struct input_event events[EVENT_MAX] = {0};
    size_t count = 0;
    for (; *rest && count < EVENT_MAX; count++) {
        events[count].type = (__u16)next_number(&rest);
        events[count].code = (__u16)next_number(&rest);
        events[count].value = next_number(&rest);
    }
    return !*rest && write(fd, events, count * sizeof *events) > 0;
}

static bool run_line(char *rest)
{
    const char *command = strsep(&rest, " ");
    int number = rest ? next_number(&rest) : -1;
    if (strcmp(command, "sleep") == 0)
        return usleep((useconds_t)number * 1000) == 0;
    errno = EINVAL;
    if (number < 0 || number >= DEVICE_MAX)
        return false;
    int fd = devices[number];
    if (strcmp(command, "open") == 0)
        return (devices[number] = open("/dev/uinput", O_WRONLY)) >= 0;
    if (strcmp(command, "bit") == 0)
        return set_bit(fd, rest);
    if (strcmp(command, "axis") == 0)
        return set_axis(fd, rest);
    if (strcmp(command, "property") == 0)
        return ioctl(fd, UI_SET_PROPBIT, next_number(&rest)) == 0;
    if (strcmp(command, "create") == 0)
        return create(fd, rest);
    if (strcmp(command, "emit") == 0)
        return emit(fd, rest);
    return strcmp(command, "close") == 0 && close(fd) == 0;
}

int main(void)
{
    char *request = NULL;
    size_t capacity = 0;
    fputs("ready", stdout);
    while (putchar('\0') != EOF && fflush(stdout) == 0 &&
           getdelim(&request, &capacity, '\0', stdin) > 0) {
        bool done = true;
        for (char *rest = request; rest && done;)
            done = run_line(strsep(&rest, "\n"));
        printf("%d %s", !done, done ? "" : strerror(errno));
    }
    free(request);
    return EXIT_SUCCESS;
}
