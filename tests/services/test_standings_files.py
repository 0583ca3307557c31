import csv
import io
import zipfile
from xml.etree import ElementTree

from pisti_gateway.http.standings_files import as_csv, as_xlsx, of_tournament
from pisti_protocol.events import EventPlace
from pisti_protocol.players import Player


def place(rank, name, score=0):
    figures = {"score": score, "decks_won": 1, "stood_in": 2, "missed": 0, "withdrawn": False}
    return EventPlace(rank=rank, players=[Player(id="0" * 16, name=name)], **figures)


def cells(workbook):
    """Each row's values: a text cell as a string, and a number as a float."""
    file = zipfile.ZipFile(io.BytesIO(workbook))
    texts = ["".join(each.itertext()) for each in ElementTree.fromstring(file.read("xl/sharedStrings.xml"))]
    sheet = ElementTree.fromstring(file.read("xl/worksheets/sheet1.xml"))
    assert not sheet.findall(".//{*}f")
    return [
        [
            texts[int(cell[0].text)] if cell.get("t") == "s" else float(cell[0].text)
            for cell in row
            if len(cell)
        ]
        for row in sheet.findall(".//{*}row")
    ]


def test_in_the_workbook_names_stay_text_and_scores_are_numbers():
    names = ["Şükrü", "=1+1", "{=A1}", "3.05", "http://a.example", "<r>a&<b</r>"]
    _, *rows = cells(as_xlsx(of_tournament([place(1, name, 3.05) for name in names], "en"), "").body)
    assert rows == [[1, name, 3.05, 1, 2, 0] for name in names]


def test_a_latecomer_has_no_score_and_a_deleted_winner_is_a_former_player():
    standings = [place(1, "", 3.5), place(None, "Geç")]
    _, *rows = csv.reader(io.StringIO(as_csv(of_tournament(standings, "en"), "").body.decode("utf-8-sig")))
    assert rows == [["1", "Former player", "3.50", "1", "2", "0"], ["", "Geç", "", "", "", ""]]
    assert cells(as_xlsx(of_tournament(standings, "tr"), "").body)[1:] == [
        [1, "Eski oyuncu", 3.5, 1, 2, 0],
        ["Geç"],
    ]
