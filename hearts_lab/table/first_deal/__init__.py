"""A newcomer's first deal, in which each rule is told as it comes up."""
