#include "platform/console.h"

#include <linux/kd.h>
#include <linux/vt.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

#include "base/log.h"

static bool taken;
static int keyboard_mode;
static struct termios line_settings;

/* This function is async-signal-safe, because a crash calls it. */
void console_give_back(void)
{
    if (!taken)
        return;
    taken = false;
    /* Flushing keeps what was typed at the game from reaching the shell after it. */
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &line_settings);
    ioctl(STDIN_FILENO, KDSKBMODE, keyboard_mode);
    ioctl(STDIN_FILENO, KDSETMODE, KD_TEXT);
}

static void on_crash(int signal)
{
    console_give_back();
    raise(signal);
}

/* Keys go to the console in front, which may be another from which the service was started. */
static bool come_to_front(void)
{
    struct stat terminal;
    return fstat(STDIN_FILENO, &terminal) == 0 &&
           ioctl(STDIN_FILENO, VT_ACTIVATE, minor(terminal.st_rdev)) == 0;
}

void console_take(bool mute)
{
    if (taken || ioctl(STDIN_FILENO, KDGKBMODE, &keyboard_mode) < 0 ||
        tcgetattr(STDIN_FILENO, &line_settings) < 0)
        return;
    if (keyboard_mode == K_OFF) /* left so by a run that was killed */
        keyboard_mode = K_UNICODE;
    taken = true;

    static const int crashes[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGQUIT, SIGSEGV};
    for (int i = 0; i < LENGTH(crashes); i++)
        sigaction(crashes[i],
                  &(struct sigaction){.sa_handler = on_crash, .sa_flags = (int)SA_RESETHAND}, NULL);

    /* Ctrl+Z would leave the shell behind a frozen picture. */
    struct termios quiet = line_settings;
    quiet.c_lflag &= ~(tcflag_t)ECHO;
    quiet.c_cc[VSUSP] = _POSIX_VDISABLE;
    tcsetattr(STDIN_FILENO, TCSANOW, &quiet);

    if (mute && !come_to_front())
        log_warning("cannot bring the console to the front: %m");
    /* In graphics mode the kernel also refuses to switch to another console. */
    if (ioctl(STDIN_FILENO, KDSETMODE, KD_GRAPHICS) < 0 ||
        (mute && ioctl(STDIN_FILENO, KDSKBMODE, K_OFF) < 0))
        log_warning("cannot take over the console: %m");
}
