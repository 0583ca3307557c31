"""The trend of points lost, and the queue of puzzles."""

import pytest

from pisti_ai import judge_seat
from pisti_club import inbox
from pisti_club.accounts import guests
from pisti_club.archive import deals, reviews
from pisti_club.clock import now
from pisti_club.subjects import PLAYER_DATA
from pisti_club.training import judge, performances, puzzles
from pisti_protocol.advice import Judgement
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club import SettleGuest
from pisti_protocol.internal.to_club_training import AnswerPuzzle
from tests.club.letters import again, bluffed, judgement, played
from tests.club.members import guest, sign_in, sign_up
from tests.table.room import AYŞE, BARAN, CEM

ALONE = played("CCC")
CHOICES = [play.ply for play in judgement(ALONE.deal).plays if len(play.cards) > 1]


async def judged(database, lost, letter=ALONE, at=None, **unaided):
    """Ayşe loses so much at each of her choices."""
    letter = again(letter, at=at or now())
    letter.deal = letter.deal.model_copy(update=unaided)
    await database.write(inbox.store, [letter])
    await database.write(judge.keep, letter.deal, judgement(letter.deal, lost=lost))
    return letter


async def answer(database, puzzle, card, person=AYŞE):
    return (
        await database.write(puzzles.answer, AnswerPuzzle(player=person, puzzle=puzzle.id, card=card))
    ).right


async def test_the_trend_is_of_the_last_twenty_deals_at_each_shape_and_gets_surer(database):
    for number in range(30):
        await judged(database, 1 if number < 10 else 0.2, at=number + 1)
    await judged(database, 1, played("C"))
    await database.write(inbox.store, [again(ALONE), again(ALONE).model_copy(update={"counts": False})])
    progress = await database.read(performances.progress, AYŞE.id)
    four, two = progress.trends
    assert (progress.pending, two.seats, two.points[0].lost) == (1, 2, 18)
    assert [four.points[n].mean for n in (0, 19, 29)] == [9, 5.4, 1.8]
    assert four.points[0].error == 6 > four.points[19].error > four.points[29].error > 0
    assert [(cost.habit, cost.points) for cost in four.habits] == [("play_seen_ranks", 1.8)]


async def test_many_deals_at_one_shape_of_table_push_none_out_of_another_shapes_trend(database):
    await judged(database, 1, played("C"), at=1)
    await database.write(inbox.store, [again(played("CC"), at=2)])
    await database.write(inbox.store, [again(ALONE, at=3 + number) for number in range(205)])
    progress = await database.read(performances.progress, AYŞE.id)
    assert [(trend.seats, len(trend.points)) for trend in progress.trends] == [(2, 1)]
    assert progress.pending == 200 + 1
    waiting = await database.read(performances.waiting_of, AYŞE.id, None)
    assert len(waiting) == progress.pending


async def test_hints_and_a_stand_in_neither_count_nor_flatter(database):
    await judged(database, 1, hinted=CHOICES[:2], stood_in=CHOICES[2:4])
    mostly_helped = await judged(database, 0, hinted=CHOICES[:5])
    await database.write(inbox.store, [mostly_helped])
    progress = await database.read(performances.progress, AYŞE.id)
    assert (progress.pending, [point.lost for point in progress.trends[0].points]) == (0, [9])
    queue = await database.read(puzzles.next_for, AYŞE.id)
    assert {puzzle.play.ply for puzzle in queue.puzzles} == set(CHOICES[4:])


async def test_a_bluff_deal_and_its_judgement_come_back_whole_and_make_a_trend_of_their_own(database):
    await judged(database, 1, played("C"))
    letter = bluffed(AYŞE, aided_answers=[36])
    deal, made = letter.deal, judge_seat(letter.deal.record, 0)
    assert [answer.ply for answer in made.answers] == [10, 36, 38]
    assert [play.ply for play in made.plays if play.claim and play.losses] == [45, 47]
    await database.write(inbox.store, [letter])
    await database.write(judge.keep, deal, made)
    assert await database.read(deals.require, deal.id, 0) == deal
    assert await database.read(reviews.find, deal.id, 0) == made

    trends = {each.bluff: each for each in (await database.read(performances.progress, AYŞE.id)).trends}
    choices = sum(len(play.cards) > 1 for play in made.plays) + len(made.answers)
    scaled = (made.lost - made.answers[1].lost) * choices / (choices - 1)
    assert [point.lost for point in trends[True].points] == [pytest.approx(scaled, abs=0.02)]
    assert [point.lost for point in trends[False].points] == [18]
    queue = await database.read(puzzles.next_for, AYŞE.id)
    assert queue.own == 18


async def test_a_stored_judgement_never_changes_and_an_old_one_keeps_its_marks(database):
    letter = await judged(database, 1)
    assert await database.write(judge.keep, letter.deal, judgement(letter.deal)) == judgement(
        letter.deal, lost=1
    )
    old = judgement(letter.deal, 1, lost=2).mistakes
    await database.write(reviews.store, letter.deal.id, Judgement(seat=1, plays=[], mistakes=old))
    assert await database.read(reviews.find, letter.deal.id, 1) is None
    kept = await database.write(judge.keep, letter.deal, judgement(letter.deal, 1))
    assert (kept.mistakes, len(kept.plays)) == (old, 12)


async def test_own_mistakes_come_first_then_the_stock_then_what_was_answered_wrongly(database):
    stock = list(puzzles.stock())
    await judged(database, 1, hinted=CHOICES[2:])
    first, second, *rest = (await database.read(puzzles.next_for, AYŞE.id)).puzzles
    assert [bool(puzzle.deal) for puzzle in (first, second)] == [True, True]
    assert [puzzle.id for puzzle in rest] == stock[:3]
    assert (first.table.turn, len(first.table.plays)) == (0, first.play.ply)

    assert not await answer(database, first, first.play.card)
    assert await answer(database, second, second.play.solutions[0])
    assert not await answer(database, second, second.play.card)
    for puzzle in puzzles.stock().values():
        assert await answer(database, puzzle, puzzle.play.solutions[0])
    queue = await database.read(puzzles.next_for, AYŞE.id)
    assert ([puzzle.id for puzzle in queue.puzzles], queue.solved, queue.own) == (
        [first.id],
        len(stock) + 1,
        1,
    )
    with pytest.raises(Refusal, match="no puzzle"):
        await answer(database, first, first.play.card, BARAN)
    with pytest.raises(Refusal, match="not in the puzzle's hand"):
        await answer(database, first, first.table.open)


async def test_progress_and_puzzles_go_along_to_an_account_and_go_with_a_delete(database):
    await sign_up(database, CEM)
    await judged(database, 1)
    late = again(ALONE)
    credential = await sign_in(database, CEM.name, guest(AYŞE))
    await database.write(guests.settle, PLAYER_DATA, SettleGuest(credential=credential, bring=True))
    await database.write(inbox.store, [late])
    progress = await database.read(performances.progress, CEM.id)
    assert (progress.pending, len(progress.trends[0].points)) == (1, 1)
    assert (await database.read(puzzles.next_for, CEM.id)).own == len(CHOICES)

    await database.write(PLAYER_DATA.erase, CEM.id)
    await database.write(judge.keep, late.deal, judgement(late.deal, lost=1))
    assert (await database.read(performances.progress, CEM.id)).trends == []
    assert (await database.read(puzzles.next_for, CEM.id)).own == 0
