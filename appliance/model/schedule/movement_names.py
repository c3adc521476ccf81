"""The names of the built-in movements."""

from appliance.messages import Message
from appliance.model.schedule.stored_wording import NUMBER, WORDS, StoredWording


class MovementName(StoredWording):
    """A movement's name, or something that is added to one. Some proper names need no entry."""

    # Translators: A movement. Keep Mitchell, Howell and other proper names as they are.
    MITCHELL = Message("Mitchell")
    # Translators: A Mitchell in which East–West skip a table at half-way.
    SKIP = Message("Skip Mitchell")
    # Translators: Two tables share boards, and one set rests on a side table.
    SHARE_AND_RELAY = Message("Share and relay Mitchell")
    HESITATION = Message("Hesitation Mitchell")
    DOUBLE_HESITATION = Message("Double Hesitation Mitchell")
    DOUBLE_WEAVE = Message("Double Weave Mitchell")
    BLACKPOOL = Message("Blackpool Mitchell")
    BOWMAN = Message("Bowman Mitchell")
    WEB = Message("Web Mitchell")
    APPENDIX = Message("Appendix Mitchell")
    SHORT_HOWELL = Message("Three-quarter Howell")
    FULL_HOWELL = Message("Full Howell")
    # Translators: A Howell that is long enough for every two pairs to meet twice.
    DOUBLE_HOWELL = Message("Double Howell")
    # Translators: A movement for teams.
    WHIST = Message("American Whist")
    SHORT_WHIST = Message("Shortened American Whist")
    TWO_STANZA_WHIST = Message("American Whist in two stanzas")
    # Translators: A match between two teams.
    HEAD_TO_HEAD = Message("Head to head")
    # Translators: A movement for teams, in which each match takes two rounds.
    OUT_AND_RETURN = Message("Out and return")
    # Translators: A movement in which players change partners.
    BALANCED_INDIVIDUAL = Message("Balanced individual")
    KNOCK_OUT = Message.in_context("kind of event", "Knock-out")
    SWISS_TEAMS = Message.in_context("kind of event", "Swiss teams")
    SWISS_PAIRS = Message.in_context("kind of event", "Swiss pairs")
    IN_STANZAS = Message.plural(
        "Head to head, in {count} stanza", "Head to head, in {count} stanzas", count=NUMBER
    )
    ARROW_SWITCHED = Message("{movement} with an arrow switch", movement=WORDS)
    # Translators: The cards are the movement cards on the tables.
    TRADITIONAL = Message("{movement}, traditional cards", movement=WORDS)
    FAMILIAR = Message("{movement}, familiar form", movement=WORDS)
    # Translators: Each table has its arrow switch in its own rounds.
    SWITCHED_BY_TABLE = Message("{movement}, switched table by table", movement=WORDS)
    # Translators: A rover is an extra pair that takes another's seat in each round.
    NS_ROVER = Message("{movement} + a North–South rover", movement=WORDS)
    EW_ROVER = Message("{movement} + an East–West rover", movement=WORDS)
    STATIONARY_ROVER = Message("{movement} + a stationary rover", movement=WORDS)
    # Translators: Pairs move to tables with lower numbers.
    MOVING_DOWN = Message("{movement}, moving down", movement=WORDS)
    IN_EACH_STANZA = Message("{movement}, in each stanza", movement=WORDS)
