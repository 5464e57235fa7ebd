"""The rules of Hearts. A good reading order: cards, trick, legality, scoring, deal, game."""
