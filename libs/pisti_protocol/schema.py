"""Prints the JSON Schema of the public protocol, from which the page's TypeScript types are generated."""

# ruff: noqa: E402
import json

from pisti_protocol.base import Message

# Before any message is defined. Only the schema needs the fields' docstrings, which are slow to read.
Message.model_config["use_attribute_docstrings"] = True

from pisti_protocol import accounts, daily, engines, events, friends, http, moderation, ratings, training
from pisti_protocol.advice import Review
from pisti_protocol.from_browser import ClientMessage
from pisti_protocol.to_browser import ServerMessage


class Protocol(Message):
    client_message: ClientMessage
    server_message: ServerMessage
    new_name: http.NewName
    typed_code: http.TypedCode
    admission: http.Admission
    invitations: http.Invitations
    transfer_code: http.TransferCode
    stored_deal: http.StoredDeal
    history: http.History
    review: Review
    steps: training.Steps
    progress: training.Progress
    puzzles: training.Puzzles
    puzzle_answer: training.PuzzleAnswer
    puzzle_verdict: training.PuzzleVerdict
    daily: daily.Daily
    rating_changes: ratings.RatingChanges
    leaderboard: ratings.Leaderboard
    event_lists: events.Events
    event_plan: events.EventPlan
    event_order: events.EventOrder
    entry_choice: events.EntryChoice
    event_admission: events.EventAdmission
    tables_event: events.TablesEvent
    deck_commits: events.DeckCommits
    open_deck: events.OpenDeck
    score_card: events.ScoreCard
    login: accounts.Login
    recovery: accounts.Recovery
    password: accounts.Password
    proof: accounts.Proof
    password_change: accounts.PasswordChange
    new_recovery_code: accounts.NewRecoveryCode
    devices: accounts.Devices
    me: accounts.Me
    privacy: accounts.Privacy
    new_engine: engines.NewEngine
    new_token: engines.NewToken
    token: engines.Token
    engine_list: engines.Engines
    own_engines: engines.OwnEngines
    contacts: friends.Contacts
    profile: friends.Profile
    table_choice: friends.TableChoice
    delivery: friends.Delivery
    new_report: moderation.NewReport
    reports: moderation.Reports
    act: moderation.Act
    log: moderation.Log
    sanctions: moderation.Sanctions
    figures: moderation.Figures


if __name__ == "__main__":
    print(json.dumps(Protocol.model_json_schema(mode="serialization")))
