# make lint and format. One goal a file, so that -j shares the work: make lint/src/app/main.c.
CODE := $(sort $(shell find src tests assets/starters -name '*.[ch]' -o -name '*.cpp'))
LINTS := $(addprefix lint/,$(filter-out %.h,$(CODE)) $(wildcard src/algorithms/plain/*.h))
LINT_CFLAGS = $(ALL_CFLAGS) $(SDL_CFLAGS) $(TEST_CFLAGS)
# Without carets, clang keeps quiet about how many warnings it hid in system headers.
TIDY = clang-tidy --quiet --extra-arg=-fno-caret-diagnostics
# Tests may start programs through the shell.
lint/tests/%: TIDY += --checks=-cert-env33-c
# Nothing includes the helpers that a listing is copied with.
lint/src/algorithms/plain/%: LINT_CFLAGS += -x c -Wno-unused-function
# A starter's function is still to be written, and it reads its input as a beginner would.
lint/assets/starters/%: LINT_CFLAGS += -Wno-unused-parameter
lint/assets/starters/%: TIDY += --checks=-misc-unused-parameters,-cert-err34-c
.PHONY: lint lint-style lint-python format $(LINTS)

lint: lint-style lint-python $(LINTS)

lint-python: | packages
	flake8 assets/starters
	mypy --strict --cache-dir=$(BUILD)/mypy assets/starters

lint-style: | packages
	.ci/check-layout
	@clang-format --dry-run --Werror $(CODE)
	shellcheck .ci/run .ci/check-layout $(wildcard src/*/*.sh tests/*/*.sh)

# A full compilation, since some warnings come from the optimiser.
$(filter %.c %.h,$(LINTS)): lint/%: | packages
	@echo lint $*
	@$(CC) $(LINT_CFLAGS) -Werror -S $* -o /dev/null
	@$(TIDY) $* -- $(LINT_CFLAGS)

$(filter %.cpp,$(LINTS)): lint/%: | packages
	@echo lint $*
	@$(CXX) -Isrc -Itests $(BENCH_CXXFLAGS) -Wall -Wextra -Wconversion -Werror -fsyntax-only $*
	@$(TIDY) $* -- -Isrc -Itests $(BENCH_CXXFLAGS)

format: | packages
	@clang-format -i $(CODE)
