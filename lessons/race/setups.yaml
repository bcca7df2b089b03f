# The setups in the order of the argument, and then the other encodings.
setups: [article, blx, rule, tape, table, network, generalist, styles, bodies]
# The level on which a comparison plays the champions of each level. "other" is for any level not listed.
unseen: {harbour: oval, oval: twisty, twisty: harbour, other: harbour}
# The level and the games a run on which the window compares encodings. Few founders finish it.
task: {level: bottlenecks, budget: 500, by-eye: harbour}
