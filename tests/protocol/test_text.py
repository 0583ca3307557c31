import pytest

from pisti_protocol.errors import Refusal
from pisti_protocol.text import clean_code, clean_name


@pytest.mark.parametrize(
    "name",
    [
        "Çağrı Işık",
        "İPEK",
        "Дмитрий",
        "李雷",
        "می\u200cخواهم",
        "👨\u200d👩\u200d👧 aile",
        "❤\ufe0f",
        "🇹🇷" * 20,
        "<b>",
        "Botan",
        "Fincancı",
        "Ali (İzmir)",
        "Zor",
    ],
)
def test_real_names_are_kept(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "typed",
    [
        "  Ayşe\t",
        "Ays\u0327e",
        "Ay\u200bşe",
        "\u202eAyşe\u202c",
        "A\u200dyşe",
        "Ayşe\u3164",
        "Ayşe\ufe0f",
        "Ay\x00şe\n",
    ],
)
def test_what_cannot_be_seen_cannot_tell_two_names_apart(typed):
    assert clean_name(typed) == "Ayşe"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("", "empty_text"),
        ("\u2800\u3164\u0301", "empty_text"),
        ("a" * 21, "name_too_long"),
        ("Computer", "name_reserved"),
        ("Cezve (computer)", "name_reserved"),
        ("Semaver [bilgisayar]", "name_reserved"),
        ("Selin (Computer)", "name_reserved"),
        ("FİNCAN", "name_reserved"),
        ("DemIik 2", "name_reserved"),
        ("Sernaver", "name_reserved"),
        ("Сеzvе", "name_reserved"),
        ("Сомрuтеr", "name_reserved"),
        ("Boş sandalye", "name_reserved"),
        ("—", "name_reserved"),
        ("Zor Bilgisayar", "name_reserved"),
        ("BİLGİSAYAR 2", "name_reserved"),
        ("Bilgisayar (Zor)", "name_reserved"),
        ("Соmрu\u200bter", "name_reserved"),
        ("ｃ0ｍｐｕｔｅｒ", "name_reserved"),
    ],
)
def test_a_refused_name_has_its_cause(typed, code):
    with pytest.raises(Refusal) as refused:
        clean_name(typed)
    assert refused.value.code == code


@pytest.mark.parametrize("typed", ["K7QM2XPA", "k7qm 2xpa", " K7QM–2XPA.\n", "Ｋ７ＱＭ\u00a02XPA"])
def test_a_code_is_read_in_any_case_and_spacing(typed):
    assert clean_code(typed) == "K7QM2XPA"


@pytest.mark.parametrize(
    "typed",
    [
        "Moderator",
        "Operatör",
        "OPERATÖR",
        "The operator",
        "Site yöneticisi",
        "Pişti Admin",
        "M o d e r a t o r",
        "Mоderator",
        "ModeratorAli",
        "Ali (moderatör)",
        "admin1",
        "A deleted player",
    ],
)
def test_a_name_cannot_pass_for_those_who_run_the_site(typed):
    with pytest.raises(Refusal) as refused:
        clean_name(typed)
    assert refused.value.code == "name_reserved"


@pytest.mark.parametrize("name", ["Badminton", "Cooperator", "Moda", "Opera", "Adem İnan"])
def test_a_name_may_have_those_letters_in_another_word(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Kod: MP7DVC", "MP7DVC"),
        ("kod mp7 dvc.", "MP7DVC"),
        ("Turnuva kodu: “MP7DVC”, akşam 21:00", "MP7DVC"),
        ("Code: ABCD EFGH", "ABCDEFGH"),
        ("The code is abcd-efgh, see you", "ABCDEFGH"),
        ("Buraya gel\nMP7DVC\nbekliyoruz", "MP7DVC"),
        ("Masa MP7DVC", "MP7DVC"),
        ("Masa MP7DVC 22", "MP7DVC"),
        ("Masa ABCD EFGH", "ABCDEFGH"),
        ("masa v4gz 4tx6", "V4GZ4TX6"),
        ("Kod: V4GZ 4TX6 sen de gel", "V4GZ4TX6"),
        ("V4GZ 4TX6 thanks", "V4GZ4TX6"),
        ("The code is V4GZ 4TX6 see you", "V4GZ4TX6"),
        ("\u200eMP7\u200bDVC\u00a0", "MP7DVC"),
    ],
)
def test_a_code_is_found_in_the_message_that_it_came_in(typed, code):
    assert clean_code(typed, 6, 8) == code


def test_a_recovery_code_is_found_in_its_file():
    code = "-".join(["AB23"] * 6)
    file = f"Pişti kurtarma kodu\n\nSite: x.org\nKullanıcı adı: Veysa\nKod: {code}\n\nHesap, Giriş yap"
    assert clean_code(file, 24) == "AB23" * 6
