SHELL := /bin/bash
PREFIX ?= $(HOME)/.local

APP_ID := $(shell sed -n 's/^ *ID = "\(.*\)"/\1/p' FyneApp.toml)
VERSION := $(shell sed -n 's/^ *Version = "\(.*\)"/\1/p' FyneApp.toml)
LINT_VERSION := v2.15.0
LINT := .tools/$(LINT_VERSION)/golangci-lint
# Without LANGUAGE, Fyne logs an error about the C locale at every start.
XVFB := LANG=C.UTF-8 LANGUAGE=en_US xvfb-run -a -s "-screen 0 1920x1080x24"

# Property tests follow this seed.
export RAPID_SEED ?= 1

# .ci/setup puts a Go here when the machine's own is too old.
export PATH := $(CURDIR)/.tools/go/bin:$(PATH)

.PHONY: build run install test lint bench screenshots setup setup-tests
.NOTPARALLEL:

build: setup
	go build -ldflags "-X main.version=$(VERSION)" -o bin/tablelight ./cmd/tablelight

run: build
	bin/tablelight

install: build
	install -D -m 755 bin/tablelight "$(PREFIX)/bin/tablelight"
	install -D -m 644 assets/icon.png "$(PREFIX)/share/icons/hicolor/512x512/apps/$(APP_ID).png"
	install -D -m 644 assets/tablelight.desktop "$(PREFIX)/share/applications/$(APP_ID).desktop"
	echo "Exec=\"$$(realpath "$(PREFIX)")/bin/tablelight\" %f" >>"$(PREFIX)/share/applications/$(APP_ID).desktop"

test: setup-tests lint
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go build -o /dev/null ./cmd/tablelight-board
	CGO_ENABLED=0 GOOS=windows GOARCH=amd64 go build -o /dev/null ./cmd/tablelight-board
	$(XVFB) go test ./...

lint: $(LINT)
	$(LINT) run ./...
	go vet ./...

bench: setup-tests build
	go run ./cmd/tablelight-bench -program bin/tablelight

screenshots: setup-tests
	go test ./cmd/tablelight -count=1 -run TestScreenshots -screenshots="$(CURDIR)/docs/pictures"

setup:
	@bash .ci/setup

setup-tests:
	@bash .ci/setup --tests

$(LINT): | setup
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
