# make bench-frames: from a pointer event to finished pixels, the reports, and what the real window
# costs.
.PHONY: bench-frames

BENCH_FRAMES := $(BUILD)/tests/bench/frames
BENCH_REPORTS := $(BUILD)/tests/bench/reports
BENCH_STARTUP := $(BUILD)/tests/bench/startup
BENCH_SCENES := $(BUILD)/tests/bench/worst.o $(BUILD)/tests/support/crowds.o

bench-frames: $(BENCH_FRAMES) $(BENCH_REPORTS) $(BENCH_STARTUP) $(PROGRAM)
	$(BENCH_FRAMES)
	$(BENCH_REPORTS) $(PROGRAM)
	xvfb-run -a -s "-noreset -screen 0 1600x1000x24" $(BENCH_STARTUP) $(PROGRAM)

$(BENCH_FRAMES): $(BENCH_FRAMES).o $(BUILD)/tests/bench/tour.o \
		$(BUILD)/tests/support/memory_host.o $(BENCH_SCENES) $(CORE)
	$(LINK) $^ $(SDL_LIBS) -lm -o $@

$(BENCH_REPORTS): $(BENCH_REPORTS).o $(BENCH_SCENES) $(call objects,src/base) $(BUILD)/embedded.o
	$(LINK) $^ -lm -o $@

$(BENCH_STARTUP).o: PACKAGE_CFLAGS = $(SDL_CFLAGS)
$(BENCH_STARTUP): $(BENCH_STARTUP).o
	$(LINK) $^ $(call libs_of,sdl2 x11) -o $@
