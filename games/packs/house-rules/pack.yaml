# yaml-language-server: $schema=../../../schemas/pack.json
format: 2
name: house-rules
version: "1.0"
author: The Linework project
licence: CC0-1.0
about: Small changes to the bundled games, which players tick when they set one up.
