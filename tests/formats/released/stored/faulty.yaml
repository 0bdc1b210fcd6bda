format: 1
extends: london
define: {switch_works: tern > 1}
