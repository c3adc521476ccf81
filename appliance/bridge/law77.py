"""The duplicate bridge scoring table (Law 77)."""

from functools import cache

from appliance.bridge.contracts import Contract, Risk, Strain

_MULTIPLIER = {Risk.UNDOUBLED: 1, Risk.DOUBLED: 2, Risk.REDOUBLED: 4}
_BONUS_FOR_RISK = {Risk.UNDOUBLED: 0, Risk.DOUBLED: 50, Risk.REDOUBLED: 100}
_SLAM_BONUS = {(6, False): 500, (6, True): 750, (7, False): 1000, (7, True): 1500}


@cache
def declarer_score(contract: Contract, tricks: int, vulnerable: bool) -> int:
    """Returns declarer's score for taking `tricks`. It is negative if the contract failed."""
    margin = tricks - contract.tricks_needed
    if margin < 0:
        return -_penalty(-margin, contract.risk, vulnerable)
    return _for_making(contract, vulnerable) + margin * _overtrick(contract, vulnerable)


def _trick_value(strain: Strain) -> int:
    return 20 if strain in (Strain.CLUBS, Strain.DIAMONDS) else 30


def _for_making(contract: Contract, vulnerable: bool) -> int:
    first_trick_extra = 10 if contract.strain is Strain.NOTRUMP else 0
    undoubled = contract.level * _trick_value(contract.strain) + first_trick_extra
    trick_points = undoubled * _MULTIPLIER[contract.risk]
    game_bonus = 500 if vulnerable else 300
    return (
        trick_points
        + (game_bonus if trick_points >= 100 else 50)
        + _SLAM_BONUS.get((contract.level, vulnerable), 0)
        + _BONUS_FOR_RISK[contract.risk]
    )


def _overtrick(contract: Contract, vulnerable: bool) -> int:
    if contract.risk is Risk.UNDOUBLED:
        return _trick_value(contract.strain)
    return (100 if vulnerable else 50) * _MULTIPLIER[contract.risk]


def _penalty(undertricks: int, risk: Risk, vulnerable: bool) -> int:
    if risk is Risk.UNDOUBLED:
        return undertricks * (100 if vulnerable else 50)
    first = [200] if vulnerable else [100, 200, 200]
    doubled = sum((first + [300] * undertricks)[:undertricks])
    return doubled * _MULTIPLIER[risk] // 2
