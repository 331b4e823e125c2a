#include "platform/kms_probe.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "base/parse.h"

drmModePropertyRes *kms_find_property(int fd, uint32_t object, uint32_t type, const char *name,
                                      uint64_t *value)
{
    drmModeObjectProperties *all = drmModeObjectGetProperties(fd, object, type);
    drmModePropertyRes *found = NULL;
    for (uint32_t i = 0; all && i < all->count_props && !found; i++) {
        drmModePropertyRes *property = drmModeGetProperty(fd, all->props[i]);
        if (property && strcmp(property->name, name) == 0) {
            found = property;
            *value = all->prop_values[i];
        } else {
            drmModeFreeProperty(property);
        }
    }
    drmModeFreeObjectProperties(all);
    return found;
}

static void read_hint(int fd, uint32_t connector, struct panel_report *report)
{
    static const char *const names[] = {[TURN_0] = "Normal",
                                        [TURN_90] = "Right Side Up",
                                        [TURN_180] = "Upside Down",
                                        [TURN_270] = "Left Side Up"};
    uint64_t value;
    drmModePropertyRes *property =
        kms_find_property(fd, connector, DRM_MODE_OBJECT_CONNECTOR, "panel orientation", &value);
    for (int i = 0; property && i < property->count_enums; i++) {
        for (enum turn turn = TURN_0; turn <= TURN_270; turn++) {
            if (property->enums[i].value == value &&
                strcmp(property->enums[i].name, names[turn]) == 0) {
                report->has_hint = true;
                report->hint = turn;
            }
        }
    }
    drmModeFreeProperty(property);
}

/* Prefers the CRTC that already drives the connector, since taking it causes no flicker. */
static uint32_t pick_crtc(int fd, const drmModeRes *card, const drmModeConnector *connector)
{
    uint32_t crtc = 0;
    for (int i = 0; i < connector->count_encoders; i++) {
        drmModeEncoder *encoder = drmModeGetEncoder(fd, connector->encoders[i]);
        if (encoder && encoder->encoder_id == connector->encoder_id && encoder->crtc_id)
            crtc = encoder->crtc_id;
        for (int j = 0; encoder && j < card->count_crtcs && !crtc; j++) {
            if (encoder->possible_crtcs >> j & 1)
                crtc = card->crtcs[j];
        }
        drmModeFreeEncoder(encoder);
    }
    return crtc;
}

static enum kms_rank rank_of(int fd, const drmModeConnector *connector)
{
    drmVersion *driver = drmGetVersion(fd);
    bool firmware = driver && strcmp(driver->name, "simpledrm") == 0;
    drmFreeVersion(driver);
    return firmware ? KMS_FIRMWARE : kms_is_built_in(connector) ? KMS_BUILT_IN : KMS_SOCKET;
}

void kms_target_use_mode(struct kms_target *target, const drmModeModeInfo *mode)
{
    target->mode = *mode;
    target->report.pixels = (struct size){mode->hdisplay, mode->vdisplay};
}

/* Fills in the rest of *target, or says in *reason what is wrong with a connected screen. */
static bool try_connector(const drmModeRes *card, const drmModeConnector *connector,
                          struct size wanted, struct kms_target *target, struct phrase *reason)
{
    /* "Unknown" does not count as connected, since a Pi's composite socket always says so. */
    if (!connector || connector->connection != DRM_MODE_CONNECTED)
        return false;
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    target->connector_name =
        phrase_of("%s-%u", type ? type : "Unknown", connector->connector_type_id);
    target->connector = connector->connector_id;
    target->crtc = pick_crtc(target->fd, card, connector);
    target->modes = kms_modes_rank(connector, wanted,
                                   (struct size){min_int((int)card->max_width, SIDE_MOST),
                                                 min_int((int)card->max_height, SIDE_MOST)});
    if (target->modes.count == 0 || !target->crtc) {
        *reason = phrase_of("%s is connected but has no usable %s", target->connector_name.text,
                            target->modes.count ? "CRTC" : "mode");
        return false;
    }
    target->rank = rank_of(target->fd, connector);
    target->report.millimetres = (struct size){(int)connector->mmWidth, (int)connector->mmHeight};
    kms_target_use_mode(target, &target->modes.all[0]);
    read_hint(target->fd, target->connector, &target->report);
    return true;
}

