/* The exhibits' options, as a short array that is searched by the address of an option's Term. */
#include "scene/setup.h"

/* Where the option is set, or else the first free place. There is room for every option. */
static size_t place_of(const Setup *setup, const Term *option) {
    for (size_t i = 0; i < OPTION_LIMIT; i++)
        if (setup->settings[i].option == option)
            return i;
    size_t place = 0;
    while (place + 1 < OPTION_LIMIT && setup->settings[place].option)
        place++;
    return place;
}

const double *setup_find(const Setup *setup, const Term *option) {
    const struct Setting *setting = &setup->settings[place_of(setup, option)];
    return setting->option ? setting->values : NULL;
}

double setup_value(const Setup *setup, const Term *option) {
    return setup->settings[place_of(setup, option)].values[0];
}

double *setup_add(Setup *setup, const Term *option) {
    struct Setting *setting = &setup->settings[place_of(setup, option)];
    setting->option = option;
    return setting->values;
}

void setup_set(Setup *setup, const Term *option, double value) {
    setup->settings[place_of(setup, option)] =
        (struct Setting){value != 0 ? option : NULL, {value}};
}
