#include "scene/setup.h"

/* The first free place if it has none. */
static size_t place_of(const Setup *setup, const Term *option) {
    size_t place = OPTION_LIMIT - 1;
    for (size_t i = OPTION_LIMIT; i-- > 0 && setup->settings[place].option != option;)
        if (!setup->settings[i].option || setup->settings[i].option == option)
            place = i;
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
