"""Sound effects and music."""

import json
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.journeys.browsers import plain_http
from tests.journeys.past import visit_as
from tests.journeys.spies import COUNT_SOUNDS
from tests.journeys.visitor import PHONE
from tests.services.games import everyone_sees, in_turn, started

OFFLINE_AUDIO = Path(__file__).with_name("offline_audio.js").read_text()
PIECES = ["hicaz", "nihavend", "karsilama"]
LENGTHS = Path(__file__).parents[2] / "web/music/lengths.snap"
"""Each piece's seconds. Vitest keeps the file true."""

# An analyser hears what reaches the speakers.
LISTEN = """
const { connect } = AudioNode.prototype;
window.ears = [];
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) ears.push(connect.call(this, new AnalyserNode(to.context)));
  return connect.call(this, to);
};
window.audible = () => ears.some((ear) => {
  const samples = new Float32Array(ear.fftSize);
  ear.getFloatTimeDomainData(samples);
  return samples.some((sample) => sample > 0.02);
});"""


async def test_sound(visit, connect, site):
    await blocked_sound_shows_as_muted_and_is_not_saved_up(visit, connect)
    me = await visit(None, url=plain_http(site), size=PHONE, sound=True)
    await me.page.add_init_script(LISTEN)
    # Only WebKit has it.
    await me.page.add_init_script("navigator.audioSession = {type: 'auto'}")
    await music_plays_over_plain_http_and_its_piece_is_remembered(await me.go())
    await only_a_page_that_sounds_overrides_the_silent_switch(me)


@pytest.mark.parametrize("piece", PIECES)
async def test_a_piece_rendered_at_full_volume_neither_falls_silent_nor_clips(visit, piece):
    me = await visit(None, size=PHONE, sound=True)
    await me.page.add_init_script(f"({OFFLINE_AUDIO})({json.loads(LENGTHS.read_text())[piece]})")
    await me.go()
    await me.menu("Options")
    await me.page.get_by_label("Music volume").fill("1")
    async with me.page.expect_response(f"**/{piece}-*.mid"):
        await me.press("Play music")
        for _ in range(PIECES.index(piece)):
            await me.press("Next track")
    await me.page.wait_for_function("() => pieceHasBegun()")
    await me.page.keyboard.press("Escape")
    sound = await me.page.evaluate("renderAudio()")
    # In the last seconds the final note dies away.
    assert min(sound["loudness"][:-3]) > 0.01
    assert 0.3 < sound["peak"] < 0.9


async def blocked_sound_shows_as_muted_and_is_not_saved_up(visit, connect):
    people = await started(connect, "HHH")
    me = await visit_as(people[0], visit, None, size=PHONE, sound=True)
    await me.page.add_init_script(COUNT_SOUNDS)
    for load in (me.go(f"/t/{people[0].view.table.id}"), me.page.reload()):
        async with me.page.expect_console_message(lambda line: line.text == "audio"):
            await load
    await expect(me.button("Turn sound on")).to_be_visible()

    async def one_more_play():
        player, _ = await in_turn(people)
        plies = len((await player.play(player.view.you.hand[0])).table.game.deal.plays)
        await everyone_sees(people, lambda view: len(view.table.game.deal.plays) == plies)
        await me.until(lambda _: len(me.deal["plays"]) == plies)

    for _ in range(4):
        await one_more_play()
    # A blocked context keeps whatever is started in it, and plays it all at the first click.
    assert await me.page.evaluate("sounds") == 0
    await me.press("Turn sound on")
    await expect(me.button("Mute")).to_be_visible()

    heard = await me.page.evaluate("sounds")
    await one_more_play()
    await me.page.wait_for_function("heard => sounds > heard", arg=heard)

    await me.press("Mute")
    heard = await me.page.evaluate("sounds")
    await one_more_play()
    assert await me.page.evaluate("sounds") == heard
    await me.close()


async def music_plays_over_plain_http_and_its_piece_is_remembered(me):
    assert await me.page.evaluate("[isSecureContext, audible()]") == [False, False]
    await me.menu("Options")
    await me.press("Play music")
    await me.page.wait_for_function("() => audible()")
    await me.press("Next track")
    await expect(me.page.get_by_text("Son Vapur")).to_be_visible()
    await me.page.reload()
    await me.press("Menu")
    await me.page.wait_for_function("() => audible()")
    await me.press("Options")
    await expect(me.page.get_by_text("Son Vapur")).to_be_visible()
    await me.press("Stop music")
    await me.page.wait_for_function("() => !audible()")


async def only_a_page_that_sounds_overrides_the_silent_switch(me):
    assert await me.page.evaluate("navigator.audioSession.type") == "playback"
    await me.press("Mute")
    await me.page.wait_for_function("() => navigator.audioSession.type === 'ambient'")
