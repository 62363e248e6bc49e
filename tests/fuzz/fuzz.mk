# make fuzz [FUZZ_SECONDS=600]. The corpus, and any input that fails, stay in build/fuzz.
.PHONY: fuzz

FUZZ_SECONDS ?= 600
FUZZ := $(BUILD)/fuzz
FUZZ_SOURCES := tests/fuzz/fuzz_scene.c $(patsubst $(BUILD)/%.o,%.c,$(PORTABLE)) $(BUILD)/embedded.c \
	$(BUILD)/listings.c

$(FUZZ)/fuzz_scene: $(FUZZ_SOURCES) $(wildcard src/*/*.h src/*/*/*.h) | packages
	@mkdir -p $(@D)
	clang $(ALL_CFLAGS) -fsanitize=fuzzer $(SANITIZERS) $(FUZZ_SOURCES) -lm -o $@

fuzz: $(FUZZ)/fuzz_scene
	@mkdir -p $(FUZZ)/corpus
	$< -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=10 -dict=tests/fuzz/scene.dict \
		-artifact_prefix=$(FUZZ)/ \
		$(FUZZ)/corpus tests/cases tests/scene/fixtures
