# yaml-language-server: $schema=../../schemas/variant.json
# Metromania, in Italian unless a player asks for another language. Its texts are in ../translations/metromania.it.yaml.
format: 2
extends: metromania
name: Metromania in italiano
language: it
