/* Preloaded into the game, to give it the faults of real hardware that QEMU does not have. A fault
 * is on while a file of its name is in /dev/shm/faults. Some take numbers from it, and one that
 * strikes once removes its file. */
#include <dlfcn.h>
#include <errno.h>
#include <libinput.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#define FAULT(name) "/dev/shm/faults/" name
#define REAL(function) (__extension__(__typeof__(function) *) dlsym(RTLD_NEXT, #function))

static bool is_on(const char *fault)
{
    return access(fault, F_OK) == 0;
}

static bool strikes_once(const char *fault)
{
    return unlink(fault) == 0;
}

static bool read_fault(const char *fault, char *text, int size)
{
    FILE *file = fopen(fault, "re");
    if (!file)
        return false;
    bool is_read = fgets(text, size, file);
    fclose(file);
    return is_read;
}

/* Returns -1 while the fault is off. */
static int number_of(const char *fault)
{
    char text[16];
    return read_fault(fault, text, sizeof text) ? (int)strtol(text, NULL, 10) : -1;
}

static bool is_on_card(const char *fault, int fd)
{
    struct stat card;
    return fstat(fd, &card) == 0 && number_of(fault) == (int)minor(card.st_rdev);
}

static int refuse(int cause)
{
    errno = cause;
    return -cause;
}

/* Reads words like 1920x1080@60, each perhaps ending in p for preferred, u for a mode from video=
 * or i for interlaced. */
static void replace_modes(drmModeConnector *connector)
{
    enum { TEXT_MOST = 512 };
    char text[TEXT_MOST];
    if (connector->count_modes == 0 || !read_fault(FAULT("modes"), text, sizeof text))
        return;
    uint32_t clock = connector->modes[0].clock;
    drmFree(connector->modes);
    connector->modes = drmMalloc(TEXT_MOST * (int)sizeof *connector->modes);
    connector->count_modes = 0;
    char *rest;
    for (char *word = strtok_r(text, " \n", &rest); word; word = strtok_r(NULL, " \n", &rest)) {
        drmModeModeInfo *mode = &connector->modes[connector->count_modes++];
        snprintf(mode->name, sizeof mode->name, "%s", word);
        mode->hdisplay = (uint16_t)strtol(word, &word, 10);
        mode->vdisplay = (uint16_t)strtol(word + 1, &word, 10);
        mode->vrefresh = (uint32_t)strtol(word + 1, &word, 10);
        mode->hsync_start = mode->hsync_end = mode->htotal = mode->hdisplay;
        mode->vsync_start = mode->vsync_end = mode->vtotal = mode->vdisplay;
        mode->clock = clock;
        mode->type = *word == 'p'   ? DRM_MODE_TYPE_PREFERRED
                     : *word == 'u' ? DRM_MODE_TYPE_USERDEF
                                    : 0;
        mode->flags = *word == 'i' ? DRM_MODE_FLAG_INTERLACE : 0;
    }
}

drmModeConnectorPtr drmModeGetConnector(int fd, uint32_t connectorId)
{
    drmModeConnector *connector = REAL(drmModeGetConnector)(fd, connectorId);
    if (!connector)
        return NULL;
    if (is_on_card(FAULT("built_in"), fd))
        connector->connector_type = DRM_MODE_CONNECTOR_DSI;
    if (is_on(FAULT("no_modes")))
        connector->count_modes = 0;
    if (is_on(FAULT("needs_signal")))
        connector->connection = DRM_MODE_DISCONNECTED;
    if (is_on(FAULT("television"))) {
        connector->mmWidth = 1440;
        connector->mmHeight = 810;
    }
    replace_modes(connector);
    return connector;
}

int drmModeSetCrtc(int fd, uint32_t crtcId, uint32_t bufferId, uint32_t x, uint32_t y,
                   uint32_t *connectors, int count, drmModeModeInfoPtr mode)
{
    if (is_on_card(FAULT("refuse_modes"), fd) ||
        (mode && number_of(FAULT("refuse_mode_width")) == mode->hdisplay))
        return refuse(EINVAL);
    if (mode)
        strikes_once(FAULT("needs_signal"));
    return REAL(drmModeSetCrtc)(fd, crtcId, bufferId, x, y, connectors, count, mode);
}

int drmModePageFlip(int fd, uint32_t crtc_id, uint32_t fb_id, uint32_t flags, void *user_data)
{
    if (is_on(FAULT("log_flips")))
        fputs("flip asked for\n", stderr);
    if (strikes_once(FAULT("refuse_flip")) || is_on(FAULT("refuse_flips")))
        return refuse(EBUSY);
    if (strikes_once(FAULT("lose_event")) || is_on(FAULT("lose_events")))
        flags &= ~(uint32_t)DRM_MODE_PAGE_FLIP_EVENT;
    return REAL(drmModePageFlip)(fd, crtc_id, fb_id, flags, user_data);
}

int drmIoctl(int fd, unsigned long request, void *arg)
{
    if (request != DRM_IOCTL_MODE_CREATE_DUMB)
        return REAL(drmIoctl)(fd, request, arg);
    struct drm_mode_create_dumb *dumb = arg;
    uint32_t width = dumb->width;
    if (number_of(FAULT("refuse_buffer_width")) == (int)width)
        return refuse(ENOMEM);
    if (is_on(FAULT("pad_buffers")))
        dumb->width = (width / 64 + 1) * 64;
    int result = REAL(drmIoctl)(fd, request, dumb);
    dumb->width = width;
    return result;
}

/* The kernel stamps what uinput sends as it arrives, so a tap of no length has to be made here. */
static uint64_t stamp(uint64_t time)
{
    static uint64_t last;
    if (!last || !is_on(FAULT("one_timestamp")))
        last = time;
    return last;
}

uint64_t libinput_event_touch_get_time_usec(struct libinput_event_touch *event)
{
    return stamp(REAL(libinput_event_touch_get_time_usec)(event));
}

uint64_t libinput_event_pointer_get_time_usec(struct libinput_event_pointer *event)
{
    return stamp(REAL(libinput_event_pointer_get_time_usec)(event));
}
