#include "platform/sound_card.h"

#include <stddef.h>

#include "base/phrase.h"
#include "base/util.h"
#include "sound/synth.h"

enum { LATENCY_MICROSECONDS = 60000, PATIENCE_MILLISECONDS = 1000 };
enum socket { SOCKET_USB, SOCKET_HDMI, SOCKET_OTHER, SOCKET_COUNT };

/* A card that is missing or busy is no fault, and not worth a line in the log. */
static void keep_quiet(const char *file, int line, const char *function, int cause,
                       const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)cause, (void)format;
}

static enum socket socket_of(int card)
{
    snd_ctl_t *control;
    snd_ctl_card_info_t *info;
    enum socket socket = SOCKET_COUNT;
    if (snd_ctl_open(&control, phrase_of("hw:%d", card).text, 0) < 0)
        return socket;
    if (snd_ctl_card_info_malloc(&info) == 0 && snd_ctl_card_info(control, info) == 0)
        socket = strcmp(snd_ctl_card_info_get_driver(info), "USB-Audio") == 0 ? SOCKET_USB
                 : strcasestr(snd_ctl_card_info_get_name(info), "hdmi")       ? SOCKET_HDMI
                                                                              : SOCKET_OTHER;
    snd_ctl_card_info_free(info);
    snd_ctl_close(control);
    return socket;
}

/* Many cards start muted, and on a kiosk nobody else would turn them up. */
static void unmute(int card)
{
    static const char *const outputs[] = {"Master", "PCM", "Speaker", "Headphone"};
    snd_mixer_t *mixer;
    if (snd_mixer_open(&mixer, 0) < 0)
        return;
    if (snd_mixer_attach(mixer, phrase_of("hw:%d", card).text) == 0 &&
        snd_mixer_selem_register(mixer, NULL, NULL) == 0 && snd_mixer_load(mixer) == 0) {
        for (snd_mixer_elem_t *control = snd_mixer_first_elem(mixer); control;
             control = snd_mixer_elem_next(control)) {
            for (int i = 0; i < LENGTH(outputs); i++) {
                if (strcmp(snd_mixer_selem_get_name(control), outputs[i]) != 0)
                    continue;
                snd_mixer_selem_set_playback_switch_all(control, 1);
                /* Some cheap cards count up from 0 dB, which would be their quietest. */
                long least = 0;
                snd_mixer_selem_get_playback_dB_range(control, &least, &(long){0});
                if (least < 0)
                    snd_mixer_selem_set_playback_dB_all(control, 0, -1);
            }
        }
    }
    snd_mixer_close(mixer);
}

static snd_pcm_t *open_named(const char *name)
{
    snd_pcm_t *pcm;
    /* Without that flag, opening waits for as long as another program has the card. */
    if (snd_pcm_open(&pcm, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) < 0)
        return NULL;
    if (snd_pcm_set_params(pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, SOUND_CHANNELS,
                           SAMPLE_RATE, 1, LATENCY_MICROSECONDS) == 0)
        return pcm;
    snd_pcm_close(pcm);
    return NULL;
}

snd_pcm_t *sound_card_open(bool is_desktop)
{
    snd_lib_error_set_handler(keep_quiet);
    if (is_desktop)
        return open_named("default");
    for (enum socket socket = 0; socket < SOCKET_COUNT; socket++) {
        for (int card = -1; snd_card_next(&card) == 0 && card >= 0;) {
            if (socket_of(card) != socket)
                continue;
            /* A Pi's HDMI takes only framed samples, which the card's own default makes. */
            const char *way = socket == SOCKET_HDMI ? "sysdefault" : "plughw";
            snd_pcm_t *pcm = open_named(phrase_of("%s:CARD=%d", way, card).text);
            if (pcm) {
                unmute(card);
                return pcm;
            }
        }
    }
    return NULL;
}

bool sound_card_write(snd_pcm_t *pcm, const int16_t *frames, int count)
{
    while (count > 0) {
        int result = (int)snd_pcm_writei(pcm, frames, (snd_pcm_uframes_t)count);
        if (result > 0) {
            frames += (ptrdiff_t)result * SOUND_CHANNELS;
            count -= result;
            continue;
        }
        if (result == -EAGAIN)
            result = snd_pcm_wait(pcm, PATIENCE_MILLISECONDS);
        if (result == 0 || (result < 0 && snd_pcm_recover(pcm, result, 1) < 0))
            return false;
    }
    return true;
}
