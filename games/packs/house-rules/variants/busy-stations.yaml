# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: metromania
name: Stations are worth more
about: Every station pays something, even with no spot beside it.
options:
  new station_extra: {default: 1, min: 1, max: 5, about: What a station pays besides its spots.}
define:
  worth: options.station_extra + count(point.cells & spots)
actions:
  dig:
    says: >-
      Wherever two lines now meet, cross or part, your own two included, a station is made at once.
      Lines that only run side by side make none. You score {options.station_extra} for the new
      station, and one more for each spot that touches it.
  station:
    says: You score {options.station_extra} for it, and one more for each spot that touches it.
labels: {station_extra: Extra points for a station}
