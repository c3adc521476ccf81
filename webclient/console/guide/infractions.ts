/**
 * An index from infractions to the 2017 Laws of Duplicate Bridge. A summary says only what was
 * checked (docs/mishaps.md says how), so some entries have none.
 */
export interface Infraction {
  infraction: string;
  law: string;
  /** Other laws that bear on it. */
  see: string[];
  /** Other words that a director might search for. */
  words: string;
  summary: string[];
}

export const INFRACTIONS: { stage: string; entries: Infraction[] }[] = [
  {
    stage: "Before the auction",
    entries: [
      {
        infraction: "A hand has too many cards, and another too few",
        law: "13",
        see: [],
        words: "wrong incorrect number count fourteen 14 twelve 12 extra surplus",
        summary: [
          "If neither of those players has called, put the hands right and let the board be played.",
          "After a call, it is played only if you judge that it still can be. Otherwise adjust the score.",
          "If it comes to light after the play, cancel the result and adjust the score.",
        ],
      },
      {
        infraction: "A card is missing",
        law: "14",
        see: ["67"],
        words: "lost short floor deficient twelve 12",
        summary: [
          "Look for it, and give it back to its hand. If it cannot be found, make up the deal from another pack.",
          "It counts as having been there all along, so it may have caused a revoke, or become a penalty card.",
        ],
      },
      {
        infraction: "A player took cards from the wrong board",
        law: "15A",
        see: [],
        words: "hand",
        summary: [
          "Their call is cancelled, with any made after it.",
          "If their partner has called since, adjust the score. If not, they take the right hand and call again.",
        ],
      },
      {
        infraction: "A table is playing the wrong board",
        law: "15B",
        see: ["12C2"],
        words: "pairs set opponents",
        summary: [
          "If any of the four has played it before, it is cancelled for both pairs.",
          "If none has, they finish it and the score stands.",
          "A pair that loses a board as a result gets an artificial score.",
        ],
      },
    ],
  },
  {
    stage: "The auction",
    entries: [
      {
        infraction: "A call was pulled out by mistake",
        law: "25A",
        see: [],
        words: "change changed unintended mechanical slip tongue bidding box bid",
        summary: [
          "The player may put in the call that they meant, provided that partner has not called since and the auction period is not over.",
          "This is for a slip of the hand or tongue. A lapse of concentration, or second thoughts, does not qualify.",
          "The next player may then take back a call made over the first one.",
        ],
      },
      {
        infraction: "A player changes a call that they meant",
        law: "25B",
        see: ["26", "16C"],
        words: "changed intended mind bid",
        summary: [
          "The next player may accept the new call. Otherwise the first call stands.",
          "Partner may not use the call that was dropped, and there may be a lead restriction.",
        ],
      },
      {
        infraction: "Insufficient bid",
        law: "27",
        see: ["23", "25A", "26"],
        words: "underbid too low",
        summary: [
          "First find out whether it was pulled out by mistake. If so, use Law 25A.",
          "The next player may accept it, and does so by calling.",
          "If not, it is replaced. The auction goes on freely after the cheapest bid that shows the same denomination, or after a comparable call.",
          "After any other bid, or a pass, partner must pass for the rest of the auction. A double that is not comparable is not allowed, and silences partner too.",
        ],
      },
      {
        infraction: "What is a comparable call?",
        law: "23",
        see: [],
        words: "replacement similar",
        summary: [
          "One that means much the same as the call it replaces, or shows only hands which that call could have shown, or is made for the same purpose.",
        ],
      },
      {
        infraction: "Pass out of turn",
        law: "30",
        see: ["29", "23", "26"],
        words: "rotation call",
        summary: [
          "The next player may accept it. Otherwise it is cancelled.",
          "At the turn of the opponent on the right: the offender must pass at their next turn.",
          "At partner’s turn, or before the dealer on the left: the offender may call freely, but unless the call is comparable partner must pass once.",
          "An artificial pass, or a pass of an artificial call, comes under Law 31.",
        ],
      },
      {
        infraction: "Bid out of turn",
        law: "31",
        see: ["29", "23", "26"],
        words: "rotation call opening",
        summary: [
          "The next player may accept it. Otherwise it is cancelled.",
          "If it was the turn of the opponent on the right, who now passes, the offender must make the same bid.",
          "In other cases the offender may call freely, but unless the call is comparable partner must pass once.",
          "A second call before the opponent on the left has called is a change of call: Law 25.",
        ],
      },
      {
        infraction: "Double or redouble out of turn",
        law: "32",
        see: ["29", "23", "26"],
        words: "rotation call admissible",
        summary: [
          "At partner’s turn, and not accepted: partner calls freely but may not use the double. Unless the offender’s own next call is comparable, partner must then pass once.",
          "For any other turn, read the law.",
        ],
      },
      {
        infraction: "A double or redouble that is not allowed",
        law: "36",
        see: ["19", "26"],
        words: "inadmissible illegal partner's bid",
        summary: [
          "It cannot be accepted. If the next player has already called, the auction goes back to the offender’s turn as if nothing had happened.",
          "Otherwise the offender makes a legal call instead, and partner must pass for the rest of the auction.",
        ],
      },
      {
        infraction: "Two players call at once",
        law: "33",
        see: [],
        words: "simultaneous calls same time",
        summary: [],
      },
      {
        infraction: "A card is shown during the auction",
        law: "24",
        see: ["50"],
        words: "exposed dropped led face up",
        summary: [
          "It lies face up until the auction ends.",
          "Partner must pass once if it is an honour (the ten is one), if it was led, or if there are two or more.",
          "If its owner defends, it becomes a penalty card. Declarer or dummy picks it up.",
        ],
      },
      {
        infraction: "Wrong explanation, or no alert",
        law: "75",
        see: ["21", "20F"],
        words: "mistaken misinformation misexplanation misbid forgot convention system",
        summary: [
          "Opponents are owed the pair’s real agreement. If they were told something else and were damaged, adjust the score.",
          "If the explanation was right and the bid was wrong, the result stands. Without evidence of that, take it that the explanation was wrong.",
          "A misled player may change their last call, if partner has not called since and the auction period is not over.",
        ],
      },
      {
        infraction: "Hesitation, or other information from partner",
        law: "16B",
        see: ["73C", "16C", "12C"],
        words: "unauthorised unauthorized ui tempo slow pause remark question alert",
        summary: [
          "Pauses, remarks, questions, explanations and unexpected alerts tell partner things that they may not use.",
          "Partner may not pick an action which that points to, if there was a logical alternative.",
          "Agree the facts and let play go on. Consult afterwards, and adjust the score if the other side was damaged.",
        ],
      },
    ],
  },
  {
    stage: "The play",
    entries: [
      {
        infraction: "Lead restriction after a withdrawn call",
        law: "26",
        see: ["23"],
        words: "penalty penalties",
        summary: [
          "There is none if the call was replaced by a comparable one.",
          "Otherwise, when the offender’s partner is first on lead, declarer may forbid one suit which the offender did not show in the legal auction. That lasts while they keep the lead.",
        ],
      },
      {
        infraction: "Opening lead out of turn",
        law: "54",
        see: ["50D", "53", "47E"],
        words: "wrong defender first led five options oloot",
        summary: [
          "Give declarer all five choices before they pick one:",
          "1. Accept the lead and be dummy.",
          "2. Accept it and play the hand. Dummy goes down, and declarer plays next from hand.",
          "3. Have the right defender lead that suit. The card is picked up.",
          "4. Forbid that suit while the right defender keeps the lead. The card is picked up.",
          "5. Allow any lead. The card stays as a major penalty card.",
          "A declarer who could have seen any of dummy’s cards must accept the lead.",
        ],
      },
      {
        infraction: "Declarer leads out of turn, or from the wrong hand",
        law: "55",
        see: ["53"],
        words: "dummy led",
        summary: [
          "Either defender may accept the lead or have it taken back. If they disagree, the one due to play next decides.",
          "Playing to it from the next hand accepts it.",
        ],
      },
      {
        infraction: "A defender leads out of turn",
        law: "56",
        see: ["53", "50D", "57"],
        words: "led",
        summary: [
          "Declarer may accept the lead, and does so by playing to it from the next hand.",
          "Otherwise the right hand leads, and the card is a major penalty card.",
        ],
      },
      {
        infraction: "A defender plays before partner",
        law: "57",
        see: ["50"],
        words: "out of turn premature early",
        summary: [
          "The card is a major penalty card. Declarer may have partner play their highest or lowest of the suit led, or may demand or forbid one other suit.",
          "None of this applies if declarer had already played from both hands.",
        ],
      },
      {
        infraction: "Has the card been played?",
        law: "45",
        see: ["46", "47"],
        words: "touched held change take back",
        summary: [
          "A defender’s: once partner could have seen its face.",
          "Declarer’s: once it is face up on or very near the table, or held as if played.",
          "Dummy’s: once declarer names it, or touches it other than to tidy or to reach another. A slip of the tongue may be put right until declarer next plays, but second thoughts may not.",
        ],
      },
      {
        infraction: "Declarer does not fully name dummy’s card",
        law: "46",
        see: ["45C4"],
        words: "incomplete erroneous invalid designation small low high top anything",
        summary: [
          "A suit alone means its lowest card. “High” and “low” mean the highest and lowest of the suit led.",
          "A card that dummy does not hold is no play. After “anything”, either defender may choose.",
          "These give way where it is beyond dispute that declarer meant something else.",
        ],
      },
      {
        infraction: "Declarer shows a card",
        law: "48",
        see: ["45C"],
        words: "exposed dropped",
        summary: [],
      },
      {
        infraction: "A defender shows or names a card",
        law: "49",
        see: ["50", "45C1"],
        words: "exposed dropped",
        summary: [
          "If partner could have seen its face, or the defender says that they hold it, it is a penalty card.",
        ],
      },
      {
        infraction: "Penalty card",
        law: "50",
        see: ["51"],
        words: "major minor exposed honour",
        summary: [
          "It stays face up. It is minor if it is a single card below the ten, shown by accident. All others are major.",
          "Minor: it must be played before any other card below the ten in its suit.",
          "Major: it must be played at the first legal chance. When partner is on lead, declarer may demand or forbid its suit, and it is then picked up.",
        ],
      },
      {
        infraction: "Revoke, not yet established",
        law: "62",
        see: ["63", "61"],
        words: "failed follow suit",
        summary: [
          "It is established once the offender or their partner plays to the next trick, names a card for it, or claims or concedes.",
          "Until then it must be corrected. A defender’s wrong card becomes a major penalty card.",
          "The other side may change cards that they played after it.",
        ],
      },
      {
        infraction: "Revoke, established",
        law: "64",
        see: ["63", "62D"],
        words: "failed follow suit tricks transfer",
        summary: [
          "Finish the play. If the player who revoked won that trick, it goes to the other side, with one more if their side won a later trick. Dummy’s winning it is not declarer’s.",
          "If not, one trick goes over, provided that their side won that trick or a later one.",
          "None goes over in the cases in Law 64B. They include dummy’s revoke, trick twelve (which is corrected), and one first noticed after the round.",
          "If the other side is still worse off than with no revoke, adjust the score.",
        ],
      },
      {
        infraction: "Two cards are played at once",
        law: "58",
        see: ["50", "67"],
        words: "simultaneous leads plays stuck together",
        summary: [
          "From two players: the one whose turn it was counts as first.",
          "From one hand: if only one face was seen, that is the card. Otherwise the player chooses, and a defender’s others are penalty cards.",
        ],
      },
      {
        infraction: "A trick has too few or too many cards",
        law: "67",
        see: ["45E", "58B"],
        words: "defective fifth did not play",
        summary: [
          "Put it right, if both sides have not yet played to the next trick.",
          "Later, a player who played no card adds one without changing who won, and is treated as having revoked.",
        ],
      },
      {
        infraction: "A claim or concession is disputed",
        law: "70",
        see: ["68", "69", "71"],
        words: "claims concede contested rest outstanding trump",
        summary: [
          "Play is suspended. Have the claimer repeat what they said, then hear the objection.",
          "Be fair to both sides, but decide what is doubtful against the claimer. Do not allow an unstated line if another normal one would do worse.",
        ],
      },
      {
        infraction: "What may dummy do?",
        law: "42",
        see: ["43"],
        words: "dummy's rights limitations",
        summary: [
          "Dummy may ask declarer, but not a defender, about failing to follow suit, and may try to stop an irregularity before it happens.",
          "Dummy may not point one out until the play is over, or be first to call you during it.",
        ],
      },
    ],
  },
  {
    stage: "Afterwards",
    entries: [
      {
        infraction: "The tricks or the score are disputed",
        law: "79",
        see: ["69", "71", "92"],
        words: "wrong correction period mistake error appeal time",
        summary: [
          "After the round, change the tricks for both sides only if you are sure what happened.",
          "A wrongly recorded score may be put right during the correction period: 30 minutes from posting, unless the organiser has set another.",
          "After that it needs the organiser’s agreement, and no reasonable doubt.",
        ],
      },
    ],
  },
];
