format: 1
extends: metromania
name: Mine
players: {min: 3}
flow:
  deal_markers:
    deal: markers - A_home - A_work - B_work
# ^ 9 markers cannot make 3 hands of 4.
#   Deal fewer, or add more.
    size: 4
