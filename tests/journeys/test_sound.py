"""Sound effects and music."""

import json
import subprocess
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.journeys.past import visit_as
from tests.journeys.visitor import PHONE
from tests.services.games import everyone_sees, in_turn, started

WEB = Path(__file__).parents[2] / "web"
OFFLINE_AUDIO = Path(__file__).with_name("offline_audio.js").read_text()
PIECES = ["hicaz", "nihavend", "karsilama"]
PERCUSSION_CHANNEL = 9

# It also tells when the context is made: a script that Playwright ran before that would count as a gesture.
COUNT_SOUNDS = """
window.sounds = 0;
window.AudioContext = new Proxy(AudioContext, { construct: (Real) => (console.info('audio'), new Real()) });
for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
  prototype.start = new Proxy(prototype.start, { apply: (...call) => (sounds++, Reflect.apply(...call)) });
}"""


def node(*arguments):
    return subprocess.run(["node", *arguments], cwd=WEB, check=True, capture_output=True).stdout


def tracks_of(piece):
    """Each track's events, with their time in seconds."""
    script = "JSON.stringify(require('midi-file').parseMidi(fs.readFileSync(process.argv[1])))"
    midi = json.loads(node("-p", script, f"music/{piece}.mid"))
    events = []
    for track in midi["tracks"]:
        tick = 0
        events += [(tick := tick + event["deltaTime"], event) for event in track]
    seconds = last = beat = 0
    for tick, event in sorted(events, key=lambda timed: timed[0]):
        seconds += (tick - last) * beat / midi["header"]["ticksPerBeat"] / 1e6
        event["seconds"], last, beat = seconds, tick, event.get("microsecondsPerBeat", beat)
    return {track[0]["text"]: track for track in midi["tracks"]}


def length_of(tracks):
    return max(track[-1]["seconds"] for track in tracks.values())


def test_the_files_are_what_their_scores_make(tmp_path):
    node("music/compose.js", tmp_path)
    made = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert made == {path.name: path.read_bytes() for path in (WEB / "music").glob("*.mid")}


@pytest.mark.parametrize(
    ("piece", "metre", "tonic", "scale"),
    [
        ("hicaz", (8, 8), 2, {0, 1, 4, 5, 7, 8, 9, 10}),
        ("nihavend", (3, 4), 7, {0, 2, 3, 5, 7, 8, 10, 11}),
        ("karsilama", (9, 8), 9, {0, 2, 3, 5, 7, 9, 10}),
    ],
)
def test_a_piece_has_its_makam_its_metre_and_three_parts_for_over_a_minute(piece, metre, tonic, scale):
    tracks = tracks_of(piece)

    def notes(part):
        events = (event for name, track in tracks.items() if name.startswith(part) for event in track)
        return sorted((e for e in events if e["type"] == "noteOn"), key=lambda event: event["seconds"])

    for part in ("Melody", "Bass", "Percussion"):
        assert notes(part)[-1]["seconds"] - notes(part)[0]["seconds"] > 60
    assert {note["channel"] for note in notes("Percussion")} == {PERCUSSION_CHANNEL}
    degrees = [(note["noteNumber"] - tonic) % 12 for note in notes("Melody")]
    assert set(degrees) == scale
    assert degrees[-1] == 0
    (signature,) = (e for track in tracks.values() for e in track if e["type"] == "timeSignature")
    assert (signature["numerator"], signature["denominator"]) == metre


@pytest.mark.parametrize("piece", PIECES)
async def test_a_piece_rendered_at_full_volume_neither_falls_silent_nor_clips(visit, piece):
    me = await visit(None, size=PHONE)
    await me.page.add_init_script(f"({OFFLINE_AUDIO})({length_of(tracks_of(piece))})")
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


async def test_blocked_sound_shows_as_muted_and_is_not_saved_up(visit, connect):
    people = await started(connect, "HHH")
    me = await visit_as(people[0], visit, None, size=PHONE)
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


async def test_the_piece_is_remembered_and_only_a_page_that_sounds_overrides_the_silent_switch(visit):
    me = await visit(None, size=PHONE)
    # Only WebKit has it.
    await me.page.add_init_script("navigator.audioSession = {type: 'auto'}")
    await me.go()
    await me.menu("Options")
    await me.press("Next track")
    await expect(me.page.get_by_text("Son Vapur")).to_be_visible()
    await me.page.reload()
    await me.menu("Options")
    await expect(me.page.get_by_text("Son Vapur")).to_be_visible()
    assert await me.page.evaluate("navigator.audioSession.type") == "playback"
    await me.press("Mute")
    await me.page.wait_for_function("() => navigator.audioSession.type === 'ambient'")
