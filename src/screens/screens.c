#include "screens/screens.h"

const struct screen *const all_screens[] = {
    &home_screen,      &welcome_screen, &family_screen,        &solo_screen,
    &ways_screen,      &sprint_screen,  &summary_screen,       &lobby_screen,
    &table_screen,     &class_screen,   &class_options_screen, &class_pick_screen,
    &setup_screen,     &sign_in_screen, &pin_screen,           &notice_screen,
    &teacher_screen,   &rules_screen,   &games_screen,         &classes_screen,
    &new_class_screen, &glance_screen,  &pupil_screen,         &typing_screen,
    &stick_screen,     &files_screen,   &preview_screen,       &grade_screen,
    &worksheet_screen, &journey_screen, &chapter_screen,       &chapter_done_screen,
    &every_way_screen, &avatar_screen,  &checkup_screen,       NULL};
_Static_assert(LENGTH(all_screens) <= SCREEN_MAX, "raise SCREEN_MAX");
