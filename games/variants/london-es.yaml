# yaml-language-server: $schema=../../schemas/variant.json
# London, in Spanish unless a player asks for another language. Its texts are in ../translations/london.es.yaml.
format: 2
extends: london
name: Londres
language: es
