format: 1
extends: london
name: Busy cove
map: cove
scoring:
  line: {total: districts * busiest + 10}
