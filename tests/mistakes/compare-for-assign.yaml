format: 1
extends: london
name: Mine
triggers:
  new extra:
    after: draw
    do: line.spent == true
# ^ '=' does not belong here.
#   Write one '=' to change something. '==' only compares.
