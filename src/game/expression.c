#include "game/expression.h"

bool term_is_card(const struct term *term)
{
    return term->left == NO_TERM;
}

int expression_add_card(struct expression *expression, int rank)
{
    expression->terms[expression->count] =
        (struct term){.value = fraction_whole(rank), .left = NO_TERM, .right = NO_TERM};
    return expression->count++;
}

int expression_add_step(struct expression *expression, int left, enum operation operation,
                        int right)
{
    struct fraction value;
    if (!fraction_combine(expression->terms[left].value, operation, expression->terms[right].value,
                          &value))
        return NO_TERM;
    expression->terms[expression->count] = (struct term){value, left, right, operation};
    return expression->count++;
}

struct fraction expression_value(const struct expression *expression)
{
    return expression->terms[expression->count - 1].value;
}

bool expression_term_uses(const struct expression *expression, int term, int part)
{
    const struct term *step = &expression->terms[term];
    return term == part ||
           (!term_is_card(step) && (expression_term_uses(expression, step->left, part) ||
                                    expression_term_uses(expression, step->right, part)));
}

/* A term needs brackets beside an operator of higher precedence. A card never does. */
static int precedence(const struct term *term)
{
    return term_is_card(term) ? 2 : !operation_is_additive(term->operation);
}

static struct phrase bracketed_if(bool needed, struct phrase phrase)
{
    return needed ? phrase_of("(%s)", phrase.text) : phrase;
}

struct phrase expression_phrase(const struct expression *expression, int term,
                                enum notation notation)
{
    const struct term *step = &expression->terms[term];
    if (term_is_card(step))
        return fraction_phrase(step->value, notation);

    struct phrase left = bracketed_if(precedence(&expression->terms[step->left]) < precedence(step),
                                      expression_phrase(expression, step->left, notation));
    struct phrase right =
        bracketed_if(precedence(&expression->terms[step->right]) <= precedence(step),
                     expression_phrase(expression, step->right, notation));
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
