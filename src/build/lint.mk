# make lint and format. One goal a file, so that -j shares the work: make lint/src/app/main.c.
CODE := $(sort $(shell find src tests assets/starters -name '*.[ch]' -o -name '*.cpp'))
# The C++ file takes far the longest, so it starts first.
LINTS := $(addprefix lint/,$(filter %.cpp,$(CODE)) $(filter %.c,$(CODE)) \
	$(wildcard src/algorithms/plain/*.h))
LINT_CFLAGS = $(ALL_CFLAGS) $(SDL_CFLAGS) $(TEST_CFLAGS)
# Without carets, clang keeps quiet about how many warnings it hid in system headers.
TIDY = clang-tidy --quiet --extra-arg=-fno-caret-diagnostics
# The analyzer explores each function until it has made so many nodes. Its default of 225,000 goes
# on ever deeper paths through the same loops, and it skips a function that a caller has entered.
# A small budget, for every function, reaches as many lines in a tenth of the time.
ANALYZER := -Xclang -analyzer-config -Xclang max-nodes=5000 -Xclang -analyzer-inlining-mode=all
# Tests may start programs through the shell.
lint/tests/%: TIDY += --checks=-cert-env33-c
# Nothing includes the helpers that a listing is copied with.
lint/src/algorithms/plain/%: LINT_CFLAGS += -x c -Wno-unused-function
# A starter's function is still to be written, and it reads its input as a beginner would.
lint/assets/starters/%: LINT_CFLAGS += -Wno-unused-parameter
lint/assets/starters/%: BENCH_CXXFLAGS += -Wno-unused-parameter
lint/assets/starters/%: TIDY += --checks=-misc-unused-parameters,-cert-err34-c
.PHONY: lint lint-style lint-python format lint/src/README.md $(LINTS)

lint: lint-style lint-python lint/src/README.md $(LINTS)

lint-python: | packages
	flake8 assets/starters
	mypy --strict --cache-dir=$(BUILD)/mypy assets/starters

lint-style: | packages
	.ci/check-layout
	@clang-format --dry-run --Werror $(CODE)
	shellcheck .ci/run .ci/check-layout $(wildcard src/*/*.sh tests/*/*.sh)

# The example of an exhibit. With -pedantic, finding no example is an error too.
lint/src/README.md: | packages
	sed -n '/^```c$$/,/^```$$/{/^```/!p;}' src/README.md | \
		$(CC) $(ALL_CFLAGS) -pedantic -Werror -fsyntax-only -x c -

# Some warnings come only from the optimiser. .ci/run gets those from its builds, so lint compiles
# in full only the files that those leave out.
PASS := -fsyntax-only
lint/assets/% lint/src/algorithms/plain/% lint/tests/bench/% lint/tests/fuzz/% \
	lint/tests/library/same_results/%: PASS := -S -o /dev/null
$(filter %.c %.h,$(LINTS)): lint/%: | packages
	@echo lint $*
	@$(CC) $(LINT_CFLAGS) -Werror $(PASS) $*
	@$(TIDY) $* -- $(LINT_CFLAGS) $(ANALYZER)

# Delayed parsing spares clang-tidy the thousands of CGAL's templates that are never used.
$(filter %.cpp,$(LINTS)): lint/%: | packages
	@echo lint $*
	@$(CXX) -Isrc -Itests $(BENCH_CXXFLAGS) -Wall -Wextra -Wconversion -Werror -fsyntax-only $*
	@$(TIDY) $* -- -Isrc -Itests $(BENCH_CXXFLAGS) $(ANALYZER) -fdelayed-template-parsing

format: | packages
	@clang-format -i $(CODE)
