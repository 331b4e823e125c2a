#include "platform/speaker.h"

#include <fcntl.h>
#include <libudev.h>
#include <poll.h>
#include <stdatomic.h>
#include <sys/eventfd.h>

#include "base/thread.h"
#include "platform/sound_card.h"
#include "sound/synth.h"

enum { BLOCKS_A_SECOND = 100, BLOCK = SAMPLE_RATE / BLOCKS_A_SECOND };
/* Speakers take a moment to wake, so the card stays open between taps that follow each other. */
enum { QUIET_BLOCKS = 3 * BLOCKS_A_SECOND };
enum { READING, WRITING };

struct speaker {
    bool is_desktop, has_thread;
    pthread_t thread;
    int cues[2]; /* a pipe to the thread, which ends when the pipe is closed */
    int changes;
    atomic_bool is_there;

    /* Only the thread uses these. */
    struct udev_monitor *monitor;
    snd_pcm_t *pcm;
    struct synth synth;
    int quiet_blocks;
};

static void close_card(struct speaker *speaker)
{
    if (speaker->pcm)
        snd_pcm_close(speaker->pcm);
    speaker->pcm = NULL;
}

static void open_best_card(struct speaker *speaker)
{
    close_card(speaker);
    speaker->pcm = sound_card_open(speaker->is_desktop);
    bool is_there = speaker->pcm != NULL;
    if (atomic_exchange(&speaker->is_there, is_there) != is_there)
        eventfd_write(speaker->changes, 1);
}

static void write_block(struct speaker *speaker)
{
    speaker->quiet_blocks = synth_is_silent(&speaker->synth) ? speaker->quiet_blocks + 1 : 0;
    int16_t samples[BLOCK];
    int16_t frames[BLOCK * SOUND_CHANNELS];
    synth_render(&speaker->synth, samples, BLOCK);
    for (int i = 0; i < BLOCK * SOUND_CHANNELS; i++)
        frames[i] = samples[i / SOUND_CHANNELS];
    if (!sound_card_write(speaker->pcm, frames, BLOCK)) {
        speaker->synth = (struct synth){0};
        close_card(speaker);
    } else if (speaker->quiet_blocks >= QUIET_BLOCKS) {
        close_card(speaker);
    }
}

/* Returns false once the pipe is closed. */
static bool take_cues(struct speaker *speaker)
{
    struct cue cue;
    ssize_t length;
    while ((length = read(speaker->cues[READING], &cue, sizeof cue)) == sizeof cue)
        synth_play(&speaker->synth, cue);
    return length != 0;
}

static bool has_hotplugs(struct speaker *speaker)
{
    bool any = false;
    for (struct udev_device *device; (device = udev_monitor_receive_device(speaker->monitor));
         any = true)
        udev_device_unref(device);
    return any;
}

static void *run(void *data)
{
    struct speaker *speaker = data;
    struct pollfd sources[] = {{speaker->cues[READING], POLLIN},
                               {udev_monitor_get_fd(speaker->monitor), POLLIN}};
    for (bool must_look = true; take_cues(speaker); must_look = has_hotplugs(speaker)) {
        bool has_notes = !synth_is_silent(&speaker->synth);
        if (must_look || (has_notes && !speaker->pcm)) {
            open_best_card(speaker);
            if (!has_notes)
                close_card(speaker);
        }
        if (speaker->pcm) {
            write_block(speaker);
        } else {
            speaker->synth = (struct synth){0};
            poll(sources, sizeof sources / sizeof *sources, -1);
        }
    }
    close_card(speaker);
    return NULL;
}

/* An HDMI card opens only while a screen is on it, so screens are watched too. libudev takes a NULL
 * monitor for one that has no events. */
static struct udev_monitor *watch_cards(void)
{
    struct udev_monitor *monitor = udev_monitor_new_from_netlink(NULL, "udev");
    if (monitor && udev_monitor_filter_add_match_subsystem_devtype(monitor, "sound", NULL) >= 0 &&
        udev_monitor_filter_add_match_subsystem_devtype(monitor, "drm", NULL) >= 0 &&
        udev_monitor_enable_receiving(monitor) >= 0)
        return monitor;
    udev_monitor_unref(monitor);
    return NULL;
}

struct speaker *speaker_create(bool is_desktop, struct error *error)
{
    struct speaker *speaker = malloc(sizeof *speaker);
    if (speaker) {
        *speaker = (struct speaker){is_desktop, .cues = {-1, -1},
                                    .changes = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
                                    .monitor = watch_cards()};
        speaker->has_thread = speaker->changes >= 0 &&
                              pipe2(speaker->cues, O_CLOEXEC | O_NONBLOCK) == 0 &&
                              (errno = thread_start(&speaker->thread, run, speaker)) == 0;
    }
    if (speaker && speaker->has_thread)
        return speaker;
    error_set(error, "cannot watch for sound cards: %m");
    speaker_destroy(speaker);
    return NULL;
}

void speaker_destroy(struct speaker *speaker)
{
    if (!speaker)
        return;
    close(speaker->cues[WRITING]);
    if (speaker->has_thread)
        pthread_join(speaker->thread, NULL);
    close(speaker->cues[READING]);
    close(speaker->changes);
    udev_monitor_unref(speaker->monitor);
    free(speaker);
}

/* If the card hangs and the pipe fills, cues are lost and the game goes on. A cue is sent even with
 * no card, since one that was busy may be free again. */
void speaker_play(struct speaker *speaker, struct cues *cues)
{
    for (int i = 0; i < cues->count; i++) {
        if (write(speaker->cues[WRITING], &cues->all[i], sizeof cues->all[i]) < 0)
            break;
    }
    cues->count = 0;
}

int speaker_descriptor(const struct speaker *speaker)
{
    return speaker->changes;
}

bool speaker_is_there(struct speaker *speaker)
{
    eventfd_read(speaker->changes, &(eventfd_t){0});
    return atomic_load(&speaker->is_there);
}
