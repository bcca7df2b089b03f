# The setups in the order of the argument, and then the other encodings.
setups: [table, whole-tape, window, headlong, article, tape, network, rule]
# The level on which a comparison plays the champions of each level. "other" is for any level not listed.
unseen: {dead-end: islands, islands: meadow, meadow: dead-end, other: dead-end}
