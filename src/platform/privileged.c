#include "platform/privileged.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"

/* The units name the same paths. Requests and answers are one word on a line. */
#define STICK_SOCKET "/run/make24/stick.socket"
#define STICK_FOLDER "/run/make24/stick"
#define POWER_SOCKET "/run/make24/power.socket"
#define RENEW_SOCKET "/run/make24/renew.socket"

#define MOUNT_TIMEOUT (60 * SECOND)
/* A slow stick may still have a whole backup to write when it is unmounted. */
#define UNMOUNT_TIMEOUT (180 * SECOND)
#define POWER_TIMEOUT (30 * SECOND)
#define RENEW_TIMEOUT (300 * SECOND)

static const struct {
    const char *answer;
    enum string words;
} STICK_REFUSALS[] = {
    {"none", STRING_STICK_NONE},
    {"several", STRING_STICK_SEVERAL},
    {"format", STRING_STICK_FORMAT},
    {"protected", STRING_STICK_PROTECTED},
    {"damaged", STRING_STICK_DAMAGED},
    {"pulled", STRING_STICK_PULLED},
    {"unwritten", STRING_STICK_NOT_WRITTEN},
};

static int connect_to(const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    int connection = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (connection >= 0 && connect(connection, (struct sockaddr *)&address, sizeof address) == 0)
        return connection;
    log_warning("cannot connect to %s: %s", path, strerror(errno));
    if (connection >= 0)
        close(connection);
    return -1;
}

static bool wait_for_input(int connection, int64_t deadline)
{
    struct pollfd watch = {.fd = connection, .events = POLLIN};
    int ready;
    do {
        ready = poll(&watch, 1, (int)(clock_later(deadline - clock_now(), 0) / MILLISECOND));
    } while (ready < 0 && errno == EINTR);
    return ready > 0;
}

/* The answer is empty if the unit hangs up, or takes too long. */
static struct phrase ask(int connection, const char *request, int64_t timeout)
{
    int64_t deadline = clock_now() + timeout;
    struct phrase line = phrase_of("%s\n", request);
    struct phrase answer = {0};
    if (send(connection, line.text, strlen(line.text), MSG_NOSIGNAL) < 0)
        return answer;
    for (int length = 0; length < PHRASE_CAPACITY - 1; length++) {
        char letter;
        if (!wait_for_input(connection, deadline) || read(connection, &letter, 1) != 1)
            break;
        if (letter == '\n')
            return answer;
        answer.text[length] = letter;
    }
    return (struct phrase){0};
}

static bool ask_about_stick(const struct stick *stick, const char *request, int64_t timeout,
                            struct message *message)
{
    struct phrase answer = ask(stick->connection, request, timeout);
    if (strcmp(answer.text, "ok") == 0)
        return true;
    for (int i = 0; i < LENGTH(STICK_REFUSALS); i++)
        if (strcmp(answer.text, STICK_REFUSALS[i].answer) == 0)
            return message_set(message, STICK_REFUSALS[i].words, NULL, NULL);
    return message_set(message, STRING_STICK_NO_ANSWER, NULL, NULL);
}

bool stick_open(struct stick *stick, bool writable, struct message *message)
{
    *stick = (struct stick){STICK_FOLDER, connect_to(STICK_SOCKET)};
    if (stick->connection < 0)
        return message_set(message, STRING_STICK_NO_SERVICE, NULL, NULL);
    if (ask_about_stick(stick, writable ? "rw" : "ro", MOUNT_TIMEOUT, message))
        return true;
    close(stick->connection);
    stick->connection = -1;
    return false;
}

bool stick_close(struct stick *stick, struct message *message)
{
    if (stick->connection < 0)
        return true;
    bool is_safe = ask_about_stick(stick, "unmount", UNMOUNT_TIMEOUT, message);
    close(stick->connection);
    stick->connection = -1;
    return is_safe;
}

bool machine_switch_off(struct message *message)
{
    int connection = connect_to(POWER_SOCKET);
    if (connection < 0)
        return message_set(message, STRING_POWER_NO_SERVICE, NULL, NULL);
    struct phrase answer = ask(connection, "off", POWER_TIMEOUT);
    close(connection);
    return strcmp(answer.text, "ok") == 0 || message_set(message, STRING_POWER_REFUSED, NULL, NULL);
}

bool machine_renew_records(void)
{
    int connection = connect_to(RENEW_SOCKET);
    if (connection < 0)
        return false;
    struct phrase answer = ask(connection, "renew", RENEW_TIMEOUT);
    close(connection);
    return strcmp(answer.text, "ok") == 0;
}
