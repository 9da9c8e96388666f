//! The sentences that a card can show. Each is named after its Fluent message.

use engine::names::Table;
use engine::table;

/// Lists the sentences once, for the type and for its names.
macro_rules! sentences {
    ($($(#[$doc:meta])* $Name:ident = $message:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Say {
            $($(#[$doc])* $Name,)*
        }

        impl Say {
            pub const MESSAGES: Table<Self> = table! { $($message => Self::$Name),* };
        }
    };
}

sentences! {
    /// The author's words for this card, which stand in the article.
    Caption = "caption",
    /// The author's words for when it is solved.
    Answer = "answer",

    TasksBegin = "card-tasks-begin",
    TaskFinish = "task-finish",
    TaskBlock = "task-block",
    TaskWinOrBlock = "task-win-or-block",
    TaskFork = "task-fork",
    TaskStopFork = "task-stop-fork",
    TaskOpening = "task-opening",
    TaskTrap = "task-trap",
    TaskFour = "task-four",
    TaskWin = "task-win",
    TaskDraw = "task-draw",
    BlockAndFork = "card-block-and-fork",

    Yes = "card-yes",
    WellSpotted = "card-well-spotted",
    ThatsIt = "card-thats-it",
    Great = "card-great",
    SharpEyes = "card-sharp-eyes",
    Brilliant = "card-brilliant",
    YouWon = "card-you-won",
    ForkWon = "card-fork-won",
    TrapWorked = "card-trap-worked",
    YouBlocked = "card-you-blocked",
    NoForkNow = "card-no-fork-now",
    KeptBusy = "card-kept-busy",
    IsSafe = "card-is-safe",

    YouForked = "card-you-forked",
    TrapIsSet = "card-trap-is-set",
    GoodMove = "card-good-move",
    FellIn = "card-fell-in",
    HadToBlock = "card-had-to-block",
    BlockedOne = "card-blocked-one",

    OWon = "card-o-won",
    FillTheGap = "card-fill-the-gap",
    WatchO = "card-watch-o",
    OThreatens = "card-o-threatens",
    YouMustBlock = "card-you-must-block",
    OForked = "card-o-forked",
    BlockWasFork = "card-block-was-fork",
    OForcedFork = "card-o-forced-fork",
    CanBlockOnlyOne = "card-can-block-only-one",
    NeedlessBlock = "card-needless-block",
    SafeButNoLine = "card-safe-but-no-line",
    SafeButNoFork = "card-safe-but-no-fork",
    SafeButNoWin = "card-safe-but-no-win",
    NotQuite = "card-not-quite",
    MissedLine = "card-missed-line",
    MissedFork = "card-missed-fork",
    MissedWin = "card-missed-win",
    SafeButNoTrap = "card-safe-but-no-trap",
    ThreatIsSeen = "card-threat-is-seen",
    CannotGoWrong = "card-cannot-go-wrong",

    YouCanWin = "card-you-can-win",
    OCanWin = "card-o-can-win",
    LookForTrap = "card-look-for-trap",
    LookAlong = "card-look-along",
    LookWhereTheyMeet = "card-look-where-they-meet",
    OWantsFork = "card-o-wants-fork",
    KeepOBusy = "card-keep-o-busy",
    TryTheRing = "card-try-the-ring",

    OneStar = "card-one-star",
    TwoStars = "card-two-stars",
    ThreeStars = "card-three-stars",

    OpensInCorner = "test-opens-in-corner",
    OpensOnEdge = "test-opens-on-edge",
    OpensInCentre = "test-opens-in-centre",
    YouOpen = "test-you-open",
    YourTurn = "test-your-turn",
    OsTurn = "test-os-turn",
    RoundDrawn = "test-round-drawn",
    DrawnAfterLoss = "test-drawn-after-loss",
    RoundLost = "test-round-lost",
    LostByNoBlock = "test-lost-by-no-block",
    LostByFork = "test-lost-by-fork",
    LostByOpening = "test-lost-by-opening",
    GhostWasSafe = "test-ghost-was-safe",
    Passed = "test-passed",
    NotPassed = "test-not-passed",
}

impl Say {
    /// A page holds its sentences in the order of this type, with this between them. Their names
    /// would cost it, and the core, three kilobytes.
    pub const SEPARATOR: char = '|';

    pub fn message(self) -> &'static str {
        Self::MESSAGES.name_at(self as usize)
    }

    /// Its words among a page's sentences.
    pub fn among(self, sentences: &str) -> &str {
        sentences.split(Self::SEPARATOR).nth(self as usize).unwrap_or_default()
    }

    /// A word of praise that differs from each card to the next.
    pub(crate) fn praise(card: usize) -> Self {
        match card % 6 {
            0 => Self::Yes,
            1 => Self::WellSpotted,
            2 => Self::ThatsIt,
            3 => Self::Great,
            4 => Self::SharpEyes,
            _ => Self::Brilliant,
        }
    }
}
