# make web, test-web, bench-web and lint-web: the same core as one page, build/halfplane.html.
.PHONY: web test-web bench-web lint-web

PAGE := $(BUILD)/halfplane.html
WASM := $(BUILD)/wasm
WASM_CC ?= clang
WASM_CFLAGS = --target=wasm32-wasi -std=c11 -D_XOPEN_SOURCE=700 -Isrc $(WARNINGS) $(call exact,-O2)
# With the stack first, overflowing it stops the program instead of overwriting its data.
WASM_LINK = $(WASM_CC) --target=wasm32-wasi -mexec-model=reactor \
	-Wl,-z,stack-size=1048576,--stack-first,--strip-all
exporting = $(patsubst %,-Xlinker --export=%,$(1))

in_wasm = $(patsubst $(BUILD)/%,$(WASM)/%,$(1))
WASM_CORE := $(call in_wasm,$(filter-out $(BUILD)/src/checker/%,$(PORTABLE)) \
	$(BUILD)/embedded.o $(LISTINGS))
WASM_REPORT := $(WASM)/report.wasm
SCRIPTS := $(filter-out %/main.js,$(sort $(wildcard src/platform/web/*.js))) src/platform/web/main.js
WEB_TOOLS := tests/web/node_modules/.bin

web: $(PAGE)

$(PAGE): src/build/page.sh $(WASM)/halfplane.wasm $(SCRIPTS) src/platform/web/page.html \
		assets/desktop/halfplane.svg assets/fonts/OFL.txt
	$< $(WASM)/halfplane.wasm $(SCRIPTS) >$@

$(WASM)/halfplane.wasm: $(call in_wasm,$(BROWSER)) $(WASM_CORE)
	$(WASM_LINK) $(call exporting,malloc free buffer_append paint_load_fonts) $^ -o $@

$(WASM_REPORT): $(WASM)/tests/web/report.o $(WASM_CORE)
	$(WASM_LINK) $(call exporting,malloc reports) $^ -o $@

$(WASM)/%.o: %.c | packages
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_CFLAGS) -MMD -MP -c $< -o $@

$(call in_wasm,$(BUILD)/embedded.o $(LISTINGS)): $(WASM)/%.o: $(BUILD)/%.c | packages
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_CFLAGS) -MMD -MP -c $< -o $@

test-web: $(PAGE) $(WASM_REPORT) $(PROGRAM)
	node --test --test-concurrency=2 --test-reporter=spec $(wildcard tests/web/test_*.js)

bench-web: $(PAGE)
	node tests/web/bench.js

lint: lint-web
lint-web: | packages
	$(WEB_TOOLS)/eslint --config tests/web/eslint.config.js --max-warnings 0 src tests
	$(WEB_TOOLS)/tsc --project src/platform/web
	$(WEB_TOOLS)/tsc --project tests/web

BROWSER_LINTS := $(patsubst $(BUILD)/%.o,lint/%.c,$(BROWSER))
$(BROWSER_LINTS): override CC = $(WASM_CC)
$(BROWSER_LINTS): LINT_CFLAGS = $(WASM_CFLAGS)

-include $(wildcard $(WASM)/*.d $(WASM)/*/*/*.d $(WASM)/*/*/*/*.d)
