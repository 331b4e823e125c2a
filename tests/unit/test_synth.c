/* The sounds themselves. */
#include "unit.h"

#include <stdlib.h>

#include "base/util.h"
#include "sound/synth.h"

static int16_t samples[2 * SAMPLE_RATE];

/* Returns the peak. The sound must start and end in silence, since a jump would click. */
static int render(struct synth *synth)
{
    synth_render(synth, samples, LENGTH(samples));
    assert_true(synth_is_silent(synth));
    assert_in_range(abs(samples[0]), 0, 300);
    int peak = 0;
    int last = 0;
    for (int i = 0; i < LENGTH(samples); i++) {
        peak = max_int(peak, abs(samples[i]));
        last = samples[i] ? i : last;
    }
    assert_in_range(abs(samples[last]), 0, 10);
    assert_in_range(last, SAMPLE_RATE / 50, SAMPLE_RATE * 13 / 10);
    return peak;
}

TEST(each_cue_is_short_and_each_volume_is_louder_than_the_last)
{
    for (int kind = CUE_NONE + 1; kind < CUE_KIND_COUNT; kind++) {
        for (int volume = 1, before = 400; volume <= VOLUME_MAX; volume++) {
            struct synth synth = {0};
            synth_play(&synth, (struct cue){(uint8_t)kind, 0, (uint8_t)volume});
            int peak = render(&synth);
            assert_in_range(peak, before * 3 / 2, INT16_MAX * 2 / 3);
            before = peak;
        }
    }
}

TEST(four_seats_at_their_loudest_never_clip)
{
    for (int kind = CUE_NONE + 1; kind < CUE_KIND_COUNT; kind++) {
        struct synth synth = {0};
        for (int i = 0; i < 40; i++)
            synth_play(&synth, (struct cue){(uint8_t)kind, (uint8_t)(i % 4), VOLUME_MAX});
        assert_in_range(render(&synth), INT16_MAX / 4, INT16_MAX * 9 / 10);
    }
}

TEST(each_seat_has_a_pitch_of_its_own)
{
    int crossings[4] = {0};
    for (int seat = 0; seat < 4; seat++) {
        struct synth synth = {0};
        synth_play(&synth, (struct cue){CUE_TAP, (uint8_t)seat, 2});
        render(&synth);
        for (int i = 1; i < SAMPLE_RATE / 20; i++)
            crossings[seat] += samples[i - 1] < 0 && samples[i] >= 0;
        for (int other = 0; other < seat; other++)
            assert_true(abs(crossings[seat] - crossings[other]) >= 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cue_is_short_and_each_volume_is_louder_than_the_last),
        cmocka_unit_test(four_seats_at_their_loudest_never_clip),
        cmocka_unit_test(each_seat_has_a_pitch_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
