#include "screens/screens.h"

/* clang-format off */
const struct screen *const all_screens[] = {
    &home_screen, &welcome_screen, &sign_in_screen, &avatar_screen, &setup_screen,
    &solo_screen, &sprint_screen, &summary_screen, &ways_screen,
    &journey_screen, &chapter_screen, &chapter_done_screen, &every_way_screen,
    &lobby_screen, &table_screen,
    &pin_screen, &notice_screen, &typing_screen, &teacher_screen, &rules_screen, &games_screen,
    &checkup_screen, &family_screen, &classes_screen, &new_class_screen, &glance_screen,
    &pupil_screen, &tasks_screen, &new_task_screen, &turns_screen, &turn_done_screen,
    &class_screen, &class_options_screen, &class_pick_screen, &hand_list_screen,
    &contest_screen, &contest_done_screen, &contest_setup_screen, &standings_screen,
    &finalists_screen, &prizes_screen,
    &stick_screen, &files_screen, &preview_screen, &grade_screen, &worksheet_screen, &merge_screen,
    NULL};
/* clang-format on */
_Static_assert(LENGTH(all_screens) <= SCREEN_MAX, "raise SCREEN_MAX");
