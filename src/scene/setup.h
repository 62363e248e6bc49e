/* How a scene is shown: a file's `view` and `option` statements. {0} is the default. */
#ifndef SCENE_SETUP_H
#define SCENE_SETUP_H

#include "library/halfplane.h"

enum { ARGUMENT_LIMIT = 3, OPTION_LIMIT = 12, TOPIC_LIMIT = 4 };

typedef enum {
    ARGUMENT_NONE,
    ARGUMENT_CHOICE, /* one of `words`; its value is its place there */
    ARGUMENT_WHOLE,  /* from `low` to `high` */
    ARGUMENT_NUMBER,
    ARGUMENT_POSITIVE,
    ARGUMENT_PERCENT,
    ARGUMENT_SIGN,
    ARGUMENT_VALUE, /* only in a question, which keeps it: see LessonQuestion */
    ARGUMENT_EDGE   /* an edge's first vertex, or -1 and -2 for the crossings X0 and X1 */
} ArgumentKind;

typedef struct {
    ArgumentKind kind;
    const char *name; /* for messages */
    const char *const *words;
    int low, high;
    const char *letter; /* that may stand before a whole number, as in V1 */
} Argument;

/* A word that an exhibit adds to the format, and what follows it. */
typedef struct {
    const char *word;
    Argument arguments[ARGUMENT_LIMIT];
} Term;

/* The eye stays above the floor, so that the pointer always meets it. */
enum { LEAST_PITCH = 6 };

typedef struct {
    int view;                        /* its place among the vocabulary's views */
    const char *topics[TOPIC_LIMIT]; /* the panel's tabs, the last chosen first; a file has one */
    bool pinned;                     /* P stays at the probe */
    bool y_down;
    bool hidden;  /* the answers are hidden */
    size_t focus; /* the shape explained, from 1; 0 leaves the choice to the program */
    bool has_extent;
    hp_vec2 extent[2]; /* `option frame`: opposite corners of what the first view shows */
    bool has_viewpoint;
    int yaw, pitch; /* in whole degrees */
    struct Setting {
        const Term *option;
        double values[ARGUMENT_LIMIT];
    } settings[OPTION_LIMIT]; /* the exhibits' own options */
} Setup;

/* Its values, or NULL when it is not set. */
const double *setup_find(const Setup *setup, const Term *option);
/* Its first value, or 0 when it is not set. */
double setup_value(const Setup *setup, const Term *option);
/* Sets the option, and returns its values for the caller to fill in. */
double *setup_add(Setup *setup, const Term *option);
/* For an option with one value or none. 0 is every option's default, and so unsets it. */
void setup_set(Setup *setup, const Term *option, double value);

#endif
