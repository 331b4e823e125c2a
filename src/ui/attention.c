#include "ui/attention.h"

struct attention attention_start(int64_t now)
{
    return (struct attention){.last_use = now, .alone_since = NEVER};
}

static void confirm(struct attention *attention, struct contact *contact, int64_t time)
{
    bool alone = true;
    for (int i = 0; i < attention->count; i++)
        alone &= !attention->contacts[i].confirmed;
    attention->alone_since = alone ? contact->since : NEVER;
    attention->last_use = clock_later(attention->last_use, time);
    contact->confirmed = true;
}

/* Returns true if the contact was a real finger. */
static bool end_contact(struct attention *attention, struct contact *contact,
                        const struct input *input)
{
    if (!contact->confirmed && input->kind == INPUT_UP &&
        !finger_is_phantom(contact->id, input->time - contact->since))
        confirm(attention, contact, input->time);
    bool real = contact->confirmed;
    if (real)
        attention->alone_since = NEVER;
    *contact = attention->contacts[--attention->count];
    return real;
}

bool attention_follow(struct attention *attention, const struct input *input, struct rect panel,
                      struct point *tap)
{
    if (input->kind == INPUT_KEY || input->kind == INPUT_HOVER)
        attention->last_use = clock_later(attention->last_use, input->time);
    if (input->kind == INPUT_KEY || input->kind == INPUT_HOVER || input->kind == INPUT_MOVE)
        return false;

    bool tapped = false;
    for (int i = 0; i < attention->count; i++) {
        if (attention->contacts[i].id == input->finger) {
            *tap = attention->contacts[i].at;
            tapped =
                end_contact(attention, &attention->contacts[i], input) && input->kind == INPUT_UP;
            break;
        }
    }
    if (input->kind == INPUT_DOWN && rect_has_point(panel, input->at)) {
        /* A new finger must be heard even when the table is full of fingers that never lifted. */
        attention->count = min_int(attention->count, FINGER_CAPACITY - 1);
        attention->contacts[attention->count++] =
            (struct contact){input->finger, input->at, input->time, false};
    }
    return tapped;
}

void attention_advance(struct attention *attention, int64_t now)
{
    for (struct contact *contact = attention->contacts;
         contact < attention->contacts + attention->count; contact++) {
        if (!contact->confirmed && now >= contact->since + LANDING_CONFIRM_TIME)
            confirm(attention, contact, contact->since);
    }
}

int64_t attention_next_proof(const struct attention *attention)
{
    int64_t next = NEVER;
    for (int i = 0; i < attention->count; i++) {
        if (!attention->contacts[i].confirmed)
            next = clock_earlier(next, attention->contacts[i].since + LANDING_CONFIRM_TIME);
    }
    return next;
}

void attention_forget(struct attention *attention)
{
    *attention = attention_start(attention->last_use);
}
