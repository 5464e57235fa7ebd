"""What other courses call a bot's methods, so that their students can be told what to rename."""

OTHER_NAMES = {
    "choose_card": ("play_card", "playCard", "chooseCard", "select_card", "pick_card", "play"),
    "choose_pass": ("pass_cards", "passCards", "choosePass", "select_pass", "cards_to_pass"),
    "choose_moon": ("chooseMoon",),
}


def method_to_rename(own: object) -> str:
    """Advice on an object or a module that has a method under another name, or else ""."""
    if type(own).__module__.startswith("hearts_lab."):
        return ""  # A deal has `play` and `pass_cards` too.
    for wanted, others in OTHER_NAMES.items():
        for other in others:
            if not hasattr(own, wanted) and callable(getattr(own, other, None)):
                return f"Rename {other} to {wanted}, and have it take one argument: a view."
    return ""
