# The targets for testing. docs/development.md says what each one shows.

TEST_PACKAGES := $(PACKAGES) pkg-config check libcurl4-openssl-dev nettle-dev
LINT_PACKAGES := $(TEST_PACKAGES) clang-format clang-tidy shellcheck pyflakes3
FUZZ_PACKAGES := $(PACKAGES) clang libclang-rt-dev
WEB_PACKAGES := chromium-headless-shell firefox-esr nginx-light
SPEC_PACKAGES := curl jq prometheus python3-requests
PROXY_PACKAGES := curl jq nginx-light iproute2
DEPLOY_PACKAGES := jq openssl iproute2

objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard $(1)))
ALL_BUT_MAIN := $(filter-out %/server/main.o,$(OBJECTS))
CORE_SUITES := check guess read judge solve write
FUZZERS := query headers reader
FUZZ_SECONDS ?= 300
C_FILES := $(wildcard core/*/*.[ch] server/*.[ch] server/*/*.[ch] tests/*/*.[ch])
MHD1 ?= $(CURDIR)/build/conda-mhd1
OLD_ZLIB ?= $(CURDIR)/build/conda-zlib
DEPLOY_TOOLS ?= $(CURDIR)/build/conda-deploy
ARM_ROOT := $(CURDIR)/build/arm64-root
CHROMIUM ?= chromium-headless-shell
NODE_BIN := tests/node_modules/.bin
export REDOCLY_TELEMETRY := off
export REDOCLY_SUPPRESS_UPDATE_NOTICE := true

SANITIZED := BUILD=build/asan CFLAGS='-O1 -g' \
	VARIANT='-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer'
THREADED := BUILD=build/tsan CFLAGS='-O1 -g' VARIANT=-fsanitize=thread
COVERED := BUILD=build/coverage CFLAGS='-O0 -g' VARIANT='--coverage -fprofile-update=atomic'
FUZZED := BUILD=build/fuzz CC=clang CFLAGS='-O1 -g' \
	VARIANT='-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
ON_ARM := BUILD=build/arm64 CC='aarch64-linux-gnu-gcc --sysroot=$(ARM_ROOT)'

.PHONY: test test-threads test-mhd1 test-zlib test-web test-spec test-proxy test-deploy test-image \
	test-arm64 coverage fuzz bench lint tidy format runner ci-packages

test: ## install missing packages, and run the C tests under ASan and UBSan
	@$(NEED) $(TEST_PACKAGES)
	@+$(SUBMAKE) -s $(SANITIZED) build/asan/hanoid build/asan/tests
	HANOID=build/asan/hanoid build/asan/tests

runner:
	@$(NEED) $(TEST_PACKAGES)
	@+$(SUBMAKE) -s $(SANITIZED) build/asan/tests

test-threads: runner ## run the HTTP tests against a ThreadSanitizer build
	@+$(SUBMAKE) -s $(THREADED) build/tsan/hanoid
	HANOID=build/tsan/hanoid CK_RUN_SUITE=http build/asan/tests

test-mhd1: runner ## run the HTTP tests on libmicrohttpd 1.0, installed by micromamba
	test -d $(MHD1) || micromamba create -qy -p $(MHD1) -c conda-forge 'libmicrohttpd>=1.0'
	@+$(SUBMAKE) -s $(SANITIZED) BUILD=build/mhd1 CPPFLAGS='-isystem $(MHD1)/include' \
		LDFLAGS='-L$(MHD1)/lib -Wl,-rpath,$(MHD1)/lib' build/mhd1/hanoid
	HANOID=build/mhd1/hanoid CK_RUN_SUITE=http build/asan/tests

test-zlib: runner ## build on zlib 1.2.11, installed by micromamba, and test gzip there
	test -d $(OLD_ZLIB) || micromamba create -qy -p $(OLD_ZLIB) -c conda-forge zlib=1.2.11
	@+$(SUBMAKE) -s BUILD=build/zlib CFLAGS=-O1 CPPFLAGS='-isystem $(OLD_ZLIB)/include' \
		LDFLAGS='-L$(OLD_ZLIB)/lib -Wl,-rpath,$(OLD_ZLIB)/lib' build/zlib/hanoid
	ldd build/zlib/hanoid | grep -F $(OLD_ZLIB)/lib/libz.so
	HANOID=build/zlib/hanoid CK_RUN_CASE=transfer build/asan/tests

test-image: runner ## build the image with buildah, as root, and run the HTTP tests against it
	@$(NEED) buildah debootstrap jq curl iproute2 procps
	tests/deploy/image.sh env CK_RUN_SUITE=http build/asan/tests

# qemu-user passes on only the first 4 bytes of TCP_INFO, so the tests that need more are left out.
test-arm64: runner ## build for arm64, and run the C tests on that under qemu-user
	@$(NEED) gcc-aarch64-linux-gnu qemu-user
	test -d $(ARM_ROOT) || tests/deploy/sysroot.sh arm64 $(ARM_ROOT) $(filter %-dev check,$(TEST_PACKAGES))
	@+$(SUBMAKE) -s $(ON_ARM) build/arm64/hanoid build/arm64/tests
	set -e; for suite in $(CORE_SUITES); do \
		CK_RUN_SUITE=$$suite qemu-aarch64 -L $(ARM_ROOT) build/arm64/tests; \
	done
	printf '#!/bin/sh\nexec qemu-aarch64 -L $(ARM_ROOT) build/arm64/hanoid "$$@"\n' > build/arm64/emulated
	chmod +x build/arm64/emulated
	HANOID=build/arm64/emulated CK_RUN_SUITE=http CK_EXCLUDE_TAGS=TCP_INFO build/asan/tests

# Browser tests spend part of their time waiting, so three files run side by side.
test-web: release tests/node_modules ## test the player and the explorer in Chromium and Firefox
	@$(NEED) $(WEB_PACKAGES)
	HANOID=build/hanoid CHROMIUM=$(CHROMIUM) node --test --test-concurrency=3 tests/web/*.test.js

test-spec: release tests/node_modules ## check real answers with other people's tools
	@$(NEED) $(SPEC_PACKAGES)
	HANOID=build/hanoid node --test tests/spec/*.test.js

test-proxy: release ## run deploy/nginx.conf over two local replicas
	@$(NEED) $(PROXY_PACKAGES)
	HANOID=build/hanoid tests/deploy/proxy.sh

# Debian 12 has no current Compose or Kubernetes. Without micromamba they must be on PATH.
test-deploy: ## check deploy/ with Compose, and with a Kubernetes API server on loopback
	@$(NEED) $(DEPLOY_PACKAGES)
	test -d $(DEPLOY_TOOLS) || ! command -v micromamba || micromamba create -qy -p $(DEPLOY_TOOLS) \
		-c conda-forge docker-compose etcd 'kubernetes-server>=1.30' kubernetes-client
	PATH="$(DEPLOY_TOOLS)/bin:$$PATH" tests/deploy/compose.sh
	PATH="$(DEPLOY_TOOLS)/bin:$$PATH" tests/deploy/kubernetes.sh

coverage: ## run the C tests, and fail under 95% of lines
	@$(NEED) $(TEST_PACKAGES) gcovr
	@+$(SUBMAKE) -s $(COVERED) build/coverage/hanoid build/coverage/tests
	find build/coverage -name '*.gcda' -delete
	HANOID=build/coverage/hanoid build/coverage/tests
	gcovr --filter core/ --filter server/ --fail-under-line 95 build/coverage

fuzz: ## fuzz each parser for FUZZ_SECONDS (300); 0 only replays tests/fuzz/seeds
	@$(NEED) $(FUZZ_PACKAGES)
	@+$(SUBMAKE) -s $(FUZZED) $(FUZZERS:%=build/fuzz/fuzz-%)
	set -e; for name in $(FUZZERS); do \
		mkdir -p build/fuzz/corpus/$$name; \
		build/fuzz/fuzz-$$name -seed=1 -max_len=4096 -artifact_prefix=build/fuzz/ -verbosity=0 \
			$(if $(filter 0,$(FUZZ_SECONDS)),-runs=0,-max_total_time=$(FUZZ_SECONDS)) \
			-entropic_scale_per_exec_time=1 -print_final_stats=1 -print_funcs=0 \
			-dict=tests/fuzz/words.dict \
			build/fuzz/corpus/$$name tests/fuzz/seeds/$$name; \
	done

bench: release ## print docs/performance.md's table; ONLY=word picks sections, BASE=commit compares
	@$(NEED) curl nginx-light wrk python3
	@+$(SUBMAKE) -s build/load-json
ifdef BASE
	@rm -rf build/base && mkdir build/base && git archive $(BASE) | tar -x -C build/base
	@+$(SUBMAKE) -s -C build/base
endif
	@HANOID_BASE=$(if $(BASE),build/base/build/hanoid) python3 tests/bench/bench.py $(ONLY)

lint: tests/node_modules ## check layout, formatting, warnings, types, scripts and openapi.yaml
	@$(NEED) $(LINT_PACKAGES)
	clang-format --dry-run --Werror $(C_FILES)
	tests/layout.sh
	shellcheck .ci/* docs/*.sh server/*/*.sh tests/*.sh tests/*/*.sh
	pyflakes3 tests/bench
	$(NODE_BIN)/eslint -c tests/eslint.config.js server/web tests
	$(NODE_BIN)/tsc -p tests/tsconfig.json
	$(NODE_BIN)/redocly lint --config tests/spec/redocly.yaml openapi.yaml
	@+$(SUBMAKE) -s --keep-going BUILD=build/strict VARIANT=-Werror build/strict/hanoid tidy

# clang-tidy takes minutes, so a file that has passed is left alone until it or a header changes.
tidy: $(patsubst %.c,build/tidy/%.passed,$(filter %.c,$(C_FILES)))

build/tidy/%.passed: %.c $(filter %.h,$(C_FILES)) .clang-tidy
	clang-tidy --quiet $< -- $(LANGUAGE) $(WARNINGS) -fno-caret-diagnostics
	@mkdir -p $(@D) && touch $@

format: ## format the C code
	clang-format -i $(C_FILES)

ci-packages: tests/node_modules
	@$(NEED) $(sort $(foreach use,LINT FUZZ WEB SPEC PROXY DEPLOY,$($(use)_PACKAGES)))

tests/node_modules: tests/package-lock.json
	@command -v npm >/dev/null || $(NEED) npm
	cd tests && npm ci --ignore-scripts
	@touch $@

$(BUILD)/obj/tests/%.o: WARNINGS := -Wall -Wextra -Wno-missing-field-initializers
build/tidy/tests/%.passed: WARNINGS :=

# Groups start in this order, so that the core's tests use the CPU while the last HTTP tests wait.
$(BUILD)/tests: $(call objects_of,$(patsubst %,tests/%/*.c,http parts $(CORE_SUITES) support)) $(ALL_BUT_MAIN)
	$(LINK) -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc $$(pkg-config --libs check) -lcurl -lnettle

$(FUZZERS:%=$(BUILD)/fuzz-%): $(BUILD)/fuzz-%: $(BUILD)/obj/tests/fuzz/%.o $(ALL_BUT_MAIN)
	$(LINK) -fsanitize=fuzzer

$(BUILD)/load-json: $(BUILD)/obj/tests/bench/load_json.o
	$(LINK)

-include $(wildcard $(BUILD)/obj/tests/*.d $(BUILD)/obj/tests/*/*.d)
