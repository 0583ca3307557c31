import pytest
from sqlalchemy import update

from pisti_club import inbox
from pisti_club.accounts import guesses, guests, records
from pisti_club.accounts.passwords import Passwords
from pisti_club.archive import deals, games, totals
from pisti_club.clock import DAY, MINUTE, now
from pisti_club.friends import ties
from pisti_club.players import devices, register, transfers
from pisti_club.subjects import PLAYER_DATA, metadata
from pisti_protocol.errors import Refusal
from pisti_protocol.internal.to_club import EndDevice, Rename, SettleGuest, Tie
from pisti_protocol.players import Player
from pisti_protocol.text import clean_username, username_look
from tests.club.letters import again, played
from tests.club.members import caller, guest, holds, sign_in, sign_up
from tests.services.games import refusal
from tests.table.room import AYŞE, BARAN, CEM


@pytest.mark.parametrize(
    "alike",
    [
        ("Işık", " ışık ", "IŞIK", "İŞİK", "işik", "isik", "i̇şi̇k"),
        ("Selin", "SeIin", "Se1in", "Sеlin", "se_lin", "Ｓｅｌｉｎ", "Sel\u200bin"),
        ("Ömer 07", "OMER 07", "Orner O7", "ömer07"),
    ],
)
def test_usernames_that_could_pass_for_each_other_are_one(alike):
    assert len(set(map(username_look, alike))) == 1


def test_usernames_that_a_reader_tells_apart_are_not():
    names = ("Ali", "Ali2", "Ali3", "Alim", "Çağrı", "Çağla")
    assert len(set(map(username_look, names))) == len(names)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("ab", "bad_username"),
        ("a_._", "bad_username"),
        ("Sеlin", "bad_username"),
        ("<b>x</b>", "bad_username"),
        ("Cezve", "name_reserved"),
        ("a" * 21, "name_too_long"),
        (" ", "empty_text"),
    ],
)
def test_a_username_is_refused_with_its_cause(typed, code):
    with pytest.raises(Refusal) as refused:
        clean_username(typed)
    assert refused.value.code == code


async def test_passwords_are_long_uncommon_whole_and_hashed_with_argon2id():
    passwords = Passwords()
    for password in ("kısa ama zor!7", "x" * 257):
        assert await refusal(passwords.hash_new(password, "Selin")) == "password_length"
    for password in (
        "passwordpassword",
        "123456789012345",
        "qwertyuiopasdfghjkl",
        "a" * 40,
        "Selinselinselin1",
        "galatasaray1905!",
        "İstanbul12345678",
        "FENERBAHÇE1907!!",
        "İ" * 33,
        "\u0301" * 20,
    ):
        assert await refusal(passwords.hash_new(password, "Selin")) == "password_common"
    phrase = "üç martı vapurda şarkı söyledi 🫖 " * 7
    hashed = await passwords.hash_new(phrase, "Selin")
    assert hashed.startswith("$argon2id$")
    assert await passwords.matches(hashed, phrase.replace("ş", "s\u0327"))
    assert [await passwords.matches(hashed, wrong) for wrong in (phrase[:-1], phrase.upper())] == [
        False,
        False,
    ]
    assert not await passwords.matches(None, phrase)


async def test_only_its_owner_can_take_a_usernames_look_and_only_theirs_is_marked(database):
    async def rename(person, name):
        return await database.write(
            register.rename, Rename(player=Player(id=person.id, name=name), asked=now() + DAY)
        )

    await rename(CEM, "Beren")
    assert (await sign_up(database, AYŞE, "Beren")).credential.identity.verified
    assert await refusal(sign_up(database, BARAN, "BEREN")) == "name_taken"
    for name in ("beren", "Вeren", "B e r e n."):
        assert await refusal(rename(BARAN, name)) == "name_taken"
    assert not (await rename(CEM, "Beren")).verified
    assert [(await rename(AYŞE, name)).verified for name in ("Another", "BEREN")] == [False, True]
    await database.write(PLAYER_DATA.erase, AYŞE.id)
    assert (await sign_up(database, BARAN, "Beren")).credential.identity.name == "Beren"


async def test_an_account_honours_only_its_own_devices_and_a_guest_all_but_the_ended(database):
    phone, laptop, unheard_of = guest(AYŞE), guest(AYŞE), guest(AYŞE)
    await database.write(devices.note_seen, [phone, laptop, tablet := guest(AYŞE)])
    await database.write(records.end_device, EndDevice(credential=phone, device=tablet.device))
    assert [await holds(database, each) for each in (tablet, unheard_of)] == [False, True]
    await database.write(transfers.issue, AYŞE)

    renewed = (await database.write(records.create, caller(phone), "Ayşe", "hash")).credential
    await database.write(devices.note_seen, [unheard_of])
    assert [each for each in (renewed, laptop, phone, unheard_of) if await holds(database, each)] == [renewed]
    laptop = await sign_in(database, "Ayşe")
    assert await refusal(database.write(transfers.issue, AYŞE)) == "has_account"

    idle = (
        update(metadata.tables["devices"])
        .where(metadata.tables["devices"].c.id == laptop.device)
        .values(seen=now() - 32 * DAY)
    )
    await database.write(lambda connection: connection.execute(idle))
    assert not await holds(database, laptop)
    await database.write(devices.expire)
    assert [await holds(database, each) for each in (renewed, laptop)] == [True, False]


