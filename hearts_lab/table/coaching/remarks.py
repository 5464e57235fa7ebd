"""What the coach says, as parts of scenes."""

from hearts_lab.coach.advice import Advice
from hearts_lab.coach.ideas import IDEAS
from hearts_lab.coach.plans import Plan
from hearts_lab.coach.verdicts import Grade, Verdict
from hearts_lab.course.contents import address_of
from hearts_lab.draw.felt import codes
from hearts_lab.table.base import remark
from hearts_lab.table.controls import button
from hearts_lab.table.protocol import Button, Footnotes, Mark, Scene, Tone

SHOW_ME = button("Show me", "show-me")

_TONES: dict[Grade, Tone] = {
    "good": "right",
    "great": "right",
    "mistake": "wrong",
    "blunder": "wrong",
}
_MEANINGS: dict[Mark, str] = {
    "danger": "Danger: may cost you points",
    "exit": "Exit: lead it later, to lose the trick",
}


def with_idea(scene: Scene, idea: str) -> Scene:
    if idea not in IDEAS:
        return scene
    name, _, chapter = IDEAS[idea]
    address = address_of(chapter)
    return scene | {"idea": {"name": name, "chapter": chapter.title, "address": address}}


def brief_hint_scene(advice: Advice) -> Scene:
    """It fits where the table's own message was, so that no card has to move."""
    change = f" Change of plan: {advice.change}" if advice.change else ""
    return {"message": advice.text + change, "tone": "hint", "lit": codes(advice.cards)}


def hint_scene(advice: Advice) -> Scene:
    known = advice.known[:1] if advice.standpoint.voice.is_plain else advice.known
    footnotes: Footnotes = {"change": advice.change, "quiet": " ".join(known)}
    scene: Scene = {"message": advice.text, "tone": "hint", "lit": codes(advice.cards)}
    return with_idea(scene | {"footnotes": footnotes}, advice.idea)


def plan_scene(advice: Advice) -> Scene:
    """The marks take the place of lighting the cards that it names."""
    scene: Scene = {"message": advice.plan.text, "tone": "hint"}
    return scene | plan_on_the_cards(advice.plan, {"change": advice.change})


def plan_on_the_cards(plan: Plan, footnotes: Footnotes) -> Scene:
    """Its marks, with their key among the footnotes."""
    marks: list[tuple[str, Mark]] = [(card.code, "danger") for card in plan.dangers]
    marks += [(card.code, "exit") for card in plan.exits]
    used = {mark for _, mark in marks}
    key = [(mark, meaning) for mark, meaning in _MEANINGS.items() if mark in used]
    return {"marks": marks, "footnotes": footnotes | {"key": key}}


def answer_scene(answer: str) -> Scene:
    return remark(answer, "hint")


def verdict_scene(verdict: Verdict) -> Scene:
    tone = _TONES.get(verdict.grade, "hint")
    scene: Scene = {"verdict": verdict.heading, "message": verdict.text, "tone": tone}
    return with_idea(scene, verdict.idea)


def offer_to_show(verdict: Verdict) -> list[Button]:
    return [SHOW_ME] if verdict.pair else []
