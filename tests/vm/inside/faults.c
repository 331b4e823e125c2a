/* Preloaded into the game, to give it the faults of real hardware that QEMU does not have. A fault
 * is on while a file of its name is in /dev/shm/faults. Some take numbers from it, and one that
 * strikes once removes its file. */
#include <dlfcn.h>
#include <errno.h>
#include <libinput.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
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

/* Returns -1 while the fault is off. */
static int number_of(const char *fault)
{
    FILE *file = fopen(fault, "re");
    if (!file)
        return -1;
    char text[16];
    int number = fgets(text, sizeof text, file) ? (int)strtol(text, NULL, 10) : -1;
    fclose(file);
    return number;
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

drmModeConnectorPtr drmModeGetConnector(int fd, uint32_t connectorId)
{
    drmModeConnector *connector = REAL(drmModeGetConnector)(fd, connectorId);
    if (!connector)
        return NULL;
    if (is_on_card(FAULT("built_in"), fd))
        connector->connector_type = DRM_MODE_CONNECTOR_DSI;
    if (is_on(FAULT("no_modes")))
        connector->count_modes = 0;

    /* The connector gets one mode of this size, which is not marked as preferred and has no refresh
     * rate. */
    int width = number_of(FAULT("width"));
    int height = number_of(FAULT("height"));
    if (width > 0 && height > 0 && connector->count_modes > 0) {
        drmModeModeInfo *mode = connector->modes;
        *mode = (drmModeModeInfo){.clock = mode->clock, .name = "made up"};
        mode->hdisplay = mode->hsync_start = mode->hsync_end = mode->htotal = (uint16_t)width;
        mode->vdisplay = mode->vsync_start = mode->vsync_end = mode->vtotal = (uint16_t)height;
        connector->count_modes = 1;
    }
    return connector;
}

int drmModeSetCrtc(int fd, uint32_t crtcId, uint32_t bufferId, uint32_t x, uint32_t y,
                   uint32_t *connectors, int count, drmModeModeInfoPtr mode)
{
    if (is_on_card(FAULT("refuse_modes"), fd))
        return refuse(EINVAL);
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
    if (request != DRM_IOCTL_MODE_CREATE_DUMB || !is_on(FAULT("pad_buffers")))
        return REAL(drmIoctl)(fd, request, arg);
    struct drm_mode_create_dumb *dumb = arg;
    uint32_t width = dumb->width;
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
