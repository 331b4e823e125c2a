/* Runs under the game's unit in place of the game, and does what the teacher's screens do with the
 * stick and the power. It reads a request a line from the pipe REQUESTS, and answers each with a
 * line on the pipe ANSWERS: "ok", what was asked for, or the failure's message in English. */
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

#define REQUESTS "/var/lib/make24/requests"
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

/* The request is "KILOBYTES NAME". Each kilobyte is the bytes 0 to 255, four times over. */
static bool write_file(const char *request)
{
    char *name;
    size_t size = strtoul(request, &name, 10) * 1024;
    unsigned char *bytes = malloc(size);
    if (!bytes)
        abort();
    for (size_t i = 0; i < size; i++)
        bytes[i] = (unsigned char)i;
    bool is_written = new_file_write(on_stick(name + 1), bytes, size, &message);
    free(bytes);
    return is_written;
}

static bool carry_out(const char *request)
{
    if (strcmp(request, "open ro") == 0 || strcmp(request, "open rw") == 0)
        return stick_open(&stick, strcmp(request, "open rw") == 0, &message);
    if (strcmp(request, "close") == 0)
        return stick_close(&stick, &message);
    if (strcmp(request, "lists") == 0)
        return print_lists();
    if (strncmp(request, "write ", 6) == 0)
        return write_file(request + 6);
    if (strncmp(request, "decode ", 7) == 0)
        return (intptr_t)iconv_open("UTF-8", request + 7) != -1 ||
               message_read_failed(&message, request + 7, errno);
    if (strcmp(request, "off") == 0)
        return machine_switch_off(&message);
    abort();
}

static FILE *open_pipe(const char *path, const char *mode)
{
    mkfifo(path, 0600);
    /* With O_RDWR, the pipe neither waits for its other end nor sees that end close. */
    return fdopen(open(path, O_RDWR | O_CLOEXEC), mode);
}

int main(void)
{
    FILE *requests = open_pipe(REQUESTS, "r");
    answers = open_pipe(ANSWERS, "w");
    if (!requests || !answers)
        abort();
    sd_notify(0, "READY=1");
    for (char request[256]; fgets(request, sizeof request, requests); fflush(answers)) {
        request[strcspn(request, "\n")] = '\0';
        fprintf(answers, "%s\n",
                carry_out(request) ? "ok" : message_text(&message, LANGUAGE_ENGLISH).text);
    }
    abort();
}
