# make install, install-lib, uninstall and dist.
.PHONY: install install-lib uninstall dist

PREFIX ?= /usr/local
# Not every shell expands the ~ in PREFIX=~/.local.
FULL_PREFIX = $(patsubst ~/%,$(HOME)/%,$(PREFIX))
ROOT = $(DESTDIR)$(FULL_PREFIX)
VERSION := $(shell sed -n 's/.*HALFPLANE_VERSION "\(.*\)"/\1/p' src/base/version.h)

# $(call put,MODE,FILE,FOLDER). The install of macOS has no -D.
put = umask 022 && mkdir -p "$(ROOT)/$(3)" && install -m $(1) $(2) "$(ROOT)/$(3)"

$(BUILD)/halfplane.1: assets/desktop/halfplane.1.in src/base/version.h
	@mkdir -p $(@D)
	sed 's/@VERSION@/$(VERSION)/' $< >$@

install: $(PROGRAM) $(BUILD)/halfplane.1 install-lib
	$(call put,755,$(PROGRAM),bin)
	$(call put,644,$(BUILD)/halfplane.1,share/man/man1)
	$(call put,644,assets/desktop/halfplane.desktop,share/applications)
	$(call put,644,assets/desktop/halfplane.svg,share/icons/hicolor/scalable/apps)
	$(call put,644,assets/fonts/OFL.txt,share/doc/halfplane)

# The .pc file is written afresh, since PREFIX may differ from the last time.
install-lib: $(LIBRARY)
	$(call put,644,$(LIBRARY),lib)
	$(call put,644,src/library/halfplane.h,include)
	rm -f $(BUILD)/halfplane.pc
	{ echo "prefix=$(FULL_PREFIX)" | sed 's/ /\\ /g'; \
	  sed 's/@VERSION@/$(VERSION)/' src/build/halfplane.pc.in; } >$(BUILD)/halfplane.pc
	$(call put,644,$(BUILD)/halfplane.pc,lib/pkgconfig)

INSTALLED := bin/halfplane share/man/man1/halfplane.1 share/applications/halfplane.desktop \
	share/icons/hicolor/scalable/apps/halfplane.svg share/doc/halfplane/OFL.txt \
	lib/libhalfplane.a include/halfplane.h lib/pkgconfig/halfplane.pc

uninstall:
	rm -f $(foreach path,$(INSTALLED),"$(ROOT)/$(path)")
	if [ -d "$(ROOT)/share/doc/halfplane" ]; then rmdir "$(ROOT)/share/doc/halfplane"; fi

DIST := halfplane-$(VERSION)

dist:
	rm -rf $(BUILD)/$(DIST)
	mkdir -p $(BUILD)/$(DIST)
	cp -R src assets tests Makefile README.md .ci .clang-format .clang-tidy $(BUILD)/$(DIST)
	rm -rf $(BUILD)/$(DIST)/tests/web/node_modules
	tar -czf $(BUILD)/$(DIST).tar.gz -C $(BUILD) $(DIST)
	rm -rf $(BUILD)/$(DIST)
