/* Every screen. A screen that takes arguments, or has something to do first, is opened by its
 * function here. Any other is opened by navigator_push. */
#pragma once

#include "game/board.h"
#include "screens/class/screens.h"
#include "screens/contest/screens.h"
#include "screens/navigator.h"
#include "screens/table/seating.h"
#include "screens/teacher/stick/screens.h"

extern const struct screen home_screen, welcome_screen, sign_in_screen, avatar_screen, setup_screen;
/* Asks who is playing, and then calls `then` to start their game. */
void sign_in_open(struct context *context, void (*then)(struct context *context));
/* Signs this pupil in unasked, or a guest for NULL, and calls `then`. */
void sign_in_as(struct context *context, const struct pupil *pupil,
                void (*then)(struct context *context));
/* Asks who is playing for a contest, which has no guests and no turns. */
void sign_in_open_for_pupil(struct context *context, void (*then)(struct context *context));
/* Asks who sits in this seat, turned to face it, and then returns to the table. A child who
 * sits elsewhere can be picked only if they may swap. */
void sign_in_open_for_seat(struct context *context, int seat, enum turn turn, bool may_swap);
/* Lets whoever is playing alone pick their animal. */
void avatar_open(struct context *context);
/* Asks for the animal of a child who is new at home, and gives it to `chosen`. */
void avatar_open_for_newcomer(struct context *context, enum turn turn,
                              void (*chosen)(struct context *context, int animal));
void setup_open(struct context *context);

struct solo;
extern const struct screen solo_screen, sprint_screen, summary_screen, ways_screen;
void practice_open(struct context *context);
void sprint_open(struct context *context);
/* Goes on with the pending task of whoever is playing alone, in Practice or in a chapter. */
void task_open(struct context *context);
void summary_open(struct context *context, const struct solo *sprint, int best);
int64_t summary_since(const struct context *context);
/* The board is as the child left it. */
void ways_open(struct context *context, const struct board *board, const struct rules *rules);

struct visit;
extern const struct screen journey_screen, chapter_screen, chapter_done_screen, every_way_screen;
void journey_open(struct context *context);
/* These three screens belong above the map. */
void chapter_open(struct context *context, int chapter);
void chapter_done_open(struct context *context, const struct visit *visit);
void every_way_open(struct context *context);

/* Opens the ways of a pupil's miss, with the teacher's buttons. */
void ways_open_for_miss(struct context *context, int64_t pupil_id, const struct listed_hand *miss);

extern const struct screen tasks_screen, new_task_screen, turns_screen, turn_done_screen;
void tasks_open(struct context *context, const struct school_class *school_class);
/* Goes back to the class once a job has changed its tasks. */
void tasks_return(struct context *context, const void *job);
struct task_job;
/* Asks what the task is, and then sets it for the job's pupils. */
void new_task_open(struct context *context, const struct task_job *setting);
/* Sets one pupil a chapter, and says so. */
void new_task_set_chapter(struct context *context, int64_t pupil_id, int chapter);
/* Thanks whoever was playing alone, and offers the next child the game that `then` opens. */
void turn_done_open(struct context *context, void (*then)(struct context *context));

extern const struct screen lobby_screen, table_screen;
void lobby_open(struct context *context);
void table_open(struct context *context, enum table_game game, struct seating seating);
/* Returns whether a match is on whose players sit around the screen, and not before it. */
bool table_has_all_sides(const struct context *context);

extern const struct screen pin_screen, notice_screen, typing_screen;
extern const struct screen teacher_screen, rules_screen, games_screen, checkup_screen;
extern const struct screen family_screen, classes_screen, new_class_screen, glance_screen,
    pupil_screen;
/* Opens the rules screen on one pupil's rules. When it is pushed, it shows the device's. */
void own_rules_open(struct context *context, int64_t pupil_id);
/* Opens the screen once the PIN has been entered, or at once in a home that has no PIN. */
void pin_guard(struct context *context, const struct screen *screen);
/* Asks for a new PIN, and then opens the teacher's menu. */
void pin_choose(struct context *context);
/* Asks once, and switches off. */
void switch_off_open(struct context *context);
/* Why the teacher is choosing a class. */
enum class_purpose { CLASS_TO_OPEN, CLASS_TO_REPORT, CLASS_TO_IMPORT_INTO, CLASS_TO_SET_WORK };
/* `chosen` gets NULL if the teacher presses New class or All classes. */
void classes_open(struct context *context, enum class_purpose purpose,
                  void (*chosen)(struct context *context, const struct school_class *chosen));
/* Does the same, but asks nothing where there is only one class, and warns where there is none. */
void classes_choose(struct context *context, enum class_purpose purpose,
                    void (*chosen)(struct context *context, const struct school_class *chosen));
void checkup_open(struct context *context);
void new_class_open(struct context *context);
void glance_open(struct context *context, int64_t class_id);
void pupil_open(struct context *context, int64_t pupil_id);

/* This list ends in NULL. */
extern const struct screen *const all_screens[];
