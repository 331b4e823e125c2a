/* The order in which a screen's modes are tried. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "platform/kms_modes.h"
#include "unit.h"

enum { PREFERRED = DRM_MODE_TYPE_PREFERRED, FROM_VIDEO = DRM_MODE_TYPE_USERDEF };

#define MODE(width, height, hertz, ...)                                             \
    {                                                                               \
        .hdisplay = (width), .vdisplay = (height), .vrefresh = (hertz), __VA_ARGS__ \
    }

static const struct size any = {0, 0};
static const struct size most = {4096, 4096};

/* This is what a Pi 4 leaves of a 4K television's list. */
static drmModeModeInfo television[] = {MODE(4096, 2160, 24, .type = 0),
                                       MODE(3840, 2160, 30, .type = 0),
                                       MODE(1920, 1080, 60, .flags = DRM_MODE_FLAG_INTERLACE),
                                       MODE(1920, 1080, 120, .type = 0),
                                       MODE(1920, 1080, 60, .type = 0),
                                       MODE(1920, 1080, 50, .type = 0),
                                       MODE(1920, 1080, 24, .type = 0),
                                       MODE(1600, 1200, 60, .type = 0),
                                       MODE(1280, 720, 60, .type = 0)};

static drmModeConnector hdmi(drmModeModeInfo *modes, int count)
{
    return (drmModeConnector){.connector_type = DRM_MODE_CONNECTOR_HDMIA,
                              .mmWidth = 1440,
                              .mmHeight = 810,
                              .count_modes = count,
                              .modes = modes};
}

static void assert_begins(drmModeConnector connector, struct size wanted, const char *expected)
{
    struct kms_modes ranked = kms_modes_rank(&connector, wanted, most);
    char text[256] = "";
    for (int i = 0; i < ranked.count && strlen(text) < strlen(expected); i++)
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%dx%d@%u", i ? " " : "",
                 ranked.all[i].hdisplay, ranked.all[i].vdisplay, ranked.all[i].vrefresh);
    assert_string_equal(text, expected);
}

TEST(a_television_gets_a_smooth_mode_of_its_own_shape)
{
    assert_begins(hdmi(television, LENGTH(television)), any,
                  "1920x1080@60 1920x1080@50 1280x720@60 3840x2160@30");
}

TEST(a_preferred_mode_wins_unless_it_is_too_large)
{
    drmModeModeInfo small[] = {MODE(1920, 1080, 60, .type = 0),
                               MODE(1366, 768, 60, .type = PREFERRED)};
    assert_begins(hdmi(small, LENGTH(small)), any, "1366x768@60");
    drmModeModeInfo large[] = {MODE(3840, 2400, 60, .type = PREFERRED),
                               MODE(2560, 1600, 60, .type = 0), MODE(1920, 1200, 60, .type = 0),
                               MODE(1920, 1080, 60, .type = 0)};
    assert_begins(hdmi(large, LENGTH(large)), any, "1920x1200@60 2560x1600@60");
}

TEST(the_setting_beats_video_which_beats_the_rest)
{
    drmModeModeInfo modes[] = {MODE(1024, 768, 60, .type = PREFERRED),
                               MODE(1024, 600, 60, .type = FROM_VIDEO),
                               MODE(800, 600, 60, .type = 0)};
    assert_begins(hdmi(modes, LENGTH(modes)), any, "1024x600@60 1024x768@60");
    assert_begins(hdmi(modes, LENGTH(modes)), (struct size){800, 600}, "800x600@60 1024x600@60");
    assert_begins(hdmi(television, LENGTH(television)), (struct size){3840, 2160}, "3840x2160@30");
}

TEST(a_size_that_is_not_offered_is_made_up_unless_the_panel_is_built_in)
{
    drmModeModeInfo modes[] = {MODE(800, 480, 60, .type = 0)};
    drmModeConnector connector = hdmi(modes, LENGTH(modes));
    drmModeModeInfo made = kms_modes_rank(&connector, (struct size){1920, 1080}, most).all[0];
    /* These are VESA's totals for that size with reduced blanking. */
    assert_true(size_equal((struct size){made.htotal, made.vtotal}, (struct size){2080, 1111}));
    connector.connector_type = DRM_MODE_CONNECTOR_DSI;
    assert_begins(connector, (struct size){1920, 1080}, "800x480@60");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_television_gets_a_smooth_mode_of_its_own_shape),
        cmocka_unit_test(a_preferred_mode_wins_unless_it_is_too_large),
        cmocka_unit_test(the_setting_beats_video_which_beats_the_rest),
        cmocka_unit_test(a_size_that_is_not_offered_is_made_up_unless_the_panel_is_built_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
