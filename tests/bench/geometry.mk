# make bench-geometry: the library against CGAL and GEOS, which nothing else needs.
.PHONY: bench-geometry

# CGAL's interval arithmetic changes the rounding mode. NDEBUG spares it its own assertions.
BENCH_CXXFLAGS := -std=c++17 -frounding-math -DNDEBUG
BENCH_GEOMETRY := $(BUILD)/tests/bench/geometry

bench-geometry: $(BENCH_GEOMETRY)
	$<

$(BENCH_GEOMETRY).o: ALL_CFLAGS += $(call cflags_of,geos)

$(BENCH_GEOMETRY)_cgal.o: tests/bench/geometry_cgal.cpp | packages
	@mkdir -p $(@D)
	$(CXX) -Isrc $(CFLAGS) $(BENCH_CXXFLAGS) -MMD -MP -c $< -o $@

$(BENCH_GEOMETRY): $(addprefix $(BENCH_GEOMETRY),.o _plain.o _cgal.o) $(LIBRARY_OBJECTS)
	$(CXX) $(call exact,$(CFLAGS) $(LDFLAGS)) $^ $(call libs_of,geos gmp) -lmpfr -o $@
