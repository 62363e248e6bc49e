# make test, test-tex and sanitize. Each tests/FOLDER/test_*.c is one cmocka program, run from the top folder.
.PHONY: test test-cmocka test-window test-same-results test-install test-tex sanitize

export HALFPLANE := $(abspath $(PROGRAM))
export BUILD

tests_in = $(patsubst %.c,$(BUILD)/%,$(wildcard $(patsubst %,tests/%/test_*.c,$(1))))
TESTS := $(call tests_in,*)
WINDOW_TESTS := $(call tests_in,window)
SDL_TESTS := $(filter-out $(call tests_in,library number algorithms),$(TESTS))
HELPERS := $(filter-out $(TESTS:=.o),$(call objects,tests/*))
helpers_in = $(filter $(1)/%,$(HELPERS))

TEST_CFLAGS = $(call cflags_of,cmocka gmp)
$(BUILD)/tests/%.o: ALL_CFLAGS += $(TEST_CFLAGS)
$(SDL_TESTS:=.o) $(foreach test,$(SDL_TESTS),$(filter $(dir $(test))%,$(HELPERS))): \
	PACKAGE_CFLAGS = $(SDL_CFLAGS)

# A test links only the layers that it needs.
$(call tests_in,library): $(LIBRARY_OBJECTS)
$(call tests_in,number algorithms): $(call objects,src/base src/number) $(BUILD)/embedded.o
$(call tests_in,algorithms): $(call objects,src/algorithms) $(LISTINGS)
# These two borrow the library's hard input and its oracle, and the second the first's numbers too.
$(call tests_in,number algorithms): $(LIBRARY_OBJECTS) $(call helpers_in,$(BUILD)/tests/library)
$(call tests_in,algorithms): $(call helpers_in,$(BUILD)/tests/number)
$(SDL_TESTS): $(CORE) $(call objects,tests/support)
$(SDL_TESTS): TEST_LIBS += $(SDL_LIBS)
$(WINDOW_TESTS): TEST_LIBS += $(call libs_of,x11)
$(WINDOW_TESTS): | $(PROGRAM)

.SECONDEXPANSION:
$(TESTS): %: %.o $$(call helpers_in,$$(@D))
	$(LINK) $^ $(TEST_LIBS) $(call libs_of,cmocka gmp) -lm -o $@

# One goal a test, so that -j runs them side by side.
RUNS := $(addsuffix .run,$(filter-out $(WINDOW_TESTS),$(TESTS)))
.PHONY: $(RUNS)
$(RUNS): %.run: %
	$<
$(filter $(SDL_TESTS:=.run),$(RUNS)): $(PROGRAM)

# Each window test has an X server to itself. They go one at a time, since two servers that start
# together may choose the same display. macOS has no Xvfb.
ifeq ($(shell uname),Darwin)
test-window:
	@echo "The window tests need Xvfb, and were not run."
else
test-window: $(WINDOW_TESTS)
	for test in $^; do xvfb-run -a -s "-noreset -screen 0 2200x1400x24" $$test || exit; done
endif

# TeX is large, so only this goal needs it.
TEX_RUN := $(BUILD)/tests/app/test_tex.run
test-tex: $(TEX_RUN)

# The window tests mostly wait, and two others take far the longest. So these start first, and with
# -j the rest run meanwhile.
test-cmocka: test-window $(filter %/test_random.run %/test_crowds.run,$(RUNS)) \
	$(filter-out $(TEX_RUN),$(RUNS))

test-same-results: $(LIBRARY)
	tests/library/same_results.sh

test-install: $(PROGRAM) $(LIBRARY)
	tests/install/packages.sh
	tests/install/test.sh

# `make test sanitize` runs each cmocka program once, under the sanitizers.
test: $(if $(filter sanitize,$(MAKECMDGOALS)),sanitize,test-cmocka) test-same-results test-install

SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

# -g1 is enough for the line numbers of a stack trace. Recording where each block was allocated is
# slow, so only its nearest callers are kept, unless ASAN_OPTIONS says otherwise.
sanitize: export ASAN_OPTIONS ?= malloc_context_size=6
sanitize: | packages
	$(MAKE) BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g1 -fno-omit-frame-pointer $(SANITIZERS)' test-cmocka
