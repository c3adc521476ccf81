"""USEBIO files of a Mitchell, as another program would write them before and after corrections."""

from collections import defaultdict
from random import Random

FORENAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu")
SURNAMES = ("Archer", "Brook", "Cole", "Dunn", "Elm", "Fir", "Gale", "Holt", "Ince", "Joy", "Keel")
NAMES = tuple(map(" ".join, zip(FORENAMES, (*SURNAMES, "Lamb"), strict=True)))
OTHERS = tuple(f"{forename}beth Wood{forename.lower()}" for forename in FORENAMES)
_SCORES = (90, 110, 120, 140, 170, 400, 420, 430, 450, -50, -100, -110, -140, -420)


def lines(seed=1):
    """Returns random scores for three tables and six boards.

    Each is North-South's score, by board and the two pairs' numbers.
    """
    random = Random(seed)
    return {
        (board, table, 4 + (table + (board - 1) // 2) % 3): random.choice(_SCORES)
        for board in range(1, 7)
        for table in (1, 2, 3)
    }


def percentages(scores):
    """Returns each pair's percentage, by number, at two matchpoints a win and one a tie."""
    got, most = defaultdict(int), defaultdict(int)
    for (board, ns, ew), score in scores.items():
        others = [each for key, each in scores.items() if key[0] == board and key[1] != ns]
        points = sum(2 * (score > each) + (score == each) for each in others)
        for pair, share in ((ns, points), (ew, 2 * len(others) - points)):
            got[pair] += share
            most[pair] += 2 * len(others)
    return {pair: round(100 * got[pair] / most[pair], 2) for pair in got}


def night(
    scores=None,
    names=NAMES,
    title="Monday Pairs",
    date="02/03/2026",
    club="Elm Bridge Club",
    event_id="",
    session="1",
    travellers=True,
    deals="",
):
    """Returns a USEBIO file. Its pairs are listed by place, so a correction changes their order."""
    scores = scores or lines()
    percents, pairs, boards = percentages(scores), "", ""
    for number in sorted(percents, key=lambda each: -percents[each]):
        place = 1 + sum(each > percents[number] for each in percents.values())
        players = names[2 * number - 2 : 2 * number]
        pairs += f"<PAIR><PAIR_NUMBER>{number}</PAIR_NUMBER><PLACE>{place}</PLACE>"
        pairs += f"<PERCENTAGE>{percents[number]:.2f}</PERCENTAGE>"
        pairs += "".join(f"<PLAYER><PLAYER_NAME>{e}</PLAYER_NAME></PLAYER>" for e in players)
        pairs += "</PAIR>"
    for board in sorted({key[0] for key in scores}) if travellers else ():
        boards += f"<BOARD><BOARD_NUMBER>{board}</BOARD_NUMBER>"
        for (_, ns, ew), score in (each for each in scores.items() if each[0][0] == board):
            boards += f"<TRAVELLER_LINE><NS_PAIR_NUMBER>{ns}</NS_PAIR_NUMBER>"
            boards += f"<EW_PAIR_NUMBER>{ew}</EW_PAIR_NUMBER><SCORE>{score}</SCORE>"
            boards += "</TRAVELLER_LINE>"
        boards += "</BOARD>"
    return (
        f"<USEBIO><CLUB><CLUB_NAME>{club}</CLUB_NAME></CLUB><EVENT EVENT_TYPE='PAIRS'>"
        f"<PROGRAM_NAME>OldScore</PROGRAM_NAME><EVENT_IDENTIFIER>{event_id}</EVENT_IDENTIFIER>"
        f"<EVENT_DESCRIPTION>{title}</EVENT_DESCRIPTION><DATE>{date}</DATE>"
        f"<WINNER_TYPE>1</WINNER_TYPE><SESSION SESSION_ID='{session}'>"
        f"<PARTICIPANTS>{pairs}</PARTICIPANTS>{boards}</SESSION></EVENT>{deals}</USEBIO>"
    ).encode()


def with_scores_changed(count):
    """Returns the default scores, with that many of pair 1's turned into tops."""
    scores = lines()
    worst = sorted((key for key in scores if key[1] == 1), key=scores.get)
    return scores | dict.fromkeys(worst[:count], 980)


def one_deal():
    """Returns a HANDSET element for board 1, with a whole suit in each hand."""
    suits = ("SPADES", "HEARTS", "DIAMONDS", "CLUBS")
    hands = "".join(
        f"<HAND><DIRECTION>{seat}</DIRECTION>"
        + "".join(f"<{each}>{'AKQJT98765432' * (each == suit)}</{each}>" for each in suits)
        + "</HAND>"
        for seat, suit in zip(("North", "East", "South", "West"), suits, strict=True)
    )
    return f"<HANDSET><BOARD><BOARD_NUMBER>1</BOARD_NUMBER>{hands}</BOARD></HANDSET>"