async def test_a_device_alone_deletes_a_guest_but_not_an_account(database):
    left_behind = guest(AYŞE)
    owner = (await sign_up(database, AYŞE)).credential
    assert (
        await refusal(database.write(records.delete_self, PLAYER_DATA, caller(left_behind), None))
        == "no_session"
    )
    assert (
        await refusal(database.write(records.delete_self, PLAYER_DATA, caller(owner), None))
        == "wrong_password"
    )
    proven = await database.read(records.of_player, AYŞE.id)
    for who, proof in ((owner, proven), (guest(BARAN), None)) * 2:
        assert (await database.write(records.delete_self, PLAYER_DATA, caller(who), proof)).identity.deleted


async def test_a_password_that_was_checked_before_a_change_signs_nobody_in(database):
    owner = (await sign_up(database, AYŞE)).credential
    other, checked = await sign_in(database, "Ayşe"), await database.read(records.by_username, "ayşe")
    owner = (await database.write(records.change_password, caller(owner), checked, "new hash")).credential
    assert await refusal(database.write(records.sign_in, caller(), checked)) == "wrong_password"
    assert [await holds(database, each) for each in (owner, other)] == [True, False]


async def test_a_recovery_code_works_once_however_it_is_typed(database):
    created = await sign_up(database, AYŞE)
    typed = created.recovery_code.lower().replace("-", " ")
    account = await database.read(records.to_recover, "AYŞE", typed)
    recovered = await database.write(records.recover, caller(), account, "new hash")
    assert [await holds(database, each.credential) for each in (created, recovered)] == [False, True]
    assert await refusal(database.read(records.to_recover, "Ayşe", typed)) == "wrong_code"
    assert await refusal(database.write(records.recover, caller(), account, "again")) == "wrong_password"
    assert await database.read(records.to_recover, "Ayşe", recovered.recovery_code)


async def test_a_guests_games_totals_friends_and_late_results_come_along_once(database):
    letter = played("CCC")
    await database.write(inbox.store, [letter])
    await database.write(ties.change, Tie(player=AYŞE, other=CEM.id, change="block"))
    await sign_up(database, BARAN)
    device = await sign_in(database, "Baran", guest(AYŞE))
    assert (await database.read(guests.former, PLAYER_DATA, device)).offer.games == 1
    for _ in range(2):
        await database.write(guests.settle, PLAYER_DATA, SettleGuest(credential=device, bring=True))
    await database.write(inbox.store, [letter, again(letter)])

    assert len((await database.read(games.page, BARAN.id, None, 0, BARAN.id))[0]) == 2
    assert [counts.games for counts in await database.read(totals.of_player, BARAN.id)] == [2]
    assert (await database.read(deals.require, letter.deal.id, 0)).seats[0].player.id == BARAN.id
    assert await database.read(ties.relations, BARAN.id) == {CEM.id: "blocked"}
    assert (await database.read(register.identities, [AYŞE.id]))[0].deleted
    assert await database.read(guests.former, PLAYER_DATA, device) is None


async def test_another_account_is_signed_out_and_never_offered(database):
    first = (await sign_up(database, AYŞE)).credential
    await database.write(inbox.store, [played("CCC")])
    await sign_up(database, BARAN)
    second = await sign_in(database, "Baran", first)
    assert (await holds(database, first), await database.read(guests.former, PLAYER_DATA, second)) == (
        False,
        None,
    )


class Guesser:
    def __init__(self, database):
        self.database = database

    async def allowed(self, source, account="selin", *, trusted=False):
        """A wrong guess, if it is let through."""
        try:
            guess = await self.database.write(guesses.begin, account, source, trusted=trusted)
        except Refusal as refused:
            self.wait = refused.seconds
            return False
        await self.database.write(guesses.mark_wrong, guess)
        return True

    async def let_pass(self, milliseconds):
        older = update(metadata.tables["guesses"]).values(at=metadata.tables["guesses"].c.at - milliseconds)
        await self.database.write(lambda connection: connection.execute(older))


async def test_one_address_waits_ever_longer_while_the_owner_does_not(database):
    guesser = Guesser(database)
    assert [await guesser.allowed("attacker") for _ in range(6)] == [True] * 5 + [False]
    await guesser.let_pass(15_000)
    assert [await guesser.allowed("attacker") for _ in range(2)] == [True, False]
    assert 15 < guesser.wait <= 30
    assert await guesser.allowed("owner")


async def test_an_address_cannot_try_one_password_on_every_account(database):
    guesser = Guesser(database)
    assert [await guesser.allowed("sprayer", f"name{n}") for n in range(41)] == [True] * 40 + [False]
    await guesser.let_pass(10 * MINUTE)
    assert await guesser.allowed("sprayer", "another")


async def test_many_addresses_get_a_hundred_guesses_an_hour_and_a_known_browser_still_gets_in(database):
    guesser = Guesser(database)
    allowed = [await guesser.allowed(f"address{n // 2}") for n in range(200)]
    assert (allowed[:24], sum(allowed)) == ([True] * 21 + [False, True, False], 100)
    assert await guesser.allowed("browser", trusted=True)
    await guesser.let_pass(61 * MINUTE)
    assert await guesser.allowed("new address")
