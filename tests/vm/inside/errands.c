/* Runs under the game's unit in its place, and does what the teacher's screens do with the stick
 * and the power. It takes orders, one a line, from the pipe ORDERS, and gives each one line of
 * answer on the pipe ANSWERS: "ok", what was asked for, or the trouble in English. */
#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

#include "base/new_file.h"
#include "jobs/stick_files.h"
#include "platform/privileged.h"

#define ORDERS "/var/lib/make24/orders"
#define ANSWERS "/var/lib/make24/answers"

static struct stick stick;
static struct message message;
static FILE *answers;

static const char *on_stick(const char *name)
{
    static char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", stick.folder, name);
    return path;
}

static bool print_lists(void)
{
    static struct found_files found;
    if (!stick_files_find(stick.folder, FILE_CLASS_LIST, &found, &message))
        return false;
    for (int i = 0; i < found.count; i++) {
        char text[100];
        FILE *file = fopen(on_stick(found.paths[i]), "r");
        if (!file)
            return message_read_failed(&message, found.paths[i], errno);
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
        fprintf(answers, "%s=%s ", found.paths[i], text);
    }
    return true;
}

/* "KILOBYTES NAME": so many times the bytes 0 to 255, four times over. */
static bool write_file(const char *order)
{
    char *name;
    size_t size = strtoul(order, &name, 10) * 1024;
    unsigned char *bytes = malloc(size);
    if (!bytes)
        abort();
    for (size_t i = 0; i < size; i++)
        bytes[i] = (unsigned char)i;
    bool is_written = new_file_write(on_stick(name + 1), bytes, size, &message);
    free(bytes);
    return is_written;
}

static bool obey(const char *order)
{
    if (strcmp(order, "open ro") == 0 || strcmp(order, "open rw") == 0)
        return stick_open(&stick, strcmp(order, "open rw") == 0, &message);
    if (strcmp(order, "close") == 0)
        return stick_close(&stick, &message);
    if (strcmp(order, "lists") == 0)
        return print_lists();
    if (strncmp(order, "write ", 6) == 0)
        return write_file(order + 6);
    if (strncmp(order, "decode ", 7) == 0)
        return (intptr_t)iconv_open("UTF-8", order + 7) != -1 ||
               message_read_failed(&message, order + 7, errno);
    if (strcmp(order, "off") == 0)
        return machine_switch_off(&message);
    abort();
}

static FILE *open_pipe(const char *path, const char *mode)
{
    mkfifo(path, 0600);
    /* For reading and writing both, so that it neither waits for the other end nor sees it close.
     */
    return fdopen(open(path, O_RDWR | O_CLOEXEC), mode);
}

int main(void)
{
    FILE *orders = open_pipe(ORDERS, "r");
    answers = open_pipe(ANSWERS, "w");
    if (!orders || !answers)
        abort();
    sd_notify(0, "READY=1");
    for (char order[256]; fgets(order, sizeof order, orders); fflush(answers)) {
        order[strcspn(order, "\n")] = '\0';
        fprintf(answers, "%s\n",
                obey(order) ? "ok" : message_text(&message, LANGUAGE_ENGLISH).text);
    }
    abort();
}
