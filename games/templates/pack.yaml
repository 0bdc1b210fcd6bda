format: 2

# The one word that the pack is installed and played under.
name: pack
version: "1.0"
author: "" # who made it, for the menus, the sheet and the rulebook
licence: CC-BY-4.0 # others may share and change it, if they name you
about: A map and a house rule.

# What is played when only the pack is named: a file of maps/, variants/ or games/.
play: map
