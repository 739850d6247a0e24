version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    depguard:
      rules:
        screens:
          files: ["**/ui/internal/**"]
          deny:
            - pkg: snake/ui/internal/screen
              desc: only ui/routes.go builds a screen; return a nav.Route instead
        widgets:
          files: ["**/ui/internal/widget/**", "**/ui/internal/layout/**"]
          deny:
            - pkg: snake/game
              desc: widgets know no games
            - pkg: snake/store
              desc: widgets know no data
        rules:
          files: ["**/game/**", "!$test"]
          deny:
            - pkg: snake/store
              desc: imports point toward game
            - pkg: snake/ui
              desc: imports point toward game
            - pkg: os
              desc: game has no I/O
        bbolt:
          files: ["!**/store/internal/**", "!$test"]
          deny:
            - pkg: go.etcd.io/bbolt
              desc: the data file is reached through safedb
    exhaustive:
      default-signifies-exhaustive: true
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
