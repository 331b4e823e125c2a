/* Finds a sound card that works, through alsa-lib. These calls may wait for the hardware. */
#pragma once

#include <alsa/asoundlib.h>
#include <stdbool.h>

enum { SOUND_CHANNELS = 2 };

/* Opens the first card that takes the synthesiser's samples: USB, then HDMI, then any other. On a
 * desktop it opens ALSA's default instead. Returns NULL if there is none. */
snd_pcm_t *sound_card_open(bool is_desktop);
/* Waits until the card has taken the frames. Returns false if it has gone, or hangs. */
bool sound_card_write(snd_pcm_t *pcm, const int16_t *frames, int count);
