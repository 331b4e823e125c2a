#include "platform/kms_output.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drm.h>

#include "base/clock.h"

/* Each lost event freezes the picture until its flip times out, so only a few are tolerated. */
enum { UNANSWERED_FLIPS_MAX = 3 };

static bool buffer_init(struct kms_buffer *buffer, int fd, struct surface *surface)
{
    struct drm_mode_create_dumb dumb = {.width = (uint32_t)surface->size.width,
                                        .height = (uint32_t)surface->size.height,
                                        .bpp = 32};
    if (drmIoctl(fd, DRM_IOCTL_MODE_CREATE_DUMB, &dumb) < 0)
        return false;
    buffer->handle = dumb.handle;

    struct drm_mode_map_dumb map = {.handle = dumb.handle};
    if (drmModeAddFB(fd, dumb.width, dumb.height, 24, 32, dumb.pitch, dumb.handle,
                     &buffer->framebuffer) < 0 ||
        drmIoctl(fd, DRM_IOCTL_MODE_MAP_DUMB, &map) < 0)
        return false;
    void *memory =
        mmap(NULL, (size_t)dumb.size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, (off_t)map.offset);
    if (memory == MAP_FAILED)
        return false;
    buffer->memory = memory;
    buffer->bytes = (size_t)dumb.size;
    surface->pixels = memory;
    surface->stride = (int)(dumb.pitch / 4);
    return true;
}

static void buffer_finish(struct kms_buffer *buffer, int fd)
{
    if (buffer->memory)
        munmap(buffer->memory, buffer->bytes);
    if (buffer->framebuffer)
        drmModeRmFB(fd, buffer->framebuffer);
    if (buffer->handle)
        drmIoctl(fd, DRM_IOCTL_MODE_DESTROY_DUMB, &(struct drm_mode_destroy_dumb){buffer->handle});
}

/* The console may have left a plane turned by 180 degrees, which would undo our own turn. */
static void reset_plane_rotation(int fd)
{
    drmSetClientCap(fd, DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1);
    drmModePlaneRes *planes = drmModeGetPlaneResources(fd);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        uint64_t rotation;
        drmModePropertyRes *property =
            kms_find_property(fd, planes->planes[i], DRM_MODE_OBJECT_PLANE, "rotation", &rotation);
        if (property && rotation != DRM_MODE_ROTATE_0)
            drmModeObjectSetProperty(fd, planes->planes[i], DRM_MODE_OBJECT_PLANE,
                                     property->prop_id, DRM_MODE_ROTATE_0);
        drmModeFreeProperty(property);
    }
    drmModeFreePlaneResources(planes);
}

bool kms_output_init(struct kms_output *output, const struct kms_target *target,
                     struct error *error)
{
    *output = (struct kms_output){.target = *target};
    struct surface surfaces[2] = {{.size = target->report.pixels}, {.size = target->report.pixels}};
    for (int i = 0; i < 2; i++) {
        if (!buffer_init(&output->buffers[i], target->fd, &surfaces[i]))
            return error_set(error, "%s: cannot make a %s frame buffer: %s", target->card.text,
                             target->mode.name, strerror(errno));
    }
    scanout_init(&output->scanout, surfaces[0], surfaces[1]);
    reset_plane_rotation(target->fd);
    return true;
}

void kms_output_finish(struct kms_output *output)
{
    scanout_finish(&output->scanout);
    for (int i = 0; i < 2; i++)
        buffer_finish(&output->buffers[i], output->target.fd);
    *output = (struct kms_output){0};
}

static uint32_t front_framebuffer(const struct kms_output *output)
{
    return output->buffers[output->scanout.front].framebuffer;
}

static bool set_power(const struct kms_target *target, uint64_t level)
{
    uint64_t present;
    drmModePropertyRes *property = kms_find_property(target->fd, target->connector,
                                                     DRM_MODE_OBJECT_CONNECTOR, "DPMS", &present);
    bool set = property &&
               (present == level || drmModeConnectorSetProperty(target->fd, target->connector,
                                                                property->prop_id, level) == 0);
    drmModeFreeProperty(property);
    return set;
}

void kms_output_darken(struct kms_output *output)
{
    output->lit = output->flipping = false;
    if (!set_power(&output->target, DRM_MODE_DPMS_OFF))
        drmModeSetCrtc(output->target.fd, output->target.crtc, 0, 0, 0, NULL, 0, NULL);
}

bool kms_output_relight(struct kms_output *output, struct error *error)
{
    struct kms_target *target = &output->target;
    bool was_lit = output->lit;
    output->flipping = false;
    output->lit = drmModeSetCrtc(target->fd, target->crtc, front_framebuffer(output), 0, 0,
                                 &target->connector, 1, &target->mode) == 0;
    if (!output->lit)
        return error_set(error, "%s: cannot set the mode %s on %s: %s", target->card.text,
                         target->mode.name, target->connector_name.text, strerror(errno));
    if (!was_lit) /* setting the mode turns the power on only with an atomic driver */
        set_power(target, DRM_MODE_DPMS_ON);
    output->shown_at = clock_now();
    return true;
}

bool kms_output_show(struct kms_output *output, struct error *error)
{
    scanout_swap(&output->scanout);
    /* A refused flip sends no event, so nothing may wait for one. */
    output->flipping =
        output->unanswered_flips < UNANSWERED_FLIPS_MAX &&
        drmModePageFlip(output->target.fd, output->target.crtc, front_framebuffer(output),
                        DRM_MODE_PAGE_FLIP_EVENT, output) == 0;
    output->unanswered_flips += output->flipping;
    return output->flipping || kms_output_relight(output, error);
}

static void on_flip(int fd, unsigned sequence, unsigned seconds, unsigned microseconds, void *data)
{
    (void)fd;
    (void)sequence;
    struct kms_output *output = data;
    output->flipping = false;
    output->unanswered_flips = 0;
    output->shown_at = seconds * SECOND + microseconds;
}

void kms_output_read_events(struct kms_output *output)
{
    drmHandleEvent(output->target.fd,
                   &(drmEventContext){.version = 2, .page_flip_handler = on_flip});
}
