"""How `skilled` and `expert` think. docs/bots.md has the method.

masks       a set of cards as the bits of one number
batch       thousands of deals played at once
features    a position as the numbers that the network is shown
network     the network that chooses a card
beliefs     the network that guesses who holds each hidden card
outlook     the network that foresees how a deal will end
winning     the chance of winning the game, from the totals
layouts     dealing the hidden cards in ways that fit what a seat knows
lookahead   trying moves out in those layouts
"""