/* Of two screens of one rank, the one that is lit is the one that the other program uses. */
static void note_busy(struct kms_search *search, struct kms_target *target,
                      const drmModeConnector *connector)
{
    drmModeCrtc *crtc = connector->encoder_id ? drmModeGetCrtc(target->fd, target->crtc) : NULL;
    bool is_lit = crtc && crtc->mode_valid;
    if (is_lit)
        kms_target_use_mode(target, &crtc->mode);
    drmModeFreeCrtc(crtc);
    if (target->rank > search->busy.rank || (target->rank == search->busy.rank && is_lit))
        search->busy = *target;
}

static bool has_refused(const struct kms_search *search, const struct kms_target *target)
{
    for (int i = 0; i < search->refusal_count; i++) {
        if (search->refusals[i].connector == target->connector &&
            strcmp(search->refusals[i].card.text, target->card.text) == 0)
            return true;
    }
    return false;
}

/* Puts the card's best screen in *best if it is better. Returns the reason to give if none is. */
static struct phrase try_card(int fd, const char *path, struct kms_search *search,
                              struct kms_target *best)
{
    drmModeRes *card = drmModeGetResources(fd);
    if (!card || card->count_connectors == 0) {
        drmModeFreeResources(card);
        return phrase_of("it has no outputs");
    }
    /* Without privilege a descriptor cannot become master later, so each try opens anew. */
    bool ours = drmIsMaster(fd);
    const struct kms_target *held = search->held;
    struct phrase reason = phrase_of("no screen is connected");
    for (int i = 0; i < card->count_connectors; i++) {
        drmModeConnector *connector = drmModeGetConnector(fd, card->connectors[i]);
        struct kms_target target = {.fd = fd, .card = phrase_of("%s", path)};
        if (try_connector(card, connector, search->wanted, &target, &reason) &&
            !has_refused(search, &target)) {
            bool in_use = held && held->fd == fd && held->connector == target.connector;
            search->held_is_there |= in_use;
            if (!ours)
                note_busy(search, &target, connector);
            else if (target.rank > best->rank || (target.rank == best->rank && in_use))
                *best = target;
        }
        drmModeFreeConnector(connector);
    }
    drmModeFreeResources(card);
    return ours ? reason : phrase_of("another program holds the display");
}

static struct phrase try_path(const char *path, struct kms_search *search, struct kms_target *best)
{
    const struct kms_target *held = search->held;
    int held_fd = held ? held->fd : -1;
    int fd = held && strcmp(held->card.text, path) == 0
                 ? held_fd
                 : open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0)
        return phrase_of("%s", errno == EACCES ? "permission denied; join the group video"
                                               : strerror(errno));
    int rival = best->fd;
    struct phrase reason = try_card(fd, path, search, best);
    /* Opening a card made us its master, which would lock every other program out of it. */
    int loser = best->fd == fd ? rival : fd;
    if (loser >= 0 && loser != held_fd)
        close(loser);
    return reason;
}

bool kms_probe(struct kms_search *search, struct kms_target *best, struct error *error)
{
    *best = (struct kms_target){.fd = -1};
    search->held_is_there = false;
    search->busy.rank = KMS_NO_SCREEN;
    glob_t cards;
    if (glob(DRM_DIR_NAME "/" DRM_PRIMARY_MINOR_NAME "[0-9]*", 0, NULL, &cards) != 0)
        return error_set(error, "there is no graphics card in " DRM_DIR_NAME);

    struct error reasons = {""};
    for (size_t i = 0; i < cards.gl_pathc; i++) {
        struct error before = reasons;
        struct phrase reason = try_path(cards.gl_pathv[i], search, best);
        error_set(&reasons, "%s%s%s: %s", before.text, i ? "; " : "", cards.gl_pathv[i],
                  reason.text);
    }
    globfree(&cards);
    return best->fd >= 0 || error_set(error, "%s", reasons.text);
}

bool kms_target_equal(const struct kms_target *a, const struct kms_target *b)
{
    return a->fd == b->fd && a->connector == b->connector && a->crtc == b->crtc &&
           memcmp(&a->modes.all[0], &b->modes.all[0], sizeof a->mode) == 0 &&
           size_equal(a->report.millimetres, b->report.millimetres);
}
