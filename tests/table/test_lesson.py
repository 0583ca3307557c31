"""The guided game, along every way in which the Easy computers can play its first packet."""

import json
import subprocess
from pathlib import Path

from pisti_ai import choose, judge
from pisti_rules import PACKET, seat_view, start_deal
from pisti_table.domain.lesson import SPEC

TAUGHT = (Path(__file__).parents[2] / "web/src/features/table/coach/taught.ts").as_uri()
LEARNER = 0
SEEDS = 40


def taught_cards(deals):
    """What the page's own coach forces in each."""
    script = f"""
        import {{ runnerImport }} from 'vite';
        const {{ module }} = await runnerImport('{TAUGHT}');
        console.log(JSON.stringify(JSON.parse(process.argv[1]).map((turn) => module.taughtCard(...turn))));"""
    turns = [(len(deal.plays) // 4, seat_view(deal, LEARNER).hand, deal.pile[-1]) for deal in deals]
    command = ["node", "--input-type=module", "-e", script, json.dumps(turns)]
    web = Path(__file__).parents[2] / "web"
    return json.loads(subprocess.run(command, cwd=web, check=True, capture_output=True).stdout)


def at_the_learners_turn(deal):
    if deal.turn == LEARNER:
        return [deal]
    view = seat_view(deal, deal.turn)
    cards = {choose(view, "easy", seed=seed) for seed in range(SEEDS)}
    return [later for card in sorted(cards) for later in at_the_learners_turn(deal.play(card))]


def test_every_lesson_teaches_a_capture_a_pisti_and_the_jack_and_the_review_marks_no_forced_card():
    deals, jacks = [start_deal(SPEC.options.deal_rules(), SPEC.decks[0].dealer, SPEC.decks[0].cards)], 0
    for turn in range(PACKET - 1):
        played = []
        for seed, (deal, card) in enumerate(zip(deals, taught_cards(deals), strict=True)):
            view, after = seat_view(deal, LEARNER), deal.play(card)
            assert not after.pile
            assert bool(after.captures[-1].bonus) == (turn == 1)
            assert judge(view, card, seed=seed).mistake is None, view
            jacks += card == "JC"
            played.append(after)
        deals = [later for deal in played for later in at_the_learners_turn(deal)]
    kept = [deal for deal in deals if "JC" not in deal.plays]
    assert jacks
    assert kept
    assert all(deal.pile for deal in kept)
