"""The guided game, along every way in which the Easy computers can play its first packet."""

import json
import subprocess
from pathlib import Path
from random import Random

from pisti_ai import advise, choose, easy, judge
from pisti_ai.coach import seed_of
from pisti_ai.position import Position
from pisti_protocol.internal.envelope import as_json
from pisti_rules import PACKET, public_view, seat_view, start_deal
from pisti_table.domain.lesson import SPEC

WEB = Path(__file__).parents[2] / "web"
LEARNER = 0
SEEDS = 40


def ask_the_pages_coach(file, function, calls):
    script = f"""
        import {{ json }} from 'node:stream/consumers';
        import {{ runnerImport }} from 'vite';
        const {{ module }} = await runnerImport('{(WEB / "src/features/table/coach" / file).as_uri()}');
        console.log(JSON.stringify((await json(process.stdin)).map((call) => module.{function}(...call))));"""
    command = ["node", "--input-type=module", "-e", script]
    answer = subprocess.run(command, input=as_json(calls), cwd=WEB, check=True, capture_output=True)
    return json.loads(answer.stdout)


def taught_cards(deals):
    turns = [(len(deal.plays) // 4, seat_view(deal, LEARNER).hand, deal.pile[-1]) for deal in deals]
    return ask_the_pages_coach("taught.ts", "taughtCard", turns)


def first_deal():
    return start_deal(SPEC.options.deal_rules(), SPEC.decks[0].dealer, SPEC.decks[0].cards)


def at_the_learners_turn(deal):
    if deal.turn == LEARNER:
        return [deal]
    position = Position.of(seat_view(deal, deal.turn))
    cards = {easy.play(position, Random(seed)) for seed in range(SEEDS)}
    return [later for card in sorted(cards) for later in at_the_learners_turn(deal.play(card))]


def test_every_lesson_teaches_a_capture_a_pisti_and_the_jack_and_the_review_marks_no_forced_card():
    deals, jacks = [first_deal()], 0
    for turn in range(PACKET - 1):
        played = []
        for deal, card in zip(deals, taught_cards(deals), strict=True):
            view, after = seat_view(deal, LEARNER), deal.play(card)
            assert not after.pile
            assert bool(after.captures[-1].bonus) == (turn == 1)
            assert judge(view, card, seed=seed_of(view)).mistake is None, view
            jacks += card == "JC"
            played.append(after)
        deals = [later for deal in played for later in at_the_learners_turn(deal)]
    kept = [deal for deal in deals if "JC" not in deal.plays]
    assert jacks
    assert kept
    assert all(deal.pile for deal in kept)


def later_choices(seed):
    """In a game whose learner plays as Easy does, which in the first packet is as they are taught."""
    deal = first_deal()
    while not deal.over:
        view = seat_view(deal, deal.turn)
        if deal.turn == LEARNER and len(deal.plays) >= 4 * PACKET and len(view.hand) > 1:
            yield deal, view
        deal = deal.play(choose(view, "easy", seed=seed + len(deal.plays)))


def test_the_review_marks_no_card_that_the_coach_leads_to_later_on():
    turns = [turn for seed in range(0, 600, 100) for turn in later_choices(seed)]
    figures = [advise(view, seed=seed_of(view)) for _, view in turns]
    # In the second packet the coach is brief, since it also explains the points.
    calls = [
        (public_view(deal), view.hand, cards, len(deal.plays) < 8 * PACKET)
        for (deal, view), cards in zip(turns, figures, strict=True)
    ]
    counsels = ask_the_pages_coach("advice.ts", "counsel", calls)
    for (_, view), counsel in zip(turns, counsels, strict=True):
        assert counsel["cards"]
        for card in counsel["cards"]:
            assert judge(view, card, seed=seed_of(view)).mistake is None, (view, counsel)
    assert {"best" in counsel for counsel in counsels} == {True, False}
