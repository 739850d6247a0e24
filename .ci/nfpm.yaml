# The Debian package. .ci/release runs nfpm in the folder of an unpacked archive.
name: snake
version: ${VERSION}
arch: ${ARCH}
maintainer: ${MAINTAINER}
section: games
description: Snake for the terminal, with modes, levels, high scores and replays
contents:
  - { src: snake, dst: /usr/bin/snake }
  # Section 1, because bsdgames owns snake.6.
  - { src: snake.1.gz, dst: /usr/share/man/man1/snake.1.gz }
  - { src: completions/snake.bash, dst: /usr/share/bash-completion/completions/snake }
  - { src: completions/_snake, dst: /usr/share/zsh/vendor-completions/_snake }
  - { src: completions/snake.fish, dst: /usr/share/fish/vendor_completions.d/snake.fish }
  - { src: README.md, dst: /usr/share/doc/snake/README.md }
  - { src: docs, dst: /usr/share/doc/snake/docs, type: tree }
