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
        # Each group may import only the groups below it. docs/architecture.md shows them.
        screens:
          files: ["**/ui/internal/screen/**", "!$test"]
          list-mode: lax
          allow: [snake/ui/internal/screen/picker, snake/ui/internal/screen/presence]
          deny:
            - pkg: snake/ui/internal/screen
              desc: only app/routes.go builds a screen; return a nav.Route instead
            - pkg: snake/ui/internal/app
              desc: a screen does not know the root model
        nav:
          files: ["**/ui/internal/nav/**", "!$test"]
          deny:
            - pkg: snake/ui/internal/app
              desc: nav lies below the screens
            - pkg: snake/ui/internal/screen
              desc: nav lies below the screens
        view:
          files: ["**/ui/internal/view/**", "!$test"]
          deny:
            - pkg: snake/ui/internal/app
              desc: view imports only player, kit, store and game
            - pkg: snake/ui/internal/screen
              desc: view imports only player, kit, store and game
            - pkg: snake/ui/internal/nav
              desc: view imports only player, kit, store and game
            - pkg: snake/ui/internal/remote
              desc: view imports only player, kit, store and game
            - pkg: snake/ui/internal/term
              desc: view imports only player, kit, store and game
        remote:
          files: ["**/ui/internal/remote/**", "!$test"]
          deny:
            - pkg: snake/ui/internal/app
              desc: remote knows no screens
            - pkg: snake/ui/internal/screen
              desc: remote knows no screens
            - pkg: snake/ui/internal/nav
              desc: remote knows no screens
            - pkg: snake/ui/internal/view
              desc: remote knows no screens
        player:
          files: ["**/ui/internal/player/**", "!$test"]
          deny:
            - pkg: snake/ui/internal/app
              desc: player imports only kit, store and game
            - pkg: snake/ui/internal/screen
              desc: player imports only kit, store and game
            - pkg: snake/ui/internal/nav
              desc: player imports only kit, store and game
            - pkg: snake/ui/internal/view
              desc: player imports only kit, store and game
            - pkg: snake/ui/internal/remote
              desc: player imports only kit, store and game
            - pkg: snake/ui/internal/term
              desc: player imports only kit, store and game
        kit-and-term:
          files: ["**/ui/internal/kit/**", "**/ui/internal/term/**", "!$test"]
          deny:
            - pkg: snake/ui/internal/app
              desc: kit and term know neither players nor screens
            - pkg: snake/ui/internal/screen
              desc: kit and term know neither players nor screens
            - pkg: snake/ui/internal/nav
              desc: kit and term know neither players nor screens
            - pkg: snake/ui/internal/view
              desc: kit and term know neither players nor screens
            - pkg: snake/ui/internal/remote
              desc: kit and term know neither players nor screens
            - pkg: snake/ui/internal/player
              desc: kit and term know neither players nor screens
            - pkg: snake/store
              desc: kit and term know neither players nor screens
        widgets:
          files: ["**/ui/internal/kit/widget/**", "**/ui/internal/kit/layout/**"]
          deny:
            - pkg: snake/game$
              desc: widgets know no games
        store:
          files: ["**/store/**", "!$test"]
          deny:
            - pkg: snake/ui
              desc: imports point toward game
        game:
          files: ["**/game/**", "!$test"]
          deny:
            - pkg: snake/store
              desc: imports point toward game
            - pkg: snake/ui
              desc: imports point toward game
            - pkg: github.com/charmbracelet/bubbletea
              desc: imports point toward game
            - pkg: os
              desc: game has no I/O
        bbolt:
          files: ["!**/store/internal/**", "!$test"]
          deny:
            - pkg: go.etcd.io/bbolt
              desc: the data file is reached through safedb
    staticcheck:
      # The first seven are the defaults. QF1008 would hide which part of a round a field belongs to.
      checks: [all, -ST1000, -ST1003, -ST1016, -ST1020, -ST1021, -ST1022, -QF1008]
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
