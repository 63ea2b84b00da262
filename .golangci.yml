version: "2"

linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, revive, unconvert, unparam]
  settings:
    depguard:
      # The import rules of docs/architecture.md. Paths start at this file, so
      # that the folders above a checkout cannot match.
      rules:
        fyne:
          files: [$all, "!${config-path}/gui/**"]
          deny:
            - { pkg: fyne.io/, desc: only gui imports Fyne }
        ebiten:
          files: [$all, "!${config-path}/board/render/**"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: only board/render imports Ebiten }
        sqlite:
          files: [$all, "!${config-path}/data/store/**"]
          deny:
            - { pkg: github.com/jmoiron/sqlx, desc: only data/store speaks SQL }
            - { pkg: github.com/mattn/go-sqlite3, desc: only data/store speaks SQL }
        gui:
          files: ["${config-path}/gui/**"]
          deny:
            - { pkg: tablelight/cmd, desc: imports run from cmd to gui }
        board:
          files: ["${config-path}/board/**"]
          list-mode: lax
          allow: [tablelight/assets, tablelight/board, tablelight/rules]
          deny:
            - { pkg: tablelight/, desc: board imports only rules and assets }
        data:
          files: ["${config-path}/data/**"]
          list-mode: lax
          allow: [tablelight/assets, tablelight/data, tablelight/rules]
          deny:
            - { pkg: tablelight/, desc: data imports only rules and assets }
        rules:
          files: ["${config-path}/rules/**"]
          list-mode: lax
          allow: [tablelight/assets, tablelight/rules]
          deny:
            - { pkg: tablelight/, desc: rules imports only assets }
        assets:
          files: ["${config-path}/assets/**"]
          list-mode: lax
          allow: [tablelight/assets]
          deny:
            - { pkg: tablelight/, desc: assets imports nothing of the project }
        contract:
          files: ["${config-path}/rules/*.go", "!$test"]
          list-mode: lax
          allow: [tablelight/rules/dice, tablelight/rules/space]
          deny:
            - { pkg: tablelight/rules/, desc: package rules knows neither its systems nor the campaign }
        # Every folder of rules that is not allowed here counts as a system.
        systems:
          files: [$all, "!$test", "!${config-path}/rules/systems/**"]
          list-mode: lax
          allow:
            - tablelight/rules/campaign
            - tablelight/rules/dice
            - tablelight/rules/rulestest
            - tablelight/rules/solo
            - tablelight/rules/space
            - tablelight/rules/systems
          deny:
            - { pkg: tablelight/rules/, desc: only rules/systems names a game system }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [tablelight]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
