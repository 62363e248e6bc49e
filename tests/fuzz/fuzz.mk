# make fuzz [FUZZ_SECONDS=600]. The corpus, and any input that fails, stay in build/fuzz.
.PHONY: fuzz

FUZZ_SECONDS ?= 600
FUZZ := $(BUILD)/fuzz

$(BUILD)/fuzz_scene: $(BUILD)/tests/fuzz/fuzz_scene.o $(PORTABLE) $(BUILD)/embedded.o $(LISTINGS)
	$(LINK) -fsanitize=fuzzer $^ -lm -o $@

fuzz: | packages
	$(MAKE) BUILD=$(FUZZ) CC=clang CFLAGS='-O1 -g -fsanitize=fuzzer-no-link $(SANITIZERS)' \
		$(FUZZ)/fuzz_scene
	@mkdir -p $(FUZZ)/corpus
	$(FUZZ)/fuzz_scene -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=10 \
		-dict=tests/fuzz/scene.dict -artifact_prefix=$(FUZZ)/ \
		$(FUZZ)/corpus tests/cases tests/scene/fixtures assets/lessons
