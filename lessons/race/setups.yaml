# The setups in the order of the argument, and then the other encodings.
setups: [article, blx, rule, tape, table, network]
# The level on which a comparison plays the champions of each level. "other" is for any level not listed.
unseen: {harbour: oval, oval: twisty, twisty: harbour, other: harbour}
