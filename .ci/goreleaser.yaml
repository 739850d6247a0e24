# Run .ci/release, which generates the files and sets the variables that this configuration uses.
version: 2
project_name: snake
dist: .dist

# Every build is a snapshot, which GoReleaser never publishes.
snapshot:
  version_template: "{{ .Env.VERSION }}"
release:
  disable: true
changelog:
  disable: true

builds:
  - goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X snake/ui/cli.releaseTag={{ .Env.TAG }}"]

archives:
  - name_template: "snake_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
    files:
      - README.md
      - docs
      - { src: .ci/generated/snake.1.gz, strip_parent: true }
      - { src: .ci/generated/completions/*, dst: completions, strip_parent: true }
      - { src: ".ci/generated/{{ .Os }}/THIRD-PARTY-NOTICES.txt", strip_parent: true }

nfpms:
  - file_name_template: "snake_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    formats: [deb, rpm]
    maintainer: "{{ .Env.MAINTAINER }}"
    description: Snake for the terminal, with modes, levels, high scores and replays
    section: games
    # The bsdgames package owns /usr/games/snake and the man page snake(6), so these take other places.
    bindir: /usr/bin
    contents:
      - { src: .ci/generated/snake.1.gz, dst: /usr/share/man/man1/snake.1.gz }
      - { src: .ci/generated/completions/snake.bash, dst: /usr/share/bash-completion/completions/snake }
      - { src: .ci/generated/completions/_snake, dst: /usr/share/zsh/vendor-completions/_snake, packager: deb }
      - { src: .ci/generated/completions/_snake, dst: /usr/share/zsh/site-functions/_snake, packager: rpm }
      - { src: .ci/generated/completions/snake.fish, dst: /usr/share/fish/vendor_completions.d/snake.fish }
      - { src: .ci/generated/linux/THIRD-PARTY-NOTICES.txt, dst: /usr/share/doc/snake/THIRD-PARTY-NOTICES.txt }
      - { src: README.md, dst: /usr/share/doc/snake/README.md }
      - { src: docs, dst: /usr/share/doc/snake/docs, type: tree }

checksum:
  name_template: SHA256SUMS
