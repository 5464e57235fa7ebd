"""The rules of Hearts.

To read the rules, go through these in order:

    passing    where the passed cards go
    legality   which cards may be played
    trick      who wins a trick
    scoring    points, the moon, and the end of the game
    deal       one deal, from the pass to the scores
    game       deal after deal
    view       what one player knows
    rules      the switches that make one kind of Hearts differ from another

The rest serve those:

    cards          a card, and a handful of them, which `|` adds to and `-` takes from
    moves          a card, a pass or a moon's choice, as one type
    dealing        shuffling, and laying out typed hands
    rulings        each rule's refusal, and each permission, in words
    facts          what follows from a position, such as who is void
    inference      who may hold each hidden card
    counting       in how many ways the hidden cards can lie
    one_hand       following a deal of which only one hand is known
    plain_tricks   trick-taking with none of Hearts' own rules
    endless        rules under which a game could never end
    history        going back to an earlier position
    conveniences   how a card or a deal draws itself, and turns into text
"""
