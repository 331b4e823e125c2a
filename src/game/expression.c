#include "game/expression.h"

bool term_is_card(const struct term *term)
{
    return term->left == NO_TERM;
}

int sum_add_card(struct sum *sum, int rank)
{
    sum->terms[sum->count] =
        (struct term){.value = fraction_whole(rank), .left = NO_TERM, .right = NO_TERM};
    return sum->count++;
}

int sum_add_step(struct sum *sum, int left, enum operation operation, int right)
{
    struct fraction value;
    if (!fraction_combine(sum->terms[left].value, operation, sum->terms[right].value, &value))
        return NO_TERM;
    sum->terms[sum->count] = (struct term){value, left, right, operation};
    return sum->count++;
}

bool sum_term_uses(const struct sum *sum, int term, int part)
{
    const struct term *step = &sum->terms[term];
    return term == part || (!term_is_card(step) && (sum_term_uses(sum, step->left, part) ||
                                                    sum_term_uses(sum, step->right, part)));
}

/* How tightly a term holds together when it is written beside an operator. */
static int binding(const struct term *term)
{
    if (term_is_card(term))
        return 2;
    return term->operation == OPERATION_MUL || term->operation == OPERATION_DIV;
}

static struct phrase bracketed_if(bool needed, struct phrase phrase)
{
    return needed ? phrase_of("(%s)", phrase.text) : phrase;
}

struct phrase sum_phrase(const struct sum *sum, int term, enum notation notation)
{
    const struct term *step = &sum->terms[term];
    if (term_is_card(step))
        return fraction_phrase(step->value, notation);

    struct phrase left = bracketed_if(binding(&sum->terms[step->left]) < binding(step),
                                      sum_phrase(sum, step->left, notation));
    struct phrase right = bracketed_if(binding(&sum->terms[step->right]) <= binding(step),
                                       sum_phrase(sum, step->right, notation));
    const char *space = notation == NOTATION_SCHOOL ? " " : "";
    return phrase_of("%s%s%s%s%s", left.text, space, operation_sign(step->operation, notation),
                     space, right.text);
}

struct phrase step_phrase(struct fraction left, enum operation operation, struct fraction right,
                          enum notation notation)
{
    bool two_signs_meet = notation == NOTATION_SCHOOL && right.numerator < 0;
    return phrase_of("%s %s %s", fraction_phrase(left, notation).text,
                     operation_sign(operation, notation),
                     bracketed_if(two_signs_meet, fraction_phrase(right, notation)).text);
}
