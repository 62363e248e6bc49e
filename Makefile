# make                   build/halfplane
# make run [SCENE=file]  build it and open it
# make lib               build/libhalfplane.a, which needs no SDL
# make web               build/halfplane.html; see src/build/web.mk
# make bench, fuzz       see tests/README.md
# make test, sanitize    see src/build/test.mk
# make test-tex          compile exported figures with pdflatex
# make lint, format      see src/build/lint.mk
# make install, dist     see src/build/install.mk
#
# Put setup before any of these, as in `make setup run`, to install the packages that it lacks.

export CC CXX

ifneq ($(filter setup,$(MAKECMDGOALS)),)

# The other goals go to a second make, which sees the new packages whatever -j says.
GOALS := $(filter-out setup,$(MAKECMDGOALS))
.PHONY: setup $(GOALS)
setup:
	@src/build/packages.sh install $(GOALS)
	@+$(if $(GOALS),$(MAKE) --no-print-directory $(GOALS))
$(GOALS): setup
	@:

else

BUILD := build
PROGRAM := $(BUILD)/halfplane
LIBRARY := $(BUILD)/libhalfplane.a

CFLAGS ?= -O2 -g
# Only .ci/run sets WERROR, so that a newer compiler's warnings never stop a user's build.
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 $(WERROR)
# Exact signs need each operation rounded as written. Fast math must not reach the linker either,
# which would add start-up code that flushes subnormal numbers to zero.
exact = $(filter-out -ffast-math -funsafe-math-optimizations,$(1:-Ofast=-O3)) \
	-fno-fast-math -ffp-contract=off
ALL_CFLAGS = -std=c11 -D_XOPEN_SOURCE=700 -Isrc -Itests $(WARNINGS) \
	$(call exact,$(CPPFLAGS) $(CFLAGS))
LINK = $(CC) $(call exact,$(CFLAGS) $(LDFLAGS))

cflags_of = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(1) 2>/dev/null))
libs_of = $(shell pkg-config --libs $(1))
# SDL.h would include the processor's intrinsics, which take longer to read than any file here.
SDL_CFLAGS = $(call cflags_of,sdl2 SDL2_ttf freetype2 libpng) -DSDL_DISABLE_IMMINTRIN_H
SDL_LIBS = $(call libs_of,sdl2 SDL2_ttf freetype2 libpng)

objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $(addsuffix /*.c,$(1)))))
LIBRARY_OBJECTS := $(call objects,src/library src/library/*)
LISTINGS := $(BUILD)/listings.o
MAIN := $(BUILD)/src/app/main.o
DESKTOP := $(call objects,src/platform/sdl src/app)
BROWSER := $(call objects,src/platform/web src/app/web)
PORTABLE := $(filter-out $(DESKTOP) $(BROWSER),$(call objects,src/* src/*/*))
CORE := $(PORTABLE) $(filter-out $(MAIN),$(DESKTOP)) $(BUILD)/embedded.o $(LISTINGS)
ASSETS := $(sort $(wildcard assets/fonts/*.?tf assets/*/*.scene $(addprefix assets/starters/*.,c cpp py)))

.PHONY: all lib run bench clean packages
.DELETE_ON_ERROR:

all: $(PROGRAM)
lib: $(LIBRARY)

run: $(PROGRAM)
	$(PROGRAM) $(if $(SCENE),"$(SCENE)")

# One after the other, or they would time each other.
bench: | packages
	$(MAKE) bench-geometry
	$(MAKE) bench-frames

clean:
	rm -rf $(BUILD)

packages:
	@src/build/packages.sh check $(MAKECMDGOALS)

$(PROGRAM): $(MAIN) $(CORE)
	$(LINK) $^ $(SDL_LIBS) -lm -o $@

$(LIBRARY): $(LIBRARY_OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

$(DESKTOP): PACKAGE_CFLAGS = $(SDL_CFLAGS)
$(BUILD)/%.o: %.c | packages
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) $(PACKAGE_CFLAGS) -MMD -MP -c $< -o $@

# The folder is listed so that a removed or renamed lesson counts as a change.
$(BUILD)/embedded.c: src/build/embed.sh $(ASSETS) $(wildcard assets/lessons)
	@mkdir -p $(@D)
	src/build/embed.sh $(ASSETS) >$@

$(BUILD)/embedded.o: $(BUILD)/embedded.c src/base/assets.h | packages
	$(CC) $(ALL_CFLAGS) -c $< -o $@

$(BUILD)/listings.c: src/build/listings.sh $(wildcard src/algorithms/*.c src/algorithms/plain/*.h)
	@mkdir -p $(@D)
	src/build/listings.sh $$(grep -l '^LISTED' src/algorithms/*.c) >$@

$(LISTINGS): $(BUILD)/listings.c src/algorithms/trace.h | packages
	$(CC) $(ALL_CFLAGS) -c $< -o $@

include src/build/install.mk src/build/test.mk src/build/lint.mk src/build/web.mk
include $(wildcard tests/*/*.mk)
-include $(wildcard $(BUILD)/src/*/*.d $(BUILD)/src/*/*/*.d $(BUILD)/tests/*/*.d)

endif
