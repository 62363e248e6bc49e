BUILD ?= build
CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2
PKGS := sdl2 SDL2_ttf freetype2 libpng
ALL_CFLAGS = -std=c11 -D_XOPEN_SOURCE=700 -Isrc -Itests $(WARNINGS) $(CFLAGS) -ffp-contract=off -MMD -MP
objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(addsuffix /*.c,$(1))))
GEOMETRY := $(call objects,src/geometry)
SCENE := $(call objects,src/scene) $(filter-out %/assets.o,$(call objects,src/base)) $(GEOMETRY)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) -c $< -o $@
helpers = $(filter-out $(BUILD)/tests/$(1)/test_%,$(call objects,tests/$(1) tests/support))
$(BUILD)/tests/geometry/test_%: $(BUILD)/tests/geometry/test_%.o $(call helpers,geometry) $(GEOMETRY)
	$(CC) $(CFLAGS) $^ -lcmocka -lgmp -lm -o $@
$(BUILD)/tests/scene/test_%: $(BUILD)/tests/scene/test_%.o $(call helpers,scene) $(SCENE)
	$(CC) $(CFLAGS) $^ -lcmocka -lgmp -lm -o $@
.SECONDARY:
-include $(wildcard $(BUILD)/*/*/*.d)
